"""The games that are installed, and the packs that this process knows."""

from collections.abc import Mapping
from functools import cache
from importlib.metadata import entry_points
from typing import Any, NamedTuple

import msgspec

from starturn_domain.kernel import AnyGame, Reason, Refusal
from starturn_domain.kernel.canonical import canonical
from starturn_domain.kernel.refusal import malformed
from starturn_domain.match.edition import Edition, built_in_packs, edition_of, stored_edition


class KnownPack(NamedTuple):
    edition: Edition
    canonical: bytes


_added: dict[tuple[str, str], KnownPack] = {}


def installed_games() -> dict[str, AnyGame]:
    games = [entry_point.load()() for entry_point in entry_points(group="starturn.games")]
    return {game.id: game for game in sorted(games, key=lambda game: game.id)}


@cache
def games() -> Mapping[str, AnyGame]:
    """The installed games, plug-ins included, by id."""
    return installed_games()


def game_of(game: str | AnyGame) -> AnyGame:
    if not isinstance(game, str):
        return game
    if game not in games():
        raise Refusal(Reason.NOT_FOUND, f"The installed games are: {', '.join(games())}.", field="game")
    return games()[game]


def add_pack(pack: Mapping[str, Any]) -> str:
    """Makes a pack known to this process, and returns its hash. `pack` is what `client.get_pack` gives."""
    game = game_of(str(pack.get("game")))
    body = canonical(pack)
    try:
        edition = stored_edition(game, body)
    except msgspec.ValidationError as error:
        raise malformed(error, within="pack") from None
    assert edition is not None
    _added[game.id, edition.pack] = KnownPack(edition, body)
    return edition.pack


def known_edition(game: AnyGame, pack: str | None) -> Edition:
    return known_pack(game, pack).edition


def known_pack(game: AnyGame, pack: str | None) -> KnownPack:
    """The game's pack of that hash, or its default pack."""
    built_in = _built_in(game)
    if pack is None:
        return next(iter(built_in.values()))
    known = built_in.get(pack) or _added.get((game.id, pack))
    if known is None:
        detail = f"Pack {pack} is not built in. Call lab.add_pack(await client.get_pack(HASH)) first."
        raise Refusal(Reason.NOT_FOUND, detail, field="pack")
    return known


@cache
def _built_in(game: AnyGame) -> dict[str, KnownPack]:
    return {
        hashed: KnownPack(edition_of(game, pack), canonical(pack))
        for hashed, pack in built_in_packs(game).items()
    }
