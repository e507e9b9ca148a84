"""Each library plays each game against Postgres and Redis, through a line that keeps failing."""

import asyncio
import json
import random
from contextlib import AsyncExitStack

import pytest

from tests.clients.libraries import javascript, python, seen
from tests.clients.line import line_to
from tests.support.audits import audited
from tests.support.nodes import node

TABLES = [
    ("beyond-nebula", 2, {"round_limit": 12, "draw_offers": False}),
    ("space-base", 3, {"round_limit": 4}),
    ("terra-prime", 2, {"idle_rounds": 8}),
    ("terra-proxima", 3, {"round_limit": 6}),
]


class Seat:
    def __init__(self, player, line, client, seed):
        self.player, self.line, self.client = player, line, client
        self.chosen, self.shown = [], []
        self._chance = random.Random(seed)
        line.fail_at_random(seed)

    def choose(self, prompt, document):
        option = self._chance.choice(
            [prompt["options"][prompt["default"]], self._chance.choice(prompt["options"])]
        )
        self.chosen.append((prompt["id"], option["command"]["type"]))
        self.shown.append(document)
        return option

    async def play(self, match):
        self.stream = await self.client.follow(match, after=0)
        self.entropy = (await self.client.take_seat(match))["entropy"]
        self.last = await self.client.play(match, self.choose)


@pytest.mark.parametrize(("game", "seats", "options"), TABLES, ids=[table[0] for table in TABLES])
async def test_a_whole_match_survives_a_failing_line(external, tmp_path, game, seats, options):
    async with node(external) as api, AsyncExitStack() as stack:
        table = []
        for library in (python, javascript):
            player, line = await api.sign_up(), await stack.enter_async_context(line_to(api))
            client = await stack.enter_async_context(library(line.url, player.token, timeout=0.5, quiet=0.2))
            table.append(Seat(player, line, client, f"{game} {library.__name__}"))
        path = await player.match(game, seats, bots=["standard"] * (seats - 2), options=options)
        match = path.removeprefix("/matches/")
        await asyncio.gather(*(seat.play(match) for seat in table))

        export = await api.download(f"{path}/export?format=2")
        log = [line["entry"] for line in map(json.loads, export.splitlines()) if "entry" in line]
        for seat in table:
            print(f"{len(log)} entries, through {dict(seat.line.faults)}")
            assert set(seat.line.faults) == {"up", "down", "ack", "silence"}
            assert seat.last["status"] == "finished"
            await check_documents(seat, path)
            moves = [
                each for each in log if each["actor"].get("player") == seat.player.player and each["prompt"]
            ]
            assert [(move["prompt"], move["command"]["type"]) for move in moves] == seat.chosen
            await check_audit(seat, match, export, tmp_path)
            assert seat.last["seat_keys"][seat.last["seat"]]["lapse"] is None


async def check_documents(seat, path):
    told = await seen(seat.stream, lambda told: told.documents[-1]["result"])
    assert told.document == seat.last == await seat.player.get(path)
    assert [entry["seq"] for entry in told.items] == list(range(1, seat.last["seq"] + 1))
    for document in seat.shown[::10] + told.documents[10::40]:
        assert document == await seat.player.get(f"{path}?at={document['seq']}")


async def check_audit(seat, match, export, folder):
    kept, keys = folder / "kept.jsonl", folder / "keys.json"
    kept.write_text(await seat.client.kept(match))
    keys.write_bytes(await seat.player.download("/signing-keys"))
    (report,) = await audited(export, folder, "--kept", kept, "--key", keys, "--entropy", seat.entropy)
    assert (report["verdict"], report["fault"]) == ("sound", None)
    confirmed = report["findings"]["confirmed"]
    assert (confirmed["receipts"], confirmed["entropies"], confirmed["through"]) == (1, 1, seat.last["seq"])
    assert {each["code"] for each in report["findings"]["unchecked"]} <= {"entropy"}
    assert seat.entropy in kept.read_text()
