"""Phrases that labels, prompts and narration share."""

from functools import lru_cache

from starturn_domain.kernel import Seat

from .pieces import PieceId, PieceKind


@lru_cache(maxsize=64)
def piece_name(piece: PieceId) -> str:
    """`Cruiser`, `Base`, `Scout A` or `Scout B`."""
    kind = piece.partition("-")[0]
    return f"Scout {piece[-1].upper()}" if kind == PieceKind.SCOUT else kind.title()


def owned_piece(owner: Seat, piece: PieceId) -> str:
    """As in "seat 2's Base"."""
    return f"seat {owner}'s {piece_name(piece)}"
