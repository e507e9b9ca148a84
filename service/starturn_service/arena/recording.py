"""Turns a simulated match's moves into a real log."""

from collections.abc import Sequence
from typing import NamedTuple

from starturn_domain.kernel import Command, Seat
from starturn_domain.match.aggregate import Request, Step, create_match
from starturn_domain.match.edition import Edition
from starturn_domain.match.entry import Actor, ActorKind
from starturn_domain.match.messages import CreateMatch, ResignMatch, TakeSeat
from starturn_domain.match.seed import seed_of

from ..core.ids import derived_id
from .plan import Plan

HOST = derived_id(b"arena", "host")


class Played(NamedTuple):
    seat: Seat
    command: Command


def player_id(name: str, seat: Seat) -> str:
    return derived_id(b"arena", "player", ascii(name), str(seat))


def record(plan: Plan, edition: Edition, number: int, moves: Sequence[Played], at: int = 0) -> list[Step]:
    """The log up to the last of the moves, or to the end of the match if a resignation brings that sooner.

    Every bot holds its seat as a player, since only a player can resign or have a name on the board.
    """
    host, lineup = Actor(ActorKind.PLAYER, player=HOST), plan.lineup(number)
    match_id = derived_id(b"arena", "match", ascii((plan.settings, plan.entrants, plan.seed, number, at)))
    creation = Request(host, CreateMatch(plan.settings))
    steps = [create_match(match_id, edition, seed_of(plan.label(number)), creation, at)]
    for seat, index in enumerate(lineup):
        player = Actor(ActorKind.PLAYER, player=player_id(plan.entrants[index].name, seat))
        steps.append(steps[-1].after.decide(Request(player, TakeSeat()), at))
    for seat, command in moves:
        match = steps[-1].after
        if match.state.status.ended:
            break
        occupant = match.state.seats[seat]
        actor = (
            Actor(ActorKind.BOT, seat) if occupant.bot else Actor(ActorKind.PLAYER, player=occupant.player)
        )
        prompt = None if isinstance(command, ResignMatch) else match.state.prompts[seat].id
        steps.append(match.decide(Request(actor, command, prompt), at))
    return steps
