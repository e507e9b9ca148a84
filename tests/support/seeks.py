"""Seeks for Tally."""

DAILY = {"clock": {"decision_seconds": 86_400}}


async def seek(player, seats=2, key=None, **terms):
    """Gives the seek's path."""
    return f"/seeks/{(await player.post('/seeks', {'game': 'tally', 'seats': seats, **terms}, key))['id']}"


async def ended(player, path):
    return await player.until(path, lambda seek: seek["status"] != "waiting")


async def table_of(player, path):
    """The seek's match, once it has one."""
    return await player.get(f"/matches/{(await ended(player, path))['match']}")


def players_at(match):
    return {seat["player"] for seat in match["seats"]}
