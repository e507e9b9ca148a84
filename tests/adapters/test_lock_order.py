import asyncio

import asyncpg

from starturn_adapters.store.notaries import NotaryMatch
from starturn_domain.kernel import Status
from starturn_service.wiring import open_store
from tests.adapters.rows import create
from tests.support.waiting import eventually

WAITING = (
    "SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND datname = current_database()"
)


async def test_two_nodes_that_write_the_same_rows_in_opposite_orders_do_not_deadlock(external):
    async def both_wait():
        await holder.execute("SELECT pg_stat_clear_snapshot()")
        return await holder.fetchval(WAITING) == 2

    async with open_store(external) as store:
        rows = [NotaryMatch("club", match, Status.FINISHED, b"") for match in "abc"]
        for row in rows:
            await create(store, row.match)
            await store.notaries.add(row.notary, row.match)
        holder = await asyncpg.connect(external.database_url)
        async with holder.transaction():
            await holder.execute("SELECT FROM notary_matches WHERE match_id = 'b' FOR UPDATE")
            removing = asyncio.gather(store.notaries.remove(rows), store.notaries.remove(rows[::-1]))
            await eventually(both_wait)
        await holder.close()
        await removing
        assert await store.notaries.page("club", "", 9) == []
