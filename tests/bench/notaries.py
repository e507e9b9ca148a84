"""A roll under two local notaries, beside an ordinary move. The target is at most 5x the latency."""

import asyncio
import json
import statistics
import time
import uuid
from collections import defaultdict
from contextlib import AsyncExitStack, aclosing, asynccontextmanager
from pathlib import Path

from tests.bench.figures import Figures, percentile
from tests.bench.rig import STORES
from tests.faults.processes import Notary

GAME, SEATS = "space-base", 2
ROLLS, WARM_UP_ROLLS = 200, 20
ORDINARY, GUARDED = "An ordinary move", "A guarded roll"
FIGURES = MEDIAN, P99, CPU = "Median latency, in ms", "p99 latency, in ms", "Server CPU, in ms"


def _cpu_ms(pid):
    """From the scheduler, since /proc's `stat` counts in ticks of 10 ms."""
    return (
        sum(int(each.read_text().split()[0]) for each in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e6
    )


async def _move(api, streams):
    """Plays a default. Gives the milliseconds until its `ack`, and those of the server's CPU."""
    mover = streams[streams[0].document["awaiting"][0]]
    prompt = mover.document["prompt"]
    command = prompt["options"][prompt["default"]]["command"]
    frame = json.dumps(
        {"type": "command", "key": uuid.uuid4().hex, "prompt": prompt["id"], "command": command}
    )
    cpu, began, frames = _cpu_ms(api.pid), time.perf_counter(), []
    await mover.send(frame)
    # Frames are decoded afterwards. The client's own work would add to both latencies, and lower their ratio.
    while not frames or not frames[-1].startswith(('{"type":"ack"', '{"type":"refusal"')):
        frames.append(await mover.socket.recv())
    took = 1000 * (time.perf_counter() - began)
    *_, ack = map(mover.take, frames)
    assert ack["type"] == "ack", ack
    for stream in streams:
        await stream.until(lambda document: document["seq"] >= ack["seq"])
    return took, _cpu_ms(api.pid) - cpu


async def _moves(api, people, **settings):
    """Each move of one match after another: whether it waited for notaries, and its times."""
    while True:
        path = await people[0].match(GAME, SEATS, people=people, **settings)
        async with people[0].stream(path) as first, people[1].stream(path) as second:
            for stream in (first, second):
                await stream.until(lambda document: document["status"] == "running")
            while first.document["status"] == "running":
                before = _draws(first.document)
                times = await _move(api, (first, second))
                yield _draws(first.document) > before, times


def _draws(document):
    guard = document.get("guard")
    assert not (guard and guard["unguarded"]), "A notary was dropped."
    return guard["draws"] if guard else 0


@asynccontextmanager
async def _two_notaries(rig, api):
    notaries = [Notary(rig.folder / uuid.uuid4().hex, api.address) for _ in range(2)]
    async with AsyncExitStack() as stack:
        for notary in notaries:
            stack.push_async_callback(notary.stop)
        await asyncio.gather(*(notary.start() for notary in notaries))
        yield [notary.player for notary in notaries]


async def measure(rig, config):
    """The times of each kind of move. Two matches on one node take turns, and only one has notaries."""
    times, skipped = defaultdict(list), rig.scaled(WARM_UP_ROLLS)
    async with rig.serving(config) as api, _two_notaries(rig, api) as notaries:
        people = [await api.sign_up() for _ in range(SEATS)]
        async with (
            aclosing(_moves(api, people)) as plain,
            aclosing(_moves(api, people, notaries=notaries)) as guarded,
        ):
            for rolls in (skipped, rig.scaled(ROLLS)):
                times.clear()
                while len(times[GUARDED]) < rolls:
                    times[ORDINARY].append((await anext(plain))[1])
                    waited, taken = await anext(guarded)
                    times[GUARDED] += [taken] if waited else []
    return times


async def run(rig):
    figures = Figures()
    for store in STORES * rig.rounds:
        for kind, times in (await measure(rig, await rig.store(store))).items():
            latencies, cpu = zip(*times, strict=True)
            figures.add((store, MEDIAN, kind), statistics.median(latencies))
            figures.add((store, P99, kind), percentile(latencies, 0.99))
            figures.add((store, CPU, kind), statistics.median(cpu))
    return figures.side_by_side(STORES, FIGURES, ORDINARY, GUARDED)
