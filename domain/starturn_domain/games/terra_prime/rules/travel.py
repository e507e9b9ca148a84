"""Moving, exploring and scanning (TP-12 to TP-17, TP-79, TP-80)."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import filterfalse

from starturn_domain.kernel import Option, Seat, breach, counted, listed, require

from .. import commands as c
from .. import events as e
from ..content import OUTPOST, SectorId, SlotId, Zone
from ..laying import Placement, choices
from ..offers import offer, sought
from ..state import Discovery, State, Trigger
from ..table import Move as BaseMove
from ..table import Position, Table, require_home
from ..words import placement_words, site_words
from .hazards import aliens_beside, field_dice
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
        to, dice = command.to, field_dice(position.state, seat, command.to)
        perils = [f"{counted(dice, 'asteroid die', 'asteroid dice')}"] if dice else []
        perils += ["the aliens"] if aliens_beside(position, to) else []
        detail = f"You then face {listed(perils)}." if perils else "It is safe."
        return offer(f"Move to {_sector_words(position, to)}", "Move", (to,), command, "TP-13", detail)


class Explore(BaseMove[c.Explore]):
    """Only reveals the tile. The ship enters, and uses the action, when the tile is placed."""

    def candidates(self, position: Position, seat: Seat) -> Iterable[c.Explore]:
        return map(c.Explore, _one_step_away(position, seat, mapped=False))

    def legal(self, position: Position, seat: Seat) -> Iterable[c.Explore]:
        return self.candidates(position, seat) if _may_explore(position.state, seat) else ()

    def check(self, position: Position, seat: Seat, command: c.Explore) -> None:
        _require_one_step(position, seat, command.to, "TP-14")
        ship, explored = position.state.ship(seat), position.state.turn.explored
        ahead = _face_down_at(position, command.to)
        require(ahead, "TP-14", "That sector has no face-down tile, so entering it is a Move.")
        require(explored < 2, "TP-37", "Two Explores is the most in a turn.")
        require(explored < ship.explores, "TP-14", "You have already explored this turn.")

    def play(self, table: Table, seat: Seat, command: c.Explore) -> None:
        # A scanned tile is picked already, so its secret hazards would decide whether this draws.
        table.await_notaries()
        slot = _face_down_at(table, command.to)[0]
        table.emit(e.TileRevealed(seat, slot, tile_at(table, slot), command.to))
        if _is_last_yellow(table, slot):
            trigger_end(table, seat, Trigger.YELLOW_TILES)

    def option(self, position: Position, seat: Seat, command: c.Explore) -> Option:
        slot, ahead = _face_down_at(position, command.to)[0], _sector_words(position, command.to)
        label = f"Explore the {position.setup.board.zones[slot]} tile {slot}, entering {ahead}"
        detail = "You turn the tile, then enter."
        if position.setup.board.zones[slot] is not Zone.GREEN:
            ends = not position.state.ending and _is_last_yellow(position, slot)
            detail = "The last yellow tile triggers the end." if ends else "Aliens or asteroids may attack."
        return offer(label, "Explore", (command.to,), command, "TP-14", detail)

    def expected(self, position: Position, seat: Seat) -> Iterable[Option]:
        if _may_explore(position.state, seat):
            return ()
        names = position.setup.board.names
        return [
            sought(f"Explore {names[each.to]}", (each.to,), each) for each in self.candidates(position, seat)
        ]


def _may_explore(state: State, seat: Seat) -> bool:
    return not state.turn.explored or state.turn.explored < state.ship(seat).explores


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
    yellow = position.setup.board.slots_in(Zone.YELLOW)
    return [each for each in yellow if each not in position.state.tiles] == [slot]


def _sector_words(position: Position, sector: SectorId) -> str:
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
        """A second scan of a tile is accepted, but not listed: it does no more than a Pass."""
        setup, player = position.setup, position.state.players[seat]
        if player.ship.sector != OUTPOST:
            return ()
        known = {*position.state.tiles, *(player.scanned if setup.skips_empty_choices else ())}
        return map(c.Scan, filterfalse(known.__contains__, setup.board.zones))

    def check(self, position: Position, seat: Seat, command: c.Scan) -> None:
        require_home(position.state.ship(seat), "TP-17", "scan")
        is_face_down = command.slot in position.setup.board.zones and command.slot not in position.state.tiles
        require(is_face_down, "TP-17", "Name a slot with a face-down tile.")

    def play(self, table: Table, seat: Seat, command: c.Scan) -> None:
        table.emit(e.TileScanned(seat, command.slot, tile_at(table, command.slot)))

    def option(self, position: Position, seat: Seat, command: c.Scan) -> Option:
        again = command.slot in position.state.players[seat].scanned
        return _scan_option(command, position.setup.board.zones[command.slot], again)


@lru_cache(maxsize=1024)
def _scan_option(command: c.Scan, zone: Zone, again: bool) -> Option:
    label = f"Scan the {zone} tile {command.slot}{' again' if again else ''}"
    return offer(label, "Scan", (command.slot,), command, "TP-17", "Only you see it.")
