"""The routes under /v1. Each module is one heading of the docs."""

from . import (
    accounts,
    chat,
    consent,
    games,
    history,
    lobby,
    moderation,
    notices,
    oauth,
    pauses,
    play,
    public_log,
    ratings,
    safety,
    sagas,
    seeks,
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
        seeks,
        play,
        pauses,
        history,
        ratings,
        public_log,
        sagas,
        tournaments,
        notices,
        chat,
        safety,
        moderation,
    )
]
ROUTES = [route for section in SECTIONS for route in section.routes]
