"""Taking back the newest action (TX-53 to TX-55, TX-89, TX-96)."""

from starturn_domain.kernel import Option, Seat, require

from .. import commands as c
from .. import events as e
from ..state import ActionType, Checkpoint, State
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
        cost = tally(then.hand.lacks(now.hand), research=now.research - then.research)
        gain = tally(now.hand.lacks(then.hand), plus_one=then.plus_one - now.plus_one)
        label = f"Undo {_last_action(position.state, saved)}"
        return Option(label, "Turn", (), command, cost=cost, gain=gain, rule="TX-53", final=True)


def _last_action(state: State, saved: Checkpoint) -> str:
    now, then = state.players[state.active], saved.player
    if saved.action is ActionType.MOVE:
        return "your last flight" if now.hand == then.hand else "paying for the Move"
    if saved.action is ActionType.BUILD:
        if now.research != then.research:
            return "buying the Research Token"
        return "paying for the Repair" if now.repaired != then.repaired else "building the piece"
    if now.plus_one != then.plus_one:
        return "playing Plus One"
    return "your last jettison" if then.hand.holds(now.hand) else "your last trade with the Yard"
