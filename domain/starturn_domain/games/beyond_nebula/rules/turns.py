"""The turn's four phases (BN-7, BN-8), and the house draws (BN-93)."""

from collections.abc import Iterable

from msgspec.structs import replace

from starturn_domain.kernel import Missing, Option, Seat, require

from .. import commands as c
from .. import events as e
from ..state import Ending, Kind, Phase, opponent
from ..table import CONFLICT_TIMING, Move, Position, Table
from ..techs import TOKENS, Tech
from ..words import NAMES
from .combat import next_to_fight
from .harvest import harvest
from .rings import slow_ships

_NEED_NO_SHIP = frozenset({Tech.ELECTRIC_CHARGE, Tech.ELECTROMAGNETIC_PULSE, Tech.HACK})
"""The techs that Progress does not take, and that a player with no Ship could use."""
_END_TURN = Option("End your turn", "Turn", (), c.EndTurn(), rule="BN-7", final=True)
_BEGIN_CONFLICT = Option(
    "End Progress and begin Conflict",
    "Turn",
    (),
    c.BeginConflict(),
    detail="You can then move Ships and use techs, but no longer build, produce or research.",
    rule="BN-7",
    final=True,
)
_FIGHT_FIRST = "BN-78", "Adjacent Ships must fight before your turn ends."
_SKIP_CONFLICT = replace(_END_TURN, label="Skip Conflict and end your turn", detail="No Ship will move.")


def begin_turn(table: Table, seat: Seat, round_number: int) -> None:
    table.emit(e.TurnBegan(seat, round_number))
    _maintain(table, seat)
    harvest(table, seat)
    slow_ships(table, seat)


def _maintain(table: Table, seat: Seat) -> None:
    player = table.state.players[seat]
    for building in player.under_construction:
        table.emit(e.BuildingCompleted(seat, building))
    cooling = tuple(
        tech for tech in TOKENS if (dial := player.techs.get(tech)) and dial.cooldown and not dial.stalled
    )
    if cooling or player.research:
        table.emit(e.CountersLowered(seat, cooling, len(player.research)))
    for project in table.state.players[seat].research:
        if project.turns == 0:
            table.emit(e.ResearchCompleted(seat, project.tech))


class BeginConflict(Move[c.BeginConflict]):
    timing = "BN-7", "Conflict has begun already."

    def legal(self, position: Position, seat: Seat) -> Iterable[c.BeginConflict]:
        """It is not listed if Conflict would offer nothing that Progress does not."""
        state = position.state
        useful = state.fleet_size(seat) or not _NEED_NO_SHIP.isdisjoint(state.players[seat].techs)
        return [c.BeginConflict()] if useful or position.setup.lists_idle_moves else ()

    def play(self, table: Table, seat: Seat, command: c.BeginConflict) -> None:
        table.emit(e.ConflictBegan(seat))

    def option(self, position: Position, seat: Seat, command: c.BeginConflict) -> Option:
        return _BEGIN_CONFLICT

    def missing(self, position: Position, seat: Seat) -> Iterable[Missing]:
        """Moves are not among Progress's commands, so no `check` would explain their absence."""
        rule, detail = CONFLICT_TIMING
        return [
            Missing(f"Move {NAMES[name]}", (name,), detail, rule)
            for name, ship in position.state.ships.items()
            if ship.owner == seat and ship.regiments and not ship.new
        ]


class EndTurn(Move[c.EndTurn]):
    def legal(self, position: Position, seat: Seat) -> Iterable[c.EndTurn]:
        return () if next_to_fight(position) else (c.EndTurn(),)

    def check(self, position: Position, seat: Seat, command: c.EndTurn) -> None:
        require(next_to_fight(position) is None, *_FIGHT_FIRST)

    def play(self, table: Table, seat: Seat, command: c.EndTurn) -> None:
        table.emit(e.TurnEnded(seat))
        state = table.state
        if seat == state.first:
            begin_turn(table, opponent(seat), state.round)
        elif state.round < table.setup.options.round_limit:
            begin_turn(table, opponent(seat), state.round + 1)
        else:
            table.emit(e.GameEnded(Ending.ROUND_LIMIT, None))

    def option(self, position: Position, seat: Seat, command: c.EndTurn) -> Option:
        state = position.state
        if seat != state.first and state.round >= position.setup.options.round_limit:
            return replace(_END_TURN, detail="This is the last turn, so the game ends in a draw.")
        if state.phase is Phase.PROGRESS and state.fleet_size(seat):
            return _SKIP_CONFLICT
        return _END_TURN

    def missing(self, position: Position, seat: Seat) -> Iterable[Missing]:
        rule, detail = _FIGHT_FIRST
        return (Missing(_END_TURN.label, (), detail, rule),) if next_to_fight(position) else ()


def can_offer_draw(position: Position) -> bool:
    return position.setup.options.draw_offers and not position.state.turn.draw_offered


class OfferDraw(Move[c.OfferDraw]):
    timing = "BN-93", "Offer a draw on your own turn, with nothing else under way."

    def candidates(self, position: Position, seat: Seat) -> Iterable[c.OfferDraw]:
        """It is only a form, so that a client that picks a random option never offers a draw."""
        return ()

    def check(self, position: Position, seat: Seat, command: c.OfferDraw) -> None:
        require(position.setup.options.draw_offers, "BN-93", "This match has no draws by agreement.")
        require(can_offer_draw(position), "BN-93", "You may offer a draw once in a turn.")

    def play(self, table: Table, seat: Seat, command: c.OfferDraw) -> None:
        table.emit(e.DrawOffered(seat))
        table.emit(e.WindowOpened(opponent(seat), Kind.DRAW))


class AcceptDraw(Move[c.AcceptDraw]):
    timing = "BN-93", "Nobody has offered you a draw."

    def play(self, table: Table, seat: Seat, command: c.AcceptDraw) -> None:
        table.emit(e.GameEnded(Ending.AGREEMENT, None))

    def option(self, position: Position, seat: Seat, command: c.AcceptDraw) -> Option:
        return Option(
            "Accept the draw",
            "Draw",
            (),
            command,
            detail="The game ends with no winner.",
            rule="BN-93",
            final=True,
        )


class DeclineDraw(Move[c.DeclineDraw]):
    timing = AcceptDraw.timing

    def play(self, table: Table, seat: Seat, command: c.DeclineDraw) -> None:
        table.emit(e.DrawDeclined(seat))

    def option(self, position: Position, seat: Seat, command: c.DeclineDraw) -> Option:
        return Option("Decline and play on", "Draw", (), command, rule="BN-93", final=True)
