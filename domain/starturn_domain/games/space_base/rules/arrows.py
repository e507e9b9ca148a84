"""Arrows that leave a choice (SB-15, SB-64, SB-76)."""

from collections.abc import Iterator

from starturn_domain.kernel import require

from .. import commands as c
from .. import events as e
from ..cards.effects import Way
from ..cards.wording import listed
from ..table import Act, Desk, Move, Shown, sector_target
from .preview import preview
from .rewards import aimed_at, arrives_deployed, follow, may_shift_arrows, pays


class FollowArrow(Move[c.FollowArrow]):
    group = "Arrow"

    def candidates(self, desk: Desk) -> Iterator[c.FollowArrow]:
        targets = aimed_at(desk.asked)
        yield from map(c.FollowArrow, targets)
        if may_shift_arrows(desk):
            yield from dict.fromkeys(
                c.FollowArrow(target + step * len(dice), dice)
                for target in targets
                for step, way in ((1, Way.RIGHT), (-1, Way.LEFT))
                for dice in _handfuls(desk, way)
            )

    def check(self, desk: Desk, command: c.FollowArrow) -> None:
        dice = command.dice
        if dice:
            require(may_shift_arrows(desk), "SB-76", "Only a stored die, and only on a sum, shifts an arrow.")
            held = len(set(dice)) == len(dice) and set(dice) <= set(desk.player.stored_dice)
            require(held, "SB-74", "You have not stored those dice.")
        steps = [step for step in (-1, 1) if all(step in stored_steps(desk, die) for die in dice)]
        reached = [target + step * len(dice) for target in aimed_at(desk.asked) for step in steps]
        require(command.sector in reached, "SB-15", "The arrow does not lead to that sector.")
        unpaid = pays(desk, command.sector, arrives_deployed(desk.asked))
        require(unpaid, "SB-16", "No card there can pay in this activation.")

    def play(self, act: Act, command: c.FollowArrow) -> None:
        for die in command.dice:
            act.emit(e.StoredDieSpent(act.seat, die))
        follow(act, command.sector, arrives_deployed(act.asked))

    def show(self, desk: Desk, command: c.FollowArrow) -> Shown:
        ways = [f"{desk.setup.dice[die].way}" for die in command.dice]
        spent = listed(
            f"{ways.count(way)} {way.replace('either', 'either-way')}" for way in dict.fromkeys(ways)
        )
        price = f", spending {spent} {'die' if len(ways) == 1 else 'dice'}" if ways else ""
        gains = preview(desk, [command.sector], arrives_deployed(desk.asked))
        label = f"Follow the arrow to sector {command.sector}{price}: {gains}"
        return Shown(label, (*command.dice, sector_target(command.sector)))


def stored_steps(desk: Desk, die: str) -> tuple[int, ...]:
    way = desk.setup.dice[die].way
    return way.offsets if way else ()


def _handfuls(desk: Desk, way: Way) -> Iterator[tuple[str, ...]]:
    """Each different set of stored dice that all can shift this way."""
    stored, dice = desk.player.stored_dice, desk.setup.dice
    plain, either = (tuple(die for die in stored if dice[die].way is each) for each in (way, Way.EITHER))
    for size in range(1, min(len(plain) + len(either), 12) + 1):
        for flexible in range(max(0, size - len(plain)), min(size, len(either)) + 1):
            yield plain[: size - flexible] + either[:flexible]
