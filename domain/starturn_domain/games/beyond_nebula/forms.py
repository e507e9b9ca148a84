"""Forms, for the paths and amounts that are too many to list."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import compress

from msgspec.structs import astuple

from starturn_domain.kernel import Command, Form, Seat, form

from . import commands as c
from .content import BlockId
from .effects.laboratory import clones_due
from .pieces import IMPROVED_CAPACITY, ShipId
from .resources import Resource
from .rules.harvest import can_exchange
from .rules.movement import steps_left
from .rules.turns import can_offer_draw
from .table import Position
from .words import NAMES

_RESOURCES = tuple(Resource)
_DRAW = form("Offer a draw", c.OfferDraw)


def forms(position: Position, seat: Seat, listed: Sequence[Command]) -> list[Form]:
    """A form is offered only if it has a legal answer, as a listed command of its type shows."""
    kinds = set(map(type, listed))
    found = _move_forms(position, listed) if c.Move in kinds else []
    if can_exchange(position, seat):
        held = astuple(position.state.players[seat].reserves)
        found.append(_exchange_form(tuple(compress(_RESOURCES, held)), max(held)))
    if c.Transfer in kinds:
        found.append(_transfer_form(tuple([each for each in listed if type(each) is c.Transfer])))
    if c.UseMothership in kinds or c.UseClone in kinds:
        uses = {(type(each), each.hack) for each in listed if isinstance(each, c.Use)}
        for hack in (False, True):
            if (c.UseMothership, hack) in uses:
                found.append(_mothership_form(position, seat, hack))
            if (c.UseClone, hack) in uses:
                found.append(_clone_form(position, seat, hack))
    return found


def turn_forms(position: Position, seat: Seat, listed: Sequence[Command]) -> list[Form]:
    """`forms`, and then the offer of a draw if it is legal."""
    found = forms(position, seat, listed)
    if can_offer_draw(position):
        found.append(_DRAW)
    return found


def _one_of(values: Iterable[str]) -> dict[str, object]:
    return {"type": "string", "enum": list(dict.fromkeys(values))}


def _up_to(most: int) -> dict[str, object]:
    return {"type": "integer", "minimum": 1, "maximum": most}


def _array(items: object, most: int) -> dict[str, object]:
    return {"type": "array", "items": items, "minItems": 1, "maxItems": most}


def _allotments(position: Position, seat: Seat, most: int) -> dict[str, object]:
    planets = position.state.planets_of(seat)
    properties = {"planet": _one_of(planets), "regiments": _up_to(most)}
    item = {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }
    return _array(item, len(planets))


def _move_forms(position: Position, listed: Sequence[Command]) -> list[Form]:
    reached: dict[ShipId, list[BlockId]] = {}
    for command in listed:
        if isinstance(command, c.Move):
            reached.setdefault(command.ship, []).append(command.path[-1])
    state = position.state
    return [
        _move_form(name, (*blocks, state.ships[name].at), steps_left(state, state.ships[name]))
        for name, blocks in reached.items()
    ]


@lru_cache(maxsize=512)
def _move_form(name: ShipId, blocks: tuple[BlockId, ...], steps: int) -> Form:
    path = _array(_one_of(blocks), min(steps, c.LONGEST_PATH))
    return form(f"Move {NAMES[name]} by another path", c.Move, ship={"const": name}, path=path)


@lru_cache(maxsize=256)
def _exchange_form(payable: tuple[str, ...], most: int) -> Form:
    pay, take = _one_of(payable), _one_of(Resource)
    return form("Exchange another amount", c.Exchange, pay=pay, take=take, amount=_up_to(most))


@lru_cache(maxsize=512)
def _transfer_form(listed: tuple[c.Transfer, ...]) -> Form:
    return form(
        "Transfer another number of Regiments",
        c.Transfer,
        source=_one_of(each.source for each in listed),
        target=_one_of(each.target for each in listed),
        regiments=_up_to(max(each.regiments for each in listed)),
    )


def _mothership_form(position: Position, seat: Seat, hack: bool) -> Form:
    return form(
        f"{'Hack their ' * hack}Mothership: load other numbers",
        c.UseMothership,
        ship=_one_of(name for name, ship in position.state.ships_of(seat).items() if ship.room),
        sources=_allotments(position, seat, IMPROVED_CAPACITY),
        hack={"const": hack},
    )


def _clone_form(position: Position, seat: Seat, hack: bool) -> Form:
    due = clones_due(position.state, seat)
    most = min(due, max(planet.room for planet in position.state.planets_of(seat).values()))
    label = f"{'Hack their ' * hack}Clone: split {due} among your planets"
    return form(label, c.UseClone, placements=_allotments(position, seat, most), hack={"const": hack})
