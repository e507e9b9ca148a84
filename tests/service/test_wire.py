"""The websocket protocol itself, spoken by hand over a plain connection."""

import asyncio
import gc
import json
import random
import socket
import weakref

import pytest
from websockets.frames import Frame, Opcode

from starturn_service.core import limits
from starturn_service.sockets import framing, pings, wire
from tests.support.client import id_of
from tests.support.peer import HELLO, KEY, asking, back_up, masked, text, watching
from tests.support.waiting import eventually


@pytest.fixture
def config(embedded):
    return embedded


async def forgotten(api, path):
    await eventually(lambda: not api.services.hub.is_watching(id_of(path)))


async def test_a_handshake_is_answered_whatever_its_headers(api, duel):
    for path, headers, status in (
        (duel, KEY + "Cookie: name=Zoë\r\n".encode(), 101),
        (duel, KEY + b"Sec-WebSocket-Extensions: permessage-deflate\r\n", 101),
        (duel, b"", 400),
        (duel, KEY + KEY, 400),
        (duel, KEY + b"Cookie: " + b"x" * 9000 + b"\r\n", 101),
        (duel, KEY + b"".join(b"Extra-%d: 1\r\n" % number for number in range(150)), 101),
        (duel, KEY + b"Origin: " + b"x" * limits.HANDSHAKE_BYTES + b"\r\n", 431),
        ("/nowhere", KEY, 404),
    ):
        async with asking(api, path, headers) as peer:
            assert await peer.status() == status


async def test_fragments_are_joined_across_a_ping_and_a_split_character(api, duel):
    command = '{"type": "command", "key": "k", "command": {"type": "roll"}, "é": 1}'.encode()
    middle = command.index(b"\xa9")
    async with watching(api, duel) as peer:
        await peer.send(masked(Opcode.TEXT, command[:middle], fin=False), masked(Opcode.PING, b"there?"))
        assert await peer.control() == (Opcode.PONG, b"there?")
        await peer.send(masked(Opcode.CONT, fin=False), masked(Opcode.CONT, command[middle:]))
        assert "é" in str((await peer.message("refusal"))["problem"])


async def test_a_breach_of_the_protocol_is_closed_with_its_code(api, duel):
    too_long = b"\x81\xff" + (limits.FRAME_BYTES_READ + 1).to_bytes(8) + b"mask"
    for data, code in (
        (Frame(Opcode.TEXT, b"{}").serialize(mask=False), 1002),
        (masked(Opcode.CONT, b"{}"), 1002),
        (masked(Opcode.TEXT, b"{", fin=False) + masked(Opcode.TEXT, b"}"), 1002),
        (masked(Opcode.TEXT, b"\xff"), 1007),
        (masked(Opcode.TEXT, b"\xff") + masked(Opcode.CLOSE), 1007),
        (too_long, 1009),
        (masked(Opcode.TEXT, bytes(limits.FRAME_BYTES_READ), fin=False) + masked(Opcode.CONT, b"x"), 1009),
        (masked(Opcode.CLOSE, (1001).to_bytes(2)), 1001),
    ):
        async with watching(api, duel) as peer:
            await peer.send(data)
            assert (await peer.close_code(), await peer.read(1)) == (code, b"")
        await forgotten(api, duel)


def test_the_short_cut_reads_only_what_the_parser_would_read_the_same():
    chance, taken = random.Random(1), 0
    for _ in range(5000):
        data = bytearray(masked(Opcode.TEXT, b"x" * chance.choice([0, 1, 2, 125, 126, 127, 128, 300])))
        if chance.random() < 0.7:
            data[chance.randrange(min(10, len(data)))] = chance.choice(
                [0, 1, 2, 126, 127, 128, 129, 138, 254, 255]
            )
        data = chance.choice([data, data, data[:-1], data + data])
        parser = framing.Framing()
        messages = parser.read(data)
        if (message := framing.plain_message(data)) or framing.is_empty_pong(data):
            taken += 1
            assert (messages, parser.ponged) == (([message], False) if message else ([], True))
            assert not parser.midway
            assert not parser.writes
    assert taken > 500


async def test_sockets_that_open_together_share_a_ping_timer_and_live_while_they_answer(
    api, duel, monkeypatch
):
    monkeypatch.setattr(pings, "OPEN_SECONDS", 3600)
    monkeypatch.setattr(pings, "PING_SECONDS", 3600)
    async with watching(api, duel) as one, watching(api, duel) as other:
        group = one.outlet._pings
        assert other.outlet._pings is group
        group._ping()
        assert [await peer.control() for peer in (one, other)] == [(Opcode.PING, b"")] * 2
        await one.send(masked(Opcode.PONG))
        await eventually(lambda: not one.outlet._awaiting_pong)
        group._ping()
        assert (await one.control())[0] is Opcode.PING
        assert await other.close_code() == 1011
    await eventually(group._timer.cancelled)


async def test_a_burst_of_frames_is_answered_in_order(api, duel):
    commands = [{"type": "command", "key": str(n), "command": {"type": "roll"}} for n in range(100)]
    async with watching(api, duel) as peer:
        for _ in range(2):
            await peer.send(*(masked(Opcode.TEXT, json.dumps(each).encode()) for each in commands))
            assert [(await peer.message("refusal"))["key"] for _ in commands] == [*map(str, range(100))]


async def test_a_peer_that_answers_no_ping_is_closed(api, duel, monkeypatch):
    async with watching(api, duel) as peer:
        monkeypatch.setattr(pings, "PING_SECONDS", 0.01)
        peer.outlet._stop_timer()
        peer.outlet.keep_alive()
        assert (await peer.control())[0] is Opcode.PING
        assert await peer.close_code() == 1011


async def test_a_peer_that_hangs_up_at_any_stage_is_forgotten(api, duel):
    for sent in (b"", masked(Opcode.TEXT, HELLO)[:5], masked(Opcode.TEXT, HELLO)):
        async with asking(api, duel) as peer:
            assert await peer.status() == 101
            await peer.send(sent)
        await eventually(lambda: not api.services.throttle._sockets)
    assert not api.services.hub.is_watching(id_of(duel))


LAST_WORDS = {
    "none": b"",
    "close": masked(Opcode.CLOSE),
    "unfinished": masked(Opcode.TEXT, b"x" * 50_000)[:-1],
    "stray": masked(Opcode.CONT, b"x" * 50_000),
    "not UTF-8": masked(Opcode.TEXT, b"\xff"),
}


@pytest.mark.parametrize("last", LAST_WORDS.values(), ids=LAST_WORDS)
async def test_a_closed_socket_is_freed_without_the_cycle_collector(api, duel, last):
    gc.disable()
    try:
        async with watching(api, duel) as peer:
            parser = weakref.ref(peer.outlet._framing)
            del peer.outlet
            gc.collect(0)
            await peer.send(last)
        await eventually(lambda: parser() is None, 10)
    finally:
        gc.enable()


async def test_a_slow_reader_still_gets_pings_and_pongs(api, duel):
    async with watching(api, duel) as peer:
        back_up(peer.outlet)
        peer.outlet._stop_timer()
        peer.outlet.ping()
        peer.outlet.feed(masked(Opcode.PING))
        peer.outlet.end(1000)
        assert (await peer.control())[0] is Opcode.PING
        assert (await peer.control())[0] is Opcode.PONG


async def test_a_peer_that_stops_both_sending_and_reading_is_dropped(api, duel, monkeypatch):
    monkeypatch.setattr(wire, "LINGER_SECONDS", 0)
    async with watching(api, duel) as peer:
        back_up(peer.outlet)
        peer.connection.shutdown(socket.SHUT_WR)
        await eventually(peer.outlet.transport.is_closing)
        # Enough turns of the loop for a timer that is due at once, and for what it schedules.
        for _ in range(5):
            await asyncio.sleep(0.002)
        assert peer.outlet not in peer.outlet._server.connections


@pytest.mark.parametrize("fragments", [1, 2, 50])
async def test_a_long_message_is_dropped_as_it_arrives_and_then_refused(api, duel, monkeypatch, fragments):
    held, feed = [], wire.Wire.feed
    monkeypatch.setattr(
        wire.Wire, "feed", lambda self, data: (feed(self, data), held.append(self._framing.held))
    )
    part = "é".encode() * (500_000 // fragments)
    async with watching(api, duel) as peer:
        await peer.send(masked(Opcode.TEXT, part, fin=False), masked(Opcode.PING, b"p" * 125))
        assert await peer.control() == (Opcode.PONG, b"p" * 125)
        await peer.send(masked(Opcode.CONT, part, fin=False) * (fragments - 1), masked(Opcode.CONT))
        await peer.send(text(type="ping"))
        assert (await peer.message("refusal"))["problem"]["status"] == 413
        await peer.message("pong")
    assert limits.BODY_BYTES <= max(held) < limits.BODY_BYTES + wire.READ_BYTES


async def test_a_message_of_exactly_the_limit_is_read(api, duel):
    command = b'{"type": "command", "key": "k", "command": {"type": "roll"}}'
    async with watching(api, duel) as peer:
        for size, status in ((limits.BODY_BYTES, 401), (limits.BODY_BYTES + 1, 413)):
            await peer.send(masked(Opcode.TEXT, command.rjust(size)))
            assert (await peer.message("refusal"))["problem"]["status"] == status


@pytest.mark.parametrize(
    "start",
    [b"\x81", masked(Opcode.TEXT, b"{}")[:-2], masked(Opcode.TEXT, b"{", fin=False) + masked(Opcode.PONG)],
    ids=["header", "payload", "fragment"],
)
async def test_an_unfinished_message_has_a_deadline(api, duel, monkeypatch, start):
    monkeypatch.setattr(limits, "MESSAGE_SECONDS", 0.01)
    async with watching(api, duel) as peer:
        await peer.send(start)
        assert (await peer.message("refusal"))["problem"]["code"] == "timed_out"
        assert await peer.close_code() == 4408
        assert peer.outlet._framing.held == 0


async def test_the_deadline_is_for_one_message_and_ends_with_it(api, duel):
    ping = text(type="ping")
    async with watching(api, duel) as peer:
        peer.outlet.feed(ping[:3])
        first = peer.outlet._deadline
        peer.outlet.feed(ping[3:] + ping[:3])
        assert first.cancelled()
        assert peer.outlet._deadline
        peer.outlet.feed(ping[3:])
        assert peer.outlet._deadline is None
