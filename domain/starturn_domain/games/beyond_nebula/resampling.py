"""A state from a document. Only the techs under research are drawn: the view has everything else."""

from collections.abc import Sequence

from starturn_domain.kernel import Chance, MatchDocument

from .events import AnyEvent
from .pieces import Hold, Planet, Ship
from .rules.movement import allowance
from .state import Dial, Player, Project, State
from .techs import SUPERNOVA_USES, TOKENS
from .terms import Setup
from .views import PlanetView, PlayerView, PrivateView, PublicView, ShipView


def resample(
    setup: Setup, document: MatchDocument[PublicView, PrivateView], events: Sequence[AnyEvent], chance: Chance
) -> State:
    """The events go unread, since they make nothing certain that the view lacks."""
    view = document.view.public
    assert view.active is not None
    panels = zip(view.players, document.view.private, strict=True)
    return State(
        players=tuple(
            [_player(seen, own.research if own else _drawn_research(seen, chance)) for seen, own in panels]
        ),
        planets={name: _planet(seen) for name, seen in view.planets.items()},
        ships={name: _ship(seen, _steps_taken(seen, view)) for name, seen in view.ships.items()},
        explored=view.explored,
        arrivals=max([view.lost_arrival, *[ship.arrival for ship in view.ships.values()]]),
        round=view.round,
        first=view.first,
        active=view.active,
        phase=view.phase,
        turn=view.turn,
        combat=view.combat,
        hits=view.hits,
        window=view.window,
        reaction_due=view.reaction_due,
    )


def _drawn_research(seen: PlayerView, chance: Chance) -> tuple[Project, ...]:
    """Each project is an unrevealed tech of its colour and tier, and no two are the same (BN-22)."""
    taken, research = set(seen.techs), []
    for project in seen.research:
        possible = [
            tech
            for tech, token in TOKENS.items()
            if token.colour is project.colour and token.tier is project.tier and tech not in taken
        ]
        tech = possible[chance.randrange(len(possible))]
        taken.add(tech)
        research.append(Project(tech, project.turns))
    return tuple(research)


def _player(seen: PlayerView, research: tuple[Project, ...]) -> Player:
    return Player(
        reserves=seen.reserves,
        extractors=seen.extractors,
        penalty=seen.penalty,
        buildings=seen.buildings,
        under_construction=seen.under_construction,
        techs={
            tech: Dial(each.cooldown, each.barred, each.stalled, each.barred_next, each.stalled_next)
            for tech, each in seen.techs.items()
        },
        research=research,
        supernovas_fired=SUPERNOVA_USES - seen.supernovas_left,
    )


def _planet(seen: PlanetView) -> Planet:
    return Planet(
        field=seen.field,
        colour=seen.colour,
        at=seen.at,
        root=seen.root,
        standing=seen.standing,
        controller=seen.controller,
        regiments=seen.regiments,
        new_regiments=seen.new_regiments,
    )


def _ship(seen: ShipView, moved: int) -> Ship:
    return Ship(
        owner=seen.owner,
        at=seen.at,
        arrival=seen.arrival,
        regiments=seen.regiments,
        capacity=seen.capacity,
        durability=seen.durability,
        new=seen.new,
        pulsed=seen.pulsed,
        hold=seen.hold,
        moved=moved,
        crossings=seen.crossings,
        pulsed_next=seen.pulsed_next,
    )


def _steps_taken(ship: ShipView, view: PublicView) -> int:
    if ship.owner != view.active or ship.new or ship.pulsed or ship.hold is Hold.HALTED:
        return ship.halted_after
    return allowance(view.turn, ship.hold) - ship.steps
