"""The turn's four phases (BN-7, BN-8), and the house draws (BN-93)."""

from starturn_domain.kernel import Option, Seat, require

from .. import commands as c
from .. import events as e
from ..state import Ending, Kind, Phase, opponent
from ..table import Position, Table
from ..techs import Tech
from .combat import next_to_fight
from .harvest import harvest
from .rings import slow_ships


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
        tech for tech in Tech if (dial := player.techs.get(tech)) and dial.cooldown and not dial.stalled
    )
    if cooling or player.research:
        table.emit(e.CountersLowered(seat, cooling, len(player.research)))
    for project in table.state.players[seat].research:
        if project.turns == 0:
            table.emit(e.ResearchCompleted(seat, project.tech))


def begin_conflict(position: Position, seat: Seat, command: c.BeginConflict) -> e.ConflictBegan:
    return e.ConflictBegan(seat)


def conflict_options(position: Position, seat: Seat) -> list[Option]:
    return [Option("End Progress and begin Conflict", "Turn", (), c.BeginConflict())]


def _check_end(position: Position, seat: Seat, command: c.EndTurn) -> None:
    require(next_to_fight(position) is None, "BN-78", "Adjacent Ships must fight before your turn ends.")


def end_turn(table: Table, seat: Seat, command: c.EndTurn) -> None:
    _check_end(table, seat, command)
    table.emit(e.TurnEnded(seat))
    state = table.state
    if seat == state.first:
        begin_turn(table, opponent(seat), state.round)
    elif state.round < table.setup.options.round_limit:
        begin_turn(table, opponent(seat), state.round + 1)
    else:
        table.emit(e.GameEnded(Ending.ROUND_LIMIT, None))


def end_options(position: Position, seat: Seat) -> list[Option]:
    allowed = position.allowed(seat, _check_end, [c.EndTurn()])
    label = "Skip Conflict and end your turn" if position.state.phase is Phase.PROGRESS else "End your turn"
    return [Option(label, "Turn", (), command) for command, _ in allowed]


def check_draw_offer(position: Position, seat: Seat, command: c.OfferDraw) -> None:
    require(position.setup.options.draw_offers, "BN-93", "This match has no draws by agreement.")
    require(not position.state.turn.draw_offered, "BN-93", "You may offer a draw once in a turn.")


def offer_draw(table: Table, seat: Seat, command: c.OfferDraw) -> None:
    check_draw_offer(table, seat, command)
    table.emit(e.DrawOffered(seat))
    table.emit(e.WindowOpened(opponent(seat), Kind.DRAW))


def accept_draw(position: Position, seat: Seat, command: c.AcceptDraw) -> e.GameEnded:
    return e.GameEnded(Ending.AGREEMENT, None)


def accept_options(position: Position, seat: Seat) -> list[Option]:
    return [Option("Accept the draw", "Draw", (), c.AcceptDraw())]


def decline_draw(position: Position, seat: Seat, command: c.DeclineDraw) -> e.DrawDeclined:
    return e.DrawDeclined(seat)


def decline_options(position: Position, seat: Seat) -> list[Option]:
    return [Option("Decline and play on", "Draw", (), c.DeclineDraw())]
