from typing import Any

import msgspec

from starturn_domain.kernel import AnyGame, Pack, Value
from starturn_domain.kernel.canonical import canonical
from starturn_domain.kernel.pack import pack_hash


class Edition(Value):
    """A game with one pack's content, and that pack's hash, name and origin."""

    game: AnyGame
    pack: str
    content: Any
    name: str = ""
    origin: str = ""


def built_in_edition(game: AnyGame) -> Edition:
    return edition_of(game, game.pack())


def edition_of(game: AnyGame, pack: Pack[Any]) -> Edition:
    return Edition(game, pack_hash(canonical(pack)), pack.content, pack.name, pack.origin)


def built_in_packs(game: AnyGame) -> dict[str, Pack[Any]]:
    """The default pack and then the earlier ones, by hash."""
    return {pack_hash(canonical(pack)): pack for pack in (game.pack(), *game.earlier_packs())}


def stored_edition(game: AnyGame, canonical_pack: bytes) -> Edition | None:
    """Decodes a stored pack. Returns None if it is another game's."""
    pack = msgspec.json.decode(canonical_pack, type=Pack[msgspec.Raw])
    if pack.game != game.id:
        return None
    content = msgspec.json.decode(pack.content, type=game.shapes.content)
    return Edition(game, pack_hash(canonical_pack), content, pack.name, pack.origin)
