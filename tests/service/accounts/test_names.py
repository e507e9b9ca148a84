from tests.support.audits import verdicts
from tests.support.client import gist
from tests.support.nodes import operator
from tests.support.sql import sql


async def test_a_rename_shows_everywhere_and_changes_no_match(api, ada, duel, tmp_path):
    await ada.post(f"{duel}/resign")
    export = await api.download(f"{duel}/export")
    assert (await ada.call("PATCH", "/v1/me", {"name": "Lovelace"})).json() == {
        "id": ada.player,
        "name": "Lovelace",
    }
    assert gist(await ada.refusal("/me", {"name": " "}, method="PATCH")) == (400, "malformed", "name")
    assert b"Lovelace" in await api.download(f"{duel}/transcript")
    assert await api.download(f"{duel}/export") == export
    assert await verdicts(export, tmp_path) == ["sound"]


async def test_names_are_looked_up_many_at_once(api, ada, bo):
    found = await api.get(f"/players?ids={bo.player},unknown,%00,{ada.player},{bo.player}")
    assert [each["name"] for each in found["items"]] == ["Bo", "Ada"]
    for query in ("", f"?ids={'x,' * 200}x"):
        assert gist(await api.refusal(f"/players{query}", method="GET")) == (400, "malformed", "ids")


async def test_erasing_forgets_the_name_frees_the_others_and_leaves_every_match_sound(
    config, api, ada, bo, duel
):
    await ada.with_token("read", name="Ada's laptop")
    own, joined = await ada.match(), await bo.match(people=[ada], invite=[ada.player])
    async with ada.stream(duel) as stream:
        await ada.delete("/me")
        assert await stream.closed() == 4401
    assert gist(await ada.refusal("/me", method="GET")) == (401, "unauthorized")
    assert await api.get(f"/players/{ada.player}") == {
        "id": ada.player,
        "name": "Erased player",
        "erased": True,
    }
    assert "Ada" not in str(await sql(config, "SELECT name FROM players UNION ALL SELECT name FROM tokens"))
    assert (await bo.get(duel))["result"]["winners"] == [1]
    assert (await bo.get(own))["status"] == "aborted"
    assert ada.player not in str(await bo.get(joined))
    assert b"Ada" not in await api.download("/results") + await api.download(f"{duel}/transcript")
    assert (await operator(config, "store", "verify")).stdout.startswith("3 of 3 matches sound")


async def test_an_operator_erases_a_player_for_good(config, ada, bo, duel):
    assert (await operator(config, "players", "erase", ada.player)).exit_code == 0
    assert (await bo.get(duel))["result"]["forfeited"] == [0]
    assert (await operator(config, "players", "issue", ada.player)).exit_code == 1
