"""A node that is told to stop. The run in test_run.py sends the signal itself."""

import asyncio
from contextlib import AsyncExitStack

import pytest
from websockets.exceptions import ConnectionClosed

from tests.faults.stalling import BULKY, stalled
from tests.support.client import Api
from tests.support.nodes import node
from tests.support.waiting import eventually


async def test_commands_in_flight_are_acknowledged_before_sockets_close_with_1012(embedded, stall):
    running = node(embedded)
    api = await running.__aenter__()
    ada, bo = await api.sign_up(), await api.sign_up()
    by_socket, by_rest = [await ada.match(people=[ada, bo]) for _ in range(2)]
    async with ada.stream(by_socket) as hers, api.stream(by_socket) as idle, Api.at(api.address) as other:
        held = stall(api)
        for key in ("in flight", "not begun"):
            await hers.send({"type": "command", "key": key, "command": {"type": "roll"}})
        await held.reached.wait()
        posting = asyncio.create_task(bo.through(other).send(by_rest, "roll"))
        await eventually(lambda: api.services._committer.waiting)

        stopping = asyncio.create_task(running.__aexit__(None, None, None))
        assert await idle.closed() == 1012
        held.end()
        assert [(await hers.next())["type"] for _ in range(2)] == ["entry", "ack"]
        with pytest.raises(ConnectionClosed):
            await hers.next()
        assert await hers.closed() == 1012
        assert (await posting)["seq"] == 4
        await stopping
    async with node(embedded) as api:
        assert [(await ada.through(api).get(path))["seq"] for path in (by_socket, by_rest)] == [4, 4]


async def test_a_stalled_reader_does_not_use_up_a_stopping_nodes_time(embedded, caplog):
    async with AsyncExitStack() as outliving, node(embedded) as api:
        ada = await api.sign_up()
        path = await ada.match(options=BULKY, bots=["random"])
        await outliving.enter_async_context(stalled(api, path))
        await eventually(lambda: list(api.services.hub.watched()))
        await ada.post(f"{path}/seats", {"bot": "random"})
        await api.finished(path)
    assert "graceful shutdown exceeded" not in caplog.text
