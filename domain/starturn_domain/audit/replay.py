import re
from collections.abc import Mapping

import msgspec

from starturn_domain.kernel import AnyGame, Reason, Refusal
from starturn_domain.kernel.canonical import canonical
from starturn_domain.match.aggregate import Match, Request, Step
from starturn_domain.match.bodies import signed_in
from starturn_domain.match.entry import ActorKind, AnyEntry, read_entry
from starturn_domain.match.messages import MatchCommand, TakeSeat
from starturn_domain.match.seed import Seed
from starturn_domain.match.state import AnyState, fold

from .clocks import TimeTally, clock_fault
from .creation import check_creation, pinned_context
from .differences import difference
from .draws import DrawTally
from .faults import Check, Unsound, quoted, shortened
from .luck import Luck
from .signers import SignerTally

_HASH = re.compile("[0-9a-f]{64}")
_WRONG_LINK = "It does not match its link, so it or the link was changed after it was written."
_SIGNED_FIELDS = ("signature", "seen", "public_key", "endorsement")


class Replay:
    """Takes a log's entries in order, and raises `Unsound` at the first that should not be there.

    With `signed=False`, the log is one from which every `signed` member was removed.
    """

    def __init__(
        self, games: Mapping[str, AnyGame], pack: bytes, seed: Seed, first_body: bytes, *, signed: bool = True
    ) -> None:
        self.match = Match.before_first_entry(pinned_context(games, pack, seed, first_body))
        self.luck = Luck()
        self.time = TimeTally()
        self.signers = SignerTally()
        self.draws = DrawTally(self.match.context.created.settings.notaries or ())
        self._is_signed = signed
        self._keys: dict[tuple[str | None, str], int] = {}
        self._seqs: dict[bytes, int] = {}

    def follow(self, body: bytes, link: bytes) -> AnyEntry:
        entry = self._read(body)
        self._check_order(entry)
        linked = self.match.context.seed.link(self.match.link, body) == link
        try:
            self._check_metadata(entry)
            self._check_signed(entry, body)
            state = self._created(entry) if entry.seq == 1 else self._decided(entry, body)
        except Unsound as fault:
            raise fault if linked else Unsound(fault.seq, fault.check, f"{fault} {_WRONG_LINK}") from None
        if not linked:
            raise Unsound(entry.seq, Check.LINK, _WRONG_LINK)
        self.match = self.match.next(state, link)
        if self._is_signed:
            self._seqs[link] = entry.seq
        return entry

    def _read(self, body: bytes) -> AnyEntry:
        try:
            return read_entry(self.match.context.game, body)
        except msgspec.DecodeError as error:
            raise Unsound(self.match.seq + 1, Check.FORM, f"It is malformed: {shortened(error)}.") from None

    def _check_order(self, entry: AnyEntry) -> None:
        seq = self.match.seq + 1
        if entry.seq != seq:
            raise Unsound(
                seq, Check.ORDER, f"It is missing or out of order: entry {entry.seq} has its place."
            )
        if self.match.state.status.ended:
            raise Unsound(seq, Check.ORDER, "It comes after the end of the match.")

    def _check_metadata(self, entry: AnyEntry) -> None:
        """Checks the time, key, prompt id and entropy. Deciding copies them, so it cannot catch a bad one."""
        if entry.at < self.match.state.at:
            raise Unsound(entry.seq, Check.ORDER, "Its time is earlier than the time of the entry before it.")
        entropy = entry.command.entropy if isinstance(entry.command, TakeSeat) else None
        if not all(text is None or _HASH.fullmatch(text) for text in (entry.key, entropy)):
            raise Unsound(entry.seq, Check.FORM, "It has a key or entropy that is not a hash.")
        if entry.prompt is not None and isinstance(entry.command, MatchCommand):
            raise Unsound(entry.seq, Check.FORM, "It names a prompt, but its command answers none.")
        if entry.key is not None:
            if entry.actor.kind is not ActorKind.PLAYER:
                raise Unsound(entry.seq, Check.FORM, "It has a key, but no player sent it.")
            first = self._keys.setdefault((entry.actor.player, entry.key), entry.seq)
            if first != entry.seq:
                raise Unsound(
                    entry.seq, Check.MOVE, f"It repeats the key of entry {first}: a retry was played."
                )

    def _check_signed(self, entry: AnyEntry, body: bytes) -> None:
        """No link covers `signed`, so it must have one spelling only."""
        if entry.signed and not self._is_signed:
            raise Unsound(entry.seq, Check.FORM, "It has `signed`, which an export of format 1 never has.")
        if entry.signed and bytes(signed_in(body) or b"") != canonical(entry.signed):
            raise Unsound(entry.seq, Check.FORM, "Its `signed` has a null member, which a server leaves out.")

    def _created(self, entry: AnyEntry) -> AnyState:
        check_creation(self.match.context, entry)
        return fold(self.match.context, self.match.state, entry)

    def _decided(self, entry: AnyEntry, body: bytes) -> AnyState:
        try:
            step = self._decide(entry, body)
            # An old entry lacks the fields that were added since. Encoding it again fills in their defaults.
            if step.body != body and step.body != canonical(entry):
                raise difference(entry, step.entry)
        except Unsound as fault:
            raise clock_fault(self.match.state, entry) or fault from None
        for tally in (self.luck, self.time, self.signers, self.draws):
            tally.count(step)
        return step.after.state

    def _decide(self, entry: AnyEntry, body: bytes) -> Step:
        signed = entry.signed or None
        seen_seq = self._seqs.get(bytes.fromhex(signed.seen)) if signed and signed.seen else None
        as_logged = msgspec.json.decode(body)["command"] if signed and body != canonical(entry) else None
        request = Request(entry.actor, entry.command, entry.prompt, entry.key, signed, seen_seq, as_logged)
        try:
            return self.match.decide(request, entry.at)
        except Refusal as refusal:
            check, cause = _check_of(refusal), f"is refused: {shortened(refusal)}"
        except Exception as error:
            check, cause = Check.MOVE, f"cannot be played: the rules fail with {shortened(repr(error))}."
        raise Unsound(entry.seq, check, f"Its command, {quoted(entry.command)}, {cause}")


def _check_of(refusal: Refusal) -> Check:
    is_of_signature = refusal.code == Reason.BAD_SIGNATURE or refusal.field in _SIGNED_FIELDS
    return Check.SIGNATURE if is_of_signature and not refusal.rule else Check.MOVE
