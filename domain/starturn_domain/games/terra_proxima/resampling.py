"""A state that gives a viewer their document, with the Planetary cards and the Repair cards drawn afresh."""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate, product

from msgspec.structs import replace

from starturn_domain.kernel import AnyGame, Chance, Reason, Refusal, Seat, shuffled

from . import commands as c
from .board import Gate
from .cards import FULL_YARD, MATERIALS, NO_CARDS, Cards, Material
from .content import Terrain
from .counting import count, shown
from .edits import with_player, with_turn
from .events import AnyEvent
from .phases import Phase
from .pieces import cruiser_of
from .rules.undoing import Undo
from .state import ActionType, Checkpoint, PaidMove, Player, Progress, State, Turn
from .table import Position
from .terms import Setup
from .views import Document, PublicView, TurnView, public_view


def resample(
    game: AnyGame, setup: Setup, document: Document, events: Sequence[AnyEvent], chance: Chance
) -> State:
    if events:
        return _with_repairs(setup, _counted(game, setup, document.view.public, events, chance), chance)
    state = _with_repairs(setup, _with_hidden_cards(_visible(setup, document), document, chance), chance)
    return _with_undo(setup, state, document)


def _visible(setup: Setup, document: Document) -> State:
    """The state without the cards that the viewer cannot see."""
    public, attack = document.view.public, document.view.public.attack
    assert public.active is not None
    offers = [each.number for each in (public.offer, *public.turn.pending_offers) if each]
    return State(
        players=tuple([_player(setup, document, seat) for seat in range(setup.seats)]),
        defense_cards=tuple([player.defense_card for player in public.players[: setup.sides]]),
        pieces=public.pieces,
        yard=public.yard.cards,
        round=public.round,
        first=public.first,
        active=public.active,
        phase=public.phase,
        turn=_turn(public.turn, public.players[public.active].research),
        payout=public.payout,
        offer=public.offer,
        attack=attack,
        offers_made=max(offers, default=0),
        attacks_declared=attack.number if attack else 0,
    )


def _player(setup: Setup, document: Document, seat: Seat) -> Player:
    seen, own = document.view.public.players[seat], document.view.private[seat]
    cruiser = document.view.public.pieces.get(cruiser_of(seat))
    return Player(
        hand=own.hand if own else seen.lunar,
        research=seen.research,
        emp=seen.emp,
        plus_one=seen.plus_one,
        repair=own.repair if own else seen.repair,
        repaired=seen.repaired,
        launched=cruiser is not None and setup.board[cruiser.space].terrain is not Terrain.PAD,
        landed=seen.landed,
    )


def _turn(turn: TurnView, research: int) -> Turn:
    return Turn(
        roll=turn.roll,
        progress=_progress(turn, research),
        locked_moves=turn.locked_moves,
        undos=turn.undos,
        offered_by=turn.offered_by,
        may_offer=turn.may_offer,
        pending_offers=turn.pending_offers,
        ally_handovers=turn.ally_handovers,
        attacked=turn.attacked,
        won_attack=turn.won_attack,
        stopped=turn.stopped,
        withdrawals=turn.withdrawals,
    )


def _progress(turn: TurnView, research: int) -> Progress:
    """When a Move was paid matters only relative to the late tokens (TX-73), so the rest is left blank."""
    moves = [PaidMove(ship, research, True, 0) for ship in turn.moves]
    for token in reversed(turn.late_tokens):
        earlier = len(moves) - len(token.flown_at_moves)
        moves[:earlier] = [replace(move, research=token.total - 1) for move in moves[:earlier]]
        moves[earlier:] = [
            replace(move, cruiser_unmoved=flown is None, cruiser_flown=flown or 0)
            for move, flown in zip(moves[earlier:], token.flown_at_moves, strict=True)
        ]
    crossed = {
        each.total: each.flown_at_crossing for each in turn.late_tokens if each.flown_at_crossing is not None
    }
    return Progress(
        moves=tuple(moves),
        flown=turn.flown,
        flown_before_token={token.total: token.flown for token in turn.late_tokens},
        flown_before_gate=crossed,
        gate_passed=Gate(max(crossed, default=0)),
        just_jumped=turn.just_jumped,
        built=turn.built,
    )


def _with_hidden_cards(state: State, document: Document, chance: Chance) -> State:
    """Deals the Planetary cards that are not in the Yard, in a known hand, on offer or wagered."""
    known = [
        player.hand if own else player.hand + shown(state, seat).planetary
        for seat, (player, own) in enumerate(zip(state.players, document.view.private, strict=True))
    ]
    deck = shuffled((FULL_YARD - sum(known, state.yard)).planetary.each(), chance)
    players = []
    for player, hand, seen in zip(state.players, known, document.view.public.players, strict=True):
        dealt = [deck.pop() for _ in range(seen.planetary_count - hand.planetary_count)]
        players.append(replace(player, hand=hand + Cards.counting(dealt)))
    return replace(state, players=tuple(players))


def _with_undo(setup: Setup, state: State, document: Document) -> State:
    """Adds a checkpoint that gives the prompt's undo option. It restores what that option states."""
    options = document.prompt.options if document.prompt else ()
    undo = next((option for option in options if isinstance(option.command, c.Undo)), None)
    if undo is None:
        return state
    now, cost, gain = state.players[state.active], undo.cost or {}, undo.gain or {}
    refund = Cards(*[gain.get(material, 0) - cost.get(material, 0) for material in MATERIALS])
    then = replace(
        now,
        hand=now.hand + refund,
        research=now.research - cost.get("research", 0),
        plus_one=now.plus_one or "plus_one" in gain,
    )
    for action, repaired in product(ActionType, (now.repaired, False)):
        saved = _checkpoint(state, action, replace(then, repaired=repaired))
        guess = with_turn(state, checkpoints=(saved,))
        if Undo().option(Position(setup, guess), state.active, c.Undo()) == undo:
            return guess
    raise Refusal(Reason.MALFORMED, "The prompt's undo does not fit the view.", field="prompt")


def _checkpoint(state: State, action: ActionType, then: Player) -> Checkpoint:
    """No document says where a flight began, so undoing one leaves the Ship where it is."""
    now, pieces, progress = state.players[state.active], state.pieces, state.turn.progress
    if action is ActionType.MOVE and then.hand != now.hand:
        progress = replace(progress, moves=progress.moves[:-1])
    elif then.research != now.research:
        marks = {
            total: flown for total, flown in progress.flown_before_token.items() if total != now.research
        }
        progress = replace(progress, flown_before_token=marks)
    elif action is ActionType.BUILD and then.repaired == now.repaired:
        pieces, progress = dict(list(pieces.items())[:-1]), replace(progress, built=False)
    return Checkpoint(action, then, pieces, state.yard + now.hand - then.hand, progress)


def _counted(
    game: AnyGame, setup: Setup, public: PublicView, events: Sequence[AnyEvent], chance: Chance
) -> State:
    """The replayed state, with one outcome of the unseen steals."""
    mismatch = Refusal(
        Reason.MALFORMED, "These are not all of the events up to the document.", field="events"
    )
    try:
        counted = count(game, setup, tuple(events))
    except (AssertionError, LookupError, ValueError):
        # The reducers trust their events, so a gap in them can fail anywhere.
        raise mismatch from None
    if not counted.possibilities:
        raise mismatch
    limits = list(accumulate(counted.weights))
    stolen, state = counted.possibilities[bisect(limits[:-1], chance.random() * limits[-1])], counted.state
    for seat, cards in enumerate(stolen):
        state = _with_secret(state, seat, cards, repair=counted.repairs.get(seat, state.players[seat].repair))
    if public_view(Position(setup, state)) != public:
        raise mismatch
    return state


def _with_repairs(setup: Setup, state: State, chance: Chance) -> State:
    """Deals the unknown Repair cards from those that are not known to be elsewhere (TX-6)."""
    if state.phase is Phase.SETUP:
        return state
    deck = shuffled(setup.board.content.repair_cards, chance)
    for player in state.players:
        if player.repair:
            deck.remove(player.repair)
    for seat, player in enumerate(state.players):
        if not player.repair:
            state = _with_secret(state, seat, NO_CARDS, deck.pop())
    return state


def _with_secret(state: State, seat: Seat, cards: Cards, repair: Material | None) -> State:
    """Adds cards to a hand and sets the Repair card, so that an undo keeps both."""
    if seat == state.active and state.turn.checkpoints:
        saved = [
            replace(each, player=replace(each.player, hand=each.player.hand + cards, repair=repair))
            for each in state.turn.checkpoints
        ]
        state = with_turn(state, checkpoints=tuple(saved))
    return with_player(state, seat, hand=state.hand(seat) + cards, repair=repair)
