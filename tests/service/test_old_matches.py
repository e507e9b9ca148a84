"""A rule changes under a new rules version, and the matches of the old one are none the worse."""

from msgspec.structs import replace

from starturn_domain.kernel import require
from tests.support import tally
from tests.support.audits import audited, verdicts
from tests.support.client import gist
from tests.support.nodes import node, operator


class LaterOptions(tally.Options):
    bonus: int = 0


class Careless(tally.Tally):
    """The change without its branch for older matches."""

    rules_version = 2

    def is_new(self, setup):
        return True

    def decide(self, table, seat, command):
        require(
            not (self.is_new(table.setup) and isinstance(command, tally.Pass)), "TL-2", "Nobody may pass."
        )
        super().decide(table, seat, command)


class Second(Careless):
    """Passing is no longer allowed, and there is a new option."""

    shapes = replace(tally.Tally.shapes, options=LaterOptions)

    def is_new(self, setup):
        return setup.rules_version >= 2


SECOND = {"tally": Second()}
PASS = {"command": {"type": "pass"}}


async def test_matches_of_the_old_rules_open_continue_and_verify(config, tmp_path):
    async with node(config) as api:
        ada, bo = await api.sign_up(), await api.sign_up()
        finished, running = [await ada.match(people=[ada, bo], options={"rounds": 1}) for _ in range(2)]
        for person, path in ((ada, finished), (bo, finished), (ada, running)):
            await person.send(path, "pass")
        routes = finished, f"{finished}?at=4&as=0", f"{finished}/entries", f"{finished}/export", running
        before = [await bo.download(route) for route in routes]

    async with node(config, SECOND) as api:
        ada, bo = ada.through(api), bo.through(api)
        assert [await bo.download(route) for route in routes] == before
        await bo.send(running, "pass")
        new = await ada.match(people=[ada, bo], options={"rounds": 1})
        assert gist(await ada.refusal(f"{new}/commands", PASS)) == (422, "against_the_rules", "TL-2")
        for person in (ada, bo):
            await person.send(new, "roll")
        exports = await api.download("/exports")

    reports = await audited(exports, tmp_path, games=SECOND)
    assert [report["findings"]["rules_version"] for report in reports] == [2, 1, 1]
    assert (await operator(config, "store", "verify", games=SECOND)).stdout.startswith("3 of 3 matches sound")
    assert await verdicts(exports, tmp_path) == ["unreadable", "sound", "sound"]
    assert (await verdicts(exports, tmp_path, games={"tally": Careless()}))[1:] == ["unsound"] * 2
