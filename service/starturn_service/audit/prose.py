"""Audit reports as text for the terminal."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence

from starturn_domain.audit.luck import DiceRecord
from starturn_domain.kernel import counted
from starturn_domain.match.narration import clock_in_words, span, verdict

from ..core.terminal import printable
from .proof_prose import proofs_in_brief, proofs_in_full, qualification, unmet
from .report import Confirmed, Findings, Report, Verdict


def describe(reports: Sequence[Report]) -> str:
    lines = _in_full(reports[0]) if len(reports) == 1 else _in_brief(reports)
    return "\n".join(map(printable, lines))


def _headline(report: Report) -> str:
    subject = f"{report.file}, match {report.match}" if report.match else report.file
    return f"{report.verdict.upper()}  {subject}{qualification(report)}"


def _fault(report: Report) -> Iterator[str]:
    if fault := report.fault:
        place = (
            f"Entry {fault.seq} (line {fault.line}) fails the {fault.check} check. " if fault.check else ""
        )
        yield f"  {place}{fault.detail}"


def _in_full(report: Report) -> Iterator[str]:
    yield _headline(report)
    yield from _fault(report)
    if found := report.findings:
        pack = "the built-in pack" if found.pack.built_in else "a pack that is not the built-in one"
        ending = (
            f"{verdict(found.result)[:-1]} ({found.result.reason})." if found.result else "It was aborted."
        )
        yield f'  {found.title}, rules version {found.rules_version}, on {pack}, "{found.pack.name}".'
        yield f"  Options: {json.dumps(found.options)}"
        if found.saga:
            yield f"  Chapter {found.saga.chapter} of saga {found.saga.id}."
        yield f"  All {found.entries} entries follow from the committed seed and the rules. {ending}"
        yield f"  Sealed by {'the trusted ' if found.confirmed.key else ''}key {found.key_id}."
        yield from _agreement(found.confirmed)
        yield from proofs_in_full(found)
        yield from _clocks(found)
        yield from _dice(found)
        if found.caveats:
            yield from ("", "Not checked", *(f"  - {caveat.detail}" for caveat in found.caveats))
        if report.unmet:
            yield from ("", *unmet(report))


def _agreement(confirmed: Confirmed) -> Iterator[str]:
    if confirmed.links:
        links, receipts = counted(confirmed.links, "kept link"), counted(confirmed.receipts, "signed receipt")
        yield f"  It agrees with {links} and {receipts}, up to entry {confirmed.through}."
    elif confirmed.commitment:
        yield "  It has the commitment that was kept."
    if confirmed.entropies:
        yield "  Your entropy went into the dice."


def _clocks(found: Findings) -> Iterator[str]:
    time = found.time
    if found.clock and time.banks:
        yield ""
        yield f"Time banks: {clock_in_words(found.clock)}"
        yield "  By the log's own times, no seat forfeited with time left or moved with an empty bank,"
        yield f"  and time was given back only after an outage. It logs {counted(time.outages, 'outage')}."
        for bank in time.banks:
            given = f", after outages gave back {span(bank.given_back_ms // 1000)}" * bool(bank.given_back_ms)
            yield f"  Seat {bank.seat} ended with {span(bank.left_ms // 1000)}{given}."
    if time.pauses:
        pauses, length = counted(time.pauses, "pause"), span(time.paused_ms // 1000)
        yield f"  Every player agreed to {pauses}, of {length} in all."


def _dice(found: Findings) -> Iterator[str]:
    owners = [
        (f"Seat {seat.seat} ({seat.player or f'{seat.bot} bot'})", seat.dice)
        for seat in found.seats
        if seat.dice
    ] + [("No seat's", found.other_dice)]
    rows = [(owner, record) for owner, records in owners for record in records]
    if rows:
        width = max(len(owner) for owner, _ in rows)
        yield ""
        yield f"{'Dice':<{width + 2}}       Rolls   Mean  Fair, 19 times in 20  Count of each face"
        for owner, record in rows:
            yield f"  {owner:<{width}}  {_figures(record)}".rstrip()


def _figures(record: DiceRecord) -> str:
    low, high = max(1, record.expected - record.margin), min(record.sides, record.expected + record.margin)
    rolls, fair = f"{record.rolls} d{record.sides}", f"{low:.2f} to {high:.2f}"
    return f"{rolls:>10}  {record.mean:>5.2f}  {fair:<20}  {' '.join(map(str, record.faces or ()))}"


def _in_brief(reports: Sequence[Report]) -> Iterator[str]:
    for report in reports:
        yield _headline(report)
        yield from _fault(report)
        if report.findings:
            yield from proofs_in_brief(report.findings.proofs)
        yield from (f"  {line}" for line in unmet(report))
    counts = Counter(report.verdict for report in reports)
    yield ""
    yield ", ".join(f"{counts[each]} {each}" for each in Verdict)
    for requirement, matches in Counter(each for report in reports for each in report.unmet).items():
        yield f"UNMET in {matches} of the sound ones: {requirement}"
    caveats = Counter(caveat.code for each in reports if each.findings for caveat in each.findings.caveats)
    for code, matches in caveats.items():
        yield f"Not checked in {matches} of the sound ones: {_IN_GENERAL[code]}"


_IN_GENERAL = {
    "key": "who sealed it (--key).",
    "history": "that the players saw this history to its end (--kept).",
    "entropy": "that the operator did not choose the dice (--entropy).",
    "signatures": "the players' signatures, which an export has only with ?format=2.",
    "seat_keys": "that the players own their seats' keys (--kept).",
    "journal": "that no notary was asked for a draw that the log lacks (--kept).",
    "outages": "that the outages which gave time back were real.",
}
