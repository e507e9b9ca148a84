import pytest
from msgspec.structs import replace

from starturn_domain.games.space_base.cards import effects as fx
from starturn_domain.games.space_base.cards.notation import read_side
from starturn_domain.games.space_base.cards.sides import Ability, Colour, Side
from starturn_domain.games.space_base.content import CardKind, Content, Mode
from tests.domain.games.space_base.matches import played
from tests.domain.games.space_base.positions import CARDS, CONTENT, GAME

VP = (fx.Gain(fx.Resource.VP, 1),)


def edited(table, index, **changes):
    rows = list(getattr(CONTENT, table))
    sides = ("station", "deployed", "face")
    cells = {
        key: read_side(new) if key in sides and isinstance(new, str) else new for key, new in changes.items()
    }
    rows[index] = replace(rows[index], **cells)
    return replace(CONTENT, **{table: tuple(rows)})


def only_flaw(content):
    [flaw] = GAME.flaws(content)
    return flaw


def test_the_built_in_pack_has_none():
    assert GAME.flaws(CONTENT) == []


@pytest.mark.parametrize(
    ("name", "column", "value", "cause"),
    [
        ("Zartas", "id", "courier-1a", "used twice"),
        ("Zartas", "id", "7", "is a letter"),
        ("Zartas", "id", "sector-7", "is a letter"),
        ("Zartas", "name", "Courier 1A", "used twice"),
        ("Zartas", "level", None, "needs a level"),
        ("Cadus", "level", 1, "no other kind"),
        ("Zartas", "sector", None, "needs a sector"),
        ("Zener Diode", "sector", 1, "name no sector"),
        ("Cadus", "or_higher", True, "Only a ship"),
        ("Zartas", "vp", 1, "Only a colony scores"),
        ("Starter 1", "cost", 1, "never bought"),
        ("Colony 1", "discovery", 1, "cannot be a discovery"),
        ("Cadus", "station", "vp 1", "pays nothing on rolls"),
        ("Cadus", "deployed", "vp 1", "have a deployed side"),
        ("Zartas", "station", "yellow: vp 1", "Only a colony or an upgrade"),
        ("Zener Diode", "station", "exchange", "Only a ship can exchange"),
        ("Zartas", "station", "orange: postpone end", "Only a colony can postpone"),
        ("Zartas", "deployed", "may (reroll)", '"reroll" cannot be a card\'s reward'),
        ("Zartas", "station", "store right", "cannot be a card's reward"),
        ("Zartas", "station", "blue: vp 1", "at least one square"),
        ("Zartas", "station", "green 1/0: vp 1", "at least one square"),
        ("Cadus", "station", "yellow 1: vp 1", "has no squares"),
        ("Cadus", "station", "orange: bonus roll", "holds only resources"),
        ("Cadus", "station", "yellow: set die", "cannot work"),
        ("Zartas", "station", "blue 1: arrow left", "cannot work"),
        ("Zartas", "station", "blue 1: vp 1 or cure", "cannot work"),
        ("Zartas", "station", "blue 1: reroll + double", "only with resources"),
        ("Zartas", "station", "green 1: reroll", "must be blue"),
        ("Zartas", "station", "green 1: shift 0 1", "none may be 0"),
        ("Zartas", "station", "swap sectors 3 3", "two different sectors"),
        ("Zartas", "station", "buy ship into 9 to 7", "lower sector"),
        ("Zartas", "station", "each player (buy 1)", "own consoles"),
        ("Zartas", "station", "each player (arrow up)", "own consoles"),
        ("Zartas", "station", Side((fx.May(()),)), "needs effects inside"),
        ("Zartas", "station", Side((fx.SearchDeck((1, 1)),)), "each level once"),
        ("Zartas", "station", Side((fx.May((fx.May((fx.May((fx.May(VP),)),)),)),)), "nested 3 deep"),
        ("Zartas", "station", Side((), Ability(Colour.BLUE, (1, 1, 1, 1), False, ())), "needs an effect"),
    ],
)
def test_a_bad_card_is_named_by_row_and_column(name, column, value, cause):
    index = CONTENT.cards.index(CARDS[name])
    flaw = only_flaw(edited("cards", index, **{column: value}))
    assert (flaw.field, flaw.index, flaw.column) == ("cards", index, column)
    assert cause in flaw.cause


@pytest.mark.parametrize(
    ("table", "index", "column", "value", "cause"),
    [
        ("dice", 0, "id", "starter-1", "used twice"),
        ("dice", 0, "face", "", "A die shows"),
        ("dice", 0, "face", "arrow left", "A die shows"),
        ("dice", 24, "face", "store left + vp 1", "A die shows"),
        ("dice", 0, "face", "vp 1; blue 1: vp 1", "A die shows"),
        ("tracks", 1, "fewest_players", 3, "already for 3 players"),
        ("story", 8, "match", 8, "without a gap"),
        ("story", 3, "mode", Mode.BASE, "the same mode"),
        ("story", 1, "unlocks_to", 16, "already unlocked"),
        ("story", 3, "deals_ships", True, "can deal them"),
    ],
)
def test_a_bad_row_of_another_table_is_named(table, index, column, value, cause):
    flaw = only_flaw(edited(table, index, **{column: value}))
    assert (flaw.field, flaw.index, flaw.column) == (table, index, column)
    assert cause in flaw.cause


def test_a_story_needs_what_its_modes_are_played_with():
    flaws = GAME.flaws(edited("tracks", 2, most_players=5))
    assert [(flaw.field, flaw.index, flaw.column) for flaw in flaws] == [
        ("tracks", 2, "most_players"),
        ("story", 6, "mode"),
    ]
    assert "shifts right" in only_flaw(replace(CONTENT, dice=CONTENT.dice[:21])).cause


def test_every_shortage_is_named_at_once():
    causes = [flaw.cause for flaw in GAME.flaws(Content(cards=(), dice=CONTENT.dice))]
    assert len(causes) == 12 + 12 + 3 + 1
    assert "Sector 7 needs exactly one starter, and has 0." in causes
    twin = replace(CARDS["Cryptoshroom Scanner"], id="twin", name="Twin")
    assert "only one scanner" in only_flaw(replace(CONTENT, cards=(*CONTENT.cards, twin))).cause


def test_there_are_twelve_crafts_at_most():
    crafts = tuple(replace(CARDS["McCaffery Craft 7"], id=f"x{n}", name=f"X{n}") for n in range(11))
    assert GAME.flaws(replace(CONTENT, cards=CONTENT.cards + crafts[1:])) == []
    assert "12 crafts" in only_flaw(replace(CONTENT, cards=CONTENT.cards + crafts)).cause


def smallest(short=0):
    cards = [card for card in CONTENT.cards if card.kind in (CardKind.STARTER, CardKind.COLONY)]
    for level, fewest in ((1, 34), (2, 20), (3, 6)):
        cards += [card for card in CONTENT.cards if card.level == level][: fewest - short]
    return Content(tuple(replace(card, id=f"x{index}") for index, card in enumerate(cards)))


@pytest.mark.parametrize("mode", ["base", "story"])
def test_the_smallest_valid_pack_plays_at_a_full_table(mode):
    assert (len(GAME.flaws(smallest())), len(GAME.flaws(smallest(short=1)))) == (0, 3)
    steps = played(["standard"] * 7, content=smallest(), mode=mode, light_speed=True)
    assert steps[-1].after.state.result.reason == "victory_points"
