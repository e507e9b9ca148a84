"""Each kind of prompt: its text, and its moves in menu order. The first legal command is the default."""

from collections.abc import Iterator

from starturn_domain.kernel import Command, Question, Seat, counted, listed

from .asks import Phase
from .content import OUTPOST
from .rules import aliens, cargo, colonies, damage, outfitting, production, travel, turns
from .state import State
from .table import Position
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


_FLIGHT = Question(_action_text, turns.Pass(), travel.Move(), travel.Explore())


class _Actions(Question[Setup, State]):
    def legal(self, position: Position, seat: Seat) -> Iterator[Command]:
        """In most steps of a playout the ship can only pass or fly, so the other moves are not asked."""
        state, ship = position.state, position.state.players[seat].ship
        at = ship.sector
        has_business = at == OUTPOST or at in state.colonies or (ship.markers and at in state.sectors)
        if has_business or ship.cargo or (ship.modules and ship.has_shuttle):
            return super().legal(position, seat)
        return _FLIGHT.legal(position, seat)


_DISCARDS = cargo.Discard(), cargo.DiscardShuttle()

QUESTIONS: dict[str, Question[Setup, State]] = {
    Phase.PRODUCTION: Question(
        "The supply is short of cubes. Choose a colony to produce.", production.Produce(), *_DISCARDS
    ),
    Phase.ACTION: _Actions(
        _action_text,
        turns.Pass(),
        colonies.Colonize(),
        cargo.Collect(),
        colonies.Refill(),
        outfitting.Install(),
        outfitting.Upgrade(),
        travel.Move(),
        travel.Explore(),
        cargo.Deliver(),
        cargo.SendShuttle(),
        travel.Scan(),
        *_DISCARDS,
    ),
    Phase.ROTATION: Question(_rotation_text, travel.PlaceTile(), *_DISCARDS),
    Phase.ALIENS: Question(
        _aliens_text, aliens.Fight(), aliens.Endure(), aliens.HoldFire(), aliens.Negotiate(), *_DISCARDS
    ),
    Phase.DAMAGE: Question(_damage_text, damage.LoseModule(), *_DISCARDS),
    Phase.SURPLUS: Question(_surplus_text, *_DISCARDS),
}
