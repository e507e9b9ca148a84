import json

import httpx
import jsonschema_rs
import pytest
from litestar.handlers import WebsocketRouteHandler
from openapi_spec_validator import OpenAPIV31SpecValidator

from starturn_domain.lab.installed import installed_games
from starturn_domain.match import settings
from starturn_service.core.problems import STATUS
from starturn_service.fanout.frames import Close
from starturn_service.node import app
from starturn_service.rest.v1 import ROUTES
from starturn_service.specs import prose
from starturn_service.specs.asyncapi import CHANNELS
from starturn_service.specs.schemas import pascal
from tests.specs.contract import ASYNCAPI, OPENAPI, OPERATIONS, REST, ROOT, STREAMS, Checker, named

GAMES = tuple(map(pascal, installed_games()))
SCHEMAS = OPENAPI["components"]["schemas"] | ASYNCAPI["components"]["schemas"]


@pytest.mark.parametrize("name", ["openapi.json", "asyncapi.json"])
def test_the_file_is_what_the_code_generates_now(address, name):
    served = httpx.get(f"http://{address}/{name}", trust_env=False, timeout=120)
    fresh = served.text == (ROOT / "openapi" / name).read_text()
    assert fresh, f"openapi/{name} is stale. Run: make specs"


def test_every_route_and_socket_is_in_a_spec():
    assert sorted(OPERATIONS) == sorted(route.id for route in ROUTES)
    sockets = {each for each in vars(app).values() if isinstance(each, WebsocketRouteHandler)}
    assert sockets == {channel.handler for channel in CHANNELS}


def test_the_openapi_file_is_valid():
    OpenAPIV31SpecValidator(OPENAPI).validate()


def test_the_asyncapi_file_is_valid():
    path = ROOT / "node_modules/@asyncapi/specs/schemas/3.0.0-without-$id.json"
    validator = jsonschema_rs.Draft7Validator(json.loads(path.read_text()), validate_formats=False)
    validator.validate(ASYNCAPI)
    assert not validator.is_valid(ASYNCAPI | {"operations": {"bad": {"action": "shout"}}})


@pytest.mark.parametrize(
    ("document", "checker"), [(OPENAPI, REST), (ASYNCAPI, STREAMS)], ids=["rest", "streams"]
)
def test_each_schemas_examples_fit_it(document, checker):
    examples = [
        (name, example)
        for name, schema in document["components"]["schemas"].items()
        for example in schema.get("examples", ())
    ]
    assert len(examples) > 200
    for name, example in examples:
        checker.check(named(name), example)


def test_each_body_and_frame_example_fits_its_schema():
    for operation in OPERATIONS.values():
        for part in (operation.get("requestBody", {}), *operation["responses"].values()):
            for content in part.get("content", {}).values():
                assert "examples" in content or not part.get("required"), "Give the route `examples`."
                for example in content.get("examples", {}).values():
                    REST.check(content["schema"], example["value"])
    for refusal in OPENAPI["components"]["responses"].values():
        REST.check(named("Problem"), refusal["content"]["application/problem+json"]["example"])
    for message in ASYNCAPI["components"]["messages"].values():
        assert message["examples"]
        for example in message["examples"]:
            STREAMS.check(message["payload"], example["payload"])
    for example in ASYNCAPI["components"]["messages"]["Command"]["examples"]:
        STREAMS.check(named(f"{pascal(example['summary'])}Command"), example["payload"]["command"])


@pytest.mark.parametrize("game", GAMES)
def test_a_games_commands_and_events_are_told_apart_by_type(game):
    schemas = OPENAPI["components"]["schemas"]
    for union in (schemas[f"{game}Command"], schemas[f"{game}Event"]):
        mapping = union["discriminator"]["mapping"]
        assert list(mapping.values()) == [each["$ref"] for each in union["oneOf"]]
        members = {tag: schemas[pointer.rpartition("/")[2]] for tag, pointer in mapping.items()}
        assert all(each["properties"]["type"]["const"] == tag for tag, each in members.items())
        assert sum("examples" in each for each in members.values()) > len(members) / 2


def test_no_two_types_want_the_same_name():
    assert [name for name in SCHEMAS if name[-1].isdigit()] == []


def test_answers_may_gain_fields_but_requests_may_not():
    lenient = Checker(OPENAPI, closed=False)
    for name, schema in OPENAPI["components"]["schemas"].items():
        for example in schema.get("examples", ()) if "enum" not in schema else ():
            sent = name.endswith(("Command", "NewMatch", "NewSaga"))
            assert lenient.fits(named(name), _with_more(example, schema)) != sent, name


def _with_more(example, schema):
    """A match document gains a field in its view too."""
    view = (
        {"view": example["view"] | {"public": example["view"]["public"] | {"new": 1}}}
        if "allOf" in schema
        else {}
    )
    return example | {"new": 1} | view


def test_every_field_is_described():
    bare = [
        f"{name}.{field}"
        for name, schema in SCHEMAS.items()
        if "oneOf" not in schema
        for field, each in schema.get("properties", {}).items()
        if "description" not in each and "const" not in each
    ]
    assert bare == [], "Describe each with Meta(description=...), or in specs/text/schemas.toml."


def test_nothing_is_described_that_does_not_exist():
    never_shown = {"Page", "NewMatchBase", "NewSagaBase"}
    for name, table in (prose.words("schemas") | prose.words("frames")).items():
        if name not in never_shown:
            assert set(table) - {"_", "_like"} <= set(SCHEMAS[name].get("properties", ())), name
    assert set(prose.words("problems")) == set(STATUS)


def test_a_tags_pattern_is_the_one_that_the_server_checks():
    tag = SCHEMAS["TerraPrimeNewMatch"]["properties"]["tag"]
    assert tag["anyOf"][0]["pattern"] == f"^{settings._TAG.pattern}$"


def test_every_problem_and_close_code_is_explained():
    listed = {code for each in OPENAPI["components"]["responses"].values() for code in each["x-codes"]}
    assert listed == set(STATUS) - {"method_not_allowed"}
    assert all(
        f"| {status} | `{code}` |" in OPENAPI["info"]["description"] for code, status in STATUS.items()
    )
    assert all(f"| {code.value} |" in ASYNCAPI["info"]["description"] for code in Close)
