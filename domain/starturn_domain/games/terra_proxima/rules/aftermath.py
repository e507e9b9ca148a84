"""What follows an Attack's dice, in this order: forfeit, loot, retreat, reward, second Attack.

Forfeits come first because they restock the Yard (TX-45 to TX-52, TX-79, TX-85 to TX-87).
"""

from starturn_domain.kernel import Option, Seat, require

from ..cards import LUNAR, STAKES, Cards, has_stake, loads, selections
from ..commands import Forfeit, Retreat, SkipFollowUp, TakeReward
from ..content import SpaceId
from ..events import AttackEnded, AttackPaused, CardsForfeited, LootTaken, Penalty, RewardTaken, ShipRetreated
from ..phases import Outcome, Stage
from ..pieces import PieceId
from ..table import Position, Table

LUNAR_LOOT = 4
PLANETARY_LOOT = 2


def settle(table: Table) -> None:
    attack = table.state.open_attack
    if attack.outcome is Outcome.TIE:
        table.emit(AttackEnded(attack.attacker))
        return
    loser = attack.defender if attack.outcome is Outcome.WIN else attack.attacker
    hand = table.state.hand(loser)
    choices = _forfeits(hand)
    # Two Planetary cards are asked about even if they match: skipping would tell the table so (TX-95).
    if len(choices) > 1 or hand.planetary_count > 1:
        table.emit(AttackPaused(Stage.FORFEIT, (loser,)))
    else:
        forfeit(table, loser, Forfeit(choices[0]))


def _forfeits(hand: Cards) -> list[Cards]:
    return [stake for stake in STAKES if hand.holds(stake)] or selections(hand, 2)


def forfeit(table: Table, seat: Seat, command: Forfeit) -> None:
    attack = table.state.open_attack
    won = attack.outcome is Outcome.WIN
    price = "Give up one Planetary card or two matching Lunar cards; lacking those, any two Lunar cards."
    require(command.cards in _forfeits(table.state.hand(seat)), "TX-46" if won else "TX-49", price)
    if command.cards:
        table.emit(CardsForfeited(seat, command.cards, Penalty.DEFEAT))
    if won:
        _loot(table)
        _force_retreat(table)
        return
    if attack.support:
        table.emit(CardsForfeited(attack.support.seat, attack.support.cards, Penalty.WAGER))
    _offer_reward(table, attack.defender if attack.defense_card else None)


def forfeit_options(position: Position, seat: Seat) -> list[Option]:
    return [
        Option(f"Forfeit {cards}", "Forfeit", cards.types, Forfeit(cards))
        for cards in _forfeits(position.state.hand(seat))
    ]


def _as_far_as_it_fits(position: Position, seat: Seat, prize: Cards) -> Cards:
    """TX-80. A prize is of one material, so there is one way to take it."""
    return loads(position.state.hand(seat), prize & position.state.yard)[0]


def _loot(table: Table) -> None:
    attack = table.state.open_attack
    if material := table.setup.board[attack.space].material:
        prize = Cards.of(material, LUNAR_LOOT if material in LUNAR else PLANETARY_LOOT)
        if taken := _as_far_as_it_fits(table, attack.attacker, prize):
            table.emit(LootTaken(attack.attacker, taken))


def _retreats(position: Position) -> list[SpaceId]:
    state, board, attack = position.state, position.setup.board, position.state.open_attack
    ships = state.ships_of(attack.defender)
    if attack.target not in ships or any(board[ship.space].is_empty_space for ship in ships.values()):
        return []
    return [
        space.id
        for space in board.adjacent[attack.space]
        if space.is_empty_space and not state.pieces_on(space.id)
    ]


def _force_retreat(table: Table) -> None:
    defender, choices = table.state.open_attack.defender, _retreats(table)
    if len(choices) > 1:
        table.emit(AttackPaused(Stage.RETREAT, (defender,)))
    elif choices:
        retreat(table, defender, Retreat(choices[0]))
    else:
        _reward_supporter(table)


def retreat(table: Table, seat: Seat, command: Retreat) -> None:
    require(command.to in _retreats(table), "TX-47", "Retreat to adjacent Empty Space that holds no piece.")
    table.emit(ShipRetreated(seat, table.state.open_attack.target, command.to))
    _reward_supporter(table)


def retreat_options(position: Position, seat: Seat) -> list[Option]:
    board, ship = position.setup.board, position.state.open_attack.target
    return [
        Option(f"Retreat to {board[to].name}", "Retreat", (ship, to), Retreat(to))
        for to in _retreats(position)
    ]


def _reward_supporter(table: Table) -> None:
    support = table.state.open_attack.support
    _offer_reward(table, support.seat if support else None)


def _rewards(position: Position, seat: Seat) -> list[Cards]:
    return [taken for stake in STAKES if (taken := _as_far_as_it_fits(position, seat, stake))]


def _offer_reward(table: Table, seat: Seat | None) -> None:
    if seat is None or not (choices := _rewards(table, seat)):
        _offer_follow_up(table)
    elif len(choices) > 1:
        table.emit(AttackPaused(Stage.REWARD, (seat,)))
    else:
        take_reward(table, seat, TakeReward(choices[0]))


def take_reward(table: Table, seat: Seat, command: TakeReward) -> None:
    rule = "TX-48" if table.state.open_attack.outcome is Outcome.WIN else "TX-50"
    prize = "Take one Planetary card or two matching Lunar cards, as far as they fit and the Yard has them."
    require(command.cards in _rewards(table, seat), rule, prize)
    table.emit(RewardTaken(seat, command.cards))
    _offer_follow_up(table)


def reward_options(position: Position, seat: Seat) -> list[Option]:
    return [
        Option(f"Take {cards}", "Reward", cards.types, TakeReward(cards))
        for cards in _rewards(position, seat)
    ]


def follow_up_target(position: Position) -> PieceId | None:
    state, attack = position.state, position.state.open_attack
    if attack.outcome is not Outcome.WIN or attack.follow_up or not has_stake(state.hand(attack.attacker)):
        return None
    ruled_out = (attack.target, *state.turn.spared)
    return next((piece for piece in state.pieces_on(attack.space) if piece not in ruled_out), None)


def _offer_follow_up(table: Table) -> None:
    if follow_up_target(table):
        table.emit(AttackPaused(Stage.FOLLOW_UP, (table.state.active,)))
    else:
        table.emit(AttackEnded(table.state.active))


def skip_follow_up(position: Position, seat: Seat, command: SkipFollowUp) -> AttackEnded:
    return AttackEnded(seat)


def skip_follow_up_options(position: Position, seat: Seat) -> list[Option]:
    return [Option("Make no second Attack", "Attack", (), SkipFollowUp())]
