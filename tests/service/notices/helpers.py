import pytest

from starturn_service.core.clock import now
from tests.support.waiting import eventually

# For behaviour that no query decides.
one_store = pytest.mark.parametrize("config", ["embedded"], indirect=True)


async def hook(player, receiver, path, of="/me", **more):
    return await player.post(f"{of}/webhooks", {"url": receiver.url(path), **more})


async def settled(api):
    """Waits until every outbox item is done or due later. It needs the stopped clock to tell a lease.

    Call it before moving the clock, too. A jump ends the lease of a delivery in flight, and repeats it.
    """
    query = """
    SELECT count(*) FROM outbox WHERE due_at <= :now OR (attempts > 0 AND due_at = :now + 15000)
    """

    async def is_quiet():
        return await api.services.store.sql.values(query, now=now()) == [0]

    await eventually(is_quiet)


async def log_of(player, query=""):
    return (await player.get(f"/me/deliveries{query}"))["items"]
