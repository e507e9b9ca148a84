"""The crowd of 4,000 matches for 20 minutes, and the longest time for which the server answers no ping."""

from tests.bench import crowd
from tests.bench.figures import Figures, table

SECONDS = 20 * 60
NAMES = {
    "pause_ms": "Worst pause, in ms",
    "seating_pause_ms": "Worst pause while the crowd arrives, in ms",
    **{field: crowd.NAMES[field] for field in ("per_s", "p99_ms", "max_ms", "kb_per_match")},
}


async def run(rig):
    figures = Figures()
    for _ in range(rig.rounds):
        measured = await crowd.measure(rig, SECONDS, PAUSES=1)
        for field in NAMES:
            figures.add(field, measured[field])
    return table(("Figure", "Measured"), *((name, figures.of(field)) for field, name in NAMES.items()))
