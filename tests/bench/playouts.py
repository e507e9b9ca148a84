"""Random playouts in the lab, beside `starturn simulate --bot random` in the first release."""

import json
import subprocess
import time
from random import Random

from starturn_domain import lab
from tests.bench.figures import Figures, table
from tests.support.nodes import STARTURN

MATCHES = 6


def _released_rate(rig, game, seats, seed):
    command = [STARTURN, "simulate", game, "--bot", "random", "--json"]
    flags = ["--seats", str(seats), "--matches", str(rig.scaled(MATCHES)), "--seed", str(seed)]
    report = json.loads(subprocess.check_output([*command, *flags], env=rig.first_release()))
    return report["commands"] / report["seconds"]


def _lab_rate(rig, game, seats, seed):
    """It lists every legal move and plays one through the checks, as an author's own loop would."""
    rng, moves, began = Random(seed), 0, time.perf_counter()
    for number in range(rig.scaled(MATCHES)):
        simulation = lab.start(game, seats, seed=f"{seed}:{number}")
        while simulation.result is None:
            simulation = simulation.play(rng.choice(simulation.moves()))
            moves += 1
    return moves / (time.perf_counter() - began)


async def run(rig):
    figures = Figures()
    tables = [
        (game, seats)
        for game in lab.games().values()
        for seats in sorted({game.seats.min, min(4, game.seats.max)})
    ]
    for seed in range(rig.rounds):
        for game, seats in tables:
            figures.add((game, seats, "release"), _released_rate(rig, game.id, seats, seed))
            figures.add((game, seats, "lab"), _lab_rate(rig, game.id, seats, seed))
    rows = [
        (game.title, seats, figures.of(new), figures.of(old), figures.ratio(new, old))
        for game, seats in tables
        for new, old in [((game, seats, "lab"), (game, seats, "release"))]
    ]
    return table(("Game", "Seats", "Moves per second in the lab", "In the first release", "Ratio"), *rows)
