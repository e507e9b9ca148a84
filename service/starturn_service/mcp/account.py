"""The agent's player: a given token, a saved one, or a new sign-up."""

import asyncio
import hashlib
import logging
import os
from functools import partial
from pathlib import Path

from mcp.server.mcpserver.exceptions import ToolError

from starturn_client import Starturn, StarturnError
from starturn_client.shapes import Player, Registered

log = logging.getLogger(__name__)

DEFAULT_NAME = "Agent"


def token_file(folder: Path, url: str, name: str) -> Path:
    """One for each server and name, so that two agents on one machine can play each other."""
    # A local server prints its address in both ways.
    server = url.replace("//localhost:", "//127.0.0.1:")
    return folder / hashlib.sha256(f"{server} {name}".encode(errors="replace")).hexdigest()[:32]


class Account:
    def __init__(self, client: Starturn, token: str | None, name: str | None, folder: Path) -> None:
        self._client = client
        self._given = token
        self._name = name or DEFAULT_NAME
        self._file = token_file(folder, client.url, self._name)
        self._player: Player | None = None
        self._signing_in = asyncio.Lock()

    async def sign_in(self) -> Player:
        """Gives the client its token."""
        async with self._signing_in:
            if self._player is None:
                self._player = await (self._with_given(self._given) if self._given else self._with_own())
                self._use_saved_key()
            return self._player

    def forget(self) -> None:
        """The server no longer accepts the token, so the next call signs in again."""
        self._player = self._client.token = None

    def _use_saved_key(self) -> None:
        """With a new key at each start, the rest of a match would be on the operator's word."""
        try:
            self._client.use_signing_key(self._file.with_suffix(".key"))
        except (OSError, ValueError) as error:
            # A given token needs no folder, so the agent must still be able to play.
            log.warning("The signing key lasts only until this program ends: %s", error)

    async def _with_given(self, token: str) -> Player:
        if player := await self._owner_of(token):
            return player
        raise ToolError(
            f"{self._client.url} does not accept the token in --token or STARTURN_TOKEN. "
            "Ask your user to correct it, or to remove it so that you can sign up."
        )

    async def _with_own(self) -> Player:
        """A refused token stays in the file: another store may be serving at this address for now."""
        try:
            self._file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            # Opened before the sign-up, so that no player is made whose token cannot be saved.
            with open(self._file, "a+", errors="replace", opener=partial(os.open, mode=0o600)) as file:  # noqa: ASYNC230
                # A file that was copied or restored may have lost its mode.
                self._file.chmod(0o600)
                file.seek(0)
                for token in file.read().split():
                    if token.isascii() and token.isprintable() and (player := await self._owner_of(token)):
                        return player
                new = await self._sign_up()
                file.write(f"\n{new['token']}\n")
                return {"id": new["id"], "name": new["name"]}
        except OSError as error:
            raise ToolError(
                f"A token cannot be saved in {self._file.parent}: {error.strerror}. "
                "Ask your user to name another folder in --token-dir."
            ) from None

    async def _sign_up(self) -> Registered:
        try:
            return await self._client.sign_up(self._name)
        except StarturnError as error:
            if error.code != "malformed":
                raise
            detail = error.problem["detail"]
            raise ToolError(f"The server refuses the name in --name or STARTURN_NAME. {detail}") from None

    async def _owner_of(self, token: str) -> Player | None:
        self._client.token = token
        try:
            account = await self._client.get_account()
        except StarturnError as error:
            self._client.token = None
            if error.code != "unauthorized":
                raise
            return None
        return {"id": account["id"], "name": account["name"]}
