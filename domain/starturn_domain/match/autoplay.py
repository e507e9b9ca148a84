"""The requests that the server sends itself, for bots, clocks and orders, and bot matches in memory."""

from collections.abc import Iterator, Sequence

from starturn_domain.kernel import Chance, Seat
from starturn_domain.kernel.simulation import bots_of

from .aggregate import Match, Request, Step, create_match
from .audience import document
from .clocks import bank_deadlines, missed
from .duties import Duty, DutyKind
from .edition import Edition
from .entry import Actor, ActorKind
from .messages import (
    AbortMatch,
    CreateMatch,
    DropNotaries,
    ExpirePauseRequests,
    ExtendDeadlines,
    ForfeitOnTime,
    TakeSeat,
)
from .notaries import missed_draw
from .seed import Seed
from .settings import Settings

_HOST = Actor(ActorKind.PLAYER, player="host")


def bot_request(match: Match, seat: Seat, chance: Chance) -> Request:
    seen, name = document(match, seat), match.state.seats[seat].bot
    assert name is not None
    assert seen.prompt is not None
    command = bots_of(match.context.game)[name](seen, match.context.content, chance)
    return Request(Actor(ActorKind.BOT, seat), command, seen.prompt.id)


def default_request(match: Match, seat: Seat, kind: ActorKind) -> Request:
    return Request(Actor(kind, seat), match.forced_command(seat, kind), match.state.prompts[seat].id)


def duty_request(match: Match, duty: Duty, now: int, chance: Chance) -> Request:
    if duty.kind is DutyKind.BOT:
        return bot_request(match, duty.seat, chance)
    if duty.kind is DutyKind.ORDER:
        return default_request(match, duty.seat, ActorKind.ORDER)
    if duty.kind is DutyKind.EXPIRY:
        return Request(Actor(ActorKind.CLOCK), AbortMatch())
    if duty.kind is DutyKind.PAUSE_REQUEST_EXPIRY:
        return Request(Actor(ActorKind.CLOCK), ExpirePauseRequests())
    if duty.kind is DutyKind.NOTARIES and (guard := match.state.guard):
        return Request(
            Actor(ActorKind.CLOCK), ExtendDeadlines() if missed_draw(guard, now) else DropNotaries()
        )
    if missed(match.state, max(now, match.state.at)):
        return Request(Actor(ActorKind.CLOCK), ExtendDeadlines())
    if any(deadline.seat == duty.seat for deadline in bank_deadlines(match.state)):
        return Request(Actor(ActorKind.CLOCK), ForfeitOnTime())
    return default_request(match, duty.seat, ActorKind.CLOCK)


def seat_bots(edition: Edition, settings: Settings, bots: Sequence[str], seed: Seed) -> list[Step]:
    """The entries that create a match and fill its seats, all at time zero."""
    steps = [create_match("bot-match", edition, seed, Request(_HOST, CreateMatch(settings)), 0)]
    for bot in bots:
        steps.append(steps[-1].after.decide(Request(_HOST, TakeSeat(bot=bot)), 0))
    return steps


def play_out(match: Match, chance: Chance) -> Iterator[Step]:
    """Plays the bots until the match ends or awaits only people."""
    while match.awaited_bots:
        step = match.decide(bot_request(match, match.awaited_bots[0], chance), 0)
        match = step.after
        yield step
