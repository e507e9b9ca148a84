"""The green techs that take a Ship off the lanes (BN-54, BN-57, BN-59, BN-92)."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain

from starturn_domain.kernel import Option, Seat, require

from .. import commands as c
from .. import events as e
from ..board import Board
from ..content import BlockId
from ..pieces import ShipId
from ..rules.movement import arrive, leeways, require_movable, require_unstopped
from ..rules.research import jump_is_spent
from ..rules.routes import Leeway
from ..rules.signposts import Signposts
from ..table import Position, Table, own_ship
from ..words import NAMES
from .tech_move import TechMove, use_option

JUMP = 7


class UsePathfinder(TechMove[c.UsePathfinder]):
    rule = "BN-54"
    needs = "No Ship of yours can move this turn."
    about = "The Ship still needs a step and a crew to cross."

    def effect_candidates(self, position: Position, seat: Seat) -> Iterable[c.UsePathfinder]:
        return map(c.UsePathfinder, position.state.ships_of(seat))

    def check_effect(self, position: Position, seat: Seat, command: c.UsePathfinder) -> None:
        require_unstopped(own_ship(position, seat, command.ship, "BN-54"))

    def play_effect(self, table: Table, seat: Seat, command: c.UsePathfinder) -> None:
        table.emit(e.CrossingPermitted(seat, command.ship))

    def label(self, position: Position, seat: Seat, command: c.UsePathfinder) -> str:
        return f"let {NAMES[command.ship]} enter or leave the lanes once this turn"


class UseJumpgate(TechMove[c.UseJumpgate]):
    rule = "BN-57"
    needs = "You need a Ship with a crew that is not new, stopped or held by a ring."

    def uses(self, position: Position, seat: Seat, hack: bool) -> Iterable[c.UseJumpgate]:
        free = _free_to_jump(position, seat)
        return chain.from_iterable(_jumps(bounds.board, name, bounds.start, hack) for name, bounds in free)

    def check_token(self, position: Position, seat: Seat, hack: bool) -> None:
        """The limit comes before the cooldown, or a refusal would suggest paying the Laboratory."""
        require(not jump_is_spent(position), "BN-94", "This match allows one Jumpgate in a turn.")
        super().check_token(position, seat, hack)

    def check_effect(self, position: Position, seat: Seat, command: c.UseJumpgate) -> None:
        ship = own_ship(position, seat, command.ship, "BN-92")
        require_movable(ship)
        require(ship.hold is None, "BN-74", "A Ship inside a Defensive Ring moves 1 block at most.")
        reached = position.setup.board.exactly(JUMP, ship.at)
        require(command.to in reached, "BN-57", "Name a block exactly 7 from the Ship.")

    def play_effect(self, table: Table, seat: Seat, command: c.UseJumpgate) -> None:
        table.emit(e.ShipJumped(seat, command.ship, command.to))
        arrive(table, command.ship)

    def label(self, position: Position, seat: Seat, command: c.UseJumpgate) -> str:
        return _jump_label(position.setup.board, command)

    def use_options(self, position: Position, seat: Seat, hack: bool) -> list[Option]:
        """Adds what the Ship would meet there."""
        limit = "Once a turn. " if position.setup.options.one_jumpgate_per_turn else ""
        cooling = limit + self.cooling(position, seat, hack)
        options: list[Option] = []
        for name, bounds in _free_to_jump(position, seat):
            # A jump spends no steps and no crossings, so the cache need not tell them apart.
            unspent = bounds._replace(steps=0, crossings=0)
            options += _jump_options(seat, name, hack, unspent, Signposts.of(position, seat, name), cooling)
        return options


def _free_to_jump(position: Position, seat: Seat) -> Iterator[tuple[ShipId, Leeway]]:
    return ((name, bounds) for name, bounds in leeways(position, seat) if not bounds.slowed)


@lru_cache(maxsize=512)
def _jumps(board: Board, name: ShipId, start: BlockId, hack: bool) -> list[c.UseJumpgate]:
    return [c.UseJumpgate(name, block, hack=hack) for block in board.exactly(JUMP, start)]


def _jump_label(board: Board, jump: c.UseJumpgate) -> str:
    return f"send {NAMES[jump.ship]} to {board.name(jump.to)}"


@lru_cache(maxsize=256)
def _jump_options(
    seat: Seat, name: ShipId, hack: bool, bounds: Leeway, signposts: Signposts, cooling: str
) -> list[Option]:
    options, marked = [], signposts.marked(bounds)
    for jump in _jumps(bounds.board, name, bounds.start, hack):
        block, label, detail = jump.to, _jump_label(bounds.board, jump), cooling
        if block in marked:
            label += signposts.notes(bounds, (block,))
            detail = " ".join([*signposts.consequences(bounds, (block,)), cooling])
        options.append(use_option(seat, jump, UseJumpgate.rule, label, (name, block), detail))
    return options
