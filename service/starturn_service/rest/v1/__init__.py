"""The routes under /v1. Each module is one heading of the docs."""

from . import (
    accounts,
    consent,
    games,
    history,
    lobby,
    notices,
    oauth,
    pauses,
    play,
    ratings,
    sagas,
    sign_in,
    tournaments,
)

SECTIONS = [
    module.route
    for module in (
        accounts,
        sign_in,
        oauth,
        consent,
        games,
        lobby,
        play,
        pauses,
        history,
        ratings,
        sagas,
        tournaments,
        notices,
    )
]
ROUTES = [route for section in SECTIONS for route in section.routes]
