"""The optional key without which nobody makes a room. A browser that has given it once is remembered."""

import hmac

from fastapi import Request, Response

from app.model.errors import Forbidden
from app.model.inputs import first
from app.web.guests import Guest, set_cookie
from app.web.limits import address_of
from app.web.site import site_of
from rules.core import Form, _

FIELD = "host_key"
COOKIE = "tableside_host"


def _key(request: Request) -> bytes:
    return site_of(request).settings.host_key.get_secret_value().strip().encode(errors="replace")


def _pass(request: Request, guest: Guest) -> str:
    """It is good for one guest, and until the key is changed."""
    return hmac.new(_key(request), guest.id.encode(), "sha256").hexdigest()


def is_known(request: Request) -> bool:
    """Or not needed."""
    shown = request.cookies.get(COOKIE, "").encode(errors="replace")
    return not _key(request) or hmac.compare_digest(shown, _pass(request, Guest.of(request)).encode())


def check(request: Request, form: Form) -> None:
    if is_known(request):
        return
    limits = site_of(request).limits
    limits.wrong_keys.check(address_of(request))
    given = first(form, FIELD)
    if not hmac.compare_digest(given.encode(errors="replace"), _key(request)):
        limits.spend(limits.wrong_keys, request)
        wanted = _("Making a room on this server takes its host key. Ask whoever runs it.")
        raise Forbidden(_("That is not this server's host key.") if given else wanted)


def remember(request: Request, guest: Guest, response: Response) -> None:
    if _key(request):
        set_cookie(request, response, COOKIE, _pass(request, guest))
