"""The language switch."""

import asyncio

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from app import languages
from app.model.errors import NotFound
from app.web import language
from app.web.guests import Guest, set_cookie
from app.web.site import site_of
from rules.core import _, listed

LONGEST_ADDRESS = 500

router = APIRouter()


@router.get("/language/{code}")
async def choose(request: Request, code: str, back: str = "") -> Response:
    """`back` is a path on this site, under the sub-path."""
    site = site_of(request)
    site.limits.spend(site.limits.requests, request)
    if code not in languages.names():
        raise NotFound(_("This server has only these languages: {codes}.", codes=listed(languages.names())))
    path = back[:LONGEST_ADDRESS].lstrip("/")
    response = RedirectResponse(f"{site.settings.root_path}/{path}", 303)
    if language.is_for_a_tv(request):
        set_cookie(request, response, language.TV_COOKIE, code)
    else:
        set_cookie(request, response, language.COOKIE, code)
        await asyncio.to_thread(site.herald.store.set_language, Guest.of(request).id, code)
    return response
