"""A sentence for each event."""

from collections.abc import Sequence
from functools import lru_cache

from starturn_domain.kernel import Seat, listed

from . import events as e
from .board import Board
from .phases import Outcome, Stage
from .words import owned_piece, piece_name

_WAITING_FOR = {
    Stage.SUPPORT: "may offer Support",
    Stage.DEFENSE: "may play the Defense card",
    Stage.DICE: "may roll or withdraw",
    Stage.FORFEIT: "must choose a forfeit",
    Stage.RETREAT: "must choose a retreat",
    Stage.REWARD: "may choose a reward",
    Stage.FOLLOW_UP: "may attack the other piece there",
}
_PENALTIES = {
    e.Penalty.BACKFIRE: "the backfire",
    e.Penalty.DEFEAT: "the defeat",
    e.Penalty.WAGER: "the lost wager",
}
_ENDINGS = {
    e.OfferEnding.DECLINED: "'s offer is declined",
    e.OfferEnding.CLOSED: " takes back their offer",
    e.OfferEnding.LAPSED: "'s offer lapses, as they have parted with a material that they offered",
}
_OUTCOMES = {Outcome.WIN: "wins", Outcome.TIE: "ties", Outcome.LOSS: "loses"}

# What a seat did, for the events that need only a format string.
_PLAIN: dict[type[e.SeatEvent], str] = {
    e.SuppliesDealt: "is dealt one of each Planetary card and their Mission cards",
    e.StartRolled: "rolls {0.dice[0]} and {0.dice[1]} for first place",
    e.FirstPlayerChosen: "goes first",
    e.TurnBegan: "begins their turn in round {0.round}",
    e.ProductionRolled: "rolls {0.dice[0]} and {0.dice[1]}",
    e.EmpSucceeded: "sets off an EMP and takes an EMP token",
    e.EmpBackfired: "suffers an EMP backfire and returns their EMP tokens",
    e.StealOpened: "may steal",
    e.LunarStolen: "steals 1 {0.material.words} from seat {0.victim}",
    e.StealSkipped: "steals nothing",
    e.ActionPhaseBegan: "may act",
    e.FreeMoveGranted: "is stranded, and gets their first Move free",
    e.CruiserLanded: "lands on Terra Proxima",
    e.YardTraded: "trades {0.give} to the Yard for 1 {0.take.words}",
    e.PlusOnePlayed: "plays Plus One for 1 {0.take.words}",
    e.CardsJettisoned: "jettisons {0.cards}",
    e.TradeOffered: "offers {0.give} to seat {0.to} for {0.take}",
    e.TradeAccepted: "accepts, giving {0.give} to seat {0.partner} for {0.take}",
    e.TradeDeclined: "declines the offer",
    e.OfferClosed: "takes back their offer",
    e.PendingOfferMade: "offers {0.give} to seat {0.to} for {0.take}, out of turn",
    e.OffersWaived: "will open no offer in this turn",
    e.ResearchEarned: "earns Research Token {0.total}",
    e.RepairPaid: "pays {0.cards} for their Repair",
    e.SupportOffered: "offers Support, wagering {0.wager}",
    e.SupportDeclined: "offers no Support",
    e.SupportRetracted: "retracts their Support",
    e.DefensePlayed: "plays the Defense card",
    e.DefenseDeclined: "keeps the Defense card",
    e.AttackWithdrawn: "withdraws the Attack",
    e.LootTaken: "takes {0.cards} as loot",
    e.RewardTaken: "takes {0.cards} as a reward",
    e.AttackEnded: "ends their Attack",
    e.ActionUndone: "undoes their last {0.action} action",
    e.TurnEnded: "ends their turn",
}


# Most events, such as a seat's roll or the end of its turn, recur in every match.
@lru_cache(maxsize=8192)
def describe(board: Board, event: e.AnyEvent) -> str:
    match event:
        case e.ProductionHeld(claims, in_order):
            order = ", in turn, as the Yard is short" if in_order else ""
            return f"{_seats([claim.seat for claim in claims])} must settle what to take{order}."
        case e.PendingOfferEnded(seat, _, ending):
            return f"Seat {seat}{_ENDINGS[ending]}."
        case e.AttackPaused(Stage.SUPPORT, ()):
            return "The attacker may choose another offer of Support."
        case e.AttackPaused(stage, seats):
            return f"{_seats(seats)} {_WAITING_FOR[stage]}."
        case e.RaceWon(winners):
            return f"{_seats(winners)} won the race to Terra Proxima."
        case e.RoundLimitReached(rounds):
            return f"Round {rounds}, the last, ends without a winner."
        case e.SeatEvent(seat):
            plain = _PLAIN.get(type(event))
            what = plain.format(event) if plain else _on_board(board, event) or _in_hand(event)
            return f"Seat {seat} {what}."


def _on_board(board: Board, event: e.SeatEvent) -> str | None:
    match event:
        case e.CruiserPlaced(_, pad):
            return f"starts on {board[pad].name}"
        case e.ShipMoved(_, ship, origin, path, steps):
            jump = " through a wormhole" if steps < len(path) else ""
            return f"flies their {piece_name(ship)} from {board[origin].name}{jump} to {board[path[-1]].name}"
        case e.PieceBuilt(_, piece, _, at, cards):
            return f"builds their {piece_name(piece)} on {board[at].name}" + (
                f" for {cards}" if cards else ""
            )
        case e.AttackDeclared(_, _, ship, defender, target, at):
            return (
                f"attacks {owned_piece(defender, target)} on {board[at].name} with their {piece_name(ship)}"
            )
        case e.ShipRetreated(_, ship, to):
            return f"pulls their {piece_name(ship)} back to {board[to].name}"
    return None


def _in_hand(event: e.SeatEvent) -> str:
    match event:
        case e.RepairDealt(_, material):
            return "is dealt a Repair card" + (f" for {material.words}" if material else "")
        case e.CardsProduced(_, cards, lost):
            return f"produces {cards}" + (f" and misses out on {lost}" if lost else "")
        case e.PlanetaryStolen(_, victim, material):
            return f"steals {f'1 {material.words}' if material else 'a Planetary card'} from seat {victim}"
        case e.MovePaid(_, cards, ship):
            return f"pays {cards} for " + (
                f"another Move with their {piece_name(ship)}" if ship else "a Move"
            )
        case e.SupportChosen(_, supporter):
            return "goes on without Support" if supporter is None else f"accepts seat {supporter}'s Support"
        case e.AttackResolved(_, dice, totals, outcome):
            score = f"{totals[0]} to {totals[1]}, on dice of {dice[0]} and {dice[1]}"
            return f"{_OUTCOMES[outcome]} the Attack, {score}"
        case e.CardsForfeited(_, cards, penalty):
            return f"forfeits {cards} for {_PENALTIES[penalty]}"
    raise ValueError(f"No sentence for {type(event).__name__}.")


def _seats(seats: Sequence[Seat]) -> str:
    return f"{'Seat' if len(seats) == 1 else 'Seats'} {listed(seats)}"
