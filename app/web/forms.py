"""Requests and socket messages, both read into the one `Form` shape that fields check."""

import json

from fastapi import Request
from starlette.datastructures import UploadFile
from starlette.exceptions import HTTPException

from app.model.inputs import FILE_NAME
from rules.core import Form, Malformed, Number, _
from rules.core.fields import Raw

MOST_FIELDS = 1000


async def read_request(request: Request) -> Form:
    form: dict[str, list[Raw]] = {}
    try:
        async with request.form(max_files=4, max_fields=MOST_FIELDS) as data:
            for name, value in data.multi_items():
                if not isinstance(value, UploadFile):
                    form.setdefault(name, []).append(value)
                # A file box that was left alone sends a part with neither a name nor content.
                elif value.filename or value.size:
                    form.setdefault(name, []).append(await value.read())
                    form[name + FILE_NAME] = [value.filename or ""]
    except HTTPException as error:
        raise Malformed(_("The form could not be read: {detail}", detail=error.detail)) from None
    return form


def read_message(message: str | bytes) -> Form:
    """htmx sends one ticked box as a string, two as a list, and its own `headers` beside the fields."""
    try:
        fields = json.loads(message)
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict) or len(fields) > MOST_FIELDS:
        raise Malformed(_("A message must be a JSON object of form fields."))
    fields.pop("headers", None)
    return {
        name: [_as_text(item) for item in (value if isinstance(value, list) else [value])]
        for name, value in fields.items()
    }


def _as_text(value: object) -> str:
    if not isinstance(value, str | int | float):
        raise Malformed(_("A field must be text, a number or a list of those."))
    return str(value)


def typed(form: Form) -> dict[str, list[str]]:
    """What to put back in a refused form."""
    return {name: [value for value in values if isinstance(value, str)] for name, values in form.items()}


def query_number(request: Request, name: str, label: str, highest: int, default: int) -> int:
    given = request.query_params.get(name)
    return default if given is None else Number(name, label, 1, highest).read([given])
