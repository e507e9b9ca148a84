from ...rest import catalog
from ...rest.exchange import Page
from .operation import Access, Named, Operation

ABOUT = "What can be played here."
OPERATIONS = (
    Operation(
        catalog.list_games,
        "List the games",
        "All that a lobby needs to offer a new match: seats, options, bots and standing orders.",
        Access.ANYONE,
        Page[catalog.GameItem],
    ),
    Operation(
        catalog.get_pack,
        "Get a content pack",
        "The board and cards, which views name by id and do not repeat. Only a client that draws the table "
        "needs them. The hash is the SHA-256 of the answer, so keep it for ever.",
        Access.ANYONE,
        Named("Pack"),
    ),
)
