"""A sentence for each event."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from starturn_domain.kernel import Event, counted, listed

from . import events as e
from .board import Board
from .state import Ending, Kind
from .terms import Setup
from .words import NAMES, allotted, regiments

_WAITS = {
    Kind.BEFORE_COMBAT: "may use a tech before Combat",
    Kind.BETWEEN_ROUNDS: "may use a tech before the next round",
    Kind.AFTER_MOVE: "may answer the move with a tech",
    Kind.DAMAGE: "may shield against the hit",
    Kind.ZONE_COLOUR: "must pick the colour of the reward",
    Kind.DRAW: "must answer the offer",
}
_ENDINGS = {
    Ending.CONQUEST: "Seat {} controls a planet of each colour, and wins.",
    Ending.ELIMINATION: "Seat {} wins, as the opponent has no planet left.",
    Ending.AGREEMENT: "The players agree to a draw.",
    Ending.ROUND_LIMIT: "The round limit is reached: the game is a draw.",
}

# An id in a field is replaced by its name: `{ship}` becomes "Ship 0A".
_TEMPLATES: dict[type[Event], str] = {
    e.FirstPlayerChosen: "Seat {seat} goes first.",
    e.TurnBegan: "Round {round}: seat {seat}'s turn begins.",
    e.BuildingCompleted: "Seat {seat}'s {building} is complete.",
    e.ResearchCompleted: "Seat {seat} finishes researching {tech}.",
    e.KickReceived: "Seat {seat} receives a Kick of {resources}.",
    e.ExtractorBuilt: "Seat {seat} builds a {level} {resource} extractor for {price}.",
    e.Exchanged: "Seat {seat} exchanges {amount} {pay} for {take}.",
    e.ConstructionStarted: "Seat {seat} starts constructing the {building} for {price}.",
    e.RegimentsProduced: "Seat {seat} produces {regiments} on {planet} for {price}.",
    e.ShipProduced: "Seat {seat} produces {ship} at {planet} for {price}.",
    e.CooldownLowered: "Seat {seat} lowers the cooldown of {tech} to {cooldown} for {price}.",
    e.ConflictBegan: "Seat {seat} begins Conflict.",
    e.RegimentsTransferred: "Seat {seat} transfers {regiments} from {source} to {target}.",
    e.PlanetColonized: "Seat {seat} colonizes {planet} with {regiments} from {ship}.",
    e.PlanetTurnedNeutral: "Seat {seat} loses {planet}, which turns Neutral.",
    e.PlanetCaptured: "{ship} captures {planet} and {regiments} for seat {seat}.",
    e.ShipSlowed: "{ship} starts inside a Defensive Ring, and may move 1 block.",
    e.ShipHalted: "A Defensive Ring halts {ship}.",
    e.ShipReleased: "No Defensive Ring holds {ship} now.",
    e.ZoneExplored: "{ship} explores the zone at {at}.",
    e.ColourPicked: "Seat {seat} picks {colour}.",
    e.TechDiscovered: "Seat {seat} discovers {tech}.",
    e.CombatStarted: "{ship} engages {against}.",
    e.WindowSkipped: "Seat {seat} has no tech that can answer the move.",
    e.Passed: "Seat {seat} passes.",
    e.ShipDamaged: "{ship} is down to {durability} Durability.",
    e.ShipDestroyed: "{ship} is destroyed, with {regiments} aboard.",
    e.TechBarred: "Seat {seat} rolls {die}, and cannot use {tech} on their next turn.",
    e.CooldownStalled: "Seat {seat} rolls {die}, and {tech} will not cool on their next turn.",
    e.ShipPulsed: "{ship} cannot move on seat {seat}'s next turn.",
    e.ShipIrradiated: "The ray hits {ship}.",
    e.ShipRepaired: "{ship} is back to {durability} Durability.",
    e.SpeedRaised: "Seat {seat}'s Ships may move an extra block this turn.",
    e.CargoImproved: "{ship} can now carry {capacity} Regiments.",
    e.SpyRevealed: "{ship} counts an extra Regiment for this Combat.",
    e.ShipShielded: "{ship} is shielded from the hit.",
    e.PlanetBombarded: "{planet} loses {regiments}.",
    e.ReservesBalanced: "Seat {seat}'s {target} becomes {amount}, to match their {source}.",
    e.CrossingPermitted: "{ship} may enter or leave the lanes once this turn.",
    e.PenaltyCancelled: "Seat {seat}'s Exchange carries no penalty this turn.",
    e.ShipJumped: "{ship} jumps to {to}.",
    e.DrawOffered: "Seat {seat} offers a draw.",
    e.DrawDeclined: "Seat {seat} declines the draw.",
    e.TurnEnded: "Seat {seat} ends the turn.",
}


def describe(setup: Setup, event: e.AnyEvent) -> str:
    return _COMPOSED.get(type(event), _templated)(setup.board, event)


@lru_cache(maxsize=2048)
def _templated(board: Board, event: Event) -> str:
    words = {name: _word(board, name, getattr(event, name)) for name in event.__struct_fields__}
    return _TEMPLATES[type(event)].format_map(words)


def _word(board: Board, field: str, value: Any) -> object:
    if field in ("at", "to"):
        return board.name(value)
    return regiments(value) if field == "regiments" else NAMES.get(value, value)


def _placed(board: Board, event: e.PlanetPlaced) -> str:
    root = ", as their Root" if event.root else ""
    rerolls = f", after {counted(len(event.dice) - 1, 'reroll')}" if len(event.dice) > 1 else ""
    return f"Seat {event.seat} places {NAMES[event.planet]} at {board.name(event.at)}{root}{rerolls}."


def _maintained(board: Board, event: e.CountersLowered) -> str:
    cooling = (
        [f"the cooldown of {listed(NAMES[tech] for tech in event.cooldowns)}"] if event.cooldowns else []
    )
    research = [f"research on {counted(event.projects, 'tech')}"] if event.projects else []
    return f"Seat {event.seat} advances {', and '.join(research + cooling)}."


@lru_cache(maxsize=1024)
def _yielded(each: e.Yield) -> str:
    terms = [*each.dice, each.bonus] if each.bonus else each.dice
    capped = ", reserve full" if each.gained < sum(terms) else ""
    working = f" ({' + '.join(map(str, terms))}{capped})" if len(terms) > 1 or capped else ""
    return f"{each.gained} {each.resource}{working}"


def _researching(board: Board, event: e.ResearchStarted) -> str:
    what = NAMES[event.tech] if event.tech else f"a secret {event.tier} {event.colour} tech"
    return f"Seat {event.seat} starts researching {what} for {event.price}."


def _moved(board: Board, event: e.ShipMoved) -> str:
    *through, end = map(board.name, event.path)
    return f"{NAMES[event.ship]} moves to {end}" + (f" by way of {listed(through)}." if through else ".")


def _radiation(board: Board, event: e.RadiationRolled) -> str:
    outcome = "loses a Regiment" if event.struck else "is unharmed"
    return f"{NAMES[event.ship]} rolls {event.die} in a Radioactive Zone, and {outcome}."


def _splash(board: Board, event: e.SplashRolled) -> str:
    return (
        f"{NAMES[event.ship]} rolls {event.die}, and {'is hit too' if event.struck else 'escapes the ray'}."
    )


def _fought(board: Board, event: e.RoundFought) -> str:
    sides = zip(event.ships, event.dice, event.totals, strict=True)
    rolls = listed(f"{NAMES[ship]} rolls {die} + {total - die}" for ship, die, total in sides)
    return f"{rolls}: {NAMES[event.loser]} is hit." if event.loser else f"{rolls}: a tie."


def _combat_ended(board: Board, event: e.CombatEnded) -> str:
    return f"{NAMES[event.survivors[0]]} wins the Combat." if event.survivors else "Neither Ship survives."


def _used(board: Board, event: e.TechUsed) -> str:
    what = f"Hack to copy {NAMES[event.tech]}" if event.hack else NAMES[event.tech]
    return f"Seat {event.seat} uses {what}, with a cooldown of {event.cooldown}."


_COMPOSED: dict[type[Event], Callable[[Board, Any], str]] = {
    e.PlanetPlaced: _placed,
    e.CountersLowered: _maintained,
    e.Harvested: lambda _, event: f"Seat {event.seat} harvests {listed(map(_yielded, event.yields))}.",
    e.ResearchStarted: _researching,
    e.ShipMoved: _moved,
    e.RadiationRolled: _radiation,
    e.SplashRolled: _splash,
    e.WindowOpened: lambda _, event: f"Seat {event.seat} {_WAITS[event.kind]}.",
    e.RoundFought: _fought,
    e.CombatEnded: _combat_ended,
    e.TechUsed: _used,
    e.CombatAvoided: lambda _, event: (
        f"{listed(map(NAMES.__getitem__, event.ships))} do not fight this turn."
    ),
    e.ShipResupplied: lambda _, event: f"{NAMES[event.ship]} takes on {allotted(event.sources, 'from')}.",
    e.RegimentsCloned: lambda _, event: f"Seat {event.seat} adds {allotted(event.placements, 'to')}.",
    e.GameEnded: lambda _, event: _ENDINGS[event.ending].format(event.winner),
}
