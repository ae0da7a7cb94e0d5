"""The address to give to friends."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, ip_network

import ifaddr
from starlette.requests import HTTPConnection

from app.settings import Settings

_VIRTUAL_ADAPTER = re.compile(
    r"^(docker|br-|bridge|veth|virbr|lxc|lxd|cni|vmnet|vmenet|vboxnet|tun|utun|tap|ppp|wg|zt)"
    r"|vethernet|wsl|hyper-v|virtual|vmware|vpn|tailscale|wireguard|wintun|zerotier|nordlynx|tunnel",
    re.IGNORECASE,
)
# The usual ranges of VirtualBox, libvirt, macOS's virtual machines and Tailscale.
_VIRTUAL_RANGES = tuple(
    map(ip_network, ("192.168.56.0/24", "192.168.122.0/24", "192.168.64.0/24", "100.64.0.0/10"))
)
# Home routers mostly use the first, and WSL and Docker the last.
_HOME_RANGES = tuple(map(ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))


def ranked(adapters: Iterable[tuple[str, str]]) -> list[str]:
    """The addresses of these named adapters, with the likeliest to reach a friend's phone first."""
    found = []
    for name, text in adapters:
        address = IPv4Address(text)
        is_virtual = bool(_VIRTUAL_ADAPTER.search(name)) or any(address in one for one in _VIRTUAL_RANGES)
        rank = next((place for place, one in enumerate(_HOME_RANGES) if address in one), len(_HOME_RANGES))
        if not address.is_loopback and not address.is_link_local:
            found.append((is_virtual, rank, address))
    return list(dict.fromkeys(str(address) for _virtual, _rank, address in sorted(found)))


def lan_addresses() -> list[str]:
    """Read from this machine's interfaces, so that no outside host is contacted."""
    adapters = ifaddr.get_adapters()
    return ranked((one.nice_name, ip.ip) for one in adapters for ip in one.ips if isinstance(ip.ip, str))


def site_address(connection: HTTPConnection, settings: Settings) -> str:
    """Where others reach this server, which is not where its owner does if they typed localhost."""
    url = connection.url
    origin = f"{'https' if url.scheme in ('https', 'wss') else 'http'}://{url.netloc}"
    if settings.lan and url.hostname in ("localhost", "127.0.0.1", "::1") and (addresses := lan_addresses()):
        origin = f"http://{addresses[0]}:{url.port or 80}"
    return (settings.public_url.rstrip("/") or origin) + settings.root_path
