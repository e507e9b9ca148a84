"""A player's income, and how often they can pay the Laboratory in one turn."""

from typing import NamedTuple

from ..resources import RESERVE_LIMIT, Extractor, Resource, Resources
from ..techs import Building, Tech
from ..views import PlayerView
from .survey import Survey

HARVEST = {None: 4, Extractor.BASE: 9, Extractor.SPECIALIZED: 14}
"""The means, rounded up."""


class Means(NamedTuple):
    reserves: Resources
    price: int
    """The crystal in a payment."""
    works: bool
    """Whether the player has a Laboratory."""
    balance: int | None
    """The payments that would make Balance ready, or None if it cannot be used."""
    exchange: bool

    def from_crystal(self) -> int:
        return self.works * self.reserves.crystal // self.price

    def balance_pays(self) -> bool:
        richest = max(self.reserves.metal, self.reserves.gas)
        return (
            self.balance is not None
            and self.balance <= self.from_crystal()
            and self.balance < richest // self.price
        )

    def payments(self) -> int:
        """From crystal, then by Balance, then by Exchange."""
        richest = max(self.reserves.metal, self.reserves.gas)
        made, left = divmod(self.reserves.crystal, self.price)
        if self.balance_pays():
            made, left = made - (self.balance or 0) + richest // self.price, richest % self.price
        return self.works * (made + self.exchange * min(RESERVE_LIMIT, left + richest) // self.price)


def harvest_of(player: PlayerView, penalty: Resource | None) -> Resources:
    return Resources(
        *[HARVEST[None if each is penalty else player.extractors.get(each)] for each in Resource]
    )


def means_of(survey: Survey, seat: int) -> Means:
    """In the rest of this turn for the active player, and in their next turn for the other."""
    player, turn, price = survey.view.players[seat], survey.view.turn, survey.prices.cooldown.crystal
    dial, works = player.techs.get(Tech.BALANCE), Building.LABORATORY in player.buildings
    wait = (
        None
        if dial is None or dial.barred or (dial.cooldown and (dial.stalled or not works))
        else dial.cooldown
    )
    if seat == survey.view.active:
        exchange = survey.late_exchange and not turn.exchanged
        return Means(player.reserves, price, works, None if turn.balanced else wait, exchange)
    grown = player.reserves + harvest_of(player, player.penalty)
    reserves = Resources(*[min(RESERVE_LIMIT, grown[each]) for each in Resource])
    works = works or Building.LABORATORY in player.under_construction
    return Means(reserves, price, works, wait and wait - 1, True)
