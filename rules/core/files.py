"""TOML files that people edit and load: content packs, squads and character sheets."""

import codecs
import difflib
import re
import tomllib
from typing import Annotated, Any, ClassVar, Literal, TypeAlias, TypeVar, get_args, get_origin

import tomli_w
from pydantic import BeforeValidator, ConfigDict, StringConstraints, ValidationError, model_validator
from pydantic_core import ErrorDetails

from rules.core.base import Malformed, Model

LARGEST_FILE = 128 * 1024
DEEPEST_NESTING = 12
MOST_FAULTS_NAMED = 5

M = TypeVar("M", bound=Model)

_WHOLE_FILES: list[type["FileModel"]] = []
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def fold(word: Any) -> Any:
    """Spell a word one way, whatever its letter case and stray spaces."""
    return re.sub(r"[\s-]+", "_", word.strip().lower()) if isinstance(word, str) else word


Key: TypeAlias = Annotated[str, StringConstraints(pattern=r"^[a-z0-9_]{1,40}$"), BeforeValidator(fold)]
"""A name that other parts of a file refer to. It is safe in form values and element ids."""


def _is_literal(annotation: Any) -> bool:
    return get_origin(annotation) is Literal or any(map(_is_literal, get_args(annotation)))


def _fold_words(value: Any) -> Any:
    return [fold(item) for item in value] if isinstance(value, list) else fold(value)


class FileModel(Model):
    """A table in a file. Its keys and its Literal words are folded; free text is only trimmed.

    A model of a whole file gives its `file_kind`, such as "a Skirmish squad", so that a mix-up can be named.
    """

    model_config = ConfigDict(str_strip_whitespace=True, allow_inf_nan=False)
    file_kind: ClassVar[str] = ""

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        if "file_kind" in vars(cls):
            _WHOLE_FILES.append(cls)

    @model_validator(mode="before")
    @classmethod
    def _fold_table(cls, table: Any) -> Any:
        if not isinstance(table, dict):
            return table
        folded: dict[str, Any] = {}
        for key, value in table.items():
            name = key if key in cls.model_fields else fold(key)
            if name in folded:
                raise ValueError(f"the key {name} is given twice")
            field = cls.model_fields.get(name)
            literal = field and isinstance(value, str | list) and _is_literal(field.annotation)
            folded[name] = _fold_words(value) if literal else value
        return folded


def decode_text(data: str | bytes) -> str:
    """Read text as any editor saves it."""
    if len(data) > LARGEST_FILE:
        raise Malformed(f"The file is over the size limit of {LARGEST_FILE // 1024} KB.")
    try:
        text = decode_bytes(data if isinstance(data, bytes) else data.encode())
    except UnicodeError:
        raise Malformed("The file is not text. Save it as UTF-8 and try again.") from None
    return re.sub(r"\r+\n|\r", "\n", text.lstrip("\ufeff").rstrip("\x1a"))


def decode_bytes(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    if b"\0" in data[:2]:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252")


def read_file(data: str | bytes, model: type[M]) -> M:
    """Load a file, or refuse it with the place and the cause."""
    text = decode_text(data)
    # tomllib takes quadratic time over a long dotted key.
    if re.search(rf"(?m)^[^=#\n.]*(?:\.[^=#\n.]*){{{DEEPEST_NESTING * 8}}}", text):
        raise Malformed("The file is nested too deeply.")
    try:
        document = _parse(text)
    except RecursionError:
        raise Malformed("The file is nested too deeply.") from None
    except ValueError as error:
        raise Malformed(f"The file is not valid TOML: {error}.") from None
    if _too_deep(document, DEEPEST_NESTING):
        raise Malformed("The file is nested too deeply.")
    try:
        return model.model_validate(document)
    except ValidationError as error:
        raise Malformed(_mix_up(document, model) or _describe(error.errors())) from None


def _mix_up(document: dict[str, Any], wanted: type[Model]) -> str:
    keys = set(map(fold, document))
    for other in _WHOLE_FILES:
        required = {name for name, field in other.model_fields.items() if field.is_required()}
        if other is not wanted and wanted in _WHOLE_FILES and required <= keys <= set(other.model_fields):
            return f"That file is {other.file_kind}, and this takes {vars(wanted)['file_kind']}."
    return ""


def _parse(text: str) -> dict[str, Any]:
    """Text copied from a web page has no-break spaces, which TOML allows only inside quotes."""
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        return tomllib.loads(text.replace("\N{NO-BREAK SPACE}", " "))


def write_file(content: Model) -> str:
    return tomli_w.dumps(content.model_dump(mode="json", exclude_none=True), multiline_strings=True)


def _too_deep(value: Any, levels: int) -> bool:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return levels < 0 or any(_too_deep(item, levels - 1) for item in inner)


def _describe(faults: list[ErrorDetails]) -> str:
    sentences = [_describe_one(fault, faults) for fault in faults[:MOST_FAULTS_NAMED]]
    more = len(faults) - MOST_FAULTS_NAMED
    return " ".join(sentences) + (f" And {more} more." if more > 0 else "")


def _describe_one(fault: ErrorDetails, faults: list[ErrorDetails]) -> str:
    place = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part[:40]}" for part in fault["loc"])
    cause = fault["msg"].removeprefix("Value error, ").rstrip(".")
    if fault["type"] == "missing":
        cause = "this key is missing"
    elif fault["type"] == "extra_forbidden":
        missing = [str(other["loc"][-1]) for other in faults if other["type"] == "missing"]
        near = difflib.get_close_matches(str(fault["loc"][-1])[:40], missing, n=1)
        cause = "unknown key" + (f" (did you mean {near[0]}?)" if near else "")
    elif fault["type"] != "value_error" and isinstance(fault["input"], str | int | float):
        cause = f"{cause[0].lower()}{cause[1:]}, not {ascii(fault['input'])[:40]}"
    return f"At {place.lstrip('.')}: {cause}." if place else f"In the file: {cause}."
