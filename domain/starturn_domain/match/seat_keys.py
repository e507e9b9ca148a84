"""The seats' keys, and which entries they do not vouch for.

Keys and signatures are outside the links, so nothing here may change an entry's events.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from starturn_domain.kernel import Seat, with_item
from starturn_domain.kernel.proofs import Lapse, LapseReason, SeatKey

from . import messages as m
from .entry import ActorKind, AnyEntry, Signed
from .seating import require_seat, seat_of
from .state import AnyState, Signing
from .statements import NO_SIGNATURES, next_signatures_hash

UNSIGNED_COMMANDS = m.CreateMatch | m.InvitePlayer | m.WithdrawInvitation | m.TakeSeat
"""A player's commands that no seat sends."""


def sender_seat(before: AnyState, entry: AnyEntry) -> Seat | None:
    """The seat whose key may sign the entry's command."""
    if entry.actor.kind is not ActorKind.PLAYER or isinstance(entry.command, UNSIGNED_COMMANDS):
        return None
    return seat_of(before, entry.actor.player)


def key_of(state: AnyState, seat: Seat) -> SeatKey | None:
    return state.signing.keys[seat] if state.signing else None


def lapses(before: AnyState, entry: AnyEntry) -> Iterator[tuple[Seat, LapseReason]]:
    """Each way in which the entry acts for a person's seat on the operator's word."""
    actor, signed = entry.actor, entry.signed or Signed()
    if (seat := sender_seat(before, entry)) is not None:
        if signed.signature is None:
            yield seat, LapseReason.UNSIGNED
        elif signed.public_key and key_of(before, seat) and not signed.endorsement:
            yield seat, LapseReason.KEY_CHANGE
    elif actor.kind is ActorKind.OPERATOR and (seat := seat_of(before, actor.player)) is not None:
        yield seat, LapseReason.OPERATOR
    elif actor.kind is ActorKind.BOT and actor.seat is not None and before.seats[actor.seat].player:
        if not (before.signing and actor.seat in before.signing.resigned):
            yield actor.seat, LapseReason.STAND_IN
    elif actor.kind is ActorKind.CLOCK:
        for event in entry.events:
            if isinstance(event, m.ClockRanOut | m.BankRanOut):
                yield event.seat, LapseReason.CLOCK


def signing_after(before: AnyState, entry: AnyEntry) -> Signing:
    """For an entry that has a key or a signature, and for every later one."""
    seats = len(before.seats)
    signing = before.signing or Signing((None,) * seats, (0,) * seats, NO_SIGNATURES)
    if entry.signed:
        signing = _with_signed(before, signing, entry, entry.signed)
    for seat, reason in lapses(before, entry):
        if (key := signing.keys[seat]) and key.lapse is None:
            signing = _with_key(signing, seat, replace(key, lapse=Lapse(entry.seq, reason)))
    if isinstance(entry.command, m.LeaveSeat):
        signing = _with_key(signing, require_seat(before, entry.actor.player), None)
    return signing


def _with_signed(before: AnyState, signing: Signing, entry: AnyEntry, signed: Signed) -> Signing:
    seat = entry.events[0].seat if isinstance(entry.command, m.TakeSeat) else sender_seat(before, entry)
    assert seat is not None
    if signed.public_key:
        old = signing.keys[seat]
        lapse = old.lapse if old else _earlier_lapse(before, seat, entry.seq)
        signing = _with_key(signing, seat, SeatKey(signed.public_key, entry.seq, lapse))
    return Signing(
        signing.keys,
        with_item(signing.last_signed, seat, entry.seq),
        next_signatures_hash(signing.hash, entry.seq, signed),
        (*signing.resigned, seat) if isinstance(entry.command, m.ResignMatch) else signing.resigned,
    )


def _earlier_lapse(before: AnyState, seat: Seat, seq: int) -> Lapse | None:
    has_acted = before.commands[seat] or before.time_outs[seat] or before.orders[seat]
    return Lapse(seq, LapseReason.LATE_KEY) if has_acted or seat not in before.unmoved else None


def _with_key(signing: Signing, seat: Seat, key: SeatKey | None) -> Signing:
    return replace(signing, keys=with_item(signing.keys, seat, key))
