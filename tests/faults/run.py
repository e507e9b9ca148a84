"""One run: play under faults until there has been enough of both, and let every match finish."""

import asyncio

from tests.faults.history import History
from tests.faults.nemesis import Nemesis
from tests.faults.tables import Hall
from tests.support.waiting import eventually

ACCOUNTS = 24
STUCK_SECONDS = 120


async def play_under_faults(cluster, *, commands, faults, seed, tables, crowd=0, only=()):
    """Gives the hall, with its history, and a count of each fault."""
    hall = Hall(cluster.nginx.address, History(), seed)
    nemesis = Nemesis(cluster, hall, seed)
    await asyncio.gather(hall.sign_up(ACCOUNTS), *(notary.start() for notary in cluster.notaries))
    hall.notaries = [notary.player for notary in cluster.notaries]
    async with asyncio.TaskGroup() as tasks:
        striking = tasks.create_task(nemesis.run(faults, commands, crowd, only))
        playing = tasks.create_task(
            hall.play(tables, lambda: striking.done() and hall.history.acknowledged >= commands)
        )
        while not playing.done():
            await _progress(hall, playing)
    return hall, nemesis.struck


async def _progress(hall, playing):
    before = hall.history.counts["entries delivered"]
    try:
        await eventually(
            lambda: playing.done() or hall.history.counts["entries delivered"] > before, STUCK_SECONDS
        )
    except AssertionError:
        raise AssertionError(f"These matches are stuck: {list(map(_standing, hall.tables))}") from None
    await asyncio.wait([playing], timeout=1)


def _standing(table):
    """The store is gone by the time that anyone reads the failure."""
    seen = [each and each.document for each in (table.spectator, *(player.eyes for player in table.players))]
    positions = [each and (each["status"], each["seq"], each["awaiting"]) for each in seen]
    return table.id, table.game, table.kind, positions, table.story and table.story.sent[-2:]
