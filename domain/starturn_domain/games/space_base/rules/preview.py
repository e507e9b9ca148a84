"""What a sector would pay, in a few words for an option's label."""

from collections.abc import Iterable
from functools import lru_cache

from ..cards import effects as fx
from ..cards.sides import Haul
from ..cards.wording import counted, haul_words, listed, words
from ..console import cards_in, side_in, squares
from ..table import Desk


def preview(desk: Desk, sectors: Iterable[int], deployed: bool | None = None) -> str:
    setup, player = desk.setup, desk.player
    deployed = not desk.as_active if deployed is None else deployed
    rewards: list[fx.Effect] = []
    charged: list[str] = []
    for sector in sectors:
        for card in cards_in(player, sector, deployed):
            side = side_in(setup.cards[card], sector, deployed)
            rewards += side.reward
            if player.charges.get(card, 0) + charged.count(card) < squares(setup, side.ability):
                charged.append(card)
    return _in_words(tuple(rewards), len(charged))


@lru_cache(maxsize=2048)
def _in_words(rewards: fx.Effects, charged: int) -> str:
    others = tuple(effect for effect in rewards if not isinstance(effect, fx.Gain))
    charges = [counted(charged, "charge")] if charged else []
    rest = [words(others) if len(others) == 1 else f"{len(others)} effects"] if others else []
    plain = [*haul_words(Haul.of(rewards)), *charges]
    return f"{listed(plain)}, plus {rest[0]}" if plain and rest else listed(plain or rest)
