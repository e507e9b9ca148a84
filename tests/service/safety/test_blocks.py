from tests.service.safety.stores import usually
from tests.support.client import gist
from tests.support.moderation import heard, say, texts


@usually("embedded")
async def test_one_query_answers_for_any_two_players(api, ada, bo, cy):
    blocks = api.services.blocks
    await blocks.add(ada.player, bo.player)
    blocked = await blocks.among([ada.player, bo.player, cy.player])
    assert blocked.either(ada.player, bo.player)
    assert blocked.either(bo.player, ada.player)
    assert not blocked.either(bo.player, cy.player)
    await bo.delete("/me")
    assert await blocks.items(ada.player) == []


async def test_a_block_hides_messages_and_keeps_the_player_away(ada, bo, cy, duel):
    pending = await bo.match(invite=[ada.player])
    await ada.match(invite=[bo.player])
    block = await ada.post("/me/blocks", {"player": bo.player})
    assert await ada.post("/me/blocks", {"player": bo.player}) == block
    assert (await ada.get("/me/blocks"))["items"] == [block]
    assert [(await each.get("/me/invitations"))["items"] for each in (ada, bo)] == [[], []]
    async with ada.stream(duel) as stream:
        await say(bo, duel, "Boo")
        await say(ada, duel, "Calm")
        assert await heard(stream) == ["Calm"]
    assert (await texts(ada, duel), await texts(bo, duel)) == (["Calm"], ["Boo", "Calm"])
    await bo.post(f"{duel}/resign")
    saga = (await ada.post("/sagas", {"game": "space-base", "seats": 2}))["id"]
    for path, body in {
        "/matches": {"game": "tally", "seats": 2, "invite": [ada.player]},
        f"{pending}/invitations": {"player": ada.player},
        f"{duel}/rematch": None,
        f"{await ada.match()}/seats": None,
        f"{await cy.match(people=[ada])}/seats": None,
        f"/sagas/{saga}/seats": None,
    }.items():
        problem = await bo.refusal(path, body)
        assert (problem["code"], "block" in problem["detail"]) == ("forbidden", False), path
    # Ada's block does not overrule the creator's invitation.
    await cy.match(people=[ada, bo], invite=[bo.player])
    await ada.delete(f"/me/blocks/{bo.player}")
    assert await texts(ada, duel) == ["Boo", "Calm"]
    await bo.post(f"{duel}/rematch")


@usually("embedded")
async def test_blocks_are_limited(ada, bo, cy, monkeypatch):
    monkeypatch.setattr("starturn_service.core.limits.BLOCKS_PER_PLAYER", 1)
    await ada.post("/me/blocks", {"player": bo.player})
    codes = [
        gist(await ada.refusal("/me/blocks", {"player": each}))[1]
        for each in (cy.player, ada.player, "a" * 20)
    ]
    assert codes == ["too_many_blocks", "malformed", "unknown_player"]
