"""Redis and Postgres fail in one way at a time, under nodes in this process."""

import signal

import pytest
from msgspec.structs import replace

from starturn_service.duties import sweeper
from tests.faults.processes import Redis, shared_folder
from tests.faults.tap import Tap
from tests.support.client import gist, id_of, problem_in
from tests.support.nodes import node
from tests.support.proxy import proxied
from tests.support.waiting import eventually

ROLL = {"command": {"type": "roll"}}


@pytest.fixture
async def redis():
    with shared_folder() as folder:
        server = Redis(folder / "redis")
        try:
            await server.start()
            yield server
        finally:
            await server.stop()


async def projected(api, path, seq):
    """Waits until Redis itself has this `seq`, reading as a spectator would meanwhile."""

    async def there():
        await api.get(path)
        if (await api.services.readiness.answer()).read_models == "ok":
            stored = await api.services.read_models.document(id_of(path))
            return stored and stored.seq == seq
        return False

    await eventually(there)


async def test_documents_and_lists_from_an_old_dump_give_way_to_the_log(embedded, redis):
    config = replace(embedded, redis_url=redis.url)
    async with node(config) as api:
        ada, bo = await api.sign_up(), await api.sign_up()
        path = await ada.match(people=[ada, bo], options={"rounds": 1})
        await projected(api, path, 3)
        assert len((await api.get("/lobby/live"))["items"]) == 1
        await redis.call("SAVE")
        for player in (ada, bo):
            await player.send(path, "roll")
        await projected(api, path, 5)
    await redis.stop()
    await redis.start()
    async with node(config) as cold:
        assert (await cold.services.read_models.document(id_of(path))).seq == 3
        assert await cold.finished(path) == await ada.through(cold).get(f"{path}?as=public")
        await projected(cold, path, 5)
        await cold.until("/lobby/live", lambda page: not page["items"])


async def test_play_and_spectating_go_on_while_redis_is_frozen(embedded, redis):
    config = replace(embedded, redis_url=redis.url)
    async with node(config) as api, node(config) as other:
        ada, bo = await api.sign_up(), await api.sign_up()
        path = await ada.match(people=[ada, bo])
        async with other.stream(path) as stream:
            redis.signal(signal.SIGSTOP)
            await ada.send(path, "roll")
            assert (await stream.next())["seq"] == (await other.get(path))["seq"] == 4
            redis.signal(signal.SIGCONT)
            await projected(other, path, 4)


@pytest.mark.parametrize("committed", [False, True])
async def test_a_connection_that_drops_in_a_commit_gives_a_503_and_a_retry_has_one_effect(
    external, monkeypatch, committed
):
    monkeypatch.setattr(sweeper, "SWEEP_SECONDS", 3600)
    async with (
        proxied(external.database_url, Tap) as tap,
        node(replace(external, database_url=tap.url)) as api,
    ):
        ada, bo = await api.sign_up(), await api.sign_up()
        path = await ada.match(people=[ada, bo])
        tap.arm(bool, lambda cut: cut(), committed=committed)
        response = await ada.call("POST", f"/v1{path}/commands", ROLL, "k")
        assert (*gist(problem_in(response)), response.headers["retry-after"]) == (503, "unavailable", "1")
        if committed:
            assert (await api.services.archive.head(id_of(path))).seq == 4
        assert (await ada.send(path, "roll", key="k"))["seq"] == 4
        assert len(await ada.entries(path)) == 4
