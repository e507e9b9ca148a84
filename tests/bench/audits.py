"""`starturn audit --server` on a server of 1,000 finished matches, of 10,000 and of 100,000."""

import asyncio
import json
import random
import subprocess
import sys
import time

from starturn_domain.match.entry import ActorKind
from starturn_domain.match.messages import CreateMatch, TakeSeat
from starturn_domain.match.settings import Settings
from starturn_service.wiring import open_services
from tests.bench.figures import spelt, table
from tests.bench.rig import HERE
from tests.support.nodes import STARTURN
from tests.support.sql import sql
from tests.support.waiting import eventually

SIZES = 1000, 10_000, 100_000
MATCHES_PER_PLAYER = 50
ONE_RATED_IN = 5
AT_ONCE = 50


async def _play(services, players, rated):
    """Four seats and four moves, through the referee, so that every log and rating is real."""
    settings, referee = Settings("orchard", 4, {"moves": 4}, rated=rated), services.referee
    match_id = (await referee.create(players[0], CreateMatch(settings))).id
    for player in players:
        await referee.submit_as(player, match_id, TakeSeat())
    while (match := await services.cache.get(match_id)).awaiting:
        seat = match.awaiting[0]
        await referee.submit_as(players[seat], match_id, match.forced_command(seat, ActorKind.CLOCK))


async def _add_matches(config, players, count):
    """Returns the leaves that the node enters each second while it catches up after the last match."""
    sys.path.append(str(HERE / "orchard"))
    from starturn_orchard import Orchard

    async def play_on():
        for number in numbers:
            await _play(services, chance.sample(players, 4), number % ONE_RATED_IN == 0)

    async def is_drained():
        return not await services.store.sql.values("SELECT 1 FROM outbox LIMIT 1")

    async def count_leaves():
        return (await services.store.sql.values("SELECT count(*) FROM log_leaves"))[0]

    numbers, chance = iter(range(count)), random.Random(count)
    async with open_services(config, {"orchard": Orchard()}) as services:
        for _ in range(max(4, count // MATCHES_PER_PLAYER)):
            players.append((await services.players.register("Player"))[0].id)
        await asyncio.gather(*(play_on() for _ in range(AT_ONCE)))
        began, before = time.perf_counter(), await count_leaves()
        await eventually(is_drained, seconds=3600)
        rate = (await count_leaves() - before) / (time.perf_counter() - began)
    await sql(config, "VACUUM ANALYZE")
    return rate


def _audit(address, env):
    """Its report, its seconds by the clock and of CPU, and its peak megabytes."""
    began = time.perf_counter()
    # A child's peak starts at its parent's size, so a small process stands between.
    command = [sys.executable, "-S", "-c", _MEASURED, STARTURN, "audit", "--server", address, "--json"]
    *report, usage = subprocess.run(command, env=env, stdout=subprocess.PIPE, check=True).stdout.splitlines()
    cpu, kibibytes = map(float, usage.split())
    return json.loads(report[0]), time.perf_counter() - began, cpu, kibibytes / 1024


_MEASURED = """
import os, sys
_, _, usage = os.wait4(os.spawnv(os.P_NOWAIT, sys.argv[1], sys.argv[1:]), 0)
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
"""


async def run(rig):
    config, players, held, rows = await rig.external(), [], 0, []
    for size in map(rig.scaled, SIZES):
        rate = await _add_matches(config, players, size - held)
        held = size
        async with rig.serving(config) as api:
            report, *figures = await asyncio.to_thread(_audit, api.address, rig.environment(config))
        if (report["verdict"], report["counts"]["exports"]) != ("sound", size):
            raise RuntimeError(f"The audit did not find {size} sound matches: {report}")
        counts = size, report["size"], report["counts"]["ledger_items"]
        rows.append([*(f"{each:,}" for each in counts), *map(spelt, (*figures, rate))])
    costs = "The audit's seconds", "Its CPU seconds", "Its peak MB"
    return table(("Matches", "Leaves", "Ratings", *costs, "Leaves entered each second"), *rows)
