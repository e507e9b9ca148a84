"""What the ratings take on the operator's word: acts that no player signed, unguarded dice and aborts."""

from collections.abc import Collection

from starturn_domain.audit.replay import Replay

from ..audit.lines import PROOFS_FORMAT
from ..audit.proof_prose import lapses_in_words
from .report import ServerReport


class UnprovedResults:
    """It names a match only for a seat that has a key. Other seats' acts are never signed, so are counted."""

    def __init__(self, report: ServerReport, notaries: Collection[str]) -> None:
        self._report, self._notaries = report, notaries
        self._finished = self._keyless = self._unguarded = 0

    def note_finished(self, replay: Replay) -> None:
        """For one that does not count too, since a forged act may be why."""
        match = replay.match
        moves = replay.signers.record(match.state, ())
        self._finished += 1
        self._keyless += bool(moves.keyless)
        self._unguarded += bool(replay.draws.record(self._notaries).unguarded)
        lapses = (each for each in moves.lapses if each.seat not in moves.keyless)
        for reason, line in lapses_in_words(lapses, PROOFS_FORMAT):
            self._report.note(reason, f"In rated match {match.id}. {line}", match.id)

    def note_abort(self, match_id: str, seq: int) -> None:
        """An abort keeps a result out of the ratings as surely as a deletion does."""
        detail = f"Rated match {match_id} was aborted after its start (entry {seq}), so it does not count."
        self._report.note("aborted", detail, match_id)

    def conclude(self) -> None:
        matches = f"of the {self._finished:,} finished rated matches"
        if self._keyless:
            detail = f"That the players made the moves in {self._keyless:,} {matches}: a seat had no key."
            self._report.note("keyless", detail)
        if self._unguarded:
            self._report.note(
                "dice",
                f"That nobody foresaw or chose the draws in {self._unguarded:,} {matches}:"
                " no notary that you gave with --notary guarded them all.",
            )
