"""Whole matches through the real aggregate, on any content."""

from random import Random

from msgspec.structs import replace

from starturn_domain.games.space_base import SpaceBase
from starturn_domain.games.space_base.cards.notation import read_side
from starturn_domain.games.space_base.content import CardKind
from starturn_domain.match.aggregate import Edition
from starturn_domain.match.autoplay import play_out, seat_bots
from starturn_domain.match.settings import Settings
from tests.domain.games.space_base.positions import CONTENT, GAME
from tests.support.matches import seed_of

_REWARDS = (
    *("credits 3", "vp 1", "income 1", "tokens 1", "bonus roll", "place charge", "move charge", "lose vp 1"),
    *("buy 2", "buy card into 3 to 6", "claim 2 level 1", "search level 1 2 3", "swap sectors 2 7"),
    *(
        "exchange",
        "swap cards",
        "move deployed",
        "deploy any",
        "overrun 1",
        "each player (credits 1 or vp 1)",
    ),
    *("each player (may (swap cards) + bonus roll)", "may (buy 1 + credits 1)", "(vp 1 or claim 1 level 2)"),
)
_ROUTES = (
    *("arrow left", "arrow right", "arrow either", "arrow up", "arrow up right", "arrow down", "cure"),
    *("arrow down right", "if roll 1 2 (arrow either + bonus roll)", "may (arrow left or cure)"),
)
_ABILITIES = (
    *(
        "green 2: shift -2 1 3",
        "green 3: modify die",
        "green 2: double + vp 1",
        "blue 2: reroll",
        "blue 2: set die",
    ),
    *("orange 1: private roll", "orange 2: set die + credits 1"),
)


def wild_content(seed):
    """A valid pack whose starters and ships combine every effect at random."""
    rng = Random(seed)

    def side():
        reward = " + ".join(rng.choice(rng.choice([_REWARDS, _ROUTES, _REWARDS[:3]])) for _ in range(2))
        windowed = (
            f"{rng.choice(['blue', 'red', 'green'])} {rng.choice(['1', 'linked 2'])}: {rng.choice(_REWARDS)}"
        )
        return read_side(
            rng.choice([reward, reward, f"{reward}; {rng.choice(_ABILITIES)}", f"{reward}; {windowed}"])
        )

    def wild(card):
        if not card.is_ship:
            return card
        return replace(
            card, station=side(), deployed=side(), or_higher=card.kind is CardKind.SHIP and card.cost == 3
        )

    return replace(
        CONTENT, cards=tuple(map(wild, CONTENT.cards)), die_prices=(0, 1, 1), cube_prices=(1, 1, 0, 2, 3)
    )


class Packed(SpaceBase):
    """The game with other content as its built-in pack."""

    def __init__(self, content):
        self._pack = replace(GAME.pack(), content=content)

    def pack(self):
        return self._pack


def start(bots, seed=0, content=CONTENT, **options):
    settings = Settings(GAME.id, len(bots), options)
    return seat_bots(Edition(GAME, "any", content), settings, bots, seed_of(seed))


def played(bots, seed=0, content=CONTENT, **options):
    steps = start(bots, seed, content, **options)
    return steps + list(play_out(steps[-1].after, Random(seed)))
