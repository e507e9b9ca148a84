"""Whatever reads a log credits a settled draw to its mover."""

import csv
import io

import pytest

from starturn_domain.kernel import Menu, Option
from starturn_domain.match import messages as m
from starturn_domain.match.review import Reviewer
from starturn_domain.tournament.overtime import waits_after
from starturn_service.notices.occasions import notice_items
from tests.support.nodes import operator
from tests.support.notaries import notary, one_store
from tests.support.proofs import Notary
from tests.support.sitting import Sitting
from tests.support.tally import Pass, Roll, Tally

CLUB = Notary("club")


class Estimated(Tally):
    def chances(self, position):
        sums = position.state.sums
        return tuple((1 + each) / (len(sums) + sum(sums)) for each in sums)

    def menu(self, position, seat):
        return Menu("Roll.", (Option("Roll", "Turn", (), Roll()),))


@pytest.fixture
def sitting():
    sitting = Sitting(game=Estimated(), notaries=("club",))
    sitting.submit(CLUB.join(sitting.match))
    settle(sitting)
    return sitting


def settle(sitting):
    sitting.submit(CLUB.answer(sitting.match))


def told_to_move(sitting):
    return [item.topic for item in notice_items(sitting.steps[-1]) if "your_move" in item.subject]


def test_a_turning_point_is_the_movers(sitting):
    sitting.send("bo", Roll())
    settle(sitting)
    reviewer = Reviewer()
    for step in sitting.steps:
        reviewer.follow(step)
    (point,) = reviewer.review(sitting.match, complete=True).turning_points
    assert (point.seq, point.seat, point.by) == (sitting.match.seq, 1, "player")
    assert [event.type for event in point.events] == ["rolled"]


def test_a_player_is_told_to_move_when_the_draw_is_settled_and_not_before(sitting):
    assert told_to_move(sitting) == ["ada", "bo"]
    sitting.send("bo", Pass())
    sitting.send("ada", m.SetStandingOrders(("roll",)))
    assert (sitting.attend(), told_to_move(sitting)) == (["draw_requested"], [])
    settle(sitting)
    assert told_to_move(sitting) == ["bo"]


def test_a_tournament_charges_nobody_for_the_notaries_time(sitting):
    assert waits_after(sitting.match, 5) == {0: 5, 1: 5}
    sitting.send("ada", Roll())
    assert not waits_after(sitting.match, 5)


@one_store
async def test_results_transcripts_and_spectators_show_a_guarded_match(clock, config, api, ada, bo, tmp_path):
    async with notary(api, tmp_path / "notary") as club:
        settings = {"options": {"rounds": 1}, "spectator_delay_seconds": 600}
        path = await ada.match(people=[ada, bo], notaries=[club.player], **settings)
        await bo.send(path, "roll")
        assert [(await viewer.get(path))["guard"]["draws"] for viewer in (api, ada)] == [1, 2]
        await ada.send(path, "roll")
    rows = csv.DictReader(io.StringIO((await api.download("/results")).decode("utf-8-sig")))
    assert [(row["player_moves"], row["turn_order"]) for row in rows] == [("1", "2"), ("1", "1")]
    assert f"Notaries: {club.player}" in (await api.download(f"{path}/transcript")).decode()
    watched = await operator(config, "watch", f"http://{api.address}/v1{path}")
    assert "Seat 1 asks for draw 2." in watched.output
    assert "The dice seed is revealed." in watched.output
