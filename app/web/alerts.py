"""Installing the app, and saying where alerts should go."""

import asyncio

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse, JSONResponse, PlainTextResponse

from app.actions.hosting import set_webhook
from app.actions.registry import outside_lessons
from app.alerts import requests
from app.alerts.hosts import check_address
from app.paths import STATIC
from app.storage.alerts import MOST_DEVICES, Subscription
from app.web.addresses import site_address
from app.web.forms import read_request
from app.web.guests import Guest
from app.web.responses import to_room
from app.web.routes import enter, room_page
from app.web.site import pages_for, site_of
from rules.core import Illegal, Malformed, Refusal, Text, _

WEBHOOK = Text("url", _("Webhook"), longest=500, required=False)
ENDPOINT = Text("endpoint", _("Push address"), longest=2000)
KEYS = Text("p256dh", _("Push key"), longest=200), Text("auth", _("Push secret"), longest=100)
PAGE_COLOUR = "#f3efe6"

router = APIRouter()


@router.get("/manifest.webmanifest")
async def manifest(request: Request) -> Response:
    root = site_of(request).settings.root_path
    icons = [
        {
            "src": f"{root}/static/icon-{side}.png",
            "sizes": f"{side}x{side}",
            "type": "image/png",
            "purpose": purpose,
        }
        for side in (192, 512)
        for purpose in ("any", "maskable")
    ]
    app = {
        "name": "Tableside",
        "start_url": f"{root}/",
        "scope": f"{root}/",
        "display": "standalone",
    }  # as written
    colours = {"background_color": PAGE_COLOUR, "theme_color": PAGE_COLOUR}
    return JSONResponse({**app, **colours, "icons": icons}, media_type="application/manifest+json")


@router.get("/worker.js")
async def service_worker() -> Response:
    """A worker serves only the folder that it comes from."""
    return FileResponse(STATIC / "js/worker.js", media_type="text/javascript")


@router.get("/push")
async def push_key(request: Request) -> Response:
    key = await asyncio.to_thread(site_of(request).herald.push_key)
    return PlainTextResponse(requests.public_key(key))


@router.post("/push")
async def subscribe(request: Request) -> Response:
    site, guest, form = site_of(request), Guest.of(request), await read_request(request)
    site.limits.count_action(guest.id, "push")
    endpoint, public_key, secret = (one.read(form.get(one.name, ())) for one in (ENDPOINT, *KEYS))
    check_address(endpoint, site.settings.alert_hosts)
    address, language = site_address(request, site.settings), pages_for(request).language
    subscription = Subscription(endpoint, guest.id, public_key, secret, address, language.code)
    try:
        await asyncio.to_thread(requests.encrypted, subscription, b"trial")
    except ValueError:
        raise Malformed(_("The browser's push keys are not sound.")) from None
    if not await site.rooms_of(request):
        raise Illegal(_("Make or join a room first."))
    if not await asyncio.to_thread(site.herald.store.subscribe, subscription):
        raise Illegal(_("You have alerts on {most} devices already, which is the most.", most=MOST_DEVICES))
    return Response(status_code=204)


@router.post("/push/stop")
async def unsubscribe(request: Request) -> Response:
    site, guest, form = site_of(request), Guest.of(request), await read_request(request)
    site.limits.count_action(guest.id, "push")
    endpoint = ENDPOINT.read(form.get(ENDPOINT.name, ()))
    await asyncio.to_thread(site.herald.store.unsubscribe, endpoint, guest.id)
    return Response(status_code=204)


@router.post("/r/{code}/webhook")
async def webhook(request: Request, code: str) -> Response:
    live, guest, screen = await enter(request, code)
    site = site_of(request)
    try:
        site.limits.count_action(guest.id, "webhook")
        if url := WEBHOOK.read((await read_request(request)).get(WEBHOOK.name, ())):
            check_address(url, site.settings.alert_hosts)
        action = set_webhook(url, screen.address.site, pages_for(request).language.code)
        await site.rooms.change(live, outside_lessons(action), guest.id, {})
    except Refusal as refusal:
        return await room_page(request, live, screen, refusal=refusal)
    return to_room(request, live.room.code)
