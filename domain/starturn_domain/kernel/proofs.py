"""What a match document shows of signed moves and of notaries. docs/audit.md says what each proves."""

from enum import StrEnum

from .values import Seat, Value


class LapseReason(StrEnum):
    UNSIGNED = "unsigned"
    KEY_CHANGE = "key_change"
    LATE_KEY = "late_key"
    CLOCK = "clock"
    STAND_IN = "stand_in"
    OPERATOR = "operator"


class Lapse(Value):
    """An entry at which a seat's play rests on the operator's word, and not on the seat's key."""

    seq: int
    reason: LapseReason


class SeatKey(Value):
    """`since` is the entry that logged the key. `lapse` is the seat's first, if it has had one."""

    public_key: str
    since: int
    lapse: Lapse | None = None


class Notary(Value):
    """`joined` says whether it will be asked for the next draw."""

    player: str
    public_key: str | None
    joined: bool
    drops: int


class DrawRequest(Value):
    """A draw that waits for notaries. `seat` is the mover, or null for the set-up."""

    number: int
    seat: Seat | None
    awaiting: tuple[str, ...]
    deadline: int


class Guard(Value):
    """`unguarded` counts the draws that no notary answered, or during which one was dropped."""

    notaries: tuple[Notary, ...]
    draws: int
    unguarded: int
    request: DrawRequest | None
