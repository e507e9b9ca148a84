from collections.abc import AsyncIterator, Callable

from .rest import Rest
from .routes import path_of
from .shapes import Json, Tournament
from .stream import State, Stream


class TournamentStream(Stream):
    """Keeps `document` current."""

    document: Tournament

    def __init__(self, client: Rest, tournament: str, on_state: Callable[[State], object] | None) -> None:
        super().__init__(client, path_of("tournaments", tournament), on_state)
        self._is_unread = False

    async def __aiter__(self) -> AsyncIterator[Tournament]:
        """The document now, and after each change. A slow reader skips to the newest. It stops at the end."""
        while True:
            await self._when(lambda: self._is_unread)
            self._is_unread, document = False, self.document
            yield document
            if document["status"] in ("finished", "aborted"):
                return

    def _receive(self, frame: Json) -> None:
        if frame["type"] == "tournament":
            self.document, self._is_unread = frame["tournament"], True
            self._enter("live")
