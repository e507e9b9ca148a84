"""What one viewer can tell about the ships that are out of sight."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from starturn_domain.kernel import Prompt, Seat

from . import events as e
from .cards import effects as fx
from .choices import Kind
from .content import LEVELS
from .rules.claiming import has_arrow
from .terms import Setup
from .views import PublicView

Place: TypeAlias = tuple[Seat, int]
"""A seat and a sector. Sector 0 holds a face-down card that is still to be placed."""


class FaceDown(NamedTuple):
    level: int
    could_be: frozenset[str]
    under: bool = False
    search: int = 0
    """Which search, counted from 1, was the first to find its deck without it. It is 0 if none has."""


class Clues:
    """`face_down` says what each such card could be, and `missing` has the ships that must be among them."""

    def __init__(self, setup: Setup, top: Iterable[Iterable[str]]) -> None:
        self._setup = setup
        self._searches = 0
        self.top = dict(zip(LEVELS, map(set, top), strict=True))
        self.under: dict[int, set[str]] = {level: set() for level in LEVELS}
        self.face_down: dict[Place, FaceDown] = {}
        self.missing: set[str] = set()

    def lying(self, level: int) -> list[tuple[Place, FaceDown]]:
        return [(place, card) for place, card in self.face_down.items() if card.level == level]

    def see(self, ships: Iterable[str]) -> None:
        for ship in ships:
            level = self._setup.cards[ship].level or 1
            for pile in (self.top[level], self.under[level], self.missing):
                pile.discard(ship)

    def put_under(self, ships: Iterable[str]) -> None:
        for ship in ships:
            level = self._setup.cards[ship].level or 1
            self.top[level].discard(ship)
            self.under[level].add(ship)

    def draw_face_down(self, place: Place, level: int) -> None:
        from_top = sum(not card.under for _, card in self.lying(level))
        under = bool(self.under[level]) and len(self.top[level]) <= from_top
        pile = self.under[level] if under else self.top[level]
        self.face_down[place] = FaceDown(level, frozenset(pile - self.missing), under)

    def swap(self, one: Place, other: Place) -> None:
        swapped = {one: other, other: one}
        self.face_down = {swapped.get(place, place): card for place, card in self.face_down.items()}

    def see_missing(self, level: int, ships: Sequence[str]) -> None:
        """`ships` are the face-down cards that no earlier search has missed."""
        self.missing.update(ships)
        for place, card in self.lying(level):
            left = card.could_be.difference(ships) if card.search else card.could_be.intersection(ships)
            self.face_down[place] = card._replace(could_be=left)

    def search(self, level: int, found: Sequence[str] | None) -> None:
        """Only the searcher knows what was `found`. The deck is then shuffled (SB-115)."""
        self._searches += 1
        self.top[level] |= self.under[level]
        self.under[level] = set()
        if found is not None:
            cards = self._setup.cards
            self.missing.update(ship for ship in self.top[level].difference(found) if has_arrow(cards[ship]))
        for place, card in self.lying(level):
            left = card.could_be.difference(found or ())
            self.face_down[place] = card._replace(could_be=left, search=card.search or self._searches)


def clues_in_view(setup: Setup, view: PublicView, prompt: Prompt | None) -> Clues:
    shown = _in_sight(view)
    clues = Clues(setup, ([ship for ship in deck if ship not in shown] for deck in setup.ships))
    clues.put_under(view.piles.under)
    for seat, player in enumerate(view.players):
        for number, sector in enumerate(player.sectors, 1):
            if sector.overrun:
                clues.draw_face_down((seat, number), sector.overrun)
    choices = [(seat, choice) for seat, work in enumerate(view.work) for choice in work.choices]
    for seat, choice in choices:
        if isinstance(choice.effect, fx.Overrun):
            clues.draw_face_down((seat, 0), choice.effect.level)
    for _, choice in choices:
        if choice.kind is Kind.SEARCH and isinstance(choice.effect, fx.SearchDeck):
            clues.search(choice.effect.levels[0], _found(prompt))
    return clues


def _in_sight(view: PublicView) -> set[str | None]:
    shown = {berth.card for row in view.supply.shipyard for berth in row}
    shown.update(view.supply.shared_hand)
    for player, work in zip(view.players, view.work, strict=True):
        shown.update(player.hand, player.drawn, [choice.origin.card for choice in work.choices])
        for sector in player.sectors:
            shown.add(sector.station)
            shown.update(sector.deployed)
    return shown


def _found(prompt: Prompt | None) -> list[str] | None:
    """A search prompt names each ship with an arrow, as an option or as one that cannot be taken."""
    if prompt is None or prompt.kind != Kind.SEARCH:
        return None
    targets = [option.targets for option in prompt.options] + [each.targets for each in prompt.missing]
    return [each[0] for each in targets if each]


_TELLING = frozenset(
    {e.HandDealt, e.ShipyardRefilled, e.ShipsDrawn, e.ShipsRevealed, e.ShipsReturned, e.ShipClaimed}
    | {e.OverrunDrawn, e.SectorOverrun, e.SectorsSwapped, e.SectorCured, e.MissingCardsSeen, e.DeckSearched}
)


def clues_in_events(setup: Setup, events: Sequence[e.AnyEvent]) -> Clues:
    clues = Clues(setup, setup.ships)
    for event in events:
        if type(event) in _TELLING:
            _note(clues, event)
    return clues


def _note(clues: Clues, event: e.AnyEvent) -> None:
    match event:
        case e.ShipsReturned(cards=ships):
            clues.put_under(ships)
        case e.HandDealt() | e.ShipyardRefilled() | e.ShipsDrawn() | e.ShipsRevealed():
            clues.see(event.cards)
        case e.ShipClaimed(card=ship):
            clues.see([ship])
        case e.OverrunDrawn(seat, level):
            clues.draw_face_down((seat, 0), level)
        case e.SectorOverrun(seat, sector):
            clues.swap((seat, 0), (seat, sector))
        case e.SectorsSwapped(seat, one, other):
            clues.swap((seat, one), (seat, other))
        case e.SectorCured(seat, sector, ship):
            del clues.face_down[seat, sector]
            clues.see([ship])
        case e.MissingCardsSeen(_, level, missing) if missing:
            clues.see_missing(level, missing)
        case e.DeckSearched(_, level, found):
            clues.search(level, found)
