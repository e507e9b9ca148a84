"""What an Attack gains, counting Support, the Defense card and a second Attack, and where we risk one."""

from starturn_domain.kernel import Command, Seat

from .. import commands as c
from ..board import Gate, highest_gate
from ..bot.fighting import odds_at, open_attack
from ..bot.worth import cards_per_roll
from ..cards import LUNAR, STAKES, has_stake, loads
from ..content import Space, SpaceId, Terrain
from ..pieces import Piece, PieceId, PieceKind
from ..rules.aftermath import PLANETARY_LOOT, loot
from ..rules.odds import MOST_RESEARCH_BONUS, SUPPORT_BONUS, defense_bonus
from .outlook import CARDS_IN_THE_ENDGAME, Outlook
from .shopping import Holdings

# What each of these losses costs the defender.
FORFEIT = 0.7
FLYING_BACK = 0.4
LOST_CARD = 0.7
DEFENSE_CARD = 1.6

CHANCE_OF_SUPPORT = 0.85
# The chance that an opponent with a Ship in range picks a given piece of ours.
CHANCE_OF_ATTACK = 0.35
LEAST_GAIN = 0.03


def planetary_per_roll(site: Space) -> float:
    return cards_per_roll(site) / (2 if site.material in LUNAR else 1)


class Attacks:
    """The expected gain of each Attack, if we made it with these holdings."""

    def __init__(self, outlook: Outlook, holdings: Holdings) -> None:
        self._outlook = outlook
        self._holdings = holdings
        self._worth = outlook.after_shopping(holdings)
        hand = holdings.hand
        left = [outlook.after_shopping(holdings.holding(hand - each)) for each in STAKES if hand.holds(each)]
        self._stake = self._worth - max(left) if left else FORFEIT
        self._expected: dict[PieceId, float] = {}

    def gain(self, target: PieceId, *, support: bool, card: bool, first: bool = True) -> float:
        outlook = self._outlook
        pieces, hand = outlook.public.pieces, self._holdings.hand
        piece = pieces[target]
        odds = odds_at(SUPPORT_BONUS * support - defense_bonus(self._lead(piece.owner), card=card))
        prize = loads(hand, loot(outlook.board[piece.space]) & outlook.public.yard.cards)[0]
        won = outlook.after_shopping(self._holdings.holding(hand + prize)) - self._worth
        for other in pieces if first else ():
            if other != target and pieces[other].space == piece.space:
                won += max(0, self.gain(other, support=False, card=False, first=False)) * LOST_CARD
        harm = odds.win * _harm(outlook, piece, outlook.seat) + (DEFENSE_CARD - odds.loss if card else 0)
        return odds.win * won - odds.loss * self._stake + harm * outlook.spite(piece.owner)

    def expected(self, target: PieceId) -> float:
        """The gain before we know who supports. It is never negative, since we can still withdraw."""
        if target not in self._expected:
            defender = self._outlook.public.pieces[target].owner
            is_open = self._lead(defender) < MOST_RESEARCH_BONUS
            card = is_open and self._outlook.public.players[defender].defense_card
            gain = max(0, self.gain(target, support=False, card=card))
            if is_open and not card and self._has_supporter(defender):
                gain += CHANCE_OF_SUPPORT * max(0, self.gain(target, support=True, card=False) - gain)
            self._expected[target] = gain
        return self._expected[target]

    def best_from(self, space: SpaceId, clearance: Gate) -> float:
        outlook = self._outlook
        near = outlook.board.within_a_move(space, clearance) - outlook.board.centre
        gains = [
            self.expected(name)
            for name, piece in outlook.public.pieces.items()
            if piece.space in near and not outlook.is_ally(piece.owner)
            if name not in outlook.public.turn.spared
        ]
        return max(gains, default=0)

    def _lead(self, defender: Seat) -> int:
        return self._outlook.public.players[defender].research - self._holdings.research

    def _has_supporter(self, defender: Seat) -> bool:
        outlook = self._outlook
        allies = outlook.side_of(outlook.seat)
        players = outlook.public.players
        return any(
            players[seat].planetary_count or has_stake(players[seat].lunar)
            for seat in (allies if len(allies) > 1 else outlook.seats)
            if seat not in (outlook.seat, defender)
        )


def _harm(outlook: Outlook, piece: Piece, attacker: Seat) -> float:
    """A beaten Ship produces nothing until its owner's turn, unless TX-47 lets it stay."""
    if not piece.is_ship or any(space.is_empty_space for space in outlook.places_of(piece.owner).values()):
        return FORFEIT
    return _dislodged(outlook.board[piece.space], (piece.owner - attacker) % len(outlook.seats))


def _dislodged(site: Space, rolls: int) -> float:
    return FORFEIT + FLYING_BACK + LOST_CARD * rolls * planetary_per_roll(site)


def danger(outlook: Outlook, site: Space, research: int) -> float:
    """What we expect to lose to Attacks on a Ship that ends our turn there."""
    public, board, risks = outlook.public, outlook.board, {}
    for piece in public.pieces.values():
        if piece.is_ship and not outlook.is_ally(piece.owner):
            rival = public.players[piece.owner]
            gate = highest_gate(rival.research, False) if piece.kind is PieceKind.CRUISER else Gate.NONE
            if board[piece.space].terrain is not Terrain.PAD and site.id in board.within_a_move(
                piece.space, gate
            ):
                edge = SUPPORT_BONUS - defense_bonus(research - rival.research, card=outlook.me.defense_card)
                rolls = (outlook.seat - piece.owner) % len(outlook.seats)
                risks[piece.owner] = odds_at(edge).win * _dislodged(site, rolls)
    return CHANCE_OF_ATTACK * sum(risks.values())


def offer_support(outlook: Outlook) -> Command:
    """If another seat could support instead, the attacker's odds hardly depend on us, but the reward does."""
    fight, players = open_attack(outlook), outlook.public.players
    lead = players[fight.defender].research - players[fight.attacker].research
    bonus = defense_bonus(lead, card=players[fight.defender].defense_card and lead < MOST_RESEARCH_BONUS)
    alone, helped = odds_at(-bonus), odds_at(SUPPORT_BONUS - bonus)
    reward = max(outlook.gain(outlook.hand + loads(outlook.hand, stake)[0]) for stake in STAKES)
    harm = _harm(outlook, outlook.public.pieces[fight.target], fight.attacker) * outlook.spite(fight.defender)
    swing = (helped.win - alone.win) * (harm - (PLANETARY_LOOT + FORFEIT) * outlook.spite(fight.attacker))
    if fight.offers or len(fight.asked) > 1:
        swing *= 1 - CHANCE_OF_SUPPORT
    if helped.win * reward - helped.loss * outlook.stake_cost + swing < LEAST_GAIN:
        return c.DeclineSupport(fight.number)
    return c.OfferSupport(fight.number, outlook.stakes[0])


def roll_or_withdraw(outlook: Outlook) -> Command:
    fight = open_attack(outlook)
    gain = Attacks(outlook, outlook.holdings).gain(
        fight.target, support=fight.support is not None, card=fight.defense_card, first=not fight.follow_up
    )
    return c.RollAttack() if gain > 0 else c.WithdrawAttack()


def follow_up(outlook: Outlook) -> Command:
    attacks = Attacks(outlook, outlook.holdings)
    for second in outlook.offered(c.DeclareAttack):
        if attacks.gain(second.target, support=False, card=False, first=False) > LEAST_GAIN:
            return second
    return c.SkipFollowUp()


def defend(outlook: Outlook) -> Command:
    """An unplayed card deters attackers and supporters, so it waits for a costly Attack or the endgame."""
    fight = open_attack(outlook)
    is_costly = (
        fight.support and _harm(outlook, outlook.public.pieces[fight.target], fight.attacker) > FORFEIT
    )
    is_late = min(map(outlook.cards_to_go, outlook.seats)) <= CARDS_IN_THE_ENDGAME
    return c.PlayDefense(fight.number) if is_costly or is_late else c.DeclineDefense(fight.number)
