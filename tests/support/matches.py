"""Matches in memory."""

from starturn_domain.kernel.values import as_json
from starturn_domain.match.aggregate import Request
from starturn_domain.match.entry import Actor, ActorKind
from starturn_domain.match.messages import AbortMatch
from starturn_domain.match.seed import seed_of
from starturn_testing.matches import attempt, opening, play

__all__ = ["ABORT", "as_json", "attempt", "opening", "play", "seed_of"]

ABORT = Request(Actor(ActorKind.OPERATOR), AbortMatch())
