import random
import time
from collections import Counter
from collections.abc import Iterator
from typing import Any

import click
import msgspec

from starturn_domain.kernel import AnyGame, Result
from starturn_domain.match.autoplay import play_out, seat_bots
from starturn_domain.match.context import best_bot
from starturn_domain.match.edition import Edition
from starturn_domain.match.seed import seed_of

from ..arena.bots import Entrant, read_entrant
from ..arena.plan import Plan
from .bot_matches import MatchOptions, match_options, playing, read_terms
from .options import one_line_errors
from .progress import progress_bar


class Report(msgspec.Struct):
    game: str
    seats: int
    bots: list[str]
    wins: list[int]
    matches: int = 0
    decided: int = 0
    commands: int = 0
    seconds: float = 0
    reasons: dict[str, int] = msgspec.field(default_factory=Counter)

    def add(self, game: AnyGame, result: Result, commands: int) -> None:
        self.matches += 1
        self.commands += commands
        self.decided += result.reason not in game.house_endings
        self.reasons[result.reason] += 1
        for seat in result.winners:
            self.wins[seat] += 1


@click.command()
@match_options(matches=10, bot_help="Once for each seat; the last one fills the rest.  [default: standard]")
def simulate(**shared: Any) -> None:
    """Play bot matches of GAME, with no server."""
    given = MatchOptions(**shared)
    with one_line_errors():
        edition, body, settings = read_terms(given)
        entrants = _seated_bots(edition.game, settings.seats, given.bots)
        lineup = tuple(range(settings.seats))
        plan = Plan(type(edition.game), body, settings, entrants, (lineup,), given.seed, given.move_seconds)
        numbers = range(given.only or 1, (given.only or given.matches) + 1)
        report = Report(
            settings.game, settings.seats, [each.name for each in entrants], wins=[0] * settings.seats
        )
        began = time.perf_counter()
        if any(each.source for each in entrants):
            with playing(plan, numbers, jobs=1) as outcomes:
                for outcome in outcomes:
                    report.add(edition.game, outcome.result, outcome.commands)
        else:
            for result, commands in _play_here(edition, plan, numbers):
                report.add(edition.game, result, commands)
    report.seconds = round(time.perf_counter() - began, 3)
    click.echo(msgspec.json.encode(report).decode() if given.as_json else _summary(report))


def _seated_bots(game: AnyGame, seats: int, named: tuple[str, ...]) -> tuple[Entrant, ...]:
    if len(named) > seats:
        raise click.ClickException(f"There are {len(named)} bots for {seats} seats.")
    named = named or (best_bot(game),)
    return tuple(read_entrant(game, text) for text in (*named, *[named[-1]] * (seats - len(named))))


def _play_here(edition: Edition, plan: Plan, numbers: range) -> Iterator[tuple[Result, int]]:
    """With the real log and no forfeits, so that a game's author sees any error in the game or its bots."""
    bots = [each.name for each in plan.entrants]
    with progress_bar("Playing") as advance:
        for done, number in enumerate(numbers, 1):
            label = plan.label(number)
            start = end = seat_bots(edition, plan.settings, bots, seed_of(label))[-1].after
            for step in play_out(start, random.Random(label)):
                end = step.after
            assert end.state.result is not None
            advance(done, numbers.stop - numbers.start)
            yield end.state.result, end.seq - start.seq


def _summary(report: Report) -> str:
    endings = ", ".join(f"{count} {reason}" for reason, count in report.reasons.items())
    lines = [
        f"{report.matches} bot matches, {report.decided} decided by the rulebook ({endings})",
        f"{report.commands} commands in {report.seconds:.1f} s",
        *(f"Seat {seat} ({bot}) won {report.wins[seat]}" for seat, bot in enumerate(report.bots)),
    ]
    return "\n".join(lines)
