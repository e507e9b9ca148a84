import asyncio

from tests.support.client import gist

ROLL = {"command": {"type": "roll"}}


async def test_a_command_is_answered_with_its_entry(ada, duel):
    answer = await ada.send(duel, "roll")
    entry = (await ada.entries(duel))[-1]
    assert answer == {"seq": 4, "link": entry["link"]}
    assert entry["actor"] == {"kind": "player", "seat": 0, "player": ada.player}


async def test_simultaneous_answers_from_one_seq_are_all_accepted(api, ada):
    people = [ada, *[await api.sign_up() for _ in range(3)]]
    path = await ada.match(seats=4, people=people)
    answers = await asyncio.gather(*(person.send(path, "roll", prompt=5) for person in people))
    assert sorted(answer["seq"] for answer in answers) == [6, 7, 8, 9]


async def test_a_refused_command_names_its_cause_and_changes_nothing(api, ada, bo, duel):
    await ada.send(duel, "roll")
    before, commands = await bo.get(duel), f"{duel}/commands"
    assert gist(await ada.refusal(commands, ROLL)) == (422, "not_your_turn")
    assert gist(await ada.refusal(commands, ROLL | {"prompt": 3})) == (409, "stale_prompt", "prompt")
    assert gist(await bo.refusal(commands, ROLL | {"prompt": 4})) == (409, "stale_prompt", "prompt")
    assert gist(await bo.refusal(commands, {"command": {"type": "cheat"}})) == (
        422,
        "against_the_rules",
        "TL-1",
    )
    assert gist(await (await api.sign_up()).refusal(commands, ROLL)) == (403, "not_seated")
    assert await bo.get(duel) == before


async def test_rules_that_crash_leave_no_trace_and_the_match_goes_on(ada, duel):
    before = await ada.get(duel)
    problem = await ada.refusal(f"{duel}/commands", {"command": {"type": "crash"}})
    assert gist(problem) == (500, "internal_error")
    assert await ada.get(duel) == before
    assert (await ada.send(duel, "roll"))["seq"] == 4


async def test_a_move_that_arrives_after_an_undo_is_stale(api, ada):
    people = [ada, await api.sign_up(), await api.sign_up()]
    path = await ada.match("terra-proxima", 3, people=people)
    (seat,) = (await ada.get(path))["awaiting"]
    first, other = people[seat], people[seat - 1]
    for _ in ("choose a pad", "pay for a Move"):
        await first.post(
            f"{path}/commands", {"command": (await first.get(path))["prompt"]["options"][0]["command"]}
        )
    prompt = (await first.get(path))["prompt"]
    await first.send(path, "undo")
    late = {"command": prompt["options"][0]["command"], "prompt": prompt["id"]}
    assert gist(await first.refusal(f"{path}/commands", late)) == (409, "stale_prompt", "prompt")
    ending = {"command": {"type": "end_turn"}}
    assert gist(await other.refusal(f"{path}/commands", ending)) == (422, "not_your_turn", "TX-7")
    gone = {"command": {"type": "accept_trade", "offer": 1}}
    assert gist(await other.refusal(f"{path}/commands", gone)) == (409, "stale_prompt", "TX-94")


async def test_a_retry_gets_the_first_answer_even_after_the_match_ends(ada, bo):
    settings = {"game": "tally", "seats": 2, "options": {"rounds": 2}}
    created = await ada.post("/matches", settings, key="create")
    path = f"/matches/{created['id']}"
    seated = await ada.post(f"{path}/seats", {"entropy": "e"}, key="sit")
    await bo.post(f"{path}/seats", key="sit")
    rolled = await ada.send(path, "roll", key="roll")
    for stage in ("not her turn", "her turn again", "over"):
        assert await ada.post("/matches", settings, key="create") == created
        assert await ada.post(f"{path}/seats", {"entropy": "e"}, key="sit") == seated
        assert await ada.send(path, "roll", key="roll") == rolled
        if stage != "over":
            await bo.send(path, "pass")
        if stage == "her turn again":
            await ada.send(path, "pass")
    assert (await ada.finished(path))["seq"] == 7


async def test_retries_that_overlap_have_one_effect(ada, duel):
    created = await asyncio.gather(
        *(ada.post("/matches", {"game": "tally", "seats": 2}, "c") for _ in range(5))
    )
    answers = await asyncio.gather(*(ada.send(duel, "roll", key="k") for _ in range(5)))
    assert created == [created[0]] * 5
    assert answers == [answers[0]] * 5
    assert (await ada.get(duel))["seq"] == 4


async def test_a_key_cannot_be_reused_for_a_different_request(ada, bo):
    path = f"/matches/{(await ada.post('/matches', {'game': 'tally', 'seats': 2}, key='c'))['id']}"
    await ada.post(f"{path}/seats", key="s")
    await bo.post(f"{path}/seats")
    await ada.send(path, "roll", key="k", prompt=3)
    await bo.send(path, "roll")
    for route, body, key in [
        ("/matches", {"game": "tally", "seats": 3}, "c"),
        ("/matches", {"game": "tally", "seats": 99}, "c"),
        (f"{path}/seats", {"seat": 1}, "s"),
        (f"{path}/commands", ROLL, "s"),
        (f"{path}/commands", {"command": {"type": "pass"}, "prompt": 3}, "k"),
        (f"{path}/commands", ROLL | {"prompt": 5}, "k"),
    ]:
        assert gist(await ada.refusal(route, body, key)) == (409, "key_reused", "key"), body
    assert (await ada.get(path))["seq"] == 5


async def test_a_refusal_does_not_use_up_a_key_and_keys_belong_to_their_player(ada, bo, duel):
    await ada.refusal(f"{duel}/commands", {"command": {"type": "cheat"}}, "k")
    assert (await ada.send(duel, "roll", key="k"))["seq"] == 4
    assert (await bo.send(duel, "roll", key="k"))["seq"] == 5
    ours, theirs = [await each.post("/matches", {"game": "tally", "seats": 2}, "k") for each in (ada, bo)]
    assert ours["id"] != theirs["id"]
