"""What the TOML parser and Pydantic find wrong with a file, as messages."""

import difflib
import re
from typing import Any

from pydantic_core import ErrorDetails

from rules.core.messages import Message, _, capitalised, either, plural, sentences

MOST_FAULTS_NAMED = 5

_AN_INTEGER = _("input should be a valid integer")
_A_NUMBER = _("input should be a valid number")
_A_BOOLEAN = _("input should be a valid boolean")
_A_LIST = _("input should be a valid list")
_A_TABLE = _("input should be a table")
_RULES = {
    "int_type": _AN_INTEGER,
    "int_parsing": _AN_INTEGER,
    "int_from_float": _AN_INTEGER,
    "float_type": _A_NUMBER,
    "float_parsing": _A_NUMBER,
    "finite_number": _("input should be a finite number"),
    "bool_type": _A_BOOLEAN,
    "bool_parsing": _A_BOOLEAN,
    "string_type": _("input should be a valid string"),
    "string_pattern_mismatch": _("string should match pattern '{pattern}'"),
    "list_type": _A_LIST,
    "tuple_type": _A_LIST,
    "dict_type": _A_TABLE,
    "model_type": _A_TABLE,
    "greater_than": _("input should be greater than {gt}"),
    "greater_than_equal": _("input should be greater than or equal to {ge}"),
    "less_than": _("input should be less than {lt}"),
    "less_than_equal": _("input should be less than or equal to {le}"),
}
# The parser's own words. A message equals its English, so they find themselves.
_COMMON_IN_TOML = (
    _("Invalid statement"),
    _("Invalid value"),
    _("Expected '=' after a key in a key/value pair"),
    _("Expected newline or end of document after a statement"),
    _("Expected ']' at the end of a table declaration"),
    _("Cannot overwrite a value"),
    _("Unclosed array"),
    _("Unclosed inline table"),
    _("Unterminated string"),
)
_TOML_FAULT = re.compile(r"(.*) \(at (?:line (\d+), column (\d+)|end of document)\)", re.DOTALL)


def in_toml(error: ValueError) -> str:
    if not (parts := _TOML_FAULT.fullmatch(str(error))):
        return str(error)
    words, line, column = parts.groups()
    fault = next((known for known in _COMMON_IN_TOML if known == words), words)
    if line:
        return _("{fault} (at line {line}, column {column})", fault=fault, line=line, column=column)
    return _("{fault} (at end of document)", fault=fault)


def in_values(faults: list[ErrorDetails]) -> str:
    named = [_describe_one(fault, faults) for fault in faults[:MOST_FAULTS_NAMED]]
    more = len(faults) - MOST_FAULTS_NAMED
    return sentences(*named, plural("And {count} more.", "And {count} more.", more) if more > 0 else "")


def _describe_one(fault: ErrorDetails, faults: list[ErrorDetails]) -> str:
    place = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part[:40]}" for part in fault["loc"])
    cause = _cause(fault, faults)
    if not place:
        return _("In the file: {cause}.", cause=cause)
    return _("At {place}: {cause}.", place=place.lstrip("."), cause=cause)


def _cause(fault: ErrorDetails, faults: list[ErrorDetails]) -> str:
    if fault["type"] == "missing":
        return _("this key is missing")
    if fault["type"] == "extra_forbidden":
        missing = [str(other["loc"][-1]) for other in faults if other["type"] == "missing"]
        near = difflib.get_close_matches(str(fault["loc"][-1])[:40], missing, n=1)
        return _("unknown key (did you mean {key}?)", key=near[0]) if near else _("unknown key")
    if fault["type"] == "value_error":
        error = fault["ctx"]["error"]
        return error.args[0] if error.args and isinstance(error.args[0], Message) else str(error).rstrip(".")
    if not isinstance(fault["input"], str | int | float):
        return capitalised(_rule(fault))
    return _("{rule}, not {given}", rule=_rule(fault), given=ascii(fault["input"])[:40])


def _rule(fault: ErrorDetails) -> str:
    """The rarest are left in Pydantic's English."""
    kind, figures = fault["type"], fault.get("ctx", {})
    if kind in _RULES:
        return _RULES[kind].fill(**figures)
    if kind == "literal_error":
        return _("input should be {choices}", choices=either(re.findall(r"'[^']*'|\d+", figures["expected"])))
    if rule := _length_rule(kind, figures):
        return rule
    return fault["msg"][0].lower() + fault["msg"][1:].rstrip(".")


def _length_rule(kind: str, figures: dict[str, Any]) -> str:
    limit = figures.get("min_length", figures.get("max_length", 0))
    match kind:
        case "string_too_short":
            return plural(
                "string should have at least {count} character",
                "string should have at least {count} characters",
                limit,
            )
        case "string_too_long":
            return plural(
                "string should have at most {count} character",
                "string should have at most {count} characters",
                limit,
            )
        case "too_short":
            return plural(
                "list should have at least {count} item", "list should have at least {count} items", limit
            )
        case "too_long":
            return plural(
                "list should have at most {count} item", "list should have at most {count} items", limit
            )
    return ""
