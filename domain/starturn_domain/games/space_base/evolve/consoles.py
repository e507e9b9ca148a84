"""The events that put pieces on a console or move them about."""

from msgspec.structs import replace

from starturn_domain.kernel import Seat, with_item

from .. import events as e
from ..cards.effects import SECTOR_13
from ..edits import (
    taken,
    trim_charges,
    with_face_down,
    with_player,
    with_sector,
    with_supply,
    with_turn,
    with_work,
    without,
)
from ..state import Deck, Due, Sector, Shopping, State
from ..terms import Setup


def purchase(setup: Setup, state: State, event: e.PurchaseEvent) -> State:
    seat, player = event.seat, state.players[event.seat]
    match event:
        case e.CardBought(card=card, paid=paid, extra=extra, token=token):
            state = with_player(taken(state, seat, card, token), seat, credits=player.credits - paid)
            return state if extra else with_turn(state, bought=True, shopping=Shopping.BEGUN)
        case e.ShipClaimed(card=card, token=token):
            return taken(state, seat, card, token)
        case e.DeckSearched(level=level):
            shuffled = Deck(tuple(sorted(state.decks[level - 1].cards)))
            return replace(state, decks=with_item(state.decks, level - 1, shuffled))
        case e.UpgradeBought(card=card, paid=paid):
            state = with_supply(state, market=without(state.supply.market, card))
            state = with_turn(state, shopping=Shopping.BEGUN)
            return with_player(state, seat, income=player.income - paid, sector_13=(*player.sector_13, card))
        case e.ShoppingEnded():
            return with_turn(state, shopping=Shopping.OVER)
        case e.DieBought(die=die, paid=paid):
            slots = tuple(None if held == die else held for held in state.supply.mining_station)
            state = with_supply(state, mining_station=slots)
            return with_player(state, seat, tokens=player.tokens - paid, dice=(*player.dice, die))


def console(setup: Setup, state: State, event: e.ConsoleEvent) -> State:
    seat, player = event.seat, state.players[event.seat]
    match event:
        case e.CardStationed(card=card, sector=number):
            return with_sector(state, seat, number, station=card)
        case e.CardDeployed(card=card, sector=number):
            sector = player.sector(number)
            station = None if sector.station == card else sector.station
            state = with_sector(state, seat, number, station=station, deployed=(*sector.deployed, card))
            return trim_charges(setup, state, seat, card)
        case e.SectorsSwapped(one=one, other=other):
            sectors = with_item(player.sectors, one - 1, player.sector(other))
            sectors = with_item(sectors, other - 1, player.sector(one))
            hidden = state.face_down[seat]
            state = with_face_down(state, seat, {one: hidden[other], other: hidden[one]})
            return with_player(state, seat, sectors=sectors)
        case e.CardsSwapped(card=card, other=other):
            return _swapped(setup, state, seat, card, other)
        case e.DeployedMoved(sector=number):
            together = player.sector(number + 1).deployed + player.sector(number).deployed
            state = with_sector(state, seat, number, deployed=())
            return with_sector(state, seat, number + 1, deployed=together)


def _swapped(setup: Setup, state: State, seat: Seat, card: str, other: str) -> State:
    swap = {card: other, other: card}
    sectors = tuple(
        Sector(
            sector.station and swap.get(sector.station, sector.station),
            tuple(swap.get(each, each) for each in sector.deployed),
            sector.overrun,
        )
        for sector in state.players[seat].sectors
    )
    state = with_player(state, seat, sectors=sectors)
    return trim_charges(setup, trim_charges(setup, state, seat, card), seat, other)


def forecast(setup: Setup, state: State, event: e.ForecastEvent) -> State:
    seat, player, work = event.seat, state.players[event.seat], state.work[event.seat]
    match event:
        case e.CubeMoved():
            cubes = [*player.forecasts, event.to]
            cubes.remove(event.number)
            return with_player(
                with_work(state, seat, uses=work.uses + 1), seat, forecasts=tuple(sorted(cubes))
            )
        case e.CubePlaced(number=number):
            return with_player(state, seat, forecasts=(number,))
        case e.CubeBought(slot=slot, number=number, paid=paid):
            return with_player(
                with_turn(state, shopping=Shopping.BEGUN),
                seat,
                credits=player.credits - paid,
                cubes_for_sale=with_item(player.cubes_for_sale, slot, False),
                forecasts=tuple(sorted((*player.forecasts, number))),
            )
        case e.ForecastAccepted(cube=cube, slot=returned):
            state = with_work(state, seat, due=(Due(SECTOR_13), *work.due))
            if returned is None:
                return with_player(state, seat, forecasts=(cube,))
            for_sale = with_item(player.cubes_for_sale, returned, True)
            return with_player(
                state, seat, forecasts=without(player.forecasts, cube), cubes_for_sale=for_sale
            )
