"""The analysts' downloads of 200 long matches, and a search by name among 100,000 players."""

import statistics
from functools import reduce

from tests.bench.figures import Figures, table
from tests.bench.players import timed
from tests.support.sql import sql

DOWNLOADS = {"Results": "/results", "Events": "/events", "Exports": "/exports"}
STORES = ("SQLite", "Postgres")
_NUMBERS = "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {count})"
# An id has no 0, 1, 8 or 9.
_ID = reduce(
    "replace({0}, '{1[0]}', '{1[1]}')".format, ("0w", "1x", "8y", "9z"), f"'{'a' * 14}' || (n + 200000)"
)
_HEAD = "game, creator, created_at, seq, link, at, status, players, awaiting, summary"
_ENTRY = "seq, body, link, seal_key_id, seal_signature"
_COPIES = (
    f"INSERT INTO matches (id, {_HEAD}) SELECT {_ID}, {_HEAD} FROM numbers, matches",
    f"INSERT INTO entries (match_id, {_ENTRY}) SELECT {_ID}, {_ENTRY} FROM numbers, entries",
    f"INSERT INTO seeds SELECT {_ID}, seed FROM numbers, seeds",
)
_PLAYERS = f"INSERT INTO players (id, name, created_at) SELECT {_ID}, 'Player ' || n, n FROM numbers"


async def _measure(rig, config, figures, store):
    async with rig.serving(config) as api:
        host = await api.sign_up()
        options = {"moves": rig.scaled(1000, 4)}
        await host.finished(await host.match("orchard", 4, bots=["random"] * 4, options=options))
        for statement in _COPIES:
            await sql(config, f"{_NUMBERS.format(count=rig.scaled(199))} {statement}")
        await sql(config, f"{_NUMBERS.format(count=rig.scaled(100_000))} {_PLAYERS}")
        await sql(config, "ANALYZE")
        for name, route in DOWNLOADS.items():
            figures.add((name, store), await timed(api.download(route)))
        figures.add(("Indexing the names", store), await timed(api.get("/players?name=p")))
        times = [await timed(api.get(f"/players?name=player{n}")) for n in range(rig.scaled(60))]
        figures.add(("A search by name", store), statistics.median(times))


async def run(rig):
    figures = Figures()
    for _ in range(rig.rounds):
        for store, config in zip(STORES, (rig.embedded(), await rig.external()), strict=True):
            await _measure(rig, config, figures, store)
    names = (*DOWNLOADS, "Indexing the names", "A search by name")
    rows = [(name, *(figures.of((name, store)) for store in STORES)) for name in names]
    return table(("Milliseconds for", *STORES), *rows)
