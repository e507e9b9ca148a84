"""The shipped proxy configuration, in front of one live node and one that is down or frozen."""

import asyncio
import json
import re
import socket
import sys
from contextlib import AsyncExitStack, asynccontextmanager

import pytest
from msgspec.structs import replace

from starturn_client import Starturn
from starturn_service.core.throttle import RATES
from starturn_service.node.connections import KEEP_ALIVE_SECONDS
from starturn_service.sockets.pings import PING_SECONDS
from tests.faults.processes import NGINX_CONF, Nginx, shared_folder
from tests.support.client import Api, gist, id_of, problem_in
from tests.support.nodes import node


@asynccontextmanager
async def proxy_to(live=None, *, frozen=False):
    with shared_folder() as folder, socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        if frozen:
            # The kernel then takes connections and requests, as it does for a stopped process.
            deaf.listen()
        down = f"127.0.0.1:{deaf.getsockname()[1]}"
        nginx = Nginx(folder / "nginx", down, live.address if live else down)
        try:
            await nginx.start()
            async with Api.at(nginx.address) as front:
                front.nginx, front.deaf = nginx, deaf
                yield front
        finally:
            await nginx.stop()


@pytest.fixture
async def front(api):
    async with proxy_to(api) as front:
        yield front


async def test_no_request_or_socket_fails_for_a_node_that_is_down(front):
    ada, bo = await front.sign_up(), await front.sign_up()
    for _ in range(8):
        async with ada.stream(await ada.match(people=[ada, bo])) as stream:
            assert (await stream.command("roll"))["seq"] == 4
    assert '"node_status":"502, ' in front.nginx.access_log.read_text()


async def test_a_librarys_command_gets_past_the_frozen_node_that_its_match_is_sent_to(api, ada, bo):
    async with proxy_to(api, frozen=True) as front, Starturn(f"http://{front.address}", ada.token) as client:
        while '"node_status":"504"' not in front.nginx.access_log.read_text():
            route = f"/matches/{id_of(await ada.match(people=[ada, bo]))}/commands"
            assert (await client.request("POST", route, body={"command": {"type": "roll"}}))["seq"] == 4


async def test_open_sockets_do_not_keep_a_node_that_is_back_out_of_use(embedded):
    async with proxy_to() as front, AsyncExitStack() as stack:
        assert (await front.call("GET", "/v1/games")).status_code == 503
        api = await stack.enter_async_context(node(embedded, listener=front.deaf))
        ada = await api.sign_up()
        match = await ada.match(people=[ada, await api.sign_up()])
        # nginx counts in whole seconds.
        await asyncio.sleep(int(re.search(r"fail_timeout=(\d+)s", NGINX_CONF.read_text())[1]) + 1)
        for _ in range(4):
            stream = await stack.enter_async_context(front.socket(match))
            await stream.send({"type": "hello"})
            await stream.next("snapshot")
        assert (await front.call("GET", "/v1/games")).status_code == 200


async def test_with_no_node_the_answer_is_a_503_that_a_browser_can_read():
    async with proxy_to() as front:
        response = await front.call("POST", "/v1/players", {"name": "Ada"})
    assert (*gist(problem_in(response)), response.headers["retry-after"]) == (503, "unavailable", "1")
    assert response.headers["access-control-allow-origin"] == "*"
    assert "Retry-After" in response.headers["access-control-expose-headers"]


async def test_a_body_that_is_too_large_gets_the_same_code_from_the_proxy_as_from_a_node(front):
    for size in (100_000, 1_100_000):
        assert gist(await front.refusal("/players", b" " * size)) == (413, "too_large")


async def test_metrics_are_not_exposed(api, front):
    assert (await api.call("GET", "/metrics")).status_code == 200
    for path in ("/metrics", "/metrics/", "//metrics", "/%6detrics", "/metrics?x"):
        assert gist(problem_in(await front.call("GET", path))) == (404, "not_found")


async def test_logs_have_request_ids_and_no_query_strings(front):
    given = await front.call("GET", "/v1/games?token=hunter2", headers={"X-Request-ID": "mine-1"})
    odd = await front.call("GET", "/v1/games?token=hunter2", headers={"X-Request-ID": 'a "b"'})
    assert given.headers["x-request-id"] == "mine-1"
    assert re.fullmatch("[0-9a-f]{32}", odd.headers["x-request-id"])
    for _ in range(16):
        await front.call("GET", "/healthz?token=hunter2")
    await front.nginx.stop()
    text = front.nginx.access_log.read_text()
    paths = {line["request_id"]: line["path"] for line in map(json.loads, text.splitlines())}
    assert paths["mine-1"] == paths[odd.headers["x-request-id"]] == "/v1/games"
    assert "hunter2" not in text + front.nginx.log.read_text()


@pytest.mark.skipif(sys.platform != "linux", reason="It needs a second loopback address.")
async def test_a_node_is_told_the_clients_address_and_not_one_that_it_claims(embedded, monkeypatch):
    async with node(replace(embedded, rates=RATES)) as api, proxy_to(api) as front:
        counted = []

        async def spend(limit, who, cost=1):
            counted.append(who)

        monkeypatch.setattr(api.services.throttle, "spend", spend)
        host, port = front.address.split(":")
        reader, writer = await asyncio.open_connection(host, port, local_addr=("127.0.0.9", 0))
        writer.write(b"GET /v1/games HTTP/1.0\r\nHost: x\r\nX-Forwarded-For: 192.0.2.1\r\n\r\n")
        assert (await reader.read()).startswith(b"HTTP/1.1 200")
        writer.close()
        assert counted == ["127.0.0.9"]


def test_a_nodes_pings_come_well_within_the_proxys_patience():
    patience = int(re.search(r"/stream\$ \{[^}]*proxy_read_timeout (\d+)s", NGINX_CONF.read_text())[1])
    assert patience > 2 * PING_SECONDS
    assert int(re.search(r"keepalive_timeout (\d+)s", NGINX_CONF.read_text())[1]) < KEEP_ALIVE_SECONDS


async def test_a_socket_that_is_quiet_for_minutes_stays_open(long, front, ada, duel):
    if not long:
        pytest.skip("It waits for three minutes: pass --long.")
    async with front.socket(duel, ping_interval=None) as stream:
        await stream.send({"type": "hello"})
        await stream.next("snapshot")
        await asyncio.sleep(180)
        await ada.send(duel, "roll")
        assert (await stream.next())["seq"] == 4


async def test_the_pages_pass_with_their_own_rules_on_framing(api, front):
    for path in ("/", "/tv", "/matches/any", "/embed/any"):
        direct, passed = await api.call("GET", path), await front.call("GET", path)
        assert (passed.status_code, passed.text) == (200, direct.text)
        assert passed.headers["content-security-policy"] == direct.headers["content-security-policy"]
        assert "x-frame-options" not in passed.headers
