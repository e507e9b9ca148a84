"""A state that gives a viewer the same document, with the secret ships drawn afresh.

Decks have no order, so the only secrets are the face-down cards and the light-speed ships.
"""

from collections.abc import Sequence

from starturn_domain.kernel import Chance, MatchDocument, Reason, Refusal, shuffled

from .cards.effects import SECTORS
from .clues import Clues, Place, clues_in_events, clues_in_view
from .content import LEVELS, Card
from .events import AnyEvent
from .rules.opening import LIGHT_SPEED_SHIPS
from .rules.placing import printed_sectors
from .state import Deck, Draft, Pick, State, Unseen
from .terms import Setup
from .views import PrivateView, PublicView

# A deal that breaks a clue is tried again. Only a document that no match gave should use up every try.
_TRIES = 1000


def resample(
    setup: Setup, document: MatchDocument[PublicView, PrivateView], events: Sequence[AnyEvent], chance: Chance
) -> State:
    view = document.view.public
    clues = clues_in_events(setup, events) if events else clues_in_view(setup, view, document.prompt)
    drafts = _drafts(setup, document, clues, chance) if view.picked else (Draft(),) * setup.seats
    ships = _face_down_ships(setup, clues, chance)
    clues.see([*ships.values(), *(ship for draft in drafts for ship in draft.ships)])
    upgrades = {*view.supply.market, *(card for player in view.players for card in player.sector_13)}
    dice = {
        *view.supply.mining_station,
        *(die for each in view.players for die in each.dice + each.stored_dice),
    }
    return State(
        players=view.players,
        work=view.work,
        face_down=_face_down(setup, clues, ships),
        drafts=drafts,
        supply=view.supply,
        decks=tuple(
            Deck(tuple(sorted(clues.top[each])), tuple(sorted(clues.under[each]))) for each in LEVELS
        ),
        upgrades=tuple([card for card in setup.upgrades if card not in upgrades]),
        bag=tuple([die for die in setup.bag if die not in dice]),
        phase=view.phase,
        round=view.round,
        first=view.first or 0,
        active=view.active or 0,
        turn=view.turn,
        track=view.track.space if view.track else 0,
        last_round=view.last_round,
        tie_break=view.tie_break,
    )


def _no_deal() -> Refusal:
    return Refusal(Reason.MALFORMED, "No deal of the hidden ships fits this document and these events.")


def _face_down_ships(setup: Setup, clues: Clues, chance: Chance) -> dict[Place, str]:
    """From version 2, a face-down card is still in its deck unless a search has missed it."""
    unseen = {ship for level in LEVELS for ship in clues.top[level] | clues.under[level]}
    could_be = {
        place: card.could_be & unseen
        for place, card in clues.face_down.items()
        if card.search or setup.rules_version == 1
    }
    for _ in range(_TRIES):
        if (ships := _try_face_down(could_be, sorted(clues.missing), chance)) is not None:
            return ships
    raise _no_deal()


def _try_face_down(
    could_be: dict[Place, frozenset[str]], missing: list[str], chance: Chance
) -> dict[Place, str] | None:
    ships: dict[Place, str] = {}
    for ship in missing:
        places = [place for place in could_be if place not in ships and ship in could_be[place]]
        if not places:
            return None
        ships[places[chance.randrange(len(places))]] = ship
    for place in sorted(could_be.keys() - ships, key=lambda place: (len(could_be[place]), place)):
        left = sorted(could_be[place].difference(ships.values()))
        if not left:
            return None
        ships[place] = left[chance.randrange(len(left))]
    return ships


def _face_down(
    setup: Setup, clues: Clues, ships: dict[Place, str]
) -> tuple[tuple[str | Unseen | None, ...], ...]:
    consoles: list[list[str | Unseen | None]] = [[None] * (SECTORS + 1) for _ in range(setup.seats)]
    missed_with = {place: (card.search, card.under) for place, card in clues.face_down.items()}
    for (seat, sector), card in clues.face_down.items():
        if setup.rules_version == 1:
            consoles[seat][sector] = ships[seat, sector]
        else:
            among = sorted(ships[place] for place in ships if missed_with[place] == missed_with[seat, sector])
            consoles[seat][sector] = Unseen(card.level, card.under, tuple(among))
    return tuple(map(tuple, consoles))


def _drafts(
    setup: Setup, document: MatchDocument[PublicView, PrivateView], clues: Clues, chance: Chance
) -> tuple[Draft, ...]:
    view = document.view.public
    known = {seat: Draft(own.drawn, own.picks) for seat, own in enumerate(document.view.private) if own}
    clues.see(ship for draft in known.values() for ship in draft.ships)
    pool = [setup.cards[ship] for level in LIGHT_SPEED_SHIPS for ship in sorted(clues.top[level])]
    # Seats with many picks need the cheapest ships, so they go first.
    others = sorted(set(range(setup.seats)) - set(known), key=lambda seat: (-view.picked[seat], seat))
    if not all(_can_complete([], pool, view.picked[seat], view.players[seat].credits) for seat in others):
        raise _no_deal()
    for _ in range(_TRIES):
        left = shuffled(pool, chance)
        picks = {seat: _take_picks(left, view.picked[seat], view.players[seat].credits) for seat in others}
        if all(len(picks[seat]) == view.picked[seat] for seat in others):
            left = shuffled(left, chance)
            drafts = known | {seat: _take_draft(left, picks[seat], chance) for seat in others}
            return tuple(drafts[seat] for seat in range(setup.seats))
    raise _no_deal()


def _take_picks(left: list[Card], count: int, credits: int) -> list[Card]:
    """Takes the first ships that one seat could have drawn and can pay for together."""
    picks: list[Card] = []
    for ship in list(left):
        if len(picks) < count and _can_complete([*picks, ship], left, count, credits):
            picks.append(ship)
            left.remove(ship)
    return picks


def _can_complete(picks: list[Card], left: list[Card], count: int, credits: int) -> bool:
    prices, taken = [], {ship.id for ship in picks}
    for level, drawn in LIGHT_SPEED_SHIPS.items():
        room = drawn - sum(ship.level == level for ship in picks)
        if room < 0:
            return False
        prices += sorted([ship.cost for ship in left if ship.level == level and ship.id not in taken])[:room]
    return sum(ship.cost for ship in picks) + sum(sorted(prices)[: count - len(picks)]) <= credits


def _take_draft(left: list[Card], picks: list[Card], chance: Chance) -> Draft:
    ships = []
    for level, drawn in LIGHT_SPEED_SHIPS.items():
        picked = [ship for ship in picks if ship.level == level]
        rest = [ship for ship in left if ship.level == level][: drawn - len(picked)]
        left[:] = [ship for ship in left if ship not in rest]
        ships += shuffled(picked + rest, chance)
    places = [(ship.id, printed_sectors(ship)) for ship in picks]
    chosen = tuple(Pick(ship, sectors[chance.randrange(len(sectors))]) for ship, sectors in places)
    return Draft(tuple(ship.id for ship in ships), chosen)
