"""A person's latency while ten bot matches run flat out and an export is in progress."""

import asyncio
import subprocess
from contextlib import contextmanager

from starturn_domain.lab.installed import installed_games
from tests.bench.figures import Figures, percentile, table
from tests.bench.players import seated

BOT_MATCHES = 10
PAUSE_SECONDS = 0.01
_DOWNLOAD_FOR_EVER = 'while curl -sf --noproxy "*" -o /dev/null "$0"; do :; done'


async def _bot_match(host, game):
    seats = min(4, game.seats.max)
    return await host.match(game.id, seats, bots=["standard"] * seats, tag="bots")


async def _top_up(host):
    """Gives the entries of all the bot matches so far."""
    games, matches = (
        list(installed_games().values()),
        (await host.get("/matches?tag=bots&limit=200"))["items"],
    )
    running = sum(match["status"] == "running" for match in matches)
    for number in range(len(matches), len(matches) + BOT_MATCHES - running):
        await _bot_match(host, games[number % len(games)])
    return sum(match["seq"] for match in matches)


@contextmanager
def _exporting(api):
    command = ["sh", "-c", _DOWNLOAD_FOR_EVER, f"http://{api.address}/v1/exports?tag=archive"]
    with subprocess.Popen(command) as downloads:
        try:
            yield
            assert downloads.poll() is None, "an export failed"
        finally:
            downloads.kill()


async def _latencies(table, count, between=None):
    times = []
    for number in range(count):
        await asyncio.sleep(PAUSE_SECONDS)
        if between and number % 25 == 0:
            await between()
        times.append(await table.move())
    return times


async def _round(rig, figures):
    count, clock = rig.scaled(600, least=5), asyncio.get_running_loop().time
    async with rig.serving(await rig.external()) as api, seated(api, "orchard") as person:
        host = await api.sign_up()
        options = {"moves": rig.scaled(5000)}
        await host.finished(
            await host.match("orchard", 4, bots=["random"] * 4, options=options, tag="archive")
        )
        idle = await _latencies(person, count)
        with _exporting(api):
            began, busy = clock(), await _latencies(person, count, lambda: _top_up(host))
            figures.add("bots", await _top_up(host) / (clock() - began))
    for name, share in (("p50", 0.5), ("p99", 0.99)):
        figures.add((name, "idle"), percentile(idle, share))
        figures.add((name, "busy"), percentile(busy, share))


async def run(rig):
    figures = Figures()
    for _ in range(rig.rounds):
        await _round(rig, figures)
    rows = [
        (
            name,
            figures.of((name, "idle")),
            figures.of((name, "busy")),
            figures.ratio((name, "busy"), (name, "idle")),
        )
        for name in ("p50", "p99")
    ]
    heading = "A person's latency in ms", "Idle", "Beside the bots and an export", "Ratio"
    return f"{table(heading, *rows)}\n\nMeanwhile the bots made {figures.of('bots')} moves per second."
