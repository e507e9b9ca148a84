"""What an audit finds. `starturn audit --json` prints these as they are."""

from enum import StrEnum

from starturn_domain.audit.clocks import TimeRecord
from starturn_domain.audit.draws import GuardedDice
from starturn_domain.audit.faults import Check
from starturn_domain.audit.luck import DiceRecord
from starturn_domain.audit.signers import SignedMoves
from starturn_domain.kernel import Result, Seat, Status, Value
from starturn_domain.kernel.document import Clock, Episode, OptionValues
from starturn_domain.match.entry import ActorKind


class Verdict(StrEnum):
    SOUND = "sound"
    UNSOUND = "unsound"
    UNREADABLE = "unreadable"


class Requirement(StrEnum):
    SIGNED_MOVES = "signed-moves"
    GUARDED_DICE = "guarded-dice"


class Fault(Value):
    """`seq` and `check` are null if the file is unreadable."""

    detail: str
    seq: int | None = None
    check: Check | None = None
    line: int | None = None


class Caveat(Value):
    code: str
    detail: str


class Confirmed(Value):
    """What agreed with the auditor's own evidence. `through` is the last entry that a kept link covers."""

    key: bool
    receipts: int
    links: int
    through: int
    commitment: bool
    entropies: int


class SeatReport(Value):
    seat: Seat
    player: str | None
    bot: str | None
    dice: tuple[DiceRecord, ...]


class PackReport(Value):
    hash: str
    name: str
    built_in: bool


class Abort(Value):
    seq: int
    by: ActorKind
    signed: bool


class LostAnswer(Value):
    """Entry `seq` drops a notary whose journal has its answer to draw `number`."""

    number: int
    seq: int
    notary: str


class Proofs(Value):
    """It has its own `unchecked`, since a script may expect that of `Findings` to be empty."""

    export_format: int
    signed_moves: SignedMoves
    guarded_dice: GuardedDice
    lost_answers: tuple[LostAnswer, ...]
    abort: Abort | None
    unchecked: tuple[Caveat, ...] = ()

    def meets(self, requirement: Requirement) -> bool:
        return (self.signed_moves if requirement is Requirement.SIGNED_MOVES else self.guarded_dice).holds


class Findings(Value):
    """Only a sound match has these."""

    game: str
    title: str
    rules_version: int
    options: OptionValues
    saga: Episode | None
    pack: PackReport
    entries: int
    status: Status
    result: Result | None
    key_id: str
    public_key: str
    seats: tuple[SeatReport, ...]
    other_dice: tuple[DiceRecord, ...]
    clock: Clock | None
    time: TimeRecord
    confirmed: Confirmed
    unchecked: tuple[Caveat, ...]
    proofs: Proofs

    @property
    def caveats(self) -> tuple[Caveat, ...]:
        return self.unchecked + self.proofs.unchecked


class Report(Value):
    """`unmet` has what the auditor required of a sound match, and it lacks."""

    file: str
    verdict: Verdict
    match: str | None = None
    fault: Fault | None = None
    findings: Findings | None = None
    unmet: tuple[Requirement, ...] = ()
