"""What Weapons, Shields and their techs would earn and save in the rest of the game."""

from collections import Counter, defaultdict
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from ..content import ASTEROIDS_AT, Zone
from ..equipment import Module, Tech, Track
from ..rules.aliens import POINTS_FOR_A_SYMBOL
from ..ship import Ship
from .odds import expected_hits, going_first
from .outlook import ACTION, Outlook

# In LP: a typical hit, and the planets and routes that removing a tile's aliens opens, less the detour.
_HIT = 5.0
CLEARING = 2.0
_EXPLORES_IN_A_TURN = 0.4
_HUNTS_IN_A_TURN = 0.3
# A tile that is yet to be found is in play for only part of the remaining game.
_SHARE_OF_THE_TIME_FACE_UP = 0.5
# How often a ship enters each field that it finds or knows of, in a turn.
_CROSSINGS_IN_A_TURN = 0.04
_PASSES_IN_A_TURN = 0.03
# Routes avoid the worst, however dangerous the board is.
_LARGEST_FIELD_CROSSED = 2
_MOST_SURPRISES_IN_A_TURN = 0.6

LADDERS = {
    Track.WEAPONS: (Module.WEAPON, (Tech.WEAPONS_1, Tech.WEAPONS_2, Tech.WEAPONS_3)),
    Track.SHIELDS: (Module.SHIELD, (Tech.SHIELDS_1, Tech.SHIELDS_2, Tech.SHIELDS_3)),
}


class Armament(NamedTuple):
    weapon_dice: int
    hits_on: int
    shield_dice: int
    cancels_on: int


@lru_cache(maxsize=4096)
def armament(modules: tuple[Module, ...], techs: tuple[Tech, ...]) -> Armament:
    ship = Ship(modules=modules, techs=techs)
    return Armament(ship.weapon_dice, ship.hits_on, ship.shield_dice, ship.cancels_on)


@cache
def bounty(symbols: int, arms: Armament) -> float:
    """The gain from fighting one tile's aliens until they are gone, or 0 if they are better left alone."""
    chance, hits = going_first(symbols, *arms)
    if not chance:
        return 0
    return max(POINTS_FOR_A_SYMBOL * symbols + CLEARING - (hits * _HIT + ACTION * (1 - chance)) / chance, 0)


class Forecast(NamedTuple):
    """What a seat can expect to meet, as pairs of a number of dice and how often it comes up."""

    surprises: tuple[tuple[int, float], ...]
    """Attacks that only Shields help against."""
    passes: tuple[tuple[int, float], ...]
    """Actions beside known aliens, where Weapons fire first."""
    quarry: tuple[tuple[int, float], ...]
    """Aliens to hunt."""

    def worth(self, arms: Armament) -> float:
        won = sum([count * bounty(symbols, arms) for symbols, count in self.quarry])
        hits = sum(
            [count * expected_hits(dice, arms.shield_dice, arms.cancels_on) for dice, count in self.surprises]
        )
        hits += sum([count * going_first(symbols, *arms)[1] for symbols, count in self.passes])
        return won - _HIT * hits


@lru_cache(maxsize=1024)
def _refit(
    forecast: Forecast, others: tuple[Module, ...], techs: tuple[Tech, ...], module: Module, counts: range
) -> float:
    # A Shield is sold only at a colony, one in a visit.
    errand = ACTION if module is Module.WEAPON else 2 * ACTION
    return max(
        forecast.worth(armament((*others, *[module] * count), techs))
        - sum([1 + each + errand for each in range(counts.start, count)])
        for count in counts
    )


def _scaled(counts: dict[int, float], factor: float) -> tuple[tuple[int, float], ...]:
    return tuple([(dice, count * factor) for dice, count in counts.items()])


class Arms(Outlook):
    @cached_property
    def forecast(self) -> Forecast:
        public, turns, seats = self.public, self.turns_left, len(self.public.players)
        outer = self.unseen[Zone.YELLOW] + self.unseen[Zone.RED]
        # The chance that we are the ones to explore any one of those tiles.
        mine = min(turns * _EXPLORES_IN_A_TURN / max(len(outer), 1), 1 / seats)
        surprises: defaultdict[int, float] = defaultdict(float)
        aliens: defaultdict[int, float] = defaultdict(float)
        for tile, copies in Counter(outer).items():
            surprises[tile.aliens] += mine * copies
            surprises[tile.strays] += mine * copies
            found = mine * seats * copies * _SHARE_OF_THE_TIME_FACE_UP
            aliens[tile.aliens] += found
            for corner in filter(ASTEROIDS_AT.__contains__, tile.corners):
                surprises[min(ASTEROIDS_AT[corner], _LARGEST_FIELD_CROSSED)] += (
                    found * _CROSSINGS_IN_A_TURN * turns
                )
        for laid in public.tiles.values():
            aliens[laid.aliens] += 1
        for shown in public.sectors.values():
            surprises[min(shown.asteroids, _LARGEST_FIELD_CROSSED)] += _CROSSINGS_IN_A_TURN * turns
        aliens.pop(0, None)
        surprises.pop(0, None)
        met = min(turns * _MOST_SURPRISES_IN_A_TURN / max(sum(surprises.values()), 1), 1)
        share = min(self._share_of_the_hunt, turns * _HUNTS_IN_A_TURN / max(sum(aliens.values()), 1))
        return Forecast(
            _scaled(surprises, met), _scaled(aliens, _PASSES_IN_A_TURN * turns), _scaled(aliens, share)
        )

    @property
    def _share_of_the_hunt(self) -> float:
        """Each rival who is as well armed takes an equal share, and any other a small one."""
        if not self.pursuits.aliens:
            return 0
        ours = max(self.abilities.weapon_dice, 3)
        rivals = [each.abilities for seat, each in enumerate(self.public.players) if seat != self.seat]
        return 1 / (1 + sum([1 if each.weapon_dice >= ours else 0.15 for each in rivals]))

    def arms_worth(self, module: Module, count: int, techs: tuple[Tech, ...] = (), most: int = 0) -> float:
        """The worth of our armament with these techs too, and with `count` of the module.

        If more of the module would pay for themselves, it counts those as well, up to `most` in all.
        """
        others = tuple([each for each in self.ship.modules if each is not module])
        counts = range(count, max(most, count) + 1)
        return _refit(self.forecast, others, self.ship.techs + techs, module, counts)

    def best_refit(self, module: Module, owned: int, techs: tuple[Tech, ...] = ()) -> float:
        limit = Ship(techs=self.ship.techs + techs).limit(module)
        return self.arms_worth(module, owned, techs, min(limit, owned + self.public.stock[module]))
