"""Shroom Doom's overruns and cures (SB-91 to SB-97)."""

from collections.abc import Iterator

from starturn_domain.kernel import require

from .. import commands as c
from .. import events as e
from ..cards import effects as fx
from ..choices import Choice, Kind, Origin
from ..console import has_colony
from ..table import SHIP_SECTORS, Act, Desk, Move, Shown, Table, sector_target
from .drawing import draw_ships
from .placing import vacate
from .preview import preview
from .rewards import activate


def advance_track(table: Table) -> None:
    track, space = table.setup.track, table.state.track + 1
    if track is None or space > len(track.spaces):
        return
    level = track.spaces[space - 1]
    table.emit(e.TrackAdvanced(space, level or None))
    if level:
        # Every card is drawn before anyone is asked, so that the draws follow the turn order.
        drew = [
            seat for seat in table.setup.clockwise_from(table.state.active) if _drew(Act(table, seat), level)
        ]
        for seat in drew:
            table.emit(e.ChoicesOpened(seat, (Choice(Kind.OVERRUN, effect=fx.Overrun(level)),)))


def overrun(act: Act, effect: fx.Overrun) -> None:
    if _drew(act, effect.level):
        act.ask(Choice(Kind.OVERRUN, effect=effect))


def _drew(act: Act, level: int) -> bool:
    cards = draw_ships(act.table, level, 1) if Overrun().possible(act) else ()
    if cards:
        act.emit(e.OverrunDrawn(act.seat, level, cards[0]))
    return bool(cards)


class Overrun(Move[c.Overrun]):
    group = "Overrun"

    def candidates(self, desk: Desk) -> Iterator[c.Overrun]:
        return map(c.Overrun, reversed(SHIP_SECTORS))

    def check(self, desk: Desk, command: c.Overrun) -> None:
        player, sector = desk.player, command.sector
        require(sector in SHIP_SECTORS, "SB-92", "Only sectors 1 to 12 can be overrun.")
        free = not player.sector(sector).overrun and not has_colony(desk.setup.cards, player, sector)
        require(free, "SB-93", "That sector has a colony, or is already overrun.")

    def play(self, act: Act, command: c.Overrun) -> None:
        vacate(act, command.sector)
        act.emit(e.SectorOverrun(act.seat, command.sector))

    def show(self, desk: Desk, command: c.Overrun) -> Shown:
        ship = desk.player.sector(command.sector).station
        deploying = f", deploying {desk.name(ship)}" if ship else ""
        return Shown(f"Give up sector {command.sector}{deploying}", (sector_target(command.sector),))


class Cure(Move[c.Cure]):
    group = "Cure"

    def candidates(self, desk: Desk) -> Iterator[c.Cure]:
        return map(c.Cure, SHIP_SECTORS)

    def check(self, desk: Desk, command: c.Cure) -> None:
        infected = command.sector in SHIP_SECTORS and desk.player.sector(command.sector).overrun
        require(infected, "SB-96", "That sector is not overrun.")

    def play(self, act: Act, command: c.Cure) -> None:
        card = act.state.face_down[act.seat][command.sector]
        assert card is not None
        act.emit(e.SectorCured(act.seat, command.sector, card))
        act.ask(Choice(Kind.PLACE, Origin(card), fx.Cure()))

    def show(self, desk: Desk, command: c.Cure) -> Shown:
        level = desk.player.sector(command.sector).overrun
        return Shown(f"Cure sector {command.sector} (a level {level} card)", (sector_target(command.sector),))


class Collect(Move[c.Collect]):
    """Gains a sector's rewards before a cure, since the two come in any order (SB-96)."""

    group = "Collect"

    def candidates(self, desk: Desk) -> Iterator[c.Collect]:
        return map(c.Collect, dict.fromkeys(due.sector for due in desk.work.due))

    def check(self, desk: Desk, command: c.Collect) -> None:
        owed = any(due.sector == command.sector for due in desk.work.due)
        require(owed and Cure().possible(desk), "SB-96", "No reward of that sector waits behind a cure.")
        only_cures = all(choice.kind is Kind.CURE for choice in desk.work.choices)
        require(only_cures, "SB-16", "Finish this activation's other effects first.")

    def settles(self, choice: Choice) -> bool:
        return False

    def play(self, act: Act, command: c.Collect) -> None:
        activate(act, command.sector)

    def show(self, desk: Desk, command: c.Collect) -> Shown:
        label = f"First collect sector {command.sector}: {preview(desk, [command.sector])}"
        return Shown(label, (sector_target(command.sector),))
