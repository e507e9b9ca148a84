import pytest

from starturn_domain.kernel import Menu, Option
from starturn_service.duties import uptime
from tests.support.nodes import node
from tests.support.notaries import by_hand, hold_roll, one_store, types_in
from tests.support.tally import Roll, Tally
from tests.support.waiting import PATIENCE

pytestmark = [pytest.mark.usefixtures("clock"), one_store]


@pytest.fixture(autouse=True)
def no_false_outage(monkeypatch):
    monkeypatch.setattr(uptime, "LONGEST_GAP_SECONDS", PATIENCE)


async def at_the_deadline(player, path, clock):
    match = await player.get(path)
    clock.now = match["guard"]["request"]["deadline"] + 2000
    await player.until(path, lambda later: later["seq"] > match["seq"])
    return types_in((await player.entries(path))[match["seq"]])


async def test_a_silent_notary_is_dropped_and_called_back(api, ada, club, guarded, clock, wait_seconds):
    await hold_roll(ada, guarded, wait_seconds)
    late = await club.asked(2)
    metrics = (await api.call("GET", "/metrics")).text
    assert "starturn_open_draw_requests 1.0" in metrics
    assert await at_the_deadline(ada, guarded, clock) == ["notary_dropped", "draw_settled", "rolled"]
    assert (await ada.send(guarded, "roll", "roll"))["seq"] == (await ada.get(guarded))["seq"]
    await club.join()
    await ada.until(guarded, lambda match: match["guard"]["notaries"][0]["joined"])
    await club.answer(late)
    assert (await club.stream.next("refusal"))["problem"]["code"] == "nothing_to_do"
    assert count_of_drops((await api.call("GET", "/metrics")).text) == count_of_drops(metrics) + 1


def count_of_drops(metrics):
    return float(metrics.partition('starturn_draw_events_total{event="dropped"} ')[2].split()[0])


async def test_a_node_that_started_during_the_limit_gives_it_again(config, clock, wait_seconds):
    async with node(config) as api, by_hand(await api.sign_up()) as club:
        ada = await api.sign_up()
        path = await club.guard(ada, [ada, await api.sign_up()])
        await hold_roll(ada, path, wait_seconds)
    clock.advance(seconds=29)
    async with node(config) as api:
        assert await at_the_deadline(ada.through(api), path, clock) == ["draw_extended"]
        assert "notary_dropped" in await at_the_deadline(ada.through(api), path, clock)


async def test_a_store_that_keeps_failing_delays_a_drop_but_not_for_ever(
    api, ada, guarded, clock, wait_seconds
):
    await hold_roll(ada, guarded, wait_seconds)
    outcomes = []
    for _ in range(uptime.MOST_EXTENSIONS + 1):
        clock.advance(seconds=1)
        api.services._scheduler.uptime.note(can_commit=False)
        outcomes.append((await at_the_deadline(ada, guarded, clock))[0])
    assert outcomes == ["draw_extended"] * 3 + ["notary_dropped"]


async def test_a_clock_and_an_order_draw_as_a_player_does(ada, bo, club, clock, monkeypatch):
    monkeypatch.setattr(Tally, "menu", lambda *_: Menu("Roll.", (Option("Roll", "Turn", (), Roll()),)))
    path = await club.guard(ada, [ada, bo], clock={"decision_seconds": 60}, options={"rounds": 1})
    await ada.post(f"{path}/orders", {"decline": ["roll"]})
    await club.answer(await club.asked(2))
    await ada.until(path, lambda match: match["guard"]["request"] is None)
    clock.advance(seconds=62)
    await club.answer(await club.asked(3))
    await ada.finished(path)
    askers = [each["actor"]["kind"] for each in await ada.entries(path) if "draw_requested" in types_in(each)]
    assert askers == ["player", "order", "clock"]
