"""A node's connections to Postgres."""

import asyncio

import asyncpg
import pytest

from starturn_adapters.ports import CannotStart, Unavailable
from starturn_adapters.postgres import connection, session_pool, sessions
from starturn_adapters.postgres.hosts import Hosts
from starturn_service.wiring import open_store
from tests.adapters.rows import create, entry
from tests.support.sql import sql
from tests.support.waiting import eventually

WAITING = "SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"


async def test_a_read_that_is_cancelled_stops_at_the_server_and_keeps_its_connection(external, monkeypatch):
    monkeypatch.setattr(sessions, "TIMEOUT_SECONDS", 60)
    monkeypatch.setattr(sessions, "DIAGNOSIS_SECONDS", 60)
    async with open_store(external) as store:
        locker = await asyncpg.connect(external.database_url)
        async with locker.transaction():
            await locker.execute("LOCK matches")
            read = asyncio.create_task(store.heads.get("a"))
            ((backend,),) = await eventually(lambda: sql(external, WAITING))
            read.cancel()
            await asyncio.wait([read])
            assert read.cancelled()
            assert not await sql(external, WAITING)
        await locker.close()
        assert await store.sql.values("SELECT pg_backend_pid()") == [backend]


async def test_appends_share_one_connection_and_spare_ones_are_closed_in_time(external, monkeypatch):
    async with open_store(external) as store:
        opened = store.sql._sessions._pool._open
        for match in "abc":
            await create(store, match)
        await asyncio.gather(*(store.writer.append([entry(match, 2)]) for match in "abc"))
        assert len(opened) == 1
        await asyncio.gather(*(store.heads.get("a") for _ in range(20)))
        assert len(opened) == 8
        monkeypatch.setattr(session_pool, "IDLE_SECONDS", 0)
        for _ in range(8):
            await store.heads.get("a")
        assert len(opened) == 1


async def test_a_server_that_is_too_old_is_refused_before_any_migration(external, monkeypatch):
    monkeypatch.setattr(connection, "OLDEST_VERSION", 99)
    with pytest.raises(CannotStart, match="version 99 or later"):
        async with open_store(external):
            pass


async def test_a_connection_that_closes_as_it_is_set_up_is_an_outage(external, monkeypatch):
    connect = Hosts.connect

    async def connect_and_lose(hosts, **options):
        (session := await connect(hosts, **options)).terminate()
        return session

    async with open_store(external) as store:
        monkeypatch.setattr(Hosts, "connect", connect_and_lose)
        with pytest.raises(Unavailable, match="closed"):
            await store.heads.get("a")
