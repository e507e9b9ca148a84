"""The rows that Postgres reads for a node whose sockets watch matches in which nobody moves."""

import asyncio
import os
import subprocess

import asyncpg

from tests.bench.figures import Figures, table
from tests.bench.rig import LOAD

SIZES = 400, 4000
# New sockets are checked within two seconds, and an idle session reports its counts up to ten seconds late.
SETTLE_SECONDS, SECONDS = 14, 8
# Seating the matches adds rows to `changes`, which are read once more when they are deleted.
TRIMMED_SECONDS = 62
ROWS_READ = "SELECT sum(seq_tup_read + coalesce(idx_tup_fetch, 0)) FROM pg_stat_user_tables"


async def _watch(watcher, matches):
    watcher.stdin.write(line := b"%d\n" % matches)
    if await watcher.stdout.readline() != line:
        raise RuntimeError("watch.mjs failed")


async def _rows_per_second(rig, database):
    await asyncio.sleep(SETTLE_SECONDS * rig.size)
    before, seconds = await database.fetchval(ROWS_READ), SECONDS * rig.size
    await asyncio.sleep(seconds)
    return float(await database.fetchval(ROWS_READ) - before) / seconds


async def run(rig):
    figures, config = Figures(), await rig.external()
    database = await asyncpg.connect(config.database_url)
    async with rig.serving(config) as api:
        env, pipes = os.environ | {"PORT": api.address.rpartition(":")[2]}, subprocess.PIPE
        watcher = await asyncio.create_subprocess_exec(
            rig.node, "watch.mjs", cwd=LOAD, env=env, stdin=pipes, stdout=pipes
        )
        try:
            await _watch(watcher, rig.scaled(max(SIZES)))
            await asyncio.sleep(TRIMMED_SECONDS * rig.size)
            for size in SIZES * rig.rounds:
                await _watch(watcher, rig.scaled(size))
                figures.add(size, await _rows_per_second(rig, database))
        finally:
            watcher.stdin.close()
            await watcher.wait()
            await database.close()
    return table(
        ("Watched matches", "Rows read each second"), *((f"{size:,}", figures.of(size)) for size in SIZES)
    )
