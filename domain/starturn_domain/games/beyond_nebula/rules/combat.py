"""Combat and damage (BN-36 to BN-38, BN-78 to BN-81)."""

from functools import cache

from starturn_domain.kernel import Option, Seat, require

from .. import commands as c
from .. import events as e
from ..pieces import ShipId
from ..state import SEATS, Combat, State, opponent
from ..table import CONFLICT_TIMING, Move, Position, Table
from ..words import NAMES, percent
from .odds import win_chance


def fighter(state: State, seat: Seat) -> ShipId:
    assert state.combat is not None
    return state.combat.ships[seat]


def strength(state: State, combat: Combat, seat: Seat) -> int:
    return state.ships[combat.ships[seat]].regiments + combat.spies[seat]


def chance_against(state: State, name: ShipId, foe: ShipId, spies: int = 0) -> float:
    """`spies` is this Ship's lead from Reveal Spy."""
    ours, theirs = state.ships[name], state.ships[foe]
    return win_chance(ours.regiments + spies - theirs.regiments, ours.durability, theirs.durability)


def prospects(state: State, name: ShipId, foe: ShipId, spies: int = 0) -> str:
    return odds_sentence(foe, chance_against(state, name, foe, spies))


@cache
def odds_sentence(foe: ShipId, chance: float, after_danger: bool = False) -> str:
    """`after_danger` is whether radiation or another Combat comes first, which the chance leaves out."""
    proviso = "earlier losses or more techs" if after_danger else "more techs"
    return f"Without {proviso}, your chance against {NAMES[foe]} is {percent(chance)}."


def unexcused(state: State, name: ShipId) -> list[ShipId]:
    """The opposing Ships that this one would fight if it were next to them (BN-88)."""
    owner = state.ships[name].owner
    foes = [other for other, ship in state.ships.items() if ship.owner != owner]
    for pair in state.turn.excused:
        if name in pair:
            foes = [other for other in foes if other not in pair]
    return foes


def foes_of(position: Position, name: ShipId) -> list[ShipId]:
    """The Ships that this one is due to fight, in order of arrival."""
    ships = position.state.ships
    beside = position.setup.board.area(1, ships[name].at)
    near = [other for other in unexcused(position.state, name) if ships[other].at in beside]
    return sorted(near, key=lambda other: ships[other].arrival)


def next_to_fight(position: Position) -> e.CombatStarted | None:
    """The next Combat between Ships that were left adjacent, in order of arrival (BN-78)."""
    state, around = position.state, position.setup.board.around
    opposed, close = set(), []
    for ship in state.ships.values():
        if ship.owner != state.active:
            opposed.add(ship.at)
    for name, ship in state.ships.items():
        if ship.owner == state.active and not opposed.isdisjoint(around(ship.at)):
            close.append(name)
    if not close:
        return None
    for name in sorted(close, key=lambda name: state.ships[name].arrival):
        if foes := foes_of(position, name):
            return e.CombatStarted(state.active, name, foes[0])
    return None


class StartCombat(Move[c.StartCombat]):
    timing = CONFLICT_TIMING

    def legal(self, position: Position, seat: Seat) -> list[c.StartCombat]:
        return [c.StartCombat()] if next_to_fight(position) else []

    def check(self, position: Position, seat: Seat, command: c.StartCombat) -> None:
        detail = "No Ship of yours is due to fight. Move next to an opposing Ship."
        require(next_to_fight(position), "BN-36", detail)

    def play(self, table: Table, seat: Seat, command: c.StartCombat) -> None:
        fight = next_to_fight(table)
        assert fight is not None
        table.emit(fight)

    def option(self, position: Position, seat: Seat, command: c.StartCombat) -> Option:
        fight = next_to_fight(position)
        assert fight is not None
        return Option(
            f"Fight {NAMES[fight.against]} with {NAMES[fight.ship]}",
            "Combat",
            (fight.ship, fight.against),
            command,
            any_order=True,
            detail=prospects(position.state, fight.ship, fight.against),
            rule="BN-78",
            final=True,
        )


class Pass(Move[c.Pass]):
    timing = "BN-81", "You have no window to pass."

    def play(self, table: Table, seat: Seat, command: c.Pass) -> None:
        table.emit(e.Passed(seat))
        if table.state.hits:
            take_hit(table)

    def option(self, position: Position, seat: Seat, command: c.Pass) -> Option:
        state, fight = position.state, position.state.combat
        label, detail = "Use no tech", None
        if state.hits:
            label = "Take the hit"
        elif fight:
            spies = fight.spies[seat] - fight.spies[opponent(seat)]
            detail = prospects(state, fight.ships[seat], fight.ships[opponent(seat)], spies)
        group = "Combat" if fight or state.hits else "Turn"
        return Option(label, group, (), command, detail=detail, rule="BN-81", final=True)


def fight_round(table: Table, combat: Combat) -> None:
    """The active player has the initiative, and rolls first. A tie is rolled again at once."""
    state = table.state
    while not table.state.hits:
        pips = {seat: table.dice.roll(by=seat) for seat in (state.active, opponent(state.active))}
        south, north = (pips[seat] + strength(state, combat, seat) for seat in SEATS)
        loser = None if south == north else combat.ships[north < south]
        table.emit(e.RoundFought(combat.ships, (pips[0], pips[1]), (south, north), loser))


def take_hit(table: Table) -> None:
    name = table.state.hits[0]
    ship = table.state.ships[name]
    if ship.durability > 1:
        table.emit(e.ShipDamaged(ship.owner, name, ship.durability - 1))
    else:
        destroy(table, name)


def destroy(table: Table, name: ShipId) -> None:
    ship = table.state.ships[name]
    table.emit(e.ShipDestroyed(ship.owner, name, ship.regiments))
