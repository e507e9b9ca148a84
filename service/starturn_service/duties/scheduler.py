import asyncio
import random
from collections.abc import Callable
from contextlib import nullcontext, suppress
from functools import partial

import structlog

from starturn_adapters.ports import Unavailable, is_outage
from starturn_domain.kernel import Refusal, Seat
from starturn_domain.match.aggregate import Match, Request
from starturn_domain.match.autoplay import default_request, duty_request
from starturn_domain.match.duties import Duty, DutyKind
from starturn_domain.match.entry import Actor, ActorKind
from starturn_domain.match.messages import ExtendDeadlines

from ..core import metrics
from ..core.background import Tasks
from ..core.clock import now, sleep_until
from ..core.problems import Code
from ..matches.cache import MatchCache
from ..matches.health import FailedStage, MatchHealth
from ..matches.referee import Referee
from .bot_admission import BotAdmission
from .bot_runner import BotRunner, NoAnswer, searches
from .pending import LONGEST_WAIT_MS, PendingDuties, PendingDuty
from .uptime import Uptime

log = structlog.get_logger()

# A dead node may leave a thousand matches, whose loading must not crowd out requests.
ADOPTED_AT_ONCE = 4


class DutyScheduler:
    """Plays bots, clocks and standing orders, and lets open matches expire.

    The node that committed a match's last entry carries out its next duty, and the sweeper finds the rest.
    If two nodes act at once, the second's request is decided again after the first's entry, and refused.
    """

    def __init__(
        self,
        pending: PendingDuties,
        cache: MatchCache,
        referee: Referee,
        match_health: MatchHealth,
        tasks: Tasks,
    ) -> None:
        self._pending = pending
        self._cache = cache
        self._referee = referee
        self._match_health = match_health
        self._tasks = tasks
        self._adopting = asyncio.Semaphore(ADOPTED_AT_ONCE)
        self._chance = random.Random()
        self.uptime = Uptime()
        self.admission = BotAdmission()
        self.bots = BotRunner(referee)

    async def run(self) -> None:
        while True:
            self._tasks.spawn(self._work_on(await self._pending.added.get()))

    async def _work_on(self, pending: PendingDuty) -> None:
        """If this stops early, the sweeper starts it again."""
        match_id = pending.match_id
        try:
            while pending.changed.is_set():
                pending.changed.clear()
                load = self._load_adopted if pending.may_be_stale else self._cache.get
                pending.may_be_stale = False
                await self._act_when_due(await load(match_id), pending)
        except Exception as error:
            self._set_aside(match_id, error)
        finally:
            del self._pending.by_match[match_id]

    async def _load_adopted(self, match_id: str) -> Match:
        async with self._adopting:
            return await self._cache.current(match_id)

    def _set_aside(self, match_id: str, error: Exception) -> None:
        if is_outage(error):
            log.warning("duty put off", match=match_id, error=str(error))
        elif isinstance(error, Refusal) and error.code == Code.UNSUPPORTED_VERSION:
            log.warning("duty left to other nodes", match=match_id, error=str(error))
            self._pending.unplayable.add(match_id)
        else:
            log.error("duty failed", match=match_id, exc_info=error)
            self._pending.failing.failed(match_id)

    async def _act_when_due(self, match: Match, pending: PendingDuty) -> None:
        duty, pace_ms = match.duty, match.context.created.settings.bot_pace_ms
        if duty is None:
            return
        # A bot or an order is timed from the last entry. If that was stamped by a node whose clock is
        # ahead, this node still waits no longer than the pace.
        due = duty.at
        if duty.kind <= DutyKind.BOT:
            due = min(due, now() + (pace_ms if duty.kind is DutyKind.BOT else 0))
        if due - now() > LONGEST_WAIT_MS or not await _unchanged_until(due, pending):
            return
        urgent = any(seat.player and not seat.bot for seat in match.state.seats)
        admitted = partial(self.admission.admitted, urgent=urgent or duty.kind is not DutyKind.BOT)
        # A search is admitted only once it has its move, or a queue of them would hold up the other bots.
        is_search = duty.kind is DutyKind.BOT and searches(match, duty.seat)
        async with nullcontext() if is_search else admitted():
            # If an entry was committed meanwhile, the node that committed it schedules the next duty.
            if not await self._overtaken(match):
                metrics.duty_lateness_seconds.observe(max(0, now() - duty.at) / 1000)
                await self._act(match, duty, urgent)
                self._pending.failing.succeeded(match.id)

    async def _act(self, match: Match, duty: Duty, urgent: bool) -> None:
        """A bot that crashes, hangs or breaks a rule plays the default, so that nobody is left waiting."""
        if duty.kind is DutyKind.NOTARIES and self.uptime.excuses_notaries(match):
            await self._submit(match, Request(Actor(ActorKind.CLOCK), ExtendDeadlines()))
            return
        decide = partial(duty_request, match, duty, now(), self._chance)
        if duty.kind is DutyKind.BOT:
            if await self._bot_moved(match, duty.seat, decide, urgent):
                return
            decide = partial(default_request, match, duty.seat, ActorKind.BOT)
        with self._match_health.noting(match.id, match.seq, FailedStage.RULES):
            request = decide()
        await self._submit(match, request)

    async def _bot_moved(self, match: Match, seat: Seat, decide: Callable[[], Request], urgent: bool) -> bool:
        try:
            if searches(match, seat):
                request = await self.bots.search(match, seat, self._chance.getrandbits(64), urgent=urgent)
                async with self.admission.admitted(urgent=urgent):
                    await self._submit(match, request)
            else:
                await self._submit(match, await self.bots.run(match, seat, decide, urgent=urgent))
        except Unavailable:
            raise
        except NoAnswer as error:
            self._match_health.note(match.id, match.seq, FailedStage.BOT, error)
        except Exception as error:
            self._match_health.note(match.id, match.seq, FailedStage.RULES, error)
            log.exception("bot failed", match=match.id, seat=seat)
        else:
            return True
        return False

    async def _submit(self, match: Match, request: Request) -> None:
        """A duty that meets an open draw does not wait. The settling entry schedules it again."""
        try:
            await self._referee.submit(match.id, request)
        except Refusal as refusal:
            if refusal.code != Code.UNAVAILABLE and not await self._overtaken(match):
                with self._match_health.noting(match.id, match.seq, FailedStage.RULES):
                    raise RuntimeError("The rules refused the server's own command.") from refusal

    async def _overtaken(self, match: Match) -> bool:
        return (await self._cache.get(match.id)).link != match.link


async def _unchanged_until(instant: int, pending: PendingDuty) -> bool:
    if (left := instant - now()) > 0:
        with suppress(TimeoutError):
            async with asyncio.timeout(left / 1000):
                await pending.changed.wait()
            return False
        await sleep_until(instant)
    return True
