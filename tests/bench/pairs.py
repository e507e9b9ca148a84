"""Orchard at full load in two ways, side by side on each store."""

from tests.bench.figures import Figures
from tests.bench.rig import STORES

SECONDS = 3
FIGURES = {"per_s": "Moves per second", "server_us": "Server CPU for a move, in µs"}


async def compare(rig, rivals):
    """`rivals` has two headings, each with its arguments to `Rig.orchard`."""
    figures = Figures()
    load = {"MATCHES": rig.scaled(100), "MOVES": 10_000, "CAP_SECONDS": max(0.3, SECONDS * rig.size)}
    load["SEATING_AT_ONCE"] = 20
    for store, rival in rig.in_turns(*rivals):
        measured = await rig.orchard("play", await rig.store(store), **rivals[rival], **load)
        for name, heading in FIGURES.items():
            figures.add((store, heading, rival), measured[name])
    return figures.side_by_side(STORES, FIGURES.values(), *rivals)
