"""Matches in memory."""

from typing import Any

from starturn_domain.kernel import AnyGame, Command, Prompt, Refusal, Seat
from starturn_domain.match.aggregate import Match, Request, Step
from starturn_domain.match.audience import prompt_for
from starturn_domain.match.autoplay import seat_bots
from starturn_domain.match.edition import built_in_edition
from starturn_domain.match.entry import Actor, ActorKind
from starturn_domain.match.seed import seed_of
from starturn_domain.match.settings import Settings


def opening(
    game: AnyGame,
    seats: int,
    options: dict[str, Any] | None = None,
    bot: str = "random",
    seed: object = 0,
    notaries: tuple[str, ...] = (),
) -> list[Step]:
    """The steps that create a match and give every seat to a bot."""
    settings = Settings(game.id, seats, options or {}, notaries=notaries)
    return seat_bots(built_in_edition(game), settings, [bot] * seats, seed_of(seed))


def play(match: Match, seat: Seat | None, command: Command, prompt: int | None = None, now: int = 0) -> Step:
    return match.decide(Request(Actor(ActorKind.BOT, seat), command, prompt), now)


def attempt(match: Match, seat: Seat | None, command: Command, prompt: int | None = None) -> Step | Refusal:
    try:
        return play(match, seat, command, prompt)
    except Refusal as refusal:
        return refusal


def prompt_of(match: Match, seat: Seat | None) -> Prompt:
    """The prompt of a seat that has one."""
    assert seat is not None
    prompt = prompt_for(match, seat)
    assert prompt is not None
    return prompt
