"""Keeps players' URLs from reaching this server's own network."""

import asyncio
import socket
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import TypeAlias

import regex
from yarl import URL

from starturn_domain.kernel import Reason, Refusal

from ..core import limits
from ..core.origins import escaped, origin_of
from ..core.problems import Code

Address: TypeAlias = IPv4Address | IPv6Address

LOOKUP_SECONDS = 4
LOOKUPS_AT_ONCE = 64
_GLOBAL_UNICAST = ip_network("2000::/3")
_NAT64 = ip_network("64:ff9b::/96")
# Some releases of Python call these global: protocol assignments, 6to4 and its relays, and a range for
# documentation. The single address is Azure's host agent.
_NOT_PUBLIC = tuple(
    map(
        ip_network, ("192.0.0.0/24", "192.88.99.0/24", "168.63.129.16", "2001::/23", "2002::/16", "3fff::/20")
    )
)
_LOOPBACK = (IPv4Address("127.0.0.1"), IPv6Address("::1"))
_SPACE_OR_CONTROL = regex.compile(r"[\s\x00-\x1f\x7f]")
_INVISIBLE = regex.compile(r"\p{Cf}")


def read_url(text: str, field: str) -> URL:
    """It drops what pasting adds: invisible characters, spaces and angle brackets around it, a fragment."""
    text = _INVISIBLE.sub("", text).strip().removeprefix("<").removesuffix(">")
    with suppress(ValueError):
        url = URL(text)
        if "@" in url.raw_authority:
            detail = "A URL may have no user name or password. Put a secret in its path or query instead."
            raise Refusal(Reason.MALFORMED, detail, field=field)
        if origin_of(text) and url.port and not _SPACE_OR_CONTROL.search(text):
            number = _numeric(url.raw_host or "")
            origin = (url.with_host(str(number)) if number else url).origin()
            # Parsing would turn a query's %2F into a slash, which the receiver may not take as the same.
            url = URL(f"{origin}{escaped(URL(text, encoded=True).raw_path_qs)}", encoded=True)
            if len(str(url)) > limits.WEBHOOK_URL_CHARACTERS:
                detail = f"A URL has at most {limits.WEBHOOK_URL_CHARACTERS} characters."
                raise Refusal(Reason.MALFORMED, detail, field=field)
            return url
    detail = "Expected a URL that starts with https:// or http://, and has a host and no spaces."
    raise Refusal(Reason.MALFORMED, detail, field=field)


def is_public(address: Address) -> bool:
    if isinstance(address, IPv6Address):
        if address.ipv4_mapped or address in _NAT64:
            return is_public(IPv4Address(address.packed[-4:]))
        if address not in _GLOBAL_UNICAST:
            return False
    return address.is_global and not address.is_multicast and not any(address in each for each in _NOT_PUBLIC)


def look_up(host: str) -> list[str]:
    return [str(found[4][0]) for found in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)]


class AddressGuard:
    def __init__(self, allowed_networks: Iterable[str]) -> None:
        self._allowed = [ip_network(network) for network in allowed_networks]
        # A lookup cannot be cancelled. In the event loop's own threads, slow ones would hold up a new
        # connection to the database.
        self._threads = ThreadPoolExecutor(LOOKUPS_AT_ONCE, "lookup")

    async def addresses(self, url: URL, field: str | None = None) -> list[Address]:
        """The addresses to connect to, or none if the host is not found. One private address refuses all."""
        addresses = await self._resolve(url.raw_host or "")
        if not all(map(self._permits, addresses)):
            detail = (
                "That host has a private or reserved address, to which this server sends nothing."
                " Its operator can allow one with --webhook-networks."
            )
            raise Refusal(Code.PRIVATE_ADDRESS, detail, field=field)
        return addresses

    def _permits(self, address: Address) -> bool:
        if isinstance(address, IPv6Address):
            address = address.ipv4_mapped or address
        return is_public(address) or any(address in network for network in self._allowed)

    async def _resolve(self, host: str) -> list[Address]:
        if number := _numeric(host):
            return [number]
        if host.rstrip(".").rpartition(".")[2] == "localhost":
            # These names always mean this machine (RFC 6761), so allowing either address is enough.
            return [address for address in _LOOPBACK if self._permits(address)] or list(_LOOPBACK)
        try:
            async with asyncio.timeout(LOOKUP_SECONDS):
                found = await asyncio.get_running_loop().run_in_executor(self._threads, look_up, host)
        except (OSError, UnicodeError):
            return []
        return [ip_address(each) for each in dict.fromkeys(found)]

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)


def _numeric(host: str) -> Address | None:
    """Also reads the old spellings that the system would, such as 2130706433, 0x7f.1 and 0177.0.0.1."""
    try:
        return IPv6Address(host) if ":" in host else IPv4Address(socket.inet_aton(host.removesuffix(".")))
    except OSError:
        return None
