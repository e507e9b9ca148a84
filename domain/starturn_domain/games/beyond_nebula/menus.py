"""How a menu is put together. Techs come last, and those that Hack copies come last of all."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from starturn_domain.kernel import Command, Form, Menu, Missing, Option, Question, Seat

from .effects.tech_move import HACK, TechMove
from .state import State, opponent
from .table import Move, Position
from .terms import Setup


def _hacks_last(command: Command) -> bool:
    return getattr(command, "hack", False)


class TechQuestion(Question[Setup, State]):
    """A question whose last moves are techs. Most are not face up, so its menu visits only those that are."""

    def __init__(
        self,
        text: Callable[[Position, Seat], str],
        *moves: Move[Any],
        forms: Callable[[Position, Seat, Sequence[Command]], Iterable[Form]] | None = None,
    ) -> None:
        super().__init__(text, *moves, order=_hacks_last)
        self.text, self.forms = text, forms
        self._techs = {move.command.uses: move for move in moves if isinstance(move, TechMove)}
        self._others = moves[: len(moves) - len(self._techs)]
        if any(isinstance(move, TechMove) for move in self._others):
            raise ValueError("A question's techs must be its last moves.")
        self._explained = [move for move in self._explaining if move in self._others]

    def menu(self, position: Position, seat: Seat) -> Menu:
        options: list[Option] = []
        missing: list[Missing] = []
        for move in self._others:
            options += move.options(position, seat)
        for move in self._explained:
            missing += move.missing(position, seat)
        players = position.state.players
        ours, theirs = players[seat].techs, players[opponent(seat)].techs
        for tech, use in self._techs.items():
            # The view already explains a tech that is cooling.
            if tech in ours and not ours[tech].cooldown:
                if listed := use.token_options(position, seat, False):
                    options += listed
                else:
                    missing.append(use.absence(position, seat))
        if HACK in ours and not ours[HACK].cooldown:
            for tech, use in self._techs.items():
                if tech in theirs and not theirs[tech].cooldown:
                    options += use.token_options(position, seat, True)
        forms = self.forms(position, seat, [option.command for option in options]) if self.forms else ()
        return Menu(self.text(position, seat), tuple(options), tuple(forms), missing=tuple(missing))
