"""Installing modules and upgrading tech (TP-28 to TP-35, TP-67 to TP-73)."""

from collections.abc import Iterable
from functools import lru_cache

from starturn_domain.kernel import Option, Seat, amounts, breach, counted, require

from .. import commands as c
from .. import events as e
from ..content import OUTPOST
from ..cubes import holds
from ..equipment import EFFECTS, RULE_OF, STEP_OF, TRACK_OF, USES, Module, Tech, next_techs
from ..offers import cube_amounts, offer, sought
from ..ship import CUBES_IN_A_HOLD, HOLDS_FOR_A_SHUTTLE, Ship
from ..state import State
from ..table import Move, Position, Table, require_home
from ..words import cube_words
from .colonies import reward_note, reward_owner

_RULED_OUT = {
    Tech.CARGO_2A: "This rules out the Cryo Chamber.",
    Tech.CARGO_2B: "This rules out the Shuttle.",
}


class Install(Move[c.Install]):
    def candidates(self, position: Position, seat: Seat) -> Iterable[c.Install]:
        player = position.state.players[seat]
        module = player.credits and _on_sale(position.state, player.ship)
        return [c.Install(module)] if module else ()

    def check(self, position: Position, seat: Seat, command: c.Install) -> None:
        state, ship, module = position.state, position.state.ship(seat), command.module
        _require_shop(state, ship, module)
        if module is not Module.WEAPON or position.setup.one_weapon_a_visit:
            require(not ship.visit.installed, "TP-30", "You have already installed a module on this visit.")
        if module is Module.SHUTTLE:
            require(Tech.CARGO_2A in ship.techs, "TP-73", "A Shuttle needs the Cargo 2a tech.")
            require(not ship.has_shuttle, "TP-73", "A ship carries one Shuttle at a time.")
            _require_empty_holds(ship, len(ship.cargo))
        if ship.fitted(module) >= ship.limit(module):
            raise breach("TP-31", f"Your ship is at its limit of {ship.limit(module)} {module.words}s.")
        if not state.stock(module):
            raise breach("TP-68", f"{module.words}s are sold out.")
        if state.players[seat].credits < ship.price(module):
            raise breach("TP-28", f"That costs {counted(ship.price(module), 'Credit')}.")

    def play(self, table: Table, seat: Seat, command: c.Install) -> None:
        table.emit(e.ModuleInstalled(seat, command.module, table.state.ship(seat).price(command.module)))
        reward_owner(table, seat)

    def option(self, position: Position, seat: Seat, command: c.Install) -> Option:
        ship, module = position.state.ship(seat), command.module
        price, note = ship.price(module), reward_note(position.state, seat)
        label = f"Install a {module.words} for {counted(price, 'Credit')}{note}"
        cost, gain = amounts(credits=price), amounts({module: 1})
        targets = ship.sector, module
        return offer(label, "Install", targets, command, "TP-28", USES[module], cost=cost, gain=gain)

    def expected(self, position: Position, seat: Seat) -> Iterable[Option]:
        ship = position.state.ship(seat)
        module = _on_sale(position.state, ship)
        return (
            [sought(f"Install a {module.words}", (ship.sector, module), c.Install(module))] if module else ()
        )


def _on_sale(state: State, ship: Ship) -> Module | None:
    if ship.sector == OUTPOST:
        return Module.WEAPON
    colony = state.colonies.get(ship.sector)
    return colony.sells if colony else None


def _require_shop(state: State, ship: Ship, module: Module) -> None:
    sold = _on_sale(state, ship)
    if sold is None:
        require(ship.sector not in state.colonies, "TP-77", "A mine sells no modules.")
        raise breach("TP-69", "Modules are sold at colonies and at the Outpost.")
    if module is not sold:
        raise breach("TP-29", f"Only {sold.words}s are sold here.")


def _require_empty_holds(ship: Ship, cubes: int) -> None:
    other_holds = ship.fitted(Module.CARGO_HOLD) - HOLDS_FOR_A_SHUTTLE
    require(cubes <= CUBES_IN_A_HOLD * other_holds, "TP-73", "A Shuttle needs two empty Cargo Holds.")


class Upgrade(Move[c.Upgrade]):
    def candidates(self, position: Position, seat: Seat) -> Iterable[c.Upgrade]:
        ship = position.state.players[seat].ship
        if not ship.cargo or ship.sector != OUTPOST:
            return ()
        costs = position.setup.board.costs
        return [c.Upgrade(tech) for tech in next_techs(ship.techs) if holds(ship.cargo, costs[tech])]

    def check(self, position: Position, seat: Seat, command: c.Upgrade) -> None:
        ship, tech = position.state.ship(seat), command.tech
        track, cost = TRACK_OF[tech], position.setup.board.costs[tech]
        require_home(ship, "TP-32", "upgrade")
        require(tech not in ship.techs, "TP-32", "You already have that tech.")
        reached = sum(TRACK_OF[each] is track for each in ship.techs)
        require(STEP_OF[tech] > reached, "TP-72", "Cargo 2a and Cargo 2b are alternatives.")
        require(STEP_OF[tech] == reached + 1, "TP-32", "A track advances one step at a time.")
        if track in ship.visit.upgraded:
            raise breach("TP-32", "You have already advanced that track on this visit.")
        if not holds(ship.cargo, cost):
            raise breach("TP-32", f"That tech costs {cube_words(cost)}.")
        if tech is Tech.CARGO_2A:
            _require_empty_holds(ship, len(ship.cargo) - len(cost))

    def play(self, table: Table, seat: Seat, command: c.Upgrade) -> None:
        table.emit(e.TechUpgraded(seat, command.tech, table.setup.board.costs[command.tech]))
        if command.tech is Tech.CARGO_2A:
            table.emit(e.ShuttleFitted(seat))

    def option(self, position: Position, seat: Seat, command: c.Upgrade) -> Option:
        tech, cubes = command.tech, position.setup.board.costs[command.tech]
        label = f"Upgrade to {tech.words} ({EFFECTS[tech]}) for {cube_words(cubes)}"
        cost, gain = cube_amounts(cubes), amounts({tech: 1}, shuttle=int(tech is Tech.CARGO_2A))
        detail = _RULED_OUT.get(tech, "Tech is never lost.")
        return offer(label, "Upgrade", (tech,), command, RULE_OF[tech], detail, cost=cost, gain=gain)

    def expected(self, position: Position, seat: Seat) -> Iterable[Option]:
        ship = position.state.ship(seat)
        return _sought_upgrades(ship.techs) if ship.sector == OUTPOST and ship.cargo else ()


@lru_cache(maxsize=1024)
def _sought_upgrades(owned: tuple[Tech, ...]) -> list[Option]:
    return [sought(f"Upgrade to {tech.words}", (tech,), c.Upgrade(tech)) for tech in next_techs(owned)]
