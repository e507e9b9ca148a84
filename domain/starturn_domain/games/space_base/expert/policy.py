"""Answers a prompt with the move that leaves the seat the best prospects."""

from collections.abc import Sequence

from starturn_domain.kernel import Chance, Command, Knowledge

from .. import commands as c
from ..cards import effects as fx
from ..choices import Kind
from ..console import ability_of
from ..state import Phase, State
from .budget import Budget
from .dice import best_change
from .prospects import Prospects
from .search import Search, sensible

# About how many lines of play one decision follows.
_LINES = 240
# A cure or a search turns up an unknown card, so it is tried on several deals.
_DEALS = 4
_MIN_GAIN = 0.01
_SHOPPING_PHASES = (Phase.ALLOCATE, Phase.BEFORE_BUY, Phase.BUY)


def think(knowledge: Knowledge, chance: Chance) -> Command:
    prompt = knowledge.document.prompt
    assert prompt is not None
    moves = [option.command for option in prompt.options]
    if len(moves) == 1:
        return moves[0]
    decision = _Decision(knowledge, prompt.kind, chance)
    if prompt.kind == Kind.BUY:
        return decision.in_buy_phase(moves)
    if prompt.kind in (Kind.ABILITY, Kind.ROLL, Kind.SET_DIE, Kind.REROLL):
        return decision.ability(moves) or decision.dice_change(moves) or decision.default(moves)
    return decision.dice_change(moves) or decision.answer(moves)


class _Decision:
    def __init__(self, knowledge: Knowledge, kind: str, chance: Chance) -> None:
        seat, position = knowledge.document.seat, knowledge.sample(chance)
        assert seat is not None
        self._knowledge, self._kind, self._chance, self._seat = knowledge, kind, chance, seat
        self._state: State = position.state
        self._me = self._state.players[seat]
        self._prospects = Prospects(position, seat)
        self._search = self._new_search()
        is_shopping = seat == self._state.active and self._state.phase in _SHOPPING_PHASES
        self._budget = Budget(self._search, self._prospects, self._state) if is_shopping else None

    def _new_search(self) -> Search:
        dice_key = self._chance.randrange(2**64).to_bytes(8)
        return Search(self._knowledge.game, self._knowledge.setup, self._seat, dice_key)

    def _appraise(self, state: State) -> float:
        if self._budget:
            return self._budget.appraise(state)
        credits = state.players[self._seat].credits
        return self._prospects.without_credits(state) + credits * self._prospects.now.prices.credit

    def _worths(self, search: Search, state: State, moves: Sequence[Command]) -> list[float]:
        return [search.worth(state, self._kind, move, self._appraise, _LINES / len(moves)) for move in moves]

    def answer(self, legal: Sequence[Command]) -> Command:
        moves = sensible(self._me, legal)
        if len(moves) == 1:
            return moves[0]
        deals = [self._worths(self._search, self._state, moves)]
        may_cure = self._kind in (Kind.CURE, Kind.REWARD) and self._prospects.now.prices.can_cure
        for _ in range(_DEALS - 1 if may_cure or self._kind == Kind.DECK else 0):
            deals.append(self._worths(self._new_search(), self._knowledge.sample(self._chance).state, moves))
        totals = list(map(sum, zip(*deals, strict=True)))
        return moves[totals.index(max(totals))]

    def _improvement(self, moves: Sequence[Command]) -> Command | None:
        """The best of the moves, if it is better than none."""
        if not moves:
            return None
        worths = self._worths(self._search, self._state, moves)
        best = max(worths)
        return moves[worths.index(best)] if best > self._appraise(self._state) + _MIN_GAIN else None

    def ability(self, moves: Sequence[Command]) -> Command | None:
        uses = [move for move in moves if isinstance(move, c.UseAbility) and not self._is_early(move.card)]
        return self._improvement(uses)

    def _is_early(self, card: str) -> bool:
        """The active seat keeps an extra buy until its roll has paid."""
        ability = ability_of(self._search.setup.cards, self._me, card)
        buys = ability is not None and any(isinstance(each, fx.Buy | fx.BuyInto) for each in ability.effects)
        return buys and self._seat == self._state.active and self._state.turn.dice is None

    def dice_change(self, moves: Sequence[Command]) -> Command | None:
        best = best_change(self._prospects, self._state, moves)
        return best[1] if best and (best[0] > _MIN_GAIN or self._kind == Kind.SET_DIE) else None

    def default(self, moves: Sequence[Command]) -> Command:
        if self._kind == Kind.SET_DIE:
            return moves[-1]
        return c.Pass(whole_turn=True) if self._kind == Kind.ABILITY else moves[0]

    def in_buy_phase(self, moves: Sequence[Command]) -> Command:
        """Abilities come first, since one after a purchase ends the phase. Dice come after any token."""
        assert self._budget is not None
        return (
            self.ability(moves)
            or self._improvement([move for move in moves if isinstance(move, c.BuyUpgrade)])
            or self._budget.plan(self._state).first
            or self._improvement([move for move in moves if isinstance(move, c.BuyDie)])
            or c.EndTurn()
        )
