"""Installing modules and upgrading tech (TP-28 to TP-35, TP-67 to TP-73)."""

from starturn_domain.kernel import Option, Seat, breach, require

from ..commands import Install, Upgrade
from ..content import OUTPOST
from ..cubes import holds
from ..equipment import EFFECTS, STEP_OF, TRACK_OF, Module, Tech
from ..events import ModuleInstalled, ShuttleFitted, TechUpgraded
from ..ship import CUBES_IN_A_HOLD, HOLDS_FOR_A_SHUTTLE, Ship
from ..state import State
from ..table import Events, Position, require_home
from ..wording import counted, cube_words
from .colonies import owner_reward, reward_note


def _on_sale(state: State, ship: Ship) -> Module | None:
    if ship.sector == OUTPOST:
        return Module.WEAPON
    colony = state.colonies.get(ship.sector)
    return colony.sells if colony else None


def install(position: Position, seat: Seat, command: Install) -> Events:
    state, module = position.state, command.module
    ship = state.ship(seat)
    _require_shop(state, ship, module)
    require(not ship.visit.installed, "TP-30", "You have already installed a module on this visit.")
    if module is Module.SHUTTLE:
        require(Tech.CARGO_2A in ship.techs, "TP-73", "A Shuttle needs the Cargo 2a tech.")
        require(not ship.has_shuttle, "TP-73", "A ship carries one Shuttle at a time.")
        _require_empty_holds(ship, len(ship.cargo))
    limit, price = ship.limit(module), ship.price(module)
    require(ship.fitted(module) < limit, "TP-31", f"Your ship is at its limit of {limit} {module.words}s.")
    require(state.stock(module), "TP-68", f"{module.words}s are sold out.")
    require(state.players[seat].credits >= price, "TP-28", f"That costs {counted(price, 'Credit')}.")
    return [ModuleInstalled(seat, module, price), *owner_reward(state, seat)]


def _require_shop(state: State, ship: Ship, module: Module) -> None:
    sold = _on_sale(state, ship)
    if sold is None and ship.sector in state.colonies:
        raise breach("TP-77", "A mine sells no modules.")
    if sold is None:
        raise breach("TP-69", "Modules are sold at colonies and at the Outpost.")
    require(module is sold, "TP-29", f"Only {sold.words}s are sold here.")


def _require_empty_holds(ship: Ship, cubes: int) -> None:
    other_holds = ship.fitted(Module.CARGO_HOLD) - HOLDS_FOR_A_SHUTTLE
    require(cubes <= CUBES_IN_A_HOLD * other_holds, "TP-73", "A Shuttle needs two empty Cargo Holds.")


def install_options(position: Position, seat: Seat) -> list[Option]:
    state, ship = position.state, position.state.ship(seat)
    module = _on_sale(state, ship)
    if module is None or not position.allowed(seat, install, [Install(module)]):
        return []
    label = f"Install a {module.words} for {counted(ship.price(module), 'Credit')}{reward_note(state, seat)}"
    return [Option(label, "Install", (ship.sector, module), Install(module))]


def upgrade(position: Position, seat: Seat, command: Upgrade) -> Events:
    ship, tech = position.state.ship(seat), command.tech
    track, cost = TRACK_OF[tech], position.setup.board.costs[tech]
    require_home(ship, "TP-32", "upgrade")
    require(tech not in ship.techs, "TP-32", "You already have that tech.")
    reached = sum(TRACK_OF[each] is track for each in ship.techs)
    require(STEP_OF[tech] > reached, "TP-72", "Cargo 2a and Cargo 2b are alternatives.")
    require(STEP_OF[tech] == reached + 1, "TP-32", "A track advances one step at a time.")
    require(track not in ship.visit.upgraded, "TP-32", "You have already advanced that track on this visit.")
    require(holds(ship.cargo, cost), "TP-32", f"That tech costs {cube_words(cost)}.")
    if tech is not Tech.CARGO_2A:
        return [TechUpgraded(seat, tech, cost)]
    _require_empty_holds(ship, len(ship.cargo) - len(cost))
    return [TechUpgraded(seat, tech, cost), ShuttleFitted(seat)]


def upgrade_options(position: Position, seat: Seat) -> list[Option]:
    ship, costs = position.state.ship(seat), position.setup.board.costs
    techs = Tech if ship.sector == OUTPOST and ship.cargo else ()
    return [
        Option(
            f"Upgrade to {each.tech.words} ({EFFECTS[each.tech]}) for {cube_words(costs[each.tech])}",
            "Upgrade",
            (each.tech,),
            each,
        )
        for each, _ in position.allowed(seat, upgrade, map(Upgrade, techs))
    ]
