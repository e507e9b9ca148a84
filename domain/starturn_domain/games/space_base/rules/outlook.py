"""What sectors would pay, worked out from public facts without playing them. It mirrors `rewards.py`."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto

from starturn_domain.kernel import Seat

from ..cards import effects as fx
from ..cards.sides import Haul
from ..choices import Choice, Kind, Origin
from ..console import squares
from ..state import Roll, Take
from ..table import Position, counts_as_active
from .rewards import arrow_targets, ignored, paying_cards, targets_deployed

Helpful = fx.ChooseOne | fx.May | fx.PlaceCharge | fx.Claim | fx.Buy | fx.BuyInto | fx.Arrow | fx.CrossArrow
"""Effects that take nothing away, and move no card before the roll has paid in full."""

_NOTHING = Haul()


class Reach(Enum):
    CERTAIN = auto()
    """What is paid before any choice."""
    ASSURED = auto()
    """What the player can make sure of, by also following optional arrows."""
    UTMOST = auto()
    """An upper bound, which takes every direction and every alternative at once."""


class Outlook:
    """The payout of one roll. `rest` has the effects that the totals leave out."""

    def __init__(self, position: Position, seat: Seat, roll: Roll, reach: Reach = Reach.CERTAIN) -> None:
        self._position, self._seat, self._roll, self._reach = position, seat, roll, reach
        self._player = position.state.players[seat]
        self._shiftable = bool(self._player.stored_dice) and roll.take is Take.SUM
        self._paid: set[str] = set()
        self._doubler: str | None = None
        self._earlier: dict[str, int] = {}
        self._arrows: list[Choice] = []
        self.haul = _NOTHING
        self.cards: set[str] = set()
        self.charges: dict[str, int] = {}
        self.bonus_rolls = 0
        self.rest: list[fx.Effect] = []
        self.may_shift = False
        """Whether it met an arrow that stored dice could send anywhere (SB-76)."""
        self.reads_dice = False
        """Whether it met a reward for an exact roll."""

    @property
    def is_nothing(self) -> bool:
        return not (self.haul or self.charges or self.bonus_rolls or self.rest)

    @property
    def is_helpful(self) -> bool:
        return all(isinstance(effect, Helpful) for effect in self.rest)

    def activate(self, sectors: Iterable[int]) -> "Outlook":
        deployed = not counts_as_active(self._position, self._seat)
        for sector in sectors:
            self._paid = set()
            self._pay_chain(sector, deployed)
        return self

    def repeat(self, sector: int, doubler: str) -> "Outlook":
        """Only what doubling adds, once the allocated sectors have taken their charges (SB-26)."""
        due = [each.sector for each in self._position.state.work[self._seat].due]
        self._earlier = Outlook(self._position, self._seat, self._roll).activate(due).charges
        self._doubler = doubler
        return self.activate([sector])

    def follow(self, sector: int, deployed: bool, dice_spent: int = 0) -> "Outlook":
        """Continues the current activation along an arrow."""
        work = self._position.state.work[self._seat]
        self._paid, self._doubler = set(work.paid), work.doubler
        self._shiftable &= len(self._player.stored_dice) > dice_spent
        self._pay_chain(sector, deployed)
        return self

    def _payers(self, sector: int, deployed: bool) -> Sequence[str]:
        return paying_cards(self._position, self._seat, sector, deployed, self._paid)

    def _pay_chain(self, sector: int, deployed: bool) -> None:
        self._pay(sector, deployed)
        while self._arrows:
            arrow = self._arrows.pop(0)
            deployed = targets_deployed(arrow)
            targets = [each for each in arrow_targets(arrow) if self._payers(each, deployed)]
            self.may_shift |= self._shiftable
            if self._is_left_open(arrow, len(targets)):
                assert arrow.effect is not None
                self.rest.append(arrow.effect)
            else:
                for target in targets:
                    self._pay(target, deployed)

    def _is_left_open(self, arrow: Choice, targets: int) -> bool:
        if self._reach is Reach.CERTAIN and (self._shiftable or (arrow.optional and targets)):
            return True
        return self._reach is not Reach.UTMOST and targets > 1

    def _pay(self, sector: int, deployed: bool) -> None:
        setup = self._position.setup
        for card in paying_cards(self._position, self._seat, sector, deployed, self._paid):
            self._paid.add(card)
            self.cards.add(card)
            reward = setup.rewards[deployed][card]
            self.haul += reward.haul
            if reward.ability and card != self._doubler:
                added = self.charges.get(card, 0)
                held = self._player.charges.get(card, 0) + self._earlier.get(card, 0)
                if held + added < squares(setup, reward.ability):
                    self.charges[card] = added + 1
            for effect in reward.others:
                self._apply(effect, card, sector, deployed)

    def _apply(self, effect: fx.Effect, card: str, sector: int, deployed: bool) -> None:
        if isinstance(effect, fx.Gain):
            self.haul += Haul.of((effect,))
        elif isinstance(effect, fx.Arrow | fx.CrossArrow):
            optional = isinstance(effect, fx.CrossArrow) and effect.crossing.to_deployed
            self._arrows.append(Choice(Kind.ARROW, Origin(card, sector, deployed), effect, optional))
        elif isinstance(effect, fx.BonusRoll):
            earned = self._position.state.work[self._seat].bonus_rolls_earned + self.bonus_rolls
            self.bonus_rolls += earned < self._position.setup.options.bonus_roll_limit
        elif self._is_entered(effect):
            for inner in (each for part in fx.parts(effect) for each in part):
                self._apply(inner, card, sector, deployed)
        elif not self._does_nothing(effect):
            self.rest.append(effect)

    def _is_entered(self, effect: fx.Effect) -> bool:
        if isinstance(effect, fx.IfExactRoll):
            self.reads_dice = True
            return sorted(self._roll.dice) == sorted((effect.one, effect.other))
        return self._reach is Reach.UTMOST and isinstance(effect, fx.ChooseOne | fx.May)

    def _does_nothing(self, effect: fx.Effect) -> bool:
        if isinstance(effect, fx.Cure):
            return not any(sector.overrun for sector in self._player.sectors)
        return isinstance(effect, fx.IfExactRoll) or ignored(self._position, self._seat, effect)


def outlook_of(position: Position, seat: Seat, roll: Roll, reach: Reach = Reach.CERTAIN) -> Outlook:
    """The payout of a roll whose `take` is settled."""
    assert roll.take is not None
    return Outlook(position, seat, roll, reach).activate(roll.sectors(roll.take))


def plain_haul(position: Position, seat: Seat, sectors: Iterable[int], deployed: bool) -> Haul | None:
    """The payout of sectors whose cards give only resources, as most do. Any others need an `Outlook`."""
    haul, rewards = _NOTHING, position.setup.rewards[deployed]
    for sector in sectors:
        for card in paying_cards(position, seat, sector, deployed, ()):
            reward = rewards[card]
            if reward.others or reward.ability:
                return None
            haul = reward.haul if haul is _NOTHING else haul + reward.haul
    return haul
