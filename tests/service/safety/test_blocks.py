async def test_one_query_answers_for_any_two_players(api, ada, bo, cy):
    blocks = api.services.blocks
    await blocks.add(ada.player, bo.player)
    blocked = await blocks.among([ada.player, bo.player, cy.player])
    assert blocked.either(ada.player, bo.player)
    assert blocked.either(bo.player, ada.player)
    assert not blocked.either(bo.player, cy.player)
    await bo.delete("/me")
    assert await blocks.items(ada.player) == []
