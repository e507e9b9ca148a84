import asyncio
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from starturn_domain.audit.faults import Unreadable
from starturn_domain.lab.installed import installed_games

from ..arena.viewing import Shown, scratch_store
from ..core.config import Config
from ..core.logs import configure_logs
from ..core.terminal import printable
from ..node.run import run_node
from ..node.server import address_of, listen
from .options import one_line_errors
from .progress import progress_bar


@click.command(short_help="Show saved matches on the board, in a browser.")
@click.argument(
    "paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path)
)
@click.option("--port", default=0, type=click.IntRange(0, 65535), help="The port.  [default: a free one]")
def replay(paths: tuple[Path, ...], port: int) -> None:
    """Serve exported matches on this machine until Ctrl-C. A PATH is an export, or a folder of them.

    They go into a temporary store, and never into a server's history or ratings.
    """
    files = list(dict.fromkeys(_files(paths)))
    configure_logs()
    with one_line_errors(), listen("127.0.0.1", port) as listener, TemporaryDirectory() as folder:
        lines = asyncio.run(_load(files, Path(folder), f"http://{address_of(listener)}"))
        if not lines:
            raise click.ClickException("There is no match to show.")
        run_node(listener, Config(Path(folder), sign_up=False), _Addresses(lines), demo=False)


def _files(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        found = sorted([*path.glob("*.jsonl"), *path.glob("*.jsonl.gz")]) if path.is_dir() else [path]
        if not found:
            raise click.ClickException(
                f"{path} has no .jsonl files. `starturn arena --save DIR` writes them."
            )
        yield from found


async def _load(files: Sequence[Path], folder: Path, site: str) -> list[str]:
    lines, skipped = [], []
    with progress_bar("Loading") as advance:
        async with scratch_store(folder, installed_games()) as store:
            for done, path in enumerate(files, 1):
                try:
                    for each in await store.add_file(path):
                        address = f"{site}/matches/{each.match.id}?at={each.opening}"
                        lines.append(f"{address}  {path.name}: {_ending(each)}")
                except Unreadable as error:
                    skipped.append(f"Cannot show {path}. {error}")
                advance(done, len(files))
    for line in skipped:
        click.echo(printable(line), err=True)
    return lines


def _ending(shown: Shown) -> str:
    result = shown.match.state.result
    if result is None:
        return "aborted"

    def named(seats: Sequence[int]) -> str:
        return " and ".join(dict.fromkeys(shown.names[seat] for seat in seats))

    forfeits = f", {named(result.forfeited)} forfeited" if result.forfeited else ""
    return (f"{named(result.winners)} won" if result.winners else "drawn") + forfeits


class _Addresses:
    def __init__(self, lines: Sequence[str]) -> None:
        self._lines = lines

    def listening(self) -> None:
        click.echo("\n".join([*map(printable, self._lines), "Open an address in a browser. Ctrl-C stops."]))

    def demo_is_live(self, title: str, match_id: str) -> None:
        """No demo runs here."""
