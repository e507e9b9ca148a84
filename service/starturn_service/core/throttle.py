"""Rate limits, shared between nodes."""

import asyncio
import ipaddress
import math
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from enum import StrEnum
from functools import lru_cache, partial

from starturn_adapters.embedded import MemoryBuckets
from starturn_adapters.ports import Buckets, Unavailable
from starturn_adapters.records import Rate

from . import limits
from .credit import Credit
from .ids import derived_id
from .problems import RateLimited

_SOCKET_RETRY_SECONDS = 10


class Limit(StrEnum):
    TOKEN = "token"
    ADDRESS = "address"
    SIGN_UPS = "sign-ups"
    SIGN_INS = "sign-ins"
    POLLS = "polls"
    MATCHES = "matches"
    BOTS = "bots"
    ADDRESS_BOTS = "address-bots"
    SUGGESTIONS = "suggestions"
    DOWNLOADS = "downloads"
    ACCOUNT = "account"
    TOURNAMENTS = "tournaments"
    MESSAGES = "messages"
    SPECTATORS = "spectators"
    REPORTS = "reports"
    WORK = "work"
    FILES = "files"


def rate(count: int, seconds: int) -> Rate:
    """A token bucket that holds `count`, and refills completely in `seconds`."""
    return Rate(count, 1000 * seconds / count)


RATES: Mapping[str, Rate] = {
    Limit.TOKEN: rate(1000, 10),
    Limit.ADDRESS: rate(2000, 10),
    Limit.SIGN_UPS: rate(60, 3600),
    Limit.SIGN_INS: rate(60, 600),
    Limit.POLLS: rate(2, 8),
    Limit.MATCHES: rate(120, 600),
    Limit.BOTS: rate(120, 1800),
    Limit.ADDRESS_BOTS: rate(480, 1800),
    Limit.SUGGESTIONS: rate(120, 60),
    Limit.DOWNLOADS: rate(10, 600),
    Limit.ACCOUNT: rate(600, 600),
    Limit.TOURNAMENTS: rate(1200, 600),
    Limit.MESSAGES: rate(30, 60),
    Limit.SPECTATORS: rate(120, 60),
    Limit.REPORTS: rate(20, 3600),
    Limit.WORK: rate(10_000, 20),
    Limit.FILES: rate(6000, 30),
}
# Every request spends on these. The others, such as tries at a code, must be counted exactly.
ON_CREDIT = (Limit.TOKEN, Limit.ADDRESS, Limit.FILES)
COUNTED = {
    Limit.TOKEN: "requests, hellos and frames with one token",
    Limit.ADDRESS: "requests, sockets and frames from one address",
    Limit.SIGN_UPS: "sign-ups from one address",
    Limit.SIGN_INS: "tries at codes and passkeys from one address",
    Limit.POLLS: "polls with one device code",
    Limit.MATCHES: "matches, seeks, sagas, tournaments and invitations made by one player",
    Limit.BOTS: "bots seated by one player",
    Limit.ADDRESS_BOTS: "bots seated from one address",
    Limit.SUGGESTIONS: "moves suggested to one address",
    Limit.DOWNLOADS: "bulk exports to one address",
    Limit.ACCOUNT: "changes to one player's account",
    Limit.TOURNAMENTS: "changes to tournaments by one player",
    Limit.MESSAGES: "chat messages from one player",
    Limit.SPECTATORS: "chat messages from the spectators of one match",
    Limit.REPORTS: "reports from one player",
    Limit.WORK: "milliseconds of paced reads for one address",
    Limit.FILES: "requests for the pages' files from one address",
}


class Throttle:
    """Uses the shared buckets, and falls back on this node's own while those are unavailable."""

    def __init__(self, shared: Buckets, rates: Mapping[str, Rate] | None, secret: bytes = b"") -> None:
        self._secret = secret
        self._shared = shared
        self._own = MemoryBuckets()
        self._rates = rates
        self._credits: dict[str, Credit] = {
            limit: Credit(allowed) for limit, allowed in (rates or {}).items() if limit in ON_CREDIT
        }
        self._sockets: Counter[str] = Counter()
        self.on = rates is not None

    async def spend(self, limit: Limit, who: str, cost: int = 1) -> None:
        if (credit := self._credits.get(limit)) and credit.grants(who, cost):
            return
        if wait_ms := await self._try_to_spend(limit, who, cost):
            raise RateLimited(f"There were too many {COUNTED[limit]}.", math.ceil(wait_ms / 1000))

    async def wait_to_spend(self, limit: Limit, who: str, cost: int) -> None:
        while wait_ms := await self._try_to_spend(limit, who, cost):  # noqa: ASYNC110
            await asyncio.sleep(wait_ms / 1000)

    def interval(self, limit: Limit) -> float:
        """The seconds in which the limit's bucket regains one token."""
        return self._rates[limit].every_ms / 1000 if self._rates else 0

    async def _try_to_spend(self, limit: Limit, who: str, cost: int) -> int:
        """0 if it was spent, or else the milliseconds until it could be."""
        if self._rates is None or not cost:
            return 0
        bucket, allowed = f"{limit}:{who}", self._rates[limit]
        # Cap the cost, because one above the bucket's size would be refused for ever.
        cost = min(cost, allowed.burst)
        if credit := self._credits.get(limit):
            return await credit.pay(who, cost, partial(self._spend_from, bucket, credit.shared_rate))
        return await self._spend_from(bucket, allowed, cost)

    async def _spend_from(self, bucket: str, allowed: Rate, cost: int) -> int:
        try:
            return await self._shared.spend(bucket, allowed, cost)
        except Unavailable:
            return await self._own.spend(bucket, allowed, cost)

    async def spend_on_bots(self, player: str, address: str, bots: int) -> None:
        await self.spend_on_bots_from(player, self.alias(address), bots)

    async def spend_on_bots_from(self, player: str, alias: str, bots: int) -> None:
        await self.spend(Limit.BOTS, player, bots)
        await self.spend(Limit.ADDRESS_BOTS, alias, bots)

    def alias(self, address: str) -> str:
        """What to store in place of an address whose bots are seated later."""
        return derived_id(self._secret, "address", address)

    @contextmanager
    def open_socket(self, address: str) -> Iterator[None]:
        if self.on and self._sockets[address] >= limits.SOCKETS_PER_ADDRESS:
            raise RateLimited("Too many sockets are open from one address.", _SOCKET_RETRY_SECONDS)
        self._sockets[address] += 1
        try:
            yield
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]


def address_in(client: tuple[str, int] | None) -> str:
    return _network(client[0] if client else "")


@lru_cache(4096)
def _network(host: str) -> str:
    """Counts an IPv6 address as its /64, because one customer usually has the whole network."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv4Address):
        return str(address)
    return str(address.ipv4_mapped or ipaddress.ip_network((int(address), 64), strict=False))
