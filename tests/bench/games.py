"""Each real game over websockets, beside Orchard."""

from starturn_domain.lab.installed import installed_games
from tests.bench.figures import Figures, table
from tests.bench.rig import SERVE


async def measure(rig, game, seats):
    env, settings = (
        rig.environment(await rig.external()),
        {"MATCHES": rig.scaled(100), "WARMUP": rig.scaled(50)},
    )
    return await rig.load("games.mjs", game, seats, *SERVE, env=env, **settings)


async def run(rig):
    figures = Figures()
    games = {game.id: (game.title, min(4, game.seats.max)) for game in installed_games().values()}
    for _ in range(rig.rounds):
        figures.add("orchard", (await rig.orchard("play", MATCHES=rig.scaled(100), MOVES=400))["per_s"])
        for game, (_, seats) in games.items():
            figures.add(game, (await measure(rig, game, seats))["per_s"])
    return table(
        ("Game", "Seats", "Moves per second", "Against Orchard"),
        ("Orchard", 4, figures.of("orchard"), ""),
        *((*about, figures.of(game), figures.ratio(game, "orchard")) for game, about in games.items()),
    )
