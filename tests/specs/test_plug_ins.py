import json
from unittest.mock import patch

from click.testing import CliRunner
from msgspec import defstruct
from msgspec.structs import replace
from openapi_spec_validator import OpenAPIV31SpecValidator

from starturn_domain.kernel import Value
from starturn_service.specs.__main__ import main
from starturn_service.specs.documents import documents
from tests.specs.contract import Checker, named
from tests.support import tally
from tests.support.matches import as_json
from tests.support.nodes import node


async def test_a_server_describes_its_own_games_even_those_without_view_types(embedded):
    async with node(embedded, {"tally": tally.Tally()}) as api:
        spec = (await api.call("GET", "/openapi.json")).json()
        ada = await api.sign_up()
        path = await ada.match(people=[ada], bots=["random"])
        await ada.send(path, "roll")
        checker = Checker(spec)
        checker.check(named("Match"), await ada.get(path))
        checker.check(named("EntryItemPage"), await ada.get(f"{path}/entries"))
    OpenAPIV31SpecValidator(spec).validate()
    assert list(spec["components"]["schemas"]["NewMatch"]["discriminator"]["mapping"]) == ["tally"]


def test_two_classes_of_one_name_keep_their_own_schemas():
    class Twins(tally.Tally):
        shapes = replace(
            tally.Tally.shapes,
            public_view=tally.Public,
            private_view=defstruct("Public", [("sum", int)], bases=(Value,)),
        )

    schemas = documents({"tally": Twins()})["openapi.json"]["components"]["schemas"]
    fields = {tuple(schemas[name]["properties"]) for name in ("TallyPublic", "TallyPublic2")}
    assert fields == {("round", "done"), ("sum",)}


def test_the_command_writes_both_files_for_the_installed_games(tmp_path):
    games = {"tally": tally.Tally()}
    with patch("starturn_service.specs.__main__.installed_games", lambda: games):
        assert CliRunner().invoke(main, [str(tmp_path / "new")]).exit_code == 0
    written = {path.name: json.loads(path.read_text()) for path in (tmp_path / "new").iterdir()}
    assert written == as_json(documents(games))
