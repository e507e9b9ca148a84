import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TypeVar

import click

from starturn_adapters.store import Store
from starturn_adapters.store.accounts import AccountStore

from ..accounts.names import shown
from ..accounts.players import Players
from ..accounts.tokens import Scope, Tokens
from ..core.checked_clock import CheckedClock
from ..core.clock import iso
from ..core.config import Config
from ..core.logs import configure_logs
from ..core.problems import not_found
from ..moderation.moderators import Moderators
from ..wiring import open_services, open_store
from .options import one_line_errors, redis_option, signing_key_option, store_options

T = TypeVar("T")


@click.group()
def players() -> None:
    """Add and erase players, name moderators, and issue and revoke tokens."""


@players.command()
@click.argument("name")
@store_options
def add(name: str, data: Path, database_url: str | None) -> None:
    """Add a player, also where sign-up is closed. Prints their id, and a token with every scope."""
    player, secret = _in_store(
        Config(data, database_url), lambda store: Players(store.accounts).register(name)
    )
    click.echo(f"{player.id}  {secret}")


@players.command()
@click.argument("player")
@click.option("--name", default="operator", show_default=True, help="What the player will know it by.")
@click.option(
    "--scope",
    "scopes",
    multiple=True,
    default=[scope.value for scope in Scope],
    show_default=True,
    type=click.Choice([scope.value for scope in Scope]),
    help="Repeatable.",
)
@store_options
def issue(player: str, name: str, scopes: tuple[str, ...], data: Path, database_url: str | None) -> None:
    """Print a new token for the player with this id. With every scope, they can revoke one that was lost."""
    granted = map(Scope, scopes)
    _, secret = _with_tokens(Config(data, database_url), player, lambda own: own.issue(player, name, granted))
    click.echo(secret)


@players.command()
@click.argument("player")
@store_options
def tokens(player: str, data: Path, database_url: str | None) -> None:
    """Print the id, date, scopes and name of each of the player's tokens."""
    for token in _with_tokens(Config(data, database_url), player, lambda own: own.items(player)):
        click.echo(f"{token.id}  {iso(token.created_at)}  {','.join(token.scopes)}  {shown(token.name)}")


@players.command()
@click.argument("player")
@click.argument("token_id")
@store_options
def revoke(player: str, token_id: str, data: Path, database_url: str | None) -> None:
    """Revoke one of the player's tokens. Running nodes cut its sockets within two seconds."""
    _with_tokens(Config(data, database_url), player, lambda own: own.revoke(player, token_id))
    click.echo(f"Token {token_id} is revoked.")


_reason_option = click.option(
    "--reason", default="The operator's decision.", help="For the record of moderation."
)


@players.command()
@click.argument("player")
@_reason_option
@store_options
def appoint(player: str, reason: str, data: Path, database_url: str | None) -> None:
    """Make the player with this id a moderator."""
    _in_store(Config(data, database_url), lambda store: Moderators(store).set(player, reason, moderator=True))
    click.echo(f"Player {player} is a moderator, and can open /moderation.")


@players.command()
@click.argument("player")
@_reason_option
@store_options
def dismiss(player: str, reason: str, data: Path, database_url: str | None) -> None:
    """Take a moderator's powers away, at once."""
    _in_store(
        Config(data, database_url), lambda store: Moderators(store).set(player, reason, moderator=False)
    )
    click.echo(f"Player {player} is no longer a moderator.")


@players.command()
@store_options
def moderators(data: Path, database_url: str | None) -> None:
    """Print the id and name of each moderator."""
    for player in _in_store(Config(data, database_url), lambda store: store.accounts.moderators()):
        click.echo(f"{player.id}  {shown(player.name)}")


@players.command("erase")
@click.argument("player")
@store_options
@redis_option
@signing_key_option
def erase_player(
    player: str, data: Path, database_url: str | None, redis_url: str | None, signing_key: Path | None
) -> None:
    """Erase the player's name and tokens for good, and give up their seats. Their matches still verify."""

    async def erased() -> None:
        config = Config(data, database_url, redis_url, signing_key)
        async with open_services(config, serving=False) as services:
            await services.players.find(player)
            await services.erasure.erase(player)

    configure_logs()
    with one_line_errors():
        asyncio.run(erased())
    click.echo(f"Player {player} is erased.")


def _in_store(config: Config, work: Callable[[Store], Awaitable[T]]) -> T:
    async def opened() -> T:
        async with open_store(config, create=False) as store:
            return await work(store)

    with one_line_errors():
        return asyncio.run(opened())


def _with_tokens(config: Config, player: str, work: Callable[[Tokens], Awaitable[T]]) -> T:
    async def for_player(store: Store) -> T:
        await _require_present(store.accounts, player)
        clock = CheckedClock(store)
        await clock.compare()
        return await work(Tokens(store.accounts, clock))

    return _in_store(config, for_player)


async def _require_present(store: AccountStore, player: str) -> None:
    if not await Players(store).present([player]):
        raise not_found("player")
