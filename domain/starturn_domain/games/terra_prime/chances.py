"""Each seat's chance of winning. docs/review.md says how the weights are fitted."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

from starturn_domain.kernel import ChanceModel, Prospects, Seat

from .board import Board
from .content import OUTPOST, SectorId, SlotId, Zone
from .rules.turns import MARKERS_LEFT_AT_THE_END
from .ship import Player
from .table import Position

Sites: TypeAlias = tuple[tuple[SectorId, float], ...]

ROUNDS_FOR_THE_LAST_STEP = 3
ROUNDS_FOR_A_MARKER = 3.5
ROUNDS_FOR_A_YELLOW_TILE = 4
"""If one ship explores alone."""
FADING = 0.88
"""What a gain keeps of its worth for each action that it takes to get."""
UNEXPLORED = 0.5
"""What a colony on a face-down tile keeps of its worth, since the tile may have no planet."""
POINTS_FOR_AN_ALIEN = 3

WEIGHTS = {
    "score": (0.00308, 0.0566),
    "score_and_cargo": (0.0718, 0.0869),
    "score_and_colony": (0.0306, 0.0917),
    "score_and_plans": (0.0793, 0.0894),
    "colonies": (0.697, 0.0396),
    "actions_a_turn": (2.59, 0.0514),
    "capacity": (1.02, 0.0678),
    "weapons": (1.66, 0.0649),
    "shields": (0.104, 0.571),
    "techs": (1.75, 0.0305),
    "tempo": (0.177, 0.177),
    "safety": (0.155, 0.0403),
}


def prospects(position: Position) -> Prospects:
    state, board = position.state, position.setup.board
    sites = (
        *[
            (at, each.points)
            for at, each in state.sectors.items()
            if each.points and at not in state.colonies
        ],
        *[site for slot, site in _frontier(board).items() if slot not in state.tiles],
    )
    prices = board.prices(state.earth)
    cubes = [(at, prices[colony.produces]) for at, colony in state.colonies.items() if colony.stocked]
    aliens = [(slot, tile.aliens) for slot, tile in state.tiles.items() if tile.aliens]
    owners = [colony.owner for colony in state.colonies.values()]
    features = []
    for seat, player in enumerate(state.players):
        ship, actions = player.ship, _actions_left(position, seat)
        steps, home = board.steps_from(ship.sector), board.steps_home[ship.sector]
        cargo = sum([prices[colour] for colour in ship.cargo])
        pickups = [(steps[at] + board.steps_home[at] + 2, price) for at, price in cubes if ship.room > 0]
        fights = [
            (min([steps[at] for at in board.corners[slot]]), POINTS_FOR_AN_ALIEN * symbols)
            for slot, symbols in aliens
            if ship.weapon_dice >= symbols
        ]
        engine = min(1.0, actions / (2 * ship.actions))
        features.append(
            {
                "score": player.score,
                # With the score in them, a gain that is in sight never outweighs the same gain in hand.
                "score_and_cargo": player.score + _best([(home + 1, cargo)], actions),
                "score_and_colony": player.score + _next_colony(position, player, sites, actions),
                "score_and_plans": player.score
                + _best([(home + 1, cargo)], actions)
                + _best(pickups, actions) / 2
                + _best(fights, actions) / 2,
                "colonies": engine * owners.count(seat),
                "actions_a_turn": engine * ship.actions,
                "capacity": engine * ship.capacity,
                "weapons": engine * ship.weapon_dice,
                "shields": engine * ship.shield_dice,
                "techs": engine * len(ship.techs),
                "tempo": actions / ship.actions if state.ending else -_wait(position, seat),
                "safety": -_danger(position) if seat == state.active else 0,
            }
        )
    return Prospects(features, _rounds_left(position))


def _best(gains: Iterable[tuple[int, float]], actions: float) -> float:
    """The best of some gains, each with the actions that it takes, if there is still time for it."""
    return max([gain * FADING**cost for cost, gain in gains if cost <= actions], default=0)


def _next_colony(position: Position, player: Player, sites: Sites, actions: float) -> float:
    """A ship without a marker must first refill at the Outpost."""
    board, ship = position.setup.board, player.ship
    if ship.markers:
        return _best_site(board, ship.sector, sites, actions)
    detour = board.steps_home[ship.sector] + 1
    return FADING**detour * _best_site(board, OUTPOST, sites, actions - detour) if player.reserve else 0


@lru_cache(maxsize=256)
def _best_site(board: Board, start: SectorId, sites: Sites, actions: float) -> float:
    steps = board.steps_from(start)
    return _best([(steps[at] + 1, points) for at, points in sites], actions)


@lru_cache(maxsize=32)
def _frontier(board: Board) -> dict[SlotId, tuple[SectorId, float]]:
    """Each tile's corner nearest the Outpost, and the points that a colony near it is likely to give."""
    nearest = {slot: min(ring, key=board.steps_home.__getitem__) for slot, ring in board.corners.items()}
    return {slot: (at, UNEXPLORED * (3 + board.steps_home[at])) for slot, at in nearest.items()}


def _wait(position: Position, seat: Seat) -> float:
    """The rounds until the seat's next turn. The part of its turn that the active seat has used counts."""
    state, seats = position.state, position.setup.seats
    if seat == state.active:
        return max(0, 1 - state.turn.actions_left / state.ship(seat).actions)
    return (seat - state.active) % seats / seats


def _actions_left(position: Position, seat: Seat) -> float:
    state = position.state
    if state.ending is None:
        return math.inf
    has_a_turn = (
        (seat - state.active) % position.setup.seats or position.setup.seats
    ) <= state.ending.turns_left
    return has_a_turn * state.ship(seat).actions + (seat == state.active) * state.turn.actions_left


def _danger(position: Position) -> float:
    """The hits that the active ship has taken or can expect. Each die hits half the time."""
    turn = position.state.turn
    return turn.hits + sum([hazard.dice for hazard in turn.hazards]) / 2


def _rounds_left(position: Position) -> float:
    state, setup = position.state, position.setup
    this_turn = state.turn.actions_left / state.ship(state.active).actions
    if state.ending:
        return (state.ending.turns_left + this_turn) / setup.seats
    markers = min([player.markers_left for player in state.players]) - MARKERS_LEFT_AT_THE_END
    face_down = sum(
        [zone is Zone.YELLOW and slot not in state.tiles for slot, zone in setup.board.zones.items()]
    )
    to_trigger = min(
        ROUNDS_FOR_A_MARKER * markers, ROUNDS_FOR_A_YELLOW_TILE * face_down / setup.seats or math.inf
    )
    to_stall = setup.idle_rounds + state.eventful_round - state.round
    # The limit on idle rounds starts again with each tile or marker, so it counts for less.
    return 1 + max(0, min(ROUNDS_FOR_THE_LAST_STEP + to_trigger, 2 * to_stall))


MODEL = ChanceModel(prospects, WEIGHTS)
