"""How each event changes the state."""

from typing import assert_never

from msgspec.structs import replace

from . import events as e
from .cards import Cards
from .edits import (
    final,
    hand_over,
    undoable,
    undone,
    with_attack,
    with_defense_card,
    with_piece_at,
    with_player,
    with_progress,
    with_turn,
    yard_exchange,
)
from .phases import Attack, Offer, Outcome, Payout, Phase, Wager
from .pieces import Piece, PieceKind, cruiser_of
from .state import ActionType, Handover, PaidMove, State, Turn
from .terms import Setup


def evolve(setup: Setup, state: State, event: e.AnyEvent) -> State:
    if isinstance(event, e.TurnEvent):
        return _turn(state, event)
    if isinstance(event, e.ProductionEvent):
        return _production(state, event)
    if isinstance(event, e.MoveEvent):
        return _move(state, event)
    if isinstance(event, e.TradeEvent):
        return _trade(setup, state, event)
    if isinstance(event, e.BuildEvent):
        return _build(state, event)
    if isinstance(event, e.DeclarationEvent):
        return _declaration(state, event)
    if isinstance(event, e.AftermathEvent):
        return _aftermath(setup, state, event)
    return _setup(setup, state, event)


def _setup(setup: Setup, state: State, event: e.SetupEvent) -> State:
    match event:
        case e.SuppliesDealt(seat, cards):
            state = with_player(yard_exchange(state, seat, take=cards), seat, plus_one=True)
            return with_defense_card(state, setup.side(seat), held=True)
        case e.StartRolled():
            return state
        case e.FirstPlayerChosen(seat):
            return replace(state, first=seat, active=seat)
        case e.CruiserPlaced(seat, pad):
            return replace(
                state, pieces=state.pieces | {cruiser_of(seat): Piece(seat, PieceKind.CRUISER, pad)}
            )
        case e.RepairDealt(seat, material):
            return with_player(state, seat, repair=material)
        case _:
            assert_never(event)


def _turn(state: State, event: e.TurnEvent) -> State:
    match event:
        case e.TurnBegan(seat, number):
            return replace(state, active=seat, round=number, phase=Phase.ROLL, turn=Turn())
        case e.ActionPhaseBegan():
            return replace(final(state), phase=Phase.ACTION)
        case e.ActionUndone():
            return undone(state)
        case e.TurnEnded():
            return final(state)
        case e.RaceWon(winners):
            return replace(state, phase=Phase.OVER, winners=winners)
        case e.RoundLimitReached():
            return replace(state, phase=Phase.OVER)
        case _:
            assert_never(event)


def _production(state: State, event: e.ProductionEvent) -> State:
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
        case _:
            assert_never(event)


def _produced(state: State, event: e.CardsProduced) -> State:
    state = yard_exchange(state, event.seat, take=event.cards)
    if state.payout is None:
        return state
    owed = tuple(claim for claim in state.payout.claims if claim.seat != event.seat)
    return replace(state, payout=Payout(owed, state.payout.in_order) if owed else None)


def _move(state: State, event: e.MoveEvent) -> State:
    match event:
        case e.FreeMoveGranted():
            return _with_move(state, None)
        case e.MovePaid(seat, cards, ship):
            return _with_move(yard_exchange(undoable(state, ActionType.MOVE), seat, pay=cards), ship)
        case e.ShipMoved():
            return _flown(state, event)
        case e.CruiserLanded(seat):
            return with_player(final(state), seat, landed=True)
        case _:
            assert_never(event)


def _with_move(state: State, ship: str | None) -> State:
    progress = state.turn.progress
    unmoved = cruiser_of(state.active) not in progress.flown
    move = PaidMove(ship, state.players[state.active].research, unmoved)
    return with_progress(state, moves=(*progress.moves, move))


def _flown(state: State, event: e.ShipMoved) -> State:
    progress, ship = state.turn.progress, event.ship
    # A locked Move may be finished, but that part of it cannot be undone either (TX-55).
    if any(move.serves(ship) for move in progress.moves[state.turn.locked_moves :]):
        state = undoable(state, ActionType.MOVE)
    else:
        state = final(state)
    others = tuple(other for other in progress.just_jumped if other != ship)
    state = with_progress(
        state,
        flown=progress.flown | {ship: progress.flown.get(ship, 0) + event.steps},
        gate_passed=max(progress.gate_passed, event.gate),
        just_jumped=others if event.steps else (*others, ship),
    )
    if not state.players[event.seat].launched:
        state = with_player(state, event.seat, launched=True)
    return with_piece_at(state, ship, event.path[-1])


def _trade(setup: Setup, state: State, event: e.TradeEvent) -> State:
    match event:
        case e.YardTraded(seat, give, take):
            return yard_exchange(undoable(state, ActionType.TRADE), seat, pay=give, take=Cards.of(take))
        case e.PlusOnePlayed(seat, take):
            state = with_player(undoable(state, ActionType.TRADE), seat, plus_one=False)
            return yard_exchange(state, seat, take=Cards.of(take))
        case e.CardsJettisoned(seat, cards):
            return yard_exchange(undoable(state, ActionType.TRADE), seat, pay=cards)
        case e.TradeOffered(seat, number, to, give, take):
            state = with_turn(state, offers=state.turn.offers + 1)
            return replace(
                state, phase=Phase.TRADE, offer=Offer(number, seat, to, give, take), offers_made=number
            )
        case e.TradeAccepted():
            return replace(_swapped(setup, final(state), event), phase=Phase.ACTION, offer=None)
        case e.TradeDeclined() | e.OfferClosed():
            return replace(state, phase=Phase.ACTION, offer=None)
        case _:
            assert_never(event)


def _swapped(setup: Setup, state: State, trade: e.TradeAccepted) -> State:
    both = Handover(trade.seat, trade.partner, trade.give), Handover(trade.partner, trade.seat, trade.take)
    for each in both:
        state = hand_over(state, each.giver, each.receiver, each.cards)
    if setup.same_side(trade.seat, trade.partner):
        state = with_turn(state, ally_handovers=state.turn.ally_handovers + both)
    return state


def _build(state: State, event: e.BuildEvent) -> State:
    match event:
        case e.PieceBuilt(seat, piece, kind, at, cards):
            state = with_progress(
                yard_exchange(undoable(state, ActionType.BUILD), seat, pay=cards), built=True
            )
            return replace(state, pieces=state.pieces | {piece: Piece(seat, kind, at)})
        case e.ResearchEarned(seat, cards, total):
            progress = state.turn.progress
            marks = progress.flown_before_token | {total: progress.flown.get(cruiser_of(seat), 0)}
            state = yard_exchange(undoable(state, ActionType.BUILD), seat, pay=cards)
            return with_progress(with_player(state, seat, research=total), flown_before_token=marks)
        case e.RepairPaid(seat, cards):
            return with_player(yard_exchange(final(state), seat, pay=cards), seat, repaired=True)
        case _:
            assert_never(event)


def _declaration(state: State, event: e.DeclarationEvent) -> State:
    match event:
        case e.AttackDeclared(seat, number, ship, defender, target, at, follow_up):
            attack = Attack(number, seat, ship, defender, target, at, follow_up)
            state = with_progress(state, just_jumped=())
            return replace(state, phase=Phase.ATTACK, attack=attack, attacks_declared=number)
        case e.AttackPaused(stage, seats):
            return with_attack(state, stage=stage, asked=seats)
        case e.SupportOffered() | e.SupportDeclined() | e.SupportRetracted():
            return _support_answered(state, event)
        case e.SupportChosen(_, supporter):
            chosen = next((wager for wager in state.open_attack.offers if wager.seat == supporter), None)
            return with_attack(state, support=chosen, offers=(), asked=())
        case e.DefensePlayed():
            return with_attack(state, defense_card=True)
        case e.DefenseDeclined():
            return state
        case e.AttackWithdrawn():
            state = with_turn(state, spared=(*state.turn.spared, state.open_attack.target))
            return replace(state, phase=Phase.ACTION, attack=None)
        case _:
            assert_never(event)


def _support_answered(
    state: State, event: e.SupportOffered | e.SupportDeclined | e.SupportRetracted
) -> State:
    attack = state.open_attack
    offers = [wager for wager in attack.offers if wager.seat != event.seat]
    if isinstance(event, e.SupportOffered):
        offers.append(Wager(event.seat, event.wager))
    offers.sort(key=lambda wager: wager.seat)
    asked = tuple(seat for seat in attack.asked if seat != event.seat)
    return with_attack(state, asked=asked, offers=tuple(offers), support=None)


def _aftermath(setup: Setup, state: State, event: e.AftermathEvent) -> State:
    match event:
        case e.AttackResolved():
            return _resolved(setup, state, event.outcome)
        case e.CardsForfeited(seat, cards):
            return yard_exchange(state, seat, pay=cards)
        case e.LootTaken(seat, cards) | e.RewardTaken(seat, cards):
            return yard_exchange(state, seat, take=cards)
        case e.ShipRetreated(_, ship, to):
            return with_piece_at(state, ship, to)
        case e.AttackEnded():
            return replace(state, phase=Phase.ACTION, attack=None)
        case _:
            assert_never(event)


def _resolved(setup: Setup, state: State, outcome: Outcome) -> State:
    attack = state.open_attack
    if attack.defense_card:
        state = with_defense_card(state, setup.side(attack.defender), held=False)
    state = with_turn(
        final(state),
        attacked=True,
        won_attack=state.turn.won_attack or outcome is Outcome.WIN,
        stopped=attack.ship if outcome is Outcome.LOSS else None,
    )
    return with_attack(state, outcome=outcome, asked=())
