"""What is shown of the state. Face-down tiles are secret, except from whoever has scanned them."""

from functools import lru_cache
from itertools import filterfalse

from msgspec.structs import replace

from starturn_domain.kernel import Seat, Value

from .asks import Phase, phase_of
from .content import SectorId, SlotId, TileId
from .cubes import Counts
from .equipment import MODULES, Module, Tech
from .events import AnyEvent, TileScanned, TilesDealt
from .ship import Player, Ship
from .state import CargoShip, Colony, Discovery, Ending, Hazard, LaidTile, Sector, State
from .table import Position


class Abilities(Value):
    """What a ship's modules and tech add up to."""

    actions: int
    """The actions of a turn that began now."""
    explores: int
    """The Explores allowed in a turn."""
    capacity: int
    """The cubes that the ship can carry."""
    marker_capacity: int
    """The markers that it can carry."""
    weapon_dice: int
    """The dice of a fight."""
    hits_on: int
    """The lowest face of a weapon die that hits."""
    shield_dice: int
    """The dice against each attack."""
    cancels_on: int
    """The lowest face of a shield die that cancels a hit."""
    fitted: dict[Module, int]
    """By module, how many the ship has, counting the built-in Hold and Cell."""
    limits: dict[Module, int]
    """By module, how many it may have, counted in the same way."""


class PlayerView(Value):
    ship: Ship
    """The player's ship."""
    abilities: Abilities
    """What that ship can do."""
    reserve: int
    """The markers in the player's supply."""
    credits: int
    """The player's Credits."""
    leadership: int
    """The player's Leadership Points (LP)."""
    score: int
    """LP plus Credits, which is the final score (TP-61)."""
    scanned: tuple[SlotId, ...]
    """The slots that the player has ever scanned."""


class TurnView(Value):
    actions_left: int
    """The actions left. An Explore uses its action when the ship enters the sector."""
    explores_left: int
    """The Explores that are still allowed."""
    unsupplied: tuple[SectorId, ...]
    """The sectors of the colonies that could still get a scarce cube."""
    discovery: Discovery | None
    """The tile that awaits its rotation, or null."""
    hazards: tuple[Hazard, ...]
    """The attacks still to come."""
    foes: tuple[SlotId, ...]
    """The slots whose aliens may be fought or offered cubes now."""
    barred_foes: tuple[SlotId, ...]
    """Those that would be in `foes`, but have yet to strike first or face a ship with no dice or cubes."""
    hits: int
    """The hits still to assign."""


class PublicView(Value):
    round: int
    """The round, from 1. It is 0 before the match starts."""
    first: Seat | None
    """The start player's seat. Null before the match starts."""
    active: Seat | None
    """The seat whose turn it is. Null before the start and after the end."""
    phase: Phase
    """`setup`, `over`, or the kind of the active seat's prompt."""
    players: tuple[PlayerView, ...]
    """The players, by seat."""
    tiles: dict[SlotId, LaidTile]
    """By slot, the laid tiles. Any other slot is face down, or awaits its rotation."""
    sectors: dict[SectorId, Sector]
    """The sectors in which laid tiles show a planet or a field."""
    colonies: dict[SectorId, Colony]
    """By sector, the colonies and mines."""
    earth: Counts
    """By colour, the cubes on Earth's track."""
    prices: Counts
    """By colour, the Credits that one cube earns now."""
    cargo_ship: CargoShip
    """The Cargo Ship."""
    supply: Counts
    """By colour, the cubes in the supply."""
    stock: dict[Module, int]
    """By module, how many are left to buy."""
    turn: TurnView | None
    """The turn in progress. Null before the start and after the end."""
    idle_rounds: int
    """The whole rounds since a tile was revealed or a marker placed (TP-98)."""
    eventful_round: int
    """The last round in which that happened, or 0."""
    ending: Ending | None
    """Null until the end is triggered."""


class PrivateView(Value):
    scans: dict[SlotId, TileId]
    """By slot, the id of each tile that the seat has scanned and that is still face down."""


def public_view(position: Position) -> PublicView:
    state = position.state
    in_play = state.round and not state.over
    return PublicView(
        round=state.round,
        first=state.first,
        active=state.active if in_play else None,
        phase=phase_of(state),
        players=tuple(map(_player_view, state.players)),
        tiles=state.tiles,
        sectors=state.sectors,
        colonies=state.colonies,
        earth=state.earth,
        prices=position.setup.board.prices(state.earth),
        cargo_ship=state.cargo_ship,
        supply=state.supply,
        stock=state.stocks,
        turn=_turn_view(state) if in_play else None,
        idle_rounds=max(state.round - state.eventful_round - 1, 0),
        eventful_round=state.eventful_round,
        ending=state.ending,
    )


def _player_view(player: Player) -> PlayerView:
    ship = player.ship
    abilities = _abilities(ship.modules, ship.techs)
    return PlayerView(
        ship, abilities, player.reserve, player.credits, player.leadership, player.score, player.scanned
    )


@lru_cache(maxsize=4096)
def _abilities(modules: tuple[Module, ...], techs: tuple[Tech, ...]) -> Abilities:
    ship = Ship(modules=modules, techs=techs)
    return Abilities(
        actions=ship.actions,
        explores=ship.explores,
        capacity=ship.capacity,
        marker_capacity=ship.marker_capacity,
        weapon_dice=ship.weapon_dice,
        hits_on=ship.hits_on,
        shield_dice=ship.shield_dice,
        cancels_on=ship.cancels_on,
        fitted={module: ship.fitted(module) for module in MODULES},
        limits={module: ship.limit(module) for module in MODULES},
    )


def _turn_view(state: State) -> TurnView:
    turn = state.turn
    explores_left = state.ship(state.active).explores - turn.explored
    foes = barred = turn.foes
    if turn.foes:
        foes = tuple(state.open_foes)
        barred = tuple(filterfalse(foes.__contains__, turn.foes))
    return TurnView(
        turn.actions_left,
        explores_left,
        turn.unsupplied,
        turn.discovery,
        turn.hazards,
        foes,
        barred,
        turn.hits,
    )


def private_view(position: Position, seat: Seat) -> PrivateView:
    hidden, scanned = position.state.face_down, position.state.players[seat].scanned
    scans = {}
    for slot in scanned:
        if slot in hidden:
            scans[slot] = hidden[slot]
    return PrivateView(scans)


def redact(event: AnyEvent, viewer: Seat | None) -> AnyEvent:
    if isinstance(event, TilesDealt):
        return replace(event, tiles=None)
    if isinstance(event, TileScanned) and viewer != event.seat:
        return replace(event, tile=None)
    return event
