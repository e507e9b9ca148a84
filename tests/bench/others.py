"""The embedded default, rate limits, delivery across two nodes, and the audit."""

import asyncio
import subprocess

from starturn_domain.lab.installed import installed_games
from tests.bench.figures import Figures, table
from tests.bench.players import timed
from tests.bench.rig import SERVE_WITHOUT_LIMITS
from tests.support.nodes import STARTURN

LIMITED = "Orchard on Postgres and Redis, moves per second"
UNLIMITED = "The same with rate limits off"
EMBEDDED = "Orchard on the embedded default, moves per second"
FAR_RATE = "Deliveries per second to 1,000 spectators at a second node"
FAR_LATENCY = "From a command at one node to a spectator at another, median ms"
AUDIT = "`starturn audit` on bot matches of the four games, entries per second"


async def _play(rig, **details):
    return (await rig.orchard("play", MATCHES=rig.scaled(100), MOVES=400, **details))["per_s"]


async def _across_two_nodes(rig, spectators, **settings):
    config = await rig.external()
    async with rig.serving(config) as far:
        port = far.address.rpartition(":")[2]
        return await rig.orchard("spectate", config, SPECTATORS=spectators, SPECTATOR_PORT=port, **settings)


async def _export(rig):
    """A file of exports, and how many entries it has."""
    async with rig.serving(await rig.external()) as api:
        host, games = await api.sign_up(), list(installed_games().values())
        paths = [
            await host.match(game.id, game.seats.min, bots=["standard"] * game.seats.min)
            for game in (games * 5)[: rig.scaled(5 * len(games))]
        ]
        entries = sum([(await host.finished(path))["seq"] for path in paths])
        (rig.folder / "exports.jsonl").write_bytes(await api.download("/exports"))
    return rig.folder / "exports.jsonl", entries


async def run(rig):
    figures, (file, entries) = Figures(), await _export(rig)
    for _ in range(rig.rounds):
        figures.add(LIMITED, await _play(rig))
        figures.add(UNLIMITED, await _play(rig, serve=SERVE_WITHOUT_LIMITS))
        figures.add(EMBEDDED, await _play(rig, config=rig.embedded()))
        figures.add(FAR_RATE, (await _across_two_nodes(rig, rig.scaled(1000), MOVES=300))["per_s"])
        figures.add(FAR_LATENCY, (await _across_two_nodes(rig, 1, MOVES=rig.scaled(500)))["p50_ms"])
        audit = asyncio.to_thread(subprocess.run, [STARTURN, "audit", file], check=True, capture_output=True)
        figures.add(AUDIT, 1000 * entries / await timed(audit))
    return table(
        ("Figure", "Measured"),
        *((name, figures.of(name)) for name in (LIMITED, UNLIMITED, EMBEDDED, FAR_RATE, FAR_LATENCY, AUDIT)),
    )
