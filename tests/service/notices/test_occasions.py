"""Who is told what, and when. In Tally, whoever ends a round stays awaited, so their spell goes on."""

import pytest

from starturn_adapters.ports import Unavailable
from starturn_service.matches import outbox
from tests.service.notices.helpers import hook, log_of, one_store, settled
from tests.support.client import gist, id_of
from tests.support.sql import sql

pytestmark = pytest.mark.usefixtures("clock")
HOUR = {"decision_seconds": 3600}


def texts(receiver, path):
    return [each.json["data"]["text"] for each in receiver.at(path)]


async def test_each_spell_of_waiting_gets_one_notice_and_the_end_a_result(api, ada, bo, receiver):
    await hook(ada, receiver, "ada")
    await hook(bo, receiver, "bo")
    path = await ada.match(people=[ada, bo])
    for player in (ada, bo, ada, bo, ada, bo):
        await player.send(path, "roll" if player is ada else "pass")
    await settled(api)
    assert receiver.kinds("ada") == ["result", *["your_move"] * 3]
    assert receiver.kinds("bo") == ["result", "your_move"]
    assert "Ada, you won your match of Tally with Bo." in texts(receiver, "ada")
    assert "Bo, your match of Tally with Ada is over. Ada won." in texts(receiver, "bo")
    (move,) = [each.json["data"] for each in receiver.at("bo") if each.json["type"] == "your_move"]
    assert move == {
        "title": "Tally",
        "text": "Bo, it is your move in Tally with Ada.",
        "url": f"http://{api.address}{path}",
        "player": bo.player,
        "player_name": "Bo",
        "match": id_of(path),
        "game": "tally",
        "seq": 3,
        "seats": [1],
        "deadline": None,
        "result": None,
        "tournament": None,
        "round": None,
        "table": None,
    }


async def test_a_move_that_nobody_listens_to_writes_no_item_and_wakes_nothing(
    api, ada, bo, cy, receiver, monkeypatch
):
    await hook(cy, receiver, "cy")
    path, woken = await ada.match(people=[ada, bo], clock=HOUR), []
    await settled(api)
    monkeypatch.setattr(outbox.Outbox, "wake", lambda self, items: woken.extend(items))
    for player in (ada, bo, ada):
        await player.send(path, "roll")
    assert (woken, await sql(api.services.config, "SELECT * FROM outbox")) == ([], [])
    await hook(ada, receiver, "ada")
    await bo.send(path, "roll")
    assert woken
    await receiver.wait("ada")


@one_store
async def test_a_prompt_that_a_standing_order_answers_is_no_move_of_the_players(api, ada, bo, receiver):
    path = await ada.match(people=[ada, bo])
    await ada.post(f"{path}/orders", {"decline": ["roll"]})
    await hook(ada, receiver, "ada")
    for round_ in (1, 2, 3):
        await bo.until(path, lambda match, n=round_: match["view"]["public"] == {"round": n, "done": [0]})
        await bo.send(path, "roll")
    await settled(api)
    assert receiver.kinds("ada") == ["result"]


@one_store
async def test_an_open_socket_delays_the_notice_and_a_move_ends_the_need(api, ada, bo, duel, receiver, clock):
    await hook(ada, receiver, "ada")
    async with ada.stream(duel):
        for player in (ada, bo, ada, bo):
            await player.send(duel, "roll")
        await settled(api)
        assert receiver.requests == []
        clock.advance(seconds=20)
        await settled(api)
    assert [each.json["data"]["seq"] for each in receiver.requests] == [7]


@one_store
async def test_time_is_low_once_in_a_spell_and_only_for_the_deadline_that_stands(
    api, ada, bo, receiver, clock
):
    async def after(minutes):
        await settled(api)
        clock.advance(seconds=60 * minutes)
        await settled(api)
        return len(receiver.at("ada")), len(receiver.at("bo"))

    await hook(ada, receiver, "ada", kinds=["time_low"])
    await hook(bo, receiver, "bo", kinds=["time_low"])
    path = await ada.match(people=[ada, bo], clock=HOUR)
    assert await after(30) == (0, 0)
    await ada.send(path, "roll")
    assert await after(15) == (0, 1)
    assert texts(receiver, "bo") == ["Bo, you have about 15 minutes left to move in Tally with Ada."]
    await bo.send(path, "roll")
    assert await after(44) == (0, 1)
    assert await after(1) == (1, 1)


@one_store
async def test_a_deadline_that_moves_within_a_spell_is_warned_of_at_its_new_time(
    api, ada, bo, receiver, clock
):
    await hook(bo, receiver, "bo", kinds=["time_low"])
    path = await ada.match(people=[ada, bo], clock=HOUR)
    clock.advance(seconds=1800)
    await ada.send(path, "roll")
    await bo.send(path, "roll")
    for seconds, warnings in ((900, 0), (1800, 1)):
        clock.advance(seconds=seconds)
        await settled(api)
        assert len(receiver.requests) == warnings


@one_store
async def test_a_pause_puts_off_the_warning_and_its_end_is_told(api, ada, bo, receiver, clock):
    await hook(ada, receiver, "ada")
    path = await ada.match(people=[ada, bo], clock={"bank_seconds": 3600})
    for player in (ada, bo):
        await player.post(f"{path}/pause")
    await settled(api)
    clock.advance(seconds=2700)
    await settled(api)
    assert receiver.kinds("ada") == ["your_move"]
    await bo.post(f"{path}/resume")
    await settled(api)
    assert receiver.kinds("ada") == ["your_move"] * 2
    clock.advance(seconds=2700)
    await settled(api)
    assert receiver.kinds("ada") == ["time_low", "your_move", "your_move"]


async def test_invitations_of_every_origin_and_an_abort_are_told(api, ada, bo, cy, receiver):
    for player, name in ((ada, "ada"), (bo, "bo"), (cy, "cy")):
        await hook(player, receiver, name, kinds=["invitation", "result"])
    path = await ada.match(invite=[ada.player, bo.player], visibility="private")
    await ada.post(f"{path}/invitations", {"player": cy.player})
    for player in (ada, bo):
        await player.post(f"{path}/seats")
    await ada.post(f"{path}/abort")
    await bo.post(f"{path}/rematch")
    await settled(api)
    assert sorted(texts(receiver, "ada")) == [
        "Ada, Bo invites you to a rematch of Tally.",
        "Ada, your match of Tally with Bo was aborted.",
    ]
    assert receiver.kinds("bo") == ["invitation", "result"]
    assert texts(receiver, "cy") == ["Cy, Ada invites you to a match of Tally."]


@one_store
async def test_a_sagas_chapter_invites_its_creator_too(api, ada, bo, receiver):
    await hook(ada, receiver, "ada")
    saga = f"/sagas/{(await ada.post('/sagas', {'game': 'space-base', 'seats': 2}))['id']}"
    for player in (ada, bo):
        await player.post(f"{saga}/seats")
    await receiver.wait("ada")
    assert texts(receiver, "ada") == ["Ada, chapter 1 of your saga of Space Base is ready. Take your seat."]


async def test_a_matchs_webhook_hears_no_sooner_than_a_spectator(api, ada, bo, cy, receiver, clock):
    path = await cy.match(spectator_delay_seconds=600)
    assert gist(await ada.refusal(f"{path}/webhooks", {"url": receiver.url("x")})) == (403, "forbidden")
    assert (await hook(cy, receiver, "club", of=path))["match"] == id_of(path)
    for player in (ada, bo):
        await player.post(f"{path}/seats")
    for player in (ada, bo):
        await player.send(path, "pass")
    await settled(api)
    clock.advance(seconds=599)
    await settled(api)
    opening = ["A match of Tally with Ada and Bo has started.", "Ada and Bo to move in Tally."]
    assert (sorted(texts(receiver, "club")), len(await log_of(cy))) == (opening, 2)
    clock.advance(seconds=1)
    await settled(api)
    for player in (ada, bo):
        await player.send(path, "pass")
    await bo.post(f"{path}/resign")
    await settled(api)
    clock.advance(seconds=600)
    await settled(api)
    assert texts(receiver, "club")[2:] == ["Ada to move in Tally.", "Ada won Tally."]


@one_store
async def test_a_turn_that_an_outage_put_off_is_told_although_the_match_has_ended(
    api, ada, bo, receiver, clock, monkeypatch
):
    async def unavailable(*arguments):
        raise Unavailable("Postgres is away.")

    path = await ada.match()
    await hook(ada, receiver, "club", of=path)
    with monkeypatch.context() as patch:
        patch.setattr(api.services.store.channels, "listening_to", unavailable)
        for player in (ada, bo):
            await player.post(f"{path}/seats")
        await bo.post(f"{path}/resign")
        await settled(api)
    clock.advance(seconds=600)
    await settled(api)
    assert receiver.kinds("club") == ["result", "start", "turn"]


@one_store
async def test_a_private_match_is_unknown_to_an_outsider_and_an_ended_one_takes_no_webhook(ada, bo, receiver):
    path, body = await ada.match(visibility="private"), {"url": receiver.url("x")}
    assert gist(await bo.refusal(f"{path}/webhooks", body)) == (404, "not_found")
    await ada.post(f"{path}/abort")
    assert gist(await ada.refusal(f"{path}/webhooks", body)) == (409, "match_not_running")


@one_store
async def test_the_abort_of_a_match_that_cannot_be_opened_is_told_too(api, ada, duel, receiver):
    await hook(ada, receiver, "ada")
    await api.services.aborts._abort_unopened(id_of(duel))
    await receiver.wait("ada")
    assert texts(receiver, "ada") == ["Ada, your match of Tally with Bo was aborted."]
