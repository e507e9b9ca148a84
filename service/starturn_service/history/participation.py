"""When each seat began to play, and who made its moves."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

import msgspec

from starturn_adapters.records import Listing
from starturn_adapters.store import Store
from starturn_domain.kernel import AnyGame, Occupant, Seat
from starturn_domain.match.entry import ActorKind

from .outlines import Outline, outlines, read_type

MOVERS = (ActorKind.PLAYER, ActorKind.ORDER, ActorKind.CLOCK, ActorKind.BOT)


class _Turn(msgspec.Struct):
    seat: Seat


@dataclass
class Participation:
    order: list[Seat] = field(default_factory=list)
    """The seats that began to play, in the order in which they did."""
    moves: Counter[tuple[Seat | None, ActorKind]] = field(default_factory=Counter)

    def turn_order(self, seat: Seat) -> int | None:
        return self.order.index(seat) + 1 if seat in self.order else None

    def played_by(self, seat: Seat, occupant: Occupant) -> str:
        """Standing orders count as their player's own moves."""
        own = self.moves[seat, ActorKind.PLAYER] + self.moves[seat, ActorKind.ORDER]
        others = self.moves[seat, ActorKind.CLOCK] + self.moves[seat, ActorKind.BOT]
        if own:
            return "mixed" if others else "player"
        if others:
            return "absent" if occupant.player else "bot"
        return "nobody"


async def participation_in(store: Store, row: Listing, game: AnyGame | None, seats: int) -> Participation:
    found = Participation()
    turn_type = game.turn_event.__struct_config__.tag if game and game.turn_event else None
    async for page in outlines(store, row):
        found.moves.update((entry.actor.seat, entry.actor.kind) for entry in page)
        for entry in page:
            if len(found.order) == seats:
                break
            found.order = list(dict.fromkeys([*found.order, *_turns(entry, turn_type)]))
    return found


def _turns(entry: Outline, turn_type: object) -> Iterator[Seat]:
    if turn_type is not None:
        for event in entry.events:
            if read_type(event).type == turn_type:
                yield msgspec.json.decode(event, type=_Turn).seat
    elif entry.actor.seat is not None:
        yield entry.actor.seat
