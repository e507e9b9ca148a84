from functools import cache
from typing import Annotated

import msgspec

from starturn_domain.kernel import AnyGame, Pack, Value
from starturn_domain.kernel.prompt import Schema
from starturn_domain.kernel.simulation import bots_of
from starturn_domain.match.edition import built_in_packs
from starturn_domain.match.orders import order_labels
from starturn_domain.match.review import has_estimate

from ...core.catalog import Catalog
from ...core.coaching import Coaching, coaching_of, has_coaching
from ...core.manuals import Rule, guide_of, rules_of
from ...core.paging import Page
from ...core.problems import not_found
from ..access import Access
from ..inputs import Path, number
from ..route import Section
from .shared import InstalledGame

route = Section("Games", "What can be played here.")


class Seats(Value):
    min: int
    max: int


class Declinable(Value):
    """A standing order that the game offers."""

    kind: str
    label: str


class PackItem(Value):
    hash: str
    name: str


class Rules(Value):
    items: tuple[Rule, ...]
    guide: str | None
    rules_version: int
    next: None = None


class GameItem(Value):
    id: str
    title: str
    seats: Seats
    options: Schema
    bots: list[str]
    pack: str
    rules_version: int
    saga: bool
    orders: list[Declinable]
    packs: list[PackItem]
    manual: bool
    coaching: bool
    review: bool


@route.get("/games", "List the games", Access.ANYONE, cache=None)
async def list_games(catalog: Catalog) -> Page[GameItem]:
    """All that a lobby needs to offer a new match: seats, options, bots and standing orders."""
    return Page([_item(game, catalog.default_packs[game.id]) for game in catalog.games.values()])


@cache
def _item(game: AnyGame, pack: str) -> GameItem:
    definitions = msgspec.json.schema(game.shapes.options)["$defs"]
    schema = definitions.pop(game.shapes.options.__name__) | ({"$defs": definitions} if definitions else {})
    seats, options = Seats(game.seats.min, game.seats.max), Schema(msgspec.json.encode(schema))
    bots, saga = list(bots_of(game)), bool(game.chapters(game.pack().content))
    orders = [Declinable(name, label) for name, label in order_labels(game).items()]
    packs = [PackItem(hashed, each.name) for hashed, each in built_in_packs(game).items()]
    version, manual = game.rules_version, game.manual_package is not None
    return GameItem(
        game.id,
        game.title,
        seats,
        options,
        bots,
        pack,
        version,
        saga,
        orders,
        packs,
        manual,
        has_coaching(game),
        has_estimate(game),
    )


@route.get("/games/{game}/rules", "Get a game's guide and rules", Access.ANYONE, cache=None, paced=True)
async def get_rules(
    game: InstalledGame,
    catalog: Catalog,
    rules_version: Annotated[
        int | None, number("A match's `rules_version`. The default is that of new matches.", 1, 1000)
    ] = None,
) -> Rules:
    """Every rule that a refusal, an option or a missing move can name, and a guide for a new player.
    A game that has no manual gives no items and a null `guide`.
    """
    found = catalog.games[game]
    version = rules_version or found.rules_version
    if version > found.rules_version:
        raise not_found("rules version")
    return Rules(rules_of(found, version), guide_of(found), version)


@route.get("/games/{game}/coaching", "Get a game's coaching", Access.ANYONE, cache=None)
async def get_coaching(game: InstalledGame, catalog: Catalog) -> Coaching:
    """What a client needs to teach the game: its goal, its modes, the settings for a first match, and an
    explanation of each kind of prompt. A game whose `coaching` is false gives `not_found`.
    """
    coaching = coaching_of(catalog.games[game])
    if coaching is None:
        raise not_found("coaching")
    return coaching


@route.get(
    "/packs/{pack_hash}",
    "Get a content pack",
    Access.ANYONE,
    cache="public, max-age=31536000, immutable",
    paced=True,
)
async def get_pack(
    pack_hash: Annotated[str, Path("The `pack` of a game or a match.")], catalog: Catalog
) -> Annotated[bytes, Pack]:
    """The board and cards, which views name by id and do not repeat. Only a client that draws the table
    needs them. The hash is the SHA-256 of the answer, so keep it for ever.
    """
    body = await catalog.pack(pack_hash)
    if body is None:
        raise not_found("pack")
    return body
