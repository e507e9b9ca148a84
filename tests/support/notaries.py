"""Notaries for a node in this process: the real one, and one whose every frame the test sends."""

import asyncio
from contextlib import asynccontextmanager
from types import SimpleNamespace

import pytest

from starturn_adapters.cancelling import cancel_all
from starturn_domain.match import statements
from starturn_service.notary.serving import serve_as_notary
from tests.support.client import gist, id_of
from tests.support.proofs import Notary
from tests.support.waiting import eventually

one_store = pytest.mark.parametrize("config", ["embedded"], indirect=True)
two_nodes = pytest.mark.parametrize("config", ["external"], indirect=True)
ROLL = {"command": {"type": "roll"}}


async def hold_roll(player, path, wait_seconds, key="roll"):
    """Leaves the player's roll in the log, with its draw open."""
    wait_seconds(0)
    assert gist(await player.refusal(f"{path}/commands", ROLL, key)) == (503, "unavailable", "notaries")
    wait_seconds()


def types_in(entry):
    return [event["type"] for event in entry["events"]]


@asynccontextmanager
async def notary(api, folder):
    """Yields once it is connected, with its `player`, its `public_key`, and `said(event)` for its reports."""
    reports = []
    task = asyncio.create_task(serve_as_notary(f"http://{api.address}", folder, reports.append))

    def said(event):
        if task.done() and not task.cancelled():
            task.result()
        return [report for report in reports if report.event == event]

    try:
        await eventually(lambda: said("connected"))
        yield SimpleNamespace(player=reports[0].player, public_key=reports[0].public_key, said=said)
    finally:
        await cancel_all([task])


class HandNotary:
    """A client of the notary stream, written from the protocol alone."""

    def __init__(self, player, stream):
        self.player, self.stream, self._own = player, stream, Notary(player)

    def join_for(self, match, number):
        key, commitment = self._own.key, self._commitment(match, number)
        signature = key.sign(statements.join_statement(match, self.player, number, commitment))
        signed = {
            "public_key": key.public,
            "number": number,
            "commitment": commitment,
            "signature": signature,
        }
        return {"type": "join_as_notary"} | signed

    def answer_for(self, request):
        match, number = request["match"], request["number"]
        value, commitment = self._own.value(number), self._commitment(match, number + 1)
        signature = self._own.key.sign(
            statements.answer_statement(match, number, request["link"], value, commitment)
        )
        return {
            "type": "answer_draw",
            "number": number,
            "value": value,
            "commitment": commitment,
            "signature": signature,
        }

    async def send(self, match, command):
        await self.stream.send({"type": "command", "match": match, "command": command, "key": "key"})

    async def join(self):
        call = await self.stream.next("join_wanted")
        await self.send(call["match"], self.join_for(call["match"], call["number"]))

    async def asked(self, number):
        """The request with that number. A sweep may repeat an earlier one."""
        while (request := await self.stream.next("draw_request"))["number"] != number:
            pass
        return request

    async def answer(self, request):
        await self.send(request["match"], self.answer_for(request))

    async def guard(self, creator, people=(), bots=(), **settings):
        """Starts a match that names this notary, and gives its path."""
        path = await creator.match(notaries=[self.player], **settings)
        await self.join()

        async def set_up():
            while (request := await self.asked(1))["match"] != id_of(path):
                pass
            await self.answer(request)

        answering = asyncio.create_task(set_up())
        for person in people:
            await person.post(f"{path}/seats")
        for bot in bots:
            await creator.post(f"{path}/seats", {"bot": bot})
        await answering
        await creator.until(path, lambda match: match["status"] != "open")
        return path

    def _commitment(self, match, number):
        return statements.commitment_to(match, self._own.key.public, number, self._own.value(number))


@asynccontextmanager
async def by_hand(player):
    async with player.socket("/notary") as stream:
        await stream.send({"type": "hello", "token": player.token})
        assert await stream.next() == {"type": "notary", "player": player.player}
        yield HandNotary(player.player, stream)
