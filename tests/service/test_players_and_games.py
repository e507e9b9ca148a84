import hashlib

import jsonschema

from tests.support.client import gist, problem_in


async def test_names_in_any_script_come_back_as_they_were_sent(api):
    names = [
        "Ada",
        "Ада",
        "星の旅人",
        "نجمة",
        "अंतरिक्ष‍",
        "👩‍🚀",
        "e\u0301",
        "<b>&'\"; --",
        "=1+1",
        "x" * 64,
        "Ada",
    ]
    players = [await api.sign_up(name) for name in names]
    found = [await api.get(f"/players/{player.player}") for player in players]
    assert found == [{"id": player.player, "name": name} for player, name in zip(players, names, strict=True)]
    assert len({player.token for player in players}) == len(names)


async def test_a_name_must_be_one_visible_line(api):
    for name in [
        "",
        "  ",
        "\u200b",
        "\u3164\u2800",
        "\ufe0f",
        "a\0b",
        "a\nb",
        "a\u2028b",
        "\x1b[31m",
        "x" * 65,
        7,
        None,
    ]:
        assert gist(await api.refusal("/players", {"name": name})) == (400, "malformed", "name"), name


async def test_writing_needs_a_known_token_and_a_wrong_one_is_never_ignored(api, duel):
    response = await api.call("POST", "/v1/matches", {"game": "tally", "seats": 2})
    assert gist(problem_in(response)) == (401, "unauthorized")
    assert response.headers["www-authenticate"] == "Bearer"
    for header in ["Bearer nonsense", "Basic abc", "Bearer", b"Bearer \xff"]:
        problem = await api.refusal(duel, method="GET", headers={"Authorization": header})
        assert gist(problem) == (401, "unauthorized"), header


async def test_games_are_listed_with_seats_bots_and_an_options_schema(api):
    listing = await api.get("/games")
    (game,) = [game for game in listing["items"] if game["id"] == "terra-proxima"]
    assert (game["seats"], game["bots"], listing["next"]) == (
        {"min": 3, "max": 6},
        ["random", "standard", "beginner", "expert"],
        None,
    )
    options = jsonschema.Draft202012Validator(game["options"])
    assert options.is_valid({"teams": 2, "round_limit": 50})
    assert not options.is_valid({"teams": 4})
    assert not options.is_valid({"unknown": 1})


async def test_the_list_says_which_games_have_a_manual(api):
    games = (await api.get("/games"))["items"]
    assert {game["manual"] for game in games} == {True, False}
    for game in games:
        assert game["manual"] == bool((await api.get(f"/games/{game['id']}/rules"))["items"])


async def test_a_pack_is_served_under_the_hash_of_its_bytes(api, ada):
    pack = (await ada.post("/matches", {"game": "terra-proxima", "seats": 3}))["pack"]
    response = await api.call("GET", f"/v1/packs/{pack}")
    assert hashlib.sha256(response.content).hexdigest() == pack
    assert len(response.json()["content"]["spaces"]) == 217
    assert "own design" in response.json()["origin"]


async def test_health_routes_answer(api):
    assert (await api.call("HEAD", "/healthz")).status_code == 200
    assert (await api.call("GET", "/healthz")).json() == {"status": "ok"}
    assert (await api.call("GET", "/readyz")).json() == {"status": "ok", "store": "ok", "read_models": "ok"}
