"""A seat's menu."""

from starturn_domain.kernel import Menu, Option, Seat

from .asks import asks
from .cards.wording import counted, words
from .questions import MOVES, QUESTIONS, answers, spends_dice
from .state import Phase, Shopping
from .table import Desk, Position

_WINDOWS = {
    Phase.BEFORE_ROLL: "before the roll",
    Phase.BEFORE_BUY: "before the buy",
    Phase.AFTER_BUY: "before the turn ends",
}


def menu(position: Position, seat: Seat) -> Menu:
    desk, kind = Desk(position, seat), asks(position.state)[seat].kind
    options = []
    for command in sorted(answers(desk, kind), key=spends_dice):
        move = MOVES[type(command)]
        label, targets = move.show(desk, command)
        options.append(Option(label, move.group, targets, command))
    return Menu(QUESTIONS[kind].text.format_map(_Facts(desk)), tuple(options))


class _Facts:
    """The blanks of a question's text, each worked out only if the text has it."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def __getitem__(self, blank: str) -> object:
        return getattr(self, blank)()

    def credits(self) -> str:
        return counted(self._desk.player.credits, "credit")

    def card(self) -> str:
        card = self._desk.asked.origin.card
        return self._desk.name(card) if card else "A card"

    def effect(self) -> str:
        effect = self._desk.asked.effect
        return words((effect,) if effect else ())

    def window(self) -> str:
        return _WINDOWS[self._desk.state.phase]

    def dice(self) -> str:
        roll = self._desk.player.roll
        dice = roll.dice if roll else self._desk.state.turn.dice
        return ("your bonus roll of " if self._desk.on_bonus_roll else "") + "{} and {}".format(*dice or ())

    def side(self) -> str:
        return "station cards" if self._desk.as_active else "deployed cards"

    def buying(self) -> str:
        if self._desk.state.turn.shopping is Shopping.OVER:
            return "Your buy phase is over."
        if self._desk.state.turn.bought:
            return "You have bought this turn's card."
        return "You may buy one ship or colony, which takes all of them."
