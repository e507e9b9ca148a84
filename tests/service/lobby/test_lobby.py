import asyncio

from tests.support.audits import verdicts
from tests.support.client import gist, id_of
from tests.support.nodes import node
from tests.support.ratings import beat
from tests.support.waiting import eventually


async def ids(api, route):
    return [item["id"] for item in (await api.get(route))["items"]]


async def test_the_lobby_lists_joinable_and_live_public_matches(api, ada, bo, cy, duel):
    joinable, held = await ada.match(people=[ada]), await ada.match(people=[ada], invite=[bo.player])
    saga = (await ada.post("/sagas", {"game": "space-base", "seats": 2}))["id"]
    for member in (ada, bo):
        await member.post(f"/sagas/{saga}/seats")
    assert await ids(api, "/lobby/open") == await ids(cy, "/lobby/open?game=tally") == [id_of(joinable)]
    assert await ids(api, "/lobby/live") == [id_of(duel)]
    assert await ids(api, "/lobby/live?game=space-base") == []
    assert gist(await cy.refusal(f"{held}/seats")) == (409, "seat_taken")
    await bo.delete(f"{held}/invitations/{bo.player}")
    await cy.post(f"{joinable}/seats")
    assert await ids(cy, "/lobby/open") == [id_of(held)]

    async def caught_up():
        return await ids(api, "/lobby/open") == [id_of(held)]

    await eventually(caught_up)
    assert gist(await api.refusal("/lobby/open?status=ended", method="GET")) == (400, "malformed", "status")


async def test_only_the_creator_invites_and_only_before_the_start(ada, bo, cy, duel):
    path = await ada.match(people=[bo], invite=[bo.player, bo.player])
    for sender, target, player, expected in [
        (bo, path, cy.player, (403, "forbidden")),
        (ada, path, bo.player, (409, "nothing_to_do", "player")),
        (ada, path, "a" * 20, (422, "unknown_player", "player")),
        (ada, duel, cy.player, (409, "match_not_open")),
    ]:
        assert gist(await sender.refusal(f"{target}/invitations", {"player": player})) == expected
    assert gist(await cy.refusal(f"{path}/invitations/{bo.player}", method="DELETE")) == (403, "forbidden")
    assert gist(await ada.refusal(f"{path}/invitations/{bo.player}", method="DELETE")) == (
        409,
        "already_seated",
    )
    assert gist(await ada.refusal(f"{path}/invitations/%00", method="DELETE")) == (409, "nothing_to_do")


async def test_a_socket_gets_nothing_private_after_its_player_leaves(ada, bo, cy):
    path = await ada.match(people=[bo])
    async with bo.stream(path) as own, bo.stream(path, **{"as": 0}) as insisting:
        await bo.post(f"{path}/leave")
        assert await insisting.closed() == 4403
        for player in (cy, ada):
            await player.post(f"{path}/seats")
        await cy.send(path, "roll")
        document = await own.until(lambda document: document["seq"] == 6)
        assert (document["seat"], document["view"]["private"]) == (None, [None, None])
        assert (document, own.entries[-1]["events"][0]["pips"]) == (await bo.get(path), None)


async def test_after_a_resignation_a_bot_plays_on_unseen_by_the_resigner(api, ada, bo, cy, tmp_path):
    path = await ada.match(seats=3, people=[ada, bo, cy], options={"rounds": 1})
    async with bo.stream(path) as stream:
        await bo.post(f"{path}/resign")
        document = await stream.until(lambda document: document["awaiting"] == [0, 2])
        assert (document["resigned"], document["view"]["private"]) == ([1], [None] * 3)
        for player in (ada, cy):
            await player.send(path, "pass")
        assert await stream.finished() == await bo.get(path)
    assert (stream.document["result"]["ranks"][1], stream.document["seat"]) == (3, 1)
    assert await verdicts(await api.download(f"{path}/export"), tmp_path) == ["sound"]


async def test_a_retry_of_any_of_these_gets_its_first_answer(ada, bo):
    private = await ada.match(visibility="private", invite=[bo.player], people=[bo])
    running = [await ada.match(people=[ada, bo]) for _ in range(2)]
    for method, route in [
        ("POST", f"{private}/leave"),
        ("DELETE", f"{private}/invitations/{bo.player}"),
        ("POST", f"{running[0]}/abort"),
        ("POST", f"{running[1]}/resign"),
    ]:
        first, again = [await bo.call(method, f"/v1{route}", key=route) for _ in range(2)]
        assert (first.status_code, first.json()) == (200, again.json())


async def test_an_open_match_expires_with_nobody_connected_after_a_restart(config, clock):
    async with node(config) as api:
        path = await (await api.sign_up()).match(expiry_seconds=60)
    clock.advance(seconds=62)
    async with node(config) as api:
        await api.until(path, lambda document: document["status"] == "aborted")
        _, expired = await api.entries(path)
    assert (expired["actor"], expired["events"][0]["reason"]) == ({"kind": "clock"}, "expired")
    assert expired["at"] == clock.now


async def test_players_who_ask_at_once_get_one_rematch_on_the_same_terms(ada, bo, cy, other):
    path = await ada.match(seats=3, people=[ada, bo], bots=["random"], tag="cup", options={"rounds": 2})
    assert gist(await ada.refusal(f"{path}/rematch")) == (409, "match_not_ended")
    await ada.post(f"{path}/abort")
    assert gist(await cy.refusal(f"{path}/rematch")) == (403, "not_seated")
    rivals = ada.retrying(), bo.through(other).retrying()
    one, two = await asyncio.gather(*(each.post(f"{path}/rematch") for each in rivals))
    assert (one["id"], one["rematch_of"], one["tag"], one["options"]["rounds"]) == (
        two["id"],
        id_of(path),
        "cup",
        2,
    )
    assert [seat["bot"] for seat in one["seats"]] == [None, None, "random"]
    again = f"/matches/{one['id']}"
    assert gist(await cy.refusal(f"{again}/seats")) == (409, "seat_taken")
    for player in (bo, ada):
        await player.post(f"{again}/seats")
    assert (await ada.post(f"{path}/rematch"))["status"] == "running"
    await bo.post(f"{again}/abort")
    assert (await ada.post(f"{path}/rematch"))["id"] != one["id"]


async def test_a_declined_rated_rematch_is_called_off_until_the_decliner_asks(ada, bo):
    old = await beat(ada, bo)
    first = f"/matches/{(await ada.post(f'{old}/rematch'))['id']}"
    await bo.delete(f"{first}/invitations/{bo.player}")
    assert (await ada.get(first))["status"] == "aborted"
    assert gist(await ada.refusal(f"{old}/rematch")) == (403, "forbidden")
    assert (await bo.post(f"{old}/rematch"))["id"] == (await ada.post(f"{old}/rematch"))["id"]


async def test_no_stranger_replaces_an_erased_player_in_a_rated_rematch(ada, bo):
    old = await beat(ada, bo)
    await bo.delete("/me")
    assert gist(await ada.refusal(f"{old}/rematch")) == (403, "forbidden")
