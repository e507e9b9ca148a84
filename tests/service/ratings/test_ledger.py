import asyncio
from itertools import pairwise

import pytest
from msgspec.structs import astuple
from redis.asyncio import Redis

from starturn_domain.kernel import Refusal
from starturn_service.matches.outbox import Outbox
from tests.support.client import gist, id_of
from tests.support.nodes import node, operator
from tests.support.ratings import beat, items_at
from tests.support.sql import ERRORS, drained, sql


async def test_only_finished_rated_matches_count(api, ada, bo, cy):
    await beat(cy, ada, rated=False)
    await cy.post(f"{await cy.match(people=[cy, ada], rated=True)}/abort")
    path = await beat(ada, bo)
    (item,) = await items_at(api, "/games/tally/ledger", 1)
    assert (item["match"], await api.get(f"{path}/rating")) == (id_of(path), item)
    first, second = await items_at(api, "/games/tally/leaderboard", 2)
    assert [(each["place"], each["name"], each["matches"], each["wins"]) for each in (first, second)] == [
        (1, "Ada", 1, 1),
        (2, "Bo", 1, 0),
    ]
    assert first["rating"] > 1000 > second["rating"]
    assert [each["rating"] for each in await items_at(api, f"/players/{ada.player}/ratings", 1)] == [
        first["rating"]
    ]
    assert (await api.get("/games/space-base/leaderboard"))["items"] == []
    assert gist(await api.refusal("/games/chess/leaderboard", method="GET")) == (404, "not_found")


async def test_no_bot_sits_in_a_rated_match(ada):
    assert gist(await ada.refusal(f"{await ada.match(rated=True)}/seats", {"bot": "random"})) == (
        403,
        "forbidden",
        "bot",
    )


async def test_racing_nodes_enter_each_match_once_and_the_ledger_recomputes(config, api, ada, bo, cy, other):
    far_ada, far_bo, far_cy = (each.through(other) for each in (ada, bo, cy))
    pairs = [(ada, bo), (far_bo, far_cy), (cy, ada), (far_ada, far_cy)] * 3
    paths = await asyncio.gather(*(beat(*pair) for pair in pairs))
    ledger = await items_at(api, "/games/tally/ledger", 12)
    assert [item["position"] for item in ledger] == list(range(1, 13))
    assert {item["match"] for item in ledger} == set(map(id_of, paths))
    assert "ratings of 1 of 1 games" in (await operator(config, "store", "verify")).stdout
    leaders = (await api.get("/games/tally/leaderboard"))["items"]
    assert [item["position"] for item in (await api.get("/games/tally/ledger?after=9&limit=2"))["items"]] == [
        10,
        11,
    ]
    assert (await api.get("/games/tally/leaderboard?after=1&limit=1")) == {"items": leaders[1:2], "next": 2}


async def test_a_match_that_finished_just_before_a_crash_is_entered_later_and_once(config, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Outbox, "run", lambda self: asyncio.sleep(0))
        async with node(config) as api:
            await beat(await api.sign_up(), await api.sign_up())
    async with node(config) as api:
        await items_at(api, "/games/tally/ledger", 1)
        assert (await operator(config, "store", "rebuild")).exit_code == 0
        await drained(config)
        assert len((await api.get("/games/tally/ledger"))["items"]) == 1
        with pytest.raises(ERRORS, match="append-only"):
            await sql(config, "DELETE FROM ledger")


async def test_redis_only_copies_the_leaderboard(external):
    async with node(external) as api, Redis.from_url(external.redis_url) as redis:
        await beat(await api.sign_up(), await api.sign_up())
        leaders = await items_at(api, "/games/tally/leaderboard", 2)
        await redis.flushall()
        assert (await api.get("/games/tally/leaderboard"))["items"] == leaders


async def test_an_erased_player_leaves_the_leaderboard_but_not_the_ledger(api, ada, bo):
    await beat(ada, bo)
    await items_at(api, "/games/tally/ledger", 1)
    await ada.delete("/me")
    assert [each["name"] for each in await items_at(api, "/games/tally/leaderboard", 1)] == ["Bo"]


async def test_a_match_in_which_someone_never_moved_is_not_rated_and_says_why(config, api, ada, bo):
    path = await ada.match(people=[ada, bo], rated=True)
    await ada.send(path, "roll")
    await bo.post(f"{path}/resign")
    await drained(config)
    problem = await api.refusal(f"{path}/rating", method="GET")
    assert (gist(problem), problem["detail"]) == (
        (404, "not_rated"),
        "A player never made a move of their own.",
    )
    assert (await api.get("/games/tally/ledger"))["items"] == []


async def test_equal_ratings_share_a_place_on_every_page(config, api, ada, bo, cy):
    await beat(ada, bo)
    await beat(cy, await api.sign_up())
    await drained(config)
    assert [each["place"] for each in (await api.get("/games/tally/leaderboard"))["items"]] == [1, 1, 3, 3]
    pages = [await api.get(f"/games/tally/leaderboard?after={after}&limit=2") for after in (1, 3)]
    assert [[each["place"] for each in page["items"]] for page in pages] == [[1, 3], [3]]


async def test_two_accounts_alone_stay_below_every_established_player(config, api, ada, bo, cy):
    farmer, helper, di = [await api.sign_up(name) for name in ("Farmer", "Helper", "Di")]
    for winner, loser in [(farmer, helper)] * 6 + [(bo, ada), (cy, ada), (di, ada), (ada, bo), (cy, ada)]:
        await beat(winner, loser)
    await drained(config)
    first, *rest = (await api.get("/games/tally/leaderboard"))["items"]
    assert (first["name"], first["provisional"], {each["provisional"] for each in rest}) == (
        "Ada",
        False,
        {True},
    )
    history = (await api.get(f"/players/{farmer.player}/ratings/tally"))["items"]
    ratings = [1000, *(point["rating"] for point in reversed(history))]
    gains = [after - before for before, after in pairwise(ratings)]
    assert gains == sorted(set(gains), reverse=True)
    assert (
        await api.get(f"/players/{farmer.player}/ratings/tally?limit=2&after={history[0]['position']}")
    ) == {
        "items": history[1:3],
        "next": history[2]["position"],
    }


async def test_an_annulment_is_appended_once_and_takes_the_match_back(config, api, ada, bo, cy):
    await beat(ada, bo)
    await drained(config)
    before = await api.services.store.ledger.standings([ada.player, bo.player])
    paths = [await beat(bo, ada), await beat(await api.sign_up(), cy)]
    old, ledger = await items_at(api, "/games/tally/ledger", 3), api.services.ledger
    with pytest.raises(Refusal, match="played in"):
        await ledger.annul(id_of(paths[0]), bo.player, "I was tired")
    for path in paths:
        await ledger.annul(id_of(path), "moderator", "Arranged")
    with pytest.raises(Refusal, match="annulled already"):
        await ledger.annul(id_of(paths[0]), "moderator", "Again")
    items = (await api.get("/games/tally/ledger"))["items"]
    assert (items[:3], [item["method"] for item in items]) == (old, ["glicko"] * 3 + ["annulment"] * 2)
    assert (await api.get(f"{paths[0]}/rating"))["annulment"] == {
        "moderator": "moderator",
        "reason": "Arranged",
    }
    after = await api.services.store.ledger.standings([ada.player, bo.player, cy.player])
    assert sorted(map(astuple, after)) == [pytest.approx(each) for each in sorted(map(astuple, before))]
    assert len((await api.get("/games/tally/leaderboard"))["items"]) == 2
    assert (await operator(config, "store", "verify")).exit_code == 0
