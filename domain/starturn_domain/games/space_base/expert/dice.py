"""Setting and rerolling dice, judged by what every console would gain from each result."""

from collections.abc import Iterable
from itertools import product
from statistics import fmean

from starturn_domain.kernel import Command

from .. import commands as c
from ..cards.effects import SECTOR_13, SetDie
from ..console import ability_of
from ..state import Player, State
from ..table import PIPS
from . import weights as w
from .prices import USUAL_WORTH, charges_per_use
from .prospects import Prospects


def best_change(
    prospects: Prospects, state: State, moves: Iterable[Command]
) -> tuple[float, c.SetDie | c.Reroll] | None:
    """The best of the moves that set or reroll dice, with its gain after the charges that it costs."""
    changes = [move for move in moves if isinstance(move, c.SetDie | c.Reroll)]
    if not changes:
        return None
    me, worth = state.players[prospects.seat], _worth_of_pairs(prospects, state)
    showing = me.roll.dice if me.roll else state.turn.dice or state.turn.set_dice

    def expected(*fixed: int) -> float:
        return fmean(worth[(*fixed, *rest)] for rest in product(PIPS, repeat=2 - len(fixed)))

    def gain(move: c.SetDie | c.Reroll) -> float:
        if isinstance(move, c.SetDie):
            after = expected(*showing, move.number)
        else:
            after = expected(*(pips for die, pips in enumerate(showing) if die not in move.dice))
        return after - expected(*showing) - _cost(prospects, me, move.card)

    return max(((gain(move), move) for move in changes), key=lambda each: each[0])


def _cost(prospects: Prospects, me: Player, card: str | None) -> float:
    ability = ability_of(prospects.setup.cards, me, card) if card else None
    if not (card and ability and ability.on_dice):
        return 0
    gained = prospects.now.prices.effects(ability.effects) - USUAL_WORTH[type(ability.on_dice)]
    held = prospects.charge(me, card) * charges_per_use(prospects.setup, ability)
    # A die is set before anything is known of the roll, so waiting brings no better occasion.
    return held * (0.4 if isinstance(ability.on_dice, SetDie) else 1) - gained


def _worth_of_pairs(prospects: Prospects, state: State) -> dict[tuple[int, ...], float]:
    """The seat's gain from each pair, less its opponents' unless this is a bonus roll."""
    worth: dict[tuple[int, ...], float] = dict.fromkeys(product(PIPS, PIPS), 0.0)
    rival = 0 if state.players[prospects.seat].on_bonus_roll else w.RIVAL / (prospects.setup.seats - 1)
    for seat, player in enumerate(state.players):
        table = prospects.now.tables(player)[seat != prospects.seat]
        for a, b in product(PIPS, PIPS):
            forecast = 0.7 * table[SECTOR_13] * (a in player.forecasts and b in player.forecasts)
            paid = max(table[a] + table[b], table[a + b]) + forecast
            worth[a, b] += paid if seat == prospects.seat else -rival * paid
    return worth
