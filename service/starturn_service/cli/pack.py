import asyncio
import json
import shlex
from pathlib import Path

import click

from starturn_domain.kernel import AnyGame
from starturn_domain.lab.installed import installed_games

from ..core.config import Config
from ..core.terminal import printable
from ..packs.check import Sound, Verdict, check
from ..packs.encodings import Encodings, read_encodings
from ..packs.folder import files_of
from ..packs.mistakes import Unreadable, Wrong
from ..wiring import open_store
from .options import one_line_errors, store_options

GIVEN_ENCODINGS = "starturn.encodings"
"""The key in `Context.meta` of the values of --encoding as they were typed."""


def _encodings(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> Encodings:
    context.meta[GIVEN_ENCODINGS] = given
    try:
        return read_encodings(given)
    except Wrong as wrong:
        raise click.BadParameter(str(wrong)) from None


encoding_option = click.option(
    "--encoding",
    "encodings",
    multiple=True,
    metavar="[FILE=]NAME",
    callback=_encodings,
    help="The encoding of the pack's files that are not Unicode, or of one FILE.  [default: windows-1252]",
)
path_argument = click.argument("path", type=click.Path(path_type=Path))
json_option = click.option("--json", "as_json", is_flag=True, help="Print the outcome as JSON.")


class NoPack(click.ClickException):
    exit_code = 2


@click.group()
def pack() -> None:
    """Play with your own board or cards: export a pack, edit it, check it and add it."""


@pack.command(short_help="Write a built-in pack to a folder.")
@click.argument("game_id", metavar="GAME")
@click.argument("folder", metavar="[DIR]", required=False, type=click.Path(path_type=Path))
@click.option("--force", is_flag=True, help="Replace the pack's files if DIR already has them.")
def export(game_id: str, folder: Path | None, force: bool) -> None:
    """Write the built-in pack of GAME to DIR, or to a folder named after the game."""
    game = game_named(game_id)
    folder = folder or Path(game.id)
    files = files_of(game, game.pack())
    try:
        if not force and (taken := [name for name in files if (folder / name).exists()]):
            raise click.ClickException(
                f"{folder} already has {', '.join(taken)}. Name another folder, or replace them with --force."
            )
        folder.mkdir(parents=True, exist_ok=True)
        for name, data in files.items():
            (folder / name).write_bytes(data)
    except OSError as error:
        raise click.ClickException(f"Cannot write {error.filename or folder}: {error.strerror}.") from None
    click.echo(f"Wrote {', '.join(files)} to {folder}.")
    click.echo(f"Edit them, then run: starturn pack check {shlex.quote(str(folder))}")


@pack.command("check", short_help="Print a pack's hash, or all its errors.")
@path_argument
@encoding_option
@json_option
def check_command(path: Path, encodings: Encodings, as_json: bool) -> None:
    """Print the hash of the pack at PATH, a folder or a JSON file, or else all its errors.

    Exits with 0 if the pack is sound, 1 if it has errors, and 2 if there is no pack at PATH.
    """
    verdict = _verdict(path, encodings, with_bots=True)
    sound = _sound(verdict, as_json)
    summary = f"{_title(sound)} is sound, and was tried in {verdict.bot_matches} bot matches. Its hash is"
    click.echo(_as_json(verdict) if as_json else f"{summary}\n{sound.edition.pack}")


@pack.command(short_help="Check a pack and store it for matches.")
@path_argument
@encoding_option
@store_options
@json_option
def add(path: Path, encodings: Encodings, data: Path, database_url: str | None, as_json: bool) -> None:
    """Check the pack at PATH and store it, so that matches can name its hash. A server may be running."""
    verdict = _verdict(path, encodings, with_bots=True)
    sound = _sound(verdict, as_json)
    with one_line_errors():
        asyncio.run(_store(Config(data, database_url), sound))
    game, wanted = sound.edition.game, sound.edition.pack
    request = f'{{"game": "{game.id}", "seats": {game.seats.min}, "pack": "{wanted}"}}'
    summary = (
        f"{_title(sound)} is stored in {'Postgres' if database_url else f'SQLite in {data}'}. Its hash is\n"
        f"{wanted}\nTo play with it, send this to POST /v1/matches:\n{request}"
    )
    click.echo(_as_json(verdict) if as_json else summary)


def game_named(game_id: str) -> AnyGame:
    games = installed_games()
    if game_id not in games:
        raise click.ClickException(f"There is no game {game_id!r}. The games are: {', '.join(games)}.")
    return games[game_id]


def untried_pack(path: Path, encodings: Encodings) -> Sound:
    """Checks a pack without trial bot matches, for a command that plays its own. Exits on errors."""
    return _sound(_verdict(path, encodings, with_bots=False), as_json=False)


def _verdict(path: Path, encodings: Encodings, *, with_bots: bool) -> Verdict:
    try:
        return check(path, installed_games(), with_bots=with_bots, encodings=encodings)
    except Unreadable as error:
        raise NoPack(str(error)) from None


def _sound(verdict: Verdict, as_json: bool) -> Sound:
    if not as_json:
        for line in (*(f"Warning: {printable(each)}" for each in verdict.warnings), *verdict.mistakes):
            click.echo(line, err=True)
    if verdict.sound:
        return verdict.sound
    count = len(verdict.mistakes)
    summary = f"The pack has {count} error{'s' * (count > 1)}."
    click.echo(_as_json(verdict) if as_json else summary, err=not as_json)
    raise click.exceptions.Exit(1)


def _title(sound: Sound) -> str:
    return f'The {sound.edition.game.title} pack "{sound.name}"'


def _as_json(verdict: Verdict) -> str:
    sound = verdict.sound
    errors = [
        {"file": each.place.file, "row": each.place.row, "column": each.place.column, "cause": each.cause}
        for each in verdict.mistakes
    ]
    outcome = {
        "hash": sound and sound.edition.pack,
        "game": sound and sound.edition.game.id,
        "name": sound and sound.name,
        "bot_matches": verdict.bot_matches,
        "errors": errors,
        "warnings": verdict.warnings,
    }
    return json.dumps(outcome)


async def _store(config: Config, sound: Sound) -> None:
    async with open_store(config) as store:
        await store.packs.add(sound.edition.pack, sound.edition.game.id, sound.body)
