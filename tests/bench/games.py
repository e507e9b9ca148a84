"""Each real game over websockets, beside the first release and beside Orchard."""

from starturn_domain.lab.installed import installed_games
from tests.bench.figures import Figures, table
from tests.bench.rig import FIRST_RELEASE, SERVE

SECONDS = 4


async def measure(rig, game, seats, ref=None):
    return await rig.load(
        *("games.mjs", game, seats, *(rig.serve_at(ref) if ref else SERVE)),
        env=rig.environment(await rig.external(), ref),
        MATCHES=rig.scaled(100),
        WARMUP=rig.scaled(50),
        CAP_SECONDS=max(0.3, SECONDS * rig.size),
    )


async def run(rig):
    figures = Figures()
    games = {game.id: (game.title, min(4, game.seats.max)) for game in installed_games().values()}
    for number in range(rig.rounds):
        figures.add("orchard", (await rig.orchard("play", MATCHES=rig.scaled(100), MOVES=400))["per_s"])
        for game, (_, seats) in games.items():
            for ref in (None, FIRST_RELEASE)[:: -1 if number % 2 else 1]:
                figures.add((game, ref), (await measure(rig, game, seats, ref))["per_s"])

    def row(game):
        now, first = (game, None), (game, FIRST_RELEASE)
        ratios = figures.ratio(now, first), figures.ratio(now, "orchard")
        return *games[game], figures.of(now), figures.of(first), *ratios

    heading = "Game", "Seats", "Moves per second", "In the first release", "Against that", "Against Orchard"
    return table(heading, ("Orchard", 4, figures.of("orchard"), "", "", ""), *map(row, games))
