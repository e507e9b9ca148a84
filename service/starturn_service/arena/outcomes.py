"""What playing a match reports, and the ways in which it can go wrong."""

from typing import Literal

import msgspec

from starturn_domain.kernel import Result, Seat, Value


class Fault(Value):
    """Why a bot forfeits. Faults with the same `summary` are counted together, and `detail` is shown once."""

    kind: Literal["crash", "exit", "timeout", "illegal"]
    summary: str
    detail: str = ""


class BotFailed(Exception):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


class CannotPlay(Exception):
    """Ends the run: a bot cannot be loaded, or the game's own code has failed."""


class Forfeit(Value):
    """`seq` is that of the resignation's entry, which the board calls its move number."""

    entrant: int
    seat: Seat
    seq: int
    fault: Fault


class Effort(msgspec.Struct):
    """A bot's decisions, and the CPU seconds that they took."""

    decisions: int = 0
    seconds: float = 0
    worst_seconds: float = 0

    def count(self, seconds: float) -> None:
        self.decisions += 1
        self.seconds += seconds
        self.worst_seconds = max(self.worst_seconds, seconds)

    def add(self, other: "Effort") -> None:
        self.decisions += other.decisions
        self.seconds += other.seconds
        self.worst_seconds = max(self.worst_seconds, other.worst_seconds)


class Outcome(Value):
    """`efforts` has one item for each entrant."""

    number: int
    result: Result
    commands: int
    forfeits: tuple[Forfeit, ...]
    efforts: tuple[Effort, ...]
    export: bytes | None = None


def timeout(seconds: float) -> Fault:
    return Fault("timeout", f"took more than {seconds:g} s over one move (--move-seconds sets the limit)")


def exit_with(code: int | None) -> Fault:
    how = f"was killed by signal {-code}" if code and code < 0 else f"exited with status {code}"
    return Fault("exit", how)
