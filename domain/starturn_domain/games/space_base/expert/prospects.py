"""The VP that one seat can expect to end with."""

from typing import NamedTuple

from starturn_domain.kernel import Seat

from ..bot.worth import HITS
from ..cards import effects as fx
from ..cards.sides import Ability, Colour
from ..console import ability_of, places, places_of, squares
from ..rules.ending import GOAL
from ..state import Player, State
from ..table import Position
from . import cubes
from . import weights as w
from .aids import Rolls, chances_for, gain_from
from .horizon import activations, die_rolls, horizon_of
from .payouts import Payouts, best_takes, mean
from .prices import USUAL_WORTH, Aid, charges_per_use, prices_of


class Engine(NamedTuple):
    """What a player's cards and dice are worth, whatever charges and resources the player holds."""

    worth: float
    own: Rolls
    others: Rolls
    forecast: float
    uses: dict[Aid, float]
    """How many uses of each aid are to come."""
    cubes: list[float]
    """By the number of spare forecast cubes, what they yield until the next buy phase."""
    ongoing: list[tuple[str, int, bool]]
    held: dict[str, float]
    """The worth of a charge on each card, as far as it has been asked for."""


class Prospects:
    """Values the positions that one decision can lead to, all at the prices of the position before it."""

    def __init__(self, position: Position, seat: Seat) -> None:
        self.setup, self.seat = position.setup, seat
        self.horizon = horizon_of(position, seat)
        self.now, self.later = map(Payouts, prices_of(position, seat, self.horizon))
        others = position.setup.clockwise_from(seat)[1:]
        self._lead = position.state.players[seat].vp - max(position.state.players[each].vp for each in others)
        self._engines: dict[object, Engine] = {}

    def without_credits(self, state: State) -> float:
        """Leaves out the credits in hand, whose worth depends on whether the seat is about to buy."""
        if state.ending:
            return 1000 if self.seat in state.winners else -1000
        me, prices = state.players[self.seat], self.now.prices.resources
        engine = self.engine(me)
        rivals = (sum([player.vp for player in state.players]) - me.vp) / (self.setup.seats - 1)
        vp = min(me.vp, GOAL - 1) if self.horizon.is_postponed else me.vp
        worth = vp - w.RIVAL * rivals + engine.worth + engine.cubes[me.cubes_for_sale.count(False)]
        worth += me.income * prices[fx.Resource.INCOME] + me.tokens * prices[fx.Resource.TOKENS]
        worth += sum([count * self.charge(me, card) for card, count in me.charges.items()])
        worth += sum([self._ongoing(me, engine, *place) for place in engine.ongoing])
        if me.stored_dice:
            worth += len(me.stored_dice) * self._one_more(engine, fx.ShiftSum)
        if me.bonus_rolls:
            worth += me.bonus_rolls * (mean(best_takes(self.now.tables(me)[0])) + 0.15 * engine.forecast)
        return worth

    def engine(self, player: Player) -> Engine:
        key = player.sectors, player.sector_13, len(player.dice) + len(player.stored_dice), player.dice
        if (known := self._engines.get(key)) is None:
            known = self._engines[key] = self._engine(player)
        return known

    def _engine(self, player: Player) -> Engine:
        horizon, prices = self.horizon, self.later.prices
        station, deployed = self.later.tables(player)
        own = Rolls(station, best_takes(station), horizon.own_rolls)
        others = Rolls(deployed, best_takes(deployed), horizon.other_rolls)
        worth = mean(own.takes) * own.number + mean(others.takes) * others.number + self._room_to_grow(player)
        shown = die_rolls(self.setup, own.number, others.number)
        worth += shown * sum([prices.effects(self._face(die)) for die in player.dice + player.stored_dice])

        payout = (station[fx.SECTOR_13] + deployed[fx.SECTOR_13]) / 2
        later_forecasts, by_count = self._forecasts(player, payout)
        forecast, uses = max(0, payout - 2 * prices.credit), self._uses(player)
        growth = 1 + w.CONSOLE_GROWTH * horizon.rounds
        for aid, count in uses.items():
            worth += growth * gain_from(chances_for(aid, own, others, forecast), count)
            worth -= count * USUAL_WORTH[aid]
        ongoing = places_of(player, self.setup.with_ongoing)
        return Engine(worth + later_forecasts, own, others, forecast, uses, by_count, ongoing, {})

    def _face(self, die: str) -> fx.Effects:
        return self.setup.dice[die].face.reward

    def _hits(self, sector: int, deployed: bool) -> float:
        return activations(sector, deployed, self.horizon.own_rolls, self.horizon.other_rolls)

    def _uses(self, player: Player) -> dict[Aid, float]:
        uses: dict[Aid, float] = {}
        for card, sector, deployed in places(player):
            for aid, count in self.later.payment(card, deployed).aids:
                uses[aid] = uses.get(aid, 0) + count * self._hits(sector, deployed)
        shown = die_rolls(self.setup, self.horizon.own_rolls, self.horizon.other_rolls)
        for die in player.dice + player.stored_dice:
            for effect in self._face(die):
                if not isinstance(effect, fx.Gain):
                    aid = fx.ShiftSum if isinstance(effect, fx.StoreDie) else type(effect)
                    uses[aid] = uses.get(aid, 0) + shown
        return uses

    def _room_to_grow(self, player: Player) -> float:
        """A later purchase will deploy a station ship, but cannot go where a colony or an overrun is."""
        horizon, payment, worth = self.horizon, self.later.payment, 0.0
        for number, sector in enumerate(player.sectors, 1):
            if sector.overrun or sector.station in self.setup.colonies:
                worth -= HITS[number] * w.CLOSED_SECTOR * horizon.rounds
            elif sector.station:
                gain = payment(sector.station, True).worth * horizon.other_rolls
                gain -= payment(sector.station, False).worth * horizon.own_rolls
                worth += HITS[number] * w.LATER_DEPLOYED * max(0, gain)
        return worth * horizon.rounds

    def _forecasts(self, player: Player, payout: float) -> tuple[float, list[float]]:
        """What forecasts yield after the next buy phase, and what each number of cubes yields until then."""
        if not player.sector_13:
            return 0, [0]
        horizon, seats, prices = self.horizon, self.setup.seats, sorted(self.setup.content.cube_prices)
        costs = [w.CUBE_COST * self.later.prices.credit * price for price in prices]
        kept = [min(cost, 0.7 * payout) for cost in costs]
        in_a_round = cubes.worth_by_count(payout, kept, seats)
        best = max(worth - sum(costs[:spare]) for spare, worth in enumerate(in_a_round))
        rolls = horizon.rounds * seats
        first = min(horizon.rolls_to_next_buy, round(rolls))
        rest = max(0, rolls - first) / seats
        soon = max(payout, sum([self.now.payment(card, False).worth for card in player.sector_13]))
        kept = [
            min(1, rest) * min(w.CUBE_COST * self.now.prices.credit * each, 0.7 * soon) for each in prices
        ]
        return w.SECTOR_13 * best * rest, cubes.worth_by_count(soon, kept, first)

    def _one_more(self, engine: Engine, aid: Aid) -> float:
        """The worth of holding one use of an aid."""
        chances = chances_for(aid, engine.own, engine.others, engine.forecast)
        uses = engine.uses.get(aid, 0)
        return w.CHARGE_HELD * gain_from(chances, uses + 1) / (uses + 1)

    def charge(self, player: Player, card: str) -> float:
        engine = self.engine(player)
        if card not in engine.held:
            engine.held[card] = self._charge(engine, ability_of(self.setup.cards, player, card))
        return engine.held[card]

    def _charge(self, engine: Engine, ability: Ability | None) -> float:
        if ability is None or not ability.colour.spends_cubes:
            return 0
        time = min(1, self.horizon.own_rolls if ability.colour is Colour.BLUE else self.horizon.rounds)
        if effect := ability.on_dice:
            gains = self.now.prices.effects(ability.effects) - USUAL_WORTH[type(effect)]
            use = self._one_more(engine, type(effect)) + w.CHARGE_HELD * gains * time
            return use / charges_per_use(self.setup, ability)
        # A little is left at the very end, since the seat may yet use the charge in this turn.
        return w.CHARGE_HELD * self.now.prices.charge(ability) * max(0.3, time)

    def _ongoing(self, player: Player, engine: Engine, card: str, sector: int, deployed: bool) -> float:
        ability = self.setup.rewards[deployed][card].ability
        if ability is None or ability.colour is not Colour.ORANGE:
            return 0
        missing = squares(self.setup, ability) - player.charges.get(card, 0)
        hits = self._hits(sector, deployed)
        in_force = max(0, 1 - missing / (hits + 0.5)) ** 1.3 if missing else 1
        worth = self.later.prices.effects(ability.effects) * engine.own.number
        if fx.PrivateRoll() in ability.effects:
            worth += 0.35 * sum(mean(rolls.takes) * rolls.number for rolls in (engine.own, engine.others))
        if fx.PostponeEnd() in ability.effects:
            # It lets the others catch up with the leader.
            worth -= max(-2, self._lead + 2) / (1 + self.horizon.rounds / 3)
        return float(in_force * worth)
