import socket
import stat
import subprocess
import sys

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as WebServer

from starturn_service.core.config import Config
from starturn_service.core.typed_addresses import server_url
from starturn_service.mcp.account import token_file
from tests.clients.mcp.agents import agent_at, match_of
from tests.support.client import Api
from tests.support.exports import starturn
from tests.support.nodes import node


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("localhost:8000", "http://localhost:8000"),
        (" 127.0.0.1:8000/ ", "http://127.0.0.1:8000"),
        ("[::1]:8000", "http://[::1]:8000"),
        ("192.168.1.5", "http://192.168.1.5"),
        ("HTTP://LocalHost:8000/v1/", "http://localhost:8000"),
        ("play.example.org/tv", "https://play.example.org"),
        ("play.example.org:443", "https://play.example.org"),
        ("play.example.org:8000", "http://play.example.org:8000"),
        ("<https://play.example.org/matches/abc?at=3#x>", "https://play.example.org"),
        ("wss://play.example.org/v1/me/stream", "https://play.example.org"),
        *((bad, None) for bad in ("", "ftp://x", "http://", "my server", "x:port", "http://a:b@x")),
    ],
)
def test_an_address_is_read_as_people_type_it(typed, meant):
    assert server_url(typed) == meant


@pytest.mark.parametrize("arguments", [["http://ada:secret@x"], ["localhost", "--token", "a secret"]])
def test_a_bad_argument_is_refused_without_being_repeated(arguments):
    result = starturn("mcp", *arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "Expected a" in result.stderr
    assert "secret" not in result.stderr


def test_help_imports_neither_the_extra_nor_the_library():
    program = (
        "import sys; from starturn_service.cli import main; main(['--help'], standalone_mode=False);"
        "sys.exit(' '.join({'mcp', 'starturn_client', 'starturn_service.mcp'} & set(sys.modules)) or 0)"
    )
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=False)
    assert (result.returncode, result.stderr) == (0, "")
    assert "Let an LLM agent play" in result.stdout


async def test_a_restarted_agent_has_its_matches_back(connect, address, tmp_path):
    async with connect() as agent:
        match = match_of(await agent.call("start_match", game="tally"))
    file, key = sorted((tmp_path / "tokens").iterdir())
    assert [stat.S_IMODE(each.stat().st_mode) for each in (file, key, file.parent)] == [0o600, 0o600, 0o700]
    assert file == token_file(file.parent, f"http://{address.replace('127.0.0.1', 'localhost')}", "Agent")
    assert file != token_file(file.parent, "http://127.0.0.1:1", "Agent")
    file.chmod(0o644)
    async with connect() as agent, connect(name="Another") as other:
        assert match in await agent.call("find_matches")
        assert stat.S_IMODE(file.stat().st_mode) == 0o600
        assert match not in await other.call("find_matches")


async def test_an_agent_whose_saved_token_is_revoked_signs_up_again(connect, api, tmp_path):
    async with connect() as agent:
        first = await agent.id()
        file, _ = sorted((tmp_path / "tokens").iterdir())
        (token,) = file.read_text().split()
        own = Api(api.address, api.http, token)
        await own.delete(f"/me/tokens/{(await own.get('/me'))['token']['id']}")
        assert "no longer accepts your token" in await agent.error("find_matches")
        second = await agent.id()
        assert token not in "".join(agent.heard)
    async with connect() as agent:
        assert first != second == await agent.id()


async def test_a_given_token_is_never_saved_shown_or_replaced(connect, ada, tmp_path):
    async with connect(token=ada.token) as agent, connect(token="st_wrong") as stranger:
        assert await agent.id() == ada.player
        refusal = await stranger.error("find_matches")
    assert "does not accept the token" in refusal
    assert "st_wrong" not in refusal
    (key,) = (tmp_path / "tokens").iterdir()
    assert (key.suffix, ada.token in key.read_text()) == (".key", False)


async def test_a_restarted_agent_signs_with_the_same_key(connect, ada):
    async with connect(token=ada.token) as agent:
        match = match_of(await agent.call("start_match", game="tally"))
    async with connect(token=ada.token) as agent:
        await agent.call("resign", match=match)
    document = await ada.get(f"/matches/{match}")
    assert (document["seat_keys"][document["seat"]]["lapse"], document["status"]) == (None, "finished")


async def test_a_given_token_plays_where_no_key_can_be_saved(address, ada, tmp_path):
    (tmp_path / "file").touch()
    async with agent_at(address, tmp_path / "file", token=ada.token) as agent:
        match = match_of(await agent.call("start_match", game="tally"))
    assert any((await ada.get(f"/matches/{match}"))["seat_keys"])


async def test_a_sign_up_that_fails_names_the_setting_to_change(connect, address, tmp_path):
    async with connect(name="Seat 1") as agent:
        assert "--name" in await agent.error("find_matches")
    (tmp_path / "file").touch()
    async with agent_at(address, tmp_path / "file") as agent:
        assert "--token-dir" in await agent.error("find_matches")
    async with (
        node(Config(tmp_path / "data", sign_up=False)) as api,
        agent_at(api.address, tmp_path) as agent,
    ):
        assert "STARTURN_TOKEN" in await agent.error("find_matches")


async def test_a_server_that_is_down_is_named_and_may_start_later(embedded, tmp_path, monkeypatch):
    monkeypatch.setattr("starturn_client.rest.retrying", lambda timing, again, attempt: attempt())
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        async with agent_at(url, tmp_path) as agent:
            assert f"The Starturn server at {url} did not answer" in await agent.error("list_games")
            listener.listen()
            async with node(embedded, listener=listener):
                assert "tally: Tally" in await agent.call("list_games")


@pytest.mark.parametrize("answer", [{"text": "<html>"}, {"text": "[]"}, {"status": 404}, {"status": 301}])
async def test_another_kind_of_server_gets_no_token(tmp_path, answer):
    asked = []

    async def reply(request):
        asked.append((request.path, request.headers.get("Authorization")))
        return web.Response(**answer)

    site = web.Application()
    site.router.add_route("*", "/{path:.*}", reply)
    async with WebServer(site) as other, agent_at(f"127.0.0.1:{other.port}", tmp_path, token="st_x") as agent:
        assert "is not a Starturn server" in await agent.error("find_matches")
    assert asked == [("/v1/games", None)]
