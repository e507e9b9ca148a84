"""Each seat's chance of winning. docs/review.md says how the weights are fitted."""

import math
from functools import lru_cache
from itertools import product

from starturn_domain.kernel import ChanceModel, Prospects, Seat, paths

from .board import Board
from .content import FIELDS, BlockId
from .effects.navigation import JUMP
from .pieces import COLONY, SPEED, Planet
from .resources import Extractor
from .rules.odds import win_chance
from .state import SEATS, Phase, Player
from .table import Position
from .techs import TOKENS, TURNS, Building, Colour, Tech

EXTRA_HARVEST = {Extractor.BASE: 5.5, Extractor.SPECIALIZED: 10}
# These are rough numbers of turns.
TO_BUILD = 2
TO_MUSTER = 1.5
TO_BEAT_A_GUARD = 3
NEVER = 30

WEIGHTS = {
    "planets": (0.2, 0.945),
    "root": (0.153, 0.0423),
    "pace": (0.809, 0.0148),
    "threat": (0.231, 4.52),
    "harvest": (0.0191, 0.314),
    "reserves": (0.0323, 0.00188),
    "jump_fuel": (0.0683, 0.00355),
    "buildings": (3.56, 1.19),
    "techs": (0.431, 0.177),
    "jumpgate": (1.5, 0.0289),
    "ships": (0.0335, 0.0335),
    "crews": (0.0244, 0.4),
    "garrisons": (1.4, 0.0321),
    "combat": (0.278, 0.57),
    "tempo": (0.0752, 0.0752),
    "starter": (0.0803, 0.0672),
}


def prospects(position: Position) -> Prospects:
    state = position.state
    turns = [_Campaign(position, seat).turns_to_win() for seat in SEATS]
    features = []
    for seat, player in enumerate(state.players):
        ships, planets = state.ships_of(seat).values(), state.planets_of(seat).values()
        reserves, jumps = player.reserves, player.owns(Tech.JUMPGATE)
        features.append(
            {
                "planets": len(planets),
                "root": any(planet.root and planet.field is FIELDS[seat] for planet in planets),
                "pace": -turns[seat],
                "threat": 1 / (1 + turns[seat]),
                "harvest": sum([EXTRA_HARVEST[level] for level in player.extractors.values()]),
                "reserves": reserves.metal + reserves.gas + reserves.crystal,
                "jump_fuel": jumps * reserves.crystal * (not position.setup.options.one_jumpgate_per_turn),
                "buildings": len(player.buildings) + len(player.under_construction),
                "techs": len(player.techs) + len(player.research),
                "jumpgate": -_from_now(_wait_for(player, Tech.JUMPGATE), seat == state.active),
                "ships": math.sqrt(sum([ship.durability for ship in ships])),
                "crews": math.sqrt(sum([ship.regiments for ship in ships])),
                "garrisons": math.sqrt(sum([planet.regiments for planet in planets])),
                "combat": _combat_odds(position, seat),
                "tempo": (seat == state.active) * (1 if state.phase is Phase.PROGRESS else 0.5),
                "starter": seat == state.first,
            }
        )
    return Prospects(features, min(turns), position.setup.options.round_limit - state.round + 1)


class _Campaign:
    """A rough count of the turns that one seat needs to win, if the other only stays where it is."""

    def __init__(self, position: Position, seat: Seat) -> None:
        state, self.board, self.seat = position.state, position.setup.board, seat
        player = state.players[seat]
        self.planets = state.planets.values()
        self.held = [planet for planet in self.planets if planet.controller == seat]
        self.ships = [ship for ship in state.ships.values() if ship.owner == seat and ship.regiments]
        self.foes = [ship for ship in state.ships.values() if ship.owner != seat]
        self.acting = seat == state.active
        self.to_jump = _from_now(_wait_for(player, Tech.JUMPGATE), self.acting)
        self.to_cross = _from_now(_wait_for(player, Tech.PATHFINDER), self.acting)
        hurries = Building.LABORATORY in player.buildings and not position.setup.options.one_jumpgate_per_turn
        self.between_jumps = 0.5 if hurries else 1
        self.to_launch = TO_MUSTER + sum(
            [_wait_to_build(player, each) for each in Building if each is not Building.LABORATORY]
        )

    def turns_to_win(self) -> float:
        colours = [planet.colour for planet in self.held]
        turns = {
            planet: self._turns_to_take(planet) for planet in self.planets if planet.colour not in colours
        }
        theirs = [planet for planet in self.planets if planet.controller not in (None, self.seat)]
        plans = [theirs] if all(planet in turns for planet in theirs) else []
        missing = [
            [each for each in turns if each.colour is colour] for colour in Colour if colour not in colours
        ]
        plans += [list(plan) for plan in product(*missing) if self._conquers([*self.held, *plan])]
        # Several Ships can fly at once, so a plan takes less than the sum of its parts.
        costs = [[turns[planet] for planet in plan] for plan in plans if plan]
        return min([NEVER, *[(max(each) + sum(each)) / 2 for each in costs]]) if costs else NEVER / 3

    def _conquers(self, planets: list[Planet]) -> bool:
        at_home = [planet.root for planet in planets if planet.field is FIELDS[self.seat]]
        return any(at_home) and len(at_home) < len(planets)

    def _turns_to_take(self, planet: Planet) -> float:
        crew = COLONY - planet.regiments if planet.controller is None else 1
        guards = [foe for foe in self.foes if foe.at in self.board.around(planet.at)]
        best = float(NEVER)
        for port in self.held:
            best = min(
                best, self._flight(port.at, planet.at, self.to_launch) + len(guards) * TO_BEAT_A_GUARD / 2
            )
        for ship in self.ships:
            if ship.regiments >= crew:
                wait = (1 if ship.new or ship.pulsed else ship.moved / SPEED) if self.acting else 0.5
                risk = sum(
                    [
                        1 - win_chance(ship.regiments - foe.regiments, ship.durability, foe.durability)
                        for foe in guards
                    ]
                )
                best = min(best, self._flight(ship.at, planet.at, wait) + risk * TO_BEAT_A_GUARD)
        return best

    def _flight(self, start: BlockId, goal: BlockId, wait: float) -> float:
        by_lanes, by_crossing, jumps = _legs(self.board, start, goal)
        return min(
            wait + by_lanes,
            max(wait, self.to_cross) + by_crossing,
            max(wait, self.to_jump) + jumps * self.between_jumps,
        )


@lru_cache(maxsize=8192)
def _legs(board: Board, start: BlockId, goal: BlockId) -> tuple[float, float, float]:
    """The turns of flight without a tech and with Pathfinder, and the jumps with Jumpgate."""
    one, other, distance = board.blocks[start], board.blocks[goal], board.distance(start, goal)
    by_lanes = _steps_to(board, goal).get(start, NEVER * SPEED) / SPEED
    by_crossing = (abs(one.x - other.x) + abs(one.y - other.y)) / SPEED + 1.5
    return by_lanes, by_crossing, 1 if distance == JUMP else max(2, math.ceil(distance / JUMP))


@lru_cache(maxsize=256)
def _steps_to(board: Board, goal: BlockId) -> dict[BlockId, int]:
    return paths.distances([goal], lambda at: [to for to, crosses in board.exits[at].items() if not crosses])


def _from_now(turns: float, acting: bool) -> float:
    """Techs advance when a seat's turn begins, which for the waiting seat is half a round away."""
    return turns if acting else max(1, turns) - 0.5


def _wait_to_build(player: Player, building: Building) -> float:
    return 0 if building in player.buildings else 1 if building in player.under_construction else TO_BUILD


def _wait_for(player: Player, tech: Tech) -> float:
    """The turns until a Laboratory tech can be used. Crystal can buy off a cooldown (BN-20)."""
    if dial := player.techs.get(tech):
        return dial.cooldown / (1 + (player.reserves.crystal >= 4 * dial.cooldown) * 5)
    for project in player.research:
        if project.tech is tech:
            return project.turns
    return _wait_to_build(player, Building.LABORATORY) + 1 + TURNS[TOKENS[tech].tier]


def _combat_odds(position: Position, seat: Seat) -> float:
    state = position.state
    if state.combat is None or any(name not in state.ships for name in state.combat.ships):
        return 0
    ours, theirs = (state.ships[state.combat.ships[each]] for each in (seat, 1 - seat))
    return win_chance(ours.regiments - theirs.regiments, ours.durability, theirs.durability)


MODEL = ChanceModel(prospects, WEIGHTS)
