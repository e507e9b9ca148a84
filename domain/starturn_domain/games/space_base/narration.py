"""A sentence for each event."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from starturn_domain.kernel import Seat, counted, listed

from . import events as e
from .cards.text import effects_text, haul_words
from .choices import Kind
from .state import Ending, Phase, Take
from .terms import Catalog, Setup
from .words import WINDOWS

_CHOICES = {
    Kind.FIRST_CUBE: "the first forecast cube",
    Kind.LIGHT_SPEED: "the light-speed purchases",
    Kind.OVERRUN: "the sector to be overrun",
    Kind.SET_DIE: "a die's result",
    Kind.DOUBLE: "doubling",
    Kind.FORECAST: "a successful forecast",
    Kind.REWARD: "a choice of rewards",
    Kind.ARROW: "an arrow",
    Kind.CURE: "a cure",
    Kind.PLACE: "a card's place",
    Kind.PLACE_CHARGE: "a charge to place",
    Kind.MOVE_CHARGE: "a charge to move",
    Kind.EXCHANGE: "an exchange",
    Kind.SWAP_CARDS: "a swap",
    Kind.MOVE_DEPLOYED: "moving deployed cards",
    Kind.DEPLOY: "deploying ships",
    Kind.CLAIM: "a claim",
    Kind.DECK: "the deck to search",
    Kind.SEARCH: "a ship from the deck",
    Kind.EXTRA_BUY: "an extra buy",
    Kind.PAUSE: "going on after a pause",
}
_PHASES = {
    Phase.ROLL: "{} is to roll",
    Phase.ALLOCATE: "Everyone allocates the dice",
    Phase.BUY: "{} may buy",
    **{phase: "{} may use abilities " + when for phase, when in WINDOWS.items()},
}
_ENDINGS = {
    Ending.VICTORY_POINTS: "with the most VP",
    Ending.WIN_ABILITY: "by a card's ability",
    Ending.ROUND_LIMIT: "with the most VP at the round limit",
}


class _Names:
    def __init__(self, catalog: Catalog) -> None:
        self._cards, self._dice = catalog.cards, catalog.dice

    def __call__(self, piece: str | None) -> str:
        if piece in self._dice:
            return f"a die for {effects_text(self._dice[piece].face.reward)}"
        return self._cards[piece].name if piece else "the turn order"

    def source(self, piece: str | None) -> str:
        return "Shy Plutonium" if piece in self._dice else self(piece)

    def all(self, pieces: Iterable[str]) -> str:
        return listed(map(self, pieces))


def _seats(seats: tuple[Seat, ...]) -> str:
    return f"Seat{'s' * (len(seats) > 1)} {listed(seats)}"


def _choices(event: e.ChoicesOpened) -> Iterable[str]:
    times = Counter(_CHOICES[choice.kind] for choice in event.choices)
    return (f"{choice} ({count} times)" if count > 1 else choice for choice, count in times.items())


def _activated(event: e.CardActivated, name: _Names) -> str:
    gains = [*haul_words(event.gained), *["a charge"] * event.charged]
    return f"gains {listed(gains)} from {name(event.card)}" if gains else f"activates {name(event.card)}"


def _ongoing(event: e.OngoingApplied, name: _Names) -> str:
    gains = f"{listed(haul_words(event.gained))} from " if event.gained else ""
    return f"gains {gains}the ongoing reward of {name(event.card)}"


def _forecast(event: e.ForecastAccepted, name: _Names) -> str:
    cube = "leaves the last cube on" if event.slot is None else "returns the cube on"
    return f"accepts a forecast, and {cube} {event.cube}"


def _patrol(event: e.PatrolRolled, name: _Names) -> str:
    if event.card:
        return f"The patrol die puts a token on {name(event.card)}"
    return (
        "The patrol die shows a ship, but no card lacks a token" if event.ship else "The patrol die is blank"
    )


_TOKEN = ", and takes the token on that card"
_Describer = Callable[[Any, _Names], str]

# Each of these follows "Seat N".
_SEAT_ACTIONS: dict[type, _Describer] = {
    e.DieDealt: lambda v, name: f"is given {name(v.die)}",
    e.ShipsDrawn: lambda v, name: f"draws {name.all(v.cards)}",
    e.ShipsDrawnInSecret: lambda v, name: (
        f"draws {name.all(v.cards) if v.cards else counted(v.count, 'ship')} in secret"
    ),
    e.ShipPicked: lambda v, name: (
        f"picks {f'{name(v.card)} for sector {v.sector}' if v.card else 'a ship'} in secret"
    ),
    e.ShipsRevealed: lambda v, name: f"reveals {name.all(v.cards)}",
    e.ShipsReturned: lambda v, name: f"puts {name.all(v.cards)} back under the decks",
    e.FirstPlayerChosen: lambda v, _: "goes first",
    e.TurnBegan: lambda v, _: f"begins a turn in round {v.round}",
    e.WindowPassed: lambda v, _: "passes" + " for the turn" * v.whole_turn,
    e.ShoppingEnded: lambda v, _: "is done buying cards, upgrades and cubes",
    e.IncomeCollected: lambda v, _: f"gains {counted(v.credits, 'credit')} from income",
    e.EndTriggered: lambda v, _: "has reached 40 VP, so this round is the last",
    e.EndPostponed: lambda v, name: (
        f"discards {name(v.card)}: higher scores drop to {v.to}, and play goes on"
    ),
    e.DieSet: lambda v, _: f"sets a die to {v.number}",
    e.DiceRolled: lambda v, _: f"rolls {listed(v.dice)}",
    e.DiceRerolled: lambda v, _: f"rerolls{' a bonus roll' * v.bonus}, and the dice show {listed(v.dice)}",
    e.OwnDiceRolled: lambda v, _: f"rolls {listed(v.dice)} as a private pair",
    e.PlutoniumRolled: lambda v, _: (
        f"rolls {v.rolled} Shy Plutonium, with {counted(len(v.showing), 'symbol')}"
    ),
    e.DieStored: lambda v, _: "stores a green die",
    e.BonusRollEarned: lambda v, name: f"earns a bonus roll from {name.source(v.source)}",
    e.BonusRolled: lambda v, _: f"rolls {listed(v.dice)} on a bonus roll",
    e.OwnDiceTaken: lambda v, _: f"takes the private pair, {listed(v.dice)}",
    e.StoredDieSpent: lambda v, _: "spends a stored die",
    e.SumShifted: lambda v, _: f"shifts the sum to {v.sector}",
    e.DieModified: lambda v, _: f"modifies the dice to {listed(v.dice)}",
    e.DiceAllocated: lambda v, _: f"takes sector{'s' * (v.take is Take.SEPARATE)} {listed(v.sectors)}",
    e.SectorDoubled: lambda v, _: f"doubles sector {v.sector}",
    e.RewardsCollected: lambda v, _: "is done with the roll",
    e.SectorActivated: lambda v, _: f"activates sector {v.sector}",
    e.ArrowFollowed: lambda v, _: (
        f"follows an arrow to the {'deployed' if v.deployed else 'station'} side of sector {v.sector}"
    ),
    e.CardActivated: _activated,
    e.ResourcesGained: lambda v, name: f"gains {listed(haul_words(v.gained))} from {name.source(v.source)}",
    e.OngoingApplied: _ongoing,
    e.VpLost: lambda v, _: f"loses {v.vp} VP",
    e.AbilityUsed: lambda v, name: f"spends {counted(v.charges, 'charge')} to use {name(v.card)}",
    e.ChargePlaced: lambda v, name: f"charges {name(v.card)}",
    e.ChargeMoved: lambda v, name: f"moves a charge from {name(v.card)} to {name(v.to)}",
    e.ChoicesOpened: lambda v, _: f"must decide on {listed(_choices(v))}",
    e.ChoiceSettled: lambda v, _: f"{'is done with' if v.skipped else 'decides on'} {_CHOICES[v.kind]}",
    e.ChoiceDeferred: lambda v, _: f"will decide on {_CHOICES[v.kind]} later",
    e.EffectQueued: lambda v, name: f"queues an effect of {name(v.card)}: {effects_text((v.effect,))}",
    e.EffectReached: lambda v, name: f"resolves the queued effect of {name(v.card)}",
    e.CardBought: lambda v, name: (
        f"buys {name(v.card)}, paying {counted(v.paid, 'credit')}{_TOKEN * v.token}"
    ),
    e.ShipClaimed: lambda v, name: f"claims {name(v.card)}{_TOKEN * v.token}",
    e.DeckSearched: lambda v, name: (
        f"searches the level {v.level} deck" + ("" if v.found is None else f" and finds {name.all(v.found)}")
    ),
    e.MissingCardsSeen: lambda v, name: (
        f"sees which level {v.level} cards lie face down" + (f": {name.all(v.cards)}" if v.cards else "")
    ),
    e.UpgradeBought: lambda v, name: f"buys the upgrade {name(v.card)} for {v.paid} income",
    e.DieBought: lambda v, name: f"pays {counted(v.paid, 'token')} and takes {name(v.die)}",
    e.CardStationed: lambda v, name: f"stations {name(v.card)} in sector {v.sector}",
    e.CardDeployed: lambda v, name: f"deploys {name(v.card)} in sector {v.sector}",
    e.SectorsSwapped: lambda v, _: f"swaps sectors {v.one} and {v.other}",
    e.CardsSwapped: lambda v, name: f"swaps {name(v.card)} with {name(v.other)}",
    e.DeployedMoved: lambda v, _: f"moves the deployed cards of sector {v.sector} to sector {v.sector + 1}",
    e.CubePlaced: lambda v, _: f"puts a forecast cube on {v.number}",
    e.CubeBought: lambda v, _: (
        f"buys a forecast cube for {counted(v.paid, 'credit')} and puts it on {v.number}"
    ),
    e.CubeMoved: lambda v, _: f"moves a forecast cube from {v.number} to {v.to}",
    e.ForecastAccepted: _forecast,
    e.OverrunDrawn: lambda v, name: (
        f"draws {name(v.card) if v.card else f'a level {v.level} card'} face down"
    ),
    e.SectorOverrun: lambda v, _: f"gives up sector {v.sector} to the neuromycelia",
    e.CureBegun: lambda v, _: f"chooses to cure sector {v.sector}",
    e.SectorCured: lambda v, name: f"cures sector {v.sector} and reveals {name(v.card)}",
}
_SENTENCES: dict[type, _Describer] = {
    e.HandDealt: lambda v, name: (
        f"{'The shared hand' if v.seat is None else f'Seat {v.seat}'} is dealt {name.all(v.cards)}"
    ),
    e.ShipyardRefilled: lambda v, name: (
        f"The level {v.level} row {'slides left and ' * v.slid}gains {name.all(v.cards)}"
    ),
    e.ColoniesLaidOut: lambda v, name: f"The colonies are {name.all(v.cards)}",
    e.MarketRefilled: lambda v, name: f"The market gains {name.all(v.cards)}",
    e.MiningStationRefilled: lambda v, name: f"The mining station gains {name.all(v.dice)}",
    e.PatrolRolled: _patrol,
    e.PhaseBegan: lambda v, _: _PHASES[v.phase].format(_seats(v.seats)),
    e.TieBreakCalled: lambda v, _: f"{_seats(v.seats)} are tied, so one more round is played",
    e.GameEnded: lambda v, _: f"{_seats(v.winners)} win{'s' * (len(v.winners) == 1)} {_ENDINGS[v.ending]}",
    e.TrackAdvanced: lambda v, _: (
        f"The neuromycelia reach space {v.space}"
        + (f" and overrun with level {v.level} cards" if v.level else "")
    ),
}


def describe(setup: Setup, event: e.AnyEvent) -> str:
    return _sentence(setup.catalog, event)


@lru_cache(maxsize=8192)
def _sentence(catalog: Catalog, event: Any) -> str:
    """Most events recur in every match, such as "Seat 0 activates sector 7"."""
    name = _Names(catalog)
    if action := _SEAT_ACTIONS.get(type(event)):
        return f"Seat {event.seat} {action(event, name)}."
    return f"{_SENTENCES[type(event)](event, name)}."
