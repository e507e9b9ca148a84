import json
import re
from pathlib import Path

import msgspec
import pytest

from starturn_domain.games.terra_prime.board import board_of
from starturn_domain.lab.installed import installed_games
from starturn_service.mcp import menu, positions, server, tools
from starturn_service.mcp.menu import Background
from starturn_service.mcp.pack import ANSWER_CHARACTERS, Pack
from starturn_service.mcp.schemas import field_lines
from starturn_service.mcp.values import inline, outline, quoted
from tests.clients.mcp.agents import options_of

ROOT = Path(__file__).parents[3]
GAMES = installed_games()


def pack_of(game):
    return Pack(json.loads(msgspec.json.encode(GAMES[game].pack().content)))


def look_up(game, *what, within=0):
    return pack_of(game).look_up(list(what), within, lambda _: [])


def prompt_with(**groups):
    options = [
        {"label": f"{name} {n}", "group": name, "targets": [], "command": {"type": name, "n": n}}
        for name, count in groups.items()
        for n in range(count)
    ]
    return {"id": 7, "options": options, "default": 0, "forms": []}


def test_only_null_false_and_empty_fields_are_left_out():
    value = {"a": 0, "b": None, "c": False, "d": [], "e": True, "f": [False, None, "1,2"], "g": "x y"}
    assert inline(value) == '{a=0 e f=[no - 1,2] g="x y"}'


def test_quoted_text_is_one_visible_line():
    assert quoted('é"\n\u2028\x85\u202e\U000e0041') == r'"é\"\n\u2028\x85\u202e\U000e0041"'


def test_a_later_view_has_the_changed_rows_and_shows_that_one_is_gone():
    ships = {f"ship-{n}": {"owner": n, "at": "home", "hit": False} for n in range(9)}
    before = {"round": 1, "ships": ships}
    assert outline(before)[:3] == ["round=1", "ships (owner|at):", "  ship-0: 0|home"]
    assert outline(before, before) == ["round=1", "(unchanged: ships)"]
    moved = {"ships": ships | {"ship-3": {"owner": 3, "at": "away", "hit": True}}}
    assert outline(moved, before)[1:] == ["  ship-3: 3|away|yes", "  (its other 8 rows are unchanged)"]
    del moved["ships"]["ship-8"]
    assert outline(moved, before) == outline(moved)


def test_a_later_view_names_what_is_unchanged_and_drops_what_is_gone():
    stock = {f"good-{n}": n for n in range(30)}
    before = {"prices": {"green": 1, "blue": 2, "yellow": 2, "brown": 3}, "players": [{"stock": stock}] * 2}
    after = before | {"players": [{"stock": stock}, {"stock": stock, "vp": 1}]}
    assert outline(after, before) == [
        "players:",
        "  Seat 0: (unchanged)",
        "  Seat 1:",
        "    vp=1",
        "    (unchanged: stock)",
        "(unchanged: prices)",
    ]
    assert outline({"prices": {}, "players": before["players"]}, before) == ["(unchanged: players)"]


def test_a_cut_group_keeps_the_options_that_lead_to_something_in_the_view():
    prompt = prompt_with(Jump=300)
    for n, option in enumerate(prompt["options"]):
        option["targets"] = ["ship", f"block-{n}"]
    background = Background(in_view=frozenset({"ship", "block-250"}))
    shown = options_of("\n".join(menu.menu_lines(prompt, background)))
    assert list(shown) == [*range(1, menu.MOST_OPTIONS), 251]


def test_an_option_on_a_square_grid_has_its_coordinates():
    prompt = prompt_with(Jump=2)
    prompt["options"][0] |= {"label": "To North F8", "targets": ["north-F8"], "detail": "A fight. It cools."}
    prompt["options"][1] |= {"label": "To South F8", "targets": ["south-F8"], "detail": "It cools."}
    assert list(menu.menu_lines(prompt, Background(pack_of("beyond-nebula").coordinates))) == [
        "Jump: It cools.",
        "  1. To North F8 [x=12 y=5] (default) -- A fight.",
        "  2. To South F8 [x=7 y=14]",
    ]


def test_a_long_detail_is_left_out_only_if_the_previous_menu_showed_it():
    prompt, long = prompt_with(Buy=200), "x" * menu.DETAIL_ALWAYS_REPEATED
    for n, option in enumerate(prompt["options"]):
        option["detail"] = f"{long}{n}"
    background = Background(details=menu.details_shown(prompt, Background()))
    first, second, *_, cut = prompt["options"]
    prompt["options"] = [cut, first, second | {"detail": f"{long}!"}]
    assert list(menu.menu_lines(prompt, background))[1:] == [
        f"  1. Buy 199 (default) -- {long}199",
        "  2. Buy 0 -- as before",
        f"  3. Buy 1 -- {long}!",
    ]


def test_a_maps_contents_give_the_words_that_find_its_places():
    contents = pack_of("terra-proxima").contents()
    assert "axial coordinates" in contents
    for terrain in ("moon", "planet", "wormhole"):
        assert terrain in re.search(r"terrain=\[(.+?)\]", contents)[1].split()
        assert f"terrain={terrain}" in look_up("terra-proxima", terrain)


def test_a_long_menu_keeps_every_group_and_the_rest_can_be_listed():
    prompt = prompt_with(Turn=1, Fly=300, Attack=3)
    text = "\n".join(menu.menu_lines(prompt, Background()))
    shown = options_of(text)
    assert (len(shown), shown[304]) == (menu.MOST_OPTIONS, "Attack 2")
    assert '(184 more: call see_position with options="Fly")' in text
    start = 1
    while start:
        text = "\n".join(menu.search_lines(prompt, Background(), "fly", int(start)))
        shown |= options_of(text)
        start = "".join(re.findall(r"from_option=(\d+)", text))
    assert [shown[number] for number in range(2, 305)] == [each["label"] for each in prompt["options"][1:]]


def test_the_code_changes_with_the_options_even_if_the_prompts_id_does_not():
    prompt = prompt_with(Take=3)
    reordered = prompt | {"options": prompt["options"][::-1]}
    assert len({menu.code_of("m", each) for each in (prompt, reordered, prompt_with(Take=2))}) == 3


def test_an_option_adds_only_what_its_label_leaves_out():
    prompt = prompt_with(Buy=2)
    shared = {"rule": "X-1", "detail": "It is new.", "cost": {"credits": 1}}
    prompt["options"][0] |= shared | {"label": "Buy Ship 1 for 1 credit", "targets": ["ship-1"]}
    prompt["options"][1] |= shared | {"label": "Buy Argo", "targets": ["ship-2"], "final": False}
    assert list(menu.menu_lines(prompt, Background())) == [
        "Buy (X-1): It is new.",
        "  1. Buy Ship 1 for 1 credit (default)",
        "  2. Buy Argo [ship-2] -- Cost: credits=1. Can be taken back.",
    ]


def test_a_card_is_found_by_id_or_name_and_a_search_is_bounded():
    card = next(card for card in GAMES["space-base"].pack().content.cards if card.discovery and card.deployed)
    text = look_up("space-base", card.name.upper())
    assert text == look_up("space-base", card.id)
    assert f'deployed="{card.deployed.text}"' in text
    everything = look_up("space-base", "cards")
    assert "more lines do not fit" in everything
    assert len(everything) < ANSWER_CHARACTERS + 100


def test_corners_have_the_games_own_neighbours_and_names():
    board, pack = board_of(GAMES["terra-prime"].pack().content, 2), pack_of("terra-prime")
    for sector in board.adjacent.keys() - {"outpost"}:
        text = pack.look_up([board.names[sector]], 0, None)
        assert text.startswith(f"{sector}: ")
        listed = set(re.search(r"next to \[(.+?)\]", text)[1].split())
        assert listed == set(board.adjacent[sector]) - {"outpost"}


def test_hexes_and_lanes_give_neighbours_and_routes():
    near = look_up("terra-proxima", "0, 0", within=2)
    assert (near.count("1 away"), near.count("2 away"), "corner" in near) == (6, 12, False)
    lane = GAMES["beyond-nebula"].pack().content.lanes[0]
    assert f"to {lane.end}: 1, by [{lane.end}]" in look_up("beyond-nebula", lane.start, lane.end)
    assert "lists no route" in look_up("beyond-nebula", lane.start, "South G20")


@pytest.mark.parametrize("game", GAMES)
def test_the_spec_explains_the_fields_of_each_view(game):
    lines = list(field_lines(json.loads((ROOT / "openapi/openapi.json").read_text()), game))
    assert lines[0].startswith("PublicView:")
    assert any(line.startswith("  round: The round") for line in lines)


async def test_an_id_is_explained_once_and_again_on_request(connect):
    async with connect() as agent:
        first = await agent.call("start_match", game="space-base")
        second = await agent.play(first, "Put")
        whole = await agent.call("see_position", match=re.search(r"/matches/(\w+)", first)[1])
    card = re.compile(r'^  starter-12: .*station="1 income."', re.M)
    assert [bool(card.search(each)) for each in (first, second, whole)] == [True, False, True]
    assert ["\n  auto_roll: Roll when" in each for each in (first, second)] == [True, False]


async def test_rules_are_found_by_number_section_or_words(connect):
    async with connect() as agent:

        async def numbers(topic):
            return re.findall(
                r"^BN-(\d+)", await agent.call("read_rules", game="beyond-nebula", topic=topic), re.M
            )

        assert await numbers("BN-7") == await numbers("7") == await numbers("rule 7") == ["7"]
        assert await numbers("bn7, BN-12") == ["7", "12"]
        assert "42" in await numbers("Academy techs")
        assert "42" in await numbers("suicide")
        assert len(await numbers("all")) > 90
        assert "The sections are" in await agent.error("read_rules", game="beyond-nebula", topic="BN-999")
        assert "BN-42" in await agent.call("look_up", game="beyond-nebula", what=["suicide"])
        assert "no written rules" in await agent.call("read_rules", game="tally")


@pytest.mark.long
async def test_the_fields_come_from_the_servers_own_spec(connect):
    async with connect() as agent:
        assert "  squares_index: " in await agent.call("read_rules", game="space-base", topic="fields")
        assert "does not describe" in await agent.call("read_rules", game="tally", topic="fields")


async def test_the_page_has_every_tool_with_its_arguments_and_the_limits(connect):
    page = (ROOT / "docs/mcp.md").read_text()
    async with connect() as agent:
        for tool in (await agent.client.list_tools()).tools:
            (row,) = re.findall(rf"^\| `{tool.name}` \|(.*?)\|", page, re.M)
            assert re.findall(r"`(\w+)`", row) == list(tool.input_schema.get("properties", {}))
    for figure in (
        f"{tools.WAIT_SECONDS} seconds by default, and {tools.LONGEST_WAIT_SECONDS} at most",
        f"| {server.CALL_SECONDS} seconds",
        f"| {menu.MOST_OPTIONS}",
        f"| The latest {positions.MOST_EVENTS} and {positions.MOST_MESSAGES}",
        f"| {ANSWER_CHARACTERS:,} characters",
        f"every {positions.WHOLE_VIEW_EVERY}th",
    ):
        assert figure in page
