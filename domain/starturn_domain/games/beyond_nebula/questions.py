"""The words of each prompt, and of the refusal of a command that does not answer it."""

from starturn_domain.kernel import Command, Reason, Refusal, Seat

from . import commands as c
from .effects import EFFECTS
from .effects.effect import IN_COMBAT, OWN_TURN
from .rules.combat import next_to_fight, strength
from .state import Combat, Kind, State, Window, opponent
from .table import Position
from .words import NAMES, listed

_MOMENTS = {
    Kind.PROGRESS: "in your Progress",
    Kind.CONFLICT: "in your Conflict outside Combat",
    Kind.BEFORE_COMBAT: "before a Combat",
    Kind.BETWEEN_ROUNDS: "between its rounds",
    Kind.DAMAGE: "when a Ship of yours is hit",
}
_PURCHASES = (c.BuildExtractor, c.Construct, c.ProduceShip, c.ProduceRegiments, c.Research, c.Exchange)
_ANSWERS: dict[type[Command], tuple[str, str]] = {
    c.Pass: ("BN-81", "You have no window to pass."),
    c.PickColour: ("BN-35", "You pick a colour when an opposing Ship explores a zone."),
    c.AcceptDraw: ("BN-93", "Nobody has offered you a draw."),
    c.DeclineDraw: ("BN-93", "Nobody has offered you a draw."),
    c.OfferDraw: ("BN-93", "Offer a draw on your own turn, with nothing else under way."),
}
_OUTSIDE_COMBAT: dict[type[Command], tuple[str, str]] = {
    c.Transfer: ("BN-66", "Regiments transfer on your own turn, outside Combat."),
    c.LowerCooldown: ("BN-63", "The Laboratory works on your own turn, outside Combat."),
}
_PENDING = {
    Kind.BEFORE_COMBAT: ("BN-81", "A Combat is under way: use a tech or pass."),
    Kind.BETWEEN_ROUNDS: ("BN-81", "A Combat is under way: use a tech or pass."),
    Kind.DAMAGE: ("BN-81", "Your Ship is hit: use Energy Shield or pass."),
    Kind.ZONE_COLOUR: ("BN-35", "Pick the colour of your opponent's reward first."),
    Kind.DRAW: ("BN-93", "Accept or decline the draw first."),
}


def question_text(position: Position, question: Window) -> str:
    state, seat = position.state, question.seat
    if question.kind in OWN_TURN:
        return _turn_text(position, question)
    if question.kind is Kind.DRAW:
        return f"Seat {opponent(seat)} offers a draw."
    if question.kind is Kind.ZONE_COLOUR:
        return f"Seat {opponent(seat)} has explored a zone and gains a random tech. Pick its colour."
    if question.kind is Kind.DAMAGE:
        fate = "lose 1 Durability" if state.ships[state.hits[0]].durability > 1 else "be destroyed"
        return f"{NAMES[state.hits[0]]} is hit and will {fate}. You may shield it."
    assert state.combat is not None
    moment = f"Before round {state.combat.rounds + 1}" if state.combat.rounds else "Before Combat"
    ours, theirs = (_fighter(state, state.combat, side) for side in (seat, opponent(seat)))
    return f"{moment}: your {ours} against {theirs}. You may use a tech."


def _turn_text(position: Position, question: Window) -> str:
    reserves = position.state.players[question.seat].reserves
    text = (
        f"Progress: you have {reserves}. Build, produce and research, then begin Conflict or end your turn."
        if question.kind is Kind.PROGRESS
        else "Conflict: move your Ships, colonize and use techs."
    )
    return text + (" Adjacent Ships must fight before your turn ends." if next_to_fight(position) else "")


def _fighter(state: State, combat: Combat, seat: Seat) -> str:
    name = combat.ships[seat]
    return f"{NAMES[name]} (1d6 + {strength(state, combat, seat)}, Durability {state.ships[name].durability})"


def timing_rule(command: Command, asked: Kind) -> tuple[str, str]:
    """The rule and reason against a command that the sender's prompt does not take."""
    if type(command) in _ANSWERS:
        return _ANSWERS[type(command)]
    if isinstance(command, c.Use) and asked in _MOMENTS:
        timing = EFFECTS[command.uses].timing
        rule = "BN-63" if Kind.PROGRESS in (asked, *timing) else "BN-82"
        if Kind.DAMAGE in (asked, *timing):
            rule = "BN-81"
        return rule, f"{NAMES[command.uses]} works {listed(_MOMENTS[kind] for kind in timing)}."
    if type(command) in _OUTSIDE_COMBAT and asked in IN_COMBAT:
        return _OUTSIDE_COMBAT[type(command)]
    if asked in _PENDING:
        return _PENDING[asked]
    if isinstance(command, _PURCHASES):
        return "BN-63", "Purchases and Exchange belong to Progress, which is over for this turn."
    if asked is Kind.PROGRESS:
        return "BN-7", "Ships move and fight in Conflict: begin it first."
    return "BN-7", "Conflict has begun already."


def out_of_turn(state: State, seat: Seat, command: Command) -> Refusal:
    if type(command) in _ANSWERS:
        rule, detail = _ANSWERS[type(command)]
    elif seat == state.active:
        rule, detail = "BN-81", "Your opponent is answering a prompt."
    elif isinstance(command, c.Use):
        rule, detail = "BN-81", "On your opponent's turn you use techs only when you are asked."
    else:
        rule, detail = "BN-7", "It is not your turn."
    return Refusal(Reason.NOT_YOUR_TURN, detail, rule=rule)
