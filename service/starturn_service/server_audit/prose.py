"""A server's report, for people."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from ..audit.proof_prose import QUALIFIED
from ..audit.report import Verdict
from ..core.clock import iso
from ..core.terminal import printable
from .report import Finding, ServerReport, notary_name

MOST_OF_A_KIND = 10
_VERDICTS = {Verdict.SOUND: "SOUND", Verdict.UNSOUND: "UNSOUND", Verdict.UNREADABLE: "UNFINISHED"}


def describe_server(report: ServerReport) -> str:
    return "\n".join(map(printable, _lines(report)))


def _lines(report: ServerReport) -> Iterator[str]:
    counts = report.counts
    qualified = QUALIFIED * (report.verdict is Verdict.SOUND and bool(report.notes or report.annulments))
    yield f"{_VERDICTS[report.verdict]}  {report.server}{qualified}"
    yield from _section("Faults", _findings(report.faults))
    yield from _section("Could not be checked", _findings(report.unfinished))
    if report.origin is None:
        return
    read = [
        f"Log {report.origin}, of {report.size:,} leaves. Hidden ones: {counts.hidden_leaves:,}.",
        f"Public matches: {counts.matches:,}. Their exports: {counts.exports:,}.",
        f"Ledger items: {counts.ledger_items:,}. Unrated by rule: {counts.unrated_by_rule:,}."
        f" Leaderboard rows: {counts.leaders:,}.",
        f"Your checkpoints: {counts.kept_checkpoints:,}. Matches in your files: {counts.kept_matches:,}.",
        *(
            f"Notary {notary_name(each.public_key)} cosigned {each.size:,} leaves at {iso(each.at)}."
            for each in report.witnesses
        ),
    ]
    yield from _section("Read", read)
    annulments = [f"{each.match}, by moderator {each.moderator}: {each.reason}" for each in report.annulments]
    yield from _section("Annulled ratings", _capped(annulments))
    yield from _section("Started, with no seal yet", _capped(report.unsealed))
    yield from _section("On the operator's word", _findings(report.notes))


def _section(heading: str, lines: Iterable[str]) -> list[str]:
    indented = [f"    {line}" for line in lines]
    return [f"  {heading}:", *indented] if indented else []


def _findings(findings: Iterable[Finding]) -> Iterator[str]:
    by_code = defaultdict[str, list[str]](list)
    for each in findings:
        by_code[each.code].append(f"{each.code}: {each.detail}")
    for lines in by_code.values():
        yield from _capped(lines)


def _capped(lines: Sequence[str]) -> list[str]:
    rest = len(lines) - MOST_OF_A_KIND
    return [*lines[:MOST_OF_A_KIND], *[f"And {rest:,} more, which --json lists."] * (rest > 0)]
