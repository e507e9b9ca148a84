"""Setup (TX-1 to TX-6)."""

from starturn_domain.kernel import Option, Seat, require

from ..cards import ONE_OF_EACH_PLANETARY
from ..commands import ChoosePad
from ..events import CruiserPlaced, FirstPlayerChosen, RepairDealt, StartRolled, SuppliesDealt
from ..table import Position, Table
from .turns import begin_turn

PAD_OFFSETS = {3: (0, 2, 4), 4: (0, 1, 3, 4), 5: (0, 1, 2, 3, 4), 6: (0, 1, 2, 3, 4, 5)}


def start(table: Table) -> None:
    contenders = list(range(table.setup.seats))
    for seat in contenders:
        table.emit(SuppliesDealt(seat, ONE_OF_EACH_PLANETARY))
    while len(contenders) > 1:
        totals = {seat: _roll_to_start(table, seat) for seat in contenders}
        contenders = [seat for seat in contenders if totals[seat] == max(totals.values())]
    table.emit(FirstPlayerChosen(contenders[0]))


def _roll_to_start(table: Table, seat: Seat) -> int:
    dice = table.dice.roll(by=seat), table.dice.roll(by=seat)
    table.emit(StartRolled(seat, dice))
    return sum(dice)


def choose_pad(table: Table, seat: Seat, command: ChoosePad) -> None:
    setup, pads = table.setup, table.setup.board.content.pads
    require(command.pad in pads, "TX-4", "Start on one of the six Launch Pads.")
    for player, offset in zip(setup.clockwise_from(seat), PAD_OFFSETS[setup.seats], strict=True):
        table.emit(CruiserPlaced(player, pads[(pads.index(command.pad) + offset) % len(pads)]))
    repairs = table.dice.shuffled(setup.board.content.repair_cards)
    for player in range(setup.seats):
        table.emit(RepairDealt(player, repairs[player]))
    begin_turn(table, seat, 1)


def pad_options(position: Position, seat: Seat) -> list[Option]:
    board = position.setup.board
    return [
        Option(f"Start on {board[pad].name}", "Setup", (pad,), ChoosePad(pad)) for pad in board.content.pads
    ]
