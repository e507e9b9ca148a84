"""Which planets would win the game (BN-4 to BN-6)."""

from functools import lru_cache
from itertools import product

from ..techs import Colour
from .forecast import Site

_COLOURS = tuple(Colour)


@lru_cache(maxsize=1024)
def conquests(sites: tuple[Site, ...], side: int) -> list[tuple[int, ...]]:
    """Each set of planets, as places in `sites`, that would complete the side's conquest."""
    held = {site.colour: place for place, site in enumerate(sites) if site.owner == side}
    choices = [
        [held[colour]]
        if colour in held
        else [place for place, site in enumerate(sites) if site.colour is colour]
        for colour in _COLOURS
    ]
    return [
        tuple([place for place in places if sites[place].owner != side])
        for places in product(*choices)
        if any(sites[place].home != side for place in places)
        and any(sites[place].home == side and sites[place].root for place in places)
    ]


@lru_cache(maxsize=1024)
def victories(sites: tuple[Site, ...], side: int) -> list[tuple[int, ...]]:
    """The conquests, and before them all the opponent's planets if the side may take each one."""
    theirs = tuple([place for place, site in enumerate(sites) if site.owner == 1 - side])
    elimination = [theirs] if all(may_take(sites, side, sites[place]) for place in theirs) else []
    return elimination + [places for places in conquests(sites, side) if places != theirs]


def may_take(sites: tuple[Site, ...], side: int, target: Site) -> bool:
    return not any(site.owner == side and site.colour is target.colour for site in sites)


def has_won(sites: tuple[Site, ...], side: int) -> bool:
    return () in victories(sites, side)
