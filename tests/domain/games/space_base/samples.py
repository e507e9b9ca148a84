"""A position's document, and states resampled from it."""

from random import Random

import msgspec
from msgspec.structs import replace

from starturn_domain import lab
from starturn_domain.kernel import Knowledge
from starturn_domain.kernel.simulation import Origin, Simulation
from tests.domain.games.space_base.positions import GAME

_ANY_DOCUMENT = lab.start(GAME).typed_document()


def document_of(game, viewer):
    setup = game.setup
    settings = replace(
        _ANY_DOCUMENT,
        seats=_ANY_DOCUMENT.seats[:1] * setup.seats,
        options=msgspec.to_builtins(setup.options),
        rules_version=setup.rules_version,
    )
    origin = Origin(GAME, setup.content, settings, b"")
    return Simulation(origin, setup, game.state, {}, 1).typed_document(viewer)


def samples(game, viewer, count=20, *, with_events=False):
    document = document_of(game, viewer)
    events = [GAME.redact(event, viewer) for event in game.events] if with_events else ()
    known = Knowledge(GAME, document, game.setup.content, events)
    drawn = [known.sample(Random(seed)) for seed in range(count)]
    assert all(sample.typed_document(viewer) == document for sample in drawn)
    return [sample.state for sample in drawn]
