"""What our own server does not send today, but a later one or a proxy may."""

import asyncio
import json
import time
from contextlib import asynccontextmanager
from email.utils import formatdate

import jsonpatch
import pytest
from websockets.asyncio.server import serve

from starturn_client import StarturnError
from tests.clients.libraries import seen
from tests.support.exports import starturn

FIRST = {"seq": 1, "status": "running", "view": {"a/b": 1, "~1": 2, "list": [0, [1], 2], "gone": 3}}
PATCH = [
    {"op": "replace", "path": "/seq", "value": 2},
    {"op": "replace", "path": "/view/a~1b", "value": None},
    {"op": "replace", "path": "/view/~01", "value": 5},
    {"op": "add", "path": "/view/__proto__", "value": {"x": 1}},
    {"op": "add", "path": "/view/list/1/-", "value": 6},
    {"op": "add", "path": "/view/list/0", "value": 7},
    {"op": "remove", "path": "/view/list/1"},
    {"op": "remove", "path": "/view/gone"},
]


@asynccontextmanager
async def mock(handler, **options):
    async with serve(handler, "127.0.0.1", 0, close_timeout=0, **options) as server:
        yield f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"


async def test_unknown_frames_are_ignored_and_a_gap_is_resumed_from(library):
    hellos, second = [], jsonpatch.apply_patch(FIRST, PATCH)

    async def handler(socket):
        hellos.append(json.loads(await socket.recv()))
        frames = [
            {"type": "snapshot", "match": FIRST},
            {"type": "weather", "key": None},
            {"type": "entry", "seq": 2, "events": [], "patch": PATCH, "novel": True},
            {
                "type": "entry",
                "seq": 4,
                "events": [],
                "patch": [{"op": "replace", "path": "/seq", "value": 4}],
            },
        ]
        for frame in frames if len(hellos) == 1 else ():
            await socket.send(json.dumps(frame))
        await socket.wait_closed()

    async with mock(handler) as url, library(url) as client:
        told = await seen(await client.follow("m"), lambda _: len(hellos) == 2)
    assert (told.document, hellos[1]["after"]) == (second, 2)


@pytest.mark.parametrize("dated", [False, True])
async def test_a_proxys_error_page_is_an_error_with_its_retry_after(library, dated):
    def unavailable(connection, request):
        response = connection.respond(503, "<html>Down</html>")
        response.headers["Retry-After"] = formatdate(time.time() + 7200, usegmt=True) if dated else "7200"
        return response

    async with mock(None, process_request=unavailable) as url, library(url) as client:
        with pytest.raises(StarturnError, match="http_error") as caught:
            await client.list_games()
    assert 3600 < caught.value.problem["retry_after"] <= 7200


async def test_a_failed_connection_is_tried_again_without_waiting_for_its_time_out(library):
    tries = []

    def every_third(connection, request):
        tries.append(request)
        return None if len(tries) % 3 == 1 else connection.respond(502, "Down")

    async def handler(socket):
        await socket.recv()
        await socket.send(json.dumps({"type": "snapshot", "match": FIRST | {"seq": len(tries)}}))
        if len(tries) > 1:
            await socket.wait_closed()

    async with mock(handler, process_request=every_third) as url, library(url, timeout=3600) as client:
        told = await seen(await client.follow("m"), lambda told: told.document["seq"] > 1)
    assert told.document["seq"] == 4


async def test_starturn_watch_resumes_through_a_busy_servers_refusals():
    def busy(status):
        return {"type": "refusal", "problem": {"status": status, "detail": "Busy.", "retry_after": 0.01}}

    def entry(seq):
        return {"type": "entry", "seq": seq, "events": [{"text": f"Move {seq}."}]}

    over = {"type": "snapshot", "match": {"seed": "00"}}
    connections = [[busy(503)], [entry(1), busy(503)], [busy(429)], [entry(2), over]]

    async def handler(socket):
        await socket.recv()
        for frame in connections.pop(0):
            await socket.send(json.dumps(frame))

    async with mock(handler) as url:
        refused, followed = [await asyncio.to_thread(starturn, "watch", f"{url}/v1/matches/m") for _ in "12"]
    assert (refused.exit_code, refused.output.split()[-1]) == (1, "Busy.")
    assert (followed.exit_code, followed.output) == (0, "    1  Move 1.\n    2  Move 2.\n")


async def test_a_server_cannot_put_a_seat_key_among_the_clients_own(library):
    key, link = {"type": "seat_key", "seat": 0, "public_key": "11" * 32}, {"seq": 2, "link": "22" * 32}

    async def handler(socket):
        await socket.recv()
        entry = {"type": "entry", "events": [], "patch": PATCH} | link
        for frame in ({"type": "snapshot", "match": FIRST}, key, key | link, entry):
            await socket.send(json.dumps(frame))
        await socket.wait_closed()

    async with mock(handler) as url, library(url) as client:
        await seen(await client.follow("m"), lambda told: told.items)
        assert [json.loads(line)["type"] for line in (await client.kept("m")).splitlines()] == ["entry"]
