"""Bases, Scouts, Research Tokens and the Repair (TX-32 to TX-37, TX-75 to TX-77)."""

from itertools import product

from starturn_domain.kernel import Option, Seat, require

from ..board import Gate
from ..cards import NO_CARDS, ONE_OF_EACH_PLANETARY, REFINES_INTO, Cards
from ..commands import BuildBase, BuildScout, BuyResearch, PayRepair
from ..content import SpaceId, Zone
from ..events import PieceBuilt, RepairPaid, ResearchEarned
from ..pieces import PieceKind, base_of, scouts_of
from ..table import Position, require_held

SCOUT_PRICES = tuple(map(Cards.counting, product(*REFINES_INTO.values())))
PIECES_PER_ZONE = {Zone.OUTER: 2, Zone.MIDDLE: 1}
REPAIR_CARDS = 4


def build_base(position: Position, seat: Seat, command: BuildBase) -> PieceBuilt:
    require(base_of(seat) not in position.state.pieces, "TX-1", "You have only one Base.")
    _check_site(position, seat, command.at)
    return PieceBuilt(seat, base_of(seat), PieceKind.BASE, command.at, NO_CARDS)


def base_options(position: Position, seat: Seat) -> list[Option]:
    return [
        Option(f"Build your Base on {position.setup.board[command.at].name}", "Build", (command.at,), command)
        for command, _ in position.allowed(seat, build_base, map(BuildBase, _ship_spaces(position, seat)))
    ]


def build_scout(position: Position, seat: Seat, command: BuildScout) -> PieceBuilt:
    unbuilt = [scout for scout in scouts_of(seat) if scout not in position.state.pieces]
    require(unbuilt, "TX-1", "You have only two Scouts.")
    _check_site(position, seat, command.at)
    require(not command.cards.lunar_count, "TX-77", "Building takes Planetary cards, so refine first.")
    price = "A Scout costs metal or fuel, food or medicine, and drinking water or oxygen."
    require(command.cards in SCOUT_PRICES, "TX-33", price)
    require_held(position, seat, command.cards, "TX-33")
    return PieceBuilt(seat, unbuilt[0], PieceKind.SCOUT, command.at, command.cards)


def scout_options(position: Position, seat: Seat) -> list[Option]:
    board, hand = position.setup.board, position.state.hand(seat)
    prices = [cards for cards in SCOUT_PRICES if hand.holds(cards)]
    candidates = [BuildScout(at, cards) for at in _ship_spaces(position, seat) for cards in prices]
    return [
        Option(
            f"Build a Scout on {board[command.at].name} for {command.cards}",
            "Build",
            (command.at, *command.cards.types),
            command,
        )
        for command, _ in position.allowed(seat, build_scout, candidates)
    ]


def _ship_spaces(position: Position, seat: Seat) -> list[SpaceId]:
    return [ship.space for ship in position.state.ships_of(seat).values()]


def _check_site(position: Position, seat: Seat, at: SpaceId) -> None:
    state, board = position.state, position.setup.board
    require(not state.turn.progress.built, "TX-35", "You build only one piece in a turn.")
    is_site = at in _ship_spaces(position, seat) and board[at].is_body and len(state.pieces_on(at)) == 1
    require(is_site, "TX-34", "Build on a Moon or Planet that holds your Ship and no second piece.")
    # Scouts and Bases never leave the zone where they were built.
    zones = [
        board[each.space].zone
        for each in state.pieces_of(seat).values()
        if each.kind is not PieceKind.CRUISER
    ]
    limit = "Over the game you build two pieces in the Outer Board, one in the Middle and none in the Inner."
    require(zones.count(board[at].zone) < PIECES_PER_ZONE.get(board[at].zone, 0), "TX-35", limit)


def buy_research(position: Position, seat: Seat, command: BuyResearch) -> ResearchEarned:
    player = position.state.players[seat]
    require(player.research < Gate.LANDING, "TX-75", "Seven Research Tokens is the most.")
    require(
        player.hand.holds(ONE_OF_EACH_PLANETARY),
        "TX-36",
        "A Research Token costs one of each Planetary card.",
    )
    return ResearchEarned(seat, ONE_OF_EACH_PLANETARY, player.research + 1)


def research_options(position: Position, seat: Seat) -> list[Option]:
    return [
        Option(f"Buy Research Token {earned.total} for one of each Planetary card", "Build", (), command)
        for command, earned in position.allowed(seat, buy_research, [BuyResearch()])
    ]


def pay_repair(position: Position, seat: Seat, command: PayRepair) -> RepairPaid:
    player = position.state.players[seat]
    assert player.repair is not None
    price = Cards.of(player.repair, REPAIR_CARDS)
    require(not player.repaired, "TX-37", "Your Repair is paid.")
    require(player.hand.holds(price), "TX-37", "The Repair is one payment of four cards of its type.")
    return RepairPaid(seat, price)


def repair_options(position: Position, seat: Seat) -> list[Option]:
    return [
        Option(f"Pay {paid.cards} for your Repair", "Build", (), command)
        for command, paid in position.allowed(seat, pay_repair, [PayRepair()])
    ]
