"""Adds the client's key to its seats and seeks, and its signature to their commands."""

import logging
import re
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeAlias
from urllib.parse import quote, unquote

from .errors import StarturnError, failure
from .keys import HEX_KEY, Key, KeySource
from .seat_notes import Notebook, Position, SeatNotes, position_in
from .shapes import Ack, Json

if TYPE_CHECKING:
    from .rest import Rest

log = logging.getLogger("starturn_client")

Body: TypeAlias = Mapping[str, Any]
Send: TypeAlias = Callable[[Body | None], Awaitable[Any]]
"""Makes the request, with retries, and always under one idempotency key."""

MOST_SIGNATURES = 5
_FIELDS = ("signature", "seen", "public_key", "endorsement")
_UNDER_A_MATCH = re.compile(r"/matches/([^/]+)/(\w+)")
# A move has its own `type`.
_SEAT_COMMANDS = {
    "POST commands": None,
    "POST leave": "leave_seat",
    "POST abort": "abort_match",
    "POST resign": "resign_match",
    "POST reclaim": "reclaim_seat",
    "POST orders": "set_standing_orders",
    "POST pause": "request_pause",
    "DELETE pause": "withdraw_pause_request",
    "POST resume": "resume_match",
}


class Signer:
    def __init__(self, client: "Rest", source: KeySource | None) -> None:
        self._client = client
        self._source = source
        self._notebook = Notebook()

    @cached_property
    def key(self) -> Key:
        """Opened when it is first needed, so that a client which only reads writes no key file."""
        return Key(self._source)

    def notes(self, match: str) -> SeatNotes:
        return self._notebook.of(self._client.token, match)

    def note_read(self, document: Any, link: str | None) -> None:
        """Saves a move the read that its caller has just made."""
        notes = self.notes(document["id"])
        notes.position = position_in(document, link)
        notes.is_older = document.get("seat") is not None and link is None

    async def request(self, method: str, path: str, body: Body | None, send: Send, may_repeat: bool) -> Any:
        """Any request. One whose body has a key or a signature already is left alone."""
        under, fields = _UNDER_A_MATCH.fullmatch(path), body or {}
        match, route = (unquote(under[1]), f"{method} {under[2]}") if under else ("", f"{method} {path}")
        if any(name in fields for name in _FIELDS):
            return await send(body)
        if route == "POST /seeks":
            return (await self._with_key(fields, send))[0]
        if route == "POST seats" and not fields.get("bot"):
            return await self._take_seat(match, fields, send, may_repeat)
        if route not in _SEAT_COMMANDS:
            return await send(body)
        notes, kind = self.notes(match), _SEAT_COMMANDS[route]
        # In turn, since each signature must cover the seat's last one.
        async with notes.sending:
            return await self.command(
                match, fields, send, notes.position, {**fields, "type": kind} if kind else None
            )

    async def command(
        self, match: str, body: Body, send: Send, known: Position | None, own: Json | None = None
    ) -> Any:
        """`own` is one of the match's own commands. Without it, `body` has a move."""
        named = None if own else body.get("prompt")
        at = known if known and isinstance(named, int) and named <= known.seq else await self._read(match)
        prompt = at.prompt if at and not own and named is None else named
        if at is None or (prompt is None and not own):
            return await send(body)
        move, signatures = {} if own else {"prompt": prompt}, 0
        while True:
            signed = self._signed(match, at, prompt, own or body.get("command"))
            signatures += 1
            try:
                ack = await send({**body, **move, **signed})
            except StarturnError as error:
                field = error.problem.get("field")
                if field == "endorsement":
                    self.notes(match).endorsement = None
                # A used idempotency key plays nothing. Its first answer needs the caller's own body.
                elif _refuses_signing(error) or (error.code == "key_reused" and prompt != named):
                    return await send(body)
                is_behind = (error.code, field) == ("stale_prompt", "seen") and signatures < MOST_SIGNATURES
                if not is_behind or (at := await self._read(match)) is None:
                    raise
            else:
                await self._confirm(match, at, ack)
                return ack

    def check_sought(self, match: str) -> None:
        """Only a warning, since a later seek from another device replaces the key."""
        if (at := self.notes(match).position) is None:
            return
        if at.has_key(self.key.public):
            self._keep(match, at.seat)
        else:
            log.warning("%s", self._wrong_key(match, at))

    async def endorse(self, match: str, new_key: str) -> str:
        if not HEX_KEY.fullmatch(new_key := new_key.strip().lower()):
            raise ValueError("A public key has 64 hex digits.")
        at = await self._position(match)
        if not (at and at.key and at.has_key(self.key.public)):
            raise failure("wrong_key", f"This client does not hold the key of a seat in match {match}.")
        return self.key.sign("starturn/key-change", match, at.seat, at.key["since"], new_key)

    def _signed(self, match: str, at: Position, prompt: int | None, command: object) -> Json:
        signature = self.key.sign("starturn/command", match, at.seat, prompt, at.link, command)
        fields = {"signature": signature, "seen": at.link, "public_key": self.key.public}
        endorsement = self.notes(match).endorsement
        return fields | {"endorsement": endorsement} if endorsement else fields

    async def _confirm(self, match: str, at: Position, ack: Ack) -> None:
        notes = self.notes(match)
        notes.position = None
        # An older entry is the answer to a repeated call, which another key may have signed.
        if ack["seq"] <= at.seq:
            return
        notes.endorsement = None
        self._keep(match, at.seat)
        if at.has_key(self.key.public) or (now := await self._with_another_key(match, at.seat)) is None:
            return
        if now.key is None or now.key["since"] <= ack["seq"]:
            raise self._wrong_key(match, now)

    async def _take_seat(self, match: str, body: Body, send: Send, may_repeat: bool) -> Any:
        was_seated = may_repeat and await self._read(match)
        taken, has_key = await self._with_key(body, send)
        if not has_key or was_seated:
            return taken
        self._keep(match, taken["seat"])
        if now := await self._with_another_key(match, taken["seat"]):
            lapse = now.key["lapse"] if now.key else None
            # Another device may have moved already, and the table has been told of that.
            if not (lapse and lapse["reason"] == "key_change"):
                raise self._wrong_key(match, now)
        return taken

    async def _with_key(self, body: Body, send: Send) -> tuple[Any, bool]:
        """The answer, and whether the server took the key."""
        try:
            return await send({**body, "public_key": self.key.public}), True
        except StarturnError as error:
            if not _refuses_signing(error):
                raise
        return await send(body), False

    async def _with_another_key(self, match: str, seat: int) -> Position | None:
        """The command has been played, so a read that fails is not reported as its failure."""
        with suppress(StarturnError):
            now = await self._read(match)
            if now and now.seat == seat and not now.has_key(self.key.public):
                return now
        return None

    async def _read(self, match: str) -> Position | None:
        """None if the caller cannot sign there."""
        try:
            return None if self.notes(match).is_older else await self._position(match)
        except StarturnError as error:
            if error.passing:
                raise
        # A token may have `play` without `read`. Any other refusal is for the command itself to get.
        return None

    async def _position(self, match: str) -> Position | None:
        await self._client.request("GET", f"/matches/{quote(match, safe='')}")
        return self.notes(match).position

    def _keep(self, match: str, seat: int) -> None:
        notes, public = self.notes(match), self.key.public
        if notes.kept != (seat, public):
            line = {"type": "seat_key", "match": match, "seat": seat, "public_key": public}
            self._client._keeper.keep_own(match, line)
            notes.kept = seat, public

    def _wrong_key(self, match: str, at: Position) -> StarturnError:
        logged = at.key["public_key"] if at.key else "no key"
        detail = f"The server logged {logged} for seat {at.seat} of match {match}"
        return failure("wrong_key", f"{detail}, and not this client's key, {self.key.public}.")


def _refuses_signing(error: StarturnError) -> bool:
    """Whether the server, or the match, is older than signed moves."""
    return error.code in ("malformed", "unsupported_setting") and error.problem.get("field") in _FIELDS
