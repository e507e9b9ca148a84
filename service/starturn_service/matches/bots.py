import asyncio
import random

import structlog

from starturn_adapters.ports import Unavailable
from starturn_domain.kernel import Reason, Refusal
from starturn_domain.match.aggregate import Match, Step
from starturn_domain.match.autoplay import bot_request, default_request
from starturn_domain.match.entry import ActorKind

from ..background import Tasks
from ..clock import now, sleep_until
from ..problems import Code
from .cache import MatchCache
from .referee import Referee
from .turnstile import Turnstile

log = structlog.get_logger()

REST_AFTER_FAILURE_SECONDS = 5
_OVERTAKEN = (Reason.STALE_PROMPT, Reason.MATCH_NOT_RUNNING, Code.UNAVAILABLE)


class Bots:
    """Plays the bots' seats. The node that made a match's last entry plays on; the sweep finds the rest."""

    def __init__(self, cache: MatchCache, referee: Referee, tasks: Tasks) -> None:
        self._cache = cache
        self._referee = referee
        self._tasks = tasks
        self._chance = random.Random()
        self._driven: set[str] = set()
        self._nudged: set[str] = set()
        self.turnstile = Turnstile()
        self.unplayable: set[str] = set()
        """Matches of a game or version that this node lacks, left to nodes that have it."""

    def notice(self, step: Step) -> None:
        if step.after.awaited_bots:
            self._nudge(step.after.id, may_be_stale=False)

    def adopt(self, match_id: str) -> None:
        if match_id not in self.unplayable:
            self._nudge(match_id, may_be_stale=True)

    def _nudge(self, match_id: str, *, may_be_stale: bool) -> None:
        self._nudged.add(match_id)
        if match_id not in self._driven:
            self._driven.add(match_id)
            self._tasks.spawn(self._drive(match_id, may_be_stale))

    async def _drive(self, match_id: str, may_be_stale: bool) -> None:
        """Whatever stops this early, the sweep starts it again."""
        try:
            if may_be_stale:
                await self._cache.current(match_id)
            while match_id in self._nudged:
                self._nudged.discard(match_id)
                await self._move_when_due(await self._cache.get(match_id))
        except Unavailable as error:
            log.warning("bots put off", match=match_id, error=str(error))
        except Exception as error:
            await self._set_aside(match_id, error)
        finally:
            self._driven.discard(match_id)
            self._nudged.discard(match_id)

    async def _set_aside(self, match_id: str, error: Exception) -> None:
        if isinstance(error, Refusal) and error.code == Code.UNSUPPORTED_VERSION:
            log.warning("bots left to other nodes", match=match_id, error=str(error))
            self.unplayable.add(match_id)
        else:
            log.error("bots failed", match=match_id, exc_info=error)
            await asyncio.sleep(REST_AFTER_FAILURE_SECONDS)

    async def _move_when_due(self, match: Match) -> None:
        if match.due_at is None:
            return
        if pace_ms := match.rules.charter.settings.bot_pace_ms:
            # Capped, since the entry's time may come from a node whose clock is ahead.
            await sleep_until(min(match.due_at, now() + pace_ms))
        urgent = bool(pace_ms) or any(seat.player for seat in match.state.seats)
        async with self.turnstile.turn(urgent=urgent):
            # An entry made meanwhile starts the wait again, at whichever node made it.
            if (await self._cache.get(match.id)).link == match.link:
                await self._move(match)

    async def _move(self, match: Match) -> None:
        """A bot that crashes or breaks a rule plays the prompt's default, so that nobody is left waiting."""
        seat = match.awaited_bots[0]
        try:
            await self._referee.submit(match.id, bot_request(match, seat, self._chance))
        except Unavailable:
            raise
        except Exception as error:
            if isinstance(error, Refusal) and error.code in _OVERTAKEN:
                return
            log.exception("bot failed", match=match.id, seat=seat)
            await self._referee.submit(match.id, default_request(match, seat, ActorKind.BOT))
