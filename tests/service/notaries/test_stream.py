"""The notary stream, and who may be named."""

import json

import msgspec
from msgspec.structs import replace

from starturn_adapters.ports import Unavailable
from starturn_service.core import limits
from starturn_service.core.notary_frames import SignedRequest
from starturn_service.core.throttle import RATES, rate
from starturn_service.fanout import notary_feeds
from tests.specs.contract import check_frames, messages_of
from tests.support.client import gist, id_of
from tests.support.moderation import act, appointed
from tests.support.nodes import node, operator
from tests.support.notaries import by_hand, hold_roll, one_store
from tests.support.sql import sql
from tests.support.waiting import eventually


async def test_a_new_stream_gets_every_open_call_and_nothing_else_of_a_private_match(
    config, api, ada, bo, cy, wait_seconds, monkeypatch
):
    monkeypatch.setattr(notary_feeds, "PAGE", 1)
    async with by_hand(cy) as first:
        private = {"visibility": "private", "invite": [bo.player], "spectator_delay_seconds": 600}
        path = await first.guard(ada, [ada, bo], **private)
    await hold_roll(ada, path, wait_seconds)
    unjoined, ended = [await ada.match(notaries=[cy.player]) for _ in range(2)]
    await ada.post(f"{ended}/abort")
    async with by_hand(cy) as second:
        frames = {}
        while len(frames) < 3:
            frame = await second.stream.next()
            frames[frame["type"]] = frame
        assert frames["join_wanted"] == {"type": "join_wanted", "match": id_of(unjoined), "number": 1}
        assert (frames["commitment_held"]["match"], frames["commitment_held"]["number"]) == (id_of(path), 2)
        request = msgspec.convert(frames["draw_request"], SignedRequest)
        assert request.genuine
        assert request.public_key == (await api.get("/signing-keys"))["items"][0]["public_key"]
        assert (request.number, request.link) == (2, (await ada.entries(path))[-1]["link"])
        assert (await cy.refusal(path, method="GET"))["status"] == 404
        assert (await cy.get("/matches"))["items"][-1]["id"] != id_of(path)
        await second.answer(frames["draw_request"])
        assert await second.stream.next("ack") == {"type": "ack", "key": "key"}
        for sent, answer in (("ping", "pong"), ("hello", "refusal")):
            await second.stream.send({"type": sent})
            await second.stream.next(answer)
    assert check_frames("notary", "send", list(map(json.loads, second.stream.raw))) == set(
        messages_of("notary", "send")
    )
    assert len(await sql(config, "SELECT * FROM notary_matches")) == 2


@one_store
async def test_a_bad_response_is_refused_and_changes_nothing(ada, club, guarded, duel, wait_seconds):
    await hold_roll(ada, guarded, wait_seconds)
    request, before = await club.asked(2), await ada.get(guarded)
    answer, hidden = club.answer_for(request), await ada.match(visibility="private")
    for match, command, code in (
        (guarded, answer | {"value": "0" * 64}, "bad_signature"),
        (guarded, club.answer_for(request | {"link": "0" * 64}), "bad_signature"),
        (guarded, answer | {"signature": "zz"}, "malformed"),
        (guarded, {"type": "abort_match"}, "malformed"),
        (guarded, club.join_for(id_of(guarded), 3), "stale_prompt"),
        (duel, answer, "forbidden"),
        (hidden, answer, "not_found"),
        ("a" * 20, answer, "not_found"),
    ):
        await club.send(id_of(match), command)
        refusal = await club.stream.next("refusal")
        assert (refusal["key"], refusal["problem"]["code"]) == ("key", code)
    assert await ada.get(guarded) == before


@one_store
async def test_a_call_is_repeated_after_a_503(api, ada, club, guarded, wait_seconds, monkeypatch):
    async def fail(batch):
        raise Unavailable("The disk is away.")

    await hold_roll(ada, guarded, wait_seconds)
    request = await club.asked(2)
    with monkeypatch.context() as outage:
        outage.setattr(api.services.store.writer, "append", fail)
        await club.answer(request)
        while (await club.stream.next("refusal"))["problem"]["status"] != 503:
            pass
    assert await club.asked(2) == request


async def test_responses_to_calls_cost_none_of_the_notarys_allowance(embedded):
    async with node(replace(embedded, rates=RATES | {"token": rate(8, 86_400)})) as api:
        notary = await api.sign_up()
        async with by_hand(notary) as club:
            while (await notary.call("GET", "/v1/me")).status_code != 429:
                pass
            await club.guard(await api.sign_up(), [await api.sign_up(), await api.sign_up()])
            await club.send("a" * 20, club.join_for("a" * 20, 1))
            while (problem := (await club.stream.next("refusal"))["problem"])["code"] == "nothing_to_do":
                pass
            assert gist(problem) == (429, "rate_limited")


async def test_a_call_pays_for_one_response_and_not_for_a_flood_of_bad_ones(embedded):
    async with node(replace(embedded, rates=RATES | {"token": rate(8, 86_400)})) as api:
        stranger = await api.sign_up()
        async with by_hand(stranger) as club:
            match = id_of(await stranger.match(notaries=[stranger.player]))
            await club.stream.next("join_wanted")
            while (await stranger.call("GET", "/v1/me")).status_code != 429:
                pass
            for code in ("bad_signature", "rate_limited"):
                await club.send(match, club.join_for(match, 1) | {"commitment": "0" * 64})
                assert (await club.stream.next("refusal"))["problem"]["code"] == code


@one_store
async def test_the_stream_needs_the_play_scope_and_no_ban_and_is_limited(api, ada, bo, cy, monkeypatch):
    async def close_code(player):
        async with player.socket("/notary") as stream:
            await stream.send({"type": "hello", "token": player.token})
            return await stream.closed()

    monkeypatch.setattr(limits, "NOTARY_STREAMS_PER_PLAYER", 1)
    assert await close_code(await cy.with_token("read")) == 4403
    async with by_hand(cy) as notary:
        assert await close_code(cy) == 4429
        await act(await appointed(api, ada), cy, "ban")
        assert await notary.stream.closed() == 4403
    await eventually(lambda: not api.services.notary_feeds._feeds)
    assert await close_code(cy) == 4403


@one_store
async def test_only_a_present_player_can_be_named(ada, cy):
    await cy.delete("/me")
    for notary, cause in ((cy.player, "erased"), ("a" * 20, "no player"), ("ab" * 32, "not by its key")):
        game, named = {"game": "tally", "seats": 2}, {"notaries": [notary]}
        for path, body, field in (
            ("/matches", game | named, "notaries"),
            ("/sagas", game | named, "notaries"),
            ("/tournaments", game | {"format": "knockout", "settings": named}, "settings.notaries"),
        ):
            problem = await ada.refusal(path, body)
            assert gist(problem) == (422, "unknown_player", field)
            assert cause in problem["detail"]


@one_store
async def test_verify_finds_a_match_that_the_index_lacks_and_rebuild_adds_it(config, guarded):
    await sql(config, "DELETE FROM notary_matches")
    assert "A notary's stream misses it" in (await operator(config, "store", "verify")).output
    assert (await operator(config, "store", "rebuild")).exit_code == 0
    assert (await operator(config, "store", "verify")).exit_code == 0


async def test_a_bot_match_that_waits_for_its_notaries_counts_as_running(embedded, wait_seconds, monkeypatch):
    monkeypatch.setattr(limits, "BOT_MATCHES_PER_CREATOR", 1)
    wait_seconds(0)
    async with node(replace(embedded, rates=RATES)) as api:
        ada = await api.sign_up()
        await ada.match(bots=["random"] * 2, notaries=[ada.player])
        path = await ada.match(bots=["random"])
        assert (await ada.refusal(f"{path}/seats", {"bot": "random"}))["code"] == "too_many_matches"
