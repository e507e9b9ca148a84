"""Matches in memory."""

import hashlib

import msgspec

from starturn_domain.kernel import Refusal
from starturn_domain.match.aggregate import Request
from starturn_domain.match.autoplay import seat_bots
from starturn_domain.match.edition import built_in_edition
from starturn_domain.match.entry import Actor, ActorKind
from starturn_domain.match.messages import AbortMatch
from starturn_domain.match.seed import Seed
from starturn_domain.match.settings import Settings

ABORT = Request(Actor(ActorKind.OPERATOR), AbortMatch())


def seed_of(label):
    return Seed(hashlib.sha256(str(label).encode()).digest())


def opening(game, seats, options=None, bot="random", seed=0):
    settings = Settings(game.id, seats, options or {})
    return seat_bots(built_in_edition(game), settings, [bot] * seats, seed_of(seed))


def play(match, seat, command, prompt=None, now=0):
    return match.decide(Request(Actor(ActorKind.BOT, seat), command, prompt), now)


def attempt(match, seat, command, prompt=None):
    """The step, or the refusal."""
    try:
        return play(match, seat, command, prompt)
    except Refusal as refusal:
        return refusal


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))
