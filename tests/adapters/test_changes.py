"""The list of recent commits."""

import asyncpg

from starturn_adapters.postgres.log_writer import appended
from starturn_service.wiring import open_store
from tests.adapters.rows import create, entry
from tests.support.sql import sql


async def start(store, matches):
    for match in matches:
        await create(store, match)
    # Another test's transaction on the same Postgres would have the creations listed again.
    await store.sql.write(("DELETE FROM changes", {}))
    cursor, commits = await store.changes.since(None, 9)
    assert commits is None
    return cursor


async def test_a_commit_lists_the_entries_that_it_wrote(store):
    cursor = await start(store, "abc")
    await store.writer.append([entry("a", 2), entry("b", 9), entry("c", 2)])
    await store.writer.append([entry("b", 9)])
    await store.writer.append([entry("a", 3)])
    assert (await store.changes.since(cursor, 9)).commits == [{"a": 2, "c": 2}, {"a": 3}]


async def test_too_many_commits_or_a_cursor_from_before_a_restore_give_no_list(store):
    cursor = await start(store, "a")
    for seq in (2, 3):
        await store.writer.append([entry("a", seq)])
    assert len((await store.changes.since(cursor, 2)).commits) == 2
    assert (await store.changes.since(cursor, 1)).commits is None
    assert (await store.changes.since(cursor + 10**9, 9)).commits is None


async def test_trimming_never_makes_a_later_commit_look_old(store):
    first = await start(store, "a")
    for seq in (2, 3):
        await store.writer.append([entry("a", seq)])
    cursor, _ = await store.changes.since(first, 9)
    await store.changes.trim(10**6)
    await store.writer.append([entry("a", 4)])
    assert (await store.changes.since(first, 9)).commits == [{"a": 3}, {"a": 4}]
    assert {"a": 4} in (await store.changes.since(cursor, 9)).commits


async def test_a_commit_that_a_later_one_overtakes_is_not_missed(external):
    async with open_store(external) as store:
        cursor, slow = await start(store, "ab"), await asyncpg.connect(external.database_url)
        async with slow.transaction():
            await slow.execute("SELECT append_entries($1)", [appended(entry("a", 2))])
            await store.writer.append([entry("b", 2)])
            cursor, commits = await store.changes.since(cursor, 9)
            assert commits == [{"b": 2}]
        await slow.close()
        assert {"a": 2} in (await store.changes.since(cursor, 9)).commits


async def test_a_database_that_is_replicated_logically_can_be_trimmed(external):
    async with open_store(external) as store:
        cursor = await start(store, "a")
        await sql(external, "CREATE PUBLICATION everything FOR ALL TABLES")
        for seq in (2, 3):
            await store.writer.append([entry("a", seq)])
        await store.changes.trim(10**6)
        assert (await store.changes.since(cursor, 9)).commits == [{"a": 3}]


async def test_a_new_match_is_listed_once(store):
    cursor = await start(store, "")
    for _ in range(2):
        await create(store, "a")
    assert (await store.changes.since(cursor, 9)).commits == [{"a": 1}]
