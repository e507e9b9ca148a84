"""Every route under /v1, by the heading that it is listed under."""

from . import accounts, catalog, history, lobby, play, ratings, sagas

GROUPS = {
    "Accounts": accounts,
    "Games": catalog,
    "Lobby": lobby,
    "Play": play,
    "History": history,
    "Ratings": ratings,
    "Sagas": sagas,
}
OPERATIONS = [operation for group in GROUPS.values() for operation in group.OPERATIONS]
