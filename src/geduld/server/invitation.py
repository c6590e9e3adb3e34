"""The address under which other devices find this server, and its QR code."""

import io
import ipaddress
from urllib.parse import urlsplit

import ifaddr
import segno

from geduld.server.guard import is_loopback
from geduld.text import say

_EVERYWHERE = ("0.0.0.0", "::", "")
# Home routers nearly always hand out the first; the last is mostly containers' and VPNs'.
_LIKELIEST = [ipaddress.ip_network(each) for each in ("192.168.0.0/16", "10.0.0.0/8")]


def network_addresses(host: str, port: int) -> list[str]:
    """Where others reach a server that listens on `host`, the likeliest first; maybe nowhere."""
    if is_loopback(host):
        return []
    hosts = _own_hosts(6 if ":" in host else 4) if host in _EVERYWHERE else [host]
    return [f"http://[{each}]:{port}" if ":" in each else f"http://{each}:{port}" for each in hosts]


def _own_hosts(version: int) -> list[str]:
    found = [
        ipaddress.ip_address(ip.ip if isinstance(ip.ip, str) else ip.ip[0])
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
    ]
    usable = [a for a in found if a.version == version and not (a.is_loopback or a.is_link_local)]
    usable.sort(key=lambda address: [address not in network for network in _LIKELIEST])
    return list(dict.fromkeys(map(str, usable)))


def origin_for_guests(asked_at: str, host: str) -> str | None:
    """An address that reached us from outside serves for guests too; a loopback one does not."""
    url = urlsplit(asked_at)
    if not is_loopback(url.hostname or "") and url.hostname not in _EVERYWHERE:
        return f"{url.scheme}://{url.netloc}"
    return next(iter(network_addresses(host, url.port or 80)), None)


def link_for_others(asked_at: str, host: str, path: str) -> dict[str, str]:
    """`reach` is "here" if the server listens only on this computer, "none" if that is offline."""
    origin = origin_for_guests(asked_at, host)
    reach = "network" if origin else "here" if is_loopback(host) else "none"
    return {"link": (origin or asked_at.rstrip("/")) + path, "reach": reach}


def qr_svg(link: str) -> bytes:
    picture = io.BytesIO()
    segno.make(link, micro=False).save(picture, kind="svg", light="#fff", scale=8, border=3)
    return picture.getvalue()


def terminal_invitation(host: str, port: int, language: str, encoding: str) -> str:
    """What a server that is open to the network prints: a QR code, and its address."""
    addresses = network_addresses(host, port)
    if not addresses:
        return "" if is_loopback(host) else say(language, "serve.no_network") + "\n"
    text = io.StringIO()
    has_half_blocks = "▀▄█".encode(encoding, "ignore").decode(encoding) == "▀▄█"
    segno.make(addresses[0], micro=False).terminal(text, border=2, compact=has_half_blocks)
    print(say(language, "serve.network", address=addresses[0]), file=text)
    if addresses[1:]:
        print(say(language, "serve.network_more", addresses=", ".join(addresses[1:])), file=text)
    return text.getvalue()
