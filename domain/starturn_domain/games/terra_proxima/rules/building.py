"""Bases, Scouts, Research Tokens and the Repair (TX-32 to TX-37, TX-75 to TX-77)."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product

from starturn_domain.kernel import Missing, Option, Seat, amounts, require

from .. import commands as c
from .. import events as e
from ..board import Gate
from ..cards import NO_CARDS, ONE_OF_EACH_PLANETARY, REFINES_INTO, Cards
from ..content import SpaceId, Zone
from ..pieces import PieceId, PieceKind, base_of, fleet_of, scouts_of
from ..state import Player
from ..table import ACTION_TIMING, Move, Position, Table, is_out_of_undos, require_held, unaffordable
from ..targets import in_hand, tally

SCOUT_PRICES = tuple(map(Cards.counting, product(*REFINES_INTO.values())))
PIECES_PER_ZONE = {Zone.OUTER: 2, Zone.MIDDLE: 1}
REPAIR_CARDS = 4

_OPENED_BY_TOKEN: dict[int, str] = {
    Gate.BELT: "Your Cruiser can then cross the Asteroid Belt, on a Move paid after this.",
    Gate.NEBULA: "Your Cruiser can then cross the Nebula, on a Move paid after this.",
    Gate.LANDING: "With the Repair paid, your Cruiser can then land, on a Move paid after this.",
}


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
        return _base_option(command, position.setup.board.spaces[command.at].name, is_out_of_undos(position))


@lru_cache(maxsize=1024)
def _base_option(command: c.BuildBase, site: str, final: bool) -> Option:
    label, detail = (
        f"Build your Base on {site}",
        "Your only Base is free, yields one more card here, and never moves.",
    )
    return Option(label, "Build", (command.at,), command, detail=detail, rule="TX-32", final=final)


class BuildScout(Move[c.BuildScout]):
    timing = ACTION_TIMING

    def legal(self, position: Position, seat: Seat) -> list[c.BuildScout]:
        prices = _affordable_scouts(position.state.hand(seat))
        if not prices or not _unbuilt_scouts(position, seat):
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

    def missing(self, position: Position, seat: Seat) -> tuple[Missing, ...]:
        """A Scout that lacks only its price, at the price that the hand comes nearest to."""
        sites = _sites(position, seat)
        if not sites or not _unbuilt_scouts(position, seat):
            return ()
        hand = position.state.players[seat].hand.planetary
        return unaffordable("Build a Scout", hand, _nearest_scout_price(hand), "TX-33", sites[0])


@lru_cache(maxsize=4096)
def _affordable_scouts(hand: Cards) -> tuple[Cards, ...]:
    return tuple(filter(hand.holds, SCOUT_PRICES))


@lru_cache(maxsize=4096)
def _nearest_scout_price(hand: Cards) -> Cards:
    return min(SCOUT_PRICES, key=lambda each: hand.lacks(each).planetary_count)


def _unbuilt_scouts(position: Position, seat: Seat) -> list[PieceId]:
    return [scout for scout in scouts_of(seat) if scout not in position.state.pieces]


def _sites(position: Position, seat: Seat) -> list[SpaceId]:
    """Where the seat may build now."""
    state, sites = position.state, []
    for name in () if state.turn.progress.built else fleet_of(seat):
        ship = state.pieces.get(name)
        if ship and _is_site(position, ship.space) and _has_quota(position, seat, ship.space):
            sites.append(ship.space)
    return sites


def _is_site(position: Position, at: SpaceId) -> bool:
    return at in position.setup.board.bodies and len(position.state.pieces_on(at)) == 1


def _has_quota(position: Position, seat: Seat, at: SpaceId) -> bool:
    spaces, pieces = position.setup.board.spaces, position.state.pieces
    zone, built = spaces[at].zone, 0
    # Scouts and Bases never leave the zone where they were built.
    for name in (base_of(seat), *scouts_of(seat)):
        built += name in pieces and spaces[pieces[name].space].zone is zone
    return built < PIECES_PER_ZONE.get(zone, 0)


def _check_site(position: Position, seat: Seat, at: SpaceId) -> None:
    require(not position.state.turn.progress.built, "TX-35", "You build only one piece in a turn.")
    ships = position.state.ships_of(seat).values()
    is_site = any(ship.space == at for ship in ships) and _is_site(position, at)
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

    def missing(self, position: Position, seat: Seat) -> tuple[Missing, ...]:
        player = position.state.players[seat]
        if player.research >= Gate.LANDING:
            return ()
        return unaffordable("Buy a Research Token", player.hand.planetary, ONE_OF_EACH_PLANETARY, "TX-36")


class PayRepair(Move[c.PayRepair]):
    timing = ACTION_TIMING

    def legal(self, position: Position, seat: Seat) -> Iterable[c.PayRepair]:
        player = position.state.players[seat]
        return [c.PayRepair()] if not player.repaired and player.hand.holds(_repair_price(player)) else []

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

    def missing(self, position: Position, seat: Seat) -> tuple[Missing, ...]:
        player = position.state.players[seat]
        if player.repaired:
            return ()
        return unaffordable("Pay for your Repair", player.hand.planetary, _repair_price(player), "TX-37")


def _repair_price(player: Player) -> Cards:
    assert player.repair is not None
    return Cards.of(player.repair, REPAIR_CARDS)
