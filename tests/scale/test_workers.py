"""`starturn serve --workers`, as real processes."""

import json
import os
import signal
import subprocess
from urllib.parse import urlsplit

from msgspec.structs import replace

from tests.scale.servers import accepts
from tests.support.client import Api
from tests.support.nodes import STARTURN, environment, served
from tests.support.sql import sql
from tests.support.waiting import eventually


def serve(config, log, *flags):
    env = environment(config) | {"TMPDIR": str(log.parent)}
    return served([STARTURN, "serve", "--workers", "2", *flags], log, env=env)


def processes():
    """The living, with their parents."""
    listed = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,stat="], text=True)
    rows = map(str.split, listed.splitlines())
    return {int(pid): int(parent) for pid, parent, state in rows if not state.startswith("Z")}


def workers_of(process):
    return sorted(pid for pid, parent in processes().items() if parent == process.pid)


def logged(log):
    return [json.loads(line) for line in log.read_text().splitlines() if line.startswith("{")]


async def without(worker, action):
    """Makes the other worker take the connection, by holding this one still."""
    os.kill(worker, signal.SIGSTOP)
    try:
        return await action
    finally:
        os.kill(worker, signal.SIGCONT)


async def test_workers_share_a_port_and_a_demo_and_stop_together(external, tmp_path):
    log = tmp_path / "serve.log"
    with serve(external, log, "--demo", "--rate", "sign-ups=2/3600") as process:
        first, second = workers_of(process)
        await eventually(lambda: log.read_text().count("bot match is live") == 4)
        async with Api.at(process.address) as near, Api.at(process.address) as far:
            ada = await without(first, near.sign_up())
            await without(second, far.sign_up())
            assert (await near.refusal("/players", {"name": "Third"}))["status"] == 429
            assert (await far.refusal("/players", {"name": "Fourth"}))["status"] == 429
            assert (
                'starturn_refusals_total{code="rate_limited"} 2.0' in (await far.call("GET", "/metrics")).text
            )
            path = await ada.match("terra-proxima", 3)
            async with ada.stream(path) as stream:
                await ada.through(far).post(f"{path}/seats")
                await stream.until(lambda document: document["seq"] == 2)
                process.terminate()
                assert await stream.closed() == 1012
        assert process.wait(timeout=60) == 0
    assert not {first, second} & processes().keys()
    assert await sql(external, "SELECT count(*) FROM matches WHERE tag = 'demo'") == [(4,)]
    assert log.read_text().count("bot match is live") == 4
    assert log.read_text().count("listening on") == 1
    assert [line for line in logged(log) if line["level"] == "error"] == []
    assert list(tmp_path.glob("starturn-metrics-*")) == []


async def test_a_dead_worker_is_replaced_when_it_can_be_and_none_outlives_the_parent(
    external, postgres, tmp_path
):
    async def let_connect(allowed):
        name = urlsplit(external.database_url).path[1:]
        await sql(
            replace(external, database_url=f"{postgres}/postgres"),
            f"ALTER DATABASE {name} ALLOW_CONNECTIONS {allowed}",
        )

    log = tmp_path / "serve.log"
    with serve(external, log) as process:
        doomed, survivor = workers_of(process)
        await let_connect(False)
        os.kill(doomed, signal.SIGKILL)
        await eventually(lambda: "worker could not start" in log.read_text())
        await let_connect(True)
        assert [(line["worker"], line["status"]) for line in logged(log) if "worker" in line] == [
            (doomed, -9)
        ]
        async with Api.at(process.address) as api:
            await without(survivor, api.sign_up())
        workers = workers_of(process)
        assert len(workers) == 2
        process.kill()
        await eventually(lambda: not set(workers) & processes().keys())
    assert not accepts(process.address)
    assert list(tmp_path.glob("starturn-metrics-*")) == []


def test_ctrl_c_stops_them_quietly(external, tmp_path):
    log = tmp_path / "serve.log"
    with serve(external, log) as process:
        os.killpg(process.pid, signal.SIGINT)
        assert process.wait(timeout=60) == 0
    assert "Traceback" not in log.read_text()
    assert [line for line in logged(log) if line["level"] != "info"] == []
