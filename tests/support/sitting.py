"""A match between people, in memory, whose every entry is kept."""

import random

import pytest

from starturn_domain.kernel import Refusal
from starturn_domain.match.aggregate import Request, create_match
from starturn_domain.match.autoplay import duty_request
from starturn_domain.match.edition import built_in_edition
from starturn_domain.match.entry import Actor, ActorKind
from starturn_domain.match.messages import CreateMatch, TakeSeat
from starturn_domain.match.settings import Settings
from tests.support.exports import export_of, report_on
from tests.support.matches import ABORT, seed_of
from tests.support.tally import Tally

PEOPLE = ("ada", "bo", "cy", "di", "eve", "fay")


def by(player, command):
    return Request(Actor(ActorKind.PLAYER, player=player), command)


class Sitting:
    """Ada creates it at time zero. `seated` of PEOPLE sit down in order; by default they fill it."""

    def __init__(self, seats=2, game=None, *, seated=None, invited=(), match_id="m", **settings):
        self.game, self.now, self.chance = game or Tally(), 0, random.Random(0)
        command = CreateMatch(Settings(self.game.id, seats, **settings), invited=invited)
        self.steps = [create_match(match_id, built_in_edition(self.game), seed_of(0), by("ada", command), 0)]
        for player in PEOPLE[: seats if seated is None else seated]:
            self.send(player, TakeSeat())

    @property
    def match(self):
        return self.steps[-1].after

    @property
    def state(self):
        return self.match.state

    @property
    def deadlines(self):
        return {deadline.seat: deadline.at for deadline in self.state.deadlines}

    def submit(self, request):
        """The types of the entry's events."""
        self.steps.append(self.match.decide(request, self.now))
        return [event.__struct_config__.tag for event in self.steps[-1].entry.events]

    def send(self, player, command):
        return self.submit(by(player, command))

    def refusal(self, sender, command):
        with pytest.raises(Refusal) as raised:
            self.submit(Request(sender, command) if isinstance(sender, Actor) else by(sender, command))
        return raised.value.code

    def attend(self, late_ms=0):
        """Waits for the server's next duty, and does it."""
        self.now = max(self.now, self.match.duty.at + late_ms)
        return self.submit(duty_request(self.match, self.match.duty, self.now, self.chance))

    def export(self):
        if not self.state.status.ended:
            self.submit(ABORT)
        return export_of(self.steps)

    def fault(self, export=None):
        fault = report_on(export or self.export(), {self.game.id: self.game}).fault
        return fault and (fault.seq, fault.check)
