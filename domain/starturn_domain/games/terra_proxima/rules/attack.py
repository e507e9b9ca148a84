"""An Attack, from its declaration to the dice (TX-38 to TX-44, TX-64, TX-65, TX-84, TX-88)."""

from starturn_domain.kernel import Option, Reason, Refusal, Seat, breach, require

from ..board import STEPS_PER_MOVE, Gate
from ..cards import STAKES, has_stake
from ..commands import (
    ChooseSupport,
    DeclareAttack,
    DeclineDefense,
    DeclineSupport,
    OfferSupport,
    PlayDefense,
    RetractSupport,
    RollAttack,
    WithdrawAttack,
)
from ..content import Terrain
from ..events import (
    AttackDeclared,
    AttackPaused,
    AttackResolved,
    AttackWithdrawn,
    DefenseDeclined,
    DefensePlayed,
    SupportChosen,
    SupportDeclined,
    SupportOffered,
    SupportRetracted,
)
from ..phases import Outcome, Stage
from ..pieces import Piece, piece_name
from ..table import Position, Table, require_held
from .aftermath import follow_up_target, settle
from .reach import clearance

SUPPORT_BONUS = 1
DEFENSE_CARD_BONUS = 3
MOST_RESEARCH_BONUS = 2


def _declaration(position: Position, seat: Seat, command: DeclareAttack) -> AttackDeclared:
    state = position.state
    follow_up = state.attack is not None
    if follow_up:
        second = DeclareAttack(state.open_attack.ship, follow_up_target(position) or "")
        require(command == second, "TX-87", "The second Attack is by the same Ship, on the other piece.")
        target = state.pieces[command.target]
    else:
        require(not state.turn.attacked, "TX-38", "You attack only once in a turn.")
        target = _target_in_range(position, seat, command)
    number = state.attacks_declared + 1
    return AttackDeclared(seat, number, command.ship, target.owner, command.target, target.space, follow_up)


def _target_in_range(position: Position, seat: Seat, command: DeclareAttack) -> Piece:
    state, board = position.state, position.setup.board
    ship, target = state.pieces.get(command.ship), state.pieces.get(command.target)
    if ship is None or ship.owner != seat or not ship.is_ship:
        raise breach("TX-38", "Attack with one of your own Ships.", field="command.ship")
    if target is None or target.owner == seat:
        raise breach("TX-38", "Attack an opponent's Ship or Base.", field="command.target")
    require(not position.setup.same_side(seat, target.owner), "TX-90", "Allies cannot attack each other.")
    terrains = board[ship.space].terrain, board[target.space].terrain
    require(Terrain.PAD not in terrains, "TX-39", "There are no Attacks from or onto a Launch Pad.")
    require(Terrain.TERRA_PROXIMA not in terrains, "TX-91", "A landed Cruiser is out of the fighting.")
    require(has_stake(state.hand(seat)), "TX-38", "You need a Planetary card or two matching Lunar cards.")
    require(command.target not in state.turn.spared, "TX-88", "You withdrew from that target this turn.")
    require(_in_range(position, ship, target, Gate.NEBULA), "TX-38", "The target is more than 3 spaces away.")
    crossing = "Only a Cruiser with enough Research Tokens attacks across the Belt or the Nebula."
    require(_in_range(position, ship, target, clearance(state, command.ship)), "TX-39", crossing)
    return target


def _in_range(position: Position, ship: Piece, target: Piece, through: Gate) -> bool:
    route = position.setup.board.routes(ship.space, through, False).get(target.space)
    return route is not None and route.steps <= STEPS_PER_MOVE


def declare(table: Table, seat: Seat, command: DeclareAttack) -> None:
    table.emit(_declaration(table, seat, command))
    if supporters := _possible_supporters(table):
        table.emit(AttackPaused(Stage.SUPPORT, supporters))
    else:
        _ask_defender(table)


def declare_options(position: Position, seat: Seat) -> list[Option]:
    state = position.state
    candidates = [
        DeclareAttack(name, other)
        for name, ship in state.ships_of(seat).items()
        for other, target in state.pieces.items()
        if target.owner != seat and _in_range(position, ship, target, Gate.NEBULA)
    ]
    return [
        Option(_label(position, attack), "Attack", (attack.ship, attack.target), command)
        for command, attack in position.allowed(seat, _declaration, candidates)
    ]


def _label(position: Position, attack: AttackDeclared) -> str:
    victim = f"seat {attack.defender}'s {piece_name(attack.target)}"
    return f"Attack {victim} on {position.setup.board[attack.at].name} with {piece_name(attack.ship)}"


def _possible_supporters(position: Position) -> tuple[Seat, ...]:
    setup, attack = position.setup, position.state.open_attack
    if attack.follow_up:
        return ()
    return tuple(
        seat
        for seat in range(setup.seats)
        if seat not in (attack.attacker, attack.defender)
        and (not setup.options.teams or setup.same_side(seat, attack.attacker))
        and has_stake(position.state.hand(seat))
    )


def _wager(position: Position, seat: Seat, command: OfferSupport) -> SupportOffered:
    require(command.wager in STAKES, "TX-40", "A wager is one Planetary card or two matching Lunar cards.")
    require_held(position, seat, command.wager, "TX-40")
    return SupportOffered(seat, command.wager)


def offer_support(table: Table, seat: Seat, command: OfferSupport) -> None:
    table.emit(_wager(table, seat, command))


def wager_options(position: Position, seat: Seat) -> list[Option]:
    candidates = [OfferSupport(position.state.open_attack.number, stake) for stake in STAKES]
    return [
        Option(f"Offer Support, wagering {command.wager}", "Support", command.wager.types, command)
        for command, _ in position.allowed(seat, _wager, candidates)
    ]


def decline_support(table: Table, seat: Seat, command: DeclineSupport) -> None:
    table.emit(SupportDeclined(seat))
    _go_on_if_no_support_can_come(table)


def decline_support_options(position: Position, seat: Seat) -> list[Option]:
    return [Option("Offer no Support", "Support", (), DeclineSupport(position.state.open_attack.number))]


def retract_support(table: Table, seat: Seat, command: RetractSupport) -> None:
    table.emit(SupportRetracted(seat))
    if table.state.open_attack.stage is Stage.SUPPORT:
        _go_on_if_no_support_can_come(table)
    else:
        # The defender decides knowing the Support (TX-42), so a change in it reopens the question.
        _ask_defender(table)


def retract_options(position: Position, seat: Seat) -> list[Option]:
    return [Option("Retract your Support", "Support", (), RetractSupport(position.state.open_attack.number))]


def _go_on_if_no_support_can_come(table: Table) -> None:
    attack = table.state.open_attack
    if not attack.asked and not attack.offers:
        _ask_defender(table)


def choose_support(table: Table, seat: Seat, command: ChooseSupport) -> None:
    if command.supporter not in (None, *(wager.seat for wager in table.state.open_attack.offers)):
        raise Refusal(Reason.STALE_PROMPT, "That seat has no offer of Support open.", rule="TX-40")
    table.emit(SupportChosen(seat, command.supporter))
    _ask_defender(table)


def choose_support_options(position: Position, seat: Seat) -> list[Option]:
    return [Option("Go on without Support", "Support", (), ChooseSupport(None))] + [
        Option(f"Accept seat {wager.seat}'s Support, for +1", "Support", (), ChooseSupport(wager.seat))
        for wager in position.state.open_attack.offers
    ]


def _ask_defender(table: Table) -> None:
    attack = table.state.open_attack
    if table.state.defense_cards[table.setup.side(attack.defender)]:
        table.emit(AttackPaused(Stage.DEFENSE, (attack.defender,)))
    else:
        _ask_for_dice(table)


def _ask_for_dice(table: Table) -> None:
    table.emit(AttackPaused(Stage.DICE, (table.state.active,)))


def play_defense(table: Table, seat: Seat, command: PlayDefense) -> None:
    table.emit(DefensePlayed(seat))
    _ask_for_dice(table)


def play_defense_options(position: Position, seat: Seat) -> list[Option]:
    return [
        Option("Play the Defense card, for +3", "Defense", (), PlayDefense(position.state.open_attack.number))
    ]


def decline_defense(table: Table, seat: Seat, command: DeclineDefense) -> None:
    table.emit(DefenseDeclined(seat))
    _ask_for_dice(table)


def decline_defense_options(position: Position, seat: Seat) -> list[Option]:
    return [Option("Keep the Defense card", "Defense", (), DeclineDefense(position.state.open_attack.number))]


def withdraw(position: Position, seat: Seat, command: WithdrawAttack) -> AttackWithdrawn:
    return AttackWithdrawn(seat)


def withdraw_options(position: Position, seat: Seat) -> list[Option]:
    return [Option("Withdraw the Attack", "Attack", (), WithdrawAttack())]


def bonuses(position: Position) -> tuple[int, int]:
    """What the attacker and the defender add to their dice."""
    players, attack = position.state.players, position.state.open_attack
    lead = players[attack.defender].research - players[attack.attacker].research
    defense = DEFENSE_CARD_BONUS if attack.defense_card else max(0, min(lead, MOST_RESEARCH_BONUS))
    return SUPPORT_BONUS if attack.support else 0, defense


def roll_attack(table: Table, seat: Seat, command: RollAttack) -> None:
    dice = table.dice.roll(), table.dice.roll(by=table.state.open_attack.defender)
    support, defense = bonuses(table)
    ours, theirs = dice[0] + support, dice[1] + defense
    outcome = Outcome.TIE if ours == theirs else Outcome.WIN if ours > theirs else Outcome.LOSS
    table.emit(AttackResolved(seat, dice, (ours, theirs), outcome))
    settle(table)


def roll_options(position: Position, seat: Seat) -> list[Option]:
    support, defense = bonuses(position)
    return [Option(f"Roll the Attack, at +{support} against +{defense}", "Attack", (), RollAttack())]
