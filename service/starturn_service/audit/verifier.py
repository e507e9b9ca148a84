"""Checks each export in a file, line by line, and gives it a verdict."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import Any, TypeVar

import msgspec

from starturn_domain.audit.clocks import TimeRecord
from starturn_domain.audit.faults import Check, Unreadable, Unsound, quoted, shortened
from starturn_domain.audit.replay import Replay
from starturn_domain.kernel import AnyGame
from starturn_domain.kernel.canonical import canonical
from starturn_domain.match.edition import built_in_packs
from starturn_domain.match.entry import AnyEntry
from starturn_domain.match.seed import Seed

from ..core.ids import is_id
from .evidence import Evidence
from .evidence_check import EvidenceCheck
from .files import Line
from .lines import EXPORT_FORMAT, HEADER, PROOFS_FORMAT, EntryLine, Header, PackLine, SealLine
from .proofs import checked_proofs
from .report import Caveat, Fault, Findings, PackReport, Proofs, Report, SeatReport, Verdict

T = TypeVar("T")


def audit_lines(
    name: str, lines: Iterable[Line], games: Mapping[str, AnyGame], evidence: Evidence
) -> Iterator[Report]:
    """Yields at least one report. The exports after an unsound one are still checked."""
    reports = _reports(name, lines, games, evidence)
    yield next(reports, None) or unreadable(name, Unreadable("It is empty."))
    yield from reports


def _reports(
    name: str, lines: Iterable[Line], games: Mapping[str, AnyGame], evidence: Evidence
) -> Iterator[Report]:
    audit = None
    try:
        for line in lines:
            if damaged := _damaged_match(line.value):
                # What was sent of the damaged match is reported only if that part is already at fault.
                if audit and (audit.match_id != damaged or audit.decided):
                    yield audit.report()
                yield unreadable(name, Unreadable("The server could not read all of this match."), damaged)
                audit = None
                continue
            if isinstance(line.value, dict) and line.value.get("type") == HEADER:
                yield from _report_of(audit)
                audit = _ExportAudit(name, games, evidence)
            if audit is None:
                raise Unreadable(_what_it_is(line.value))
            audit.take(line)
    except Unreadable as error:
        if audit and audit.decided:
            yield audit.report()
        yield unreadable(name, error, audit.match_id if audit and not audit.decided else None)
    else:
        yield from _report_of(audit)


def _report_of(audit: "_ExportAudit | None") -> Iterator[Report]:
    if audit:
        yield audit.report()


def _damaged_match(value: object) -> str | None:
    match value:
        case {"type": "damaged", "match": str(match_id)} if is_id(match_id):
            return match_id
    return None


def unreadable(name: str, error: Unreadable, match_id: str | None = None) -> Report:
    return Report(name, Verdict.UNREADABLE, match_id, Fault(str(error)))


def _what_it_is(first: object) -> str:
    match first:
        case {"status": int(), "code": str(), "detail": str(detail)}:
            return f"It is a server's refusal, not an export: {shortened(detail)}"
        case {"commitment": _, "view": _}:
            return "It is a match document, not an export. Add /export to the match's address."
        case {"type": "receipt"}:
            return "It is a receipt, not an export. Give it with --kept."
        case {"type": "notary_key" | "notary_join" | "notary_answer" | "notary_refusal"}:
            return "It is a notary's journal, not an export. Give it with --kept."
        case {"type": "pack" | "entry" | "seal"}:
            return f"It lacks the {HEADER} line that begins an export."
    return f"It is not a Starturn export, which begins with a {HEADER} line."


class _ExportAudit:
    def __init__(self, name: str, games: Mapping[str, AnyGame], evidence: Evidence) -> None:
        self._name = name
        self._games = games
        self._evidence = evidence
        self._header: Header | None = None
        self._pack: bytes | None = None
        self._begun: tuple[Replay, EvidenceCheck] | None = None
        self._last: AnyEntry | None = None
        self._findings: Findings | None = None
        self._failure: Report | None = None

    @property
    def match_id(self) -> str | None:
        return self._header.match if self._header else None

    @property
    def decided(self) -> bool:
        return bool(self._failure or self._findings)

    @property
    def _seq(self) -> int:
        return self._begun[0].match.seq if self._begun else 0

    def take(self, line: Line) -> None:
        if self._failure:
            return
        try:
            self._take(line)
        except Unsound as fault:
            found = Fault(fault.detail, fault.seq, fault.check, line.number)
            self._failure = Report(self._name, Verdict.UNSOUND, self.match_id, found)
        except Unreadable as error:
            self._failure = unreadable(self._name, error, self.match_id)

    def report(self) -> Report:
        if self._failure:
            return self._failure
        if self._findings:
            return Report(self._name, Verdict.SOUND, self.match_id, findings=self._findings)
        assert self._header is not None
        cause = f"It is truncated: it has {self._seq} of its {self._header.entries} entries, and no seal."
        return unreadable(self._name, Unreadable(cause), self.match_id)

    def _take(self, line: Line) -> None:
        if self._header is None:
            self._header = _read_header(line)
        elif self._findings:
            raise Unsound(
                self._seq + 1, Check.ORDER, f"Line {line.number} follows the seal, which ends the match."
            )
        elif self._pack is None:
            self._pack = self._canonical(self._typed(line, PackLine).pack, line)
        elif isinstance(line.value, dict) and line.value.get("type") == "seal":
            self._seal(self._header, self._pack, self._typed(line, SealLine))
        else:
            logged = self._typed(line, EntryLine)
            self._entry(self._header, self._pack, self._canonical(logged.entry, line), logged.link)

    def _entry(self, header: Header, pack: bytes, body: bytes, link: str) -> None:
        if self._begun is None:
            signed = header.format > EXPORT_FORMAT
            replay = Replay(self._games, pack, Seed(bytes.fromhex(header.seed)), body, signed=signed)
            if (replay.match.id, replay.match.context.game.id) != (header.match, header.game):
                raise Unsound(1, Check.FORM, "It creates another match or game than the first line names.")
            settings = replay.match.context.created.settings
            if not signed and (settings.notaries or settings.require_signatures):
                detail = f"It has notaries or requires signatures, so its export has format {PROOFS_FORMAT}."
                raise Unsound(1, Check.FORM, f"{detail} The first line says {header.format}.")
            self._begun = replay, EvidenceCheck(self._evidence, header.match, signed=signed)
        replay, comparison = self._begun
        self._last = replay.follow(body, bytes.fromhex(link))
        comparison.check_entry(replay.match, self._last)

    def _seal(self, header: Header, pack: bytes, seal: SealLine) -> None:
        if self._begun is None or self._last is None or not self._begun[0].match.state.status.ended:
            raise Unsound(
                self._seq + 1, Check.ORDER, "It is missing: the seal comes before the match has ended."
            )
        replay, comparison = self._begun
        comparison.check_end(replay.match, seal)
        if header.entries != self._seq:
            raise Unsound(
                self._seq, Check.FORM, f"It is the last, but the first line counts {header.entries} entries."
            )
        proofs = checked_proofs(replay, self._last, self._evidence, header.format)
        self._findings = _findings(replay, comparison, pack, seal, proofs)

    def _typed(self, line: Line, shape: type[T]) -> T:
        try:
            if not isinstance(line.value, dict) or "type" not in line.value:
                raise ValueError("it is not an object with a `type`")
            return msgspec.convert(line.value, shape)
        except (msgspec.ValidationError, ValueError) as error:
            raise self._malformed(line, error, sealing=shape is SealLine) from None

    def _canonical(self, value: Any, line: Line) -> bytes:
        try:
            return canonical(value, foreign=True)
        except (ValueError, RecursionError) as error:
            raise self._malformed(line, error) from None

    def _malformed(self, line: Line, error: Exception, *, sealing: bool = False) -> Unsound:
        seq = max(self._seq, 1) if sealing else self._seq + 1
        return Unsound(seq, Check.FORM, f"Line {line.number} is malformed: {shortened(error).rstrip('.')}.")


def _read_header(line: Line) -> Header:
    version = line.value.get("format")
    if isinstance(version, int) and version > PROOFS_FORMAT:
        raise Unreadable(
            f"It has export format {quoted(version)}, which needs a newer Starturn than this one."
        )
    try:
        header = msgspec.convert(line.value, Header)
        canonical(header)
    except (msgspec.ValidationError, ValueError) as error:
        raise Unreadable(
            f"Line {line.number}, which begins an export, is malformed: {shortened(error)}."
        ) from None
    if header.format < 1:
        raise Unreadable(f"It has export format {header.format}, which never existed.")
    return header


def _findings(
    replay: Replay, comparison: EvidenceCheck, pack: bytes, seal: SealLine, proofs: Proofs
) -> Findings:
    match = replay.match
    game, created, state = match.context.game, match.context.created, match.state
    pinned, time = created.settings.pack, replay.time.record(state)
    assert pinned is not None
    return Findings(
        game=game.id,
        title=game.title,
        rules_version=created.rules_version,
        options=created.settings.options,
        saga=created.saga,
        pack=PackReport(pinned, msgspec.json.decode(pack)["name"], pinned in _built_in_hashes(game)),
        entries=match.seq,
        status=state.status,
        result=state.result,
        key_id=seal.key_id,
        public_key=seal.public_key,
        seats=tuple(
            SeatReport(seat, each.player, each.bot, replay.luck.of(seat))
            for seat, each in enumerate(state.seats)
        ),
        other_dice=replay.luck.of(None),
        clock=created.settings.clock,
        time=time,
        confirmed=comparison.confirmed(),
        unchecked=(*comparison.caveats(match, is_guarded=proofs.guarded_dice.holds), *_outage_caveats(time)),
        proofs=proofs,
    )


def _outage_caveats(time: TimeRecord) -> Iterator[Caveat]:
    if time.outages and time.banks:
        detail = "That the outages were real. The log shows only that the server let a deadline pass."
        yield Caveat("outages", detail)


@cache
def _built_in_hashes(game: AnyGame) -> frozenset[str]:
    return frozenset(built_in_packs(game))
