"""Whatever an earlier release stored opens whole in this one."""

import pytest

from tests.support.client import Api
from tests.support.exports import starturn
from tests.support.nodes import node, operator
from tests.support.releases import RELEASES, answers, play_default, restore
from tests.support.sql import drained

every_release = pytest.mark.parametrize("release", sorted(RELEASES.iterdir()), ids=lambda path: path.name)


def as_far_as(old, new):
    """The new answer, without the fields that were added since the old one."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {name: as_far_as(old[name], value) for name, value in new.items() if name in old}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(as_far_as, old, new))
    return new


def without_wording(answer):
    """A prompt keeps its id, its default and its commands in their order. How it words them may improve."""
    if not answer.get("prompt"):
        return answer
    prompt = {name: answer["prompt"][name] for name in ("id", "kind", "optional", "default")}
    prompt["commands"] = [option["command"] for option in answer["prompt"]["options"]]
    prompt["forms"] = [form["schema"]["required"] for form in answer["prompt"]["forms"]]
    return answer | {"prompt": prompt}


@every_release
def test_its_exports_are_sound(release):
    exports = sorted(release.glob("*.jsonl.gz"))
    result = starturn("audit", *exports)
    assert result.exit_code == 0, result.output
    assert result.stdout.count("SOUND") == len(exports) > 0


@every_release
async def test_its_database_opens_continues_and_verifies(release, config):
    await restore(release, config)
    kept = answers(release)
    async with node(config) as api:
        ada = Api(api.address, api.http, kept["token"])
        for route, old in kept["read"].items():
            then, now = without_wording(old), without_wording(await ada.get(route))
            assert as_far_as(then, now) == then, route
        for path, (body, answer) in kept["last_moves"].items():
            assert as_far_as(answer, await ada.post(f"{path}/commands", body, key="last")) == answer
            assert (await play_default(ada, path))[1]["seq"] == kept["read"][path]["seq"] + 1
        for ended in (await ada.get("/matches?status=finished"))["items"]:
            review = await ada.retrying().get(f"/matches/{ended['id']}/review")
            assert (review["complete"], review["points"][-1]["seq"]) == (True, ended["seq"])
        await drained(config)
        assert {f"/sagas/{each['id']}" for each in (await ada.get("/me/sagas"))["items"]} == {*kept["sagas"]}
        for saga in kept["sagas"]:
            path = f"/matches/{kept['read'][saga]['match']}"
            assert await ada.post(f"{path}/seats") == {"seat": 0}
            await play_default(ada, path)
        assert starturn("audit", "-", input=await api.download("/exports")).exit_code == 0
        audited = await operator(config, "audit", "--server", api.address)
        assert audited.exit_code == 0, audited.output
    result = await operator(config, "store", "verify")
    assert result.exit_code == 0, result.output


async def test_ratings_and_a_saga_that_a_crash_of_schema_6_left_undone_are_finished(config):
    """Commit 474ecaa rated one match of three here, and died before it created a saga's first match."""
    interrupted = RELEASES.with_name("interrupted-schema-6")
    await restore(interrupted, config)
    kept = answers(interrupted)
    async with node(config) as api:
        await drained(config)
        ledger = await api.get("/games/beyond-nebula/ledger")
        assert [item["match"] for item in ledger["items"]] == kept["rated"]
        (chapter,) = (await api.get("/matches?game=space-base"))["items"]
        assert (await api.get(f"/sagas/{kept['saga']}"))["match"] == chapter["id"]
