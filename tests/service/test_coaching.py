"""A client that has only the API can run a coached match."""

import threading

import pytest
from msgspec.structs import replace

from starturn_domain.lab.installed import installed_games
from starturn_service.core.throttle import RATES, Limit, rate
from starturn_service.duties import bot_runner
from tests.support.client import gist, id_of
from tests.support.nodes import node
from tests.support.tally import Pass, Tally
from tests.support.waiting import PATIENCE

BUILT_IN = ["beyond-nebula", "space-base", "terra-prime", "terra-proxima"]
DUEL = {"game": "beyond-nebula", "options": {"starter": "south"}}
# It must fit under the prompt on a phone.
LONGEST_LESSON = 220


@pytest.fixture
async def plain(embedded):
    """For what does not depend on the store."""
    async with node(embedded) as api:
        yield await api.sign_up()


def tally_with(bot):
    class Advised(Tally):
        bots = Tally.bots | {"standard": bot}

    return {"tally": Advised()}


async def refused(player, path):
    return gist(await player.refusal(f"{path}/suggestion", method="GET"))


async def test_every_kind_of_prompt_of_every_built_in_game_is_explained(plain):
    for game in BUILT_IN:
        lessons = (await plain.get(f"/games/{game}/coaching"))["prompts"]
        assert sorted(each["kind"] for each in lessons) == sorted(installed_games()[game].questions), game
        assert all(40 < len(each["text"]) <= LONGEST_LESSON for each in lessons), game


async def test_each_first_match_starts_and_is_in_one_of_the_modes(plain):
    for game in BUILT_IN:
        coaching = await plain.get(f"/games/{game}/coaching")
        first = coaching["first_match"]
        assert first["bot"] == "beginner"
        bots = [first["bot"]] * (first["seats"] - 1)
        path = await plain.match(
            game, first["seats"], people=[plain], bots=bots, options=first["options"], coached=True
        )
        match = await plain.until(path, lambda document: 0 in document["awaiting"])
        fitting = [mode for mode in coaching["modes"] if mode["options"].items() <= match["options"].items()]
        assert len(fitting) == min(1, len(coaching["modes"]))
        assert (await plain.get(f"{path}/suggestion"))["prompt"] == match["prompt"]["id"]
        await plain.post(f"{path}/abort")


async def test_a_mode_lists_its_numbers_of_seats_and_their_teams(plain):
    coaching = await plain.get("/games/terra-proxima/coaching")
    alone, two, three = coaching["modes"]
    assert [mode["options"] for mode in (alone, two, three)] == [{"teams": None}, {"teams": 2}, {"teams": 3}]
    assert alone["seatings"] == [{"seats": seats, "teams": [None] * seats} for seats in (3, 4, 5, 6)]
    assert [each["teams"] for each in two["seatings"]] == [[0, 1, 0, 1], [0, 1, 0, 1, 0, 1]]
    assert three["seatings"] == [{"seats": 6, "teams": [0, 1, 2, 0, 1, 2]}]
    assert alone["goal"] == coaching["goal"] != two["goal"]


async def test_a_plug_in_needs_no_coaching(plain):
    listed = {game["id"]: game["coaching"] for game in (await plain.get("/games"))["items"]}
    assert sorted(game for game in listed if listed[game]) == BUILT_IN
    assert gist(await plain.refusal("/games/tally/coaching", method="GET")) == (404, "not_found")
    path = await plain.match(people=[plain], bots=["random"], coached=True)
    assert await refused(plain, path) == (403, "forbidden")


async def test_everyone_sees_that_a_match_is_coached_and_so_is_its_rematch(api, ada, bo):
    path = await ada.match(people=[ada], coached=True)
    assert (await api.get(path))["coached"] is True
    assert (await bo.get("/lobby/open"))["items"][0]["coached"] is True
    await bo.post(f"{path}/seats")
    assert (await bo.get("/me/matches"))["items"][0]["coached"] is True
    await bo.post(f"{path}/resign")
    assert (await ada.post(f"{path}/rematch"))["coached"] is True
    assert (await ada.entries(path))[0]["events"][0]["settings"]["coached"] is True


async def test_any_other_match_says_nothing_of_coaching(plain):
    for settings in ({}, {"coached": False}):
        path = await plain.match(people=[plain], **settings)
        await plain.post(f"{path}/abort")
        for read in (path, f"{path}/entries", f"{path}/export", "/matches"):
            assert b"coached" not in await plain.download(read), read


async def test_a_coached_match_is_neither_rated_nor_a_saga(plain):
    unsupported = (422, "unsupported_setting", "coached")
    settings = {"game": "space-base", "seats": 2, "coached": True}
    assert gist(await plain.refusal("/matches", settings | {"rated": True})) == unsupported
    assert gist(await plain.refusal("/sagas", settings)) == unsupported


async def test_a_suggestion_is_repeatable_playable_and_not_logged(ada, bo):
    path = await ada.match(**DUEL, people=[ada, bo], coached=True)
    before, suggestion = await ada.get(path), await ada.get(f"{path}/suggestion")
    assert suggestion["option"] == before["prompt"]["options"][suggestion["index"]]
    assert suggestion["option"]["command"]["type"] == "build_extractor"
    assert await ada.get(f"{path}/suggestion") == suggestion
    assert await ada.get(path) == before
    sent = {"command": suggestion["option"]["command"], "prompt": suggestion["prompt"]}
    assert (await ada.post(f"{path}/commands", sent))["seq"] == before["seq"] + 1


async def test_only_an_awaited_player_of_a_running_coached_match_gets_a_suggestion(plain):
    ada, bo, cy = plain, await plain.sign_up(), await plain.sign_up()
    assert await refused(ada, await ada.match(**DUEL, people=[ada, bo])) == (403, "forbidden")
    hidden = await ada.match(**DUEL, coached=True, visibility="private")
    assert await refused(bo, hidden) == (404, "not_found")
    path = await ada.match(**DUEL, people=[ada], coached=True)
    assert await refused(ada, path) == (409, "match_not_running")
    await bo.post(f"{path}/seats")
    assert await refused(bo, path) == (422, "not_your_turn")
    assert await refused(cy, path) == (403, "not_seated")
    await bo.post(f"{path}/resign")
    assert await refused(ada, path) == (409, "match_not_running")


async def test_the_bot_is_given_only_the_askers_document(embedded):
    seen = []

    def spy(document, content, chance):
        seen.append(document)
        return Pass()

    async with node(embedded, tally_with(spy)) as api:
        ada, bo = await api.sign_up(), await api.sign_up()
        path = await ada.match(people=[ada, bo], coached=True)
        assert (await bo.get(f"{path}/suggestion"))["option"]["command"] == {"type": "pass"}
    (document,) = seen
    assert (document.id, document.seat, document.seed, document.view.private[0]) == (
        id_of(path),
        1,
        None,
        None,
    )


async def test_suggestions_have_a_rate_limit(embedded):
    async with node(replace(embedded, rates=RATES | {Limit.SUGGESTIONS: rate(1, 86_400)})) as api:
        ada = await api.sign_up()
        path = await ada.match(**DUEL, people=[ada], bots=["beginner"], coached=True)
        await ada.get(f"{path}/suggestion")
        assert await refused(ada, path) == (429, "rate_limited")


async def test_a_bot_that_runs_out_of_time_suggests_nothing_and_the_match_goes_on(embedded, monkeypatch):
    monkeypatch.setattr(bot_runner, "SLOW_SECONDS", 0.01)
    monkeypatch.setattr(bot_runner, "TIME_OUT_SECONDS", 0.02)
    released = threading.Event()
    async with node(embedded, tally_with(lambda *_: released.wait(PATIENCE))) as api:
        ada, bo = await api.sign_up(), await api.sign_up()
        path = await ada.match(people=[ada, bo], coached=True)
        assert await refused(ada, path) == (503, "unavailable")
        released.set()
        assert (await ada.send(path, "roll"))["seq"] == 4
