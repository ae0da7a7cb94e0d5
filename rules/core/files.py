"""TOML files that people edit and load: content packs, squads and character sheets."""

import codecs
import re
import tomllib
from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, Literal, TypeAlias, TypeVar, get_args, get_origin

import tomli_w
from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    StringConstraints,
    ValidationError,
    ValidationInfo,
    model_validator,
)

from rules.core.base import Malformed, Model, Upgrade, upgraded
from rules.core.file_faults import in_toml, in_values
from rules.core.messages import _, sense

LARGEST_FILE = 128 * 1024
LARGEST_BUNDLED_TEXT = 2048 * 1024
ZIP_MARK = b"PK\x03\x04"
DEEPEST_NESTING = 12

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


def _as_a_message(text: str, info: ValidationInfo) -> str:
    return sense(info.context, text) if info.context and text else text  # as written


TRANSLATED = AfterValidator(_as_a_message)
"""Annotates a text that players read. In a standard pack it becomes a message, and in any other it stays."""


def _is_literal(annotation: Any) -> bool:
    return get_origin(annotation) is Literal or any(map(_is_literal, get_args(annotation)))


def _fold_words(value: Any) -> Any:
    return [fold(item) for item in value] if isinstance(value, list) else fold(value)


class FileModel(Model):
    """A table in a file. Its keys and its Literal words are folded; free text is only trimmed.

    A model of a whole file gives its `file_kind`, such as "a Skirmish squad", so that a mix-up can be named.
    Its `upgrades` open older files. A file is of version 1 unless its key `version` says otherwise.
    """

    model_config = ConfigDict(str_strip_whitespace=True, allow_inf_nan=False)
    file_kind: ClassVar[str] = ""
    upgrades: ClassVar[Sequence[Upgrade]] = ()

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
                raise ValueError(_("the key {key} is given twice", key=name))
            field = cls.model_fields.get(name)
            literal = field and isinstance(value, str | list) and _is_literal(field.annotation)
            folded[name] = _fold_words(value) if literal else value
        return folded


def decode_text(data: str | bytes, largest: int = LARGEST_FILE) -> str:
    """Read text as any editor saves it."""
    if isinstance(data, bytes) and data.startswith(ZIP_MARK):
        raise Malformed(
            _("That is a zip, and this takes a text file. An adventure is loaded in a running room.")
        )
    if len(data) > largest:
        raise Malformed(_("The file is over the size limit of {size} KB.", size=largest // 1024))
    try:
        text = decode_bytes(data if isinstance(data, bytes) else data.encode())
    except UnicodeError:
        raise Malformed(_("The file is not text. Save it as UTF-8 and try again.")) from None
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


def read_file(data: str | bytes, model: type[M], largest: int = LARGEST_FILE, context: str = "") -> M:
    """Load a file, or refuse it with the place and the cause. Only our own files have a `context`."""
    text = decode_text(data, largest)
    # tomllib takes quadratic time over a long dotted key.
    if re.search(rf"(?m)^[^=#\n.]*(?:\.[^=#\n.]*){{{DEEPEST_NESTING * 8}}}", text):
        raise Malformed(_("The file is nested too deeply."))
    try:
        document = _parse(text)
    except RecursionError:
        raise Malformed(_("The file is nested too deeply.")) from None
    except ValueError as error:
        raise Malformed(_("The file is not valid TOML: {cause}.", cause=in_toml(error))) from None
    if _too_deep(document, DEEPEST_NESTING):
        raise Malformed(_("The file is nested too deeply."))
    if issubclass(model, FileModel) and "version" not in model.model_fields:
        document = _brought_up_to_date(document, model.upgrades)
    try:
        return model.model_validate(document, context=context)
    except ValidationError as error:
        raise Malformed(_mix_up(document, model) or in_values(error.errors())) from None


def _brought_up_to_date(document: dict[str, Any], upgrades: Sequence[Upgrade]) -> dict[str, Any]:
    version = document.pop("version", 1)
    if type(version) is not int or version < 1:
        raise Malformed(_("At version: give a whole number, such as 1."))
    if version > len(upgrades) + 1:
        raise Malformed(_("The file is from a newer release. Upgrade Tableside to load it."))
    try:
        return upgraded(document, version, upgrades)
    except (LookupError, TypeError, AttributeError):
        return document  # It was not sound to begin with, and validation will say where.


def _mix_up(document: dict[str, Any], wanted: type[Model]) -> str:
    keys = set(map(fold, document))
    for other in _WHOLE_FILES:
        required = {name for name, field in other.model_fields.items() if field.is_required()}
        if other is not wanted and wanted in _WHOLE_FILES and required <= keys <= set(other.model_fields):
            mix_up = _("That file is {given}, and this takes {wanted}.")
            return mix_up.fill(given=other.file_kind, wanted=vars(wanted)["file_kind"])
    return ""


def _parse(text: str) -> dict[str, Any]:
    """Text copied from a web page has no-break spaces, which TOML allows only inside quotes."""
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        return tomllib.loads(text.replace("\N{NO-BREAK SPACE}", " "))


def write_file(content: Model) -> str:
    document = content.model_dump(mode="json", exclude_none=True)
    if isinstance(content, FileModel) and content.upgrades:
        document = {"version": len(content.upgrades) + 1, **document}
    return tomli_w.dumps(document, multiline_strings=True)


def _too_deep(value: Any, levels: int) -> bool:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return levels < 0 or any(_too_deep(item, levels - 1) for item in inner)
