import re
from pathlib import Path

from msgspec.structs import replace

from tests.faults.scrape import scraped
from tests.support.client import id_of
from tests.support.nodes import node
from tests.support.proxy import proxied
from tests.support.waiting import eventually

PAGE = Path(__file__).parents[2] / "docs" / "metrics.md"


async def test_the_docs_list_exactly_the_metrics_that_a_new_node_has(api):
    documented = re.findall(r"^\| `(starturn_\w+)\S*` \| (\w+) \|", PAGE.read_text(), re.MULTILINE)
    exposed = re.findall(
        r"^# TYPE (starturn_\w+) (\w+)", (await api.call("GET", "/metrics")).text, re.MULTILINE
    )
    assert len(documented) == 17
    assert sorted(exposed) == sorted(documented)


async def test_commands_refusals_commits_projections_and_duties_are_counted(api, ada):
    path = await ada.match(people=[ada], bots=["random"], options={"rounds": 1})
    await ada.until(path, lambda document: document["seq"] == 4)
    before = await scraped(api)
    async with ada.stream(path) as stream:
        await stream.command("cheat")
        await ada.refusal(f"{path}/commands", {"command": {"type": "cheat"}})
        await stream.command("roll")
    await api.finished(await ada.match(bots=["random"] * 2, options={"rounds": 2}))

    async def risen(name):
        return (await scraped(api))[name] - before[name]

    assert await risen("starturn_command_seconds_count") == 3 + 2
    assert await risen("starturn_refusals_total against_the_rules") == 2
    assert await risen("starturn_commit_batch_size_sum") == 1 + 2 + 4
    assert await risen("starturn_duty_lateness_seconds_count") == 4

    await api.get(path := await ada.match())
    await eventually(lambda: api.services.read_models.document(id_of(path)))
    await ada.post(f"{path}/seats")
    await eventually(lambda: risen("starturn_projection_lag_seconds_count"))


async def test_each_node_in_a_process_has_its_own_gauges(embedded, api, duel):
    async with node(embedded) as other, api.stream(duel), api.stream(duel), other.stream(duel):
        assert [(await scraped(each))["starturn_sockets"] for each in (api, other)] == [2, 1]


async def test_metrics_can_be_read_in_an_outage_and_show_that_redis_is_down(external):
    async with proxied(external.redis_url) as redis, proxied(external.database_url) as postgres:
        config = replace(external, redis_url=redis.url, database_url=postgres.url)
        async with node(config) as api:

            async def shows(up):
                return (await scraped(api))["starturn_read_models_up"] == up

            assert await shows(1)
            redis.cut()
            postgres.cut()
            await eventually(lambda: shows(0))
            redis.mend()
            await eventually(lambda: shows(1))
