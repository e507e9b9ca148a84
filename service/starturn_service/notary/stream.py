"""A notary's connection to its server, which it makes again for as long as that may help."""

import asyncio
import random
from contextlib import suppress

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException

from starturn_adapters.cancelling import run_until_one_fails
from starturn_domain.kernel import Reason
from starturn_domain.match.messages import AnswerDraw, JoinAsNotary

from ..core.notary_frames import CommitmentHeld, JoinWanted, NotaryCommand, NotaryWelcome, SignedRequest
from ..public_log.remote import Remote, Unanswered
from .identity import ACCOUNT_FILE, Account
from .journal import Journal
from .reports import CannotServe, Report, Reporter
from .responder import Responder

# Short, because matches wait, and drop a notary that is late.
RECONNECT_SECONDS = 1
QUIET_SECONDS = 4
MOST_UNREAD = 256
LARGEST_FRAME = 16_384


class _Problem(msgspec.Struct):
    status: int
    code: str
    detail: str
    retry_after: int = 0


class _Refused(msgspec.Struct, tag_field="type", tag="refusal"):
    key: str | None
    problem: _Problem


class _Typed(msgspec.Struct):
    type: str


_Call = CommitmentHeld | JoinWanted | SignedRequest
_KNOWN = {
    each.__struct_config__.tag
    for each in (CommitmentHeld, JoinWanted, SignedRequest, NotaryWelcome, _Refused)
}
_decode_type = msgspec.json.Decoder(_Typed).decode
_decode = msgspec.json.Decoder(_Call | NotaryWelcome | _Refused).decode
_encode = msgspec.json.Encoder().encode


class _Interrupted(Exception):
    def __init__(self, cause: str, wait_seconds: int = 0) -> None:
        super().__init__(cause)
        self.wait_seconds = wait_seconds


class NotaryStream:
    def __init__(
        self, remote: Remote, account: Account, responder: Responder, journal: Journal, report: Reporter
    ) -> None:
        self._remote = remote
        self._account = account
        self._responder = responder
        self._journal = journal
        self._report = report
        self._server_keys: set[str] = set()
        self._has_reported_outage = False
        self.welcomed = asyncio.Event()

    async def run(self) -> None:
        while True:
            try:
                await self._connect()
            except _Interrupted as interruption:
                if not self._has_reported_outage:
                    self._has_reported_outage = True
                    detail = (
                        f"Not connected to {self._remote.url}: {str(interruption).rstrip('.')}. Trying again."
                    )
                    self._report(Report("disconnected", detail))
                await asyncio.sleep(interruption.wait_seconds + RECONNECT_SECONDS * random.uniform(0.1, 1))

    async def _connect(self) -> None:
        url = f"ws{self._remote.url.removeprefix('http')}/v1/notary/stream"
        try:
            socket = await connect(
                url,
                proxy=None,
                compression=None,
                max_size=LARGEST_FRAME,
                close_timeout=1,
                open_timeout=QUIET_SECONDS,
                ping_interval=QUIET_SECONDS,
                ping_timeout=QUIET_SECONDS,
            )
        except InvalidStatus as error:
            raise _Interrupted(f"it answered {error.response.status_code} for the notary stream") from None
        except (OSError, EOFError, WebSocketException) as error:
            raise _Interrupted(str(error) or "it did not answer") from None
        calls: asyncio.Queue[_Call] = asyncio.Queue(MOST_UNREAD)
        try:
            if not self._server_keys:
                await self._read_server_keys()
            # Over a limit, the server refuses and closes before the hello. Its refusal can still be read.
            with suppress(ConnectionClosed):
                await socket.send(_encode({"type": "hello", "token": self._account.token}), text=True)
            await run_until_one_fails(self._read(socket, calls), self._respond(socket, calls))
        except ConnectionClosed:
            raise _Interrupted("the connection closed") from None
        except Unanswered as error:
            raise _Interrupted(str(error)) from None
        finally:
            await socket.close()

    async def _read_server_keys(self) -> None:
        keys = {key.public_key for key in await self._remote.signing_keys()}
        if self._account.server_key not in keys:
            raise CannotServe(
                f"{self._remote.url} is not the server at which this notary signed up."
                " Correct the address, or give each server a folder of its own."
            )
        self._server_keys = keys

    async def _read(self, socket: ClientConnection, calls: asyncio.Queue[_Call]) -> None:
        while True:
            data = await socket.recv(decode=False)
            try:
                frame = _decode(data) if _decode_type(data).type in _KNOWN else None
            except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
                self._report(Report("bad_request", f"Ignored a frame that cannot be read: {error}."))
                continue
            if isinstance(frame, NotaryWelcome):
                self._has_reported_outage = False
                self._report(Report("connected", f"Connected to {self._remote.url}."))
                self.welcomed.set()
            elif isinstance(frame, _Refused):
                self._note_refusal(frame)
            elif frame and (not isinstance(frame, SignedRequest) or await self._is_servers(frame)):
                await calls.put(frame)

    async def _is_servers(self, request: SignedRequest) -> bool:
        """A request is evidence only if a key that the server publishes has signed it."""
        if request.public_key not in self._server_keys:
            await self._read_server_keys()
        if request.public_key in self._server_keys and request.genuine:
            return True
        detail = (
            f"Ignored draw {request.number} of match {request.match}: none of the server's keys signed it."
        )
        self._report(Report("bad_request", detail, match=request.match, number=request.number))
        return False

    def _note_refusal(self, refused: _Refused) -> None:
        problem = refused.problem
        if refused.key is None and problem.status in (401, 403):
            advice = f"To sign up as a new player, delete {self._journal.path.with_name(ACCOUNT_FILE)}."
            raise CannotServe(f"The server refuses this notary. {problem.detail} {advice}")
        if refused.key is None:
            raise _Interrupted(problem.detail, problem.retry_after)
        # These come of ordinary races, and the server calls again if it still needs anything.
        if problem.code not in (Reason.NOTHING_TO_DO, Reason.STALE_PROMPT, Reason.MATCH_NOT_RUNNING):
            self._report(Report("refused", f"The server refused {refused.key}. {problem.detail}"))

    async def _respond(self, socket: ClientConnection, calls: asyncio.Queue[_Call]) -> None:
        """All the calls that are waiting share one sync of the journal."""
        while True:
            batch = [await calls.get(), *(calls.get_nowait() for _ in range(calls.qsize()))]
            frames = [frame for call in batch if (frame := self._response_to(call))]
            self._journal.sync()
            for frame in frames:
                await socket.send(_encode(frame), text=True)

    def _response_to(self, call: _Call) -> NotaryCommand | None:
        command: JoinAsNotary | AnswerDraw | None
        if isinstance(call, SignedRequest):
            command = self._responder.answer(call)
        elif isinstance(call, JoinWanted):
            command = self._responder.join(call.match, call.number)
        else:
            command = self._responder.check(call)
        key = f"{'answer' if isinstance(command, AnswerDraw) else 'join'} {call.number} in match {call.match}"
        return None if command is None else NotaryCommand("command", call.match, command, key)
