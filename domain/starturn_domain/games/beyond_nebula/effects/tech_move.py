"""What all techs share: the token, its cooldown, and copying by Hack (BN-22, BN-43, BN-86)."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from functools import cache
from typing import ClassVar, TypeVar

from msgspec.structs import replace

from starturn_domain.kernel import Amounts, Missing, Option, Refusal, Seat, breach, counted

from ..commands import Use
from ..content import BlockId
from ..events import TechUsed
from ..rules.research import cooldown_after_use
from ..state import State, opponent
from ..table import Move, Position, Table
from ..techs import LATER_COMBAT_TECHS, Tech
from ..words import NAMES, their

UseT = TypeVar("UseT", bound=Use)

WEAPON_RANGE = 5
HACK = Tech.HACK
"""Reading a member from its enum is slow, and every menu needs this one for every tech."""


class TechMove(Move[UseT]):
    """The use of one tech, by its owner or through Hack. A subclass gives only the tech's effect.

    It must read only public facts. Otherwise opening or skipping a window would reveal secret research.
    """

    command: ClassVar[type[Use]]
    rule: ClassVar[str]
    about: ClassVar[str] = ""
    """What the tech does that its labels do not say, in whole sentences."""
    needs: ClassVar[str] = ""
    """Why no use is listed although the token is ready. A tech that always has a use needs none."""
    exact: ClassVar[bool] = False
    """Whether `check_effect` accepts every one of `effect_candidates`, so that a menu need not ask it."""

    def effect_candidates(self, position: Position, seat: Seat) -> Iterable[UseT]:
        """The uses to list if `check_effect` accepts them. The default suits a tech with no target."""
        return super().candidates(position, seat)

    def check_effect(self, position: Position, seat: Seat, command: UseT) -> None:
        """Refuses a use that the tech's own rule forbids."""

    @abstractmethod
    def play_effect(self, table: Table, seat: Seat, command: UseT) -> None: ...

    @abstractmethod
    def label(self, position: Position, seat: Seat, command: UseT) -> str:
        """What follows the tech's name on the menu."""

    def targets(self, seat: Seat, command: UseT) -> tuple[str, ...]:
        """What to click after the tech's token. The default is the Ship, if the command names one."""
        ship = getattr(command, "ship", None)
        return (ship,) if ship else ()

    def cost(self, position: Position, seat: Seat, command: UseT) -> Amounts | None:
        return None

    def gain(self, position: Position, seat: Seat, command: UseT) -> Amounts | None:
        return None

    def check_token(self, position: Position, seat: Seat, hack: bool) -> None:
        """Refuses what no choice of target would make legal."""
        tech = self.command.uses
        if position.state.combat and tech in LATER_COMBAT_TECHS and not position.setup.more_combat_techs:
            raise breach("BN-82", f"{NAMES[tech]} works in your Conflict outside Combat.")
        if obstacle := _obstacle(position.state, seat, tech, hack):
            raise breach(*obstacle)

    def ways(self, position: Position, seat: Seat) -> list[bool]:
        """The values of `hack` with which the seat could use the tech."""
        players, tech, found = position.state.players, self.command.uses, []
        revealed = players[seat].techs
        if tech in revealed and not revealed[tech].cooldown and self._has_token(position, seat, False):
            found.append(False)
        if HACK in revealed and not revealed[HACK].cooldown:
            copied = players[opponent(seat)].techs
            if tech in copied and not copied[tech].cooldown and self._has_token(position, seat, True):
                found.append(True)
        return found

    def _has_token(self, position: Position, seat: Seat, hack: bool) -> bool:
        try:
            self.check_token(position, seat, hack)
        except Refusal:
            return False
        return True

    def uses(self, position: Position, seat: Seat, hack: bool) -> Iterable[UseT]:
        """The uses to list, for one of `ways`."""
        uses = self.effect_candidates(position, seat) if self.exact else self._accepted(position, seat)
        return (replace(use, hack=True) for use in uses) if hack else uses

    def _accepted(self, position: Position, seat: Seat) -> Iterator[UseT]:
        for use in self.effect_candidates(position, seat):
            try:
                self.check_effect(position, seat, use)
            except Refusal:
                continue
            yield use

    def legal(self, position: Position, seat: Seat) -> Iterable[UseT]:
        revealed = position.state.players[seat].techs
        if self.command.uses not in revealed and HACK not in revealed:
            return ()
        legal: list[UseT] = []
        for hack in self.ways(position, seat):
            legal += self.uses(position, seat, hack)
        return legal

    def check(self, position: Position, seat: Seat, command: UseT) -> None:
        self.check_token(position, seat, command.hack)
        self.check_effect(position, seat, command)

    def play(self, table: Table, seat: Seat, command: UseT) -> None:
        cooldown = cooldown_after_use(table.state, seat, HACK if command.hack else command.uses)
        table.emit(TechUsed(seat, command.uses, command.hack, cooldown))
        self.play_effect(table, seat, command)

    def token_options(self, position: Position, seat: Seat, hack: bool) -> list[Option]:
        """The options through the tech's own token, or through Hack."""
        return self.use_options(position, seat, hack) if self._has_token(position, seat, hack) else []

    def use_options(self, position: Position, seat: Seat, hack: bool) -> list[Option]:
        uses = list(self.uses(position, seat, hack))
        if not uses:
            return []
        detail = f"{self.about} {self.cooling(position, seat, hack)}".lstrip()
        return [
            use_option(
                seat,
                use,
                self.rule,
                self.label(position, seat, use),
                self.targets(seat, use),
                detail,
                self.cost(position, seat, use),
                self.gain(position, seat, use),
            )
            for use in uses
        ]

    def absence(self, position: Position, seat: Seat) -> Missing:
        """Why a tech that is face up has no listed use."""
        tech = self.command.uses
        try:
            self.check_token(position, seat, hack=False)
        except Refusal as refusal:
            return Missing(f"Use {NAMES[tech]}", (tech,), refusal.detail, refusal.rule)
        return Missing(f"Use {NAMES[tech]}", (tech,), self.needs, self.rule)

    def cooling(self, position: Position, seat: Seat, hack: bool) -> str:
        token = HACK if hack else self.command.uses
        turns = cooldown_after_use(position.state, seat, token)
        return _cooling(token, turns)


@cache
def _cooling(token: Tech, turns: int) -> str:
    return f"{NAMES[token]} then cools for {counted(turns, 'turn')}."


def use_option(
    seat: Seat,
    use: Use,
    rule: str,
    label: str,
    targets: tuple[str, ...],
    detail: str,
    cost: Amounts | None = None,
    gain: Amounts | None = None,
) -> Option:
    """It puts the tech's name before the label, and its token before the targets."""
    group, targets = NAMES[use.uses], (their(opponent(seat), use.uses) if use.hack else use.uses, *targets)
    if use.hack:
        group, targets = f"Hack their {group}", (Tech.HACK, *targets)
    return Option(
        f"{group}: {label}", group, targets, use, cost=cost, gain=gain, detail=detail, rule=rule, final=True
    )


def _obstacle(state: State, seat: Seat, tech: Tech, hack: bool) -> tuple[str, str] | None:
    """Why the seat cannot use this tech on any target, as a rule and a sentence. None if it can."""
    token = HACK if hack else tech
    dial = state.players[seat].techs.get(token)
    if dial is None:
        return "BN-22", f"You have not finished researching {NAMES[token]}."
    if dial.cooldown:
        return "BN-22", f"Your {NAMES[token]} is cooling down."
    if dial.barred and seat == state.active:
        return "BN-40", f"An Electric Charge bars your {NAMES[token]} for this turn."
    if hack and ((copied := state.players[opponent(seat)].techs.get(tech)) is None or copied.cooldown):
        return "BN-86", "Hack copies only an opposing tech that is face up."
    return None


def in_range(position: Position, seat: Seat, block: BlockId) -> bool:
    near = position.setup.board.area(WEAPON_RANGE, block)
    return any(ship.at in near for ship in position.state.ships.values() if ship.owner == seat)
