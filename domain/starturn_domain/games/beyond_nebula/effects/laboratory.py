"""The green techs that work on reserves and Regiments (BN-52, BN-53, BN-55, BN-56, BN-90, BN-91)."""

from collections.abc import Iterable, Iterator
from itertools import permutations

from msgspec.structs import asdict

from starturn_domain.kernel import Amounts, Seat, amounts, require

from .. import commands as c
from .. import events as e
from ..pieces import Allotment, Planet
from ..resources import Resource
from ..rules.harvest import is_exchange_time
from ..rules.planets import lapse_cost, lapse_if_weak, would_lapse
from ..rules.transfers import check_withdrawal
from ..state import State
from ..table import Position, Table, own_planet, own_ship
from ..words import NAMES, allotted
from .tech_move import TechMove

_BALANCES = tuple(c.UseBalance(source, target) for source, target in permutations(Resource, 2))


def _own_planets(
    position: Position, seat: Seat, allotments: tuple[Allotment, ...], rule: str
) -> list[Planet]:
    planets = [own_planet(position, seat, each.planet, rule) for each in allotments]
    require(len({each.planet for each in allotments}) == len(allotments), rule, "Name each planet once.")
    return planets


def clones_due(state: State, seat: Seat) -> int:
    return min(state.turn.recruited, sum(planet.room for planet in state.planets_of(seat).values()))


class UseBalance(TechMove[c.UseBalance]):
    rule = "BN-52"
    exact = True
    needs = "Balance works once in a turn, on reserves that differ."
    about = "Once a turn."

    def effect_candidates(self, position: Position, seat: Seat) -> Iterable[c.UseBalance]:
        if position.state.turn.balanced:
            return ()
        if position.setup.lists_idle_moves:
            return _BALANCES
        held = asdict(position.state.players[seat].reserves)
        return [use for use in _BALANCES if held[use.source] != held[use.target]]

    def check_effect(self, position: Position, seat: Seat, command: c.UseBalance) -> None:
        require(not position.state.turn.balanced, "BN-52", "Balance works once in a turn.")
        require(command.source is not command.target, "BN-52", "Copy one reserve over another.")

    def play_effect(self, table: Table, seat: Seat, command: c.UseBalance) -> None:
        amount = table.state.players[seat].reserves[command.source]
        table.emit(e.ReservesBalanced(seat, command.source, command.target, amount))

    def label(self, position: Position, seat: Seat, command: c.UseBalance) -> str:
        reserves, source, target = position.state.players[seat].reserves, command.source, command.target
        return f"change your {target} from {reserves[target]} to {reserves[source]}, to match your {source}"

    def targets(self, seat: Seat, command: c.UseBalance) -> tuple[str, ...]:
        return command.source, command.target

    def cost(self, position: Position, seat: Seat, command: c.UseBalance) -> Amounts | None:
        change = self._change(position, seat, command)
        return {command.target.value: -change} if change < 0 else None

    def gain(self, position: Position, seat: Seat, command: c.UseBalance) -> Amounts | None:
        change = self._change(position, seat, command)
        return {command.target.value: change} if change > 0 else None

    def _change(self, position: Position, seat: Seat, command: c.UseBalance) -> int:
        reserves = position.state.players[seat].reserves
        return reserves[command.source] - reserves[command.target]


class UseMothership(TechMove[c.UseMothership]):
    rule = "BN-53"
    needs = "You need a Ship with room, and a planet with Regiments that can leave."

    def effect_candidates(self, position: Position, seat: Seat) -> Iterator[c.UseMothership]:
        """Two loads from each planet: what it can spare, and all that can move. A form takes the rest."""
        planets = position.state.planets_of(seat).items()
        sources = [(source, planet.spare, planet.movable) for source, planet in planets if planet.movable]
        for name, ship in position.state.ships_of(seat).items() if sources else ():
            for source, spare, movable in sources if (room := ship.room) else ():
                for number in sorted({min(room, spare), min(room, movable)} - {0}):
                    yield c.UseMothership(name, (Allotment(source, number),))

    def check_effect(self, position: Position, seat: Seat, command: c.UseMothership) -> None:
        ship = own_ship(position, seat, command.ship, "BN-53")
        _own_planets(position, seat, command.sources, "BN-90")
        total = sum(source.regiments for source in command.sources)
        require(total <= ship.room, "BN-53", "The Ship has no room for that many Regiments.")
        check_withdrawal(position.state, seat, command.sources, "BN-90")

    def play_effect(self, table: Table, seat: Seat, command: c.UseMothership) -> None:
        table.emit(e.ShipResupplied(seat, command.ship, command.sources))
        for source in command.sources:
            lapse_if_weak(table, source.planet)

    def label(self, position: Position, seat: Seat, command: c.UseMothership) -> str:
        planets = position.state.planets
        lapses = any(would_lapse(planets[source.planet], source.regiments) for source in command.sources)
        warning = ", turning the planet Neutral" if lapses else ""
        return f"load {NAMES[command.ship]} with {allotted(command.sources, 'from')}{warning}"

    def targets(self, seat: Seat, command: c.UseMothership) -> tuple[str, ...]:
        return command.ship, *(source.planet for source in command.sources)

    def cost(self, position: Position, seat: Seat, command: c.UseMothership) -> Amounts | None:
        planets = position.state.planets
        return amounts(*[lapse_cost(planets[each.planet], each.regiments) or {} for each in command.sources])


class UseClone(TechMove[c.UseClone]):
    rule = "BN-55"
    exact = True
    needs = "Clone works once in a turn, on Regiments that you have just produced, if there is room."
    about = "Once a turn. The clones cannot move until your next turn."

    def effect_candidates(self, position: Position, seat: Seat) -> Iterable[c.UseClone]:
        """One split for each order in which the planets can be filled. A form takes other splits."""
        state, found = position.state, {}
        if not state.turn.recruited or state.turn.cloned or not (due := clones_due(state, seat)):
            return ()
        for order in permutations(state.planets_of(seat).items()):
            left, placements = due, []
            for name, planet in order:
                if number := min(left, planet.room):
                    placements.append(Allotment(name, number))
                    left -= number
            found[frozenset(placements)] = c.UseClone(tuple(placements))
        return found.values()

    def check_effect(self, position: Position, seat: Seat, command: c.UseClone) -> None:
        require(not position.state.turn.cloned, "BN-55", "Clone works once in a turn.")
        due = clones_due(position.state, seat)
        require(due, "BN-91", "Clone needs Regiments produced this turn, and room for their doubles.")
        planets = _own_planets(position, seat, command.placements, "BN-91")
        numbers = [placement.regiments for placement in command.placements]
        require(sum(numbers) == due, "BN-91", f"The clones to place number exactly {due}.")
        fits = all(number <= planet.room for number, planet in zip(numbers, planets, strict=True))
        require(fits, "BN-67", "A planet holds at most 20 Regiments.")

    def play_effect(self, table: Table, seat: Seat, command: c.UseClone) -> None:
        table.emit(e.RegimentsCloned(seat, command.placements))

    def label(self, position: Position, seat: Seat, command: c.UseClone) -> str:
        return f"add {allotted(command.placements, 'to')}"

    def targets(self, seat: Seat, command: c.UseClone) -> tuple[str, ...]:
        return tuple(placement.planet for placement in command.placements)

    def gain(self, position: Position, seat: Seat, command: c.UseClone) -> Amounts | None:
        return amounts(regiments=clones_due(position.state, seat))


class UseFreeExchange(TechMove[c.UseFreeExchange]):
    rule = "BN-56"
    needs = "This turn has no Exchange with a penalty to cancel."
    about = "The resource that you pay keeps its extractor at the next Harvest."

    def check_effect(self, position: Position, seat: Seat, command: c.UseFreeExchange) -> None:
        state = position.state
        require(not state.turn.free_exchange, "BN-56", "This turn's Exchange is free already.")
        require(
            state.turn.exchanged or is_exchange_time(position), "BN-91", "You made no Exchange this turn."
        )

    def play_effect(self, table: Table, seat: Seat, command: c.UseFreeExchange) -> None:
        table.emit(e.PenaltyCancelled(seat))

    def label(self, position: Position, seat: Seat, command: c.UseFreeExchange) -> str:
        return "cancel the penalty of this turn's Exchange"
