from collections import Counter

from msgspec.structs import astuple, replace

from starturn_domain.games.terra_proxima import TerraProxima
from starturn_domain.games.terra_proxima import events as e
from starturn_domain.games.terra_proxima.cards import MATERIALS, NO_CARDS, PLANETARY, Cards
from starturn_domain.games.terra_proxima.commands import (
    ChooseSupport,
    CloseOffer,
    DeclareAttack,
    DeclineTrade,
    OfferSupport,
    OfferTrade,
    RetractSupport,
    SkipFollowUp,
    Undo,
    WithdrawAttack,
)
from starturn_domain.games.terra_proxima.content import Terrain, Zone
from starturn_domain.games.terra_proxima.pieces import PieceKind
from starturn_domain.match.audience import prompt_for
from starturn_testing import Conformance, Run
from tests.support.matches import attempt

TOKENS_TO_BE_IN = {Zone.OUTER: 0, Zone.MIDDLE: 1, Zone.INNER: 3, Zone.CENTRE: 7}


class TestTerraProxima(Conformance):
    game = TerraProxima()
    runs = (
        Run(3, "standard"),
        Run(4, "standard", '{"teams": 2, "round_limit": 60}', whim=0.15, seed=1),
        Run(6, "standard", '{"teams": 3, "round_limit": 15}', whim=0.3, seed=2),
        Run(5, "random", '{"round_limit": 15}', whim=0.5, seed=3),
        Run(4, "standard", '{"round_limit": 8, "offers_out_of_turn": true}', whim=0.6, seed=5),
        Run(6, "random", '{"teams": 2, "round_limit": 10, "free_move_when_stranded": false}', seed=4),
    )
    # Offers and Attacks are numbered over the match. The end of either brings back an earlier undo.
    needs_events = (Undo, OfferTrade, DeclineTrade, CloseOffer, DeclareAttack, WithdrawAttack, SkipFollowUp)

    def check_invariants(self, step):
        setup, before, after = (
            step.after.position.setup,
            step.before.position.state,
            step.after.position.state,
        )
        _check_cards(after)
        _check_spaces(setup, after)
        for seat in range(setup.seats):
            _check_player(setup, after, seat)
        if not isinstance(step.entry.command, Undo):
            _check_nothing_is_lost(setup, before, after)
        if len(after.turn.checkpoints) and after.turn.checkpoints != before.turn.checkpoints:
            _check_undo(step)
        _check_final(step)
        assert not (step.entry.dice and after.turn.checkpoints), "An undo could take back a draw."
        for offer in after.turn.pending_offers:
            assert after.hand(offer.by).holds(offer.give)

    def holdings(self, position, seat):
        player = position.state.players[seat]
        return {material: player.hand[material] for material in MATERIALS} | {
            "planetary_count": player.hand.planetary_count,
            "research": player.research,
            "plus_one": player.plus_one,
        }

    def disguised(self, state, viewer, rng):
        players = list(state.players)
        for seat, player in enumerate(players):
            if seat != viewer:
                shown = _shown(state, seat)
                hidden = rng.choices(PLANETARY, k=player.hand.planetary_count - shown.planetary_count)
                repair = player.repair if player.repaired or not player.repair else rng.choice(PLANETARY)
                players[seat] = replace(
                    player, hand=player.hand.lunar + shown + Cards.counting(hidden), repair=repair
                )
        return replace(state, players=tuple(players))

    def disclosed(self, events, viewer):
        return [fact for event in events if (fact := _disclosure(event, viewer))]


def _disclosure(event, viewer):
    match event:
        case e.StartRolled(dice=dice) | e.ProductionRolled(dice=dice) | e.AttackResolved(dice=dice):
            return dice
        case e.CardsForfeited(cards=cards) | e.RepairPaid(cards=cards):
            return cards
        case e.PlanetaryStolen(thief, victim, material) if viewer in (thief, victim):
            return material
        case e.RepairDealt(seat, material) if viewer == seat:
            return material
    return None


def _shown(state, seat):
    """The Planetary cards that a seat has put on the table."""
    offer = state.offer_by(seat)
    offered = offer.give.planetary if offer else NO_CARDS
    attack = state.attack
    wagers = (
        [*attack.offers, attack.support] if attack and attack.stage not in ("reward", "follow_up") else []
    )
    wagered = next((wager.cards.planetary for wager in wagers if wager and wager.seat == seat), NO_CARDS)
    return offered + offered.lacks(wagered)


def _check_cards(state):
    piles = [state.yard, *(player.hand for player in state.players)]
    assert astuple(sum(piles, NO_CARDS)) == (20,) * 3 + (18,) * 6
    assert min(min(astuple(pile)) for pile in piles) >= 0


def _check_spaces(setup, state):
    for space, count in Counter(piece.space for piece in state.pieces.values()).items():
        assert setup.board[space].terrain is not Terrain.OBSTACLE
        if count > 1 and setup.board[space].terrain is not Terrain.TERRA_PROXIMA:
            assert count == 2
            assert len({setup.side(piece.owner) for piece in state.pieces_on(space).values()}) == 1


def _check_player(setup, state, seat):
    player, built = state.players[seat], Counter()
    assert max(player.hand.lunar_count, player.hand.planetary_count) <= 8
    assert 0 <= player.emp <= 2
    assert 0 <= player.research <= 7
    for piece in state.pieces_of(seat).values():
        zone = setup.board[piece.space].zone
        if piece.kind is PieceKind.CRUISER:
            assert player.research >= TOKENS_TO_BE_IN[zone]
            assert player.landed == (zone is Zone.CENTRE)
            assert player.repaired or not player.landed
        else:
            built[zone] += 1
    assert built <= Counter({Zone.OUTER: 2, Zone.MIDDLE: 1})


def _check_nothing_is_lost(setup, before, after):
    assert all(old.research <= new.research for old, new in zip(before.players, after.players, strict=True))
    for name, old in before.pieces.items():
        new = after.pieces[name]
        assert old.kind is not PieceKind.BASE or new == old
        assert old.kind is not PieceKind.SCOUT or setup.board[new.space].zone is setup.board[old.space].zone


def _check_undo(step):
    undone = attempt(step.after, step.entry.actor.seat, Undo())
    if not isinstance(step.entry.command, Undo) and not isinstance(undone, Exception):
        earlier, restored = step.before.position.state, undone.after.position.state
        assert replace(restored, turn=restored.turn.progress) == replace(earlier, turn=earlier.turn.progress)


def _check_final(step):
    """An option is final exactly if its seat then has no way to take it back."""
    seat, command, state = step.entry.actor.seat, step.entry.command, step.after.position.state
    if seat not in step.before.state.prompts:
        return
    stated = {each.command: each.final for each in prompt_for(step.before, seat).options}.get(command)
    if isinstance(command, DeclareAttack | ChooseSupport):
        can_take_back = _is_accepted(step.after, seat, WithdrawAttack())
    elif isinstance(command, OfferSupport):
        can_take_back = _is_accepted(step.after, seat, RetractSupport(command.attack))
    else:
        saved = state.turn.checkpoints
        is_newest = saved and saved[-1].player == step.before.position.state.players[seat]
        is_action = seat == state.active and saved != step.before.position.state.turn.checkpoints
        # A jettison during an Attack can be undone once that Attack is withdrawn or over.
        has_undos = state.turn.undos < step.after.position.setup.options.undos_per_turn
        is_open = has_undos if state.attack else _is_accepted(step.after, seat, Undo())
        can_take_back = bool(is_newest and is_action and is_open) and not isinstance(command, Undo)
    assert stated in (None, not can_take_back), command


def _is_accepted(match, seat, command):
    return not isinstance(attempt(match, seat, command), Exception)
