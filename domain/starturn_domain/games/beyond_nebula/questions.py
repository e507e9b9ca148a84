"""Each kind of prompt: its text, and its moves in menu order. The first legal move is the default."""

from starturn_domain.kernel import Question, Seat

from .effects import academy, hangar, laboratory, navigation
from .forms import forms, turn_forms
from .menus import TechQuestion
from .rules import buildings, combat, harvest, movement, planets, research, transfers, turns, zones
from .state import Combat, Kind, State, opponent
from .table import Position
from .terms import Setup
from .words import NAMES


def _progress_text(position: Position, seat: Seat) -> str:
    reserves = position.state.players[seat].reserves
    advice = "Build, produce and research. Ships move afterwards, in Conflict."
    return f"Progress: you have {reserves}. {advice}{_fight_warning(position)}"


def _conflict_text(position: Position, seat: Seat) -> str:
    return f"Conflict: move your Ships, colonize and use techs.{_fight_warning(position)}"


def _fight_warning(position: Position) -> str:
    return " Adjacent Ships must fight before your turn ends." if combat.next_to_fight(position) else ""


def _combat_text(position: Position, seat: Seat) -> str:
    state = position.state
    assert state.combat is not None
    moment = f"Before round {state.combat.rounds + 1}" if state.combat.rounds else "Before Combat"
    ours, theirs = (_fighter(state, state.combat, side) for side in (seat, opponent(seat)))
    return f"{moment}: your {ours} against {theirs}. You may use a tech."


def _fighter(state: State, fight: Combat, seat: Seat) -> str:
    name, strength = fight.ships[seat], combat.strength(state, fight, seat)
    return f"{NAMES[name]} (1d6 + {strength}, Durability {state.ships[name].durability})"


def _after_move_text(position: Position, seat: Seat) -> str:
    state, mover = position.state, position.state.turn.mover
    if (capture := planets.due_capture(position)) and capture.seat != seat:
        news = f"{NAMES[capture.ship]} is about to capture {NAMES[capture.planet]}."
    elif mover in state.ships:
        news = f"{NAMES[mover]} has moved to {position.setup.board.name(state.ships[mover].at)}."
    else:
        news = f"Seat {state.active}'s move is over."
    return f"{news} You may use a tech."


def _damage_text(position: Position, seat: Seat) -> str:
    name = position.state.hits[0]
    fate = "lose 1 Durability" if position.state.ships[name].durability > 1 else "be destroyed"
    return f"{NAMES[name]} is hit and will {fate}. You may use Energy Shield."


def _colour_text(position: Position, seat: Seat) -> str:
    return f"Seat {opponent(seat)} has explored a zone and gains a random tech. Pick the colour."


def _draw_text(position: Position, seat: Seat) -> str:
    return f"Seat {opponent(seat)} offers a draw."


# This table also says when each tech may be used (BN-63, BN-81, BN-82).
QUESTIONS: dict[str, Question[Setup, State]] = {
    Kind.PROGRESS: TechQuestion(
        _progress_text,
        turns.EndTurn(),
        turns.BeginConflict(),
        planets.Land(),
        harvest.BuildExtractor(),
        buildings.Construct(),
        buildings.ProduceShip(),
        buildings.ProduceRegiments(),
        research.Research(),
        harvest.Exchange(),
        research.LowerCooldown(),
        transfers.Transfer(),
        turns.OfferDraw(),
        laboratory.UseBalance(),
        laboratory.UseClone(),
        laboratory.UseFreeExchange(),
        forms=turn_forms,
    ),
    Kind.CONFLICT: TechQuestion(
        _conflict_text,
        turns.EndTurn(),
        combat.StartCombat(),
        planets.Land(),
        research.LowerCooldown(),
        transfers.Transfer(),
        movement.Move(),
        harvest.Exchange(),
        turns.OfferDraw(),
        academy.UseElectricCharge(),
        academy.UseElectromagneticPulse(),
        academy.UseSuicide(),
        academy.UseRadioactiveRay(),
        academy.UseRepair(),
        hangar.UseBattleSpeed(),
        hangar.UseImprovedCargo(),
        hangar.UseSupernovaCannon(),
        laboratory.UseBalance(),
        laboratory.UseMothership(),
        navigation.UsePathfinder(),
        laboratory.UseClone(),
        laboratory.UseFreeExchange(),
        navigation.UseJumpgate(),
        forms=turn_forms,
    ),
    Kind.BEFORE_COMBAT: TechQuestion(
        _combat_text,
        combat.Pass(),
        academy.UseElectricCharge(),
        academy.UseElectromagneticPulse(),
        academy.UseSuicide(),
        academy.UseRadioactiveRay(),
        academy.UseRepair(),
        hangar.UseImprovedCargo(),
        hangar.UseRevealSpy(),
        hangar.UseInvisibilityField(),
        hangar.UseSupernovaCannon(),
        laboratory.UseMothership(),
        forms=forms,
    ),
    Kind.BETWEEN_ROUNDS: TechQuestion(
        _combat_text,
        combat.Pass(),
        academy.UseElectricCharge(),
        academy.UseElectromagneticPulse(),
        academy.UseRadioactiveRay(),
        academy.UseRepair(),
        hangar.UseImprovedCargo(),
        hangar.UseRevealSpy(),
        hangar.UseSupernovaCannon(),
        laboratory.UseMothership(),
        forms=forms,
    ),
    Kind.AFTER_MOVE: TechQuestion(
        _after_move_text,
        combat.Pass(),
        academy.UseElectricCharge(),
        academy.UseElectromagneticPulse(),
        academy.UseSuicide(),
        academy.UseRadioactiveRay(),
        academy.UseRepair(),
        hangar.UseImprovedCargo(),
        hangar.UseSupernovaCannon(),
        laboratory.UseMothership(),
        forms=forms,
    ),
    Kind.DAMAGE: TechQuestion(_damage_text, combat.Pass(), hangar.UseEnergyShield()),
    Kind.ZONE_COLOUR: Question(_colour_text, zones.PickColour()),
    Kind.DRAW: Question(_draw_text, turns.DeclineDraw(), turns.AcceptDraw()),
}
