"""Moving, exploring and scanning (TP-12 to TP-17, TP-79, TP-80)."""

from functools import lru_cache

from starturn_domain.kernel import Option, Seat, require

from .. import events as e
from ..commands import Explore, Move, PlaceTile, Scan
from ..content import OUTPOST, SectorId, SlotId, Zone
from ..laying import Lie, lies
from ..state import Discovery, Trigger
from ..table import Events, Position, require_home
from ..wording import counted, lie_words, listed, site_words
from .hazards import aliens_beside


def _face_down_ahead(position: Position, seat: Seat, to: SectorId, rule: str) -> list[SlotId]:
    board, state = position.setup.board, position.state
    require(to in board.adjacent, "TP-12", "The board has no such sector.")
    require(
        to in board.adjacent[state.ship(seat).sector], rule, "That sector is not one step from your ship."
    )
    return board.face_down_at(to, state.tiles)


def move(position: Position, seat: Seat, command: Move) -> Events:
    is_mapped = not _face_down_ahead(position, seat, command.to, "TP-13")
    require(is_mapped, "TP-13", "That sector has a face-down tile, so entering it is an Explore.")
    return [e.ShipMoved(seat, position.state.ship(seat).sector, command.to)]


def move_options(position: Position, seat: Seat) -> list[Option]:
    steps = map(Move, position.setup.board.adjacent[position.state.ship(seat).sector])
    return [
        Option(f"Move to {_sight(position, command.to)}", "Move", (command.to,), command)
        for command, _ in position.allowed(seat, move, steps)
    ]


def _sight(position: Position, sector: SectorId) -> str:
    """A sector's name, and what is known to be there."""
    state, shown = position.state, position.state.sector(sector)
    seen = [site_words(planet) for planet in shown.planets]
    if shown.asteroids:
        seen.append(counted(shown.asteroids, "asteroid"))
    if colony := state.colonies.get(sector):
        cube = f" with a {colony.produces} cube" if colony.stocked else ""
        seen.append(f"seat {colony.owner}'s {'colony' if colony.sells else 'mine'}{cube}")
    seen += [f"{counted(count, 'alien')} on {slot}" for slot, count in aliens_beside(position, sector)]
    name = position.setup.board.names[sector]
    return f"{name} ({listed(seen)})" if seen else name


def _slot_to_explore(position: Position, seat: Seat, command: Explore) -> SlotId:
    ahead = _face_down_ahead(position, seat, command.to, "TP-14")
    require(ahead, "TP-14", "That sector has no face-down tile, so entering it is a Move.")
    explored = position.state.turn.explored
    require(explored < 2, "TP-37", "Two Explores is the most in a turn.")
    require(explored < position.state.ship(seat).explores, "TP-14", "You have already explored this turn.")
    return ahead[0]


def explore(position: Position, seat: Seat, command: Explore) -> Events:
    state, zones = position.state, position.setup.board.zones
    slot = _slot_to_explore(position, seat, command)
    events: Events = [e.TileRevealed(seat, slot, state.face_down[slot], command.to)]
    if [each for each in state.face_down if zones[each] is Zone.YELLOW] == [slot] and not state.ending:
        events.append(e.EndTriggered(seat, Trigger.YELLOW_TILES))
    return events


def explore_options(position: Position, seat: Seat) -> list[Option]:
    board = position.setup.board
    steps = map(Explore, board.adjacent[position.state.ship(seat).sector])
    return [
        Option(
            f"Explore the {board.zones[slot]} tile {slot}, entering {_sight(position, command.to)}",
            "Explore",
            (command.to,),
            command,
        )
        for command, slot in position.allowed(seat, _slot_to_explore, steps)
    ]


def _discovery(position: Position) -> Discovery:
    assert position.state.turn.discovery is not None
    return position.state.turn.discovery


def _legal_lies(position: Position) -> dict[int, Lie]:
    every = lies(position.setup.board, position.state.sectors, _discovery(position))
    fewest = min(len(lie.erased) for lie in every)
    return {rotation: lie for rotation, lie in enumerate(every) if len(lie.erased) == fewest}


def _different_lies(position: Position) -> dict[int, Lie]:
    """Of rotations that leave the board the same, the lowest stands for all."""
    lowest: dict[object, tuple[int, Lie]] = {}
    for rotation, lie in _legal_lies(position).items():
        lowest.setdefault(lie.corners, (rotation, lie))
    return dict(lowest.values())


def place_tile(position: Position, seat: Seat, command: PlaceTile) -> Events:
    found, legal = _discovery(position), _legal_lies(position)
    if any(lie.erased for lie in legal.values()):
        require(command.rotation in legal, "TP-80", "Another rotation loses fewer planets.")
    require(command.rotation in legal, "TP-15", "That puts a planet one step from a planet or the Outpost.")
    lie = legal[command.rotation]
    return [
        e.TilePlaced(seat, found.slot, found.tile, command.rotation, lie.corners, lie.erased),
        e.ShipMoved(seat, position.state.ship(seat).sector, found.to),
    ]


def forced_placement(position: Position, seat: Seat) -> Events:
    rotation, *others = _different_lies(position)
    return [] if others else place_tile(position, seat, PlaceTile(rotation))


def placement_options(position: Position, seat: Seat) -> list[Option]:
    board, slot = position.setup.board, _discovery(position).slot
    return [
        Option(
            f"Place it with {lie_words(board, slot, lie.corners)}",
            "Place",
            (board.corners[slot][rotation],),
            PlaceTile(rotation),
        )
        for rotation, lie in _different_lies(position).items()
    ]


def _check_scan(position: Position, seat: Seat, command: Scan) -> None:
    require_home(position.state.ship(seat), "TP-17", "scan")
    require(command.slot in position.state.face_down, "TP-17", "Name a slot with a face-down tile.")


def scan(position: Position, seat: Seat, command: Scan) -> Events:
    _check_scan(position, seat, command)
    return [e.TileScanned(seat, command.slot, position.state.face_down[command.slot])]


def scan_options(position: Position, seat: Seat) -> list[Option]:
    player, zones = position.state.players[seat], position.setup.board.zones
    slots = [slot for slot in zones if slot in position.state.face_down and player.ship.sector == OUTPOST]
    return [
        _scan_option(command, zones[command.slot], command.slot in player.scanned)
        for command, _ in position.allowed(seat, _check_scan, map(Scan, slots))
    ]


@lru_cache(maxsize=1024)
def _scan_option(command: Scan, zone: Zone, again: bool) -> Option:
    label = f"Scan the {zone} tile {command.slot}{' again' if again else ''}"
    return Option(label, "Scan", (command.slot,), command)
