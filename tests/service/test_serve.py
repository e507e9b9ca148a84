"""`starturn serve` and `starturn watch` as real processes."""

import asyncio
import json
import socket
import subprocess
import time

import asyncpg
import pytest

from tests.support.client import Api
from tests.support.databases import free_port
from tests.support.nodes import STARTURN, environment, operator, printed, served

DEMO_ADDRESS = (
    r"Terra Proxima bot match is live: http://\S+(/matches/\w+)\n +Watch it: .* watch http://\S+/v1\1\n"
)


def serve(config, log, *flags):
    return served([STARTURN, "serve", *flags], log, env=environment(config))


def failure(config, *arguments):
    result = subprocess.run(
        [STARTURN, *arguments], env=environment(config), capture_output=True, text=True, check=False
    )
    assert (result.returncode, result.stdout, len(result.stderr.splitlines())) == (1, "", 1), result.stderr
    return result.stderr


async def everything_stored(config):
    if not config.database_url:
        return b"".join(path.read_bytes() for path in config.data.iterdir())
    database = await asyncpg.connect(config.database_url)
    tables = await database.fetch("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    rows = [repr(tuple(row)) for (table,) in tables for row in await database.fetch(f"SELECT * FROM {table}")]
    await database.close()
    return "".join(rows).encode()


async def misbehave(api, path, token):
    """Faults of a client, which are no reason to log anything."""
    async with api.socket(f"{path}/stream?token={token}&") as stream:
        await stream.socket.send(b"\xff", text=True)
        assert await stream.closed() == 1007
    for request in (
        b"POST /v1/players HTTP/1.1\r\nHost: x\r\nContent-Length: 50\r\n\r\n{",
        b"nonsense\r\n\r\n",
    ):
        reader, writer = await asyncio.open_connection(*api.address.split(":"))
        writer.write(request)
        writer.write_eof()
        await reader.read()
        writer.close()
    await api.call("GET", "/healthz", headers={"Connection": "Upgrade", "Upgrade": "h2c"})


async def test_a_killed_node_loses_nothing_and_its_bots_and_watchers_carry_on(config, tmp_path):
    flags = "--port", str(free_port())
    with serve(config, tmp_path / "first.log", *flags) as first:
        async with Api.at(first.address) as api:
            ada = await api.sign_up()
            path = await ada.match("terra-proxima", 3, bots=["standard"] * 2, bot_pace_ms=10)
            watching = await asyncio.create_subprocess_exec(
                STARTURN, "watch", f"http://{first.address}/v1{path}", stdout=subprocess.PIPE
            )
            transcript = await watching.stdout.readline()
            # Play starts only now, so that the match cannot end while `starturn watch` is starting.
            await ada.post(f"{path}/seats", {"bot": "standard"})
            await ada.until(path, lambda document: document["seq"] > 10)
            before = await api.entries(path)
        first.kill()
    killed_at = time.time() * 1000
    with serve(config, tmp_path / "second.log", *flags) as second:
        transcript += (await watching.communicate())[0]
        async with Api.at(second.address) as api:
            entries = await api.entries(path)
    assert entries[: len(before)] == before
    assert entries[-1]["at"] > killed_at
    assert watching.returncode == 0
    told = [f"{entry['seq']:>5}  {event['text']}" for entry in entries for event in entry["events"]]
    assert transcript.decode().splitlines() == told
    assert "lands on Terra Proxima" in told[-3]


async def test_the_demo_plays_resumes_after_a_clean_stop_and_no_token_is_kept(config, tmp_path):
    log = tmp_path / "serve.log"
    with serve(config, log, "--demo") as process:
        path = printed(process, log, DEMO_ADDRESS)
        async with Api.at(process.address) as api:
            ada = await api.sign_up("Findable")
            await ada.refusal(f"/matches?token={ada.token}", b"{")
            await misbehave(api, path, ada.token)
            async with ada.stream(path) as stream:
                assert (await stream.next())["actor"]["kind"] == "bot"
                process.terminate()
                assert await stream.closed() == 1012
        assert process.wait(timeout=60) == 0
    stored = await everything_stored(config)
    assert b"Findable" in stored
    assert ada.token not in log.read_text()
    assert ada.token.encode() not in stored
    assert '"level"' not in log.read_text()
    with serve(config, log, "--demo") as process:
        assert printed(process, log, DEMO_ADDRESS) == path


async def sign_ups(api, *forwarded_for):
    calls = [
        ("POST", "/v1/players", {"name": "Ada"}, None, {"X-Forwarded-For": each}) for each in forwarded_for
    ]
    return [(await api.call(*call)).status_code for call in calls]


async def test_rates_are_limited_for_each_client_that_a_trusted_proxy_names(embedded, tmp_path):
    log = tmp_path / "serve.log"
    with serve(embedded, log, "--rate", "sign-ups=1/3600", "--rate", "token=5/1", "--access-log") as process:
        async with Api.at(process.address) as api:
            assert await sign_ups(api, "192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.1") == [201, 201, 429]
        printed(process, log, r'("status": 429).*\n')
    _, invitation, *lines = log.read_text().splitlines()
    assert invitation == f"Open http://{process.address.replace('127.0.0.1', 'localhost')}/ in a browser."
    assert [json.loads(line)["client"] for line in lines] == ["192.0.2.1", "192.0.2.2", "192.0.2.1"]


@pytest.mark.parametrize(
    ("flags", "statuses"),
    [
        ("--rate sign-ups=1/3600 --trusted-proxies 198.51.100.0/24,::2", [201, 429, 429]),
        ("--rate sign-ups=1/3600 --rate-limits off", [201, 201, 201]),
        ("--sign-up closed", [403, 403, 403]),
    ],
)
async def test_flags_decide_who_may_sign_up(embedded, tmp_path, flags, statuses):
    with serve(embedded, tmp_path / "serve.log", *flags.split()) as process:
        async with Api.at(process.address) as api:
            assert await sign_ups(api, "192.0.2.1", "192.0.2.2", "192.0.2.1") == statuses


@pytest.mark.parametrize(
    "flags",
    [
        "--rate speed=1/1",
        "--rate token=0/1",
        "--rate token=5 --rate-limits off",
        "--trusted-proxies proxy.example",
        "--trusted-proxies 10.0.0.1/8",
        "--trusted-proxies *,10.0.0.1",
        "--sign-up ajar",
        "--workers 0",
        "--workers 257",
    ],
)
async def test_a_bad_value_is_refused_by_its_flag(embedded, flags):
    result = await operator(embedded, "serve", *flags.split())
    assert result.exit_code == 2
    assert flags.split()[0] in result.output.splitlines()[-1]


def test_a_busy_port_gets_one_line(embedded):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert f"127.0.0.1:{port}: Address already in use" in failure(embedded, "serve", "--port", port)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (
            "serve --database-url postgresql://user:hunter2@{deaf}/starturn",
            "Cannot use Postgres at {deaf}/starturn",
        ),
        ("serve --redis-url redis://:hunter2@{deaf}/0", "Cannot use Redis at {deaf}/0"),
        ("serve --database-url postgresql://hunter2:1?x@{deaf}/starturn", "percent-encoded"),
        ("serve --database-url postgresql://user:hunter2@{deaf},{deaf}/db", "at {deaf},{deaf}/db"),
        ("serve --database-url postgresql://user:hunter2@127.0.0.1:99999/db", "postgresql://"),
        ("watch http://127.0.0.1:99999/v1/matches/abc", "Cannot follow"),
        ("serve --database-url mysql://user:hunter2@{deaf}/starturn", "postgresql://"),
        ("serve --database-url postgresql://user:hunter2/x@{deaf}/starturn", "postgresql://"),
        ("serve --data {file}", "Cannot use the data directory"),
        ("serve --workers 2", "needs --database-url and --redis-url: SQLite"),
        ("serve --workers 2 --database-url postgresql://user:hunter2@{deaf}/db", "needs --redis-url"),
        (
            "serve --workers 2 --database-url postgresql://user:hunter2@{deaf}/db --redis-url redis://{deaf}",
            "Cannot use Postgres at {deaf}/db",
        ),
        ("watch http://{deaf}/v1/matches/abc", "Cannot follow"),
        ("watch abc", "a match's address"),
    ],
)
def test_what_cannot_start_gets_one_line_without_the_password(embedded, tmp_path, arguments, cause):
    (tmp_path / "file").touch()
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        places = {"deaf": f"127.0.0.1:{deaf.getsockname()[1]}", "file": tmp_path / "file"}
        message = failure(embedded, *(word.format(**places) for word in arguments.split()))
    assert cause.format(**places) in message
    assert "hunter2" not in message


def test_a_missing_database_or_one_that_could_lose_commits_gets_one_line(external):
    url = external.database_url
    assert "does not exist" in failure(external, "serve", "--database-url", f"{url}_missing")
    assert "synchronous_commit" in failure(
        external, "serve", "--database-url", f"{url}?synchronous_commit=off"
    )
