from tests.clients.mcp.agents import agent_at, match_of
from tests.support.client import id_of


def section(text, title):
    return text.partition(f"\n{title}")[2].split("\nYour")[0].split("\nOpen")[0].split("\nInvit")[0]


async def test_two_agents_on_one_machine_invite_join_and_resign(connect):
    async with connect(name="Host") as host, connect(name="Guest of Honour") as guest:
        await guest.id()
        started = await host.call(
            "start_match", game="tally", invite=["guest of  honour"], visibility="private"
        )
        match = match_of(started)
        assert "NOT STARTED. Free seats: 1." in started
        assert match in section(await guest.call("find_matches"), "Invitations")
        for _ in range(2):
            assert "You are Seat 1." in await guest.call("join_match", match=f"http://x/matches/{match}?at=2")
        assert match in section(await host.call("find_matches"), "Your matches that wait")
        assert await guest.call("resign", match=match) == "You resigned."
        assert "already" in await guest.call("resign", match=match)
        assert "You won. Won by Seat 0. Reason: resignation" in await host.call("wait_for_turn", match=match)
        assert match in section(await host.call("find_matches"), "Your latest ended")


async def test_resign_leaves_declines_or_calls_off_an_open_match(connect, ada):
    async with connect() as agent:
        public, kept = await ada.match(seats=3), await ada.match(invite=[await agent.id()])
        assert id_of(public) in section(await agent.call("find_matches", game="Tally"), "Open matches")
        assert id_of(public) not in await agent.call("find_matches", game="space-base")
        await agent.call("join_match", match=id_of(public), seat=2)
        assert "left your seat" in await agent.call("resign", match=id_of(public))
        assert "declined" in await agent.call("resign", match=id_of(kept))
        own = match_of(await agent.call("start_match", game="tally", open_seats=1))
        assert "called off" in await agent.call("resign", match=own)
    assert (await ada.get(public))["seats"][2]["player"] is None
    assert (await ada.get(kept))["invited"] == []
    assert (await ada.get(f"/matches/{own}"))["status"] == "aborted"


async def test_a_start_that_cannot_work_says_why_and_leaves_no_match(connect, api):
    twins = [(await api.sign_up("Twin")).player for _ in range(2)]
    async with connect() as agent:
        for arguments, said in [
            ({"game": "chess"}, "The games are beyond-nebula, "),
            ({"bots": ["clever"]}, "It has random, "),
            ({"bots": ["random"] * 4}, "at most 4 seats"),
            ({"invite": ["Nobody At All"]}, "No player is named"),
            ({"invite": ["Twin"]}, f'"Twin" ({twins[1]})'),
            ({"options": {"colour": 1}}, "colour"),
            ({"rated": True}, "rated"),
        ]:
            assert said in await agent.error("start_match", **{"game": "tally"} | arguments)
        assert "Your other matches: none" in await agent.call("find_matches")
        assert "not a match's id" in await agent.error("join_match", match="my match")


async def test_a_repeated_start_finishes_the_interrupted_match(line, tmp_path, ada, monkeypatch):
    monkeypatch.setattr("starturn_client.rest.retrying", lambda timing, again, attempt: attempt())
    async with agent_at(line.url, tmp_path, token=ada.token) as agent:
        line.fail("ack")
        assert "safe to repeat" in await agent.error("start_match", game="tally")
        match = match_of(await agent.call("start_match", game="tally"))
        assert [each["id"] for each in (await ada.get(f"/matches?creator={ada.player}"))["items"]] == [match]
        assert match_of(await agent.call("start_match", game="tally")) != match
