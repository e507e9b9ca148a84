"""The games that a node serves, and the content packs that matches pin."""

import re
from collections.abc import Mapping
from functools import cache

from starturn_adapters.store import Store
from starturn_domain.kernel import AnyGame, Refusal
from starturn_domain.kernel.canonical import canonical
from starturn_domain.match.edition import Edition, built_in_packs, stored_edition

from .problems import Code

_HASH = re.compile("[0-9a-f]{64}")
_MOST_EDITIONS = 64


class Catalog:
    def __init__(self, store: Store, games: Mapping[str, AnyGame]) -> None:
        self.games = games
        self.default_packs: dict[str, str] = {}
        self._store = store
        self._editions: dict[tuple[str, str], Edition] = {}

    async def store_built_in_packs(self) -> None:
        for game in self.games.values():
            packs = _encoded_packs(game)
            self.default_packs[game.id] = next(iter(packs))
            for hashed, pack in packs.items():
                await self._store.packs.add(hashed, game.id, pack)

    async def pack(self, wanted: str) -> bytes | None:
        return await self._store.packs.get(wanted) if _HASH.fullmatch(wanted) else None

    async def edition(self, game_id: str, pack: str | None) -> Edition:
        game = self.games.get(game_id)
        if game is None:
            raise Refusal(Code.UNKNOWN_GAME, f"The games here are: {', '.join(self.games)}.", field="game")
        key = game_id, self.default_packs[game_id] if pack is None else pack
        if key not in self._editions:
            edition = await self._load(game, key[1])
            if len(self._editions) >= _MOST_EDITIONS:
                self._editions.clear()
            self._editions[key] = edition
        return self._editions[key]

    async def _load(self, game: AnyGame, pack: str) -> Edition:
        body = await self.pack(pack)
        edition = stored_edition(game, body) if body else None
        if edition is None:
            raise Refusal(Code.UNKNOWN_PACK, f"No pack of {game.title} has that hash.", field="pack")
        return edition


@cache
def _encoded_packs(game: AnyGame) -> dict[str, bytes]:
    return {hashed: canonical(pack) for hashed, pack in built_in_packs(game).items()}
