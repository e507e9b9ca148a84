"""No valid pack can make one command pass the kernel's limit on events."""

from msgspec.structs import replace

from starturn_domain.games.space_base import commands as c
from starturn_domain.games.space_base import events as e
from starturn_domain.games.space_base.cards.notation import read_side
from starturn_domain.games.space_base.content import CardKind
from starturn_domain.games.space_base.state import Phase
from starturn_domain.kernel.table import MOST_EVENTS
from tests.domain.games.space_base.positions import (
    APART,
    CARDS,
    CONTENT,
    GAME,
    new_game,
    player,
    position,
    ship,
)
from tests.support.rules import rule

SWAP = "swap sectors 11 12"


def go_on(game, seat):
    """Answers the seat's pauses, and counts them."""
    pauses = 0
    while game.prompts.get(seat) == "pause":
        game.do(c.Skip(), seat)
        pauses += 1
    return pauses


@rule("SB-121")
def test_a_valid_packs_long_queue_is_resolved_in_full_over_several_commands():
    side = read_side(f"each player (vp 1 + {' + '.join([SWAP] * 10)})")
    craft = replace(CARDS["McCaffery Craft 7"], sector=1, deployed=side)
    crafts = tuple(replace(craft, id=f"x{n}", name=f"X{n}") for n in range(12))
    others = tuple(card for card in CONTENT.cards if card.kind is not CardKind.CRAFT)
    content = replace(CONTENT, cards=others + crafts)
    assert GAME.flaws(content) == []
    game = new_game(7, content=content, mode="base")
    game.turn(1, 1, APART)
    while game.view.phase is Phase.ALLOCATE:
        [seat] = game.prompts
        assert go_on(game, seat)
    assert len(game.all(e.SectorsSwapped)) == 6 * 2 * 12 * 7 * 10 > MOST_EVENTS


@rule("SB-121")
def test_a_full_console_pays_in_full_and_pauses_only_its_owner():
    fleet = [ship("", " + ".join([SWAP] * 12)) for _ in range(400)]
    game = position(player(), player(deployed={1: fleet}))
    game.roll(1, 1)
    game.take(APART, 1)
    assert game.prompts == {0: "allocate", 1: "pause"}
    assert game.menu(1).text == "A long run of effects has paused, with more to come."
    assert GAME.describe(game.setup, game.events[-1]) == "Seat 1 must decide on going on after a pause."
    assert [option.label for option in game.menu(1).options] == ["Go on"]
    go_on(game, 1)
    assert len(game.all(e.CardActivated)) == 800


@rule("SB-121")
def test_a_long_run_of_choices_with_one_answer_pauses_too():
    fleet = [ship("", " + ".join(["(vp 1 or cure)"] * 4)) for _ in range(200)]
    game = position(player(), player(deployed={1: fleet}))
    game.roll(1, 2)
    game.take(APART, 1)
    assert go_on(game, 1) > 1
    assert game.rival.vp == 800


@rule("SB-121")
def test_the_order_of_answers_moves_no_pause():
    busy = [ship("", " + ".join([SWAP] * 12)) for _ in range(30)]
    sharing = [ship("", "each player (vp 1)") for _ in range(150)]
    pauses = []
    for order in ((0, 1, 2), (2, 1, 0), (0, 2, 1)):
        game = position(player(), player(deployed={1: busy}), player(deployed={1: sharing}))
        game.roll(1, 2)
        for seat in order:
            game.take(APART, seat)
        pauses.append((game.prompts, game.each("vp")))
    assert pauses == [pauses[0]] * 3
    assert pauses[0][0] == {2: "pause"}
