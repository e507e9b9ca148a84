from tests.support.client import gist


async def test_a_new_match_is_open_shows_its_settings_and_seats_nobody(ada):
    settings = {
        "game": "terra-proxima",
        "seats": 4,
        "options": {"teams": 2},
        "tag": "league.7",
        "bot_pace_ms": 5,
    }
    response = await ada.call("POST", "/v1/matches", settings)
    created = response.json()
    assert (response.status_code, response.headers["location"]) == (201, f"/v1/matches/{created['id']}")
    assert created["seats"] == [{"player": None, "bot": None, "team": seat % 2} for seat in range(4)]
    assert (created["status"], created["seq"], created["seat"], created["prompt"]) == ("open", 1, None, None)
    assert (created["tag"], created["bot_pace_ms"], created["creator"]) == ("league.7", 5, ada.player)
    assert (created["options"]["teams"], created["options"]["round_limit"]) == (2, 200)
    assert await ada.get(f"/matches/{created['id']}") == created


async def test_settings_that_cannot_be_honoured_are_refused_by_name(api, ada):
    tally_pack = api.services.catalog.default_packs["tally"]
    for change, expected in [
        ({"visibility": "secret"}, (400, "malformed", "visibility")),
        ({"rated": True, "visibility": "private"}, (422, "unsupported_setting", "rated")),
        ({"rated": True, "visibility": "unlisted"}, (422, "unsupported_setting", "rated")),
        ({"clock": {"decision_seconds": 0}}, (400, "malformed", "clock.decision_seconds")),
        ({"clock": {"decision_seconds": 2_592_001}}, (400, "malformed", "clock.decision_seconds")),
        ({"spectator_delay_seconds": -1}, (400, "malformed", "spectator_delay_seconds")),
        ({"expiry_seconds": 0}, (400, "malformed", "expiry_seconds")),
        ({"invite": ["Bo"]}, (400, "malformed", "invite[0]")),
        ({"invite": ["a" * 20]}, (422, "unknown_player", "invite")),
        ({"invite": [ada.player] * 33}, (400, "malformed", "invite")),
        ({"game": "chess"}, (422, "unknown_game", "game")),
        ({"pack": "0" * 64}, (422, "unknown_pack", "pack")),
        ({"pack": "a\0"}, (422, "unknown_pack", "pack")),
        ({"pack": ""}, (422, "unknown_pack", "pack")),
        ({"pack": tally_pack}, (422, "unknown_pack", "pack")),
        ({"seats": 2}, (422, "against_the_rules", "TX-1")),
        ({"seats": 10**30}, (422, "against_the_rules", "TX-1")),
        ({"options": {"teams": 2}}, (422, "against_the_rules", "TX-57")),
        ({"seats": "3"}, (400, "malformed", "seats")),
        ({"options": {"teams": True}}, (400, "malformed", "options.teams")),
        ({"options": {"round_limit": 0}}, (400, "malformed", "options.round_limit")),
        ({"options": {"round_limit": 1.5}}, (400, "malformed", "options.round_limit")),
        ({"options": {"round_limit": [1]}}, (400, "malformed", "options.round_limit")),
        ({"options": {"rounds": 3}}, (400, "malformed", "options.rounds")),
        ({"tag": "free text"}, (400, "malformed", "tag")),
        ({"tag": "line\n"}, (400, "malformed", "tag")),
        ({"bot_pace_ms": -1}, (400, "malformed", "bot_pace_ms")),
        ({"colour": "red"}, (400, "malformed", "colour")),
    ]:
        assert gist(await ada.refusal("/matches", {"game": "terra-proxima", "seats": 3} | change)) == expected


async def test_settings_at_their_defaults_are_accepted(api, ada):
    defaults = {"visibility": "public", "rated": False, "clock": None, "spectator_delay_seconds": 0}
    defaults["pack"] = api.services.catalog.default_packs["tally"]
    created = await ada.post("/matches", {"game": "tally", "seats": 2, **defaults})
    assert {name: created[name] for name in defaults} == defaults


async def test_the_last_seat_starts_the_match(ada, bo):
    path = await ada.match(seats=3, bot_pace_ms=60_000)
    assert await bo.post(f"{path}/seats", {"seat": 1, "entropy": "my own words"}) == {"seat": 1}
    assert await ada.post(f"{path}/seats") == {"seat": 0}
    assert gist(await ada.refusal(f"{path}/commands", {"command": {"type": "roll"}})) == (
        409,
        "match_not_running",
    )
    assert await ada.post(f"{path}/seats", {"bot": "random"}) == {"seat": 2}
    document = await bo.get(path)
    assert (document["status"], document["seat"], document["awaiting"]) == ("running", 1, [0, 1, 2])
    assert [(seat["player"], seat["bot"]) for seat in document["seats"]] == [
        (ada.player, None),
        (bo.player, None),
        (None, "random"),
    ]


async def test_seats_that_cannot_be_had_are_refused(api, ada, bo):
    path = await ada.match(people=[ada])
    seats = f"{path}/seats"
    assert gist(await ada.refusal(seats)) == (409, "already_seated")
    assert gist(await bo.refusal(seats, {"seat": 0})) == (409, "seat_taken", "seat")
    assert gist(await bo.refusal(seats, {"seat": 2})) == (400, "malformed", "seat")
    assert gist(await bo.refusal(seats, {"bot": "random"})) == (403, "forbidden", "bot")
    assert gist(await ada.refusal(seats, {"bot": "genius"})) == (400, "malformed", "bot")
    assert gist(await bo.refusal(seats, {"entropy": "x" * 257})) == (400, "malformed", "entropy")
    assert (await ada.get(path))["seq"] == 2
    await bo.post(seats)
    assert gist(await (await api.sign_up()).refusal(seats)) == (409, "match_not_open")
