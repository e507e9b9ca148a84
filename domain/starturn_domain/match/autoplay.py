"""Bots at the table: one move for the service to submit, or a whole match in memory."""

from collections.abc import Iterator, Sequence

from starturn_domain.kernel import Chance, Seat

from .aggregate import Match, Request, Step, create_match
from .audience import document, prompt_for
from .edition import Edition
from .entry import Actor, ActorKind
from .messages import CreateMatch, TakeSeat
from .rules import bots_of
from .seed import Seed
from .settings import Settings

_HOST = Actor(ActorKind.PLAYER, player="host")


def bot_request(match: Match, seat: Seat, chance: Chance) -> Request:
    seen, name = document(match, seat), match.state.seats[seat].bot
    assert name is not None
    assert seen.prompt is not None
    command = bots_of(match.rules.game)[name](seen, match.rules.content, chance)
    return Request(Actor(ActorKind.BOT, seat), command, seen.prompt.id)


def default_request(match: Match, seat: Seat, kind: ActorKind) -> Request:
    prompt = prompt_for(match, seat)
    assert prompt is not None
    return Request(Actor(kind, seat), prompt.options[prompt.default].command, prompt.id)


def seat_bots(edition: Edition, settings: Settings, bots: Sequence[str], seed: Seed) -> list[Step]:
    """The entries that create a match and fill its seats, all at time zero."""
    steps = [create_match("bot-match", edition, seed, Request(_HOST, CreateMatch(settings)), 0)]
    for bot in bots:
        steps.append(steps[-1].after.decide(Request(_HOST, TakeSeat(bot=bot)), 0))
    return steps


def play_out(match: Match, chance: Chance) -> Iterator[Step]:
    while match.awaited_bots:
        step = match.decide(bot_request(match, match.awaited_bots[0], chance), 0)
        match = step.after
        yield step
