"""Phrases that labels, prompts and narration share."""

from functools import cache, lru_cache

from starturn_domain.kernel import counted, listed

from .board import Board
from .content import ASTEROIDS_AT, PLANET_AT, Corner, Site, SlotId, Tile
from .cubes import Cubes
from .state import Danger, Hazard


@lru_cache(maxsize=2048)
def cube_words(cubes: Cubes) -> str:
    counts = [counted(cubes.count(colour), f"{colour} cube") for colour in dict.fromkeys(cubes)]
    return listed(counts, empty="no cubes")


@cache
def site_words(site: Site) -> str:
    return "asteroid field" if site is Site.FIELD else f"{site} planet"


@cache
def corner_words(corner: Corner) -> str:
    if corner in PLANET_AT:
        return f"a {site_words(PLANET_AT[corner])}"
    return f"a field of {counted(ASTEROIDS_AT[corner], 'asteroid')}"


@lru_cache(maxsize=512)
def tile_words(tile: Tile) -> str:
    shown = [corner_words(corner) for corner in tile.corners if corner is not Corner.SPACE]
    shown += [counted(tile.aliens, "alien")] if tile.aliens else []
    shown += [counted(tile.strays, "stray asteroid")] if tile.strays else []
    return listed(shown, empty="deep space")


def placement_words(board: Board, slot: SlotId, corners: tuple[Corner, ...]) -> str:
    shown = zip(corners, board.corners[slot], strict=True)
    places = [f"{corner_words(each)} at {board.names[at]}" for each, at in shown if each is not Corner.SPACE]
    return listed(places, empty="nothing at its corners")


def hazard_words(hazard: Hazard) -> str:
    if hazard.is_alien:
        return f"{counted(hazard.dice, 'alien')} on {hazard.slot}"
    return counted(hazard.dice, "stray asteroid" if hazard.kind is Danger.STRAYS else "field asteroid")
