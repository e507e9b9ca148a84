"""A state that gives a viewer the same document, with the tiles that they have not seen drawn afresh."""

from collections.abc import Sequence

from starturn_domain.kernel import Chance, MatchDocument

from .content import SlotId, TileId, Zone
from .events import AnyEvent
from .ship import Player
from .state import State, Turn
from .terms import Setup
from .views import PrivateView, PublicView


def resample(
    setup: Setup, document: MatchDocument[PublicView, PrivateView], events: Sequence[AnyEvent], chance: Chance
) -> State:
    """The events add nothing, since the view keeps every scan."""
    public = document.view.public
    assert public.active is not None
    private = None if document.seat is None else document.view.private[document.seat]
    return State(
        players=tuple(
            [
                Player(each.ship, each.reserve, each.credits, each.leadership, each.scanned)
                for each in public.players
            ]
        ),
        supply=public.supply,
        earth=public.earth,
        cargo_ship=public.cargo_ship,
        face_down=_face_down(setup, public, private.scans if private else {}, chance),
        tiles=public.tiles,
        sectors=public.sectors,
        colonies=public.colonies,
        round=public.round,
        eventful_round=public.eventful_round,
        first=public.first,
        active=public.active,
        turn=_turn(setup, public),
        ending=public.ending,
    )


def _turn(setup: Setup, public: PublicView) -> Turn:
    turn = public.turn
    assert turn is not None
    assert public.active is not None
    ship, foes = public.players[public.active].ship, turn.foes + turn.barred_foes
    return Turn(
        actions_left=turn.actions_left,
        explored=ship.explores - turn.explores_left,
        unsupplied=turn.unsupplied,
        discovery=turn.discovery,
        hazards=turn.hazards,
        foes=tuple([slot for slot in setup.board.slots_at[ship.sector] if slot in foes]),
        hits=turn.hits,
    )


def _face_down(
    setup: Setup, public: PublicView, scans: dict[SlotId, TileId], chance: Chance
) -> dict[SlotId, TileId]:
    """The viewer's own scans, and an unseen tile for each other slot whose tile is settled (TP-2)."""
    board, seen = setup.board, {slot: laid.tile for slot, laid in public.tiles.items()} | scans
    if found := public.turn and public.turn.discovery:
        seen[found.slot] = found.tile
    scanned = {slot for player in public.players for slot in player.scanned}
    face_down = dict(scans)
    for zone in Zone:
        slots = [slot for slot in board.slots_in(zone) if slot not in seen]
        if settled := slots if setup.deals_at_setup else [slot for slot in slots if slot in scanned]:
            stack = board.stack_without(zone, seen.values())
            face_down |= {slot: stack.pop(chance.randrange(len(stack))) for slot in settled}
    return face_down
