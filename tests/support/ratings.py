"""Rated matches of Tally."""

from tests.support.waiting import eventually


async def beat(winner, loser, **settings):
    """Both move, so that the match counts, and then the loser resigns."""
    path = await winner.match(people=[winner, loser], **{"rated": True} | settings)
    for player in (winner, loser):
        await player.send(path, "roll")
    await loser.post(f"{path}/resign")
    return path


async def items_at(api, route, count):
    async def listed():
        items = (await api.get(route))["items"]
        return len(items) == count and items

    return await eventually(listed)


async def first_moves(people, path):
    """Plays defaults in any game until every seat has moved."""
    while (match := await people[0].get(path))["abortable"]:
        player = people[match["awaiting"][0]]
        prompt = (await player.get(path))["prompt"]
        await player.post(f"{path}/commands", {"command": prompt["options"][prompt["default"]]["command"]})
