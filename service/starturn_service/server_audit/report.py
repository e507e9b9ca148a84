"""What the audit of a server finds. `starturn audit --server URL --json` prints it as it is."""

from enum import StrEnum

from msgspec import Struct, field

from ..audit.report import Verdict


class Check(StrEnum):
    """What a server can fail."""

    LOG = "log"
    KEY = "key"
    CHECKPOINT = "checkpoint"
    RESTORE = "restore"
    WITNESS = "witness"
    DELETED = "deleted"
    CHANGED = "changed"
    UNLOGGED = "unlogged"
    KEPT = "kept"
    LEDGER = "ledger"
    LEADERBOARD = "leaderboard"


class Finding(Struct, frozen=True):
    code: str
    detail: str
    match: str | None = None


class Witnessed(Struct):
    """`at` is the witness's own time."""

    public_key: str
    size: int
    at: int


def notary_name(public_key: str) -> str:
    """The start of the key, since a notary prints its key and never that key's id."""
    return f"{public_key[:16]}..."


class Annulled(Struct):
    game: str
    position: int
    match: str
    moderator: str
    reason: str


class Counts(Struct):
    matches: int = 0
    exports: int = 0
    hidden_leaves: int = 0
    ledger_items: int = 0
    unrated_by_rule: int = 0
    leaders: int = 0
    kept_checkpoints: int = 0
    kept_matches: int = 0


class ServerReport(Struct):
    """`unfinished` is what could not be checked, and so withholds a verdict. `notes` withhold none."""

    server: str
    verdict: Verdict = Verdict.UNREADABLE
    checkpoint: str | None = None
    origin: str | None = None
    size: int = 0
    counts: Counts = field(default_factory=Counts)
    faults: list[Finding] = []
    unfinished: list[Finding] = []
    notes: list[Finding] = []
    witnesses: list[Witnessed] = []
    annulments: list[Annulled] = []
    unsealed: list[str] = []

    def fault(self, check: Check, detail: str, match: str | None = None) -> None:
        self.faults.append(Finding(check, detail, match))

    def cannot_check(self, code: str, detail: str, match: str | None = None) -> None:
        self.unfinished.append(Finding(code, detail, match))

    def note(self, code: str, detail: str, match: str | None = None) -> None:
        self.notes.append(Finding(code, detail, match))

    def conclude(self) -> None:
        for findings in (self.faults, self.unfinished, self.notes):
            findings[:] = dict.fromkeys(findings)
        self.verdict = (
            Verdict.UNSOUND if self.faults else Verdict.UNREADABLE if self.unfinished else Verdict.SOUND
        )
