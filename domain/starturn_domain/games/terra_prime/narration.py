"""A sentence for each event."""

from functools import lru_cache

from starturn_domain.kernel import counted, listed

from . import events as e
from .board import Board
from .content import Site
from .equipment import EFFECTS
from .state import Trigger
from .terms import Setup
from .words import cube_words, hazard_words, placement_words, site_words, tile_words

_TRIGGERS = {
    Trigger.MARKERS: "A player is down to two markers",
    Trigger.YELLOW_TILES: "The last yellow tile is explored",
    Trigger.IDLE_ROUNDS: "Too many rounds have passed with no tile revealed and no marker placed",
}


def describe(setup: Setup, event: e.AnyEvent) -> str:
    return _sentence(setup.board, event)


@lru_cache(maxsize=4096)
def _sentence(board: Board, event: e.AnyEvent) -> str:
    """Matches on one board share most of their sentences: the same passes, flights and rolls recur."""
    if isinstance(event, e.TurnEvent):
        return _turn(event)
    if isinstance(event, e.CargoEvent):
        return _cargo(board, event)
    if isinstance(event, e.TravelEvent):
        deed = _travel(board, event)
    elif isinstance(event, e.ColonyEvent):
        deed = _colony(board, event)
    elif isinstance(event, e.OutfitEvent):
        deed = _outfit(event)
    else:
        deed = _damage(event) if isinstance(event, e.DamageEvent) else _aliens(event)
    return f"Seat {event.seat} {deed}."


def _turn(event: e.TurnEvent) -> str:
    match event:
        case e.TilesDealt(zone):
            return f"The {zone} tiles are shuffled and dealt face down."
        case e.StartPlayerChosen(seat):
            return f"Seat {seat} is drawn as the start player."
        case e.RoundBegan(number, consumed):
            return (
                f"Round {number} begins{f', and Earth consumes {cube_words(consumed)}' if consumed else ''}."
            )
        case e.TurnBegan(seat, actions):
            return f"Seat {seat} begins their turn, with {actions} actions."
        case e.ActionPassed(seat):
            return f"Seat {seat} passes an action."
        case e.EndTriggered(seat, trigger):
            return f"{_TRIGGERS[trigger]}: everyone gets one more turn, seat {seat} last."
        case e.ScoresCounted(scores):
            totals = listed([f"seat {seat} has {score}" for seat, score in enumerate(scores)])
            return f"With 1 LP for each Credit, {totals}."


def _travel(board: Board, event: e.TravelEvent) -> str:
    match event:
        case e.ShipMoved(_, _, to):
            return f"moves to {board.names[to]}"
        case e.TileRevealed(_, slot, tile):
            return f"explores {slot}, and finds {tile_words(board.tiles[tile])}"
        case e.TilePlaced(_, slot, _, _, corners, erased):
            lost = f", losing {counted(len(erased), 'planet')} that had no room" if erased else ""
            return f"places {slot} with {placement_words(board, slot, corners)}{lost}"
        case e.TileScanned(_, slot, seen):
            return f"scans {slot}, and sees {tile_words(board.tiles[seen])}" if seen else f"scans {slot}"


def _colony(board: Board, event: e.ColonyEvent) -> str:
    match event:
        case e.ColoniesProduced(_, _, cubes):
            return f"produces {cube_words(cubes)}"
        case e.SupplyRanShort(_, sectors):
            return f"must choose among {len(sectors)} colonies, as the supply is short of cubes"
        case e.SectorColonized(_, sector, site, points):
            deed = "mines" if site is Site.FIELD else "colonizes"
            return f"{deed} the {site_words(site)} at {board.names[sector]} for {points} LP"
        case e.MarkersRefilled(_, markers):
            return f"takes {counted(markers, 'marker')} aboard"
        case e.OwnerRewarded(_, sector, points):
            return f"gains {points} LP as the owner of {board.names[sector]}"


def _cargo(board: Board, event: e.CargoEvent) -> str:
    match event:
        case e.CubeCollected(seat, sector, cube):
            return f"Seat {seat} collects a {cube} cube at {board.names[sector]}."
        case e.CubesDiscarded(seat, cubes):
            return f"Seat {seat} discards {cube_words(cubes)}."
        case e.CubesDelivered(seat, cubes, credits, by_shuttle):
            means = " by Shuttle" if by_shuttle else ""
            return f"Seat {seat} delivers {cube_words(cubes)}{means} for {counted(credits, 'Credit')}."
        case e.CargoShipDeparted(stocked, returned):
            fates = [f"adds {cube_words(stocked)} to Earth's tracks"] if stocked else []
            fates += [f"returns {cube_words(returned)} to the supply"] if returned else []
            return f"The full Cargo Ship departs, and {listed(fates)}."


def _outfit(event: e.OutfitEvent) -> str:
    match event:
        case e.ModuleInstalled(_, module, credits):
            return f"installs a {module.words} for {counted(credits, 'Credit')}"
        case e.TechUpgraded(_, tech, cubes):
            return f"upgrades to {tech.words} ({EFFECTS[tech]}) for {cube_words(cubes)}"
        case e.ShuttleFitted():
            return "receives a first Shuttle"
        case e.ShuttleDiscarded():
            return "discards the Shuttle"


def _damage(event: e.DamageEvent) -> str:
    match event:
        case e.HazardsMet(_, hazards):
            return f"faces {listed(map(hazard_words, hazards))}"
        case e.ShipAttacked(_, hazard, dice, shield_dice, hits):
            rolls = f"rolled {_faces(dice)}" + (f"; shields {_faces(shield_dice)}" if shield_dice else "")
            return f"takes {counted(hits, 'hit') if hits else 'no hit'} from {hazard_words(hazard)} ({rolls})"
        case e.ModuleDestroyed(_, module):
            return f"loses a {module.words}"
        case e.ShuttleLost():
            return "loses the Shuttle, which needs two Cargo Holds"
        case e.LeadershipLost(_, hits, points):
            return f"has no module to lose, and loses {points} LP for {counted(hits, 'hit')}"


def _aliens(event: e.AlienEvent) -> str:
    match event:
        case e.AliensFought(_, slot, dice, successes):
            return (
                f"fights the aliens on {slot}, and scores {counted(successes, 'hit')} (rolled {_faces(dice)})"
            )
        case e.AliensCourted(_, slot, cubes, dice, successes):
            outcome = f"{counted(successes, 'success', 'successes')} (rolled {_faces(dice)})"
            return f"offers {cube_words(cubes)} to the aliens on {slot}, with {outcome}"
        case e.AliensPacified(_, slot, points):
            return f"pacifies the aliens on {slot} for {points} LP"
        case e.FireHeld():
            return "leaves the aliens alone"


def _faces(dice: tuple[int, ...]) -> str:
    return ", ".join(map(str, dice))
