"""A store with 100,000 finished matches beside one with 10,000, and memory while matches come and go."""

import asyncio
import re
import statistics
import time
from pathlib import Path

from tests.bench.figures import Figures, spelt, table
from tests.bench.players import timed
from tests.support.client import id_of
from tests.support.sql import sql
from tests.support.waiting import eventually

ROUTES = {
    "Open lobby": "/lobby/open",
    "Live lobby": "/lobby/live",
    "Search by game": "/matches?game=orchard&status=finished",
    "Search by tag": "/matches?tag=tag7",
    "Search by player": f"/matches?player={'a' * 18}hh",
}
# The copies keep the original's log, which opens under no other id. Nothing here opens one.
_COPY = """
WITH copies AS (
    SELECT n, translate(substr(md5(n::text), 1, 20), '0189', 'wxyz') AS id,
        repeat('a', 18) || chr(97 + n % 10) || chr(97 + n / 10 % 10) AS player
    FROM generate_series(1, $2) AS n
), heads AS (
    INSERT INTO matches SELECT (jsonb_populate_record(matches, jsonb_build_object(
        'id', copies.id, 'tag', 'tag' || n % 100, 'created_at', created_at - n, 'players', ARRAY[player]
    ))).* FROM copies, matches WHERE matches.id = $1 RETURNING id, players, created_at
), logs AS (
    INSERT INTO entries SELECT id, seq, body, link FROM copies, entries WHERE match_id = $1
), secrets AS (
    INSERT INTO seeds SELECT id, seed FROM copies, seeds WHERE match_id = $1
)
INSERT INTO participants SELECT players[1], created_at, id FROM heads
"""


async def _short_match(host):
    path = await host.match("orchard", 4, bots=["random"] * 4, options={"moves": 4})
    await host.finished(path)
    return path


async def _filled(rig, count):
    config = await rig.external()
    async with rig.serving(config) as api:
        people = [await api.sign_up() for _ in range(4)]
        original = await _short_match(people[0])
        for _ in range(rig.scaled(50)):
            await people[0].match("orchard", 4)
            await people[0].match("orchard", 4, people=people)
    await sql(config, _COPY, id_of(original), count)
    await sql(config, "VACUUM ANALYZE")
    return config


async def _time(rig, config, figures, count):
    began = time.perf_counter()
    async with rig.serving(config) as api:
        await api.call("GET", "/readyz")
        figures.add(("Start-up", count), 1000 * (time.perf_counter() - began))
        # With a token, the lobby comes from the store rather than from its copy in Redis.
        reader = await api.sign_up()
        for name, route in ROUTES.items():
            times = [await timed(reader.download(route)) for _ in range(rig.scaled(60))]
            figures.add((name, count), statistics.median(times))


async def _memory(rig, config):
    """Megabytes after each 2,500 matches. The node keeps 2,048 idle ones."""

    async def churn(host):
        for _ in range(rig.scaled(250)):
            await host.match("orchard", 4, bots=["random"] * 4, options={"moves": 4}, tag="churn")

    async def all_gone():
        return not (await host.get("/lobby/live?tag=churn&limit=1"))["items"]

    sizes = []
    async with rig.serving(config) as api:
        host = await api.sign_up()
        for _ in range(3):
            await asyncio.gather(*(churn(host) for _ in range(10)))
            await eventually(all_gone)
            status = await asyncio.to_thread(Path(f"/proc/{api.pid}/status").read_text)
            sizes.append(int(re.search(r"VmRSS:\s+(\d+)", status)[1]) / 1024)
    return f"Memory after each 2,500 more matches came and went: {', '.join(map(spelt, sizes))} MB."


async def run(rig):
    figures, few, many = Figures(), rig.scaled(10_000), rig.scaled(100_000)
    stores = {count: await _filled(rig, count) for count in (few, many)}
    for _ in range(rig.rounds):
        for count, config in stores.items():
            await _time(rig, config, figures, count)
    rows = [
        (name, figures.of((name, few)), figures.of((name, many)), figures.ratio((name, many), (name, few)))
        for name in ("Start-up", *ROUTES)
    ]
    heading = "Milliseconds for", f"{few:,} finished matches", f"{many:,}", "Ratio"
    return f"{table(heading, *rows)}\n\n{await _memory(rig, stores[many])}"
