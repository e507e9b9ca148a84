"""Plays out one seat's pending decisions by the real rules, without advancing the turn."""

import math
from collections.abc import Callable, Iterable

from starturn_domain import kernel
from starturn_domain.kernel import AnyGame, Command, Draws, Seat

from .. import commands as c
from ..asks import asks
from ..choices import Kind
from ..edits import with_player, with_work
from ..questions import QUESTIONS
from ..rules import queue
from ..rules.light_speed import reveal_drafts
from ..rules.overrun import reveal_cured_cards
from ..rules.rewards import activate
from ..state import Player, State
from ..table import Table
from ..terms import Setup
from .cubes import NUMBERS

Appraise = Callable[[State], float]
# A pack can make a chain of effects very long, so a line of play is judged as it stands after so many steps.
_LONGEST_LINE = 40
# After this many steps in all, the search stops branching and follows only each prompt's first answer.
_MOST_STEPS = 1500


class Search:
    """`dice_key` decides any card that a line of play draws. Bonus rolls are left owed, and never rolled."""

    def __init__(self, game: AnyGame, setup: Setup, seat: Seat, dice_key: bytes) -> None:
        self._game, self.setup, self.seat, self._dice_key = game, setup, seat, dice_key
        self._steps_left = _MOST_STEPS

    def worth(
        self, state: State, kind: str, move: Command, appraise: Appraise, lines: float, steps: int = 0
    ) -> float:
        """The best that the move can lead to. It follows about so many `lines` of play."""
        table = self._table(state)
        QUESTIONS[kind].moves[type(move)].play(table, self.seat, move)
        while steps < _LONGEST_LINE and not table.state.ending:
            steps += 1
            self._steps_left -= 1
            if asked := self._asked(table):
                moves = sensible(table.state.players[self.seat], QUESTIONS[asked].legal(table, self.seat))
                # If there are more moves than lines, it tries a spread of them that includes the first.
                moves = moves[:: math.ceil(len(moves) / (max(1, lines) if self._steps_left > 0 else 1))]
                share = lines / len(moves)
                return max(self.worth(table.state, asked, each, appraise, share, steps) for each in moves)
            if (following := self._step(table)) is None:
                break
            table = following
        reveal_drafts(table)
        return appraise(table.state)

    def _table(self, state: State) -> Table:
        """Drops the other seats' prompts, since no deck can be drawn from while several seats are asked."""
        if len(asks(state)) > 1 or any(work.curing for work in state.work):
            for other in self.setup.clockwise_from(self.seat)[1:]:
                state = with_player(state, other, roll=None)
                state = with_work(state, other, choices=(), in_window=False, curing=None)
        return kernel.Table(self._game, self.setup, state, Draws(self._dice_key, "", {}))

    def _asked(self, table: Table) -> Kind | None:
        work, roll = table.state.work[self.seat], table.state.players[self.seat].roll
        if work.curing:
            return None
        if work.choices:
            return work.choices[0].kind
        return Kind.ALLOCATE if roll and not roll.allocated else None

    def _step(self, table: Table) -> Table | None:
        """The table after the seat's next effect that takes no decision, if it has one."""
        work = table.state.work[self.seat]
        if work.curing:
            reveal_cured_cards(table := self._table(table.state))
        elif work.due:
            activate(table, self.seat, work.due[0].sector)
        elif work.queued:
            queue.resolve_next(table := self._table(table.state), self.seat)
        else:
            return None
        return table


def sensible(player: Player, legal: Iterable[Command]) -> list[Command]:
    """Leaves out rerolls, which no search can judge, and moves that are as good as one that it keeps."""
    kept: list[Command] = []
    modifier = None
    for move in legal:
        match move:
            case c.AcceptForecast():
                wanted = move.cube == max(player.forecasts, key=NUMBERS.index)
            case c.PlaceCube():
                wanted = move.number == NUMBERS[0]
            case c.ModifyDie():
                modifier = modifier or move.card
                wanted = move.card == modifier
            case _:
                wanted = not isinstance(move, c.Reroll)
        if wanted:
            kept.append(move)
    return kept
