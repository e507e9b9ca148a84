"""Setup, the order of play and the Production Phase."""

from msgspec.structs import replace

from .. import events as e
from ..cards import Cards
from ..edits import final, hand_over, undone, with_defense_card, with_player, with_turn, yard_exchange
from ..phases import Payout, Phase
from ..pieces import Piece, PieceKind, cruiser_of
from ..state import State, Turn
from ..terms import Setup

_NEW_TURN = Turn()


def opening(setup: Setup, state: State, event: e.SetupEvent) -> State:
    match event:
        case e.SuppliesDealt(seat, cards):
            state = with_player(yard_exchange(state, seat, take=cards), seat, plus_one=True)
            return with_defense_card(state, setup.side(seat), held=True)
        case e.StartRolled():
            return state
        case e.FirstPlayerChosen(seat):
            return replace(state, first=seat, active=seat)
        case e.CruiserPlaced(seat, pad):
            cruiser = Piece(seat, PieceKind.CRUISER, pad)
            return replace(state, pieces=state.pieces | {cruiser_of(seat): cruiser})
        case e.RepairDealt(seat, material):
            return with_player(state, seat, repair=material)


def turn(setup: Setup, state: State, event: e.TurnEvent) -> State:
    match event:
        case e.TurnBegan(seat, number):
            return replace(state, active=seat, round=number, phase=Phase.ROLL, turn=_NEW_TURN)
        case e.ActionPhaseBegan(seat):
            if setup.offers_out_of_turn and setup.options.offers_per_turn:
                state = with_turn(state, may_offer=tuple(setup.clockwise_from(seat)[1:]))
            return replace(final(state), phase=Phase.ACTION)
        case e.ActionUndone():
            return undone(state)
        case e.TurnEnded():
            return with_turn(final(state), pending_offers=())
        case e.RaceWon(winners):
            return replace(with_turn(state, pending_offers=()), phase=Phase.OVER, winners=winners)
        case e.RoundLimitReached():
            return replace(state, phase=Phase.OVER)


def production(setup: Setup, state: State, event: e.ProductionEvent) -> State:
    match event:
        case e.ProductionRolled(_, dice):
            return replace(with_turn(final(state), roll=dice), phase=Phase.PRODUCTION)
        case e.ProductionHeld(claims, in_order):
            return replace(state, phase=Phase.PRODUCTION, payout=Payout(claims, in_order))
        case e.CardsProduced():
            return _produced(state, event)
        case e.EmpSucceeded(seat):
            return with_player(state, seat, emp=state.players[seat].emp + 1)
        case e.EmpBackfired(seat):
            return replace(with_player(state, seat, emp=0), phase=Phase.BACKFIRE)
        case e.StealOpened():
            return replace(state, phase=Phase.STEAL)
        case e.PlanetaryStolen(seat, victim, material) | e.LunarStolen(seat, victim, material):
            assert material is not None
            return hand_over(state, victim, seat, Cards.of(material))
        case e.StealSkipped():
            return state


def _produced(state: State, event: e.CardsProduced) -> State:
    state = yard_exchange(state, event.seat, take=event.cards)
    if state.payout is None:
        return state
    owed = tuple(claim for claim in state.payout.claims if claim.seat != event.seat)
    return replace(state, payout=Payout(owed, state.payout.in_order) if owed else None)
