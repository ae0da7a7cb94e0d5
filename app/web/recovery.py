"""A link that brings all of a guest's seats to a new browser.

Its secret comes after the `#`, so neither a link preview nor a proxy's log ever sees it.
"""

import asyncio
import secrets

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from app.actions.handover import recover
from app.model.inputs import digest, first
from app.storage import guests
from app.web.addresses import site_address
from app.web.forms import read_request
from app.web.guests import Guest
from app.web.limits import address_of
from app.web.responses import page
from app.web.site import site_of
from rules.core import Illegal, Refusal, _

UNKNOWN = _("That recovery link is not known here. It may have been replaced, or cut short.")

router = APIRouter()


@router.get("/recovery")
async def explain(request: Request) -> Response:
    engine = site_of(request).rooms.store.engine
    has_one = await asyncio.to_thread(guests.has_recovery_link, engine, Guest.of(request).id)
    return page(request, "lobby/recovery.html", has_one=has_one, link="")


@router.post("/recovery")
async def make_link(request: Request) -> Response:
    site, guest, secret = site_of(request), Guest.of(request), secrets.token_urlsafe(24)
    site.limits.count_action(guest.id, "recovery")
    if not await site.rooms_of(request):
        raise Illegal(_("Make or join a room first, so that there is a seat to recover."))
    await asyncio.to_thread(guests.set_recovery_link, site.rooms.store.engine, guest.id, digest(secret))
    link = f"{site_address(request, site.settings)}/recover#{secret}"
    return page(request, "lobby/recovery.html", has_one=True, link=link)


@router.get("/recover")
async def ask_first(request: Request) -> Response:
    return page(request, "lobby/recover.html", reasons=[])


@router.post("/recover")
async def bring_seats_here(request: Request) -> Response:
    site, guest = site_of(request), Guest.of(request)
    engine = site.rooms.store.engine
    secret = first(await read_request(request), "link").rpartition("#")[2].encode(errors="replace").decode()
    site.limits.wrong_codes.check(address_of(request))
    if (owner := await asyncio.to_thread(guests.owner_of_link, engine, digest(secret))) is None:
        site.limits.spend(site.limits.wrong_codes, request)
        return page(request, "lobby/recover.html", 404, reasons=[UNKNOWN])
    reasons = []
    for room in [] if owner == guest.id else await asyncio.to_thread(guests.rooms_of, engine, owner):
        try:
            await site.rooms.change(await site.rooms.open(room.code), recover(owner), guest.id, {})
        except Refusal as refusal:
            reasons.append(_("Room {code} was left as it is. {why}", code=room.code, why=refusal.reason))
    if reasons:
        return guest.remember(request, page(request, "lobby/recover.html", 409, reasons=reasons))
    if owner != guest.id:
        await asyncio.to_thread(guests.hand_link_on, engine, owner, guest.id)
    return guest.remember(request, RedirectResponse(f"{site.settings.root_path}/", 303))
