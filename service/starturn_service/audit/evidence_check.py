"""Checks one match's log against the auditor's evidence."""

from collections import defaultdict
from collections.abc import Iterator

from starturn_domain.audit.faults import Check, Unsound, quoted
from starturn_domain.kernel import Status
from starturn_domain.match.aggregate import Match
from starturn_domain.match.entry import AnyEntry, entropy_hash, statement
from starturn_domain.match.messages import TakeSeat
from starturn_domain.match.statements import signatures_statement

from ..core.signatures import Signature
from .evidence import Evidence, Kept
from .lines import SealLine
from .report import Caveat, Confirmed
from .shown import discrepancies


def check_seal(match: Match, seal: SealLine) -> None:
    if not seal.covers(
        statement("seal", match.context.created.format, match.id, match.seq, match.link.hex())
    ):
        raise Unsound(match.seq, Check.SEAL, "The seal is not its key's signature of this last entry.")


def check_sealed_signatures(match: Match, seal: SealLine) -> None:
    """The links leave out keys and signatures, so only this shows that none was added or removed."""
    signing = match.state.signing
    if signing is None and not seal.signatures:
        return
    if not (signing and seal.signatures) or not Signature(
        seal.key_id, seal.public_key, seal.signatures
    ).covers(signatures_statement(match.id, match.link.hex(), signing.hash.hex())):
        raise Unsound(match.seq, Check.SEAL, "The log's keys and signatures are not those that were sealed.")


class EvidenceCheck:
    def __init__(self, evidence: Evidence, match_id: str, *, signed: bool) -> None:
        self._evidence = evidence
        self._is_signed = signed
        self._kept = evidence.kept_of(match_id)
        self._by_seq: defaultdict[int, list[Kept]] = defaultdict(list)
        for item in self._kept:
            self._by_seq[item.seq].append(item)
        self._agreed_through = 0
        self._entropy_at: dict[int, str] = {}
        self._still_open = True

    def check_entry(self, match: Match, entry: AnyEntry) -> None:
        here = self._by_seq.get(match.seq, ())
        for item in sorted(here, key=lambda item: item.signed_by is None):
            if item.link not in (None, match.link.hex()):
                first = self._agreed_through + 1
                span = "here" if first == match.seq else f"somewhere from entry {first} to here"
                raise self._against(item, match, f"has another link: the history was rewritten {span}")
            for discrepancy in discrepancies(item, match, entry, signed=self._is_signed):
                raise self._against(item, match, discrepancy)
        if any(item.link for item in here):
            self._agreed_through = match.seq
        if self._still_open:
            self._follow_entropy(match, entry)

    def _follow_entropy(self, match: Match, entry: AnyEntry) -> None:
        if isinstance(entry.command, TakeSeat) and entry.command.entropy:
            self._entropy_at[entry.seq] = entry.command.entropy
        self._still_open = match.state.status is Status.OPEN
        for text in () if self._still_open else self._evidence.entropies:
            if entropy_hash(match.id, text) not in self._entropy_at.values():
                raise Unsound(match.seq, Check.KEPT, f"No seat has added the entropy {quoted(text)} by now.")

    def check_end(self, match: Match, seal: SealLine) -> None:
        check_seal(match, seal)
        if seal.signatures and not self._is_signed:
            raise Unsound(match.seq, Check.FORM, "The seal has `signatures`, which format 1 never has.")
        check_sealed_signatures(match, seal)
        if not self._evidence.trusts(seal.public_key):
            advice = "If the server has rotated its key since you kept yours, fetch its keys again."
            raise Unsound(
                match.seq, Check.SEAL, f"It is sealed by key {seal.key_id}, which you do not trust. {advice}"
            )
        if later := [item for item in self._kept if item.seq > match.seq]:
            item = max(later, key=lambda item: (bool(item.signed_by), item.seq))
            raise self._against(
                item, match, f"is of entry {item.seq}, past this last one: the history was cut short"
            )

    def _against(self, item: Kept, match: Match, finding: str) -> Unsound:
        weight = "That is unsigned, so it shows this only to whoever kept it."
        if item.signed_by:
            weight = self._evidence.weight_of("receipt", item.signed_by)
        return Unsound(match.seq, Check.KEPT, f"Line {item.line} of {item.file} {finding}. {weight}")

    def confirmed(self) -> Confirmed:
        return Confirmed(
            key=bool(self._evidence.keys),
            receipts=sum(bool(item.signed_by) for item in self._kept),
            links=len({item.seq for item in self._kept if item.link}),
            through=self._agreed_through,
            commitment=bool(self._kept),
            entropies=len(self._evidence.entropies),
        )

    def caveats(self, match: Match, *, is_guarded: bool) -> Iterator[Caveat]:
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
        if not is_guarded and (cause := self._room_to_choose_the_dice(match)):
            yield Caveat("entropy", f"That the operator did not choose the dice: {cause}")

    def _room_to_choose_the_dice(self, match: Match) -> str | None:
        """Why the operator could have chosen the dice. None if the auditor's entropy was provably last."""
        own = {entropy_hash(match.id, text) for text in self._evidence.entropies}
        if not self._entropy_at:
            return "no seat added entropy."
        if not own:
            return "give the entropy that you added with --entropy."
        *earlier, last = self._entropy_at
        if self._entropy_at[last] not in own:
            return f"entry {last} added entropy after yours."
        fixed = max(earlier, default=1)
        if not any(fixed <= item.seq < last and (item.link or not earlier) for item in self._kept):
            return "give a receipt or a link that you kept just before you took your seat."
        return None
