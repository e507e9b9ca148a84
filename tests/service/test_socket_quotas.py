"""What the sockets of one address may cost a node. A proxy's header gives a peer its address."""

import asyncio
from contextlib import AsyncExitStack

import pytest
from msgspec.structs import replace
from websockets.frames import Opcode

from starturn_service.core import limits
from starturn_service.core.throttle import RATES, Limit
from starturn_service.fanout import hellos, quotas
from starturn_service.fanout.frames import Frame, Pong
from starturn_service.fanout.watcher import Watcher
from starturn_service.sockets import wire
from tests.support.client import id_of
from tests.support.peer import BULK, HELLO, KEY, asking, back_up, masked, text, watching
from tests.support.waiting import eventually

ADDRESS = "192.0.2.1"
THERE = KEY + f"X-Forwarded-For: {ADDRESS}\r\n".encode()


@pytest.fixture
def config(embedded):
    return replace(embedded, rates=RATES)


def quota_of(api):
    return api.services.quotas.of(ADDRESS)


async def test_the_largest_unfinished_message_goes_when_an_address_holds_too_much(api, duel, monkeypatch):
    monkeypatch.setattr(limits, "SOCKET_BYTES_PER_ADDRESS", 70_000)
    async with (
        watching(api, duel, THERE) as large,
        watching(api, duel, THERE) as small,
        watching(api, duel) as elsewhere,
    ):
        for peer, size in ((elsewhere, 60_000), (large, 60_000), (small, 20_000)):
            await peer.send(masked(Opcode.TEXT, bytes(size), fin=False), masked(Opcode.PING))
            assert (await peer.control())[0] is Opcode.PONG
        assert (await large.message("refusal"))["problem"]["code"] == "rate_limited"
        assert await large.close_code() == 4429
        assert (small.outlet.ended, elsewhere.outlet.ended, quota_of(api).held) == (False, False, 20_000)
    await eventually(lambda: not api.services.quotas._by_address)


async def test_stalled_readers_share_their_addresss_limit_and_a_healthy_one_stays(
    api, ada, duel, monkeypatch
):
    monkeypatch.setattr(limits, "SOCKET_BYTES_PER_ADDRESS", 2 * limits.SOCKET_BACKLOG_BYTES)
    async with AsyncExitStack() as stack:
        healthy, *stalled = [await stack.enter_async_context(watching(api, duel, THERE)) for _ in range(9)]
        for peer in stalled:
            back_up(peer.outlet)
        # The last frame of each is counted when its batch is written.
        await eventually(lambda: not quota_of(api).writes._waiting)
        kept = [peer.outlet.backlog for peer in stalled if not peer.outlet.transport.is_closing()]
        assert len(kept) == 3
        assert sum(kept) <= limits.SOCKET_BYTES_PER_ADDRESS
        await ada.send(duel, "roll")
        assert (await healthy.message("entry"))["seq"] == 4


async def test_a_reader_that_catches_up_holds_nothing(api, duel):
    async with watching(api, duel, THERE) as peer:
        back_up(peer.outlet)
        assert quota_of(api).held > limits.SOCKET_BACKLOG_BYTES // 4
        await peer.send(text(type="ping"))
        await peer.message("pong")
        assert quota_of(api).held == 0


async def test_frames_held_for_a_joining_socket_count(api, duel, monkeypatch):
    monkeypatch.setattr(limits, "SOCKET_BYTES_PER_ADDRESS", len(BULK.json))
    async with watching(api, duel, THERE) as peer:
        joining = Watcher(peer.outlet, None, None)
        joining.push(BULK)
        assert quota_of(api).held == len(BULK.json)
        joining.push(BULK)
        assert (await peer.close_code(), quota_of(api).held) == (4429, 0)


async def test_refused_sockets_that_stay_connected_are_bounded(api, duel, monkeypatch):
    monkeypatch.setattr(limits, "SOCKETS_PER_ADDRESS", 1)
    async with watching(api, duel, THERE), asking(api, duel, THERE) as second:
        assert (await second.status(), await second.close_code()) == (101, 4429)
        async with asking(api, duel, THERE) as third:
            assert len(await third.read(10_000)) < 10_000
            assert len(quota_of(api)) == 2


FLOODS = {
    "pings": (b"", masked(Opcode.PING)),
    "pongs": (b"", masked(Opcode.PONG)),
    "pings in JSON": (b"", text(type="ping")),
    "fragments": (masked(Opcode.TEXT, fin=False), masked(Opcode.CONT, b" ", fin=False)),
    "refused frames": (b"", masked(Opcode.TEXT, b"{}")),
}


@pytest.mark.parametrize(("first", "frame"), FLOODS.values(), ids=FLOODS)
async def test_a_flood_is_not_read_beyond_the_quota_and_others_play(
    api, ada, duel, monkeypatch, first, frame
):
    read, feed = [], wire.Wire.feed
    async with watching(api, duel, THERE) as peer, ada.stream(duel) as hers:
        monkeypatch.setattr(wire.Wire, "feed", lambda self, data: (read.append(self), feed(self, data)))
        # No test outlasts the debt of one such frame.
        quota_of(api)._frame_seconds = 3600
        await peer.send(first, frame * (20_000 // len(frame)))
        await eventually(lambda: quota_of(api)._waiting)
        assert (await hers.command("roll"))["type"] == "ack"
        assert read.count(peer.outlet) == 1
        peer.outlet.transport.abort()


async def test_an_address_over_its_quota_is_slowed_and_loses_nothing(api, duel, monkeypatch):
    monkeypatch.setattr(quotas, "BURST_SECONDS", 0)
    keys = [*map(str, range(30))]
    async with watching(api, duel, THERE) as one, watching(api, duel, THERE) as two:
        for peer in (one, two):
            await peer.send(*(text(type="command", key=key, command={"type": "roll"}) for key in keys))
        for peer in (one, two):
            assert [(await peer.message("refusal"))["key"] for _ in keys] == keys
        await eventually(lambda: not quota_of(api).overdrawn)
        assert quota_of(api).held == 0


async def test_a_refused_frame_costs_more_than_a_ping(api, duel, monkeypatch):
    async with watching(api, duel, THERE) as peer:
        charges = []
        monkeypatch.setattr(quotas.Quota, "charge", lambda self, frames: charges.append(frames))
        for frame, answer, cost in ((text(type="ping"), "pong", 1), (text(), "refusal", 5)):
            charges.clear()
            await peer.send(frame)
            await peer.message(answer)
            assert sum(charges) == cost


async def test_one_address_cannot_fill_the_queue_of_hellos(api, ada, duel, monkeypatch):
    slow = await ada.match()
    await ada.get(slow)
    opened, stuck, entered = api.services.reader.open, asyncio.Event(), []

    async def open_slowly(match_id, viewer):
        if match_id == id_of(slow):
            entered.append(match_id)
            await stuck.wait()
        return await opened(match_id, viewer)

    monkeypatch.setattr(api.services.reader, "open", open_slowly)
    async with AsyncExitStack() as stack:
        stack.callback(stuck.set)
        for _ in range(2 * hellos.AT_ONCE):
            peer = await stack.enter_async_context(asking(api, slow, THERE))
            await peer.status()
            await peer.send(masked(Opcode.TEXT, HELLO))
        await eventually(lambda: len(entered) + quota_of(api).gate("hellos").waiting == 2 * hellos.AT_ONCE)
        async with api.stream(duel) as stream:
            assert stream.document["seq"] == 3


async def test_a_replay_is_charged_as_work(api, duel, monkeypatch):
    charges = []

    async def note(limit, address, cost):
        charges.append((limit, address))

    monkeypatch.setattr(api.services.throttle, "wait_to_spend", note)
    async with watching(api, duel, THERE):
        assert not charges
    async with watching(api, duel, THERE, after=0):
        assert charges == [(Limit.WORK, ADDRESS)]


async def test_an_addresss_crowd_is_written_to_in_turns_with_others_between(api, ada, duel, monkeypatch):
    monkeypatch.setattr(quotas, "_WRITES_PER_FRAME", 1)
    written, write = [], wire.Wire._write_pending
    async with AsyncExitStack() as stack:
        crowd = [await stack.enter_async_context(watching(api, duel, THERE)) for _ in range(3)]
        other = await stack.enter_async_context(watching(api, duel))
        await eventually(lambda: not any(peer.outlet._pending for peer in (*crowd, other)))
        monkeypatch.setattr(wire.Wire, "_write_pending", lambda self: (written.append(self), write(self)))
        for peer in (*crowd, other):
            peer.outlet.push(Frame(Pong()))
        for peer in (*crowd, other):
            await peer.message("pong")
        assert written.index(other.outlet) == 1
