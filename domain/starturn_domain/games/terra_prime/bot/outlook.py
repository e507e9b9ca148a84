"""What a seat knows when it is asked, and how long it expects the game to last."""

from functools import cached_property
from typing import TypeAlias, TypeVar

from starturn_domain.kernel import Command, MatchDocument, Value

from ..board import board_of
from ..content import Content, SlotId, Tile, Zone
from ..equipment import Tech
from ..rules.turns import MARKERS_LEFT_AT_THE_END
from ..views import PrivateView, PublicView

Document: TypeAlias = MatchDocument[PublicView, PrivateView]
CommandT = TypeVar("CommandT", bound=Command)

# The opportunity cost of one action, roughly, in LP.
ACTION = 1.35
TURNS_FOR_A_MARKER = 2.2
TURNS_FOR_A_YELLOW_TILE = 7.0
_HURRY_AFTER_IDLE_ROUNDS = 4


class Pursuits(Value):
    """The ways of scoring that a bot uses. A bot with one switched off shows what that way is worth."""

    colonies: bool = True
    trade: bool = True
    tech: bool = True
    aliens: bool = True
    shunned: Tech | None = None


class Outlook:
    def __init__(self, document: Document, content: Content, pursuits: Pursuits) -> None:
        seat, public = document.seat, document.view.public
        assert seat is not None
        private = document.view.private[seat]
        assert private is not None
        assert document.prompt is not None
        assert public.turn is not None
        self.board = board_of(content, len(public.players))
        self.pursuits = pursuits
        self.commands = [option.command for option in document.prompt.options]
        self.public = public
        self.turn = public.turn
        self.scans = private.scans
        self.seat = seat
        self.me = public.players[seat]
        self.ship = self.me.ship
        self.abilities = self.me.abilities

    def offered(self, kind: type[CommandT]) -> list[CommandT]:
        return [command for command in self.commands if isinstance(command, kind)]

    @cached_property
    def turns_left(self) -> float:
        """How many more turns this seat can expect after the current one."""
        public = self.public
        if public.ending:
            return public.ending.turns_left // len(public.players)
        markers = min(each.reserve + each.ship.markers for each in public.players) - MARKERS_LEFT_AT_THE_END
        yellow = sum(slot not in public.tiles for slot in self.board.slots_in(Zone.YELLOW))
        return 1 + min(markers * TURNS_FOR_A_MARKER, yellow * TURNS_FOR_A_YELLOW_TILE / len(public.players))

    @cached_property
    def actions_left(self) -> float:
        """How many actions this seat can expect in the rest of the game."""
        return self.turn.actions_left + self.turns_left * self.abilities.actions

    @cached_property
    def hurry(self) -> float:
        """When nobody has dared anything for some rounds, a step towards the end is worth more risk."""
        return max(self.public.idle_rounds - _HURRY_AFTER_IDLE_ROUNDS, 0) * 2

    @cached_property
    def is_leading(self) -> bool:
        return self.me.score >= max(each.score for each in self.public.players)

    @cached_property
    def unseen(self) -> dict[Zone, list[Tile]]:
        """By zone, the tiles that are neither face up nor scanned."""
        copies = {tile.id: tile.copies for tile in self.board.content.tiles}
        for tile in (*[laid.tile for laid in self.public.tiles.values()], *self.scans.values()):
            copies[tile] -= 1
        stacks: dict[Zone, list[Tile]] = {zone: [] for zone in Zone}
        for each in self.board.content.tiles:
            stacks[each.zone] += [each] * copies[each.id]
        return stacks

    def could_be_at(self, slot: SlotId) -> list[Tile]:
        scanned = self.scans.get(slot)
        return [self.board.tiles[scanned]] if scanned else self.unseen[self.board.zones[slot]]
