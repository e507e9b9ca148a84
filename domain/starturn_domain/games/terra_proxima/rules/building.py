"""Bases, Scouts, Research Tokens and the Repair (TX-32 to TX-37, TX-75 to TX-77)."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product

from starturn_domain.kernel import Option, Seat, amounts, require

from .. import commands as c
from .. import events as e
from ..board import Gate
from ..cards import NO_CARDS, ONE_OF_EACH_PLANETARY, REFINES_INTO, Cards
from ..content import SpaceId, Zone
from ..pieces import PieceId, PieceKind, base_of, scouts_of
from ..state import Player
from ..table import ACTION_TIMING, Move, Position, Table, is_out_of_undos, require_held
from ..targets import in_hand, tally

SCOUT_PRICES = tuple(map(Cards.counting, product(*REFINES_INTO.values())))
PIECES_PER_ZONE = {Zone.OUTER: 2, Zone.MIDDLE: 1}
REPAIR_CARDS = 4

_OPENED_BY_TOKEN: dict[int, str] = {
    Gate.BELT: "Your Cruiser can then cross the Asteroid Belt, on a Move paid after this.",
    Gate.NEBULA: "Your Cruiser can then cross the Nebula, on a Move paid after this.",
    Gate.LANDING: "With the Repair paid, your Cruiser can then land, on a Move paid after this.",
}
_A_TOKEN = Option("Buy a Research Token", "Build", (), c.BuyResearch())
_THE_REPAIR = Option("Pay for your Repair", "Build", (), c.PayRepair())


class BuildBase(Move[c.BuildBase]):
    timing = ACTION_TIMING

    def legal(self, position: Position, seat: Seat) -> list[c.BuildBase]:
        is_built = base_of(seat) in position.state.pieces
        return [] if is_built else [c.BuildBase(at) for at in _sites(position, seat)]

    def check(self, position: Position, seat: Seat, command: c.BuildBase) -> None:
        require(base_of(seat) not in position.state.pieces, "TX-1", "You have only one Base.")
        _check_site(position, seat, command.at)

    def play(self, table: Table, seat: Seat, command: c.BuildBase) -> None:
        table.emit(e.PieceBuilt(seat, base_of(seat), PieceKind.BASE, command.at, NO_CARDS))

    def option(self, position: Position, seat: Seat, command: c.BuildBase) -> Option:
        site = position.setup.board[command.at]
        label, final = f"Build your Base on {site.name}", is_out_of_undos(position)
        detail = "Your only Base is free, yields one more card here, and never moves."
        return Option(label, "Build", (site.id,), command, detail=detail, rule="TX-32", final=final)


class BuildScout(Move[c.BuildScout]):
    timing = ACTION_TIMING

    def legal(self, position: Position, seat: Seat) -> list[c.BuildScout]:
        prices = _affordable_scouts(position.state.hand(seat))
        if not prices or not _may_add_scout(position, seat):
            return []
        return [c.BuildScout(at, cards) for at in _sites(position, seat) for cards in prices]

    def check(self, position: Position, seat: Seat, command: c.BuildScout) -> None:
        require(_unbuilt_scouts(position, seat), "TX-1", "You have only two Scouts.")
        _check_site(position, seat, command.at)
        require(not command.cards.lunar_count, "TX-77", "Building takes Planetary cards, so refine first.")
        price = "A Scout costs metal or fuel, food or medicine, and drinking water or oxygen."
        require(command.cards in SCOUT_PRICES, "TX-33", price)
        require_held(position, seat, command.cards, "TX-33")

    def play(self, table: Table, seat: Seat, command: c.BuildScout) -> None:
        scout = _unbuilt_scouts(table, seat)[0]
        table.emit(e.PieceBuilt(seat, scout, PieceKind.SCOUT, command.at, command.cards))

    def option(self, position: Position, seat: Seat, command: c.BuildScout) -> Option:
        label = f"Build a Scout on {position.setup.board[command.at].name} for {command.cards}"
        targets, cost = (command.at, *in_hand(command.cards)), tally(command.cards)
        detail, final = "A Scout yields and attacks, but crosses no barrier.", is_out_of_undos(position)
        return Option(label, "Build", targets, command, True, cost, detail=detail, rule="TX-33", final=final)

    def expected(self, position: Position, seat: Seat) -> list[Option]:
        """A Scout that lacks only its price, at the price that the hand comes nearest to."""
        price = _may_add_scout(position, seat) and _nearest_scout_price(position.state.hand(seat).planetary)
        if not price:
            return []
        sites = _sites(position, seat)
        return [Option("Build a Scout", "Build", (at,), c.BuildScout(at, price)) for at in sites[:1]]


@lru_cache(maxsize=4096)
def _affordable_scouts(hand: Cards) -> tuple[Cards, ...]:
    return tuple(filter(hand.holds, SCOUT_PRICES))


@lru_cache(maxsize=4096)
def _nearest_scout_price(hand: Cards) -> Cards | None:
    """None if the hand can pay."""
    price = min(SCOUT_PRICES, key=lambda each: hand.lacks(each).planetary_count)
    return None if hand.holds(price) else price


def _may_add_scout(position: Position, seat: Seat) -> bool:
    return not position.state.turn.progress.built and bool(_unbuilt_scouts(position, seat))


def _unbuilt_scouts(position: Position, seat: Seat) -> list[PieceId]:
    return [scout for scout in scouts_of(seat) if scout not in position.state.pieces]


def _ship_spaces(position: Position, seat: Seat) -> list[SpaceId]:
    return [ship.space for ship in position.state.ships_of(seat).values()]


def _sites(position: Position, seat: Seat) -> list[SpaceId]:
    """Where the seat may build now."""
    spaces = () if position.state.turn.progress.built else _ship_spaces(position, seat)
    return [at for at in spaces if _is_site(position, at) and _has_quota(position, seat, at)]


def _is_site(position: Position, at: SpaceId) -> bool:
    return position.setup.board[at].is_body and len(position.state.pieces_on(at)) == 1


def _has_quota(position: Position, seat: Seat, at: SpaceId) -> bool:
    board = position.setup.board
    # Scouts and Bases never leave the zone where they were built.
    built = [
        piece for piece in position.state.pieces_of(seat).values() if piece.kind is not PieceKind.CRUISER
    ]
    in_zone = sum(board[piece.space].zone is board[at].zone for piece in built)
    return in_zone < PIECES_PER_ZONE.get(board[at].zone, 0)


def _check_site(position: Position, seat: Seat, at: SpaceId) -> None:
    require(not position.state.turn.progress.built, "TX-35", "You build only one piece in a turn.")
    is_site = at in _ship_spaces(position, seat) and _is_site(position, at)
    require(is_site, "TX-34", "Build on a Moon or Planet that holds your Ship and no second piece.")
    limit = "Over the game you build two pieces in the Outer Board, one in the Middle and none in the Inner."
    require(_has_quota(position, seat, at), "TX-35", limit)


class BuyResearch(Move[c.BuyResearch]):
    timing = ACTION_TIMING

    def legal(self, position: Position, seat: Seat) -> Iterable[c.BuyResearch]:
        return super().legal(position, seat) if position.state.hand(seat).holds(ONE_OF_EACH_PLANETARY) else ()

    def check(self, position: Position, seat: Seat, command: c.BuyResearch) -> None:
        player = position.state.players[seat]
        require(player.research < Gate.LANDING, "TX-75", "Seven Research Tokens is the most.")
        require_held(position, seat, ONE_OF_EACH_PLANETARY, "TX-36")

    def play(self, table: Table, seat: Seat, command: c.BuyResearch) -> None:
        table.emit(e.ResearchEarned(seat, ONE_OF_EACH_PLANETARY, table.state.players[seat].research + 1))

    def option(self, position: Position, seat: Seat, command: c.BuyResearch) -> Option:
        number = position.state.players[seat].research + 1
        return Option(
            f"Buy Research Token {number} for one of each Planetary card",
            "Build",
            (),
            command,
            cost=tally(ONE_OF_EACH_PLANETARY),
            gain=amounts(research=1),
            detail=_OPENED_BY_TOKEN.get(number),
            rule="TX-36",
            final=is_out_of_undos(position),
        )

    def expected(self, position: Position, seat: Seat) -> list[Option]:
        return [_A_TOKEN] if position.state.players[seat].research < Gate.LANDING else []


class PayRepair(Move[c.PayRepair]):
    timing = ACTION_TIMING

    def legal(self, position: Position, seat: Seat) -> Iterable[c.PayRepair]:
        player = position.state.players[seat]
        return super().legal(position, seat) if player.hand.holds(_repair_price(player)) else ()

    def check(self, position: Position, seat: Seat, command: c.PayRepair) -> None:
        player = position.state.players[seat]
        require(not player.repaired, "TX-37", "Your Repair is paid.")
        require_held(position, seat, _repair_price(player), "TX-37")

    def play(self, table: Table, seat: Seat, command: c.PayRepair) -> None:
        table.emit(e.RepairPaid(seat, _repair_price(table.state.players[seat])))

    def option(self, position: Position, seat: Seat, command: c.PayRepair) -> Option:
        price = _repair_price(position.state.players[seat])
        return Option(
            f"Pay {price} for your Repair",
            "Build",
            (),
            command,
            cost=tally(price),
            detail="You cannot land without the Repair, and paying shows everyone your Repair card.",
            rule="TX-37",
            final=is_out_of_undos(position) or not position.setup.repair_can_be_undone,
        )

    def expected(self, position: Position, seat: Seat) -> list[Option]:
        return [] if position.state.players[seat].repaired else [_THE_REPAIR]


def _repair_price(player: Player) -> Cards:
    assert player.repair is not None
    return Cards.of(player.repair, REPAIR_CARDS)
