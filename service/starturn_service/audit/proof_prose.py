"""What a sound match proves, and what in it rests on the operator's word, as text for the terminal."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from starturn_domain.audit.draws import DrawFlaw, DrawRange, GuardedDice
from starturn_domain.audit.signers import FOREIGN_KEY, Doubt, LapseRange
from starturn_domain.kernel import Seat, counted, listed
from starturn_domain.kernel.proofs import LapseReason
from starturn_domain.match.entry import ActorKind

from .lines import EXPORT_FORMAT
from .report import Abort, Findings, LostAnswer, Proofs, Report, Requirement

MOST_RANGES = 6
"""In one sentence. `--json` has them all."""

_LAPSES: dict[Doubt, str] = {
    LapseReason.UNSIGNED: "with no signature",
    LapseReason.KEY_CHANGE: "under a new key that the player's earlier key did not endorse",
    FOREIGN_KEY: "under a key that is in none of the kept files, so another device's or the operator's",
    LapseReason.CLOCK: "by the clock",
    LapseReason.STAND_IN: "by a stand-in bot, with no signed resignation",
    LapseReason.OPERATOR: "by the operator, in the player's name",
}


QUALIFIED = ", but for what rests on the operator's word"


def qualification(report: Report) -> str:
    """What follows a sound match's verdict, since many people read only that line."""
    if report.findings is None:
        return ""
    if report.unmet:
        return f", but it lacks what you require: {listed(report.unmet)}"
    if _doubts(report.findings):
        return QUALIFIED
    return ", as far as it was checked" * bool(report.findings.caveats)


def proofs_in_full(found: Findings) -> Iterator[str]:
    proofs = found.proofs
    moves, dice = proofs.signed_moves, proofs.guarded_dice
    if moves.holds and moves.keys:
        yield f"  Signed moves: {counted(moves.signed, 'signed command')}, and no other act for a person."
    if dice.holds:
        yield f"  Guarded dice: {counted(dice.draws, 'draw')}, each with a trusted answer and no drop."
    if doubts := _doubts(found):
        yield from ("", "On the operator's word", *(f"  - {doubt}" for doubt in doubts))


def _doubts(found: Findings) -> list[str]:
    proofs = found.proofs
    return [
        *_moves(proofs),
        *_bots(found),
        *_dice(proofs.guarded_dice),
        *_lost(proofs.lost_answers),
        *_abort(proofs.abort),
    ]


def proofs_in_brief(proofs: Proofs) -> Iterator[str]:
    lapses, dice, doubts = proofs.signed_moves.lapses, proofs.guarded_dice, []
    if lapses:
        doubts.append(
            f"{counted(sum(each.entries for each in lapses), 'act')} for people ({_entries(lapses)})"
        )
    if dice.unguarded:
        doubts.append(
            f"{counted(sum(each.draws for each in dice.unguarded), 'draw')} ({_entries(dice.unguarded)})"
        )
    if dice.open_request:
        doubts.append(f"a request left open (entry {dice.open_request})")
    if proofs.abort and not proofs.abort.signed:
        doubts.append(f"the abort (entry {proofs.abort.seq})")
    if doubts:
        yield f"  On the operator's word: {'; '.join(doubts)}."


def unmet(report: Report) -> Iterator[str]:
    for requirement in report.unmet:
        assert report.findings is not None
        cause = _why_unsigned if requirement is Requirement.SIGNED_MOVES else _why_unguarded
        yield f"UNMET  {requirement}: {cause(report.findings.proofs)}"


def _why_unsigned(proofs: Proofs) -> str:
    moves = proofs.signed_moves
    if proofs.export_format == EXPORT_FORMAT:
        return "an export of format 1 has no signatures. Add ?format=2 to its address."
    if moves.lapses:
        return f"the players' keys do not vouch for all of {_entries(moves.lapses)}."
    return f"{_seats(moves.keyless)} had no key."


def _why_unguarded(proofs: Proofs) -> str:
    dice = proofs.guarded_dice
    if not dice.named:
        return "the match names no notaries."
    if not any(key.trusted for key in dice.keys):
        return "none of the match's notaries has a key that you gave with --notary."
    if dice.unguarded:
        return f"the operator could have foreseen or chosen the draws of {_entries(dice.unguarded)}."
    return f"the match ended with the request of entry {dice.open_request} open."


def lapses_in_words(lapses: Iterable[LapseRange], export_format: int) -> Iterator[tuple[Doubt, str]]:
    """A line for each seat and reason."""
    grouped: defaultdict[tuple[Seat, Doubt], list[LapseRange]] = defaultdict(list)
    for each in lapses:
        grouped[each.seat, each.reason].append(each)
    for (seat, reason), ranges in sorted(grouped.items()):
        is_left_out = reason is LapseReason.UNSIGNED and export_format == EXPORT_FORMAT
        how = _LAPSES[reason] + " in this export" * is_left_out
        acts = counted(sum(each.entries for each in ranges), "act")
        commands = sorted({name.replace("_", " ") for each in ranges for name in each.commands})
        # Format 1 makes every act look unsigned, so there the list would single out none.
        what = f" Commands: {', '.join(commands)}." * (not is_left_out)
        yield reason, f"Seat {seat}: {acts} {how} ({_entries(ranges)}).{what}"


def _moves(proofs: Proofs) -> Iterator[str]:
    moves = proofs.signed_moves
    yield from (line for _, line in lapses_in_words(moves.lapses, proofs.export_format))
    if moves.keyless and proofs.export_format > EXPORT_FORMAT:
        yield f"{_seats(moves.keyless).capitalize()} had no key."


def _bots(found: Findings) -> Iterator[str]:
    if seats := [seat.seat for seat in found.seats if seat.bot and not seat.player]:
        yield f"That a bot chose the moves of {_seats(seats)}."


def _dice(dice: GuardedDice) -> Iterator[str]:
    grouped: defaultdict[DrawFlaw, list[DrawRange]] = defaultdict(list)
    for each in dice.unguarded:
        grouped[each.reason].append(each)
    for flaw, ranges in grouped.items():
        draws = f"{counted(sum(each.draws for each in ranges), 'draw')} ({_entries(ranges)})"
        notaries = listed(dict.fromkeys(player for each in ranges for player in each.notaries), "or")
        if not dice.named:
            yield f"That nobody foresaw {draws}: the match names no notaries."
        elif flaw is DrawFlaw.NO_TRUSTED_NOTARY:
            yield f"That nobody foresaw {draws}: no key that you gave with --notary answered."
        elif flaw is DrawFlaw.DROP:
            yield f"That nobody chose among outcomes in {draws}: notary {notaries} was dropped."
        else:
            yield f"That nobody chose among outcomes in {draws}: a trusted key of {notaries} did not answer."
    if dice.open_request:
        yield f"That nobody knew the draw of entry {dice.open_request}: the match ended with it still open."


def _lost(answers: Sequence[LostAnswer]) -> Iterator[str]:
    for notary in dict.fromkeys(each.notary for each in answers):
        drops = _spans([(each.seq, each.seq) for each in answers if each.notary == notary])
        yield (
            f"That an answer of notary {notary} never arrived: it was dropped ({drops}), though its journal"
            " has one. A crash or a broken connection can lose an answer, so this does not show cheating."
        )


def _abort(abort: Abort | None) -> Iterator[str]:
    if abort and abort.by is ActorKind.OPERATOR:
        yield f"The operator aborted the match (entry {abort.seq})."
    elif abort and not abort.signed:
        yield f"The match was aborted by the {abort.by}, with no signature (entry {abort.seq})."


def _entries(ranges: Sequence[LapseRange] | Sequence[DrawRange]) -> str:
    """Ranges of several seats that overlap are joined."""
    spans: list[tuple[int, int]] = []
    for first, last in sorted((each.first, each.last) for each in ranges):
        if spans and first <= spans[-1][1] + 1:
            spans[-1] = spans[-1][0], max(last, spans[-1][1])
        else:
            spans.append((first, last))
    return _spans(spans)


def _spans(spans: Sequence[tuple[int, int]]) -> str:
    shown = [str(first) if first == last else f"{first}-{last}" for first, last in spans[:MOST_RANGES]]
    more = f" and {len(spans) - MOST_RANGES} more, which --json lists" * (len(spans) > MOST_RANGES)
    noun = "entry" if len(spans) == 1 and spans[0][0] == spans[0][1] else "entries"
    return f"{noun} {', '.join(shown)}{more}"


def _seats(seats: Sequence[Seat]) -> str:
    return f"seat{'s' * (len(seats) > 1)} {listed(seats)}"
