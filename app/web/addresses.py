"""The address to give to friends."""

from ipaddress import ip_address

import ifaddr
from starlette.requests import HTTPConnection

from app.settings import Settings

_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "tun", "utun", "tailscale")


def lan_address() -> str | None:
    """Read from this machine's interfaces, so that no outside host is contacted."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS), not address.is_private, str(address))
        for adapter in ifaddr.get_adapters()
        for address in (ip_address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str))
        if not address.is_loopback and not address.is_link_local
    ]
    return min(found)[2] if found else None


def site_address(connection: HTTPConnection, settings: Settings) -> str:
    """Where others reach this server, which is not where its owner does if they typed localhost."""
    url = connection.url
    origin = f"{'https' if url.scheme in ('https', 'wss') else 'http'}://{url.netloc}"
    if settings.lan and url.hostname in ("localhost", "127.0.0.1", "::1") and (address := lan_address()):
        origin = f"http://{address}:{url.port or 80}"
    return (settings.public_url.rstrip("/") or origin) + settings.root_path
