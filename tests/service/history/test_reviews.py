import asyncio

import pytest
from msgspec.structs import replace

from starturn_domain.match import review as reviewing
from starturn_service.core import limits
from starturn_service.history import reviews
from starturn_service.matches import archive
from tests.support.client import gist, id_of
from tests.support.nodes import GAMES, node, operator
from tests.support.sql import sql, unguard
from tests.support.tally import Content, Tally

only_embedded = pytest.mark.parametrize("config", ["embedded"], indirect=True)


class Estimated(Tally):
    """Each seat's chance is its share of the pips, counting 1 more for each."""

    id = "estimated"
    calls = 0

    def pack(self):
        return replace(super().pack(), content=Content(sides=1))

    def chances(self, position):
        Estimated.calls += 1
        sums = position.state.sums
        return tuple((1 + each) / (len(sums) + sum(sums)) for each in sums)


WITH_ESTIMATE = GAMES | {"estimated": Estimated()}


@pytest.fixture
async def api(config):
    Estimated.calls = 0
    async with node(config, WITH_ESTIMATE) as api:
        yield api


async def played(ada, bo, rounds=2, **settings):
    """Ada rolls a 1 in every round, and Bo passes."""
    path = await ada.match("estimated", people=[ada, bo], options={"rounds": 2}, **settings)
    for _ in range(rounds):
        await ada.send(path, "roll")
        await bo.send(path, "pass")
    return path


def curve(review):
    return {point["seq"]: point["chances"] for point in review["points"]}


@only_embedded
async def test_a_review_has_the_chances_and_the_turning_points(api, ada, bo):
    review = await api.get(f"{await played(ada, bo)}/review")
    assert curve(review) == {3: [0.5, 0.5], 4: [0.667, 0.333], 5: [0.667, 0.333], 6: [0.75, 0.25], 7: [1, 0]}
    first, second, last = review["turning_points"]
    assert first == {
        "seq": 4,
        "seat": 0,
        "by": "player",
        "events": [{"type": "rolled", "text": "Seat 0 rolls 1."}],
        "dice": True,
        "swing": 0.167,
        "before": [0.5, 0.5],
        "after": [0.667, 0.333],
    }
    assert (second["seq"], last["seq"], last["seat"], last["dice"]) == (6, 7, 1, False)
    assert review["complete"]


@only_embedded
async def test_it_is_refused_until_the_end_to_outsiders_and_without_an_estimate(api, ada, bo, cy, duel):
    path = await played(ada, bo, 1, visibility="private", invite=[bo.player])
    delayed = await played(ada, bo, 1, spectator_delay_seconds=600)
    for viewer, running in ((ada, path), (api, delayed), (ada, await ada.match("estimated"))):
        assert gist(await viewer.refusal(f"{running}/review", method="GET")) == (409, "match_not_ended")
    assert Estimated.calls == 0
    for ended in (path, duel):
        await bo.post(f"{ended}/resign")
    assert (await ada.get(f"{path}/review"))["points"]
    for outsider in (api, cy):
        assert gist(await outsider.refusal(f"{path}/review", method="GET")) == (404, "not_found")
    assert gist(await api.refusal(f"{duel}/review", method="GET")) == (404, "no_estimate")
    offered = {game["id"]: game["review"] for game in (await api.get("/games"))["items"]}
    assert offered == dict.fromkeys(WITH_ESTIMATE, True) | {"tally": False}


async def test_it_is_computed_once_until_the_estimate_changes(config, api, ada, bo, monkeypatch):
    path = f"{await played(ada, bo)}/review"
    assert Estimated.calls == 0
    first, *others = await asyncio.gather(*[api.get(path) for _ in range(6)])
    async with node(config, WITH_ESTIMATE) as other:
        assert [*others, await other.get(path)] == [first] * 6
    assert Estimated.calls == 4
    monkeypatch.setattr(Estimated, "chances_version", "2")
    for _ in range(2):
        assert await api.get(path) == first | {"version": "1.2"}
    assert (Estimated.calls, await sql(config, "SELECT version FROM reviews")) == (8, [("1.2",)])


async def test_a_stored_review_names_nobody_and_can_be_rebuilt(config, api, ada, bo):
    path = await played(ada, bo, 1)
    await bo.post(f"{path}/resign")
    review = await api.get(f"{path}/review")
    [(body,)] = await sql(config, "SELECT body FROM reviews")
    assert ada.player.encode() not in body
    assert bo.player.encode() not in body
    await bo.delete("/me")
    await sql(config, "UPDATE reviews SET body = substr(body, 1, 9)")
    assert await api.get(f"{path}/review") == review
    for command, left in (("verify", 1), ("rebuild", 0)):
        assert (await operator(config, "store", command, games=WITH_ESTIMATE)).exit_code == 0
        assert len(await sql(config, "SELECT * FROM reviews")) == left
    assert await api.get(f"{path}/review") == review


@only_embedded
async def test_a_seat_that_resigns_has_no_chance_from_then_on(api, ada, bo, cy):
    path = await ada.match("estimated", 3, people=[ada, bo, cy], bot_pace_ms=60_000)
    await ada.send(path, "roll")
    await ada.post(f"{path}/resign")
    await cy.post(f"{path}/resign")
    review = await api.get(f"{path}/review")
    assert list(curve(review).values())[1:] == [[0.5, 0.25, 0.25], [0, 0.5, 0.5], [0, 1, 0]]
    assert [(each["seat"], each["swing"]) for each in review["turning_points"][1:]] == [(0, 0.5), (2, 0.5)]


@only_embedded
async def test_an_aborted_match_is_reviewed_as_far_as_it_can_be_read(config, api, ada, bo):
    unstarted, broken = await ada.match("estimated"), await played(ada, bo, 1)
    await ada.post(f"{unstarted}/abort")
    review = await api.get(f"{unstarted}/review")
    assert (review["points"], review["turning_points"], review["complete"]) == ([], [], True)
    await unguard(config)
    await sql(config, "UPDATE entries SET body = x'00' WHERE seq = 5")
    await operator(config, "abort", id_of(broken), games=WITH_ESTIMATE)
    async with node(config) as lacking:
        assert gist(await lacking.refusal(f"{broken}/review", method="GET")) == (404, "no_estimate")
    async with node(config, WITH_ESTIMATE) as cold:
        review = await cold.get(f"{broken}/review")
    assert (list(curve(review)), review["complete"]) == ([3, 4], False)
    assert await sql(config, "SELECT match_id FROM reviews") == [(id_of(unstarted),)]


@only_embedded
@pytest.mark.parametrize("snapshots", ["kept", "lost"])
async def test_a_long_log_is_sampled_before_its_last_entries(config, api, ada, monkeypatch, snapshots):
    for module in (archive, reviews):
        monkeypatch.setattr(module, "SNAPSHOT_EVERY", 10)
    monkeypatch.setattr(reviews, "MOST_STEPS", 25)
    monkeypatch.setattr(reviews, "MOST_SAMPLES", 4)
    monkeypatch.setattr(reviewing, "MOST_POINTS", 12)
    path = await ada.match("estimated", bots=["random"] * 2, options={"rounds": 50})
    assert (await api.finished(path))["seq"] == 103
    await api.services.archive.snapshots.flush()
    if snapshots == "lost":
        await sql(config, "DELETE FROM snapshots")
    review = await api.get(f"{path}/review")
    seqs = list(curve(review))
    assert (Estimated.calls, review["complete"]) == (4 + 22, False)
    assert (seqs[0], seqs[-1]) == (20, 103)
    assert 12 <= len(seqs) <= 13


@only_embedded
async def test_a_slow_review_goes_on_after_its_request_gives_up(api, ada, bo, monkeypatch):
    path, entries, go_on = await played(ada, bo), archive.Archive.entries, asyncio.Event()

    async def held_up(self, *arguments):
        await go_on.wait()
        async for entry in entries(self, *arguments):
            yield entry

    monkeypatch.setattr(archive.Archive, "entries", held_up)
    with monkeypatch.context() as hurry:
        hurry.setattr(limits, "READ_WAIT_SECONDS", 0.05)
        problem = await api.refusal(f"{path}/review", method="GET")
    assert (problem["code"], problem["retry_after"]) == ("unavailable", 1)
    go_on.set()
    assert (await api.get(f"{path}/review"))["complete"]
    assert Estimated.calls == 4
