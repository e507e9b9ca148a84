"""Hexagonal geometry in axial coordinates. Directions run clockwise on a screen, where y points down."""

from typing import TypeAlias

Hex: TypeAlias = tuple[int, int]

DIRECTIONS: tuple[Hex, ...] = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))


def neighbours(at: Hex) -> list[Hex]:
    return [(at[0] + q, at[1] + r) for q, r in DIRECTIONS]


def on_ring(ring: int, side: int, offset: int) -> Hex:
    """The hex that lies `offset` steps clockwise from corner `side` of a ring about the origin."""
    corner, along = DIRECTIONS[side], DIRECTIONS[(side + 2) % 6]
    return ring * corner[0] + offset * along[0], ring * corner[1] + offset * along[1]
