"""The libraries' types are written by hand, so these hold them to the server's."""

import re

import pytest

from starturn_client import shapes
from starturn_domain import kernel
from starturn_domain.kernel import proofs
from starturn_domain.match.settings import Settings
from starturn_domain.saga.document import SagaDocument
from starturn_domain.tournament import document as tournaments
from starturn_service.core.manuals import Rule
from starturn_service.history.own import OwnMatch
from starturn_service.matchmaking.seeks import Seek
from starturn_service.matchmaking.terms import NewSeek
from starturn_service.rest.v1 import ROUTES
from starturn_service.rest.v1.games import GameItem, Rules
from starturn_service.rest.v1.lobby import NewMatch
from tests.clients.guides import ROOT

DECLARATIONS = (ROOT / "openapi/clients/js/starturn.d.ts").read_text()
ANSWERS = {
    name: getattr(kernel, name)
    for name in ("MatchDocument", "Prompt", "Option", "Missing", "Occupant", "Result")
}
ANSWERS |= {"OwnMatch": OwnMatch, "Game": GameItem, "Saga": SagaDocument, "Rule": Rule, "Rules": Rules}
ANSWERS |= {"Tournament": tournaments.TournamentDocument} | {
    name: getattr(tournaments, name)
    for name in ("EntrantStanding", "TournamentRound", "TournamentTable", "TableSeat")
}
ANSWERS |= {"Seek": Seek}
ANSWERS |= {name: getattr(proofs, name) for name in ("SeatKey", "Lapse", "Guard", "Notary", "DrawRequest")}


def declared(name):
    """The field names in a TypeScript type and in those that it extends."""
    head, body = re.search(
        rf"^export \w+ {name}\b(.*?)\{{(.*?\}};?)\n(?! )", DECLARATIONS, re.M | re.S
    ).groups()
    parents = re.findall(r"extends (\w+)|(\w+)(?:<\w+>)? &", head)
    return set(re.findall(r"(\w+)\??:", body)).union(*(declared("".join(parent)) for parent in parents))


@pytest.mark.parametrize("name", ANSWERS)
def test_an_answers_type_has_the_servers_fields(name):
    fields = set(ANSWERS[name].__struct_encode_fields__)
    assert set(getattr(shapes, name).__annotations__) == fields
    assert declared(name) >= fields


def test_every_setting_can_be_given():
    assert {"game", "seats", *shapes.MatchSettings.__annotations__} == set(NewMatch.__struct_fields__)
    assert declared("Settings") == set(Settings.__struct_fields__)
    assert {"game", "seats", *shapes.SeekTerms.__annotations__} == set(NewSeek.__struct_fields__)
    assert declared("NewSeek") == set(NewSeek.__struct_fields__)


def test_every_operation_is_declared_for_typescript():
    assert [route.id for route in ROUTES if f"  {route.id}(" not in DECLARATIONS] == []
