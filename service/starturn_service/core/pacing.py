"""Runs expensive reads so that they cannot delay play, and shares them fairly between addresses.

    page = await paced(read_page, match_id)   # waits for a turn, and charges its time to the address
    await give_way()                          # inside it, once for each entry or row

Both find the client in the task's context, which is set for every request and socket. In a background task
or a command-line program, `paced` just calls the function and `give_way` does nothing.
"""

import asyncio
import math
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator
from contextlib import (
    AbstractAsyncContextManager,
    AsyncExitStack,
    asynccontextmanager,
    contextmanager,
    nullcontext,
    suppress,
)
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from time import perf_counter
from typing import TypeVar, TypeVarTuple

from starturn_adapters.gate import Gate, Overloaded

from . import limits
from .problems import RETRY_SECONDS, RateLimited
from .throttle import Limit, Throttle

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

# Half of Postgres's pool, so that a player's queries always find a connection.
TURNS_AT_ONCE = 4
TURNS_PER_ADDRESS = 2
MOST_WAITING = 4096
SLICE_SECONDS = 0.001
# On a node that always has a command in flight, reads still get one slice after each such wait.
GIVE_WAY_SECONDS = 0.003
# A request needs several iterations of the event loop to get from its socket to the referee.
_ITERATIONS_BETWEEN_SLICES = 6
# For a socket's replay and the rest of a download. An answer that has not begun has less.
_LONGEST_WAIT_SECONDS = 60
# With `READ_WAIT_SECONDS`, this keeps an answer within the proxy's time-out.
LONGEST_PAYMENT_SECONDS = 2


def _gate(at_once: int, most_waiting: int) -> Gate:
    return Gate("reads", at_once=at_once, most_waiting=most_waiting, seconds=_LONGEST_WAIT_SECONDS)


@dataclass
class _Share:
    """One address's queues. Only those at the front join the node's queue, which makes that one fair."""

    turns: Gate = field(default_factory=lambda: _gate(TURNS_PER_ADDRESS, limits.READS_WAITING))
    answers: Gate = field(default_factory=lambda: _gate(limits.ANSWERS_PER_ADDRESS, limits.READS_WAITING))
    paying: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Without it, cheap reads would take each refill of the allowance before a costly one could."""
    users: int = 0


@dataclass
class _Turn:
    pacer: "Pacer"
    charged_from: float = field(default_factory=perf_counter)
    """When the turn began, moved on by the time that it has given way."""
    seconds: float = 0


@dataclass(slots=True)
class _Client:
    pacer: "Pacer"
    address: str
    deadline: float | None


_client: ContextVar[_Client | None] = ContextVar("client", default=None)
_turn: ContextVar[_Turn | None] = ContextVar("turn", default=None)


async def paced(read: Callable[[*Ts], Awaitable[T]], *arguments: *Ts) -> T:
    """Calls `read` in a turn of the current client's. Inside a turn it is a plain call.

    It may wait for seconds, so hold nothing that other clients need, such as a match's lock. `read` must not
    wait for the client: send what it returns afterwards.
    """
    client = _client.get()
    if client is None or _turn.get():
        return await read(*arguments)
    async with client.pacer.turn(client):
        return await read(*arguments)


async def paced_load(load: Callable[[*Ts], Awaitable[T]], *arguments: *Ts) -> T:
    """Like `paced`, with a queue and an allowance of its own.

    A move or a hello may have to load its match, and must not wait for its address's history reads.
    """
    client = _client.get()
    if client is None or _turn.get():
        return await load(*arguments)
    async with client.pacer.turn(replace(client, address=f"{client.address} loads")):
        return await load(*arguments)


@asynccontextmanager
async def answering() -> AsyncIterator[None]:
    """Held until an answer is sent, which bounds the memory that an address's slow readers can take."""
    client = _client.get()
    assert client is not None
    with client.pacer.share(client.address) as share:
        async with client.pacer.own_queue(share.answers, client):
            yield


def deadline() -> float | None:
    """When the current request must stop waiting, by the event loop's clock."""
    client = _client.get()
    return client.deadline if client else None


def lift_deadline() -> None:
    """For a download that has begun, and so can no longer be refused."""
    if client := _client.get():
        client.deadline = None


async def give_way() -> None:
    """Lets players' commands and the event loop's other work go first, if the current slice is used up."""
    turn = _turn.get()
    if turn and (paused := perf_counter()) >= turn.pacer.slice_ends:
        await turn.pacer.next_slice()
        turn.charged_from += perf_counter() - paused


def in_turn() -> bool:
    return _turn.get() is not None


async def giving_way(items: Iterable[T]) -> AsyncIterator[T]:
    for item in items:
        await give_way()
        yield item


class Pacer:
    def __init__(self, throttle: Throttle, no_player_commands: asyncio.Event) -> None:
        self._throttle = throttle
        self._no_player_commands = no_player_commands
        self._turns = _gate(TURNS_AT_ONCE, MOST_WAITING)
        self._shares: dict[str, _Share] = {}
        self._between_slices = asyncio.Lock()
        self.slice_ends = 0.0

    def work_for(self, address: str, wait_seconds: float | None = None) -> None:
        """Names the client of the current task and of those that it starts, and how long it may queue."""
        deadline = None if wait_seconds is None else asyncio.get_running_loop().time() + wait_seconds
        _client.set(_Client(self, address, deadline))

    @asynccontextmanager
    async def turn(self, client: _Client) -> AsyncIterator[None]:
        """Charges elapsed time and not CPU time, so that a slow query counts too."""
        with self.share(client.address) as share:
            async with self.own_queue(share.turns, client):
                turn = _Turn(self)
                try:
                    async with _queued(self._turns, client, _node_is_busy):
                        with _running(turn):
                            await give_way()
                            yield
                finally:
                    # An address over its allowance waits here, where it holds up only its own reads.
                    with suppress(TimeoutError):
                        async with asyncio.timeout(LONGEST_PAYMENT_SECONDS), share.paying:
                            cost = math.ceil(1000 * turn.seconds)
                            await self._throttle.wait_to_spend(Limit.WORK, client.address, cost)

    async def next_slice(self) -> None:
        async with self._between_slices:
            if perf_counter() < self.slice_ends:
                return
            for _ in range(_ITERATIONS_BETWEEN_SLICES):
                await asyncio.sleep(0)
            if not self._no_player_commands.is_set():
                with suppress(TimeoutError):
                    async with asyncio.timeout(GIVE_WAY_SECONDS):
                        await self._no_player_commands.wait()
            self.slice_ends = perf_counter() + SLICE_SECONDS

    @contextmanager
    def share(self, address: str) -> Iterator[_Share]:
        share = self._shares.get(address) or self._shares.setdefault(address, _Share())
        share.users += 1
        try:
            yield share
        finally:
            share.users -= 1
            if not share.users:
                del self._shares[address]

    def own_queue(self, gate: Gate, client: _Client) -> AbstractAsyncContextManager[None]:
        """An address's own queue is one of the rate limits, and is lifted with them."""
        return _queued(gate, client, _address_is_busy) if self._throttle.on else nullcontext()


@asynccontextmanager
async def _queued(gate: Gate, client: _Client, refusal: Callable[[], Exception]) -> AsyncIterator[None]:
    async with AsyncExitStack() as stack:
        try:
            async with asyncio.timeout_at(client.deadline):
                await stack.enter_async_context(gate)
        except (Overloaded, TimeoutError):
            raise refusal() from None
        yield


def _address_is_busy() -> Exception:
    return RateLimited("Too many reads from one address are waiting.", RETRY_SECONDS)


def _node_is_busy() -> Exception:
    return Overloaded("Too many reads are waiting.")


@contextmanager
def _running(turn: _Turn) -> Iterator[None]:
    turn.charged_from, previous = perf_counter(), _turn.set(turn)
    try:
        yield
    finally:
        turn.seconds = perf_counter() - turn.charged_from
        _turn.reset(previous)
