"""A resampled state keeps what its viewer knows, and redraws the rest."""

from random import Random

import pytest
from msgspec.structs import replace

from starturn_domain.games.space_base import commands as c
from starturn_domain.games.space_base import events as e
from starturn_domain.games.space_base.choices import Choice, Kind, Origin
from starturn_domain.games.space_base.decks import could_be
from starturn_domain.games.space_base.edits import with_player
from starturn_domain.games.space_base.rules.claiming import has_arrow
from starturn_domain.games.space_base.rules.overrun import overrun
from starturn_domain.games.space_base.state import Unseen
from starturn_domain.games.space_base.table import open_choices
from starturn_domain.kernel import Refusal
from tests.domain.games.space_base.matches import wild_content
from tests.domain.games.space_base.positions import CARDS, CONTENT, DOOM, GAME, new_game
from tests.domain.games.space_base.samples import document_of, samples
from tests.support.rules import rule

BY_ID = {card.id: card for card in CONTENT.cards}
VERSIONS = pytest.mark.parametrize("version", [1, 2])
WITH_EVENTS = pytest.mark.parametrize("with_events", [False, True])


def begun(**terms):
    game = new_game(**terms)
    while not game.state.round:
        game.default(min(game.prompts))
    return game


def spread(game, times):
    for _ in range(times):
        game.run(lambda table: overrun(table, range(game.setup.seats), 1))
        while "overrun" in game.prompts.values():
            game.default(min(game.prompts))


def searching(version):
    """Seat 0 searches the level 1 deck, which lacks 22 face-down cards."""
    game, cadus = begun(mode=DOOM, version=version), CARDS["Cadus"]
    spread(game, 11)
    search = Choice(Kind.DECK, Origin(cadus.id), cadus.station.ability.effects[0])
    game.run(lambda table: open_choices(table, 0, [search]))
    game.do(c.ChooseDeck(1), by=0)
    return game


def face_down(state):
    cards = [card for console in state.face_down for card in console if card]
    return {
        ship for card in cards for ship in (could_be(state, card) if isinstance(card, Unseen) else [card])
    }


def with_arrows(ships):
    return frozenset(ship for ship in ships if has_arrow(BY_ID[ship]))


@rule("SB-44", "SB-116", "SB-121")
@pytest.mark.parametrize("chapter", range(6))
def test_a_match_without_secrets_is_rebuilt_exactly_in_every_chapter(chapter):
    told, rng = GAME.chapters(CONTENT)[chapter], Random(chapter)
    hands = told.options["hands"]
    game = new_game(3, content=told.content, mode=type(DOOM)(told.options["mode"]), hands=hands and (*hands,))
    for _ in range(40):
        seat = rng.choice(list(game.prompts))
        assert samples(game, rng.choice([None, seat]), 1) == [game.state]
        game.send(rng.choice(game.options(seat)), seat)


@rule("SB-16", "SB-121")
def test_chains_of_rewards_and_choices_are_rebuilt_exactly():
    game, rng, seen = new_game(3, content=wild_content(3)), Random(0), set()
    for _ in range(120):
        seat = rng.choice(list(game.prompts))
        seen |= {
            name for work in game.state.work for name in ("due", "paid", "queued") if getattr(work, name)
        }
        assert samples(game, None, 1) == [game.state]
        game.send(rng.choice(game.options(seat)), seat)
    assert seen == {"due", "paid", "queued"}


@rule("SB-6")
@WITH_EVENTS
def test_a_seat_keeps_its_light_speed_ships_and_others_have_as_many_picks_as_they_made(with_events):
    game = new_game(light_speed=True)
    for seat in (0, 1, 1):
        game.do(game.options(seat, c.BuyCard)[0], seat)
    states = samples(game, 0, with_events=with_events)
    assert {state.drafts[0] for state in states} == {game.state.drafts[0]}
    assert len({state.drafts[1].ships for state in states}) == len(states)
    for state in states:
        theirs = state.drafts[1]
        assert [BY_ID[ship].level for ship in theirs.ships] == [1, 1, 1, 1, 2, 2]
        assert len({pick.card for pick in theirs.picks} & set(theirs.ships)) == 2
        assert set(theirs.ships).isdisjoint(state.drafts[0].ships + state.decks[0].top + state.decks[1].top)


@rule("SB-6")
def test_light_speed_picks_can_be_paid_for_even_if_few_hands_allow_so_many():
    game = new_game(light_speed=True)
    document = document_of(game, None)

    def with_picks(count):
        view = replace(document.view, public=replace(document.view.public, picked=(count, 0)))
        return replace(document, view=view)

    for seed in range(10):
        picks = GAME.resample(game.setup, with_picks(5), (), Random(seed)).drafts[0].picks
        assert (len(picks), sum(BY_ID[pick.card].cost for pick in picks) <= 15) == (5, True)
    with pytest.raises(Refusal, match="No deal"):
        GAME.resample(game.setup, with_picks(6), (), Random(0))


@rule("SB-6")
@VERSIONS
@WITH_EVENTS
def test_returned_ships_stay_under_their_decks(version, with_events):
    game = begun(light_speed=True, version=version)
    assert len(game.view.piles.under) == 12
    assert samples(game, None, 1, with_events=with_events) == [game.state]


@rule("SB-6", "SB-92")
@VERSIONS
def test_the_events_tell_which_face_down_cards_came_from_under_the_deck(version):
    game = begun(seats=7, light_speed=True, mode=DOOM, version=version)
    returned = {ship for event in game.all(e.ShipsReturned) for ship in event.cards}
    spread(game, 6)
    assert {BY_ID[ship].level for ship in game.view.piles.under} == {2}
    for state in samples(game, None, 3, with_events=True):
        for console in state.face_down:
            first, last = (replace(state, face_down=((console[sector],),)) for sector in (12, 7))
            assert returned.isdisjoint(face_down(first))
            assert returned.issuperset(face_down(last))


@rule("SB-92")
def test_a_face_down_card_of_version_1_can_be_any_unseen_ship_of_its_level():
    game = begun(mode=DOOM, version=1)
    spread(game, 6)
    drawn = [face_down(state) for state in samples(game, 0, 60)]
    assert {len(ships) for ships in drawn} == {12}
    assert set().union(*drawn) == face_down(game.state) | set(game.state.decks[0].cards)


@rule("SB-106")
@VERSIONS
def test_a_search_prompt_tells_only_its_seat_which_ships_with_arrows_lie_face_down(version):
    game = searching(version)
    missing = with_arrows(face_down(game.state))
    assert missing
    assert {with_arrows(face_down(state)) for state in samples(game, 0)} == {missing}
    assert len({with_arrows(face_down(state)) for state in samples(game, 1, with_events=True)}) > 1


@rule("SB-40", "SB-106")
def test_a_ship_that_a_colony_bars_is_known_to_be_in_the_searched_deck():
    game = searching(2)
    barred = BY_ID[game.options(0, c.Claim)[0].card]
    sectors = list(game.me.sectors)
    sectors[barred.sector - 1] = replace(sectors[barred.sector - 1], station="colony-1")
    game.state = with_player(game.state, 0, sectors=tuple(sectors))
    assert all(barred.id in state.decks[0].cards for state in samples(game, 0))


@rule("SB-106", "SB-115")
@VERSIONS
def test_the_events_keep_what_a_search_showed(version):
    game = searching(version)
    game.default(0)
    known = with_arrows if version == 1 else frozenset
    remembered = {known(face_down(state)) for state in samples(game, 0, with_events=True)}
    assert remembered == {known(face_down(game.state))}
    assert {known(face_down(state)) for state in samples(game, 0)} != remembered
