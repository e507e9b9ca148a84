"""How much of the match is left."""

import math
from typing import NamedTuple

from starturn_domain.kernel import Seat

from ..bot.worth import HITS
from ..cards import effects as fx
from ..cards.sides import Haul
from ..console import places
from ..rules.charges import ongoing
from ..rules.ending import GOAL
from ..rules.plutonium import MOST_SEATS_ROLLING_EVERY_TURN
from ..state import Player
from ..table import Position
from ..terms import Setup

# The share of rolls on which sector 13 usually pays.
_FORECAST_RATE = 0.22


class Horizon(NamedTuple):
    """What one seat can expect, leaving out a roll that has been made and the buy phase that follows it."""

    own_rolls: float
    other_rolls: float
    rounds: float
    rolls_to_next_buy: int
    spendable: float
    """The share of the rolls that come before the seat's last buy phase."""
    is_postponed: bool
    """Whether a colony will lower the top scores and add a round (SB-105)."""


def horizon_of(position: Position, seat: Seat) -> Horizon:
    state, seats = position.state, position.setup.seats
    place = (seat - state.first) % seats
    rolled = (state.active - state.first) % seats + (state.turn.dice is not None)
    is_postponed = any(
        fx.PostponeEnd() in effects for each in range(seats) for _, effects in ongoing(position, each)
    )
    later = _later_rounds(position, (seats - rolled) / seats) + is_postponed
    later = min(later, position.setup.options.round_limit - max(state.round, 1))
    rolls, own = later * seats + seats - rolled, later + (place >= rolled)
    spendable = max(0, 1 - (seats - 1 - place) / rolls) if rolls else 0
    return Horizon(own, rolls - own, rolls / seats, (place - rolled) % seats + 1, spendable, is_postponed)


def activations(sector: int, deployed: bool, own_rolls: float, other_rolls: float) -> float:
    """How often a place on a console pays in these rolls."""
    if sector == fx.SECTOR_13:
        return _FORECAST_RATE * (own_rolls + other_rolls)
    return HITS[sector] * (other_rolls if deployed else own_rolls)


def die_rolls(setup: Setup, own_rolls: float, other_rolls: float) -> float:
    """How often a Shy Plutonium die shows its symbol in these rolls."""
    return (other_rolls + own_rolls * (setup.seats <= MOST_SEATS_ROLLING_EVERY_TURN)) / 6


def _later_rounds(position: Position, rest_of_round: float) -> float:
    """The rounds that will follow this one."""
    state, setup = position.state, position.setup
    if state.last_round or any(player.vp >= GOAL for player in state.players):
        return 0
    soonest = min(_rounds_to_goal(setup, player) for player in state.players) - rest_of_round
    # A smooth max(0, x): when the end is near, a round more is still possible and a round fewer is not.
    return math.log1p(math.exp(3 * (soonest + 1))) / 3


def _rounds_to_goal(setup: Setup, player: Player) -> float:
    """Supposes that the player's VP in a round rise steadily. The factors were fitted to bot matches."""
    missing = max(0, GOAL - player.vp - 0.28 * player.credits)
    pace, rise = _pace(setup, player), 0.03 + 0.08 * (setup.seats - 1)
    return (math.sqrt(pace**2 + 2 * rise * missing) - pace) / rise


def _pace(setup: Setup, player: Player) -> float:
    """About how many VP a round brings, counting what the credits will buy."""
    pace = _progress(Haul(credits=player.income), has_effect=False)
    for card, sector, deployed in places(player):
        reward = setup.rewards[deployed][card]
        hits = activations(sector, deployed, 1, setup.seats - 1)
        pace += hits * _progress(reward.haul, bool(reward.others or reward.ability))
    for die in player.dice + player.stored_dice:
        haul = Haul.of(setup.dice[die].face.reward)
        pace += die_rolls(setup, 1, setup.seats - 1) * _progress(haul, not haul)
    return pace


def _progress(haul: Haul, has_effect: bool) -> float:
    return 0.7 * haul.vp + 0.32 * haul.credits + 1.25 * has_effect
