"""The pages that move a seat to another device by a one-time link."""

import math
import time

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from app.actions import handover
from app.model.errors import NotFound
from app.model.inputs import first
from app.model.roster import Member
from app.web.forms import read_request
from app.web.guests import Guest
from app.web.responses import page, to_room
from app.web.routes import Visitor, enter
from app.web.site import site_of
from rules.core import _

router = APIRouter(prefix="/r/{code}/device")


@router.post("")
async def make_link(request: Request, code: str) -> Response:
    """With `then=show` it redirects to the link's page, which can then be reloaded."""
    visitor = live, guest, screen = await enter(request, code)
    site, form = site_of(request), await read_request(request)
    site.limits.count_action(guest.id, "device")
    await site.rooms.change(live, handover.offer_link(guest.secret), guest.id, {})
    if first(form, "then") == "show":
        return RedirectResponse(f"{screen.address.here}/device", 303)
    # A script sends its POST to the link itself, and so needs the secret in the path.
    return _link_page(request, visitor, _secret_of(visitor))


@router.get("")
async def show_link(request: Request, code: str) -> Response:
    """The secret comes after the `#`, so no proxy's log or link preview ever sees it."""
    visitor = await enter(request, code)
    secret = _secret_of(visitor)
    member = handover.linked_member(visitor.live.room, secret, time.time())
    return _link_page(request, visitor, f"for/{handover.label_of(member)}#{secret}")


def _member(visitor: Visitor) -> Member:
    member = visitor.live.room.roster.of_guest(visitor.guest.id)
    if member is None:
        raise NotFound(
            _("This device has no place in the room. If you have just moved it, play on over there.")
        )
    return member


def _secret_of(visitor: Visitor) -> str:
    return handover.link_secret(visitor.guest.secret, visitor.live.room, _member(visitor).link_expires)


def _link_page(request: Request, visitor: Visitor, ending: str) -> Response:
    address = visitor.screen.address
    return page(
        request,
        "room/device_link.html",
        link=f"{address.invite}/device/{ending}",
        minutes=math.ceil((_member(visitor).link_expires - time.time()) / 60),
        game=visitor.live.room.game,
        address=address,
    )


@router.get("/for/{label}")
async def confirm_by_label(request: Request, code: str, label: str) -> Response:
    room = (await site_of(request).find_room(request, code)).room
    name = handover.labelled_member(room, label, time.time()).name
    return page(request, "room/device_arrival.html", name=name, game=room.game, asks_for_link=True)


@router.post("/for/{label}")
async def follow_from_the_form(request: Request, code: str, label: str) -> Response:
    link = first(await read_request(request), "link")
    return await follow(request, code, link.rpartition("#")[2].encode(errors="replace").decode())


@router.get("/{secret}")
async def confirm(request: Request, code: str, secret: str) -> Response:
    """Opening the link does not spend it, since chat apps open links to preview them."""
    room = (await site_of(request).find_room(request, code)).room
    name = handover.linked_member(room, secret, time.time()).name
    return page(request, "room/device_arrival.html", name=name, game=room.game, asks_for_link=False)


@router.post("/{secret}")
async def follow(request: Request, code: str, secret: str) -> Response:
    site, guest = site_of(request), Guest.of(request)
    live = await site.find_room(request, code)
    await site.rooms.change(live, handover.follow_link(secret), guest.id, {})
    return guest.remember(request, to_room(request, live.room.code))
