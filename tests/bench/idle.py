"""The rows that Postgres reads for a node whose sockets watch matches in which nobody moves."""

import asyncio
import os
import subprocess

import asyncpg

from tests.bench.figures import Figures, table
from tests.bench.rig import LOAD

SIZES = 400, 4000
# A session that has gone idle reports its counts up to ten seconds late.
SETTLE_SECONDS, SECONDS = 12, 8
ROWS_READ = "SELECT sum(seq_tup_read + coalesce(idx_tup_fetch, 0)) FROM pg_stat_user_tables"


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
            for size in SIZES * rig.rounds:
                watcher.stdin.write(line := b"%d\n" % rig.scaled(size))
                if await watcher.stdout.readline() != line:
                    raise RuntimeError("watch.mjs failed")
                figures.add(size, await _rows_per_second(rig, database))
        finally:
            watcher.stdin.close()
            await watcher.wait()
            await database.close()
    return table(
        ("Watched matches", "Rows read each second"), *((f"{size:,}", figures.of(size)) for size in SIZES)
    )
