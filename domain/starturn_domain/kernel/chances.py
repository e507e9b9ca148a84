"""Each seat's chance of winning: exact for a result, and estimated from features for a position."""

import math
import zlib
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from .document import Result
from .table import Position

Chances: TypeAlias = tuple[float, ...]
"""By seat. Allies each have their team's chance, so the chances of the sides add up to 1."""

MIDWAY_ROUNDS = 4
"""With this many rounds left, a feature's weight is halfway between its early and its late one."""
LEAST_ROUNDS = 0.25
"""Added to the rounds left, since even the last move can surprise."""


def final_chances(result: Result, teams: Sequence[int | None]) -> Chances:
    """The sides that won share the win equally. In a draw, those that are ranked first do."""
    sides = [seat if team is None else team for seat, team in enumerate(teams)]
    first = result.winners or [seat for seat, rank in enumerate(result.ranks) if rank == min(result.ranks)]
    winning = {sides[seat] for seat in first}
    return tuple([1 / len(winning) if side in winning else 0.0 for side in sides])


class Prospects(NamedTuple):
    """What a `ChanceModel` knows of a position."""

    features: Sequence[Mapping[str, float]]
    """For each side, the things that help it to win."""
    rounds_left: float
    """A rough guess at how long the game will last."""
    rounds_to_draw: float = math.inf
    """The rounds until a limit makes the game a draw."""
    sides: Sequence[int] | None = None
    """Each seat's index in `features`, if seats play in teams."""


def phase_factors(rounds_left: float) -> tuple[float, float]:
    """What the early and the late weights are multiplied by.

    As in a random walk, a lead counts in inverse proportion to the square root of the time that is left.
    """
    earliness = rounds_left / (rounds_left + MIDWAY_ROUNDS)
    sharpness = 1 / math.sqrt(rounds_left + LEAST_ROUNDS)
    return earliness * sharpness, (1 - earliness) * sharpness


class ChanceModel:
    """A conditional logit that serves as `Game.chances`. `weights` has each feature's early and late weight.

    Every side is rated by the same weights, so one model holds for any number of seats.
    """

    def __init__(
        self, prospects: Callable[[Any], Prospects], weights: Mapping[str, tuple[float, float]]
    ) -> None:
        self.prospects = prospects
        self.weights = weights
        self.version = f"{zlib.crc32(repr(sorted(weights.items())).encode()):08x}"
        """It changes with the weights, so it serves as `Game.chances_version`."""

    def __call__(self, position: Position[Any, Any]) -> Chances:
        features, rounds_left, rounds_to_draw, sides = self.prospects(position)
        early, late = phase_factors(rounds_left)
        weights = {name: early * first + late * last for name, (first, last) in self.weights.items()}
        ratings = [sum([weights[name] * value for name, value in side.items()]) for side in features]
        best = max(ratings)
        odds = [math.exp(rating - best) for rating in ratings]
        total = sum(odds)
        drawn = 1 - rounds_to_draw / rounds_left if rounds_to_draw < rounds_left else 0
        chances = [(1 - drawn) * each / total + drawn / len(odds) for each in odds]
        return tuple(chances if sides is None else [chances[side] for side in sides])
