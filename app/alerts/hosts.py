"""Where the server may send a request."""

from urllib.parse import urlsplit

from rules.core import Malformed, _


def check_address(url: str, hosts: str) -> None:
    """`hosts` has commas between them. Each is a name or `*.` and a name, with `:port` unless that is 443."""
    allowed = [host.strip().lower().removesuffix(":443") for host in hosts.split(",") if host.strip()]
    try:
        parts = urlsplit(url)
        port = parts.port
    except ValueError:
        raise Malformed(_("That is not a web address.")) from None
    # Anything odd might be read differently by the library that makes the request.
    is_plain = url.isascii() and url.isprintable() and not set(url) & set(" \\") and "@" not in parts.netloc
    if parts.scheme != "https" or not parts.hostname or not is_plain:
        raise Malformed(_("Give a plain address that begins with {scheme}.", scheme="https://"))
    host = parts.hostname if port in (None, 443) else f"{parts.hostname}:{port}"
    if not any(host == one or (one.startswith("*.") and host.endswith(one[1:])) for one in allowed):
        refusal = _("This server may not call {host}. Whoever runs it can add that to {setting}.")
        raise Malformed(refusal.fill(host=host, setting="TABLESIDE_ALERT_HOSTS"))
