"""Terra Proxima's board, drawn in a browser."""

import pytest
import pytest_asyncio
from msgspec.structs import replace

from starturn_domain.games.terra_proxima import TerraProxima
from tests.support.matches import as_json
from tests.web.boards.terra import blank_page, bot_match, commands_by_click, sample, scene, survey

pytestmark = pytest.mark.asyncio(loop_scope="session")

GAME = TerraProxima()
RAW_ID = r"[a-z]_[a-z]|(cruiser|scout|base)-\d|\d,-?\d|hex#"


def renamed_board():
    content = GAME.pack().content
    spaces = [
        replace(space, id=f"hex#{space.id}", q=space.q + 20, colour=space.colour and f"deep {space.colour}")
        for space in content.spaces
    ]
    return replace(content, spaces=tuple(spaces[::-1]), pads=tuple(f"hex#{pad}" for pad in content.pads))


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def page(pages_browser, site):
    async with blank_page(pages_browser, site) as page:
        yield page


@pytest.fixture(scope="module")
def race():
    return bot_match(GAME, 4, "standard", 1)


async def test_every_kind_of_moment_is_drawn_and_every_option_can_be_clicked(page, race):
    allied = bot_match(GAME, 6, "random", 1, {"teams": 3, "round_limit": 3}, renamed_board())
    scenes = sample([race, allied])
    assert commands_by_click(scenes) >= {
        *("choose_pad", "pay_move", "fly", "build_base", "build_scout", "trade_with_yard", "play_plus_one"),
        *("declare_attack", "offer_support", "forfeit", "retreat", "steal_lunar", "take_production"),
    }
    assert [fault for seen in await survey(page, scenes, RAW_ID) for fault in seen["faults"]] == []


async def test_a_plain_space_is_named_from_a_landmark_and_no_two_alike(page):
    content = as_json(GAME.pack().content)
    script = """async ([content, texts]) => {
        const { reword } = await import("/static/games/terra-proxima/index.js");
        return texts.map((text) => reword(content, text));
    }"""
    old = [space["name"] for space in content["spaces"]]
    names = dict(zip(old, await page.evaluate(script, [content, old]), strict=True))
    assert len(set(names.values())) == len(old)
    assert [name for name in names.values() if "," in name] == []
    assert names["Empty Space 8,-1"] == "Empty Space north-east of Ore Moon 1"


async def test_a_hand_is_face_up_only_for_its_holder(page, race):
    dealt = next(step for step in race if step.after.public_view.round == 1)
    [seen] = await survey(page, [scene(dealt, 0)], RAW_ID)
    _, own, other, *_ = seen["words"]
    assert {"metal", "fuel", "food", "medicine", "drinking water", "oxygen"} <= set(own)
    assert "A hidden Planetary card" not in own
    assert other.count("A hidden Planetary card") == 6 + 1  # The hand, and the Repair card.


async def test_an_attack_shows_its_dice(page, race):
    step, attack = next(
        (step, event) for step in race for event in step.entry.events if hasattr(event, "totals")
    )
    [seen] = await survey(page, [scene(step, "public")], RAW_ID)
    dice = [words for words in seen["words"][0] if words.startswith("A die")]
    assert dice[-2:] == [f"A die showing {face}" for face in attack.dice]
