"""The pages that move a seat to another device by a one-time link."""

import secrets
import time

from fastapi import APIRouter, Request, Response

from app.actions import handover
from app.web.guests import Guest
from app.web.responses import page, to_room
from app.web.routes import enter
from app.web.site import site_of

router = APIRouter(prefix="/r/{code}/device")


@router.post("")
async def make_link(request: Request, code: str) -> Response:
    live, guest, screen = await enter(request, code)
    site, secret = site_of(request), secrets.token_urlsafe(24)
    site.limits.count_action(guest.id, "device")
    await site.rooms.change(live, handover.offer_link(secret), guest.id, {})
    link, minutes = f"{screen.address.invite}/device/{secret}", handover.LINK_SECONDS // 60
    return page(
        request,
        "room/device_link.html",
        link=link,
        minutes=minutes,
        game=live.room.game,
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
