"""One table of when each command is taken. It both lists commands and gates them."""

from collections.abc import Callable
from typing import Any

from starturn_domain.kernel import Command, Menu, Option, Reason, Refusal, Seat, Value

from . import commands as c
from .effects import EFFECTS
from .effects.effect import IN_COMBAT, OWN_CONFLICT, OWN_TURN
from .events import AnyEvent
from .forms import draw_forms, forms
from .questions import question_text, timing_rule
from .rules import (
    buildings,
    combat,
    harvest,
    movement,
    planets,
    research,
    routes,
    transfers,
    turns,
    windows,
    zones,
)
from .rules.tech_use import tech_options, use_tech
from .state import Kind
from .table import Position, Table


class Action(Value):
    """A rule either emits its events at the table or returns its only one."""

    timing: tuple[Kind, ...]
    rule: Callable[[Table, Seat, Any], AnyEvent | None]
    options: Callable[[Position, Seat], list[Option]] | None = None


_PROGRESS = (Kind.PROGRESS,)

# A prompt's first option is its safe default, so the order matters.
ACTIONS: dict[type[Command], Action] = {
    c.EndTurn: Action(OWN_TURN, turns.end_turn, turns.end_options),
    c.BeginConflict: Action(_PROGRESS, turns.begin_conflict, turns.conflict_options),
    c.StartCombat: Action(OWN_CONFLICT, combat.start_combat, combat.start_options),
    c.Pass: Action((*IN_COMBAT, Kind.DAMAGE), windows.pass_window, windows.pass_options),
    c.PickColour: Action((Kind.ZONE_COLOUR,), zones.pick_colour, zones.colour_options),
    c.DeclineDraw: Action((Kind.DRAW,), turns.decline_draw, turns.decline_options),
    c.AcceptDraw: Action((Kind.DRAW,), turns.accept_draw, turns.accept_options),
    c.Land: Action(OWN_TURN, planets.land, planets.landing_options),
    c.BuildExtractor: Action(_PROGRESS, harvest.build_extractor, harvest.extractor_options),
    c.Construct: Action(_PROGRESS, buildings.construct, buildings.construct_options),
    c.ProduceShip: Action(_PROGRESS, buildings.produce_ship, buildings.ship_options),
    c.ProduceRegiments: Action(_PROGRESS, buildings.produce_regiments, buildings.regiment_options),
    c.Research: Action(_PROGRESS, research.research, research.research_options),
    c.Exchange: Action(_PROGRESS, harvest.exchange, harvest.exchange_options),
    c.LowerCooldown: Action(OWN_TURN, research.lower_cooldown, research.cooldown_options),
    c.Transfer: Action(OWN_TURN, transfers.transfer, transfers.transfer_options),
    c.Move: Action(OWN_CONFLICT, movement.move, routes.move_options),
    c.OfferDraw: Action(OWN_TURN, turns.offer_draw),
    **{effect.use: Action(effect.timing, use_tech) for effect in EFFECTS.values()},
}


def decide(table: Table, seat: Seat, command: Command) -> None:
    question, action = table.state.question, ACTIONS[type(command)]
    assert question is not None
    if question.kind not in action.timing:
        rule, detail = timing_rule(command, question.kind)
        raise Refusal(Reason.AGAINST_THE_RULES, detail, rule=rule)
    if event := action.rule(table, seat, command):
        table.emit(event)
    windows.play_on(table)


def menu(position: Position, seat: Seat) -> Menu:
    question = position.state.question
    assert question is not None
    options: list[Option] = []
    for action in ACTIONS.values():
        if action.options and question.kind in action.timing:
            options += action.options(position, seat)
    options += tech_options(position, seat, question.kind)
    offered = forms(position, seat, options) + (
        draw_forms(position, seat) if question.kind in OWN_TURN else []
    )
    return Menu(question_text(position, question), tuple(options), tuple(offered))
