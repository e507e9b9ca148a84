"""The calls whose types depend on the game. Each module in `games` has a subclass."""

from collections.abc import Callable
from typing import Any, ClassVar, Generic, TypeVar, Unpack

from .bots import SeatPlayer
from .client import Starturn
from .errors import check_game
from .game_shapes import CommandT, EventT, GameChooser, GameDocument, GameEntry, OptionsT, ViewT
from .match_stream import MatchStream
from .shapes import Ack, Audience, BaseMatchSettings, Message, Page, Presence
from .stream import State

OptionsInputT = TypeVar("OptionsInputT")


class GameClient(Generic[CommandT, EventT, OptionsInputT, OptionsT, ViewT]):
    """A client's calls with one game's types. A document of another game raises `wrong_game`."""

    game: ClassVar[str]

    def __init__(self, client: Starturn) -> None:
        # The client's methods are declared with plain JSON, which is not assignable to a game's types.
        self._client: Any = client

    async def create_match(
        self,
        seats: int,
        *,
        options: OptionsInputT | None = None,
        key: str | None = None,
        **settings: Unpack[BaseMatchSettings],
    ) -> GameDocument[CommandT, OptionsT, ViewT]:
        created = await self._client.create_match(
            self.game, seats, options=options or {}, key=key, **settings
        )
        return self._own(created)

    async def get_match(
        self, match: str, *, at: int | None = None, as_: Audience | None = None
    ) -> GameDocument[CommandT, OptionsT, ViewT]:
        return self._own(await self._client.get_match(match, at=at, as_=as_))

    async def list_entries(
        self, match: str, *, after: int | None = None, limit: int | None = None, as_: Audience | None = None
    ) -> Page[GameEntry[EventT]]:
        page: Page[GameEntry[EventT]] = await self._client.list_entries(
            match, after=after, limit=limit, as_=as_
        )
        return page

    async def send_command(
        self, match: str, command: CommandT, *, prompt: int | None = None, key: str | None = None
    ) -> Ack:
        ack: Ack = await self._client.send_command(match, command, prompt=prompt, key=key)
        return ack

    def watch(
        self,
        match: str,
        *,
        after: int | None = None,
        as_: Audience | None = None,
        on_state: Callable[[State], object] | None = None,
        on_presence: Callable[[Presence], object] | None = None,
        on_message: Callable[[Message], object] | None = None,
    ) -> MatchStream[GameDocument[CommandT, OptionsT, ViewT], CommandT, EventT]:
        return MatchStream(
            self._client, match, after, as_, on_state, on_presence, self.game, on_message=on_message
        )

    async def play(
        self, match: str, choose: GameChooser[CommandT, OptionsT, ViewT], *, optional: bool = False
    ) -> GameDocument[CommandT, OptionsT, ViewT]:
        stream: Any = self.watch(match)
        chooser: Any = choose
        async with stream:
            return self._own(await SeatPlayer(self._client, stream, chooser, optional).play())

    def _own(self, document: Any) -> GameDocument[CommandT, OptionsT, ViewT]:
        check_game(document, self.game)
        own: GameDocument[CommandT, OptionsT, ViewT] = document
        return own
