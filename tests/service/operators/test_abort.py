from tests.support.audits import audited
from tests.support.client import gist, id_of
from tests.support.nodes import node, operator
from tests.support.tally import Tally


async def test_an_aborted_match_ends_for_everyone_and_exports(config, api, ada, duel, tmp_path):
    await ada.send(duel, "roll")
    async with api.stream(duel) as stream:
        assert "aborted at entry 5" in (await operator(config, "abort", id_of(duel))).stdout
        ended = await stream.until(lambda document: document["status"] == "aborted")
    assert (ended["result"], ended["awaiting"], len(ended["seed"])) == (None, [], 64)
    assert stream.entries[-1]["actor"] == {"kind": "operator"}
    assert gist(await ada.refusal(f"{duel}/commands", {"command": {"type": "roll"}})) == (
        409,
        "match_not_running",
    )
    (report,) = await audited(await api.download(f"{duel}/export"), tmp_path)
    assert (report["verdict"], report["findings"]["status"]) == ("sound", "aborted")
    assert [item["id"] for item in (await api.get("/matches?status=aborted"))["items"]] == [id_of(duel)]
    assert f"{id_of(duel)},tally,,aborted" in (await api.download("/results")).decode()


async def test_an_open_match_can_be_aborted_but_only_once(config, api, ada, bo):
    path = await ada.match(people=[ada])
    assert (await operator(config, "abort", id_of(path))).exit_code == 0
    problem = await bo.refusal(f"{path}/seats")
    assert (*gist(problem), problem["detail"]) == (409, "match_not_open", "The match is over.")
    for match_id, message in ((id_of(path), "The match is over."), ("nothing", "There is no such match.")):
        result = await operator(config, "abort", match_id)
        assert (result.exit_code, result.stderr) == (1, f"Error: {message}\n")


async def test_no_client_can_abort(ada, duel):
    problem = await ada.refusal(f"{duel}/commands", {"command": {"type": "abort_match"}})
    assert gist(problem) == (400, "malformed", "command.type")


class Crashing(Tally):
    def decide(self, table, seat, command):
        raise ZeroDivisionError


async def test_a_match_whose_rules_crash_stays_readable_and_can_be_aborted(embedded):
    games = {"tally": Crashing()}
    async with node(embedded, games) as api:
        ada = await api.sign_up()
        path = await ada.match(people=[ada, await api.sign_up()])
        assert gist(await ada.refusal(f"{path}/commands", {"command": {"type": "roll"}})) == (
            500,
            "internal_error",
        )
        assert (await operator(embedded, "abort", id_of(path), games=games)).exit_code == 0
        assert (await ada.get(path))["status"] == "aborted"
