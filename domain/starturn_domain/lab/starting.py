"""The two ways into a simulation: a seed, or a served document."""

import json
import random
from collections.abc import Iterable, Mapping
from typing import Any

from starturn_domain.kernel import AnyGame, Chance, Knowledge, Reason, Refusal, Simulation
from starturn_domain.kernel.simulation import Origin
from starturn_domain.match.aggregate import Match
from starturn_domain.match.audience import PUBLIC, document
from starturn_domain.match.autoplay import seat_bots
from starturn_domain.match.seed import seed_of
from starturn_domain.match.settings import Settings

from .installed import game_of, known_edition, known_pack
from .reading import read_document, read_events


def start(
    game: str | AnyGame,
    seats: int | None = None,
    *,
    seed: int | str = 0,
    options: Mapping[str, object] | None = None,
    pack: str | None = None,
) -> Simulation:
    """A new match, at its first decision. `seats` defaults to the game's fewest, and `pack` is a hash."""
    rules = game_of(game)
    settings = Settings(rules.id, rules.seats.min if seats is None else seats, dict(options or {}))
    bots = ["random"] * min(settings.seats, rules.seats.max)
    return simulation_of(seat_bots(known_edition(rules, pack), settings, bots, seed_of(seed))[-1].after)


def knowledge(document: Mapping[str, Any], events: Iterable[Mapping[str, Any]] = ()) -> Knowledge:
    """Reads a served document once, for a search that then calls `sample` many times.

    `events` is every event that the same viewer was served, from the first entry up to the document's.
    """
    game = _game_in(document)
    typed = read_document(game, document)
    return Knowledge(game, typed, known_edition(game, typed.pack).content, read_events(game, events))


def resample(
    document: Mapping[str, Any],
    seed: int | str | Chance | None = None,
    *,
    events: Iterable[Mapping[str, Any]] = (),
) -> Simulation:
    """A position that looks exactly like the document to its viewer, with every secret drawn afresh.

    `seed` may also be a `random.Random`. Without one, the draws come from the `random` module.
    """
    chance = random if seed is None else random.Random(seed) if isinstance(seed, int | str) else seed
    return knowledge(document, events).sample(chance)


def pack_of(document: Mapping[str, Any]) -> dict[str, Any]:
    """The pack of the document's match, as the server serves it. Each call makes a new copy."""
    pack: dict[str, Any] = json.loads(known_pack(_game_in(document), document.get("pack")).canonical)
    return pack


def _game_in(document: Mapping[str, Any]) -> AnyGame:
    if not isinstance(document, Mapping) or not isinstance(document.get("game"), str):
        raise Refusal(Reason.MALFORMED, "This is not a match document: it names no game.", field="game")
    return game_of(document["game"])


def simulation_of(match: Match) -> Simulation:
    """The match with its real secrets and dice, which must never be handed to a bot."""
    context, state = match.context, match.state
    origin = Origin(
        context.game, context.content, document(match, PUBLIC), context.seed.dice_key, state.entropy
    )
    return Simulation(origin, context.setup, state.game, state.dice, state.seq)
