"""Taking back the newest action (TX-53 to TX-55, TX-89, TX-96)."""

from functools import lru_cache

from starturn_domain.kernel import Option, Seat, require

from .. import commands as c
from .. import events as e
from ..cards import NO_CARDS, Cards
from ..state import ActionType
from ..table import Move, Position, Table, is_out_of_undos
from ..targets import tally


class Undo(Move[c.Undo]):
    timing = "TX-53", "You undo on your own turn, with nothing else under way."

    def legal(self, position: Position, seat: Seat) -> list[c.Undo]:
        return [c.Undo()] if position.state.turn.checkpoints and not is_out_of_undos(position) else []

    def check(self, position: Position, seat: Seat, command: c.Undo) -> None:
        saved = position.state.turn.checkpoints
        require(saved, "TX-55", "Nothing can be undone: what came before is locked or final.")
        require(not is_out_of_undos(position), "TX-96", "You have used this turn's undos.")

    def play(self, table: Table, seat: Seat, command: c.Undo) -> None:
        table.emit(e.ActionUndone(seat, table.state.turn.checkpoints[-1].action))

    def option(self, position: Position, seat: Seat, command: c.Undo) -> Option:
        saved = position.state.turn.checkpoints[-1]
        now, then = position.state.players[seat], saved.player
        return _undo_option(
            saved.action,
            now.hand - then.hand,
            now.research - then.research,
            now.repaired != then.repaired,
            now.plus_one != then.plus_one,
        )


@lru_cache(maxsize=1024)
def _undo_option(action: ActionType, cards: Cards, research: int, repair: bool, plus_one: bool) -> Option:
    """The arguments are what the action changed. In `cards`, those that it spent are negative."""
    taken, spent = NO_CARDS.lacks(cards), cards.lacks(NO_CARDS)
    if action is ActionType.MOVE:
        what = "paying for the Move" if spent else "your last flight"
    elif research:
        what = "buying the Research Token"
    elif action is ActionType.BUILD:
        what = "paying for the Repair" if repair else "building the piece"
    elif plus_one:
        what = "playing Plus One"
    else:
        what = "your last trade with the Yard" if taken else "your last jettison"
    cost, gain = tally(taken, research=research), tally(spent, plus_one=int(plus_one))
    return Option(f"Undo {what}", "Turn", (), c.Undo(), cost=cost, gain=gain, rule="TX-53", final=True)
