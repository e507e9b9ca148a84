"""Rematches, sagas, tournaments and departures, in matches with notaries."""

import pytest

from tests.support.client import id_of
from tests.support.moderation import act, appointed
from tests.support.nodes import node
from tests.support.notaries import hold_roll, notary, one_store
from tests.support.sagas import EPIC, next_match, play_chapter, saga_of
from tests.support.sql import sql
from tests.support.tournaments import advanced, match_of, play, sit, started, tables_of
from tests.support.waiting import eventually

pytestmark = one_store


@pytest.fixture
async def api(config):
    async with node(config, EPIC) as api:
        yield api


async def test_rematches_sagas_and_tournaments_pass_their_notaries_on(api, ada, bo, tmp_path):
    async with notary(api, tmp_path / "notary") as club:
        named = {"notaries": [club.player], "notary_seconds": 90}
        first = await ada.match(people=[ada], bots=["random"], **named)
        await ada.post(f"{first}/resign")
        rematch = f"/matches/{(await ada.post(f'{first}/rematch'))['id']}"
        await ada.post(f"{rematch}/seats")
        saga = await saga_of(ada, ada, "random", **named)
        chapters = [await play_chapter(ada, saga) for _ in range(2)]
        cup = await started(ada, "knockout", people=[ada, bo], settings=named)
        (table,) = await tables_of(api, cup)
        await play(table, [ada, bo])
        assert (await api.finished(cup))["settings"].items() >= named.items()
    assert (await api.get(saga)).items() >= named.items()
    for match in (await ada.get(rematch), *chapters, await ada.get(match_of(table))):
        assert match.items() >= named.items()
        assert (match["guard"]["draws"] > 0, match["guard"]["unguarded"]) == (True, 0)
    assert all(item.items() >= named.items() for item in (await ada.get("/matches"))["items"])


async def test_a_tournament_passes_on_required_signatures_and_lists_show_them(api, ada, bo):
    cup = await started(ada, "knockout", people=[ada, bo], settings={"require_signatures": True})
    await tables_of(api, cup)
    (item,) = (await ada.get("/me/invitations"))["items"]
    assert (item["require_signatures"], "notaries" in item) == (True, False)


@pytest.mark.parametrize("answers", [True, False])
async def test_a_full_table_outlasts_the_seating_deadline_but_not_the_rounds(
    clock, api, ada, bo, club, wait_seconds, answers
):
    wait_seconds(0)
    settings = {"notaries": [club.player], "notary_seconds": 3600}
    cup = await started(
        ada, rounds=1, people=[ada, bo], settings=settings, seating_seconds=10, round_seconds=50
    )
    (table,) = await tables_of(api, cup)
    await sit(table, [ada, bo])
    clock.advance(seconds=20)
    assert await api.services.tournaments._rounds.advance(id_of(cup)) == clock.now + 30_000
    if answers:
        await club.join()
        await club.answer(await club.asked(1))
        await ada.until(match_of(table), lambda match: match["status"] == "running")
        await ada.post(f"{match_of(table)}/resign")
    else:
        clock.advance(seconds=30)
    (ended,) = (await advanced(api, cup))["rounds"][0]["tables"]
    assert (ended["matches"], ended["ending"]) == ([table["match"]], "played" if answers else "timed_out")


@pytest.mark.parametrize("how", ["erasure", "ban"])
async def test_a_departure_waits_for_no_draw_and_resigns_once_it_is_settled(
    config, api, ada, bo, cy, club, guarded, duel, wait_seconds, how
):
    await hold_roll(ada, guarded, wait_seconds)
    await (bo.delete("/me") if how == "erasure" else act(await appointed(api, cy), bo, "ban"))
    await ada.finished(duel)
    assert (await ada.get(guarded))["status"] == "running"
    await club.answer(await club.asked(2))
    assert (await ada.finished(guarded))["result"]["forfeited"] == [1]
    await eventually(lambda: is_empty(config))


async def test_an_erased_creators_match_is_aborted_once_its_set_up_is_settled(api, ada, club, wait_seconds):
    wait_seconds(0)
    path = await ada.match(bots=["random"] * 2, notaries=[club.player], bot_pace_ms=60_000)
    await ada.delete("/me")
    await club.join()
    await club.answer(await club.asked(1))
    await api.until(path, lambda match: match["status"] == "aborted")


async def is_empty(config):
    return not await sql(config, "SELECT * FROM outbox WHERE reaction = 'leave match'")


async def test_a_saga_resigns_its_leaver_once_the_draw_is_settled(api, ada, bo, club, wait_seconds):
    saga = await saga_of(ada, ada, bo, notaries=[club.player])
    match = await next_match(api, saga)
    await club.join()
    wait_seconds(0)
    for player in (ada, bo):
        await player.post(f"{match}/seats")
    await club.answer(await club.asked(1))
    await ada.until(match, lambda match: match["status"] == "running")
    await hold_roll(ada, match, wait_seconds)
    await bo.post(f"{saga}/leave")
    await club.answer(await club.asked(2))
    assert (await ada.finished(match))["result"]["forfeited"] == [1]
