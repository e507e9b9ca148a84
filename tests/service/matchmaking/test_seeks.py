import json

import pytest
from msgspec.structs import replace

from starturn_service.core import limits
from starturn_service.core.throttle import RATES, Limit, rate
from tests.service.notices.helpers import one_store, settled
from tests.support.audits import verdicts
from tests.support.client import gist, id_of
from tests.support.nodes import node
from tests.support.ratings import beat, items_at
from tests.support.seeks import DAILY, ended, players_at, seek, table_of
from tests.support.sql import drained, sql

DUEL = {"game": "tally", "seats": 2}


@pytest.mark.parametrize("config", ["external"], indirect=True)
async def test_seeks_at_two_nodes_meet_in_a_match_that_starts_by_itself(api, other, ada, bo, tmp_path):
    terms = {"rated": True, "clock": {"bank_seconds": 600}}
    async with ada.account() as account:
        first = await ada.post("/seeks", DUEL | terms)
        assert (first["status"], first["match"], first["others"]) == ("waiting", None, 0)
        # The same clock, written out.
        second = await seek(bo.through(other), rated=True, clock=first["clock"])
        turn = await account.next("turn")
    match = await table_of(bo, second)
    assert (match["id"], match["status"], match["rated"]) == (turn["match"], "running", True)
    assert players_at(match) == {ada.player, bo.player}
    assert (await ada.get("/me/seeks"))["items"] == [first | {"status": "matched", "match": match["id"]}]
    assert gist(await bo.refusal(second, method="DELETE")) == (409, "already_matched")
    for method in ("GET", "DELETE"):
        assert gist(await ada.refusal(second, method=method)) == (404, "not_found")
    await bo.post(f"/matches/{match['id']}/resign")
    assert await verdicts(await api.download("/exports"), tmp_path) == ["sound"]


async def test_a_player_has_one_seek_in_a_queue_and_a_key_names_it_for_good(ada, bo, monkeypatch):
    monkeypatch.setattr(limits, "SEEKS_PER_PLAYER", 1)
    path = await seek(ada, key="a", min_rating=2000)
    assert await seek(ada, key="b", min_rating=2000) == await seek(ada, min_rating=2000) == path
    assert gist(await ada.refusal("/seeks", DUEL | {"seats": 3})) == (409, "too_many_seeks")
    assert gist(await ada.refusal("/seeks", DUEL, "a")) == (409, "key_reused", "key")
    assert (await bo.get(await seek(bo)))["others"] == 1
    assert await seek(ada) == path
    assert players_at(await table_of(ada, path)) == {ada.player, bo.player}
    assert await seek(ada, key="b", min_rating=2000) == path
    assert await seek(ada) != path


async def test_ranges_are_mutual_blocks_hold_and_the_longest_waiting_goes_first(clock, api, ada, bo, cy):
    await beat(ada, bo)
    await items_at(api, "/games/tally/ledger", 1)
    picky, blocker, first, second = [await api.sign_up() for _ in range(4)]
    for blocked in (cy, first, second):
        await api.services.blocks.add(blocker.player, blocked.player)
    await seek(bo, max_rating=900)
    await seek(picky, min_rating=1001)
    await seek(blocker, min_rating=1000, max_rating=1000)
    await api.services.blocks.add(first.player, second.player)
    earlier, later = await seek(first, min_rating=1000), await seek(second, min_rating=1000)
    assert players_at(await table_of(cy, await seek(cy))) == {cy.player, first.player}
    assert players_at(await table_of(ada, await seek(ada))) == {ada.player, picky.player}
    await settled(api)
    assert (await first.get(earlier))["status"] == "matched"
    assert [(await second.get(later))[name] for name in ("status", "others")] == ["waiting", 2]


@one_store
async def test_bots_fill_a_table_after_the_wait_for_those_who_accept_them(clock, api, ada, bo, cy):
    path = await seek(ada, 4, bots_after_seconds=30)
    await seek(bo, 4, bots_after_seconds=300, bot_pace_ms=700)
    purist = await seek(cy, 4)
    await settled(api)
    assert (await ada.get(path))["status"] == "waiting"
    clock.advance(seconds=30)
    match = await table_of(ada, path)
    assert players_at(match) == {ada.player, bo.player, None}
    assert ([seat["bot"] for seat in match["seats"]].count("random"), match["bot_pace_ms"]) == (2, 700)
    assert (await cy.get(purist))["status"] == "waiting"


async def test_a_live_seek_expires_long_before_a_correspondence_one(config, clock, api, ada, bo):
    live, slow = await seek(ada, bots_after_seconds=30), await seek(ada, **DAILY)
    await settled(api)
    clock.advance(seconds=3600)
    await seek(bo)
    assert (await ended(ada, live))["status"] == "expired"
    assert players_at(await table_of(bo, await seek(bo, **DAILY))) == {ada.player, bo.player}
    assert (await ended(ada, slow))["status"] == "matched"
    await settled(api)
    clock.advance(seconds=9 * 86_400)
    await drained(config)
    assert await sql(config, "SELECT id FROM seeks UNION SELECT id FROM seek_keys") == []


async def test_a_live_match_cancels_its_players_other_live_seeks(ada, bo):
    paths = [await seek(ada), await seek(ada, 3), await seek(ada, **DAILY)]
    await table_of(bo, await seek(bo))
    assert [(await ada.get(path))["status"] for path in paths] == ["matched", "cancelled", "waiting"]


@one_store
async def test_the_seeks_of_banned_and_erased_players_end(config, api, ada, bo, cy):
    path = await seek(ada, 4)
    await seek(bo, 4)
    lines = map(json.loads, (await ada.download("/me/data")).splitlines())
    assert [line["item"]["id"] for line in lines if line["type"] == "seek"] == [id_of(path)]
    await api.services.moderators.set(cy.player, "A test.", moderator=True)
    await cy.post(f"/moderation/players/{ada.player}/ban", {"reason": "Rude."})
    await ended(ada, path)
    assert gist(await ada.refusal("/seeks", DUEL)) == (403, "banned")
    await bo.delete("/me")
    assert await sql(config, "SELECT player_id, status FROM seeks") == [(ada.player, "cancelled")]
    assert (await cy.get(await seek(cy, 4)))["others"] == 0


@one_store
async def test_a_seek_that_no_match_could_come_of_is_refused(ada):
    for terms, refusal in [
        ({"game": "chess"}, (422, "unknown_game", "game")),
        ({"seats": 10**30}, (422, "against_the_rules", "seats")),
        ({"rated": True, "bots_after_seconds": 0}, (422, "unsupported_setting", "bots_after_seconds")),
        ({"min_rating": 2, "max_rating": 1}, (400, "malformed", "min_rating")),
        ({"max_rating": 2**31}, (400, "malformed", "max_rating")),
        ({"expiry_seconds": 3600}, (400, "malformed", "expiry_seconds")),
        ({"bots_after_seconds": 3600}, (400, "malformed", "bots_after_seconds")),
    ]:
        assert gist(await ada.refusal("/seeks", DUEL | terms)) == refusal


@one_store
async def test_seat_order_is_not_the_order_of_arrival(ada):
    seats = set()
    for _ in range(40):
        seats.add((await table_of(ada, await seek(ada, bots_after_seconds=0)))["seat"])
        if len(seats) == 2:
            break
    assert seats == {0, 1}


@pytest.mark.parametrize("limit", [Limit.MATCHES, Limit.BOTS, Limit.ADDRESS_BOTS, None])
async def test_a_seek_is_no_way_round_a_rate_limit_or_the_quota(embedded, limit, monkeypatch):
    monkeypatch.setattr(limits, "LIVE_MATCHES_PER_CREATOR", 2 if limit else 1)
    async with node(replace(embedded, rates=RATES | {limit: rate(1, 3600)})) as api:
        ada = await api.sign_up()
        await table_of(ada, await seek(ada, bots_after_seconds=0))
        refusal = await ada.refusal("/seeks", DUEL | {"bots_after_seconds": 0})
        assert refusal["code"] == ("rate_limited" if limit else "too_many_matches")
