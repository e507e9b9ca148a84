"""A person's latency while ten bot matches run flat out: `standard` ones beside an export, or experts."""

import asyncio
import subprocess
from contextlib import contextmanager, nullcontext

from starturn_domain.lab.installed import installed_games
from tests.bench.figures import Figures, percentile, table
from tests.bench.players import seated

BOT_MATCHES = 10
LOADS = {"standard": "`standard` bots and an export", "expert": "`expert` bots"}
PAUSE_SECONDS = 0.01
_DOWNLOAD_FOR_EVER = 'while curl -sf --noproxy "*" -o /dev/null "$0"; do :; done'


async def _bot_match(host, game, bot):
    seats = min(4, game.seats.max)
    return await host.match(game.id, seats, bots=[bot] * seats, tag="bots")


async def _top_up(host, bot):
    """Gives the entries of all the bot matches so far."""
    games, matches = (
        list(installed_games().values()),
        (await host.get("/matches?tag=bots&limit=200"))["items"],
    )
    running = sum(match["status"] == "running" for match in matches)
    for number in range(len(matches), len(matches) + BOT_MATCHES - running):
        await _bot_match(host, games[number % len(games)], bot)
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


async def _round(rig, figures, bot):
    count, clock = rig.scaled(600, least=5), asyncio.get_running_loop().time
    async with rig.serving(await rig.external()) as api, seated(api, "orchard") as person:
        host = await api.sign_up()
        options = {"moves": rig.scaled(5000)}
        await host.finished(
            await host.match("orchard", 4, bots=["random"] * 4, options=options, tag="archive")
        )
        idle = await _latencies(person, count)
        with _exporting(api) if bot == "standard" else nullcontext():
            began, busy = clock(), await _latencies(person, count, lambda: _top_up(host, bot))
            figures.add(bot, await _top_up(host, bot) / (clock() - began))
    for name, share in (("p50", 0.5), ("p99", 0.99)):
        figures.add((bot, name, "idle"), percentile(idle, share))
        figures.add((bot, name, "busy"), percentile(busy, share))


async def run(rig):
    figures = Figures()
    for _ in range(rig.rounds):
        for bot in LOADS:
            await _round(rig, figures, bot)
    rows = [
        (load, name, figures.of(idle), figures.of(busy), figures.ratio(busy, idle), figures.of(bot))
        for bot, load in LOADS.items()
        for name in ("p50", "p99")
        for idle, busy in [((bot, name, "idle"), (bot, name, "busy"))]
    ]
    heading = "Beside", "A person's latency in ms", "Idle", "Loaded", "Ratio", "The bots' moves per second"
    return table(heading, *rows)
