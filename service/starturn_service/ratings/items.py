"""The ledger's items. They are stored as this JSON, so a new field needs a default."""

from enum import StrEnum

import msgspec
from msgspec import UNSET, UnsetType

from starturn_domain.kernel import Seat, Value


class Method(StrEnum):
    PLACKETT_LUCE = "plackett-luce"
    GLICKO = "glicko"
    ANNULMENT = "annulment"
    CORRECTION = "correction"


class Skill(Value):
    rating: int
    mu: float
    sigma: float


class RatingChange(Value):
    seat: Seat
    player: str
    rank: int
    before: Skill
    after: Skill
    won: bool | UnsetType = UNSET
    forfeited: bool | UnsetType = UNSET
    team: int | UnsetType = UNSET


class Annulment(Value):
    moderator: str
    reason: str


class LedgerItem(Value):
    position: int
    match: str
    at: int
    changes: tuple[RatingChange, ...]
    method: Method = Method.PLACKETT_LUCE
    annulment: Annulment | UnsetType = UNSET

    @property
    def key(self) -> str:
        """The store refuses a second item with the same key, so a match is rated once and annulled once."""
        if self.method is Method.CORRECTION:
            return f"correction:{self.position}:{self.at}"
        return annulment_key(self.match) if self.method is Method.ANNULMENT else self.match


def annulment_key(match_id: str) -> str:
    return f"annulment:{match_id}"


read_item = msgspec.json.Decoder(LedgerItem).decode
