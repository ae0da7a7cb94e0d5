"""The pages that move a seat to another device by a one-time link."""

import math
import time

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from app.actions import handover
from app.model.errors import NotFound
from app.model.inputs import first
from app.web.forms import read_request
from app.web.guests import Guest
from app.web.responses import page, to_room
from app.web.routes import enter
from app.web.site import site_of
from rules.core import _

router = APIRouter(prefix="/r/{code}/device")


@router.post("")
async def make_link(request: Request, code: str) -> Response:
    """With `then=show` it redirects to the link's page, which can then be reloaded."""
    live, guest, screen = await enter(request, code)
    site, form = site_of(request), await read_request(request)
    site.limits.count_action(guest.id, "device")
    await site.rooms.change(live, handover.offer_link(guest.secret), guest.id, {})
    if first(form, "then") == "show":
        return RedirectResponse(f"{screen.address.here}/device", 303)
    return await _link_page(request, code)


@router.get("")
async def show_link(request: Request, code: str) -> Response:
    return await _link_page(request, code, if_still_good=True)


async def _link_page(request: Request, code: str, if_still_good: bool = False) -> Response:
    live, guest, screen = await enter(request, code)
    room, member = live.room, live.room.roster.of_guest(guest.id)
    if member is None:
        raise NotFound(
            _("This device has no place in the room. If you have just moved it, play on over there.")
        )
    secret = handover.link_secret(guest.secret, room, member.link_expires)
    if if_still_good:
        handover.linked_member(room, secret, time.time())
    return page(
        request,
        "room/device_link.html",
        link=f"{screen.address.invite}/device/{secret}",
        minutes=math.ceil((member.link_expires - time.time()) / 60),
        game=room.game,
        address=screen.address,
    )


@router.get("/{secret}")
async def confirm(request: Request, code: str, secret: str) -> Response:
    """Opening the link does not spend it, since chat apps open links to preview them."""
    site = site_of(request)
    room = (await site.find_room(request, code)).room
    name = handover.linked_member(room, secret, time.time()).name
    return page(request, "room/device_arrival.html", name=name, game=room.game)


@router.post("/{secret}")
async def follow(request: Request, code: str, secret: str) -> Response:
    site, guest = site_of(request), Guest.of(request)
    live = await site.find_room(request, code)
    await site.rooms.change(live, handover.follow_link(secret), guest.id, {})
    return guest.remember(request, to_room(request, live.room.code))
