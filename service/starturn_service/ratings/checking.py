"""Follows a game's ledger item by item, and compares each with what the matches give.

The ledger supplies only what no match can: the order, the method, and the annulments.
"""

import math
from typing import NamedTuple

import msgspec

from starturn_domain.match.aggregate import Match

from .glicko import NEWCOMER
from .items import Annulment, LedgerItem, Method, RatingChange, Skill
from .outcomes import Outcome, is_finished_and_rated, outcome_of, why_unrated
from .replay import RatingReplay
from .steps import skill_of


class Counted(NamedTuple):
    """A match that counts."""

    game: str
    match_version: int
    outcome: Outcome


def counted(match: Match) -> Counted | None:
    if not is_finished_and_rated(match) or why_unrated(match):
        return None
    return Counted(match.context.game.id, match.context.created.match_version, outcome_of(match))


class LedgerCheck:
    def __init__(self, game: str) -> None:
        self.replay, self.length = RatingReplay(game), 0
        self.false_items: list[str] = []
        """These are settled by a later correction."""
        self.beyond_repair: list[str] = []
        self._published: dict[str, Skill] = {}
        """Where the items leave each player, rightly or not."""
        self._old_method_ended = False

    def follow(self, position: int, item: LedgerItem, match: Counted | None) -> None:
        """`match` is the one that the item rates, if there is one and it counts."""
        replay, derived = self.replay, None
        if position > self.length + 1:
            self.beyond_repair.append(f"The ledger has a gap after item {self.length}.")
        if item.method is Method.CORRECTION:
            derived = replay.note(self.correction(item.at, position))
        elif item.method is Method.ANNULMENT:
            if isinstance(item.annulment, Annulment) and replay.can_annul(item.match):
                derived = replay.annul(position, item.match, item.annulment, item.at)
        elif match and match.game == replay.game and match.outcome.match not in replay.rated:
            derived = replay.rate(position, match.outcome, self.allowed(item.method, match))
            self._old_method_ended |= derived.method is Method.GLICKO
        self._published |= {change.player: change.after for change in item.changes}
        self.length = position
        if derived is None:
            self.beyond_repair.append(f"Item {position} names no match that counts.")
        if not alike(item, derived):
            self.false_items.append(f"Item {position} is not what the matches give.")
        elif item.method is Method.CORRECTION:
            self.false_items.clear()

    def allowed(self, method: Method, match: Counted) -> Method:
        is_old = match.match_version < 3 and not self._old_method_ended
        return method if method is Method.PLACKETT_LUCE and is_old else Method.GLICKO

    def correction(self, at: int, position: int | None = None) -> LedgerItem:
        """The item that takes each player from their published figures to their true ones."""
        true = {player: skill_of(standing) for player, standing in self.replay.standings.items()}
        changes = (
            RatingChange(0, player, 0, self._published.get(player, NEWCOMER), true.get(player, NEWCOMER))
            for player in sorted({*true, *self._published})
        )
        wrong = tuple(change for change in changes if not alike(change.before, change.after))
        return LedgerItem(position or self.length + 1, "", at, wrong, Method.CORRECTION)


def alike(one: object, other: object) -> bool:
    """Equal, but for the last digits of a float, which may differ between machines."""
    if isinstance(one, float) and isinstance(other, float):
        return math.isclose(one, other, abs_tol=1e-9)
    if isinstance(one, msgspec.Struct) and isinstance(other, msgspec.Struct):
        return alike(msgspec.structs.astuple(one), msgspec.structs.astuple(other))
    if isinstance(one, tuple) and isinstance(other, tuple):
        return len(one) == len(other) and all(map(alike, one, other))
    return one == other
