"""An alert, as the request that a push service or a chat service takes."""

import base64
import hashlib
import json
import re
import time
from typing import NamedTuple
from urllib.parse import urlsplit

from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid

from app.storage.alerts import Subscription

KEPT_SECONDS = 24 * 3600
SIGNATURE_SECONDS = 12 * 3600
# Each is swapped for its full-width twin, which no service takes for a mention, a link or markup.
_HARMLESS = {ord(mark): ord(mark) + 0xFEE0 for mark in "@<>[]&`*_~|"}


class Request(NamedTuple):
    url: str
    headers: dict[str, str]
    body: bytes


def new_key() -> str:
    key = Vapid()
    key.generate_keys()
    return str(key.private_pem().decode())


def public_key(key: str) -> str:
    point = Vapid.from_pem(key.encode()).public_key.public_bytes(
        Encoding.X962, PublicFormat.UncompressedPoint
    )
    return base64.urlsafe_b64encode(point).decode().rstrip("=")


def encrypted(subscription: Subscription, payload: bytes) -> bytes:
    """Raises ValueError if the browser's keys are unsound."""
    from pywebpush import WebPusher, WebPushException  # It takes a third of a second to import.

    keys = {"p256dh": subscription.public_key, "auth": subscription.secret}
    try:
        return bytes(WebPusher({"endpoint": subscription.endpoint, "keys": keys}).encode(payload)["body"])
    except (WebPushException, IndexError) as error:
        raise ValueError from error


def push(subscription: Subscription, key: str, code: str, title: str, text: str) -> Request:
    payload = {"title": title, "body": text, "url": f"{subscription.site}/r/{code}"}
    service, site = urlsplit(subscription.endpoint), urlsplit(subscription.site).hostname or ""
    claims = {
        "aud": f"https://{service.netloc}",
        "sub": f"https://{site if re.search(r'[a-z][.][a-z]', site) else 'localhost'}",
        "exp": int(time.time()) + SIGNATURE_SECONDS,
    }
    headers = {
        **Vapid.from_pem(key.encode()).sign(claims),
        "content-encoding": "aes128gcm",
        "ttl": str(KEPT_SECONDS),
        "urgency": "high",
        # A room's later alert replaces one that still waits. The service cannot read the code in this.
        "topic": hashlib.sha256(f"{subscription.secret} {code}".encode()).hexdigest()[:32],
    }
    return Request(subscription.endpoint, headers, encrypted(subscription, json.dumps(payload).encode()))


def post(url: str, title: str, text: str, link: str) -> Request:
    """The service is known by its path, so that one which is hosted elsewhere works too."""
    words = f"{f'{title}. {text}'.translate(_HARMLESS)} {link}"
    path = urlsplit(url).path
    if path.startswith("/api/webhooks/"):
        message: dict[str, object] = {"content": words, "allowed_mentions": {"parse": []}}
    elif path.startswith(("/services/", "/hooks/")):
        message = {"text": words, "link_names": False}
    else:
        return Request(url, {"content-type": "text/plain;charset=utf-8", "click": link}, words.encode())
    return Request(url, {"content-type": "application/json"}, json.dumps(message).encode())
