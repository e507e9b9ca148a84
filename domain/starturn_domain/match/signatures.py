"""Checks the key and the signature that come with a command."""

import msgspec
from msgspec import UNSET, UnsetType

from starturn_domain.kernel import Reason, Refusal, Seat
from starturn_domain.kernel.canonical import canonical

from . import messages as m
from .context import MatchContext
from .ed25519 import require_key, require_signature
from .entry import ActorKind, AnyEntry, Signed, read_command
from .seat_keys import key_of, sender_seat
from .state import AnyState
from .statements import command_statement, key_change_statement


class UnknownLink(Refusal):
    """`seen` is none of the links that the aggregate holds. It may yet be that of entry `since` or later."""

    def __init__(self, since: int) -> None:
        detail = f"`seen` must be the link of entry {since} of this match, or of a later one."
        super().__init__(Reason.STALE_PROMPT, detail, field="seen")
        self.since = since


def logged_signature(
    context: MatchContext,
    state: AnyState,
    entry: AnyEntry,
    sent: Signed | None,
    seen_seq: int | None,
    as_logged: dict[str, object] | None,
) -> Signed | UnsetType:
    """What the entry keeps of what was sent. `seen_seq` is the entry whose link is `seen`, if known."""
    if sent is None or sent == Signed():
        _allow_unsigned(context, state, entry)
        return UNSET
    if not context.takes_signatures:
        detail = "This match is older than signed moves. Send the command with no key or signature."
        raise Refusal(
            Reason.UNSUPPORTED_SETTING, detail, field="public_key" if sent.public_key else "signature"
        )
    if isinstance(entry.command, m.TakeSeat):
        if sent.public_key is None or sent != Signed(sent.public_key) or entry.command.bot:
            raise Refusal(Reason.MALFORMED, "Only a person's seat has a key, and taking it is not signed.")
        require_key(sent.public_key)
        return sent
    seat = sender_seat(state, entry)
    if seat is None:
        raise Refusal(Reason.MALFORMED, "Only a seat's own commands are signed.", field="signature")
    return _checked(context, state, entry, seat, sent, seen_seq, as_logged)


def _allow_unsigned(context: MatchContext, state: AnyState, entry: AnyEntry) -> None:
    if not context.created.settings.require_signatures or entry.actor.kind is not ActorKind.PLAYER:
        return
    if sender_seat(state, entry) is not None:
        raise Refusal(Reason.SIGNATURE_REQUIRED, "This match takes only signed commands.", field="signature")
    # Refused at once, so that a client that cannot sign never holds a seat that it cannot play.
    if isinstance(entry.command, m.TakeSeat) and not entry.command.bot:
        detail = "This match takes only signed commands, so a seat needs a key."
        raise Refusal(Reason.SIGNATURE_REQUIRED, detail, field="public_key")


def _checked(
    context: MatchContext,
    state: AnyState,
    entry: AnyEntry,
    seat: Seat,
    sent: Signed,
    seen_seq: int | None,
    as_logged: dict[str, object] | None,
) -> Signed:
    if sent.signature is None or sent.seen is None:
        detail = "A signed command needs both `signature` and `seen`."
        raise Refusal(Reason.MALFORMED, detail, field="seen" if sent.signature else "signature")
    if entry.prompt is None and entry.actor.seat is not None:
        raise Refusal(Reason.MALFORMED, "A signed move must name its prompt.", field="prompt")
    since = max(1, entry.prompt or 0, state.signing.last_signed[seat] if state.signing else 0)
    if seen_seq is None or seen_seq < since:
        raise UnknownLink(since)
    key, new_key, endorsement = _signing_key(context, state, seat, sent)
    as_sent = _if_different(context, entry, sent.command)
    statement = command_statement(
        context.created.match, seat, entry.prompt, sent.seen, as_sent or as_logged or entry.command
    )
    require_signature(key, sent.signature, statement)
    return Signed(new_key, sent.signature, sent.seen, as_sent, endorsement)


def _signing_key(
    context: MatchContext, state: AnyState, seat: Seat, sent: Signed
) -> tuple[str, str | None, str | None]:
    """The key to check with and, if it is new to the seat, that key again with the old one's endorsement."""
    old = key_of(state, seat)
    if old and sent.public_key in (None, old.public_key):
        return old.public_key, None, None
    if sent.public_key is None:
        detail = "Your seat has no key. Send `public_key` with the command."
        raise Refusal(Reason.BAD_SIGNATURE, detail, field="public_key")
    require_key(sent.public_key)
    if sent.endorsement:
        if old is None:
            raise Refusal(Reason.MALFORMED, "Your seat has no earlier key.", field="endorsement")
        statement = key_change_statement(context.created.match, seat, old.since, sent.public_key)
        require_signature(old.public_key, sent.endorsement, statement, "endorsement")
    return sent.public_key, sent.public_key, sent.endorsement


def _if_different(
    context: MatchContext, entry: AnyEntry, as_sent: dict[str, object] | None
) -> dict[str, object] | None:
    """The command as it was sent, if filling in its defaults changed it."""
    if as_sent is None:
        return None
    try:
        encoded = canonical(as_sent, foreign=True)
        if encoded == canonical(entry.command):
            return None
        if read_command(context.game, encoded) == entry.command:
            return as_sent
    except (ValueError, msgspec.DecodeError):
        pass
    raise Refusal(Reason.BAD_SIGNATURE, "The command that was signed is not this one.", field="command")
