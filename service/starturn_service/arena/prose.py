"""The arena's report and its forfeits, for a person to read."""

from collections.abc import Callable, Iterator, Sequence
from textwrap import indent

from ..core.terminal import printable
from .outcomes import Outcome
from .plan import Plan
from .standings import BotReport, Report

_MOST_SHOWN = 10
_MOST_LISTED = 5


def _distinct_names(names: Sequence[str]) -> list[str]:
    return [
        printable(name) + (f" #{index + 1}" if names.count(name) > 1 else "")
        for index, name in enumerate(names)
    ]


def describe(report: Report) -> str:
    if not report.matches:
        return "Interrupted before one rotation was played, so there are no figures."
    names = _distinct_names([bot.name for bot in report.bots])
    return "\n".join(
        [_heading(report), "", *_table(names, report.bots), "", *_notes(report), _verdict(names, report)]
    )


def describe_match(plan: Plan, outcome: Outcome) -> str:
    names, result = _distinct_names([each.name for each in plan.entrants]), outcome.result
    lines = [f"Match {outcome.number} ended after {_count(outcome.commands, 'command')} ({result.reason})."]
    for seat, index in enumerate(plan.lineup(outcome.number)):
        fate = "won" if seat in result.winners else "lost" if result.winners else "drew"
        fate = "forfeited" if any(each.entrant == index for each in outcome.forfeits) else fate
        lines.append(f"Seat {seat} ({names[index]}) {fate}, with a score of {result.scores[seat]}")
    return "\n".join(lines)


def _heading(report: Report) -> str:
    why = {"finished": "", "clear": " Stopped early: the answer is clear.", "interrupted": " Interrupted."}
    return (
        f"{report.matches} bot matches of {report.game} in {report.seconds:.1f} s:"
        f" {_count(report.rotations, 'seed')}, each with the {report.seats} seats rotated."
        + why[report.stopped]
    )


def _table(names: Sequence[str], bots: Sequence[BotReport]) -> Iterator[str]:
    rows = [("Bot", "Seats", "Share", "95% interval", "Fair", "Forfeits", "Mean ms", "Worst ms")]
    rows += [
        (
            name,
            str(bot.seats),
            f"{bot.share:.1%}",
            f"{bot.low:.1%} to {bot.high:.1%}",
            f"{bot.fair_share:.1%}",
            str(bot.forfeits),
            f"{bot.mean_ms:.2f}",
            f"{bot.worst_ms:.1f}",
        )
        for name, bot in zip(names, bots, strict=True)
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *figures in rows:
        yield "  ".join([name.ljust(widths[0]), *map(str.rjust, figures, widths[1:])])


def _notes(report: Report) -> Iterator[str]:
    counts = {"draw": report.draws, "shared win": report.shared_wins}
    if split := " and ".join(_count(number, noun) for noun, number in counts.items() if number):
        yield f"{split} {'was' if sum(counts.values()) == 1 else 'were'} split equally."


def _verdict(names: Sequence[str], report: Report) -> str:
    first, others = report.bots[0], names[1] if len(names) == 2 else "the others on average"
    figures = f"it won {first.share:.1%} of the matches, and an equal bot would win {first.fair_share:.1%}"
    if report.verdict == "unclear":
        return f"{names[0]} is not yet told apart from {others}: {figures}. More --matches may tell."
    return f"{names[0]} is {report.verdict} than {others}: {figures}."


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


class ForfeitLog:
    """Describes the first forfeit of each kind in full, and counts the rest.

    `repeat` gives the command that plays one match again.
    """

    def __init__(self, plan: Plan, repeat: Callable[[int], str]) -> None:
        self._names = [printable(each.name) for each in plan.entrants]
        self._repeat = repeat
        self._matches: dict[tuple[str, str], list[int]] = {}

    def add(self, outcome: Outcome) -> Iterator[str]:
        for forfeit in outcome.forfeits:
            fault, name = forfeit.fault, self._names[forfeit.entrant]
            numbers = self._matches.setdefault((name, fault.summary), [])
            if outcome.number in numbers[-1:]:
                continue
            numbers.append(outcome.number)
            if len(numbers) == 1 and len(self._matches) <= _MOST_SHOWN:
                lines = [*fault.detail.splitlines(), f"To repeat it: {self._repeat(outcome.number)}"]
                yield (
                    f"{name} forfeits match {outcome.number}, in seat {forfeit.seat} at move {forfeit.seq}:"
                    f" it {printable(fault.summary)}.\n" + indent("\n".join(map(printable, lines)), "  ")
                )

    def summary(self) -> Iterator[str]:
        for place, ((name, cause), numbers) in enumerate(self._matches.items()):
            if len(numbers) > 1 or place >= _MOST_SHOWN:
                listed = ", ".join(map(str, numbers[:_MOST_LISTED])) + ", ..." * (len(numbers) > _MOST_LISTED)
                matches = "1 match" if len(numbers) == 1 else f"{len(numbers)} matches"
                yield f"{name} forfeited {matches} ({listed}): it {printable(cause)}."
