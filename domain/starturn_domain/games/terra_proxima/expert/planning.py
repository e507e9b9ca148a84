"""The rest of our turn: what to buy, which Moves to pay for, where to fly and when to attack.

Each plan is played on a sample of the match, so the rules say where its Ships can fly.
"""

from collections.abc import Iterator
from functools import reduce

from msgspec.structs import replace

from starturn_domain.kernel import Command, Simulation, Value

from .. import commands as c
from ..cards import Cards
from ..rules.movement import move_payments
from .fighting import LEAST_GAIN, Attacks
from .outlook import Outlook
from .placing import ATTACK_BEFORE_FLYING, Placer, Placing
from .shopping import Holdings, purchases


class Plan(Value):
    """`steps` are the purchases and the payments for Moves, which come before the flights."""

    steps: tuple[Command, ...]
    placing: Placing

    @property
    def first(self) -> Command | None:
        flights = (c.Fly(ship, site.id) for ship, site in self.placing.flights.items())
        return self.steps[0] if self.steps else next(flights, None)


def best_plan(outlook: Outlook, sample: Simulation) -> Plan:
    plans = list(_plans(outlook, sample, outlook.holdings, ()))
    jettisons = any(isinstance(step, c.Jettison) for plan in plans for step in plan.steps)
    if jettisons and not outlook.public.turn.moves:
        # Paying for the Move makes room too, and wastes no card.
        pay = c.PayMove(
            max(move_payments(outlook.hand), key=lambda cards: outlook.worth(outlook.hand - cards))
        )
        plans += _plans(outlook, sample.play(pay), outlook.holdings.holding(outlook.hand - pay.cards), (pay,))
    return max(plans, key=lambda plan: plan.placing.worth)


def attack_before(outlook: Outlook, plan: Plan) -> Command | None:
    """The Attack to make now, unless the plan leads to a better one."""
    declarations = [
        each for each in outlook.offered(c.DeclareAttack) if each.target not in outlook.public.turn.spared
    ]
    if not declarations:
        return None
    attacks = Attacks(outlook, outlook.holdings)

    def gain(attack: c.DeclareAttack) -> float:
        # A Ship that loses cannot make its flight (TX-49).
        return attacks.expected(attack.target) * (
            ATTACK_BEFORE_FLYING if attack.ship in plan.placing.flights else 1
        )

    best = max(declarations, key=gain)
    later = plan.placing.attack - LEAST_GAIN if plan.first else 0
    return best if gain(best) > max(LEAST_GAIN, later) else None


def _plans(
    outlook: Outlook, sample: Simulation, start: Holdings, done: tuple[Command, ...]
) -> Iterator[Plan]:
    """For each set of goods, the best way to pay for it, followed by each number of Moves."""
    ways = purchases(start, outlook.shop)
    by_goods = {
        (each.research, each.repair, each.wants_scout): each for each in sorted(ways, key=outlook.appraise)
    }
    for bought in by_goods.values():
        placer, holdings, steps = Placer(outlook, bought), bought, (*done, *ways[bought])
        position = reduce(Simulation.play, ways[bought], sample)
        yield Plan(steps, placer.best(position, holdings))
        while paying := _next_move(outlook, position, holdings):
            commands, holdings = paying
            position, steps = reduce(Simulation.play, commands, position), (*steps, *commands)
            yield Plan(steps, placer.best(position, holdings))


def _next_move(
    outlook: Outlook, position: Simulation, holdings: Holdings
) -> tuple[tuple[Command, ...], Holdings] | None:
    """The cheapest payment for another Move, and what it leaves. Only the Cruiser gets a second or third."""
    turn, hand = position.state.turn, holdings.hand
    paid = len(turn.progress.moves)
    if paid >= 2 + turn.won_attack or (paid and turn.stopped == outlook.cruiser):
        return None
    ship = outlook.cruiser if paid else None
    if payments := move_payments(hand):
        cards = max(payments, key=lambda cards: outlook.appraise(holdings.holding(hand - cards)))
        return (c.PayMove(cards, ship),), holdings.holding(hand - cards)
    if holdings.plus_one and (in_stock := position.state.yard.planetary.types):
        commands = c.PlayPlusOne(in_stock[0]), c.PayMove(Cards.of(in_stock[0]), ship)
        return commands, replace(holdings, plus_one=False)
    return None
