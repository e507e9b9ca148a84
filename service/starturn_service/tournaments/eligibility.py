"""Who may play in a tournament or write on its page, as far as that depends on more than its own log."""

from collections.abc import Collection

from starturn_domain.kernel import Reason, Refusal
from starturn_domain.match.settings import Settings
from starturn_domain.tournament.state import Tournament

from ..accounts.blocks import Blocks
from ..accounts.players import Players
from ..accounts.restrictions import require_voice
from ..core.clock import now
from ..core.problems import Code


class Eligibility:
    def __init__(self, players: Players, blocks: Blocks) -> None:
        self._blocks = blocks
        self._players = players

    async def barred(self, players: Collection[str]) -> set[str]:
        """Those who are erased or banned."""
        return {each.id for each in await self._players.profiles(players) if each.erased or each.banned}

    async def require(self, tournament: Tournament, player: str) -> None:
        """A block keeps a player from entering. It does not withdraw one who has entered."""
        organiser = tournament.created.organiser
        if await self.barred([player]) or (await self._blocks.among({organiser, player})).blocks(
            organiser, player
        ):
            raise Refusal(Reason.FORBIDDEN, "You cannot enter this tournament.")

    async def require_notaries(self, settings: Settings) -> None:
        await self._players.require_notaries(settings, "settings.notaries")

    async def require_voice(self, player: str) -> None:
        require_voice(await self._players.record(player), now())

    async def require_askable(self, organiser: str, player: str) -> None:
        if not await self._players.profiles([player]) or await self.barred([player]):
            raise Refusal(
                Code.UNKNOWN_PLAYER, "There is no player with that id who can play.", field="player"
            )
        await self._blocks.require_invitable(organiser, [player], "player")
