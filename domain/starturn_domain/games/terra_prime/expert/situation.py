"""How long the game will last, what the map's dangers cost our ship, and what the rivals may do first."""

from collections import Counter
from functools import cached_property

from msgspec.structs import replace

from ..bot.arms import Arms
from ..bot.outlook import Document, Pursuits
from ..content import ASTEROIDS_AT, OUTPOST, SectorId, SlotId, Tile, Zone
from ..equipment import Module
from ..laying import POINTS_FOR_A_PLANET
from ..rules.aliens import POINTS_FOR_A_SYMBOL
from ..rules.turns import MARKERS_LEFT_AT_THE_END
from ..terms import Setup
from .chart import Chart, chart_of
from .kits import Kit, Stakes, kit_of

# The worth of one action, in LP.
ACTION = 1.3
# A plan seeks a fight only if one attempt has this chance.
LIKELY_WIN = 0.45

_TURNS_FOR_OUR_MARKER = 2.4
_TURNS_FOR_A_RIVALS_MARKER = 2.8
_TURNS_FOR_A_YELLOW_TILE = 8.0
_READINESS_FOR_AN_ACTION = 0.1
_READINESS_FOR_A_TECH = 0.2
# Of aliens that we reveal: our share of the prize, and the actions beside them after a lost fight.
_SHARE_OF_A_PRIZE = 0.8
_ACTIONS_TO_GET_CLEAR = 1.5
# Of the cubes and markers aboard a rival's ship, the share that it scores in its last turn.
_SHARE_A_RIVAL_SCORES = 0.7
_CHANCE_AGAINST_A_RIVAL = 0.5
_CHANCE_OF_A_MUCH_LATER_CUBE = 0.6


class Situation(Arms):
    """What `standard` knows, with the expert's own estimates. Turns count from 0, the current one."""

    def __init__(self, document: Document, setup: Setup) -> None:
        super().__init__(document, setup.board.content, Pursuits())
        # Sums of floats depend on their order, and a restored match need not keep the order of its maps.
        self.public = replace(
            self.public,
            tiles=dict(sorted(self.public.tiles.items())),
            sectors=dict(sorted(self.public.sectors.items())),
            colonies=dict(sorted(self.public.colonies.items())),
        )
        self.document = document
        self.setup = setup
        self.rivals = [each for seat, each in enumerate(self.public.players) if seat != self.seat]
        self._reveals: dict[tuple[Kit, str], float] = {}
        self._sites: dict[tuple[SectorId, int], float] = {}
        self._cubes: dict[SectorId, float] = {}

    @cached_property
    def turns_left(self) -> float:
        public = self.public
        if public.ending:
            return public.ending.turns_left // len(public.players)
        limits = [len(self.yellow_left) * _TURNS_FOR_A_YELLOW_TILE / len(public.players)]
        for seat, each in enumerate(public.players):
            pace = _TURNS_FOR_OUR_MARKER if seat == self.seat else _TURNS_FOR_A_RIVALS_MARKER
            limits.append(pace * (each.reserve + each.ship.markers - MARKERS_LEFT_AT_THE_END))
        return 1 + min(limits)

    @cached_property
    def yellow_left(self) -> frozenset[SlotId]:
        return frozenset(self.board.slots_in(Zone.YELLOW)).difference(self.public.tiles)

    @cached_property
    def can_sell(self) -> bool:
        """Whether there is time to sell the cubes aboard."""
        return self.ship.has_shuttle or self.board.steps_home[self.ship.sector] < self.actions_left

    @cached_property
    def kit(self) -> Kit:
        ship, public = self.ship, self.public
        extra_actions = self.abilities.actions - 2
        readiness = min(_READINESS_FOR_AN_ACTION * extra_actions + _READINESS_FOR_A_TECH * len(ship.techs), 1)
        prices, cells = tuple(public.prices.items()), public.stock[Module.FUEL_CELL]
        stakes = Stakes(self.board, self.turns_left, self.forecast, prices, cells, readiness)
        return kit_of(stakes, ship.modules, tuple(sorted(ship.techs)))

    @cached_property
    def chart(self) -> Chart:
        public, kit, fields, aliens = self.public, self.kit, [], []
        for at, shown in public.sectors.items():
            dice = shown.asteroids - (at in public.colonies and public.colonies[at].owner == self.seat)
            if dice > 0:
                fields.append((at, dice, _toll(kit.damage(dice))))
        for slot, tile in public.tiles.items():
            if tile.aliens:
                odds = kit.fight(tile.aliens)
                aliens.append((slot, tile.aliens, 0 if odds.chance >= LIKELY_WIN else _toll(odds.damage)))
        return chart_of(self.board, frozenset(public.tiles), tuple(fields), tuple(aliens))

    @cached_property
    def way_home(self) -> dict[SectorId, float]:
        """By sector, the cost in actions of flying to the Outpost."""
        tolls = self.chart.tolls
        return {
            at: len(route.path) + sum([tolls[each] for each in route.path[:-1]])
            for at, route in self.chart.routes(OUTPOST).items()
        }

    def known_of(self, slot: SlotId) -> str:
        """A face-down tile's id if we have scanned it, and otherwise its zone."""
        return self.scans.get(slot) or self.board.zones[slot]

    def reveal(self, kit: Kit, slot: SlotId) -> float:
        """The LP to expect from a face-down tile's aliens and asteroids. It is usually negative."""
        key = kit, self.known_of(slot)
        if key not in self._reveals:
            tiles = self.could_be_at(slot)
            total = sum([_surprise(kit, tile) * copies for tile, copies in Counter(tiles).items()])
            self._reveals[key] = total / len(tiles)
        return self._reveals[key]

    @cached_property
    def score_to_beat(self) -> float:
        """The best score that a rival would reach with one more turn. A weapon die stands for 1 LP."""
        prices, home, scores = self.public.prices, self.board.steps_home, []
        for rival in self.rivals:
            cubes = sum([prices[cube] for cube in rival.ship.cargo])
            colonies = min(rival.ship.markers, 2) * (POINTS_FOR_A_PLANET + home[rival.ship.sector])
            scores.append(
                rival.score + _SHARE_A_RIVAL_SCORES * (cubes + colonies) + rival.abilities.weapon_dice
            )
        return max(scores)

    def chance_to_be_first(self, at: SectorId, turn: int) -> float:
        """That no rival puts a marker in a sector before a turn of ours. A nearer rival counts for more."""
        if (at, turn) not in self._sites:
            steps, chance = self.board.steps_from(at), 1.0
            for rival in self.rivals:
                away = steps[rival.ship.sector]
                if rival.ship.markers and away < rival.abilities.actions * turn:
                    chance *= _CHANCE_AGAINST_A_RIVAL ** min(3 / (away + 1), 2)
            self._sites[at, turn] = chance
        return self._sites[at, turn]

    def chance_of_a_cube(self, at: SectorId, turn: int) -> float:
        """That no rival takes a colony's cube before a later turn of ours."""
        if turn > 1:
            return _CHANCE_OF_A_MUCH_LATER_CUBE
        if at not in self._cubes:
            steps = self.board.steps_from(at)
            within_reach = sum([steps[each.ship.sector] < each.abilities.actions for each in self.rivals])
            self._cubes[at] = _CHANCE_AGAINST_A_RIVAL**within_reach
        return self._cubes[at]


def _toll(damage: float) -> float:
    """In whole actions, so that a small change in the stakes keeps the chart. The tenth breaks ties."""
    return 0.1 + round(damage / ACTION)


def _surprise(kit: Kit, tile: Tile) -> float:
    """The LP that revealing this tile is expected to win or lose."""
    fields = [ASTEROIDS_AT[corner] for corner in tile.corners if corner in ASTEROIDS_AT]
    worth = -kit.damage(tile.strays) - kit.damage(max(fields, default=0)) * len(fields) / len(tile.corners)
    if tile.aliens:
        # They strike first, and then again until they are beaten or the ship is clear.
        chance, damage = kit.fight(tile.aliens)
        worth += chance * POINTS_FOR_A_SYMBOL * tile.aliens * _SHARE_OF_A_PRIZE
        worth -= kit.damage(tile.aliens) + damage * (1 - chance) * _ACTIONS_TO_GET_CLEAR
    return worth
