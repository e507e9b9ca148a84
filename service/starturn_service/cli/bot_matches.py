"""What `starturn simulate` and `starturn arena` share."""

import math
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

import click
import msgspec
from click.core import ParameterSource

from starturn_domain.kernel.canonical import canonical
from starturn_domain.match.edition import Edition, built_in_edition
from starturn_domain.match.settings import Settings, settle

from ..arena.outcomes import CannotPlay, Outcome
from ..arena.plan import Plan
from ..arena.pool import play_matches
from ..arena.prose import ForfeitLog
from ..packs.encodings import Encodings
from .options import Callback
from .pack import GIVEN_ENCODINGS, encoding_option, game_named, untried_pack
from .progress import progress_bar
from .shell import command_line


class MatchOptions(NamedTuple):
    """The values of `match_options`."""

    game_id: str
    seats: int | None
    matches: int
    seed: int
    bots: tuple[str, ...]
    options: tuple[str, ...]
    pack: Path | None
    encodings: Encodings
    move_seconds: float
    only: int | None
    as_json: bool


def _finite(context: click.Context, option: click.Parameter, seconds: float) -> float:
    if not math.isfinite(seconds):
        raise click.BadParameter("Give a number of seconds.")
    return seconds


def match_options(*, matches: int, bot_help: str) -> Callable[[Callback], Callback]:
    options = [
        click.argument("game_id", metavar="GAME"),
        click.option("--seats", type=int, help="Seats at the table.  [default: the game's fewest]"),
        click.option(
            "--matches", default=matches, type=click.IntRange(1), show_default=True, help="Matches to play."
        ),
        click.option("--seed", default=0, show_default=True, help="The same seed plays the same matches."),
        click.option("--bot", "bots", multiple=True, metavar="NAME|MODULE:FUNCTION", help=bot_help),
        click.option(
            "--option", "options", multiple=True, metavar="K=V", help="A match option, such as teams=2."
        ),
        click.option(
            "--pack",
            type=click.Path(path_type=Path),
            help="A pack's folder or JSON file.  [default: the built-in pack]",
        ),
        encoding_option,
        click.option(
            "--move-seconds",
            default=10.0,
            type=click.FloatRange(0, min_open=True),
            callback=_finite,
            show_default=True,
            help="A bot that computes or blocks for longer over one move forfeits the match.",
        ),
        click.option(
            "--only", type=click.IntRange(1), metavar="N", help="Play only match N, counted from 1."
        ),
        click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON."),
    ]

    def decorate(command: Callback) -> Callback:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def read_terms(given: MatchOptions) -> tuple[Edition, bytes, Settings]:
    """The edition, its pack as canonical JSON, and the settled settings."""
    game_id, seats, pack = given.game_id, given.seats, given.pack
    game = game_named(game_id)
    sound = untried_pack(pack, given.encodings) if pack else None
    edition = sound.edition if sound else built_in_edition(game)
    if edition.game.id != game_id:
        raise click.ClickException(f"{pack} is a pack of {edition.game.id}, not of {game_id}.")
    settings = Settings(
        game_id, game.seats.min if seats is None else seats, dict(map(_parse_option, given.options))
    )
    return edition, sound.body if sound else canonical(game.pack()), settle(settings, game, edition.pack)


def _parse_option(text: str) -> tuple[str, object]:
    name, equals, value = text.partition("=")
    if not equals:
        raise click.BadParameter(f"{text!r} is not in the form K=V.", param_hint="--option")
    try:
        return name.strip(), msgspec.json.decode(value.lower())
    except msgspec.DecodeError:
        return name.strip(), value


@contextmanager
def playing(plan: Plan, numbers: range, jobs: int) -> Iterator[Iterator[Outcome]]:
    """The outcomes in order. Progress and forfeits go to standard error."""
    forfeits = ForfeitLog(plan, _repeating_command)

    def reported(outcomes: Iterator[Outcome], advance: Callable[[float, float], None]) -> Iterator[Outcome]:
        for done, outcome in enumerate(outcomes, 1):
            for message in forfeits.add(outcome):
                # The progress bar replaces `sys.stderr`, to keep what is printed above itself.
                click.echo(message, file=sys.stderr)
            advance(done, numbers.stop - numbers.start)
            yield outcome

    try:
        with progress_bar("Playing") as advance, closing(play_matches(plan, numbers, jobs)) as outcomes:
            yield reported(outcomes, advance)
    except CannotPlay as error:
        raise click.ClickException(str(error)) from None
    finally:
        for line in forfeits.summary():
            click.echo(line, err=True)


def _repeating_command(number: int) -> str:
    context = click.get_current_context()
    given, words = context.params, [context.command.name or "", context.params["game_id"]]
    for name in ("seats", "seed", "bots", "options", "pack", "move_seconds"):
        if context.get_parameter_source(name) is not ParameterSource.DEFAULT:
            for value in given[name] if isinstance(given[name], tuple) else [given[name]]:
                words += [
                    next(each.opts[0] for each in context.command.params if each.name == name),
                    str(value),
                ]
    for encoding in context.meta[GIVEN_ENCODINGS]:
        words += ["--encoding", encoding]
    return command_line(*words, "--only", str(number))
