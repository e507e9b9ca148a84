"""Colonies, mines and markers (TP-18 to TP-22, TP-25, TP-76, TP-77)."""

from starturn_domain.kernel import Option, Seat, require

from ..commands import Colonize, Refill
from ..content import OUTPOST, PRODUCT_OF
from ..events import MarkersRefilled, OwnerRewarded, SectorColonized
from ..state import State
from ..table import Events, Position, require_home
from ..wording import counted, site_words
from .turns import end_by_markers

POINTS_FOR_A_VISITOR = 1


def colonize(position: Position, seat: Seat, command: Colonize) -> Events:
    state, ship = position.state, position.state.ship(seat)
    sector = state.sector(ship.sector)
    require(command.site in sector.sites, "TP-18", f"Your sector has no {site_words(command.site)}.")
    require(ship.sector not in state.colonies, "TP-18", "Your sector already has a marker.")
    require(ship.markers, "TP-18", "Your ship carries no marker. Refill at the Outpost.")
    return [SectorColonized(seat, ship.sector, command.site, sector.points), *end_by_markers(state, seat)]


def colonize_options(position: Position, seat: Seat) -> list[Option]:
    at = position.state.ship(seat).sector
    sector, options = position.state.sector(at), []
    for command, _ in position.allowed(seat, colonize, map(Colonize, sector.sites)):
        site, module = command.site, position.setup.board.shops.get(command.site)
        deed, shop = ("Colonize", f", sells {module.words}s") if module else ("Mine", "")
        label = f"{deed} the {site_words(site)} for {sector.points} LP (makes {PRODUCT_OF[site]} cubes{shop})"
        options.append(Option(label, "Colonize", (at, site), command))
    return options


def _markers_to_refill(position: Position, seat: Seat, command: Refill) -> int:
    player = position.state.players[seat]
    require_home(player.ship, "TP-76", "refill")
    room = player.ship.marker_capacity - player.ship.markers
    require(room, "TP-22", "Your ship has no room for another marker.")
    require(player.reserve, "TP-76", "Your supply has no marker left.")
    return min(room, player.reserve)


def refill(position: Position, seat: Seat, command: Refill) -> Events:
    return [MarkersRefilled(seat, _markers_to_refill(position, seat, command))]


def refill_options(position: Position, seat: Seat) -> list[Option]:
    return [
        Option(f"Refill: take {counted(markers, 'marker')} aboard", "Colonize", (OUTPOST,), command)
        for command, markers in position.allowed(seat, _markers_to_refill, [Refill()])
    ]


def owner_reward(state: State, visitor: Seat) -> list[OwnerRewarded]:
    sector = state.ship(visitor).sector
    colony = state.colonies.get(sector)
    if colony is None or colony.owner == visitor:
        return []
    return [OwnerRewarded(colony.owner, sector, POINTS_FOR_A_VISITOR)]


def reward_note(state: State, visitor: Seat) -> str:
    return "".join(f" (seat {each.seat} gains {each.points} LP)" for each in owner_reward(state, visitor))
