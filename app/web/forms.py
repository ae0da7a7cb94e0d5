"""Requests and socket messages, both read into the one `Form` shape that fields check."""

import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from urllib.parse import parse_qs

from fastapi import Request
from python_multipart.exceptions import FormParserError
from starlette.datastructures import FormData, UploadFile
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from app.model.inputs import FILE_NAME
from app.web.site import site_of
from rules.core import Form, Malformed, Number, _
from rules.core.fields import Raw

MOST_FIELDS = 1000
QUICKLY_DECODED = 8 * 1024
_BROKE_OFF = _("The upload broke off.")


@asynccontextmanager
async def received(request: Request) -> AsyncIterator[FormData]:
    """A large file waits on disk, until this is left."""
    try:
        data = await request.form(max_files=4, max_fields=MOST_FIELDS)
    except HTTPException as error:
        raise Malformed(_("The form could not be read: {detail}", detail=error.detail)) from None
    except FormParserError as error:  # An older Starlette lets it through.
        raise Malformed(_("The form could not be read: {detail}", detail=str(error))) from None
    except ClientDisconnect:
        raise Malformed(_BROKE_OFF) from None
    try:
        yield data
    finally:
        await data.close()


async def read_request(request: Request) -> Form:
    if not request.headers.get("content-type", "").lower().startswith("application/x-www-form-urlencoded"):
        return await _read_parts(request)
    try:
        body = await request.body()
    except ClientDisconnect:
        raise Malformed(_BROKE_OFF) from None
    return _decode(body) if len(body) < QUICKLY_DECODED else await site_of(request).errands.run(_decode, body)


def _decode(body: bytes) -> Form:
    """Starlette would do this on the event loop, where a long run of escapes takes 50 ms."""
    try:
        return parse_qs(body.decode("latin-1"), keep_blank_values=True, max_num_fields=MOST_FIELDS)
    except ValueError:
        raise Malformed(_("A form can have at most {most} fields.", most=MOST_FIELDS)) from None


async def _read_parts(request: Request) -> Form:
    form: dict[str, list[Raw]] = {}
    async with received(request) as data:
        for name, value in data.multi_items():
            if not isinstance(value, UploadFile):
                form.setdefault(name, []).append(value)
            elif _was_chosen(value):
                form.setdefault(name, []).append(await value.read())
                form[name + FILE_NAME] = [value.filename or ""]
    return form


def the_file(data: FormData) -> UploadFile:
    files = [value for value in data.getlist("file") if isinstance(value, UploadFile) and _was_chosen(value)]
    if len(files) != 1:
        raise Malformed(_("Choose one file."))
    return files[0]


def _was_chosen(file: UploadFile) -> bool:
    """A file box that was left alone sends a part with neither a name nor content."""
    return bool(file.filename or file.size)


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
