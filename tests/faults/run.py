"""One run: play under faults until there has been enough of both, let all of it finish, and check it."""

import asyncio
import time
import traceback
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple

from tests.faults.aftermath import anomalies_in, logged_anomalies
from tests.faults.checker import Anomaly
from tests.faults.cluster import Cluster, cluster
from tests.faults.evidence import keep_evidence
from tests.faults.hall import Hall
from tests.faults.history import History
from tests.faults.nemesis import Nemesis
from tests.faults.webhooks import RecordingReceiver
from tests.support.receiver import receiving

ACCOUNTS = 24
STUCK_SECONDS = 120


class Run(NamedTuple):
    cluster: Cluster
    hall: Hall
    anomalies: list
    evidence: Path | None


@asynccontextmanager
async def checked_run(*, seed, evidence=None, **size):
    """Gives the run once it is over and checked, with its servers still up."""
    history = History()
    async with receiving(receiver=RecordingReceiver(history)) as receiver, cluster() as running:
        hall = Hall(running.nginx.address, history, seed, receiver)
        try:
            with history.timing("Play"):
                anomalies = await _play(running, hall, **size)
            with history.timing("Checking"):
                anomalies += (
                    logged_anomalies(running, history) if anomalies else await anomalies_in(running, hall)
                )
        except Exception:
            anomalies = [
                Anomaly("stopped", None, traceback.format_exc()),
                *logged_anomalies(running, history),
            ]
        folder = await keep_evidence(running, hall, anomalies, evidence) if anomalies else None
        yield Run(running, hall, anomalies, folder)


async def _play(running, hall, *, commands, faults, tables, tournaments, crowd=0, only=()):
    """It stops early if anything is stuck, and gives those anomalies."""
    await asyncio.gather(hall.sign_up(ACCOUNTS), *(notary.start() for notary in running.notaries))
    hall.notaries = [notary.player for notary in running.notaries]

    def enough():
        return striking.done() and hall.history.acknowledged >= commands

    async with asyncio.TaskGroup() as tasks:
        striking = tasks.create_task(Nemesis(running, hall, hall.seed).run(faults, commands, crowd, only))
        playing = tasks.create_task(hall.play(tables, tournaments, enough))
        guarding = tasks.create_task(_fail_on_an_exit(running))
        stuck = await stuck_in(hall, playing)
        for task in (striking, playing, guarding):
            task.cancel()
    return stuck


async def _fail_on_an_exit(running):
    """Otherwise a later fault would start the process again, and hide that it had gone."""
    while True:
        running.require_no_exits()
        await asyncio.sleep(0.2)


async def stuck_in(hall, playing, seconds=STUCK_SECONDS):
    """Watches each table and tournament on its own, since the others would play on around a stuck one."""
    marks = {}
    while not (await asyncio.wait([playing], timeout=min(1, seconds)))[0]:
        now, seen = time.monotonic(), [(each, each.progress) for each in (*hall.tables, *hall.tournaments)]
        marks = {
            each: marks[each] if each in marks and marks[each][0] == progress else (progress, now)
            for each, progress in seen
        }
        if stuck := [each for each, (_, since) in marks.items() if now - since > seconds]:
            return [Anomaly("stuck", each.id, f"Nothing for {seconds} s: {each.standing}") for each in stuck]
    return []
