"""HTTP itself: what a connection may hold, and the methods and encodings that clients expect."""

import asyncio
import json
import re
import socket
from contextlib import ExitStack, asynccontextmanager, suppress

import pytest
from msgspec.structs import replace

from starturn_service.core import limits, spacing
from starturn_service.core.throttle import RATES, Limit, rate
from starturn_service.node import connections
from starturn_service.node.server import listen
from tests.support.client import Api, gist
from tests.support.nodes import STARTURN, environment, node, printed, served
from tests.support.waiting import PATIENCE, eventually, wait_for

HALF = b"GET /v1/games HTTP/1.1\r\nHost: test\r\n"
WHOLE = HALF + b"\r\n"
SIGN_UP = b"POST /v1/players HTTP/1.1\r\nHost: test\r\n"


@pytest.fixture
def config(embedded, monkeypatch):
    monkeypatch.setattr(connections, "CHECK_SECONDS", 0.02)
    return replace(embedded, rates=RATES)


@asynccontextmanager
async def connected(api, sent=b""):
    host, port = api.address.split(":")
    reader, writer = await asyncio.open_connection(host, int(port))
    writer.write(sent)
    try:
        async with asyncio.timeout(PATIENCE):
            yield reader, writer
    finally:
        writer.transport.abort()


async def last_problem(reader):
    """Reads until the server closes the connection."""
    return json.loads((await reader.read()).rpartition(b"\r\n\r\n")[2])


@pytest.mark.parametrize("sent", [b"", HALF, WHOLE + HALF], ids=["nothing", "half", "half of the second"])
async def test_headers_have_a_deadline(api, monkeypatch, sent):
    monkeypatch.setattr(limits, "HEADER_SECONDS", 0.1)
    async with connected(api, sent) as (reader, _):
        assert gist(await last_problem(reader)) == (408, "timed_out")


async def test_the_unread_body_of_an_answered_request_has_the_same_deadline(api, monkeypatch):
    async with connected(api, HALF + b"Content-Length: 999\r\n\r\n") as (reader, writer):
        assert b"200" in await reader.readline()
        # The shorter deadline for a silent connection ends at the first byte.
        writer.write(b"x")
        monkeypatch.setattr(limits, "HEADER_SECONDS", 0.1)
        assert b"HTTP/1.1" not in await reader.read()


async def test_a_socket_is_past_the_deadline_and_the_cap(config, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS_PER_ADDRESS", 2)
    async with node(replace(config, trusted_proxies="")) as api:
        path = await (await api.sign_up()).match()
        async with api.stream(path), api.stream(path), api.stream(path) as stream:
            monkeypatch.setattr(limits, "HEADER_SECONDS", 0.05)
            async with connected(api) as (reader, _):
                await reader.read()
            await stream.send({"type": "ping"})
            assert await stream.next("pong")


async def test_an_address_has_a_cap_on_connections_and_gets_closed_ones_back(config, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS_PER_ADDRESS", 2)
    monkeypatch.setattr(limits, "HEADER_SECONDS", PATIENCE)
    async with node(replace(config, trusted_proxies="")) as api:
        async with connected(api, HALF), connected(api, HALF), connected(api) as (reader, _):
            problem = await last_problem(reader)
        assert (gist(problem), problem["retry_after"]) == ((429, "rate_limited"), 1)

        async def is_served():
            async with connected(api) as (reader, writer):
                writer.write(WHOLE)
                with suppress(ConnectionError):
                    return b"200" in await reader.readline()

        await eventually(is_served)


async def test_requests_that_wait_to_be_parsed_are_all_answered(config, monkeypatch):
    monkeypatch.setattr(spacing, "BURST_SECONDS", -1e9)
    async with node(replace(config, trusted_proxies="")) as api:
        players = await asyncio.gather(*(api.sign_up(f"Player {number}") for number in range(10)))
        assert gist(await api.refusal("/players", b" " * 200_000)) == (413, "too_large")
        async with players[0].account() as stream:
            await stream.send({"type": "ping"})
            assert await stream.next("pong")


async def test_a_websockets_handshake_is_charged_to_its_address(config, monkeypatch):
    charged = []
    monkeypatch.setattr(spacing.Spacing, "charge", lambda self, address, seconds: charged.append(address))
    async with node(replace(config, trusted_proxies="")) as api, api.socket("/me"):
        assert set(charged) == {"127.0.0.1"}


async def test_behind_a_proxy_the_cap_is_on_each_clients_requests(api, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS_PER_ADDRESS", 1)
    monkeypatch.setattr(limits, "BODY_SECONDS", PATIENCE)
    slow = SIGN_UP + b"X-Forwarded-For: 198.51.100.7\r\nContent-Length: 9\r\nExpect: 100-continue\r\n\r\n"
    async with connected(api, HALF), connected(api, slow) as (reader, _):
        assert b"100" in await reader.readline()
        answers = [
            await api.call("GET", "/v1/games", headers={"X-Forwarded-For": f"198.51.100.{host}"})
            for host in (7, 8)
        ]
    assert [each.status_code for each in answers] == [429, 200]


async def test_a_client_that_stops_reading_is_dropped(api, monkeypatch):
    monkeypatch.setattr(limits, "SEND_SECONDS", 0.1)
    lost, original = [], connections.LimitedProtocol.connection_lost
    monkeypatch.setattr(
        connections.LimitedProtocol, "connection_lost", lambda *given: lost.append(original(*given))
    )
    large = b"GET /docs/swagger-ui-bundle.js HTTP/1.1\r\nHost: test\r\n\r\n"
    async with connected(api, large * 100):
        await eventually(lambda: lost)


@pytest.mark.parametrize(
    ("sent", "complaint"),
    [
        (b"hello\r\n\r\n", "not a valid HTTP request"),
        (HALF + b"A: b\r\n" * limits.HEADER_LINES + b"\r\n", "over 200 headers"),
        (HALF + b"A: ".ljust(limits.HEADER_BYTES + 1 - len(HALF), b"b"), "over 65,536 bytes"),
        (WHOLE.replace(b"games", b"a" * limits.URL_BYTES), "URL is over"),
        (WHOLE.replace(b"games", b"games?" + b"a&" * limits.QUERY_PARAMETERS), "query parameters"),
        (SIGN_UP + b"Transfer-Encoding: chunked\r\n\r\n" + b"1\r\n \r\n" * 1025, "over 1,024 chunks"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
async def test_a_request_that_is_costly_to_parse_is_refused_with_the_cause(api, sent, complaint):
    async with connected(api, sent) as (reader, _):
        problem = await last_problem(reader)
    assert gist(problem) == (400, "malformed")
    assert complaint in problem["detail"]


async def test_pipelined_requests_are_answered_in_order(api):
    body = b'{"name": "Ada"}'
    sign_up = SIGN_UP + b"Content-Length: %d\r\n\r\n" % len(body) + body
    unread = HALF + b"Content-Length: 2\r\n\r\nhi"
    sent = sign_up + WHOLE.replace(b"GET", b"BREW") + unread + HALF + b"Connection: close\r\n\r\n" + WHOLE
    async with connected(api, sent) as (reader, _):
        assert re.findall(rb"HTTP/1.1 (\d+) ", await reader.read()) == [b"201", b"405", b"200", b"200"]


async def test_a_host_that_is_not_one_is_refused(api):
    assert gist((await api.call("GET", "/v1/games", headers={"Host": "a/b"})).json()) == (400, "malformed")


async def test_a_connection_that_stays_silent_after_an_answer_is_closed_with_no_other(api, monkeypatch):
    monkeypatch.setattr(limits, "HEADER_SECONDS", PATIENCE)
    monkeypatch.setattr(connections, "KEEP_ALIVE_SECONDS", 0.05)
    async with connected(api, WHOLE) as (reader, _):
        assert re.findall(rb"HTTP/1.1 (\d+) ", await reader.read()) == [b"200"]


async def test_a_download_over_http_1_0_is_not_chunked(api, ada, duel):
    path = f"/v1{duel}/transcript"
    async with connected(api, f"GET {path} HTTP/1.0\r\n\r\n".encode()) as (reader, _):
        head, _, body = (await reader.read()).partition(b"\r\n\r\n")
    assert head.startswith(b"HTTP/1.1 200")
    assert body == (await api.call("GET", path)).content


async def test_head_answers_as_get_does_without_the_body(api, ada, duel):
    for path in ("/games", duel, f"{duel}/entries", f"{duel}/transcript", f"{duel}/export", "/me"):
        got, head = [await api.call(method, f"/v1{path}") for method in ("GET", "HEAD")]
        assert (head.status_code, head.content) == (got.status_code, b"")
        for name in ("content-type", "content-length", "cache-control"):
            assert head.headers.get(name) == got.headers.get(name)
    assert (await api.call("OPTIONS", "/v1/games")).headers["allow"] == "GET, HEAD, OPTIONS"


async def test_gzip_is_sent_only_to_a_client_that_accepts_it(api):
    accepting = ["gzip", "br, GZIP;q=0.5", "*", "identity;q=0, *;q=1", "gzip;q=nan"]
    refusing = ["gzip;q=0", "br, gzip ; q=0.000", "*, gzip;Q=0", "*;q=0", "identity", "notgzip", ""]
    for header in (*accepting, *refusing):
        response = await api.call("GET", "/docs", headers={"Accept-Encoding": header})
        assert (response.status_code, "content-encoding" in response.headers) == (200, header in accepting), (
            header
        )


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="This machine has no IPv6.")
async def test_listening_on_all_ipv6_addresses_serves_ipv4_and_knows_an_ipv4_proxy(config):
    listener = listen("::", 0)
    limited = replace(config, rates=RATES | {Limit.ADDRESS: rate(1, 86_400)})
    async with node(limited, listener=listener), Api.at(f"127.0.0.1:{listener.getsockname()[1]}") as api:
        answers = [
            await api.call("GET", "/v1/games", headers={"X-Forwarded-For": f"198.51.100.{host}"})
            for host in (7, 8, 8)
        ]
    assert [each.status_code for each in answers] == [200, 200, 429]


def test_running_out_of_descriptors_is_logged_and_passes(embedded, tmp_path):
    log, command = tmp_path / "log", ["sh", "-c", 'ulimit -n 64 && exec "$0" serve', STARTURN]
    with served(command, log, env=environment(embedded)) as process:
        host, port = process.address.split(":")
        with ExitStack() as stack:
            for _ in range(64):
                stack.enter_context(wait_for(lambda: _connection(host, int(port))))
            assert printed(process, log, "(out of file descriptors)")
        assert printed(process, log, "(file descriptors are free again)")


def _connection(host, port):
    with suppress(ConnectionError):
        return socket.create_connection((host, port))
