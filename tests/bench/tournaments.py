"""Pairing a Swiss tournament of 1,000 entrants, and a person's latency meanwhile."""

import asyncio
import random
import time

from starturn_domain.tournament.pairing import next_round
from tests.bench.fairness import PAUSE_SECONDS
from tests.bench.figures import Figures, percentile, table
from tests.bench.players import seated
from tests.domain.tournament.fields import field, with_round
from tests.support.tournaments import tournament

ENTRANTS = 1000
ROUNDS = 10
SIZES = {2: (2,), 4: (4, 3, 2)}


def _slowest_pairing(entrants, sizes):
    cup, chance, seconds = field("swiss", entrants, sizes, ROUNDS), random.Random(1), []
    for _ in range(ROUNDS):
        began = time.perf_counter()
        next_round(cup)
        seconds.append(time.perf_counter() - began)
        cup = with_round(cup, chance)
    return max(seconds)


async def _latencies(person, is_done):
    times = []
    while not is_done(times):
        await asyncio.sleep(PAUSE_SECONDS)
        times.append(await person.move())
    return times


async def _open_first_round(organiser, path, tables):
    """The seconds until the answer, which has the pairing, and until the last match exists."""
    began = time.perf_counter()
    document = await organiser.post(f"{path}/start")
    paired = time.perf_counter() - began
    while len(document["rounds"][0]["matches"]) < tables:
        await asyncio.sleep(0.25)
        document = await organiser.get(path)
    return paired, time.perf_counter() - began


async def _round(rig, figures, seats):
    entrants = rig.scaled(ENTRANTS // seats, least=2) * seats
    figures.add((seats, "pairing"), _slowest_pairing(entrants, SIZES[seats]))
    async with rig.serving(await rig.external()) as api, seated(api, "orchard") as person:
        organiser, people = await api.sign_up(), [await api.sign_up() for _ in range(entrants)]
        path = await tournament(organiser, game="space-base", seats=seats, people=people)
        idle = await _latencies(person, lambda times: len(times) >= rig.scaled(300, least=5))
        opening = asyncio.create_task(_open_first_round(organiser, path, entrants // seats))
        busy = await _latencies(person, lambda _: opening.done())
    for name, seconds in zip(("answer", "opened"), opening.result(), strict=True):
        figures.add((seats, name), seconds)
    for name, times in (("idle", idle), ("busy", busy)):
        figures.add((seats, f"{name} p50"), percentile(times, 0.5))
        figures.add((seats, f"{name} p99"), percentile(times, 0.99))


async def run(rig):
    figures = Figures()
    for _ in range(rig.rounds):
        for seats in SIZES:
            await _round(rig, figures, seats)
    labels = {
        "pairing": "The slowest pairing of ten rounds, in s",
        "answer": "Until `start` answers with the pairing, in s",
        "opened": "Until every match of round 1 exists, in s",
        "idle p50": "A person's p50 before, in ms",
        "busy p50": "Their p50 meanwhile",
        "idle p99": "Their p99 before",
        "busy p99": "Their p99 meanwhile",
    }
    rows = [(label, *(figures.of((seats, name)) for seats in SIZES)) for name, label in labels.items()]
    return table(("1,000 entrants", *(f"{seats} seats" for seats in SIZES)), *rows)
