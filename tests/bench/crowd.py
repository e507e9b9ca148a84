"""One process with thousands of matches, played at the pace of people."""

from tests.bench.figures import Figures, table
from tests.bench.rig import SERVE

MATCHES, THINK_MS, SECONDS = 4000, 8000, 30
NAMES = {
    "per_s": "Moves per second",
    "busy": "Share of a core, in percent",
    "p50_ms": "Median latency, in ms",
    "p99_ms": "p99 latency, in ms",
    "max_ms": "Worst latency, in ms",
    "kb_per_match": "KB for each match with its sockets",
}


async def measure(rig, seconds=SECONDS, **settings):
    measured = await rig.load(
        *("games.mjs", "terra-proxima", 4, *SERVE),
        env=rig.environment(await rig.external()),
        MATCHES=rig.scaled(MATCHES),
        THINK_MS=rig.scaled(THINK_MS),
        WARMUP=1,
        CAP_SECONDS=seconds * rig.size,
        TIMEOUT_SECONDS=600 + seconds,
        **settings,
    )
    return measured | {"busy": measured["per_s"] * measured["server_us"] / 10_000}


async def run(rig):
    figures = Figures()
    for _ in range(rig.rounds):
        measured = await measure(rig)
        for field in NAMES:
            figures.add(field, measured[field])
    return table(("Figure", "Measured"), *((name, figures.of(field)) for field, name in NAMES.items()))
