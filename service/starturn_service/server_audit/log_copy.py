"""The auditor's copy of the log, checked against the signed root as it is read."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping
from typing import NamedTuple

import msgspec

from starturn_domain.audit.faults import shortened

from ..core.clock import now
from ..public_log.checkpoints import Checkpoint, Note
from ..public_log.leaves import HiddenLeaf, Leaf, OriginLeaf, key_of, read_leaf
from ..public_log.merkle import Frontier, leaf_hash
from ..public_log.remote import Remote
from ..public_log.tiles import WIDTH, leaves_in, tile_in
from .report import Check, ServerReport


class Expected(NamedTuple):
    """A leaf that the log must have. `subject` names what says so, and `at` is when that was written."""

    key: str
    fields: Mapping[str, object]
    subject: str
    at: int
    match: str | None = None
    check: Check = Check.CHANGED


def fields_of(leaf: Leaf) -> dict[str, object]:
    return msgspec.structs.asdict(leaf)


class LogCopy:
    def __init__(self, remote: Remote, report: ServerReport, earlier: Iterable[Checkpoint]) -> None:
        """`earlier` are the checkpoints that will be passed to `compare`."""
        self._remote, self._report = remote, report
        self._frontier = Frontier()
        self._leaves: dict[str, bytes] = {}
        """Still encoded, which takes a third of the memory."""
        self._wanted_sizes = {each.size for each in earlier}
        self._roots = {0: self._frontier.root}
        self._origins: list[tuple[int, OriginLeaf]] = []
        self.awaited = defaultdict[str, list[Expected]](list)

    def __contains__(self, key: str) -> bool:
        return key in self._leaves

    def names(self, kind: str) -> Iterator[str]:
        """What follows the kind, in the key of each leaf of that kind."""
        return (key.partition(":")[2] for key in self._leaves if key.startswith(f"{kind}:"))

    async def read_to(self, note: Note) -> None:
        head, frontier, report = note.checkpoint, self._frontier, self._report
        while frontier.size < head.size:
            tile = tile_in(head.size, None, frontier.size // WIDTH)
            for body in leaves_in(tile, await self._remote.tile(tile))[frontier.size % WIDTH :]:
                self._add(frontier.size, body)
                frontier.add(leaf_hash(body))
                if frontier.size in self._wanted_sizes:
                    self._roots[frontier.size] = frontier.root
        if (frontier.size, frontier.root) != (head.size, head.root):
            report.fault(
                Check.LOG, "The leaves that the server gave are not those that its checkpoint signs."
            )
        elif not self._origins or self._origins[-1][1].origin != head.origin:
            report.fault(Check.LOG, "Its checkpoint has another origin than the log's last origin leaf.")
        report.checkpoint, report.origin, report.size = note.text, head.origin, head.size

    def expect(self, expected: Expected) -> None:
        """Compares it now, or else when its leaf arrives."""
        if expected.key not in self._leaves:
            self.awaited[expected.key].append(expected)
            return
        logged = fields_of(read_leaf(self._leaves[expected.key]))
        if names := [name for name, value in expected.fields.items() if logged.get(name) != value]:
            kind = expected.key.partition(":")[0]
            detail = f"{expected.subject} differs from the log's {kind} leaf in: {', '.join(names)}."
            self._report.fault(expected.check, detail, expected.match)

    def leaf(self, key: str) -> Leaf | None:
        return read_leaf(self._leaves[key]) if key in self._leaves else None

    def report_missing(self, delay_ms: int, waited_for: Container[str]) -> None:
        for key, (first, *_) in self.awaited.items():
            detail = f"{first.subject} has no {key.partition(':')[0]} leaf in the log"
            if key in waited_for and is_overdue(first.at, delay_ms):
                self._report.fault(Check.UNLOGGED, f"{detail}.", first.match)
            else:
                self._report.note("pending", f"{detail} yet. Audit again later.", first.match)

    def compare(self, earlier: Checkpoint, name: str, check: Check) -> bool:
        """Whether the log extends it. `name` begins a sentence."""
        origins = [leaf.origin for _, leaf in self._origins]
        ends = [*(position for position, _ in self._origins[1:]), self._frontier.size]
        end = dict(zip(origins, ends, strict=False)).get(earlier.origin)
        if end is None:
            detail = f"{name} is of the log {earlier.origin}, which this one neither continues nor cites."
        elif earlier.size > end and earlier.origin != origins[-1]:
            check = Check.RESTORE
            detail = (
                f"{name} has {earlier.size} leaves, and the operator has declared a restore that kept {end}."
                " Nothing shows whether that was an accident or a way to undo them."
            )
        elif earlier.size > end:
            detail = (
                f"{name} has {earlier.size} leaves, and the log now has {end}. It was cut short or restored."
            )
        elif self._roots.get(earlier.size) != earlier.root:
            detail = f"{name} has other first {earlier.size} leaves than the log. It was rewritten or forked."
        else:
            return True
        self._report.fault(check, detail)
        return False

    def _add(self, position: int, body: bytes) -> None:
        try:
            leaf = read_leaf(body)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            detail = f"Leaf {position} is malformed, or needs a newer Starturn: {shortened(error)}."
            self._report.cannot_check("leaf", detail)
            return
        if (key := key_of(leaf)) in self._leaves:
            self._report.fault(Check.LOG, f"Leaf {position} is a second one for {key}.")
            return
        self._leaves[key] = body
        self._report.counts.hidden_leaves += isinstance(leaf, HiddenLeaf)
        if isinstance(leaf, OriginLeaf):
            self._add_origin(position, leaf)
        for expected in self.awaited.pop(key, ()):
            self.expect(expected)

    def _add_origin(self, position: int, leaf: OriginLeaf) -> None:
        if self._origins:
            lost = max(0, leaf.previous.size - position) if leaf.previous else 0
            detail = f"The operator declared a restore at leaf {position}, which lost {lost} leaves or more."
            self._report.note("restore", detail)
        self._origins.append((position, leaf))


def is_overdue(at: int, delay_ms: int) -> bool:
    """A time in the future is overdue too, or the operator could put a match off for ever."""
    return abs(now() - at) >= delay_ms
