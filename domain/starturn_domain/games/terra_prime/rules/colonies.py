"""Colonies, mines and markers (TP-18 to TP-22, TP-25, TP-76, TP-77)."""

from collections.abc import Iterable

from starturn_domain.kernel import Option, Seat, amounts, breach, counted, require

from .. import commands as c
from .. import events as e
from ..content import OUTPOST, PRODUCT_OF
from ..offers import offer, sought
from ..ship import Player
from ..state import State
from ..table import Move, Position, Table, require_home
from ..words import site_words
from .turns import end_if_low_on_markers, next_marker_ends

POINTS_FOR_A_VISITOR = 1


class Colonize(Move[c.Colonize]):
    def candidates(self, position: Position, seat: Seat) -> Iterable[c.Colonize]:
        state, ship = position.state, position.state.players[seat].ship
        is_free = ship.markers and ship.sector in state.sectors and ship.sector not in state.colonies
        return map(c.Colonize, state.sectors[ship.sector].sites) if is_free else ()

    def check(self, position: Position, seat: Seat, command: c.Colonize) -> None:
        state, ship = position.state, position.state.ship(seat)
        if command.site not in state.sector(ship.sector).sites:
            raise breach("TP-18", f"Your sector has no {site_words(command.site)}.")
        require(ship.sector not in state.colonies, "TP-18", "Your sector already has a marker.")
        require(ship.markers, "TP-18", "Your ship carries no marker. Refill at the Outpost.")

    def play(self, table: Table, seat: Seat, command: c.Colonize) -> None:
        at = table.state.ship(seat).sector
        table.emit(e.SectorColonized(seat, at, command.site, table.state.sector(at).points))
        end_if_low_on_markers(table, seat)

    def option(self, position: Position, seat: Seat, command: c.Colonize) -> Option:
        at, site = position.state.ship(seat).sector, command.site
        points, module = position.state.sector(at).points, position.setup.board.shops.get(site)
        deed, shop = ("Colonize", f", sells {module.words}s") if module else ("Mine", "")
        label = f"{deed} the {site_words(site)} for {points} LP (makes {PRODUCT_OF[site]} cubes{shop})"
        ends = next_marker_ends(position.state, seat)
        detail = "This marker triggers the end." if ends else "It produces from your next turn on."
        cost, gain = amounts(markers=1), amounts(leadership=points)
        rule = "TP-18" if module else "TP-21"
        return offer(label, "Colonize", (at, site), command, rule, detail, cost=cost, gain=gain)

    def expected(self, position: Position, seat: Seat) -> Iterable[Option]:
        state, at = position.state, position.state.ship(seat).sector
        sites = () if at in state.colonies else state.sector(at).sites[:1]
        return [sought("Colonize this sector", (at,), c.Colonize(site)) for site in sites]


class Refill(Move[c.Refill]):
    def candidates(self, position: Position, seat: Seat) -> Iterable[c.Refill]:
        ship = position.state.players[seat].ship
        return [c.Refill()] if ship.sector == OUTPOST and ship.markers < ship.marker_capacity else ()

    def check(self, position: Position, seat: Seat, command: c.Refill) -> None:
        ship = position.state.ship(seat)
        require_home(ship, "TP-76", "refill")
        require(ship.markers < ship.marker_capacity, "TP-22", "Your ship has no room for another marker.")
        require(position.state.players[seat].reserve, "TP-76", "Your supply has no marker left.")

    def play(self, table: Table, seat: Seat, command: c.Refill) -> None:
        table.emit(e.MarkersRefilled(seat, _markers_to_refill(table.state.players[seat])))

    def option(self, position: Position, seat: Seat, command: c.Refill) -> Option:
        markers = _markers_to_refill(position.state.players[seat])
        label, detail = f"Refill: take {counted(markers, 'marker')} aboard", "Each colony needs a marker."
        return offer(label, "Colonize", (OUTPOST,), command, "TP-22", detail, gain=amounts(markers=markers))

    def expected(self, position: Position, seat: Seat) -> Iterable[Option]:
        return [sought("Refill", (OUTPOST,), each) for each in self.candidates(position, seat)]


def _markers_to_refill(player: Player) -> int:
    return min(player.ship.marker_capacity - player.ship.markers, player.reserve)


def reward_owner(table: Table, visitor: Seat) -> None:
    if reward := _reward(table.state, visitor):
        table.emit(reward)


def reward_note(state: State, visitor: Seat) -> str:
    reward = _reward(state, visitor)
    return f" (seat {reward.seat} gains {reward.points} LP)" if reward else ""


def _reward(state: State, visitor: Seat) -> e.OwnerRewarded | None:
    sector = state.ship(visitor).sector
    colony = state.colonies.get(sector)
    if colony is None or colony.owner == visitor:
        return None
    return e.OwnerRewarded(colony.owner, sector, POINTS_FOR_A_VISITOR)
