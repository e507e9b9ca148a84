"""What becomes of a table that is not simply played."""

import pytest

from starturn_domain.match import clocks
from starturn_service.duties import pending, scheduler
from tests.service.notices.helpers import one_store
from tests.support.client import gist
from tests.support.tournaments import (
    advanced,
    at,
    match_of,
    play,
    points,
    sit,
    started,
    table_when,
    tables_of,
)

pytestmark = one_store
DAY = 24 * 3600


async def test_each_seat_is_kept_and_nobody_aborts_or_uninvites(api, ada, bo, cy):
    path = await started(ada, people=[bo, cy])
    (table,) = await tables_of(api, path)
    match, (first, _) = match_of(table), at(table, [bo, cy])
    document = await api.get(match)
    assert (document["tournament"]["round"], document["abortable"], document["expires_at"]) == (
        1,
        False,
        None,
    )
    for who, route, body in [
        (ada, "seats", {}),
        (ada, "seats", {"bot": "random"}),
        (first, "seats", {"seat": 1}),
        (ada, "invitations", {"player": ada.player}),
        (ada, "abort", {}),
    ]:
        assert (await who.refusal(f"{match}/{route}", body))["code"] == "forbidden"
    assert (await ada.refusal(f"{match}/invitations/{bo.player}", method="DELETE"))["code"] == "forbidden"
    await sit(table, [bo, cy])
    assert gist(await first.refusal(f"{match}/abort")) == (403, "forbidden")


async def test_it_ends_even_if_nobody_does_anything(api, ada, bo, clock):
    path = await started(ada, people=[ada, bo], rounds=5)
    for number in (1, 2):
        await tables_of(api, path, number)
        clock.advance(seconds=DAY)
    ended = await api.finished(path)
    assert [(row["points"], row["no_shows"], row["withdrawn"]) for row in ended["standings"]] == [
        (0, 2, "absent")
    ] * 2


async def test_declining_a_seat_gives_a_walkover_at_once(api, ada, bo):
    path = await started(ada, people=[ada, bo], rounds=1)
    (table,) = await tables_of(api, path)
    await bo.delete(f"{match_of(table)}/invitations/{bo.player}")
    ended = await api.finished(path)
    assert (ended["rounds"][0]["tables"][0]["ending"], points(ended)) == (
        "walkover",
        {ada.player: 1, bo.player: 0},
    )


@pytest.mark.parametrize(("delay", "loser"), [(0, 1), (70, 0)])
async def test_at_the_deadline_the_slower_side_loses_as_far_as_spectators_can_tell(
    api, ada, bo, clock, delay, loser
):
    settings = {"options": {"rounds": 3}, "spectator_delay_seconds": delay}
    path = await started(ada, people=[ada, bo], rounds=1, round_seconds=100, settings=settings)
    (table,) = await tables_of(api, path)
    await sit(table, [ada, bo])
    seated = at(table, [ada, bo])
    await seated[1].send(match_of(table), "roll")
    clock.advance(seconds=40)
    for _ in range(2):
        await seated[0].send(match_of(table), "pass")
    clock.advance(seconds=60)
    ended = await api.finished(path)
    assert ended["rounds"][0]["tables"][0]["ending"] == "timed_out"
    assert (points(ended)[seated[loser].player], points(ended)[seated[1 - loser].player]) == (0, 1)
    await seated[1].send(match_of(table), "roll")


@pytest.mark.parametrize("comes_back", [False, True])
async def test_at_the_deadline_a_stand_ins_speed_wins_nothing(api, ada, bo, clock, monkeypatch, comes_back):
    monkeypatch.setattr(clocks, "TIME_OUTS_TO_STAND_IN", 1)
    for module in (pending, scheduler):
        monkeypatch.setattr(module, "LONGEST_WAIT_MS", 10)
    settings = {"options": {"rounds": 9}, "clock": {"decision_seconds": 60}}
    path = await started(ada, people=[ada, bo], rounds=1, round_seconds=167, settings=settings)
    (table,) = await tables_of(api, path)
    match = match_of(table)
    await sit(table, [ada, bo])
    # Bo keeps the table waiting for 62 seconds and is replaced. Ada then does so for 104.
    await ada.send(match, "roll")
    clock.advance(seconds=62)
    await api.services._sweeper._adopt_overdue_duties()
    for _ in range(2):
        await ada.until(match, lambda now: now["awaiting"] == [now["seat"]])
        clock.advance(seconds=52)
        await ada.send(match, "roll")
    if comes_back:
        await bo.post(f"{match}/reclaim")
    clock.advance(seconds=1)
    assert points(await api.finished(path)) == {ada.player: 1, bo.player: 0}


async def test_a_pause_stops_the_deadlines_and_an_outage_extends_them_once(api, ada, bo, clock):
    path = await started(ada, people=[ada, bo], rounds=1, seating_seconds=100)
    (table,) = await tables_of(api, path)
    await ada.post(f"{path}/pause")
    clock.advance(seconds=500)
    assert (await advanced(api, path))["rounds"][0]["tables"] == [table]
    resumed = await ada.post(f"{path}/resume")
    assert resumed["rounds"][0]["tables"][0]["seat_by"] == table["seat_by"] + 500_000
    clock.advance(seconds=DAY)
    extended = await advanced(api, path)
    assert extended["record"][-1]["kind"] == "deadlines_extended"
    assert extended["rounds"][0]["tables"][0]["seat_by"] == clock.now + 100_000
    shortened = await ada.post(f"{path}/deadlines", {"seating_seconds": 5})
    assert shortened["rounds"][0]["tables"][0]["seat_by"] == clock.now + 5000
    clock.advance(seconds=DAY)
    await api.finished(path)


async def test_a_table_that_the_operator_aborts_is_played_again_once_and_then_void(api, ada, bo):
    path = await started(ada, people=[ada, bo], rounds=1)
    for count in (1, 2):
        table = await table_when(api, path, lambda table, count=count: len(table["matches"]) == count)
        await sit(table, [ada, bo])
        await api.services.aborts.abort(table["match"])
    ended = await api.finished(path)
    assert (ended["rounds"][0]["tables"][0]["ending"], set(points(ended).values())) == ("void", {0.5})


async def test_a_drawn_knockout_table_is_played_again_once_and_then_decided_by_lot(api, ada, bo):
    path = await started(ada, "knockout", people=[ada, bo])
    for count in (1, 2):
        table = await table_when(api, path, lambda table, count=count: len(table["matches"]) == count)
        await play(table, [ada, bo], winner=None)
    assert [(row["place"], row["points"]) for row in (await api.finished(path))["standings"]] == [
        (1, 0.5),
        (2, 0.5),
    ]


async def test_a_match_that_has_started_counts_for_someone_who_withdraws(api, ada, bo):
    path = await started(ada, people=[ada, bo])
    (table,) = await tables_of(api, path)
    await sit(table, [ada, bo])
    await bo.post(f"{path}/withdraw")
    await bo.send(match_of(table), "roll")
    await ada.send(match_of(table), "pass")
    ended = await api.finished(path)
    assert (len(ended["rounds"]), points(ended)) == (1, {bo.player: 1, ada.player: 0})


async def test_cancelling_calls_off_every_match_but_those_that_people_are_playing(api, ada, bo):
    people = [ada, bo, await api.sign_up(), await api.sign_up()]
    path = await started(ada, people=people)
    playing, waiting = await tables_of(api, path)
    await sit(playing, people)
    bots = await started(ada, bots=2, settings={"bot_pace_ms": 60_000})
    (of_bots,) = await tables_of(api, bots)
    for each in (path, bots):
        assert (await ada.post(f"{each}/cancel"))["status"] == "aborted"
    for table in (waiting, of_bots):
        await api.until(match_of(table), lambda match: match["status"] == "aborted")
        assert (await api.entries(match_of(table)))[-1]["events"][0]["reason"] == "tournament"
    assert (await api.get(match_of(playing)))["status"] == "running"
