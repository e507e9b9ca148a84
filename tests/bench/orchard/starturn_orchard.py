"""Orchard: four players take turns to play a card from a secret hand on one of 48 plots, and draw another.

It is load/game.mjs as a Starturn game, down to its own generator of cards.
"""

from types import MappingProxyType
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from starturn_domain import kernel
from starturn_domain.kernel import Value

SEATS, SLOTS, PLOTS = 4, 7, 48
KINDS = ("apple", "pear", "plum", "cherry")


class Options(Value):
    moves: Annotated[int, Meta(ge=1, le=1_000_000)] = 1_000_000


class Content(Value):
    pass


class Plot(Value):
    id: int
    kind: str
    owner: int
    level: int
    fruit: int


class Player(Value):
    name: str
    score: int
    coins: int
    cards: int


class Public(Value):
    """Without the peers' `round` and `current`, which every match document has as `seq` and `awaiting`."""

    plots: tuple[Plot, ...]
    players: tuple[Player, ...]


class Private(Value):
    hand: tuple[int, ...]


class State(Value):
    public: Public
    private: tuple[Private, ...]
    rng: int
    round: int


class Plant(kernel.Command):
    slot: Annotated[int, Meta(ge=0, lt=SLOTS)]
    plot: Annotated[int, Meta(ge=0, lt=PLOTS)]


class Planted(kernel.Event):
    seat: int
    slot: int
    plot: int


MENU = kernel.Menu(
    "Plant a card.",
    (kernel.Option("Plant plot 0", "Plant", (), Plant(0, 0)),),
    (
        kernel.form(
            "Plant",
            Plant,
            slot={"type": "integer", "minimum": 0, "maximum": SLOTS - 1},
            plot={"type": "integer", "minimum": 0, "maximum": PLOTS - 1},
        ),
    ),
)
ASK = kernel.Ask("plant")


def _with(items, index, item):
    return (*items[:index], item, *items[index + 1 :])


class Orchard(kernel.Game):
    id = "orchard"
    title = "Orchard"
    seats = kernel.SeatRange(SEATS, SEATS)
    shapes = kernel.Shapes(Options, Content, State, Plant, Planted)
    bots = MappingProxyType({})

    def pack(self):
        return kernel.Pack(self.id, "Orchard", "Made for benchmarks.", Content())

    def set_up(self, terms):
        return terms.options

    def initial(self, setup):
        plots = tuple(Plot(plot, KINDS[plot % 4], -1, 0, 1 + plot % 5) for plot in range(PLOTS))
        players = tuple(Player(f"player-{seat}", 0, 10, SLOTS) for seat in range(SEATS))
        hands = (tuple(1 + (seat * SLOTS + slot) % 50 for slot in range(SLOTS)) for seat in range(SEATS))
        return State(Public(plots, players), tuple(map(Private, hands)), 12345, 0)

    def decide(self, table, seat, command):
        table.emit(Planted(seat, command.slot, command.plot))

    def evolve(self, setup, state, event):
        public, hand, rng = state.public, state.private[event.seat].hand, (state.rng * 75 + 74) % 65537
        plot, player = public.plots[event.plot], public.players[event.seat]
        plots = _with(public.plots, event.plot, replace(plot, owner=event.seat, level=plot.level + 1))
        players = _with(public.players, event.seat, replace(player, score=player.score + hand[event.slot]))
        private = _with(state.private, event.seat, Private(_with(hand, event.slot, 1 + rng % 50)))
        return State(Public(plots, players), private, rng, state.round + 1)

    def asks(self, state):
        return {state.round % SEATS: ASK}

    def menu(self, position, seat):
        return MENU

    def scores(self, position):
        return tuple(player.score for player in position.state.public.players)

    def result(self, position):
        if position.state.round < position.setup.moves:
            return None
        scores = self.scores(position)
        ranks = tuple(1 + sum(other > score for other in scores) for score in scores)
        return kernel.Result(
            tuple(seat for seat in range(SEATS) if ranks[seat] == 1), ranks, scores, "harvest"
        )

    def public_view(self, position):
        return position.state.public

    def private_view(self, position, seat):
        return position.state.private[seat]

    def describe(self, setup, event):
        return f"Seat {event.seat} plants plot {event.plot}."
