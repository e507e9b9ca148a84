"""An outbox item is written exactly when its entry is, in both stores."""

import asyncio

from msgspec.structs import replace

from starturn_adapters.postgres.connection import migrated
from starturn_adapters.postgres.log_writer import appended
from starturn_adapters.records import NewMatch, OutboxItem
from starturn_adapters.store.outbox import insert_item
from starturn_adapters.store.sql import insert
from starturn_domain.kernel import Status
from starturn_service.wiring import open_store
from tests.adapters.rows import create, entry
from tests.support.releases import RELEASES, restore
from tests.support.sql import sql
from tests.support.waiting import eventually


def item(log_id, seq=2, reaction="tell", at=5):
    return OutboxItem(reaction, log_id, seq, f"about {log_id}", at)


async def test_only_the_entries_that_are_written_leave_their_items(store):
    for match in "abc":
        await create(store, match)
    batch = [
        entry("a", 2),
        replace(entry("b", 9), outbox=[item("b", 9)]),
        replace(entry("c", 2), outbox=[item("c"), item("c", reaction="other")]),
    ]
    assert await store.writer.append(batch) == [True, False, True]
    assert await store.outbox.due("tell", 0, 9) == [item("c")]
    assert await store.outbox.due("other", 0, 9) == [item("c", reaction="other")]


async def test_one_poll_names_the_reactions_that_have_an_item_due(store):
    for each in (
        item("a"),
        item("b"),
        replace(item("c", reaction="later"), due_at=9),
        item("d", reaction="it's"),
    ):
        await store.outbox.add(each)
    assert await store.outbox.with_work(["tell", "later", "none", "it's"], 8) == ["tell", "it's"]


async def test_an_entry_without_its_notices_is_left_out_if_its_match_or_a_player_listens(store):
    await store.sql.write(insert("players", {"id": "cy", "name": "Cy", "created_at": 0}))
    for topic, disabled_at in (("a", None), ("cy", None), ("c", 1)):
        row = dict.fromkeys(("id", "topic", "format", "url", "kinds", "site"), topic)
        row |= {"player_id": "cy", "created_at": 0, "disabled_at": disabled_at}
        await store.sql.write(insert("channels", row))
    for match in "abcd":
        await create(store, match)
    batch = [entry(match, 2) for match in "abcd"]
    batch[1] = replace(batch[1], head=replace(batch[1].head, players=("ada", "cy")))
    without = [replace(each, assumes_no_listener=True) for each in batch]
    assert await store.writer.append(without) == [False, False, True, True]
    assert await store.writer.append(batch[:2]) == [True, True]


async def test_a_new_match_or_a_saga_entry_that_loses_a_race_leaves_no_item(store):
    for wins, at in ((True, 1), (False, 2)):
        first = replace(entry("m", 1), summary=b"new", outbox=[item("m", at, at=at)])
        assert await store.writer.create(NewMatch("game", "ada", None, b"seed", first)) is wins
        assert await store.sagas.append("s", 1, b"body", [], item("s", at, at=at)) is wins
    assert await store.outbox.due("tell", 0, 9) == [item("m", 1, at=1), item("s", 1, at=1)]


async def test_one_claim_wins_and_hides_the_item_until_its_lease_ends(store):
    await store.sql.write(insert_item(first := item("m")))
    claims = await asyncio.gather(*(store.outbox.claim(first, until=100) for _ in range(4)))
    assert sorted(claims) == [False, False, False, True]
    assert await store.outbox.due("tell", 99, 9) == []
    (second,) = await store.outbox.due("tell", 100, 9)
    assert await store.outbox.claim(second, until=200)
    await store.outbox.postpone(first, until=101, error="from the node whose lease ended")
    assert await store.outbox.due("tell", 199, 9) == []
    await store.outbox.delete(second)
    assert await store.outbox.due("tell", 999, 9) == []


async def test_new_items_come_oldest_first_and_before_retries(store):
    for each in (retried := item("a", at=1), item("b", at=3), item("c", at=2)):
        await store.sql.write(insert_item(each))
    await store.outbox.claim(retried, until=7)
    assert [each.log_id for each in await store.outbox.due("tell", 7, 9)] == ["c", "b", "a"]


def finishing(match, seq):
    last = entry(match, seq)
    return replace(last, head=replace(last.head, status=Status.FINISHED))


async def test_a_node_of_schema_6_still_commits_and_its_rated_matches_reach_the_outbox(external):
    async with open_store(external) as store:
        for match in ("rated", "casual"):
            await create(store, match)
        await sql(external, "UPDATE matches SET rated = (id = 'rated')")
        rows = [appended(finishing(match, 2)) for match in ("none", "casual", "rated")]
        assert await sql(external, "SELECT append_entries($1)", rows) == [(2,), (3,)]
        assert await sql(external, "SELECT match_id FROM unrated ORDER BY at") == []
        assert await store.outbox.due("rating", 0, 9) == [OutboxItem("rating", "rated", 2, "rated", 1002)]


async def test_a_commit_of_schema_6_that_waits_for_the_migration_reaches_the_outbox(external):
    await restore(RELEASES.with_name("interrupted-schema-6"), external)
    ((match, seq, link),) = await sql(
        external,
        """UPDATE matches SET status = 'running' WHERE id IN (SELECT match_id FROM ledger)
        RETURNING id, seq, link""",
    )
    last = appended(replace(finishing(match, seq + 1), previous_link=link))
    async with migrated(external.database_url, create=False):
        commit = asyncio.create_task(sql(external, "SELECT append_entries($1)", [last]))
        await eventually(lambda: sql(external, "SELECT 1 FROM pg_locks WHERE NOT granted"))
    assert await commit == [(1,)]
    assert await sql(external, "SELECT reaction FROM outbox WHERE subject = $1", match) == [("rating",)]
