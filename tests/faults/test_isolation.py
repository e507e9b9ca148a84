"""What fails for one match fails for it alone, and the node's health names it."""

import asyncio

import asyncpg
import pytest

from starturn_service.matches import health as match_health
from starturn_service.matches import referee
from tests.faults.scrape import scraped
from tests.support.client import gist, id_of
from tests.support.nodes import node, operator
from tests.support.tally import Tally
from tests.support.waiting import eventually

ROLL, CRASH = {"command": {"type": "roll"}}, {"command": {"type": "crash"}}
HEALTHY = {"status": "ok", "store": "ok", "read_models": "ok"}
CURSED = {"rounds": 13}


class Unviewable(Tally):
    def public_view(self, position):
        if position.setup.options.rounds == CURSED["rounds"] and position.state.done:
            raise RuntimeError("the view crashed")
        return super().public_view(position)


@pytest.fixture(autouse=True)
def quick_to_settle(monkeypatch):
    monkeypatch.setattr(match_health, "SETTLE_SECONDS", 0)


async def health(api):
    response = await api.call("GET", "/readyz")
    assert response.status_code == 200
    return response.json()


def naming(path, failing):
    return HEALTHY | {"status": "degraded", "troubled": [{"match": path and id_of(path), "failing": failing}]}


async def test_rules_that_raise_are_named_until_the_match_moves_on(api, ada, bo, duel):
    other = await ada.match(people=[ada, bo])
    assert gist(await ada.refusal(f"{duel}/commands", CRASH)) == (500, "internal_error")
    assert (await ada.send(other, "roll"))["seq"] == 4
    assert await health(api) == naming(duel, "rules")
    assert (await scraped(api))["starturn_troubled_matches"] == 1
    assert (await ada.send(duel, "roll"))["seq"] == 4
    assert await health(api) == HEALTHY
    assert (await scraped(api))["starturn_troubled_matches"] == 0


async def test_an_operators_abort_ends_the_trouble(embedded, api, ada, duel):
    await ada.refusal(f"{duel}/commands", CRASH)
    assert (await operator(embedded, "abort", id_of(duel))).exit_code == 0
    assert await health(api) == HEALTHY


async def test_a_trouble_that_nobody_meets_again_is_forgotten(api, ada, duel, monkeypatch):
    await ada.refusal(f"{duel}/commands", CRASH)
    monkeypatch.setattr(match_health, "FORGET_SECONDS", 0)
    assert await health(api) == HEALTHY


async def test_a_refusal_is_no_trouble(api, ada, duel):
    assert (await ada.refusal(f"{duel}/commands", {"command": {"type": "cheat"}}))["status"] == 422
    assert (await ada.refusal(f"/matches/{id_of(duel)[::-1]}", method="GET"))["status"] == 404
    assert await health(api) == HEALTHY


@pytest.mark.parametrize("visibility", ["unlisted", "private"])
async def test_health_gives_away_no_hidden_match(api, ada, bo, visibility):
    path = await ada.match(people=[ada, bo], visibility=visibility, invite=[bo.player])
    await ada.refusal(f"{path}/commands", CRASH)
    assert await health(api) == naming(None, "rules")
    assert id_of(path) not in (await api.call("GET", "/metrics")).text


async def test_a_match_that_cannot_be_projected_leaves_the_others_to_advance(external):
    async with node(external, {"tally": Unviewable()}) as api:
        ada, bo = await api.sign_up(), await api.sign_up()
        cursed, sound = [await ada.match(people=[ada, bo], options=each) for each in (CURSED, {})]
        async with api.stream(cursed) as doomed, api.stream(sound) as stream:
            acks = await asyncio.gather(ada.send(cursed, "roll"), ada.send(sound, "roll"))
            assert [ack["seq"] for ack in acks] == [4, 4]
            assert (await stream.next())["seq"] == 4
            assert await doomed.closed() == 1012

        async def projected():
            await api.get(sound)
            stored = await api.services.read_models.document(id_of(sound))
            return stored and stored.seq == 4

        await eventually(projected)
        assert gist(await api.refusal(cursed, method="GET")) == (500, "internal_error")
        assert await health(api) == naming(cursed, "projection")


async def test_an_entry_that_postgres_rejects_fails_alone_in_its_batch(external, stall):
    async with node(external) as api:
        ada, bo = await api.sign_up(), await api.sign_up()
        first, *paths = [await ada.match(people=[ada, bo]) for _ in range(8)]
        database = await asyncpg.connect(external.database_url)
        await database.execute(f"ALTER TABLE entries ADD CHECK (match_id <> '{id_of(paths[4])}' OR seq < 4)")
        await database.close()
        held = stall(api)
        ahead = asyncio.create_task(ada.send(first, "roll"))
        await held.reached.wait()
        batch = asyncio.gather(*(ada.call("POST", f"/v1{path}/commands", ROLL) for path in paths))
        await eventually(lambda: api.services._committer.waiting == len(paths))
        held.end()
        await ahead
        assert [response.status_code for response in await batch] == [200] * 4 + [500] + [200] * 2
        assert await health(api) == naming(paths[4], "commit")


async def test_a_head_row_that_someone_holds_keeps_no_other_match_waiting(external, monkeypatch):
    async with node(external) as api:
        ada, bo = await api.sign_up(), await api.sign_up()
        locked, free = [await ada.match(people=[ada, bo]) for _ in range(2)]
        database = await asyncpg.connect(external.database_url)
        async with database.transaction():
            await database.execute("SELECT FROM matches WHERE id = $1 FOR UPDATE", id_of(locked))
            monkeypatch.setattr(referee, "BACK_OFF_SECONDS", 0)
            refused, ack = await asyncio.gather(
                ada.refusal(f"{locked}/commands", ROLL, "k"), ada.send(free, "roll")
            )
            assert (refused["status"], refused["detail"], ack["seq"]) == (
                503,
                "Other commands kept reaching this match first.",
                4,
            )
        await database.close()
        assert (await ada.send(locked, "roll", key="k"))["seq"] == 4


async def test_a_match_whose_log_is_damaged_is_named_and_the_others_open(external):
    async with node(external) as api:
        ada, bo = await api.sign_up(), await api.sign_up()
        damaged, sound = [await ada.match(people=[ada, bo]) for _ in range(2)]
    database = await asyncpg.connect(external.database_url)
    await database.execute(
        "SET session_replication_role = replica;"
        f"UPDATE entries SET body = body || ' ' WHERE match_id = '{id_of(damaged)}' AND seq = 2"
    )
    await database.close()
    async with node(external) as api:
        assert (await ada.through(api).refusal(damaged, method="GET"))["status"] == 500
        assert (await ada.through(api).send(sound, "roll"))["seq"] == 4
        assert await health(api) == naming(damaged, "log")
