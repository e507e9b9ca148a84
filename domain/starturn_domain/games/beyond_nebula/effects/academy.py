"""The yellow techs other than Hack (BN-40 to BN-45, BN-83 to BN-85, BN-87)."""

from collections.abc import Iterable

from starturn_domain.kernel import Amounts, Seat, amounts, listed, require

from .. import commands as c
from .. import events as e
from ..pieces import DURABILITY, ShipId
from ..rules.combat import destroy
from ..state import opponent
from ..table import Position, Table, opposing_ship, own_ship
from ..techs import TOKENS
from ..words import NAMES, their
from .tech_move import TechMove, in_range

LOW_ROLL = 3
_CHARGES = tuple(map(c.UseElectricCharge, TOKENS))


def _next_to(position: Position, name: ShipId) -> list[ShipId]:
    """The other Ships within one block, in order of arrival."""
    ships, distance = position.state.ships, position.setup.board.distance
    near = [
        other for other, ship in ships.items() if other != name and distance(ship.at, ships[name].at) <= 1
    ]
    return sorted(near, key=lambda other: ships[other].arrival)


class UseElectricCharge(TechMove[c.UseElectricCharge]):
    rule = "BN-40"
    exact = True
    needs = "Your opponent has revealed no tech."
    about = "On a roll of 1 to 3 the tech is barred on their next turn; on 4 to 6 its cooldown stalls."

    def effect_candidates(self, position: Position, seat: Seat) -> Iterable[c.UseElectricCharge]:
        revealed = position.state.players[opponent(seat)].techs
        return [use for use in _CHARGES if use.tech in revealed]

    def check_effect(self, position: Position, seat: Seat, command: c.UseElectricCharge) -> None:
        revealed = position.state.players[opponent(seat)].techs
        require(command.tech in revealed, "BN-83", "Name a tech that your opponent has revealed.")

    def play_effect(self, table: Table, seat: Seat, command: c.UseElectricCharge) -> None:
        victim = opponent(seat)
        die = table.dice.roll(by=victim)
        outcome = e.TechBarred if die <= LOW_ROLL else e.CooldownStalled
        table.emit(outcome(victim, command.tech, die))

    def label(self, position: Position, seat: Seat, command: c.UseElectricCharge) -> str:
        return f"bar or stall the opposing {NAMES[command.tech]}"

    def targets(self, seat: Seat, command: c.UseElectricCharge) -> tuple[str, ...]:
        return (their(opponent(seat), command.tech),)


class UseElectromagneticPulse(TechMove[c.UseElectromagneticPulse]):
    rule = "BN-41"
    needs = "There is no opposing Ship left to stop."
    about = "The Ship can neither move nor jump then, but still fights."

    def effect_candidates(self, position: Position, seat: Seat) -> Iterable[c.UseElectromagneticPulse]:
        return map(c.UseElectromagneticPulse, position.state.ships_of(opponent(seat)))

    def check_effect(self, position: Position, seat: Seat, command: c.UseElectromagneticPulse) -> None:
        ship = opposing_ship(position, seat, command.ship, "BN-41")
        stopped = ship.pulsed if seat == position.state.active else ship.pulsed_next
        require(not stopped, "BN-41", "That Ship is stopped already.")

    def play_effect(self, table: Table, seat: Seat, command: c.UseElectromagneticPulse) -> None:
        table.emit(e.ShipPulsed(opponent(seat), command.ship))

    def label(self, position: Position, seat: Seat, command: c.UseElectromagneticPulse) -> str:
        return f"stop {NAMES[command.ship]} on their next turn"


class UseSuicide(TechMove[c.UseSuicide]):
    rule = "BN-42"
    exact = True
    needs = "You have no Ships."
    about = "The Regiments aboard die too, and no shield helps."

    def effect_candidates(self, position: Position, seat: Seat) -> Iterable[c.UseSuicide]:
        return map(c.UseSuicide, position.state.ships_of(seat))

    def check_effect(self, position: Position, seat: Seat, command: c.UseSuicide) -> None:
        own_ship(position, seat, command.ship, "BN-42")

    def play_effect(self, table: Table, seat: Seat, command: c.UseSuicide) -> None:
        for name in (command.ship, *_next_to(table, command.ship)):
            destroy(table, name)

    def label(self, position: Position, seat: Seat, command: c.UseSuicide) -> str:
        others = [NAMES[name] for name in _next_to(position, command.ship)]
        return f"destroy {NAMES[command.ship]}" + (f", along with {listed(others)}" if others else " alone")

    def cost(self, position: Position, seat: Seat, command: c.UseSuicide) -> Amounts | None:
        doomed = [position.state.ships[name] for name in (command.ship, *_next_to(position, command.ship))]
        crews = [ship.regiments for ship in doomed if ship.owner == seat]
        return amounts(ships=len(crews), regiments=sum(crews))


class UseRadioactiveRay(TechMove[c.UseRadioactiveRay]):
    rule = "BN-44"
    exact = True
    needs = "No opposing Ship is within 5 blocks of one of yours."
    about = "The Ship loses 1 Durability, and each opposing Ship next to it does so half the time."

    def effect_candidates(self, position: Position, seat: Seat) -> Iterable[c.UseRadioactiveRay]:
        foes = position.state.ships_of(opponent(seat)).items()
        return [c.UseRadioactiveRay(name) for name, foe in foes if in_range(position, seat, foe.at)]

    def check_effect(self, position: Position, seat: Seat, command: c.UseRadioactiveRay) -> None:
        target = opposing_ship(position, seat, command.ship, "BN-85")
        require(in_range(position, seat, target.at), "BN-44", "You have no Ship within 5 blocks of that one.")

    def play_effect(self, table: Table, seat: Seat, command: c.UseRadioactiveRay) -> None:
        victim = opponent(seat)
        table.emit(e.ShipIrradiated(victim, command.ship))
        for name in _next_to(table, command.ship):
            if table.state.ships[name].owner == victim:
                die = table.dice.roll(by=victim)
                table.emit(e.SplashRolled(victim, name, die, struck=die <= LOW_ROLL))

    def label(self, position: Position, seat: Seat, command: c.UseRadioactiveRay) -> str:
        return f"hit {NAMES[command.ship]}"


class UseRepair(TechMove[c.UseRepair]):
    rule = "BN-45"
    exact = True
    needs = "No Ship of yours is damaged."

    def effect_candidates(self, position: Position, seat: Seat) -> Iterable[c.UseRepair]:
        ships = position.state.ships_of(seat).items()
        return [c.UseRepair(name) for name, ship in ships if ship.durability < DURABILITY]

    def check_effect(self, position: Position, seat: Seat, command: c.UseRepair) -> None:
        ship = own_ship(position, seat, command.ship, "BN-45")
        require(ship.durability < DURABILITY, "BN-87", "That Ship is undamaged.")

    def play_effect(self, table: Table, seat: Seat, command: c.UseRepair) -> None:
        table.emit(e.ShipRepaired(seat, command.ship, table.state.ships[command.ship].durability + 1))

    def label(self, position: Position, seat: Seat, command: c.UseRepair) -> str:
        return f"restore 1 Durability to {NAMES[command.ship]}"
