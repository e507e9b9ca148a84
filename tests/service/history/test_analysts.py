"""The results' columns about play, and the events download."""

import csv
import json
import re
from collections import Counter
from pathlib import Path

import duckdb

from starturn_domain.lab.installed import installed_games
from starturn_service.history.results import as_json
from tests.service.notices.helpers import one_store
from tests.support.client import Api, gist, id_of
from tests.support.nodes import node
from tests.support.ratings import first_moves
from tests.support.releases import RELEASES, answers, restore
from tests.support.sql import blob, sql, unguard

RELEASED = (
    "match,game,tag,status,created_at,ended_at,seat,player,name,bot,team,rank,score,winner,forfeited,reason"
)
PLAY = ("turn_order", "player_moves", "order_moves", "clock_moves", "bot_moves", "played_by")
GUIDE = (Path(__file__).parents[3] / "docs/history.md").read_text()
OFFLINE = {"autoinstall_known_extensions": False, "autoload_known_extensions": False, "threads": 1}


async def results(api, query=""):
    return list(csv.DictReader((await api.download(f"/results{query}")).decode("utf-8-sig").splitlines()))


async def events(api, query=""):
    return [json.loads(line) for line in (await api.download(f"/events{query}")).splitlines()]


@one_store
async def test_results_tell_who_made_each_seats_moves(clock, api, ada, bo, cy):
    settings = {"options": {"rounds": 2}, "clock": {"decision_seconds": 1}}
    path = await ada.match(seats=4, people=[ada, bo, cy], bots=["random"], **settings)
    await ada.until(path, lambda match: 3 not in match["awaiting"])
    await bo.send(path, "roll")
    await ada.send(path, "roll")
    await ada.post(f"{path}/orders", {"decline": ["roll"]})
    clock.advance(seconds=1)
    await ada.until(path, lambda match: match["view"]["public"]["round"] == 2 and match["awaiting"] == [1, 2])
    clock.advance(seconds=1)
    await ada.finished(path)
    rows = await results(api)
    assert ",".join(rows[0]).startswith(f"{RELEASED},options,pack,rated,")
    assert [[row[name] for name in PLAY] for row in rows] == [
        ["3", "1", "1", "0", "0", "player"],
        ["2", "1", "0", "1", "0", "mixed"],
        ["4", "0", "0", "2", "0", "absent"],
        ["1", "0", "0", "0", "2", "bot"],
    ]
    match = await api.get(path)
    assert (json.loads(rows[0]["options"]), rows[0]["pack"]) == (match["options"], match["pack"])
    assert rows[0]["rated"] == "0"
    await ada.post(f"{await ada.match(people=[ada, bo], rated=True, tag='void')}/abort")
    assert {(row["rated"], *map(row.get, PLAY)) for row in await results(api, "?tag=void")} == {
        ("1", "", "0", "0", "0", "0", "nobody")
    }


def test_options_stay_json_and_start_no_cell_in_a_spreadsheet():
    options = {"motto": '=1;=2\n"x"'}
    assert json.loads(as_json(options)) == options
    assert re.fullmatch(r"\{[^;\n]*\}", as_json(options))


async def test_the_downloads_agree_with_the_view_on_what_a_release_stored(config, monkeypatch):
    monkeypatch.setattr("starturn_service.history.outlines._ENTRIES_AT_ONCE", 7)
    await restore(release := max(RELEASES.iterdir()), config)
    kept = answers(release)
    async with node(config) as api:
        for path in kept["last_moves"]:
            await Api(api.address, api.http, kept["token"]).post(f"{path}/resign")
        rows, seats = await events(api), await results(api)
    public = {row["match_id"] for row in rows}
    view = await sql(config, "SELECT * FROM match_events ORDER BY match_id, seq, position")
    rows.sort(key=lambda row: row["match_id"])
    assert [tuple(row.values()) for row in rows] == [
        (*row[:-1], json.loads(row[-1])) for row in view if row[0] in public
    ]
    moves = Counter(
        (row["match_id"], row["actor_seat"], row["actor_kind"]) for row in rows if row["position"] == 1
    )
    assert any(int(seat["player_moves"]) for seat in seats)
    for seat in seats:
        for kind in ("player", "order", "clock", "bot"):
            assert int(seat[f"{kind}_moves"]) == moves[seat["match"], int(seat["seat"]), kind]


@one_store
async def test_events_are_of_ended_matches_that_the_caller_may_see_and_outlast_damage(
    config, api, ada, bo, duel
):
    paths = [
        await ada.match(bots=["random"] * 2, visibility=each) for each in ("private", "public", "public")
    ]
    for path in paths:
        await ada.finished(path)
    private, sound, garbled = map(id_of, paths)
    await unguard(config)
    await sql(
        config, f"UPDATE entries SET body = {blob(config, b'{')} WHERE match_id = '{garbled}' AND seq = 5"
    )
    public = {(sound, "finished"), (garbled, "damaged")}
    for caller, expected in ((api, public), (bo, public), (ada, public | {(private, "finished")})):
        assert {(row["match_id"], row["status"]) for row in await events(caller)} == expected
    assert await events(api, "?tag=none") == []
    assert gist(await api.refusal("/events?status=running", method="GET")) == (400, "malformed", "status")
    assert {(row["match"], row["status"], row["played_by"]) for row in await results(api)} == {
        (sound, "finished", "bot"),
        (garbled, "finished", ""),
    }


async def test_the_guides_line_loads_every_game_in_duckdb(embedded, tmp_path, monkeypatch):
    games = installed_games()
    async with node(embedded) as api:
        people = [await api.sign_up() for _ in range(3)]
        for game in games.values():
            seated = people[: game.seats.min]
            options = {"starter": "north"} if game.id == "beyond-nebula" else {}
            path = await seated[0].match(
                game.id, len(seated), people=seated, tag="2026-12-01", options=options
            )
            await first_moves(seated, path)
            for player in seated[1:]:
                await player.post(f"{path}/resign")
        rows, seats = await events(api), await results(api)
        (tmp_path / "events.jsonl").write_bytes(await api.download("/events"))
    monkeypatch.chdir(tmp_path)
    load, query = re.findall("```sql\n(.*?)\n```", GUIDE, re.S)[:2]
    assert "\n" not in load
    with duckdb.connect(config=OFFLINE | {"extension_directory": str(tmp_path / "extensions")}) as database:
        database.execute(load)
        loaded = database.sql("FROM events").fetchall()
        assert [(*row[:-1], json.loads(row[-1])) for row in loaded] == [tuple(row.values()) for row in rows]
        assert [row[0] for row in database.sql(query).fetchall()] == list(games)
    assert not (tmp_path / "extensions").exists()

    chosen = ("first_player_chosen", "start_player_chosen")
    starters = {row["match_id"]: row["event"]["seat"] for row in rows if row["type"] in chosen}
    assert {row["match"]: int(row["seat"]) for row in seats if row["turn_order"] == "1"} == starters
    assert any(starters.values())
