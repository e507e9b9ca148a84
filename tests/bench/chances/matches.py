"""The bot matches that the estimates are fitted on and judged by, and a cache of their positions."""

import random
import zlib
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from starturn_domain import lab
from starturn_domain.games.beyond_nebula.commands import AcceptDraw, DeclineDraw, OfferDraw
from starturn_domain.kernel import Position

TABLES = {
    "terra-prime": [(2, {}), (2, {}), (3, {}), (3, {}), (4, {}), (5, {})],
    "beyond-nebula": [(2, {}), (2, {}), (2, {"one_jumpgate_per_turn": True}), (2, {"quick_start": True})],
    "terra-proxima": [
        *[(seats, {}) for seats in (3, 3, 3, 3, 4, 4, 4, 5, 6)],
        (4, {"teams": 2}),
        (4, {"teams": 2}),
        (6, {"teams": 3}),
    ],
    "space-base": [
        *[(seats, {}) for seats in (2, 2, 2, 3, 3, 4, 5)],
        *[(seats, {"mode": "base"}) for seats in (2, 3, 4)],
        (2, {"mode": "shroom_doom"}),
        (3, {"light_speed": True}),
    ],
}
PLAYERS = [("standard", 0), ("standard", 0), ("standard", 0.03), ("standard", 0.1), ("beginner", 0)]
"""A bot, and the share of its moves that are made at random."""
POSITIONS_A_MATCH = 60
FIRST_HELD_OUT_SEED = 1_000_000
"""Fit, and choose features, only on seeds below it."""


class Played(NamedTuple):
    """`positions` are a uniform sample of those before the end, in order."""

    seed: int
    positions: list[Position]
    winners: tuple[int, ...]


class Stored(msgspec.Struct):
    seats: int
    options: dict[str, Any]
    states: list[Any]
    winners: tuple[int, ...]


def play(game, seed, players=PLAYERS):
    """The seed picks the table, each seat's player, and the dice."""
    chance = random.Random(f"{game} {seed}")
    seats, options = chance.choice(TABLES[game])
    seated = [chance.choice(players) for _ in range(seats)]
    position, states = lab.start(game, seats, seed=seed, options=options), []
    while position.result is None:
        states.append(position.state)
        bot, whim = seated[position.to_move]
        move = position.bot_move("random" if chance.random() < whim else bot, chance)
        # A draw by agreement says nothing about the position.
        if isinstance(move, OfferDraw | AcceptDraw | DeclineDraw):
            move = position.bot_move(bot, chance)
        position = position.play(move)
    kept = sorted(chance.sample(range(len(states)), min(POSITIONS_A_MATCH, len(states))))
    return Stored(seats, options, [states[index] for index in kept], position.result.winners)


def played(game, seed, cache: Path | None = None, players=PLAYERS):
    """The match with this seed. It is played only if the cache lacks it."""
    file = cache and cache / game / f"{seed}.json.z"
    if file and file.exists():
        data = zlib.decompress(file.read_bytes())
    else:
        data = msgspec.json.encode(play(game, seed, players))
        if file:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(zlib.compress(data))
    stored = msgspec.json.decode(data, type=Stored)
    start = lab.start(game, stored.seats, options=stored.options)
    states = msgspec.convert(stored.states, list[start.game.shapes.state], str_keys=True)
    return Played(seed, [Position(start.setup, state) for state in states], stored.winners)


def held_out(game, count, cache: Path | None = None, players=PLAYERS):
    return [played(game, FIRST_HELD_OUT_SEED + index, cache, players) for index in range(count)]
