"""Rounds advance exactly once, whatever the nodes do, and within the organiser's limits."""

import asyncio
import os
import signal

import pytest
from msgspec.structs import replace

from starturn_adapters.ports import Unavailable
from starturn_service.core import limits
from starturn_service.core.throttle import RATES, Limit, rate
from tests.service.notices.helpers import one_store
from tests.support.client import Api, id_of
from tests.support.nodes import STARTURN, environment, node, operator, served
from tests.support.tournaments import advanced, play, started, tables_of, tournament
from tests.support.waiting import eventually

on_postgres = pytest.mark.parametrize("config", ["external"], indirect=True)


async def created_by(organiser):
    return (await organiser.get(f"/matches?creator={organiser.player}&limit=200"))["items"]


def matches_in(document):
    return sorted(match for each in document["rounds"] for match in each["matches"])


@on_postgres
async def test_racing_nodes_make_each_round_once_and_either_streams_it(api, other, ada):
    ada = ada.retrying()
    path = await tournament(ada, rounds=3)
    await asyncio.gather(
        *(
            ada.through(each).retrying().post(f"{path}/entrants", {"bot": "random"})
            for each in (api, other) * 4
        )
    )
    async with other.socket(path) as stream:
        await stream.send({"type": "hello"})
        document = (await stream.next())["tournament"]
        answers = await asyncio.gather(
            *(ada.through(each).call("POST", f"/v1{path}/start") for each in (api, other))
        )
        assert sorted(answer.status_code for answer in answers) == [200, 409]
        while document["status"] != "finished":
            document = (await stream.next())["tournament"]
    assert document == await api.get(path)
    assert [len(each["matches"]) for each in document["rounds"]] == [4, 4, 4]
    assert matches_in(document) == sorted(item["id"] for item in await created_by(ada))
    assert sum(row["points"] for row in document["standings"]) == 12


@on_postgres
async def test_a_process_that_is_killed_while_opening_a_round_leaves_it_to_the_next(
    config, tmp_path, monkeypatch
):
    with served(
        [STARTURN, "serve", "--rate-limits", "off"], tmp_path / "log", env=environment(config)
    ) as process:
        async with Api.at(process.address) as doomed:
            ada, bo = await doomed.sign_up(), await doomed.sign_up()
            slow = {"bot_pace_ms": 60_000}
            path = await tournament(ada, game="beyond-nebula", people=[bo], bots=59, settings=slow)
            starting = asyncio.create_task(ada.call("POST", f"/v1{path}/start"))
            await eventually(lambda: created_by(ada))
            os.kill(process.pid, signal.SIGKILL)
            await asyncio.gather(starting, return_exceptions=True)
    async with node(replace(config, rates=None)) as api:
        # The dead node's claim on the timer would otherwise last for 15 seconds.
        await api.services.store.sql.write(("UPDATE outbox SET due_at = 0", {}))
        document = await api.until(path, lambda document: len(matches_in(document)) == 30)
        made = await created_by(ada.through(api))
    assert matches_in(document) == sorted(item["id"] for item in made)
    assert sorted(item["status"] for item in made) == ["open"] + ["running"] * 29
    assert "So are 1 of 1 tournaments." in (await operator(config, "store", "verify")).output


@one_store
async def test_a_match_whose_entry_was_never_written_is_called_off(api, ada, bo, clock, monkeypatch):
    store, append = api.services.store.tournaments, api.services.store.tournaments.append

    async def failing(new):
        if b"round_paired" in new.body:
            raise Unavailable("It is down.")
        return await append(new)

    monkeypatch.setattr(store, "append", failing)
    path = await started(ada, people=[ada, bo])
    assert (await ada.post(f"{path}/cancel"))["rounds"] == []
    (stray,) = await created_by(ada)
    clock.advance(seconds=60)
    await api.until(f"/matches/{stray['id']}", lambda match: match["status"] == "aborted")


@pytest.mark.parametrize("quota", ["LIVE_MATCHES_PER_CREATOR", "BOT_MATCHES_PER_CREATOR"])
async def test_tables_wait_for_the_organisers_quota(embedded, monkeypatch, quota):
    monkeypatch.setattr(limits, quota, 2)
    async with node(replace(embedded, rates=RATES)) as api:
        path = await started(await api.sign_up(), bots=6, rounds=1, settings={"bot_pace_ms": 60_000})
        first, _, third = await tables_of(api, path)
        assert (third["match"], third["seat_by"]) == (None, None)
        await api.services.aborts.abort(first["match"])
        await api.until(path, lambda document: len(matches_in(document)) == 3)


@pytest.mark.parametrize("limit", [Limit.BOTS, Limit.ADDRESS_BOTS, Limit.MATCHES])
async def test_a_round_is_no_way_round_a_rate_limit(embedded, limit):
    async with node(
        replace(embedded, rates=RATES | {limit: rate(3 if limit is Limit.MATCHES else 4, 3600)})
    ) as api:
        ada = await api.sign_up()
        path = await started(ada, bots=8)
        await api.until(path, lambda document: sum(row["played"] for row in document["standings"]) == 4)
        assert len(matches_in(await advanced(api, path))) == len(await created_by(ada)) == 2
        wanted = ("/matches", {"game": "tally", "seats": 2})
        if limit is not Limit.MATCHES:
            wanted = (f"{await ada.match()}/seats", {"bot": "random"})
        assert (await ada.refusal(*wanted))["code"] == "rate_limited"


@one_store
async def test_verify_finds_a_result_that_is_not_the_matchs(config, api, ada, bo):
    path = await started(ada, people=[ada, bo], rounds=1)
    await play((await tables_of(api, path))[0], [ada, bo])
    await api.finished(path)
    sql = api.services.store.sql
    await sql.write(("DROP TRIGGER tournament_entries_never_change", {}))
    forged = "UPDATE tournament_entries SET body = CAST(replace(CAST(body AS TEXT), :old, :new) AS BLOB)"
    await sql.write((forged, {"old": '"rank":2', "new": '"rank":1'}))
    found = (await operator(config, "store", "verify")).output
    assert f"Tournament {id_of(path)}: Round 1, table 1 has another result than its match." in found
