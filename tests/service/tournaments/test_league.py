"""Whole tournaments."""

import csv
import io
import json

import pytest

from tests.service.notices.helpers import one_store
from tests.support.client import id_of
from tests.support.nodes import operator
from tests.support.receiver import allowing_loopback, receiving
from tests.support.tournaments import (
    at,
    match_of,
    play,
    points,
    sit,
    started,
    table_when,
    tables_of,
    tournament,
)


@pytest.fixture
def config(config):
    return allowing_loopback(config)


async def test_a_league_of_twelve_runs_through_a_no_show_and_a_disputed_result(config, api, ada, clock):
    people = [await api.sign_up(f"=Player {number}") for number in range(12)]
    path = await started(
        ada, seats=4, people=people, name="Winter league", seating_seconds=30, settings={"rated": True}
    )
    first, second, third = await tables_of(api, path)
    absent, *others = at(first, people)
    assert [item["id"] for item in (await absent.get("/me/invitations"))["items"]] == [first["match"]]
    await play(second, people)
    await play(third, people)
    await sit(first, others)
    clock.advance(seconds=30)
    again = await table_when(api, path, lambda table: len(table["matches"]) == 2)
    assert (await ada.get(match_of(first)))["status"] == "aborted"

    await ada.post(f"{path}/pause", {"reason": "Table 2 is disputed"})
    await play(again, people)
    await table_when(api, path, lambda table: table["ending"] == "played")
    disputed = await ada.post(f"{path}/annulments", {"round": 1, "table": 2, "reason": "Outside help"})
    assert len(disputed["rounds"]) == 1
    assert [points(disputed)[each.player] for each in (absent, *others)] == [0, 1, 0.5, 0.5]
    assert {points(disputed)[each.player] for each in at(second, people)} == {0}
    assert (await ada.get(match_of(second)))["result"]["winners"] == [0]

    await ada.post(f"{path}/resume")
    for table in await tables_of(api, path, 2):
        await play(table, people)
    ended = await ada.finished(path)
    assert sum(points(ended).values()) == pytest.approx(5 * 2, abs=0.001)
    assert [(act["kind"], act["by"], act.get("reason")) for act in ended["record"]] == [
        ("started", ada.player, None),
        ("paused", ada.player, "Table 2 is disputed"),
        ("annulled", ada.player, "Outside help"),
        ("resumed", ada.player, None),
    ]
    rows = list(
        csv.DictReader(io.StringIO((await api.download(f"{path}/standings.csv")).decode("utf-8-sig")))
    )
    assert [(row["player"], float(row["points"])) for row in rows] == list(points(ended).items())
    assert all(row["name"].startswith("'=Player") for row in rows)
    assert [row["player"] for row in rows if row["no_shows"] == "1"] == [absent.player]
    assert "So are 1 of 1 tournaments." in (await operator(config, "store", "verify")).output


@one_store
@pytest.mark.parametrize(
    ("kind", "seats", "rounds"), [("swiss", 3, 2), ("round_robin", 2, 5), ("knockout", 2, 3)]
)
async def test_bots_play_to_the_end_by_themselves(ada, kind, seats, rounds):
    ended = await ada.finished(await started(ada, kind, seats=seats, bots=5))
    assert len(ended["rounds"]) == rounds
    assert all(table["ending"] == "played" for each in ended["rounds"] for table in each["tables"])
    made = [item["id"] for item in (await ada.get(f"/matches?creator={ada.player}"))["items"]]
    assert sorted(made) == sorted(match for each in ended["rounds"] for match in each["matches"])


async def test_webhooks_tell_of_rounds_results_and_the_end_and_players_of_their_tables(api, ada, bo, cy):
    async with receiving() as receiver:
        path = await tournament(ada, "knockout", people=[ada], bots=1, name="Cup")
        assert (await bo.refusal(f"{path}/webhooks", {"url": receiver.url("cup")}))["status"] == 403
        webhook = await ada.post(f"{path}/webhooks", {"url": receiver.url("cup")})
        assert (webhook["match"], webhook["tournament"]) == (None, id_of(path))
        await bo.post("/me/webhooks", {"url": receiver.url("bo"), "kinds": ["invitation"]})
        await ada.post(f"{path}/substitutes", {"entrant": 2, "player": bo.player})
        await receiver.wait("bo")
        await bo.post(f"{path}/substitutes/accept")
        await ada.post(f"{path}/start")
        (table,) = await tables_of(api, path)
        await play(table, [ada, bo], winner=at(table, [ada, bo]).index(bo))
        await ada.post(f"/me/webhooks/{webhook['id']}/test")
        await receiver.wait("cup", 4)
        await receiver.wait("bo", 2)
    assert {each.json["type"]: each.json["data"]["text"] for each in receiver.at("cup")} == {
        "round_started": "Round 1 of Cup has started.",
        "table_result": "Cup, round 1, table 1: Bo won.",
        "tournament_finished": "Cup has finished. Bo won.",
        "test": "This is a test. The notices of Cup will arrive here.",
    }
    assert [each.json["data"]["text"] for each in receiver.at("bo")] == [
        "Bo, you are asked to substitute in Cup.",
        "Bo, your table in round 1 of your Tally tournament is ready. Take your seat.",
    ]


async def test_erasure_withdraws_an_entrant_and_cancels_an_organisers_tournament(api, ada, bo, cy):
    path = await started(ada, seats=3, people=[ada, bo, cy], name="Ada Lovelace's cup")
    await ada.post(f"{path}/deadlines", {"round_seconds": 999, "reason": "Ada Lovelace is busy"})
    lines = [json.loads(line) for line in (await ada.download("/me/data")).splitlines()]
    (own,) = [line["item"] for line in lines if line["type"] == "tournament"]
    assert (own["entrant"], len(own["texts"])) == (1, 2)
    await bo.delete("/me")
    table = await table_when(api, path, lambda table: len(table["matches"]) == 2)
    assert sorted((await api.get(match_of(table)))["invited"]) == sorted([ada.player, cy.player])
    await ada.delete("/me")
    document = await api.get(path)
    assert (document["status"], "Lovelace" in json.dumps(document)) == ("aborted", False)
    assert not any(b"Lovelace" in body for body in await api.services.store.tournaments.entries(id_of(path)))
    await api.until(match_of(table), lambda match: match["status"] == "aborted")
