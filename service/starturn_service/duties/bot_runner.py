import asyncio
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeVar

import structlog

from starturn_domain.kernel import SearchingBot, Seat
from starturn_domain.match.aggregate import Match, Request
from starturn_domain.match.audience import document
from starturn_domain.match.entry import Actor, ActorKind

from ..core.backoff import Backoff
from ..matches.referee import Referee
from .bot_thread import BotThread, Outcome
from .search_process import IdleProcesses
from .search_worker import Task

log = structlog.get_logger()

# With this limit, a steady stream of players' commands slows all-bot matches but cannot stop them.
LONGEST_YIELD_SECONDS = 0.02
SLOW_SECONDS = 0.25
TIME_OUT_SECONDS = 10
REST_SECONDS = 60
MOST_HUNG = 3
# A search runs at a low priority, so a busy machine makes it many times slower.
SEARCH_TIME_OUT_SECONDS = 30
MOST_PROCESSES = {True: 2, False: 1}
"""For matches in which a person plays, and for the others."""

AnswerT = TypeVar("AnswerT")


class NoAnswer(Exception):
    """A bot ran out of time, or is not being asked because it did so before."""


class _Breaker:
    """A circuit breaker for one bot of one game. A time-out counts for a while, and until its thread ends."""

    def __init__(self) -> None:
        self._time_outs: list[tuple[float, BotThread]] = []

    def timed_out(self, thread: BotThread) -> None:
        self._time_outs.append((time.monotonic() + REST_SECONDS, thread))

    def is_open(self) -> bool:
        self._time_outs = [
            (until, thread)
            for until, thread in self._time_outs
            if time.monotonic() < until or thread.is_alive
        ]
        return len(self._time_outs) >= MOST_HUNG


class BotRunner:
    """Runs bots off the event loop, since one decision can take longer than many commands.

    A `Match` is immutable, so a thread may read it. Threads share the interpreter with the event loop, so
    urgent bots think one at a time, and so do the others (in all-bot matches), which also wait while any
    player's command is in flight. A slow bot stops holding up the queue, and thinks on beside it.
    """

    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._turns = {True: asyncio.Lock(), False: asyncio.Lock()}
        self._places: dict[object, asyncio.Semaphore] = defaultdict(lambda: asyncio.Semaphore(MOST_HUNG))
        self._breakers: dict[object, _Breaker] = defaultdict(_Breaker)
        self._hung_seats = Backoff(shortest_seconds=REST_SECONDS)
        self._idle: list[BotThread] = []
        self._search_turns = {urgent: asyncio.Semaphore(most) for urgent, most in MOST_PROCESSES.items()}
        self._idle_processes = IdleProcesses()

    async def run(self, match: Match, seat: Seat, decide: Callable[[], AnswerT], *, urgent: bool) -> AnswerT:
        async with self._place(match, seat, urgent):
            async with self._turns[urgent]:
                if not urgent:
                    await self._yield_to_players()
                thread = self._idle.pop() if self._idle else BotThread()
                outcome = thread.call(decide)
                await _wait(thread, outcome, SLOW_SECONDS)
            if not outcome.done():
                await _wait(thread, outcome, TIME_OUT_SECONDS - SLOW_SECONDS)
            if not outcome.done():
                raise self._timed_out(match, seat, thread)
        self._idle.append(thread)
        answer: AnswerT = _value_in(outcome.result())
        return answer

    async def search(self, match: Match, seat: Seat, seed: int, *, urgent: bool) -> Request:
        """The move of a `SearchingBot`, which thinks in another process."""
        async with self._place(match, seat, urgent), self._search_turns[urgent]:
            if not urgent:
                await self._yield_to_players()
            task, process = _task(match, seat, seed), self._idle_processes.take()
            outcome = process.ask(task)
            await _wait(process, outcome, task.seconds)
            if not outcome.done():
                raise self._timed_out(match, seat, process)
            self._idle_processes.put_back(process)
        return Request(Actor(ActorKind.BOT, seat), _value_in(outcome.result()), match.state.prompts[seat].id)

    def close(self) -> None:
        self._idle_processes.close()
        while self._idle:
            self._idle.pop().close()

    @asynccontextmanager
    async def _place(self, match: Match, seat: Seat, urgent: bool) -> AsyncIterator[None]:
        """Lets in a few calls of one bot at a time, unless it has been hanging."""
        bot = match.context.game.id, match.state.seats[seat].bot
        if self._hung_seats.is_waiting((match.id, seat)):
            raise NoAnswer
        async with self._places[bot, urgent]:
            if self._breakers[bot].is_open():
                raise NoAnswer
            yield

    def _timed_out(self, match: Match, seat: Seat, thread: BotThread) -> NoAnswer:
        game, bot = match.context.game.id, match.state.seats[seat].bot
        log.error("bot timed out", match=match.id, seat=seat, game=game, bot=bot)
        thread.interrupt()
        self._breakers[game, bot].timed_out(thread)
        self._hung_seats.failed((match.id, seat))
        return NoAnswer()

    async def _yield_to_players(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(LONGEST_YIELD_SECONDS):
                await self._referee.no_player_commands.wait()


def searches(match: Match, seat: Seat) -> bool:
    return isinstance(match.context.game.bots.get(match.state.seats[seat].bot or ""), SearchingBot)


def _task(match: Match, seat: Seat, seed: int) -> Task:
    context, bot = match.context, match.state.seats[seat].bot
    assert bot is not None
    pack = context.created.settings.pack
    assert pack is not None
    return Task(
        type(context.game), bot, pack, context.content, document(match, seat), seed, SEARCH_TIME_OUT_SECONDS
    )


async def _wait(thread: BotThread, outcome: asyncio.Future[Outcome], seconds: float) -> None:
    try:
        await asyncio.wait([outcome], timeout=seconds)
    except asyncio.CancelledError:
        thread.interrupt()
        raise


def _value_in(outcome: Outcome) -> Any:
    if isinstance(outcome.error, Exception):
        raise outcome.error
    if outcome.error:
        # Raised as it is, a bot's `SystemExit` would stop the node.
        raise RuntimeError("The bot tried to exit.") from outcome.error
    return outcome.value
