"""Moving, exploring and scanning (TP-12 to TP-17, TP-79, TP-80)."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import filterfalse

from starturn_domain.kernel import Missing, Option, Seat, Value, breach, counted, listed, require

from .. import commands as c
from .. import events as e
from ..board import Board
from ..content import OUTPOST, SectorId, SlotId, Zone
from ..laying import Placement, choices
from ..offers import offer
from ..state import DEEP_SPACE, Colony, Discovery, Sector, State, Trigger
from ..table import Move as BaseMove
from ..table import Position, Table, require_home
from ..words import placement_words, site_words
from .hazards import Aliens, aliens_beside, field_dice
from .stacks import tile_at
from .turns import trigger_end


class Move(BaseMove[c.Move]):
    def legal(self, position: Position, seat: Seat) -> Iterable[c.Move]:
        return map(c.Move, _one_step_away(position, seat, mapped=True))

    def check(self, position: Position, seat: Seat, command: c.Move) -> None:
        _require_one_step(position, seat, command.to, "TP-13")
        is_mapped = not _face_down_at(position, command.to)
        require(is_mapped, "TP-13", "That sector has a face-down tile, so entering it is an Explore.")

    def play(self, table: Table, seat: Seat, command: c.Move) -> None:
        table.emit(e.ShipMoved(seat, table.state.ship(seat).sector, command.to))

    def option(self, position: Position, seat: Seat, command: c.Move) -> Option:
        return _move_option(_sight(position, command.to), field_dice(position.state, seat, command.to))

    def options(self, position: Position, seat: Seat) -> Iterable[Option]:
        state, options = position.state, []
        for to in _one_step_away(position, seat, mapped=True):
            dice = field_dice(state, seat, to) if to in state.sectors else 0
            options.append(_move_option(_sight(position, to), dice))
        return options


class _Sight(Value):
    """All that a label says of a sector. It is public, so matches can share the options made from it."""

    sector: SectorId
    name: str
    shown: Sector
    colony: Colony | None
    aliens: Aliens


def _sight(position: Position, at: SectorId) -> _Sight:
    state, name = position.state, position.setup.board.names[at]
    shown = state.sectors.get(at, DEEP_SPACE)
    return _Sight(at, name, shown, state.colonies.get(at), aliens_beside(position, at))


def _sight_words(sight: _Sight) -> str:
    """A sector's name, and what is known to be there."""
    seen = [site_words(planet) for planet in sight.shown.planets]
    if sight.shown.asteroids:
        seen.append(counted(sight.shown.asteroids, "asteroid"))
    if colony := sight.colony:
        cube = f" with a {colony.produces} cube" if colony.stocked else ""
        seen.append(f"seat {colony.owner}'s {'colony' if colony.sells else 'mine'}{cube}")
    seen += [f"{counted(count, 'alien')} on {slot}" for slot, count in sight.aliens]
    return f"{sight.name} ({listed(seen)})" if seen else sight.name


@lru_cache(maxsize=4096)
def _move_option(sight: _Sight, dice: int) -> Option:
    perils = [counted(dice, "asteroid die", "asteroid dice")] if dice else []
    perils += ["the aliens"] if sight.aliens else []
    detail = f"You then face {listed(perils)}." if perils else "It is safe."
    to = sight.sector
    return offer(f"Move to {_sight_words(sight)}", "Move", (to,), c.Move(to), "TP-13", detail)


class Explore(BaseMove[c.Explore]):
    """Only reveals the tile. The ship enters, and uses the action, when the tile is placed."""

    def legal(self, position: Position, seat: Seat) -> Iterable[c.Explore]:
        if _explore_limit(position.state, seat):
            return ()
        return map(c.Explore, _one_step_away(position, seat, mapped=False))

    def check(self, position: Position, seat: Seat, command: c.Explore) -> None:
        _require_one_step(position, seat, command.to, "TP-14")
        ahead = _face_down_at(position, command.to)
        require(ahead, "TP-14", "That sector has no face-down tile, so entering it is a Move.")
        if limit := _explore_limit(position.state, seat):
            raise breach(*limit)

    def play(self, table: Table, seat: Seat, command: c.Explore) -> None:
        # A scanned tile is picked already, so its secret hazards would decide whether this draws.
        table.await_notaries()
        slot = _face_down_at(table, command.to)[0]
        table.emit(e.TileRevealed(seat, slot, tile_at(table, slot), command.to))
        if _is_last_yellow(table, slot):
            trigger_end(table, seat, Trigger.YELLOW_TILES)

    def option(self, position: Position, seat: Seat, command: c.Explore) -> Option:
        slot = _face_down_at(position, command.to)[0]
        ends = not position.state.ending and _is_last_yellow(position, slot)
        return _explore_option(_sight(position, command.to), slot, position.setup.board.zones[slot], ends)

    def missing(self, position: Position, seat: Seat) -> Iterable[Missing]:
        limit = _explore_limit(position.state, seat)
        if not limit:
            return ()
        (rule, detail), names = limit, position.setup.board.names
        unmapped = _one_step_away(position, seat, mapped=False)
        return [Missing(f"Explore {names[to]}", (to,), detail, rule) for to in unmapped]


@lru_cache(maxsize=2048)
def _explore_option(sight: _Sight, slot: SlotId, zone: Zone, ends: bool) -> Option:
    label = f"Explore the {zone} tile {slot}, entering {_sight_words(sight)}"
    detail = "You turn the tile, then enter."
    if zone is not Zone.GREEN:
        detail = "The last yellow tile triggers the end." if ends else "Aliens or asteroids may attack."
    return offer(label, "Explore", (sight.sector,), c.Explore(sight.sector), "TP-14", detail)


def _explore_limit(state: State, seat: Seat) -> tuple[str, str] | None:
    """The rule and the sentence that refuse another Explore in this turn, if any do."""
    explored = state.turn.explored
    if not explored or explored < state.ship(seat).explores:
        return None
    if explored < 2:
        return "TP-14", "You have already explored this turn."
    return "TP-37", "Two Explores is the most in a turn."


def _one_step_away(position: Position, seat: Seat, *, mapped: bool) -> list[SectorId]:
    state = position.state
    return position.setup.board.ways_from(state.players[seat].ship.sector, state.tiles.keys(), mapped=mapped)


def _require_one_step(position: Position, seat: Seat, to: SectorId, rule: str) -> None:
    adjacent = position.setup.board.adjacent
    if to not in adjacent[position.state.ship(seat).sector]:
        require(to in adjacent, "TP-12", "The board has no such sector.")
        raise breach(rule, "That sector is not one step from your ship.")


def _face_down_at(position: Position, sector: SectorId) -> list[SlotId]:
    return position.setup.board.face_down_at(sector, position.state.tiles)


def _is_last_yellow(position: Position, slot: SlotId) -> bool:
    board = position.setup.board
    if board.zones[slot] is not Zone.YELLOW:
        return False
    return set(board.slots_in(Zone.YELLOW)).difference(position.state.tiles) == {slot}


class PlaceTile(BaseMove[c.PlaceTile]):
    timing = "TP-14", "No revealed tile awaits its rotation."

    def legal(self, position: Position, seat: Seat) -> Iterable[c.PlaceTile]:
        return map(c.PlaceTile, _distinct_placements(position))

    def check(self, position: Position, seat: Seat, command: c.PlaceTile) -> None:
        legal = _legal_placements(position)
        if command.rotation not in legal:
            if any(placement.erased for placement in legal.values()):
                raise breach("TP-80", "Another rotation loses fewer planets.")
            raise breach("TP-15", "That puts a planet one step from a planet or the Outpost.")

    def play(self, table: Table, seat: Seat, command: c.PlaceTile) -> None:
        found, laid = discovery(table), _legal_placements(table)[command.rotation]
        table.emit(e.TilePlaced(seat, found.slot, found.tile, command.rotation, laid.corners, laid.erased))
        table.emit(e.ShipMoved(seat, table.state.ship(seat).sector, found.to))

    def options(self, position: Position, seat: Seat) -> Iterable[Option]:
        board, slot = position.setup.board, discovery(position).slot
        for rotation, placement in _distinct_placements(position).items():
            label = f"Place it with {placement_words(board, slot, placement.corners)}"
            lost = len(placement.erased)
            detail = f"This loses {counted(lost, 'planet')}." if lost else "The tile then stays so."
            targets, rule = (board.corners[slot][rotation],), "TP-80" if lost else "TP-14"
            yield offer(label, "Place", targets, c.PlaceTile(rotation), rule, detail)


def forced_placement(table: Table, seat: Seat) -> None:
    rotation, *others = _distinct_placements(table)
    if not others:
        PlaceTile().play(table, seat, c.PlaceTile(rotation))


def discovery(position: Position) -> Discovery:
    assert position.state.turn.discovery is not None
    return position.state.turn.discovery


def _legal_placements(position: Position) -> Mapping[int, Placement]:
    return choices(position.setup.board, position.state.sectors, discovery(position)).legal


def _distinct_placements(position: Position) -> Mapping[int, Placement]:
    return choices(position.setup.board, position.state.sectors, discovery(position)).distinct


class Scan(BaseMove[c.Scan]):
    def legal(self, position: Position, seat: Seat) -> Iterable[c.Scan]:
        return map(c.Scan, _slots_to_scan(position, seat))

    def check(self, position: Position, seat: Seat, command: c.Scan) -> None:
        require_home(position.state.ship(seat), "TP-17", "scan")
        is_face_down = command.slot in position.setup.board.zones and command.slot not in position.state.tiles
        require(is_face_down, "TP-17", "Name a slot with a face-down tile.")

    def play(self, table: Table, seat: Seat, command: c.Scan) -> None:
        table.emit(e.TileScanned(seat, command.slot, tile_at(table, command.slot)))

    def option(self, position: Position, seat: Seat, command: c.Scan) -> Option:
        again = command.slot in position.state.players[seat].scanned
        return _scan_options(position.setup.board, again)[command.slot]

    def options(self, position: Position, seat: Seat) -> Iterable[Option]:
        board, scanned = position.setup.board, position.state.players[seat].scanned
        first, again = _scan_options(board, False), _scan_options(board, True)
        return [again[slot] if slot in scanned else first[slot] for slot in _slots_to_scan(position, seat)]


def _slots_to_scan(position: Position, seat: Seat) -> Iterable[SlotId]:
    """A second scan of a tile is accepted, but not listed: it does no more than a Pass."""
    setup, player = position.setup, position.state.players[seat]
    if player.ship.sector != OUTPOST:
        return ()
    known = {*position.state.tiles, *(player.scanned if setup.skips_empty_choices else ())}
    return filterfalse(known.__contains__, setup.board.zones)


@lru_cache(maxsize=64)
def _scan_options(board: Board, again: bool) -> Mapping[SlotId, Option]:
    options = {}
    for slot, zone in board.zones.items():
        label = f"Scan the {zone} tile {slot}{' again' if again else ''}"
        options[slot] = offer(label, "Scan", (slot,), c.Scan(slot), "TP-17", "Only you see it.")
    return options
