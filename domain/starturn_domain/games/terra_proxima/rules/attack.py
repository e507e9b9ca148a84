"""An Attack, from its declaration to the dice (TX-38, TX-39, TX-41 to TX-44, TX-65, TX-84, TX-88)."""

from collections.abc import Iterable

from starturn_domain.kernel import Option, Seat, breach, require

from .. import commands as c
from .. import events as e
from ..board import Gate
from ..cards import has_stake
from ..content import Terrain
from ..phases import Outcome, Stage
from ..pieces import fleet_of
from ..state import Withdrawal
from ..table import ACTION_TIMING, Answer, Move, Position, Table
from ..words import owned_piece, piece_name
from .aftermath import follow_up_target, loot
from .odds import bonuses, odds
from .reach import clearance

_DEFENSE_TIMING = "TX-42", "The defender plays the card after Support, before the dice."


class DeclareAttack(Move[c.DeclareAttack]):
    timing = ACTION_TIMING

    def candidates(self, position: Position, seat: Seat) -> list[c.DeclareAttack]:
        pieces, board, found = position.state.pieces, position.setup.board, []
        for name in fleet_of(seat):
            if ship := pieces.get(name):
                near = board.within_a_move(ship.space, Gate.NEBULA)
                for other, target in pieces.items():
                    if target.space in near and target.owner != seat:
                        found.append(c.DeclareAttack(name, other))
        return found

    def legal(self, position: Position, seat: Seat) -> Iterable[c.DeclareAttack]:
        state = position.state
        may_attack = state.attack or (not state.turn.attacked and has_stake(state.hand(seat)))
        return super().legal(position, seat) if may_attack else ()

    def check(self, position: Position, seat: Seat, command: c.DeclareAttack) -> None:
        if first := position.state.attack:
            is_second = (command.ship, command.target) == (first.ship, follow_up_target(position))
            require(is_second, "TX-87", "The second Attack is by the same Ship, on the other piece.")
        else:
            require(not position.state.turn.attacked, "TX-38", "You attack only once in a turn.")
            _check_target(position, seat, command)

    def play(self, table: Table, seat: Seat, command: c.DeclareAttack) -> None:
        state, ship, target = table.state, command.ship, table.state.pieces[command.target]
        number, is_second = state.attacks_declared + 1, state.attack is not None
        table.emit(
            e.AttackDeclared(seat, number, ship, target.owner, command.target, target.space, is_second)
        )

    def option(self, position: Position, seat: Seat, command: c.DeclareAttack) -> Option:
        target = position.state.pieces[command.target]
        victim, space = owned_piece(target.owner, command.target), position.setup.board[target.space]
        label = f"Attack {victim} on {space.name} with {piece_name(command.ship)}"
        state, prize = position.state, loot(space)
        stakes = f"the loot is up to {prize}" if prize else "there is no loot"
        detail = f"As things stand, the Attack {odds(state, target.owner)}, and {stakes}."
        targets, rule = (command.ship, command.target), "TX-52" if state.attack else "TX-38"
        return Option(label, "Attack", targets, command, detail=detail, rule=rule, final=False)

    def expected(self, position: Position, seat: Seat) -> list[Option]:
        """An Attack on an opponent nearby, for a player who lacks the stake."""
        state = position.state
        if state.turn.attacked or has_stake(state.hand(seat)):
            return []
        for command in self.candidates(position, seat):
            if not position.setup.same_side(seat, state.pieces[command.target].owner):
                return [Option("Attack", "Attack", (command.ship, command.target), command)]
        return []


def _check_target(position: Position, seat: Seat, command: c.DeclareAttack) -> None:
    state, board = position.state, position.setup.board
    ship, target = state.pieces.get(command.ship), state.pieces.get(command.target)
    if ship is None or ship.owner != seat or not ship.is_ship:
        raise breach("TX-38", "Attack with one of your own Ships.", field="command.ship")
    if target is None or target.owner == seat:
        raise breach("TX-38", "Attack an opponent's Ship or Base.", field="command.target")
    require(not position.setup.same_side(seat, target.owner), "TX-90", "Allies cannot attack each other.")
    terrains = board.spaces[ship.space].terrain, board.spaces[target.space].terrain
    require(Terrain.PAD not in terrains, "TX-39", "There are no Attacks from or onto a Launch Pad.")
    require(Terrain.TERRA_PROXIMA not in terrains, "TX-91", "A landed Cruiser is out of the fighting.")
    require(has_stake(state.hand(seat)), "TX-38", "You need a Planetary card or two matching Lunar cards.")
    if position.setup.withdrawal_binds_one_ship:
        is_fresh = Withdrawal(command.ship, command.target) not in state.turn.withdrawals
        require(is_fresh, "TX-88", "That Ship withdrew from that target this turn.")
    else:
        require(command.target not in state.turn.spared, "TX-88", "You withdrew from that target this turn.")
    is_near = target.space in board.within_a_move(ship.space, Gate.NEBULA)
    require(is_near, "TX-38", "The target is more than 3 spaces away.")
    crossing = "Only a Cruiser with enough Research Tokens attacks across the Belt or the Nebula."
    require(
        target.space in board.within_a_move(ship.space, clearance(state, command.ship)), "TX-39", crossing
    )


def ask_defender(table: Table) -> None:
    """Asks the defender once Support is settled, and again if the supporter retracts (TX-42)."""
    attack = table.state.open_attack
    if attack.stage is Stage.SUPPORT and not attack.support and (attack.asked or attack.offers):
        return
    if table.state.defense_cards[table.setup.side(attack.defender)]:
        table.emit(e.AttackPaused(Stage.DEFENSE, (attack.defender,)))
    else:
        ask_for_dice(table)


class PlayDefense(Answer[c.PlayDefense]):
    timing = _DEFENSE_TIMING

    def play(self, table: Table, seat: Seat, command: c.PlayDefense) -> None:
        table.emit(e.DefensePlayed(seat))

    def option(self, position: Position, seat: Seat, command: c.PlayDefense) -> Option:
        detail = (
            f"The Attack then {_odds_now(position, card=True)}, "
            "and the dice spend the card, with a reward for you if you win."
        )
        label = "Play the Defense card, for a bonus of +3 in all"
        return Option(label, "Defense", (), command, detail=detail, rule="TX-42", final=True)


class DeclineDefense(Answer[c.DeclineDefense]):
    timing = _DEFENSE_TIMING

    def play(self, table: Table, seat: Seat, command: c.DeclineDefense) -> None:
        table.emit(e.DefenseDeclined(seat))

    def option(self, position: Position, seat: Seat, command: c.DeclineDefense) -> Option:
        detail = f"The Attack then {_odds_now(position, card=False)}."
        return Option(
            "Keep the Defense card", "Defense", (), command, detail=detail, rule="TX-42", final=True
        )


def _odds_now(position: Position, *, card: bool) -> str:
    attack = position.state.open_attack
    return odds(position.state, attack.defender, support=attack.support is not None, card=card)


def ask_for_dice(table: Table) -> None:
    table.emit(e.AttackPaused(Stage.DICE, (table.state.active,)))


class WithdrawAttack(Move[c.WithdrawAttack]):
    timing = "TX-43", "Only the attacker withdraws, and only before the dice."

    def play(self, table: Table, seat: Seat, command: c.WithdrawAttack) -> None:
        table.emit(e.AttackWithdrawn(seat))

    def option(self, position: Position, seat: Seat, command: c.WithdrawAttack) -> Option:
        if position.state.turn.attacked:
            detail = "Nobody loses a card, and you make no further Attack this turn."
        elif position.setup.withdrawal_binds_one_ship:
            detail = "You may still attack this turn, but not that target with that Ship."
        else:
            detail = "You may still attack this turn, but not that target."
        return Option("Withdraw the Attack", "Attack", (), command, detail=detail, rule="TX-43", final=True)


class RollAttack(Move[c.RollAttack]):
    timing = "TX-44", "The attacker rolls once Support and Defense are settled."

    def play(self, table: Table, seat: Seat, command: c.RollAttack) -> None:
        dice = table.dice.roll(), table.dice.roll(by=table.state.open_attack.defender)
        support, defense = _bonuses(table)
        ours, theirs = dice[0] + support, dice[1] + defense
        outcome = Outcome.TIE if ours == theirs else Outcome.WIN if ours > theirs else Outcome.LOSS
        table.emit(e.AttackResolved(seat, dice, (ours, theirs), outcome))

    def option(self, position: Position, seat: Seat, command: c.RollAttack) -> Option:
        support, defense = _bonuses(position)
        chance = _odds_now(position, card=position.state.open_attack.defense_card)
        detail = f"The Attack {chance}, and a loss costs you a stake and stops the Ship for this turn."
        label = f"Roll the Attack, at +{support} against +{defense}"
        return Option(label, "Attack", (), command, detail=detail, rule="TX-44", final=True)


def _bonuses(position: Position) -> tuple[int, int]:
    attack = position.state.open_attack
    return bonuses(
        position.state, attack.defender, support=attack.support is not None, card=attack.defense_card
    )
