"""Waiting for a turn, and playing it. Each call has a stream of its own, so nothing runs between calls."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from mcp.server.mcpserver.exceptions import ToolError

from starturn_client import Command, MatchDocument, MatchStream, Starturn, StarturnError, has_ended

from .account import Account
from .menu import code_of, digest
from .positions import Extent, Positions, joined
from .problems import explained
from .reference import Reference
from .status import has_stand_in, is_playing, may_move, must_move

# Refusals which mean that another entry came first.
_OVERTAKEN = frozenset({"stale_prompt", "not_your_turn", "match_not_running", "nothing_to_do", "not_seated"})


@dataclass(frozen=True)
class _Move:
    code: str
    choice: int | Command
    prompt: int
    command: Command
    label: str


class Turns:
    def __init__(self, client: Starturn, account: Account, reference: Reference) -> None:
        self._client = client
        self._account = account
        self._reference = reference
        self._positions = Positions(client, reference)
        self._last_sent: dict[str, _Move] = {}

    async def see(self, match: str, search: str | None = None, start: int = 1) -> str:
        async with self._watching(match) as stream:
            if search is None and start == 1:
                return await self._text(stream, "whole")
            return await self._positions.options_text(stream.document, stream.now(), search or "", start)

    async def wait(self, match: str, seconds: float, *, optional: bool = False) -> str:
        async with self._watching(match) as stream:
            await self._wait(stream, seconds, optional)
            # An agent that waits for a prompt that it was already sent has probably not received it.
            is_retry = must_move(stream.document) and not self._positions.is_new(stream.document)
            return await self._text(stream, "again" if is_retry else "news")

    async def first_look(self, match: str, seconds: float) -> str:
        """The agent has just got its seat, so a failure must not read as if it had not."""
        try:
            return await self.wait(match, seconds)
        except StarturnError:
            return (
                f"You have a seat in match {match}, but its position could not be read. Call wait_for_turn."
            )

    async def play(self, match: str, code: str, choice: int | Command, seconds: float) -> str:
        async with self._watching(match) as stream:
            last = self._last_sent.get(match)
            is_retry = last is not None and (last.code, last.choice) == (code, choice)
            move = last if last and is_retry else await self._chosen(stream, code, choice)
            await self._send(stream, move)
            played = joined(
                [f"Played{' (once, although you asked again)' if is_retry else ''}: {move.label}"]
            )
            try:
                await self._wait(stream, seconds, optional=False)
                return f"{played}\n{await self._text(stream, 'again' if is_retry else 'news')}"
            except StarturnError as error:
                why = explained(error, self._client.url)
                return f"{played}\nThe next position could not be read, so call wait_for_turn. {why}"

    @asynccontextmanager
    async def _watching(self, match: str) -> AsyncIterator[MatchStream]:
        async with self._client.watch(match) as stream:
            # That frame follows the snapshot, and has the server's time.
            await stream.until(lambda _: stream.presence or not stream.document["clock"])
            yield stream

    async def _text(self, stream: MatchStream, extent: Extent = "news") -> str:
        me = (await self._account.sign_in())["id"]
        return await self._positions.text(stream.document, me, stream.now(), extent)

    async def _wait(self, stream: MatchStream, seconds: float, optional: bool) -> None:
        def is_ready(match: MatchDocument) -> bool:
            if match["seat"] is None:
                return has_ended(match)
            is_invited = optional and may_move(match) and self._positions.is_new(match)
            return not is_playing(match) or must_move(match) or is_invited

        if has_stand_in(stream.document) and stream.document.get("paused_at") is None:
            try:
                seq = (await self._client.reclaim_seat(stream.id))["seq"]
                await stream.until(lambda match: match["seq"] >= seq)
            except StarturnError as error:
                if error.code not in _OVERTAKEN:
                    raise
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await stream.until(is_ready)

    async def _chosen(self, stream: MatchStream, code: str, choice: int | Command) -> _Move:
        prompt = stream.document["prompt"]
        if prompt is None or code != code_of(stream.id, prompt):
            raise await self._out_of_date(stream)
        if not isinstance(choice, int):
            return _Move(code, choice, prompt["id"], choice, "your form")
        if not 1 <= choice <= len(prompt["options"]):
            raise ToolError(f"Nothing was played. The options are numbered 1 to {len(prompt['options'])}.")
        option = prompt["options"][choice - 1]
        return _Move(code, choice, prompt["id"], option["command"], option["label"])

    async def _send(self, stream: MatchStream, move: _Move) -> None:
        """The key depends only on the move, so the server answers a retry without playing it again."""
        match = stream.document
        prompt = match["prompt"]
        if prompt and prompt["id"] == move.prompt and match.get("paused_at") is not None:
            raise ToolError(
                "Nothing was played, because all the players agreed to a pause and a move would end it. "
                "Call wait_for_turn, or end the pause with manage_match."
            )
        self._last_sent[stream.id] = move
        try:
            await stream.send(move.command, prompt=move.prompt, key=f"mcp-{digest(move.code, move.command)}")
        except StarturnError as error:
            if error.passing or error.status == 401:
                raise
            self._last_sent.pop(stream.id, None)
            if error.code in _OVERTAKEN:
                raise await self._out_of_date(stream) from None
            raise ToolError(await self._refusal(match, error)) from None

    async def _out_of_date(self, stream: MatchStream) -> ToolError:
        return ToolError(
            "Nothing was played by this call: that prompt is not the current one. It was already answered, "
            f"or its options have changed. The match is now:\n{await self._text(stream)}"
        )

    async def _refusal(self, match: MatchDocument, error: StarturnError) -> str:
        lines = [f"Refused, and nothing was played: {explained(error, self._client.url)}"]
        if number := error.problem.get("rule"):
            rules = (await self._reference.rules(match["game"], match["rules_version"]))["items"]
            text = next((rule["text"] for rule in rules if rule["id"] == number), None)
            lines.append(f"Rule {number}: {text}" if text else f"The rule is {number}.")
        return joined([*lines, "The same prompt is still open."])
