"""Holds one match's log against the evidence about it."""

from collections import defaultdict
from collections.abc import Iterator

from starturn_domain.audit.faults import Check, Unsound, quoted
from starturn_domain.kernel import Status
from starturn_domain.match.aggregate import Match
from starturn_domain.match.entry import entropy_hash, statement

from ..signatures import key_id
from .evidence import Evidence, Kept
from .lines import SealLine
from .report import Caveat, Confirmed


def check_seal(match: Match, seal: SealLine) -> None:
    if not seal.covers(statement("seal", match.rules.charter.format, match.id, match.seq, match.link.hex())):
        raise Unsound(match.seq, Check.SEAL, "The seal is not its key's signature of this last entry.")


class Witness:
    def __init__(self, evidence: Evidence, match_id: str) -> None:
        self._evidence = evidence
        self._kept = evidence.kept_of(match_id)
        self._by_seq: defaultdict[int, list[Kept]] = defaultdict(list)
        for item in self._kept:
            self._by_seq[item.seq].append(item)
        self._agreed_through = 0
        self._entropy_checked = False

    def check_entry(self, match: Match) -> None:
        here = self._by_seq.get(match.seq, ())
        for item in here:
            if item.commitment not in (None, match.rules.charter.commitment):
                raise Unsound(1, Check.KEPT, f"{item.where} has another commitment: the seed was replaced.")
            if item.link not in (None, match.link.hex()):
                first = self._agreed_through + 1
                span = "here" if first == match.seq else f"somewhere from entry {first} to here"
                raise Unsound(
                    match.seq,
                    Check.KEPT,
                    f"{_source(item)} has another link: the history was rewritten {span}.",
                )
        if any(item.link for item in here):
            self._agreed_through = match.seq
        if match.state.status is not Status.OPEN and not self._entropy_checked:
            self._check_entropy(match)

    def _check_entropy(self, match: Match) -> None:
        self._entropy_checked = True
        for text in self._evidence.entropies:
            if entropy_hash(match.id, text) not in match.state.entropies:
                raise Unsound(match.seq, Check.KEPT, f"No seat has added the entropy {quoted(text)} by now.")

    def check_end(self, match: Match, seal: SealLine) -> None:
        check_seal(match, seal)
        if not self._trusts(seal.public_key):
            raise Unsound(
                match.seq, Check.SEAL, f"It is sealed by key {seal.key_id}, which is not a trusted one."
            )
        if later := [item for item in self._kept if item.seq > match.seq]:
            item = max(later, key=lambda item: (bool(item.signed_by), item.seq))
            detail = (
                f"It ends the match, but {_source(item)} is of entry {item.seq}: the history was cut short."
            )
            raise Unsound(match.seq, Check.KEPT, detail)

    def confirmed(self) -> Confirmed:
        return Confirmed(
            key=bool(self._evidence.keys),
            receipts=sum(bool(item.signed_by and self._trusts(item.signed_by)) for item in self._kept),
            links=len({item.seq for item in self._kept if item.link}),
            through=self._agreed_through,
            commitment=bool(self._kept),
            entropies=len(self._evidence.entropies),
        )

    def caveats(self, match: Match) -> Iterator[Caveat]:
        if not self._evidence.keys:
            yield Caveat("key", "Who sealed it, as anyone can make a key. Give the server's with --key.")
        if not self._agreed_through:
            yield Caveat(
                "history",
                "That the players saw this history, not another legal one. Give --kept links or receipts.",
            )
        elif self._agreed_through < match.seq:
            yield Caveat(
                "history",
                f"That the players saw this history after entry {self._agreed_through}, the last one kept.",
            )
        if not all(self._trusts(item.signed_by) for item in self._kept if item.signed_by):
            yield Caveat(
                "receipts", "Who signed some receipts: their key is not trusted, so they count only as links."
            )
        if not any(match.state.entropies):
            yield Caveat(
                "entropy", "That the operator did not pick a seed for its dice: no seat added entropy."
            )
        elif not self._evidence.entropies:
            yield Caveat("entropy", "That your own entropy went into the dice. Give its text with --entropy.")

    def _trusts(self, public_key: str) -> bool:
        return not self._evidence.keys or public_key in self._evidence.keys


def _source(item: Kept) -> str:
    if item.signed_by is None:
        return item.where
    return f"{item.where} a receipt signed by key {key_id(bytes.fromhex(item.signed_by))},"
