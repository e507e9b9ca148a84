"""Each kind of prompt: its text, and its moves in menu order. The first legal command is the default."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from starturn_domain.kernel import Command, Menu, Question, Seat, counted, listed

from .asks import Phase
from .content import OUTPOST
from .rules import aliens, cargo, colonies, damage, outfitting, production, travel, turns
from .state import State
from .table import Move, Position
from .terms import Setup
from .words import cube_words, hazard_words, tile_words


def _action_text(position: Position, seat: Seat) -> str:
    state, player = position.state, position.state.players[seat]
    turn = "last turn" if state.ending and state.ending.turns_left < position.setup.seats else "turn"
    place = position.setup.board.names[player.ship.sector]
    return (
        f"Your {turn}, at {place}, with {counted(state.turn.actions_left, 'action')} left. "
        f"You have {player.leadership} LP and {counted(player.credits, 'Credit')}. "
        f"Aboard: {counted(player.ship.markers, 'marker')}; {cube_words(player.ship.cargo)}."
    )


def _rotation_text(position: Position, seat: Seat) -> str:
    board, found = position.setup.board, travel.discovery(position)
    shown = tile_words(board.tiles[found.tile])
    return f"{found.slot} shows {shown}. Choose its rotation; you then enter {board.names[found.to]}."


def _aliens_text(position: Position, seat: Seat) -> str:
    hazards = position.state.turn.hazards
    if not hazards:
        return "The aliens have attacked. You may answer with weapons or gifts."
    choice = "Go first, or let them attack." if position.state.open_foes else "Choose who attacks next."
    return f"You face {listed(map(hazard_words, hazards))}. {choice}"


def _damage_text(position: Position, seat: Seat) -> str:
    return f"Your ship has {counted(position.state.turn.hits, 'hit')} to assign. Choose a module to lose."


def _surplus_text(position: Position, seat: Seat) -> str:
    return f"Your ship has lost a Cargo Hold. Discard {counted(-position.state.ship(seat).room, 'cube')}."


def _action_moves(
    at_home: bool = True,
    at_colony: bool = True,
    at_free_site: bool = True,
    has_cargo: bool = True,
    has_shuttle: bool = True,
) -> list[Move[Any]]:
    """The moves that such a ship could be offered or would miss. By default, all of them."""
    applies: dict[Move[Any], bool] = {
        turns.Pass(): True,
        colonies.Colonize(): at_free_site,
        cargo.Collect(): at_colony,
        colonies.Refill(): at_home,
        outfitting.Install(): at_home or at_colony,
        outfitting.Upgrade(): at_home and has_cargo,
        travel.Move(): True,
        travel.Explore(): True,
        cargo.Deliver(): at_home and has_cargo,
        cargo.SendShuttle(): has_shuttle and has_cargo,
        travel.Scan(): at_home,
        cargo.Discard(): has_cargo,
        cargo.DiscardShuttle(): has_shuttle,
    }
    return [move for move in applies if applies[move]]


@cache
def _action_question(*facts: bool) -> Question[Setup, State]:
    return Question(_action_text, *_action_moves(*facts))


class _Actions(Question[Setup, State]):
    """A ship can often only pass or fly, so its menu is built from the moves that apply where it is."""

    def legal(self, position: Position, seat: Seat) -> Iterator[Command]:
        return self._narrowed(position.state, seat).legal(position, seat)

    def menu(self, position: Position, seat: Seat) -> Menu:
        return self._narrowed(position.state, seat).menu(position, seat)

    def _narrowed(self, state: State, seat: Seat) -> Question[Setup, State]:
        ship = state.players[seat].ship
        at_home, at_colony = ship.sector == OUTPOST, ship.sector in state.colonies
        at_free_site = not at_colony and ship.sector in state.sectors
        return _action_question(at_home, at_colony, at_free_site, bool(ship.cargo), ship.has_shuttle)


_DISCARDS = cargo.Discard(), cargo.DiscardShuttle()

QUESTIONS: dict[str, Question[Setup, State]] = {
    Phase.PRODUCTION: Question(
        "The supply is short of cubes. Choose a colony to produce.", production.Produce(), *_DISCARDS
    ),
    Phase.ACTION: _Actions(_action_text, *_action_moves()),
    Phase.ROTATION: Question(_rotation_text, travel.PlaceTile(), *_DISCARDS),
    Phase.ALIENS: Question(
        _aliens_text, aliens.Fight(), aliens.Endure(), aliens.HoldFire(), aliens.Negotiate(), *_DISCARDS
    ),
    Phase.DAMAGE: Question(_damage_text, damage.LoseModule(), *_DISCARDS),
    Phase.SURPLUS: Question(_surplus_text, *_DISCARDS),
}
