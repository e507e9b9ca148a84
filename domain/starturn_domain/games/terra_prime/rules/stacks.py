"""Which tile lies face down in a slot (TP-2)."""

from .. import events as e
from ..content import SlotId, TileId, Zone
from ..table import Table


def tile_at(table: Table, slot: SlotId) -> TileId:
    """The tile that somebody has already seen there, or else any that nobody has, each as likely.

    That gives the odds of a shuffled deal, and leaves nothing in the state to foresee.
    """
    board, state = table.setup.board, table.state
    if slot in state.face_down:
        return state.face_down[slot]
    drawn = [*state.face_down.values(), *[laid.tile for laid in state.tiles.values()]]
    return table.dice.pick(board.stack_without(board.zones[slot], drawn))


def deal(table: Table) -> None:
    """Rules version 1 settles every slot at setup."""
    board = table.setup.board
    for zone in Zone:
        if slots := board.slots_in(zone):
            table.emit(e.TilesDealt(zone, tuple(table.dice.shuffled(board.stack(zone))[: len(slots)])))
