"""Postgres answers, but will not do the work: a lock, a full disk, a password or a privilege."""

import asyncio
from contextlib import AsyncExitStack

import asyncpg
import pytest
from msgspec.structs import replace
from structlog.testing import capture_logs

from starturn_adapters.ports import Unavailable
from starturn_adapters.postgres import open_postgres, sessions
from starturn_adapters.postgres.pool import POOL_SIZE
from tests.adapters.rows import create, entry
from tests.faults.processes import FILL_DISK, FREE_DISK, PREPARE_DISK, Postgres, shared_folder
from tests.faults.readiness import until_ready, until_unready
from tests.scale.servers import pgbouncer
from tests.support.client import gist
from tests.support.nodes import node
from tests.support.waiting import eventually

ROLL = {"command": {"type": "roll"}}
BLOCKED = """
SELECT count(*) FROM pg_locks JOIN pg_database ON oid = database
WHERE NOT granted AND datname = current_database()
"""


@pytest.fixture
async def admin(database_url):
    connection = await asyncpg.connect(database_url)
    yield connection
    connection.terminate()


@pytest.mark.parametrize("pooled", [False, True])
async def test_a_locked_table_is_named_and_leaves_no_backend_behind(database_url, admin, monkeypatch, pooled):
    monkeypatch.setattr(sessions, "server_limit_ms", lambda: 100)
    monkeypatch.setattr("starturn_adapters.postgres.log_writer.server_limit_ms", lambda: 100)
    async with AsyncExitStack() as stack:
        url = stack.enter_context(pgbouncer(database_url)) if pooled else database_url
        store = await stack.enter_async_context(open_postgres(url))
        await admin.execute("BEGIN; LOCK TABLE matches")
        calls = [store.heads.count() for _ in range(POOL_SIZE)]
        calls += [store.ping(), store.writer.append([entry("m", 2)]), create(store, "other")]
        for outcome in await asyncio.gather(*calls, return_exceptions=True):
            assert isinstance(outcome, Unavailable)
            assert "a table is locked" in str(outcome)
        assert await admin.fetchval(BLOCKED) == 0
        await admin.execute("ROLLBACK")


async def test_a_full_disk_is_named_until_the_move_that_met_it_would_fit(external, admin):
    async with node(external) as api:
        ada, bo = await api.sign_up(), await api.sign_up()
        path = await ada.match(people=[ada, bo])
        await admin.execute(PREPARE_DISK)
        await admin.execute(FILL_DISK)
        assert gist(await ada.refusal(f"{path}/commands", ROLL, "k")) == (503, "unavailable")
        for _ in range(3):
            await until_unready(api, "No space left on device")
        await admin.execute(FREE_DISK)
        await until_ready(api)
        assert (await ada.get(path))["seq"] == 3
        assert (await ada.send(path, "roll", key="k"))["seq"] == 4


async def test_a_rotated_password_and_lost_privileges_are_outages_that_end_without_a_restart(
    embedded, tmp_path
):
    passfile = tmp_path / "pgpass"
    passfile.touch(mode=0o600)
    passfile.write_text("*:*:*:*:first-secret\n")
    async with AsyncExitStack() as stack:
        server = Postgres(stack.enter_context(shared_folder()) / "postgres")
        stack.push_async_callback(server.stop)
        await server.create()
        rules = "host all starturn 127.0.0.1/32 trust\nhost all app 127.0.0.1/32 scram-sha-256\n"
        (server.folder / "pg_hba.conf").write_text(rules)
        await server.start()
        await server.rows("CREATE ROLE app LOGIN PASSWORD 'first-secret'")
        await server.rows("GRANT CREATE ON SCHEMA public TO app")
        url = f"{server.url.replace('starturn@', 'app@')}&passfile={passfile}"
        api = await stack.enter_async_context(node(replace(embedded, database_url=url)))
        ada, bo = await api.sign_up(), await api.sign_up()
        path = await ada.match(people=[ada, bo])

        async def all_gone():
            return not await server.rows(
                "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = 'app'"
            )

        with capture_logs() as lines:
            await server.rows("ALTER ROLE app PASSWORD 'second-secret'")
            await eventually(all_gone)
            assert "secret" not in await until_unready(api, "password authentication failed")
            assert gist(await ada.refusal(f"{path}/commands", ROLL, "k")) == (503, "unavailable")
            passfile.write_text("*:*:*:*:second-secret\n")
            await until_ready(api)

            for privilege in ("INSERT ON entries", "UPDATE ON matches", "SELECT ON tokens"):
                await server.rows(f"REVOKE {privilege} FROM app")
                await until_unready(api, "permission denied")
                assert gist(await ada.refusal(f"{path}/commands", ROLL, "k")) == (503, "unavailable")
                await server.rows(f"GRANT {privilege} TO app")
                await until_ready(api)
        assert (await ada.send(path, "roll", key="k"))["seq"] == 4
        assert [line for line in lines if line["log_level"] == "error"] == []
        assert "secret" not in str(lines)
