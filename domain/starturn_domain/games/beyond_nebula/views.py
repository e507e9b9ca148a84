"""What is shown of the state. Only the identity of a tech under research is secret."""

from functools import cache, lru_cache

from msgspec.structs import replace

from starturn_domain.kernel import Seat, Value

from .content import BlockId, Field
from .events import AnyEvent, ResearchStarted
from .pieces import Hold, Planet, PlanetId, Ship, ShipId, Standing
from .resources import Extractor, Resource, Resources
from .rules.movement import steps_left
from .rules.research import specialties
from .state import Combat, Dial, Phase, Project, State, Turn, Window
from .table import Position
from .techs import SUPERNOVA_USES, TOKENS, Building, Colour, Tech, Tier


class TechView(Value):
    """A tech that a player has revealed."""

    colour: Colour
    """The tech's colour."""
    tier: Tier
    """The tech's tier."""
    cooldown: int
    """Its owner's turns until it is ready. 0 is ready."""
    barred: bool
    """Whether Electric Charge forbids its use in its owner's current or coming turn."""
    stalled: bool
    """Whether Electric Charge stops its cooldown in that turn."""
    barred_next: bool
    """Whether it becomes `barred` once its owner's current turn ends."""
    stalled_next: bool
    """Whether it becomes `stalled` once its owner's current turn ends."""


class ProjectView(Value):
    """A tech under research, as everyone sees it."""

    tech: Tech | None
    """Which tech it is. It is null until the game is over."""
    colour: Colour
    """The tech's colour."""
    tier: Tier
    """The tech's tier."""
    turns: int
    """Its owner's turns until it is ready."""


class PlayerView(Value):
    """A player's control panel."""

    reserves: Resources
    """The resources held, each from 0 to 35."""
    extractors: dict[Resource, Extractor]
    """The level of each resource that has an extractor."""
    penalty: Resource | None
    """The resource whose next Harvest is only 1d6, or null."""
    buildings: tuple[Building, ...]
    """The buildings that work."""
    under_construction: tuple[Building, ...]
    """The buildings that arrive next turn."""
    specialties: tuple[Colour, ...]
    """The colours whose cooldowns are 1 shorter."""
    techs: dict[Tech, TechView]
    """The revealed techs, ready or cooling."""
    research: tuple[ProjectView, ...]
    """The techs under research, oldest first."""
    supernovas_left: int
    """The shots of the Supernova Cannon that are left, of two."""


class PlanetView(Value):
    """One of the six planets."""

    field: Field
    """The half of the map that it lies in."""
    colour: Colour
    """Its colour. A player controls at most one planet of each."""
    at: BlockId
    """Its block."""
    root: bool
    """Whether it is the Root of its field's player, whoever holds it."""
    standing: Standing
    """Whether it is controlled, and if not, whether it ever was."""
    controller: Seat | None
    """The seat that controls it, or null."""
    regiments: int
    """Its garrison, up to 20."""
    new_regiments: int
    """How many of the garrison cannot move yet."""
    ring: int
    """The reach of its Defensive Rings, from 0 to 3 blocks."""


class ShipView(Value, omit_defaults=True):
    """A Ship on the map."""

    owner: Seat
    """The seat that owns it."""
    at: BlockId
    """Its block."""
    arrival: int
    """When it reached its block. A lower number came earlier, and fights first."""
    regiments: int
    """Its crew. It needs one to move."""
    capacity: int
    """The most Regiments that it can carry."""
    durability: int
    """The hits that would destroy it."""
    new: bool
    """Whether it cannot move until its owner's next turn, having just been produced."""
    pulsed: bool
    """Whether Electromagnetic Pulse stops it in its owner's current or coming turn."""
    hold: Hold | None
    """`slowed` if it began the turn inside a ring, `halted` if it entered one, or null if it is free."""
    steps: int
    """The steps that it has left this turn, once it has a crew."""
    crossings: int
    """Its unspent Pathfinder permits."""
    pulsed_next: bool
    """Whether it becomes `pulsed` once its owner's current turn ends."""
    halted_after: int = 0
    """The steps that a `halted` Ship has taken this turn. They count if the ring falls. Left out if 0."""


class PublicView(Value, omit_defaults=True):
    """What everyone sees. The map itself is in the pack."""

    round: int
    """The round, from 1. It is 0 before play starts."""
    first: Seat | None
    """The seat that starts each round, or null before play starts."""
    active: Seat | None
    """The seat whose turn it is, or null outside play."""
    phase: Phase
    """The part of the turn, or of the game."""
    players: tuple[PlayerView, ...]
    """Each player's panel, by seat."""
    planets: dict[PlanetId, PlanetView]
    """The planets, by id."""
    ships: dict[ShipId, ShipView]
    """The Ships, by id."""
    explored: tuple[BlockId, ...]
    """The blocks of the Unexplored Zones that are spent."""
    turn: Turn
    """What has been done in this turn."""
    combat: Combat | None
    """The Combat under way, or null."""
    hits: tuple[ShipId, ...]
    """The Ships about to lose Durability, in order."""
    window: Window | None
    """The question that interrupts the turn, or null."""
    reaction_due: bool = False
    """Whether the passive player has yet to answer the last move or jump. Left out if false."""
    lost_arrival: int = 0
    """The highest `arrival` so far, if the Ship that had it is destroyed. Left out otherwise."""


class PrivateView(Value):
    """What only one seat sees until the game is over."""

    research: tuple[Project, ...]
    """The seat's techs under research, in the public list's order."""


def public_view(position: Position) -> PublicView:
    state = position.state
    return PublicView(
        round=state.round,
        first=state.first,
        active=None if state.phase in (Phase.SETUP, Phase.OVER) else state.active,
        phase=state.phase,
        players=(_player_view(state, 0), _player_view(state, 1)),
        planets={name: _planet_view(planet) for name, planet in state.planets.items()},
        ships={name: _ship_view(ship, steps_left(state, ship)) for name, ship in state.ships.items()},
        explored=state.explored,
        turn=state.turn,
        combat=state.combat,
        hits=state.hits,
        window=state.window,
        reaction_due=state.reaction_due,
        lost_arrival=_lost_arrival(state),
    )


def _lost_arrival(state: State) -> int:
    return 0 if state.arrivals in [ship.arrival for ship in state.ships.values()] else state.arrivals


def _player_view(state: State, seat: Seat) -> PlayerView:
    player, over = state.players[seat], state.phase is Phase.OVER
    return PlayerView(
        reserves=player.reserves,
        extractors=player.extractors,
        penalty=player.penalty,
        buildings=player.buildings,
        under_construction=player.under_construction,
        specialties=specialties(state, seat),
        techs={tech: _tech_view(tech, dial) for tech, dial in player.techs.items()},
        research=_project_views(player.research, over),
        supernovas_left=SUPERNOVA_USES - player.supernovas_fired,
    )


@lru_cache(maxsize=1024)
def _project_views(research: tuple[Project, ...], revealed: bool) -> tuple[ProjectView, ...]:
    return tuple(
        ProjectView(
            each.tech if revealed else None, TOKENS[each.tech].colour, TOKENS[each.tech].tier, each.turns
        )
        for each in research
    )


@cache
def _tech_view(tech: Tech, dial: Dial) -> TechView:
    return TechView(
        TOKENS[tech].colour,
        TOKENS[tech].tier,
        dial.cooldown,
        dial.barred,
        dial.stalled,
        dial.barred_next,
        dial.stalled_next,
    )


@lru_cache(maxsize=2048)
def _planet_view(planet: Planet) -> PlanetView:
    return PlanetView(
        field=planet.field,
        colour=planet.colour,
        at=planet.at,
        root=planet.root,
        standing=planet.standing,
        controller=planet.controller,
        regiments=planet.regiments,
        new_regiments=planet.new_regiments,
        ring=planet.ring,
    )


@lru_cache(maxsize=4096)
def _ship_view(ship: Ship, steps: int) -> ShipView:
    return ShipView(
        owner=ship.owner,
        at=ship.at,
        arrival=ship.arrival,
        regiments=ship.regiments,
        capacity=ship.capacity,
        durability=ship.durability,
        new=ship.new,
        pulsed=ship.pulsed,
        hold=ship.hold,
        steps=steps,
        crossings=ship.crossings,
        pulsed_next=ship.pulsed_next,
        halted_after=ship.moved if ship.hold is Hold.HALTED else 0,
    )


def private_view(position: Position, seat: Seat) -> PrivateView:
    return PrivateView(position.state.players[seat].research)


def redact(event: AnyEvent, viewer: Seat | None) -> AnyEvent:
    if isinstance(event, ResearchStarted) and viewer != event.seat:
        return replace(event, tech=None)
    return event
