"""Every way in which a request fails, as a page that names the cause."""

import logging
import traceback

from fastapi import FastAPI, Request, Response
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.model.errors import DATABASE_DOWN, Unreadable, status_of
from app.storage.failures import DATABASE_ERRORS, cause_of
from app.web.guests import Guest
from app.web.responses import page
from rules.core import Refusal, _

log = logging.getLogger(__name__)

_DAMAGED = _("The server's database is damaged. Whoever runs the server can restore a backup.")
_BUG = _("Something went wrong on the server. Try again, or tell whoever runs it.")


def explain_errors(app: FastAPI) -> None:
    for kind in (Refusal, HTTPException, *DATABASE_ERRORS):
        app.add_exception_handler(kind, _explain)


async def _explain(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        status = error.status_code
        reason = _("There is no such page.") if status in (404, 405) else error.detail
    elif isinstance(error, Refusal):
        status, reason = status_of(error), error.reason
    else:
        status, reason = 503, _DAMAGED if cause_of(error) == "damaged" else DATABASE_DOWN
    deletable = error.code if isinstance(error, Unreadable) and error.host == Guest.of(request).id else ""
    return page(request, "error.html", status, reason=reason, deletable=deletable)


class LastResort:
    """Uvicorn would log an error's message, which may quote a hand or a whisper. This logs only its place."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        has_begun = False

        async def sending(message: Message) -> None:
            nonlocal has_begun
            has_begun = True
            await send(message)

        is_a_page = scope["type"] == "http"
        try:
            await self._app(scope, receive, sending if is_a_page else send)
        except Exception as error:
            log.error("%s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
            if is_a_page and not has_begun:
                await page(Request(scope), "error.html", 500, reason=_BUG, deletable="")(scope, receive, send)
