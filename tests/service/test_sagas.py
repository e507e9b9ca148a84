import asyncio
import itertools
import json
from operator import attrgetter

import pytest
from msgspec.structs import replace

from starturn_adapters.ports import Unavailable
from starturn_domain.lab.installed import installed_games
from starturn_service.core import limits
from starturn_service.core.throttle import RATES
from starturn_service.matches.outbox import Outbox
from tests.support.audits import verdicts
from tests.support.client import gist, id_of
from tests.support.nodes import node, operator
from tests.support.sagas import EPIC, next_match, play_chapter, saga_of
from tests.support.sql import blob, drained, sql, unguard
from tests.support.waiting import eventually


@pytest.fixture
async def api(config):
    async with node(config, EPIC) as api:
        yield api


async def test_a_group_plays_every_chapter_and_learns_of_each_only_in_its_turn(api, ada, tmp_path):
    saga = await saga_of(ada, "random", ada, options={"padding": 1}, tag="epic")
    whole_pack = next(
        game["pack"] for game in (await api.get("/games"))["items"] if game["saga"] and game["id"] == "tally"
    )
    for number, (sides, later) in enumerate([(4, ["Noon", "d8", "Dusk"]), (8, ["Dusk", "d12"]), (12, [])], 1):
        shown = await api.download(saga)
        ended = await play_chapter(ada, saga)
        export = await api.download(f"/matches/{ended['id']}/export")
        assert not [
            word
            for word in (*(f'"{each}' for each in later), whole_pack)
            if word.encode() + b'"' in shown + export
        ]
        assert await verdicts(export, tmp_path, "--entropy", "mine") == ["sound"]
        assert (await api.get(f"/packs/{ended['pack']}"))["content"] == {"sides": sides}
        assert (ended["options"], ended["tag"]) == ({"rounds": 1, "padding": 1}, "epic")
        assert ended["saga"] == {"id": id_of(saga), "chapter": number, "group": ended["seats"]}
        told = (await api.get(saga))["chapters"][number - 1]
        assert (told["matches"], told["result"], told["unlocks"]) == (
            [ended["id"]],
            ended["result"],
            [f"d{sides}"],
        )
    document = await api.get(saga)
    assert (document["status"], document["match"], document["length"]) == ("finished", None, 3)


async def test_a_chapters_seats_are_kept_for_the_group(api, ada, bo):
    saga, eve = await saga_of(ada, ada, bo, "random"), await api.sign_up()
    match = await next_match(api, saga)
    assert gist(await eve.refusal(f"{saga}/seats")) == (409, "match_not_open")
    for player, body in (
        (eve, {}),
        (bo, {"seat": 0}),
        (ada, {"bot": "broken"}),
        (ada, {"bot": "random", "seat": 1}),
    ):
        assert gist(await player.refusal(f"{match}/seats", body)) == (403, "forbidden")
    assert [await player.post(f"{match}/seats") for player in (bo, ada)] == [{"seat": 1}, {"seat": 0}]
    assert (await api.get(match))["status"] == "running"


async def test_a_saga_of_bots_plays_itself_with_nobody_reading_it(api, ada):
    saga = await saga_of(ada, "random", "random")

    async def three_finished():
        return len((await api.get("/matches?status=finished"))["items"]) == 3

    await eventually(three_finished)
    assert (await api.get(saga))["status"] == "finished"


async def test_an_aborted_match_leaves_the_story_where_it_was(config, api, ada):
    saga = await saga_of(ada, ada, "random")
    aborted = id_of(await next_match(api, saga))
    await operator(config, "abort", aborted, games=EPIC)
    again = await play_chapter(ada, saga)
    first, second = (await api.get(saga))["chapters"]
    assert (first["matches"], second["title"]) == ([aborted, again["id"]], "Noon")


@pytest.mark.parametrize("failing", ["packs.add", "sagas.append", "writer.create", "writer.append"])
async def test_the_story_advances_once_wherever_a_node_dies_and_however_many_resume(
    config, failing, monkeypatch
):
    async with node(config, EPIC) as api:
        ada, bo = await api.sign_up(), await api.sign_up()
        saga = await saga_of(ada, ada, bo, "random")
        match, died = await next_match(api, saga), []
        for player in (ada, bo):
            await player.post(f"{match}/seats")
        await ada.send(match, "roll")
        await api.until(match, lambda document: document["awaiting"] == [1])

        part, method = failing.split(".")
        real = attrgetter(failing)(api.services.store)

        async def dying(*arguments):
            if failing == "writer.append" and arguments[0][0].head.match == id_of(match):
                return await real(*arguments)
            died.append(failing)
            raise Unavailable("the node died")

        monkeypatch.setattr(getattr(api.services.store, part), method, dying)
        await bo.send(match, "roll")
        await eventually(lambda: died)

    async with node(config, EPIC) as one, node(config, EPIC) as two:
        documents = await asyncio.gather(*(each.get(saga) for each in (one, two) * 4))
        assert documents == [documents[0]] * 8
        assert [(each["title"], len(each["matches"])) for each in documents[0]["chapters"]] == [
            ("Dawn", 1),
            ("Noon", 1),
        ]
        assert len((await one.get("/matches"))["items"]) == 2
        seats = (await bo.through(two).get(await next_match(two, saga)))["seats"]
        assert [seat["bot"] for seat in seats] == [None, None, "random"]


async def test_a_saga_that_a_crash_interrupted_goes_on_though_nobody_reads_it(config, monkeypatch):
    async def died(*arguments):
        raise Unavailable("the node died")

    with monkeypatch.context() as patch:
        patch.setattr(Outbox, "run", lambda self: asyncio.sleep(0))
        async with node(config, EPIC) as api:
            ada = await api.sign_up()
            saga = f"/sagas/{(await ada.post('/sagas', {'game': 'tally', 'seats': 2}))['id']}"
            await ada.post(f"{saga}/seats", {"bot": "random"})
            patch.setattr(api.services.store.writer, "create", died)
            assert (await ada.refusal(f"{saga}/seats", {"bot": "random"}))["status"] == 503

    async with node(config, EPIC) as one, node(config, EPIC):
        await one.until("/matches?status=finished", lambda page: len(page["items"]) == 3)
        await drained(config)
        assert len((await one.get("/matches"))["items"]) == 3
        assert (await one.get(saga))["status"] == "finished"


async def test_several_players_at_the_last_seat_start_the_saga_once(api, ada):
    saga = f"/sagas/{(await ada.post('/sagas', {'game': 'tally', 'seats': 2}))['id']}"
    rivals = [await api.sign_up() for _ in range(6)]
    answers = await asyncio.gather(*(each.call("POST", f"/v1{saga}/seats") for each in rivals))
    assert sorted(answer.status_code for answer in answers) == [201, 201, 409, 409, 409, 409]
    assert len((await api.get("/matches"))["items"]) == 1


async def test_a_retry_gets_the_first_answer(ada):
    settings = {"game": "tally", "seats": 2}
    created = await ada.post("/sagas", settings, key="new")
    seats = f"/sagas/{created['id']}/seats"
    for key, _ in itertools.product("ab", range(2)):
        assert await ada.post(seats, {"bot": "random"}, key=key) == {"seat": "ab".index(key)}
    assert await ada.post("/sagas", settings, key="new") == created
    assert gist(await ada.refusal("/sagas", settings | {"seats": 3}, key="new")) == (409, "key_reused", "key")
    assert gist(await ada.refusal(seats, {}, key="a")) == (409, "key_reused", "key")


async def test_bad_settings_are_refused_when_the_saga_is_created(api, ada):
    for change, expected in [
        ({"game": "terra-proxima", "seats": 3}, (422, "unsupported_setting", "game")),
        ({"options": {"rounds": 5}}, (422, "unsupported_setting", "options.rounds")),
        ({"options": {"padding": 0.5}}, (400, "malformed", "options.padding")),
        ({"options": {"padding": 2**60}}, (400, "malformed", "options")),
        ({"seats": 9}, (422, "against_the_rules", "seats")),
        ({"rated": True}, (422, "unsupported_setting", "rated")),
    ]:
        assert gist(await ada.refusal("/sagas", {"game": "tally", "seats": 2} | change, key="k")) == expected
    assert gist(await ada.refusal("/matches", {"game": "tally", "seats": 2, "saga": {}})) == (
        400,
        "malformed",
        "saga",
    )
    for missing in ("a" * 20, "%00"):
        assert gist(await api.refusal(f"/sagas/{missing}", method="GET")) == (404, "not_found")


async def test_verifying_the_store_compares_each_saga_with_its_matches(config, ada):
    saga = await saga_of(ada, ada, "random")
    await play_chapter(ada, saga)
    await ada.get(saga)
    assert "So are 1 of 1 sagas" in (await operator(config, "store", "verify", games=EPIC)).stdout
    await unguard(config)
    ((body,),) = await sql(config, "SELECT body FROM saga_entries WHERE seq = 4")
    forged = blob(config, body.replace(b'"winners":[', b'"winners":[3,'))
    await sql(config, f"UPDATE saga_entries SET body = {forged} WHERE seq = 4")
    result = await operator(config, "store", "verify", games=EPIC)
    assert (result.exit_code, "Chapter 1 has another result" in result.stdout) == (1, True)


@pytest.mark.parametrize(
    "game",
    [game for game in installed_games().values() if game.chapters(game.pack().content)],
    ids=lambda game: game.id,
)
async def test_each_games_saga_is_played_to_its_end_and_no_export_names_what_is_still_locked(
    external, game, tmp_path
):
    async with node(external) as api:
        ada = await api.sign_up()
        saga = await saga_of(ada, *["standard"] * game.seats.min, game=game.id)
        for number in range(1, (await api.get(saga))["length"] + 1):
            told = await api.until(saga, lambda document, number=number: len(document["chapters"]) >= number)
            await api.finished(f"/matches/{told['chapters'][number - 1]['matches'][-1]}")
        chapters = (await api.until(saga, lambda document: document["status"] == "finished"))["chapters"]
        exports = [await api.download(f"/matches/{chapter['matches'][-1]}/export") for chapter in chapters]
    assert await verdicts(b"".join(exports), tmp_path) == ["sound"] * len(game.chapters(game.pack().content))
    for number, export in enumerate(exports, 1):
        locked = [name for later in chapters[number:] for name in (later["title"], *later["unlocks"])]
        assert [name for name in locked if json.dumps(name).encode() in export] == []
        assert any(json.dumps(name).encode() in export for name in chapters[0]["unlocks"])


async def test_a_saga_of_bots_counts_against_the_limit_and_stops_when_its_match_is_aborted(
    embedded, monkeypatch
):
    monkeypatch.setattr(limits, "BOT_MATCHES_PER_CREATOR", 1)
    async with node(replace(embedded, rates=RATES), EPIC) as api:
        ada = await api.sign_up()
        first = await saga_of(ada, "random", "random", bot_pace_ms=60_000)
        last_seat = f"/sagas/{(await ada.post('/sagas', {'game': 'tally', 'seats': 2}))['id']}/seats"
        await ada.post(last_seat, {"bot": "random"})
        assert gist(await ada.refusal(last_seat, {"bot": "random"})) == (409, "too_many_matches")
        await ada.post(f"{await next_match(api, first)}/abort")
        stopped = await api.get(first)
        assert (stopped["status"], stopped["match"]) == ("finished", None)
        await ada.post(last_seat, {"bot": "random"})
