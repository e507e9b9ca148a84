import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click
import msgspec

from starturn_domain.match.context import best_bot

from ..arena.bots import read_entrant
from ..arena.cpu import MOST_JOBS, usable_cores
from ..arena.outcomes import Outcome
from ..arena.plan import Plan, rotated_lineups, sides_of
from ..arena.prose import describe, describe_match
from ..arena.saving import match_file, prepare_folder
from ..arena.standings import Standings, Stop
from .bot_matches import MatchOptions, match_options, playing, read_terms
from .options import one_line_errors
from .shell import command_line

INTERRUPTED = 130


@click.command(short_help="Compare bots over many matches of a game.")
@match_options(
    matches=200,
    bot_help="Once for each bot; the last one fills the remaining seats. A lone bot plays standard.",
)
@click.option(
    "--jobs", type=click.IntRange(1, MOST_JOBS), help="Matches to play at once.  [default: the usable cores]"
)
@click.option("--stop-early", is_flag=True, help="Stop as soon as the first bot is clearly better or worse.")
@click.option(
    "--save",
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="Save each match there, for `starturn replay` and `starturn audit`.",
)
def arena(jobs: int | None, stop_early: bool, save: Path | None, **shared: Any) -> None:
    """Play bots against each other in GAME, and say whether the first is better.

    Each seed is played once from every seat. A bot is a name, such as standard, or your own
    choose(prompt, document), such as bot:choose or path/to/bot.py:choose.
    """
    given = MatchOptions(**shared)
    bots, only = given.bots, given.only
    if not bots:
        raise click.UsageError("Name the bots to compare, as in --bot bot:choose --bot standard.")
    with one_line_errors():
        edition, body, settings = read_terms(given)
        game, sides = edition.game, sides_of(edition.game, edition.content, settings)
        entrants = tuple(read_entrant(game, text) for text in (*bots, best_bot(game))[: max(2, len(bots))])
        lineups = rotated_lineups(len(entrants), sides)
    plan = Plan(
        type(game), body, settings, entrants, lineups, given.seed, given.move_seconds, exports=bool(save)
    )
    numbers = range(only, only + 1) if only else _whole_rotations(given.matches, len(lineups))
    if save:
        with _writing(save):
            prepare_folder(save, plan, numbers)
    standings, began = Standings(plan, sides, sequential=stop_early), time.perf_counter()
    stopped: Stop = "finished"
    example: Outcome | None = None
    try:
        with playing(plan, numbers, jobs or usable_cores()) as outcomes:
            for outcome in outcomes:
                if save and outcome.export:
                    with _writing(save):
                        match_file(save, outcome.number).write_bytes(outcome.export)
                example = max(example or outcome, outcome, key=lambda each: _interest(plan, each))
                (standings.count if only else standings.add)(outcome)
                if standings.is_clear and outcome.number != numbers[-1]:
                    stopped = "clear"
                    break
    except KeyboardInterrupt:
        stopped = "interrupted"
    report = standings.report(stopped, time.perf_counter() - began)
    text = describe_match(plan, example) if only and example else describe(report)
    click.echo(msgspec.json.encode(report).decode() if given.as_json else text)
    if save and example:
        command = command_line("replay", str(match_file(save, example.number)))
        click.echo(
            f"Saved in {save}. To see match {example.number} on the board: {command}", err=given.as_json
        )
    if stopped == "interrupted":
        raise click.exceptions.Exit(INTERRUPTED)


def _whole_rotations(matches: int, size: int) -> range:
    rounded = matches + -matches % size
    if rounded != matches:
        click.echo(f"Playing {rounded} matches, since a seed's rotation takes {size}.", err=True)
    return range(1, rounded + 1)


def _interest(plan: Plan, outcome: Outcome) -> tuple[bool, bool]:
    """An author wants to see a forfeit first, and then a match that their bot did not win."""
    lineup = plan.lineup(outcome.number)
    return bool(outcome.forfeits), all(lineup[seat] != 0 for seat in outcome.result.winners)


@contextmanager
def _writing(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise click.ClickException(f"Cannot write {error.filename or folder}: {error.strerror}.") from None
