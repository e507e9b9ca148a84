from collections.abc import Awaitable, Callable
from functools import cached_property, partial
from typing import Unpack

from .account_stream import AccountStream
from .bots import Chooser, SeatPlayer
from .keys import Key, KeySource
from .match_stream import MatchStream
from .names import NameCache, seat_names
from .oauth import Oauth
from .roster import Roster, log_fault
from .seeking import match_of
from .shapes import Audience, BaseTable, MatchDocument, Message, OwnMatch, Presence, Registered, SeekTerms
from .signing import Signer
from .stream import State
from .tournament_stream import TournamentStream


class Starturn(Oauth):
    """One server, and one player's token or none. Use it with `async with`."""

    async def sign_up(self, name: str) -> Registered:
        """Creates a player, and uses their token from now on."""
        player = await self.create_player(name)
        self.token = player["token"]
        return player

    @property
    def public_key(self) -> str | None:
        """The key that signs this client's commands, in hex. None if it does not sign."""
        return self._signer.key.public if self._signer else None

    def use_signing_key(self, signing_key: KeySource) -> None:
        """Signs with this key from now on. A file is read, or made, at once."""
        self._require_signer().key = Key(signing_key)

    async def endorse_key(self, match: str, public_key: str) -> str:
        """Signs another device's key with the seat's present one. That device calls `use_endorsement`."""
        return await self._require_signer().endorse(match, public_key)

    def use_endorsement(self, match: str, endorsement: str) -> None:
        """Sends it with this client's next command in the match, which makes its key the seat's."""
        self._require_signer().notes(match).endorsement = endorsement.strip().lower()

    def _require_signer(self) -> Signer:
        if self._signer is None:
            raise ValueError("This client was made with `sign=False`.")
        return self._signer

    async def seat_names(self, match: BaseTable, *, refresh: bool = False) -> list[str]:
        """A name for each seat of a match or a saga, for `with_names`.

        Players' names are fetched once and cached. `refresh` fetches them again, in case of a rename.
        """
        return seat_names(match["seats"], await self._name_cache.names(self, match["seats"], refresh))

    @cached_property
    def _name_cache(self) -> NameCache:
        return NameCache()

    def watch(
        self,
        match: str,
        *,
        after: int | None = None,
        as_: Audience | None = None,
        on_state: Callable[[State], object] | None = None,
        on_presence: Callable[[Presence], object] | None = None,
        on_message: Callable[[Message], object] | None = None,
    ) -> MatchStream:
        """With `after`, the first update has the entries since that `seq`: 0 gives the whole log.

        `on_message` gets each chat message once, starting with the earlier ones.
        """
        return MatchStream(self, match, after, as_, on_state, on_presence, on_message=on_message)

    def watch_account(self, *, on_state: Callable[[State], object] | None = None) -> AccountStream:
        return AccountStream(self, on_state)

    def watch_tournament(
        self, tournament: str, *, on_state: Callable[[State], object] | None = None
    ) -> TournamentStream:
        return TournamentStream(self, tournament, on_state)

    async def find_match(self, game: str, seats: int, **terms: Unpack[SeekTerms]) -> MatchDocument:
        """Seeks a table, and gives its match once that has started. Cancelling the call cancels the seek."""
        document = await match_of(self, self.create_seek(game, seats, **terms))
        if self._signer and "public_key" not in terms:
            self._signer.check_sought(document["id"])
        return document

    async def play(self, match: str, choose: Chooser, *, optional: bool = False) -> MatchDocument:
        """Plays the caller's seat until the match ends, or the seat is left or resigned.

        With `optional`, the chooser also gets prompts that the match does not wait for.
        """
        async with self.watch(match) as stream:
            return await SeatPlayer(self, stream, choose, optional).play()

    async def play_all(
        self,
        choose: Chooser,
        *,
        accept: Callable[[OwnMatch], bool | Awaitable[bool]] | None = None,
        on_end: Callable[[MatchDocument], object] | None = None,
        on_error: Callable[[Exception, str], object] = log_fault,
        optional: bool = False,
    ) -> None:
        """Plays all the account's matches and answers its invitations, until it is cancelled.

        It accepts every invitation that `accept` does not decline. An error in one match stops no other.
        """
        async with self.watch_account() as account:
            play = partial(self.play, choose=choose, optional=optional)
            await Roster(self, account, play, accept, on_end, on_error).run()
