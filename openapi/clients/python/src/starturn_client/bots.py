"""Plays a seat with a function that picks each move."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeAlias, TypeVar

from .errors import StarturnError, failure
from .match_stream import MatchStream
from .routes import Routes
from .shapes import Command, MatchDocument, Option, Prompt, has_ended

T = TypeVar("T")

Choice: TypeAlias = Option | Command | None
"""Return None to skip an optional prompt, or to play the default of any other."""
Chooser: TypeAlias = Callable[[Prompt, MatchDocument], Choice | Awaitable[Choice]]

# Refusals which mean that another entry came first.
_RACES = frozenset({"stale_prompt", "not_your_turn", "match_not_running", "nothing_to_do", "not_seated"})


async def settled(value: T | Awaitable[T]) -> T:
    return await value if inspect.isawaitable(value) else value


class SeatPlayer:
    def __init__(self, client: Routes, stream: MatchStream, choose: Chooser, optional: bool) -> None:
        self._client = client
        self._stream = stream
        self._choose = choose
        self._optional = optional

    async def play(self) -> MatchDocument:
        now = self._stream.document
        if now["seat"] is None:
            raise failure("not_seated", "Take a seat before you play.")
        while not has_ended(now) and (seat := now["seat"]) is not None and seat not in now["resigned"]:
            seq = await self._act(now, seat)
            now = await self._stream.until(partial(_is_news, now, seq))
        return now

    async def _act(self, now: MatchDocument, seat: int) -> int:
        """Makes the seat's move, if it has one. Returns the `seq` to wait for before acting again."""
        if now.get("paused_at") is not None:
            # A move would end the pause.
            return now["seq"] + 1
        if now["seats"][seat]["bot"]:
            sending = self._client.reclaim_seat(now["id"])
        elif (prompt := now["prompt"]) and (command := await self._command(prompt, now, seat)):
            sending = self._stream.send(command, prompt=prompt["id"])
        else:
            return now["seq"] + 1
        try:
            return (await sending)["seq"]
        except StarturnError as error:
            return await self._recover(now, error)

    async def _command(self, prompt: Prompt, now: MatchDocument, seat: int) -> Command | None:
        # Lifting an order is an entry too, so the wait for the next entry always ends.
        ordered = prompt.get("order") or prompt["kind"] in now["orders"][seat]
        asked = self._optional if prompt["optional"] else not ordered
        if not asked:
            return None
        choice: Any = await settled(self._choose(prompt, now))
        if choice is None:
            return None if prompt["optional"] else prompt["options"][prompt["default"]]["command"]
        # A move from `starturn_domain.lab` is an object, and this library does not depend on its class.
        if hasattr(choice, "as_json"):
            choice = choice.as_json()
        command: Command = choice if "type" in choice else choice["command"]
        return command

    async def _recover(self, now: MatchDocument, error: StarturnError) -> int:
        if self._stream.state == "closed":
            raise error
        if error.passing:
            await asyncio.sleep(self._client.timing.pause(0, error))
            return now["seq"]
        overtaken = error.status == 422 and self._stream.document["seq"] != now["seq"]
        if overtaken or error.code in _RACES:
            return now["seq"] + 1
        raise error


def _is_news(old: MatchDocument, seq: int, document: MatchDocument) -> bool:
    """Whether the match reached `seq`, or went backwards, as after the server's database is restored."""
    return not old["seq"] <= document["seq"] < seq
