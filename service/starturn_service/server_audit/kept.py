"""What the auditor kept, by match: links, receipts, salts, exports and notaries' journals."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from starturn_domain.audit.faults import Unreadable, shortened

from ..audit.evidence import Item, Journaled, Kept, KeptSalt
from ..audit.files import json_file
from ..audit.journal import JoinLine, RefusalLine
from ..core.clock import now
from ..core.ids import is_id
from .exports import Export, ExportReader
from .report import Check, ServerReport


class KeptLink(NamedTuple):
    """A notary is told no `seq`, and has 0."""

    seq: int
    link: str
    file: str

    def report_lost(self, report: ServerReport, match_id: str) -> None:
        what = f"entry {self.seq}" if self.seq else "a request for a draw"
        report.fault(Check.KEPT, f"Match {match_id} no longer has {what} as {self.file} has it.", match_id)


@dataclass
class KeptMatch:
    """`at` is a time by which the match existed."""

    file: str
    at: int
    links: set[KeptLink] = field(default_factory=set)
    export: Export | None = None
    salt: str | None = None
    is_public: bool = False
    only_in_journals: bool = True
    asked_twice: set[int] = field(default_factory=set)


class KeptMatches:
    def __init__(self, items: Iterable[Item] = ()) -> None:
        self.matches: dict[str, KeptMatch] = {}
        self.signers: dict[str, str] = {}
        """Each key that signed something, with a file that has its signature."""
        for item in items:
            if isinstance(item, Journaled):
                self._add_journaled(item)
            elif item.match:
                self._add(item, self._match(item.match, item.file, _written_at(item.file)))

    def add_exports(self, name: str, most_mebibytes: int) -> None:
        """One that is unsound is left out. It is no evidence against the server, and has its own report."""
        reader = ExportReader(None)
        with json_file(name, most_mebibytes) as lines:
            for line in lines:
                export = reader.take(line.value)
                if export and export.start and export.seal and export.signer and not export.flaw:
                    kept = self._match(export.match, name, export.start.at)
                    kept.links.add(KeptLink(export.seal.seq, export.seal.link, name))
                    kept.export, kept.is_public, kept.only_in_journals = export, export.is_public, False
                    self.signers.setdefault(export.signer, name)

    def compare_links(self, export: Export, report: ServerReport) -> None:
        """With the server's export of a match."""
        kept = self.matches.get(export.match)
        for each in sorted(kept.links) if kept else ():
            if each.link not in export.links or each.seq not in (0, export.links[each.link]):
                each.report_lost(report, export.match)
                return

    def _add(self, item: Item, kept: KeptMatch) -> None:
        kept.only_in_journals = False
        if isinstance(item, KeptSalt):
            kept.salt = item.salt
            kept.is_public |= item.salt is None
        elif isinstance(item, Kept):
            kept.is_public |= (item.document or {}).get("visibility") == "public"
            if item.link:
                kept.links.add(KeptLink(item.seq, item.link, item.file))
            if item.signed_by:
                self.signers.setdefault(item.signed_by, item.file)

    def _add_journaled(self, item: Journaled) -> None:
        said = item.value
        kept = self._match(item.match, item.file, said.at)
        if isinstance(said, JoinLine):
            return
        requests = [said.request, *([said.first] if isinstance(said, RefusalLine) and said.first else [])]
        for request in requests:
            if not request.genuine:
                raise Unreadable(
                    f"{item.file}: The request on line {item.line} does not match its signature."
                )
            self.signers.setdefault(request.public_key, item.file)
            kept.links.add(KeptLink(0, request.link, item.file))
        if len({each.link for each in requests}) > len({(each.match, each.number) for each in requests}):
            kept.asked_twice.add(said.request.number)

    def _match(self, match_id: str, name: str, at: int) -> KeptMatch:
        if not is_id(match_id):
            raise Unreadable(f"{name}: {shortened(match_id)} is not a match's id.")
        kept = self.matches.setdefault(match_id, KeptMatch(name, at))
        kept.at = min(kept.at, at)
        return kept


def _written_at(name: str) -> int:
    """A receipt has no time, but its file is no older than its match."""
    return min(now(), int(Path(name).stat().st_mtime * 1000)) if Path(name).is_file() else now()
