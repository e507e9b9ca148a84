import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from pathlib import Path

import click

from starturn_adapters.store import Store
from starturn_adapters.transfer import copy_store
from starturn_domain.audit.faults import Unreadable
from starturn_domain.lab.installed import installed_games

from ..core.config import Config
from ..core.logs import configure_logs
from ..core.terminal import printable
from ..operations.upkeep import Outcome, Upkeep
from ..public_log.checkpoint_file import checkpoint_in
from ..public_log.checkpoints import Note
from ..public_log.leaves import OriginLeaf
from ..public_log.sequencer import Sequencer
from ..wiring import deployment_of, open_read_side, open_store
from .options import data_option, one_line_errors, redis_option, setting, store_options
from .progress import progress_bar


@click.group()
def store() -> None:
    """Verify, rebuild or copy a whole store, or rename its public log after a restore."""


@store.command()
@store_options
def verify(data: Path, database_url: str | None) -> None:
    """Audit every match in the store, the ratings and the public log. Exits with 1 if any is not sound."""
    with one_line_errors():
        asyncio.run(_verify(Config(data, database_url)))


@store.command()
@store_options
@redis_option
def rebuild(data: Path, database_url: str | None, redis_url: str | None) -> None:
    """Derive every head row, search entry, snapshot, rating and Redis document from the logs again."""
    configure_logs()
    with one_line_errors():
        asyncio.run(_rebuild(Config(data, database_url, redis_url)))


@store.command()
@data_option
@setting("database-url", required=True, help="The postgresql:// URL of an empty database.")
def copy(data: Path, database_url: str) -> None:
    """Copy the SQLite store in --data, whose server must be stopped, into Postgres."""
    with one_line_errors(), progress_bar("Copying") as advance:
        rows = asyncio.run(copy_store(data, database_url, advance))
    click.echo(f"Copied {rows['matches']} matches, {rows['entries']} entries and {rows['players']} players.")


@store.command()
@store_options
@click.option(
    "--checkpoint", metavar="FILE", help="The last checkpoint that the server gave, if you have it."
)
def new_origin(data: Path, database_url: str | None, checkpoint: str | None) -> None:
    """Give the public log a new origin, which cites its last checkpoint. Run it after a restore."""
    with one_line_errors():
        try:
            published = checkpoint_in(checkpoint) if checkpoint else None
        except Unreadable as error:
            raise click.ClickException(printable(str(error))) from None
        leaf = asyncio.run(_new_origin(Config(data, database_url), published))
    assert leaf.previous
    click.echo(f"The log's origin is now {leaf.origin}")
    click.echo(f"It cites {leaf.previous.origin} at size {leaf.previous.size}.")
    click.echo(f"Each notary witnesses it again once it is started with --accept-origin {leaf.origin}")


async def _new_origin(config: Config, published: Note | None) -> OriginLeaf:
    async with open_store(config, create=False) as opened:
        return await Sequencer(opened, (await deployment_of(opened)).secret).take_new_origin(published)


async def _verify(config: Config) -> None:
    async with open_store(config, create=False) as opened:
        await _follow(opened, Upkeep(opened, installed_games()).verify(), "Verifying", "sound")


async def _rebuild(config: Config) -> None:
    async with (
        open_store(config, create=False) as opened,
        open_read_side(config, await deployment_of(opened)) as (read_models, _, _),
    ):
        await _follow(opened, Upkeep(opened, installed_games()).rebuild(read_models), "Rebuilding", "rebuilt")


async def _follow(opened: Store, outcomes: AsyncIterator[Outcome], label: str, adjective: str) -> None:
    total, entries, problems = await opened.heads.count(), 0, []
    seen, fine = Counter[str](), Counter[str]()
    with progress_bar(label) as advance:
        async for outcome in outcomes:
            entries += outcome.entries
            seen[outcome.kind] += 1
            fine[outcome.kind] += not outcome.problem
            if outcome.problem:
                problems.append(printable(f"{outcome.kind} {outcome.id}: {outcome.problem}"))
            advance(seen["Match"], total)
    others = "".join(
        f" So are {fine[kind]} of {seen[kind]} {kind.lower()}s."
        for kind in ("Saga", "Tournament")
        if seen[kind]
    )
    summary = f"{fine['Match']} of {seen['Match']} matches {adjective}, {entries} entries in all.{others}"
    if seen["Ledger"]:
        summary += f" So are the ratings of {fine['Ledger']} of {seen['Ledger']} games."
    click.echo("\n".join([*problems, summary]))
    if problems:
        raise click.exceptions.Exit(1)
