"""Well-formed commands that may or may not be legal."""

from functools import cache
from random import Random
from typing import Any

import msgspec

from starturn_domain.kernel import AnyGame, Command, Seat
from starturn_domain.kernel.values import as_json
from starturn_domain.match.aggregate import Match

from .instances import instance, strings_in
from .matches import prompt_of


def generated_commands(match: Match, rng: Random) -> list[tuple[Seat, Command]]:
    """A few commands of any type, and listed ones with a field changed, mostly from a seat with a prompt."""
    game, seat = match.context.game, rng.choice(sorted(match.state.prompts))
    options = prompt_of(match, seat).options
    listed = rng.sample(options, min(3, len(options)))
    words = rng.choice([_pack_words(game), strings_in(as_json([listed, match.public_view]))])
    made = [instance(_schema(game.shapes.command), words, rng) for _ in range(3)]
    for option in listed:
        other = instance(_schema(type(option.command)), words, rng)
        made.append(as_json(option.command) | dict([rng.choice(list(other.items()))]))
    senders = [seat] * 4 + list(range(len(match.state.seats)))
    return [(rng.choice(senders), msgspec.convert(each, game.shapes.command)) for each in made]


@cache
def _schema(shape: Any) -> dict[str, Any]:
    return msgspec.json.schema(shape)


@cache
def _pack_words(game: AnyGame) -> list[str]:
    return sorted(set(strings_in(as_json(game.pack().content))))
