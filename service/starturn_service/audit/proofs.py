"""What a sound match proves of its moves and its dice, given the auditor's evidence."""

from collections.abc import Iterator

from msgspec.structs import replace

from starturn_domain.audit.faults import Check, Unsound
from starturn_domain.audit.replay import Replay
from starturn_domain.match.entry import AnyEntry
from starturn_domain.match.messages import MatchAborted

from .draw_requests import check_requests, journaled_answers, lost_answers
from .evidence import Evidence
from .lines import EXPORT_FORMAT
from .report import Abort, Caveat, Proofs


def checked_proofs(replay: Replay, last: AnyEntry, evidence: Evidence, export_format: int) -> Proofs:
    """Raises `Unsound` if a kept key or a notary's journal disagrees with the log."""
    match, requests = replay.match, replay.draws.requests
    if export_format > EXPORT_FORMAT:
        _check_kept_keys(replay, evidence)
    check_requests(evidence, match.id, requests, match.seq)
    kept = {(item.seat, item.public_key) for item in evidence.seat_keys(match.id)}
    is_aborted = isinstance(last.events[-1], MatchAborted)
    proofs = Proofs(
        export_format=export_format,
        signed_moves=replay.signers.record(match.state, kept),
        guarded_dice=replay.draws.record(evidence.notaries),
        lost_answers=tuple(lost_answers(journaled_answers(evidence, match.id), requests)),
        abort=Abort(last.seq, last.actor.kind, last.has_signature) if is_aborted else None,
    )
    return replace(proofs, unchecked=tuple(_caveats(replay, proofs, evidence)))


def _check_kept_keys(replay: Replay, evidence: Evidence) -> None:
    """Another key beside a kept one is no fault, since the auditor may lack a second device's file."""
    logged = replay.signers.keys
    present = {(key.seat, key.public_key) for key in logged}
    for item in evidence.seat_keys(replay.match.id):
        if (item.seat, item.public_key) in present:
            continue
        other = next((key for key in reversed(logged) if key.seat == item.seat), None)
        instead = f"It has key {other.public_key} instead." if other else "It has no key for that seat."
        raise Unsound(
            other.since if other else replay.match.seq,
            Check.KEPT,
            f"Line {item.line} of {item.file} has seat {item.seat}'s key {item.public_key}, which the log"
            f" lacks. {instead} That line is unsigned, so it shows this only to whoever kept it.",
        )


def _caveats(replay: Replay, proofs: Proofs, evidence: Evidence) -> Iterator[Caveat]:
    match, moves, dice = replay.match, proofs.signed_moves, proofs.guarded_dice
    if proofs.export_format == EXPORT_FORMAT and moves.keyless and match.context.takes_signatures:
        detail = "The players' keys and signatures, which format 1 leaves out."
        yield Caveat("signatures", f"{detail} Add ?format=2 to the export's address.")
    known = {key.player for key in moves.keys if key.kept}
    if seats := sorted({key.seat for key in moves.keys if key.player not in known}):
        whose = f"seat{'s' * (len(seats) > 1)} {', '.join(map(str, seats))}"
        yield Caveat("seat_keys", f"That the players own the keys of {whose}. Give their files with --kept.")
    answers = journaled_answers(evidence, match.id)
    is_journaled = evidence.notaries <= {key for _, key in answers} and all(
        (number, key) in answers
        for number, request in enumerate(replay.draws.requests, 1)
        for key in request.answered & evidence.notaries
    )
    if dice.holds and not is_journaled:
        detail = "That no trusted notary was asked for a draw that the log lacks."
        yield Caveat("journal", f"{detail} Give each one's journal with --kept.")
