"""A match of ten times the usual length, beside a usual one on the same server."""

import random
import statistics

from tests.bench.figures import Figures, table
from tests.bench.players import seated, timed

USUAL = 400
# Defaults never end these games before their round limit.
GAMES = {"orchard": ("Orchard", {}), "terra-proxima": ("Terra Proxima", {"round_limit": 1000})}
MEASURES = ("A command", "Opening it cold", "Opening it at any `seq`")


async def _play(rig, config, game, figures):
    """Gives the two matches' paths and lengths. Both end halfway between two snapshots."""
    usual, options = rig.scaled(USUAL, least=20), GAMES[game][1]
    async with (
        rig.serving(config) as api,
        seated(api, game, options=options) as short,
        seated(api, game, options=options) as long,
    ):
        await long.play_to(9 * usual + 50)
        await short.play_to(50)
        pairs = [(await short.move(), await long.move()) for _ in range(usual)]
        for length, times in enumerate(zip(*pairs, strict=True)):
            figures.add((game, MEASURES[0], length), statistics.median(times))
        return [(each.path, each.seq) for each in (short, long)]


async def _open_cold(rig, config, game, matches):
    """The milliseconds for each path, on a new process."""
    async with rig.serving(config) as api:
        reader = await api.sign_up()
        await reader.get(await reader.match(game, 4, bots=["random"] * 4, bot_pace_ms=60_000))
        return {path: await timed(reader.download(path)) for path, _ in matches}


async def _open(rig, config, game, matches, figures):
    # Whichever goes first also pays for what a process does once, so each goes first once.
    orders = [await _open_cold(rig, config, game, order) for order in (matches, matches[::-1])]
    for length, (path, _) in enumerate(matches):
        figures.add((game, MEASURES[1], length), statistics.mean(times[path] for times in orders))
    chance = random.Random(0)
    async with rig.serving(config) as api:
        reader = await api.sign_up()
        for path, _ in matches:
            await reader.download(path)
        pairs = [
            [await timed(reader.download(f"{path}?at={chance.randint(1, seq)}")) for path, seq in matches]
            for _ in range(rig.scaled(100))
        ]
        for length, times in enumerate(zip(*pairs, strict=True)):
            figures.add((game, MEASURES[2], length), statistics.mean(times))


async def run(rig):
    figures = Figures()
    for game in GAMES:
        config = await rig.external()
        matches = await _play(rig, config, game, figures)
        for _ in range(rig.rounds):
            await _open(rig, config, game, matches, figures)
    rows = [
        (title, measure, figures.of(usual), figures.of(long), figures.ratio(long, usual))
        for game, (title, _) in GAMES.items()
        for measure in MEASURES
        for usual, long in [((game, measure, 0), (game, measure, 1))]
    ]
    return table(("Game", "Milliseconds for", "Usual", "Ten times as long", "Ratio"), *rows)
