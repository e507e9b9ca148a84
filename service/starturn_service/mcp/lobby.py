"""Finding, starting, joining and leaving matches."""

import secrets
from collections.abc import Sequence
from contextlib import suppress

from mcp.server.mcpserver.exceptions import ToolError

from starturn_client import Starturn, StarturnError, has_ended
from starturn_client.shapes import Game, MatchItem, MatchSettings, Player

from ..core.typed_addresses import id_in
from .menu import digest
from .positions import joined, names_of
from .status import seats_text
from .values import fields, quoted

MOST_LISTED = 20
ENDED_LISTED = 3


class Lobby:
    def __init__(self, client: Starturn) -> None:
        self._client = client
        self._unfinished_starts: dict[str, str] = {}

    async def matches_text(self, me: Player, game: str | None) -> str:
        own = (await self._client.list_own_matches())["items"]
        invited = (await self._client.list_invitations())["items"]
        public = (await self._client.list_open_matches(game=game))["items"]
        ended = await self._client.search_matches(player=me["id"], status="ended", limit=ENDED_LISTED)
        listed = {each["id"] for each in (*own, *invited)}
        sections: dict[str, Sequence[MatchItem]] = {
            "Your matches that wait for your move": [each for each in own if each["your_move"]],
            "Your other matches": [each for each in own if not each["your_move"]],
            "Invitations, for join_match": invited,
            "Open matches, for join_match": [each for each in public if each["id"] not in listed],
            "Your latest ended matches": ended["items"],
        }
        lines = [f"You are the player {quoted(me['name'])}, with the id {me['id']}."]
        for title, items in sections.items():
            matches = [each for each in items if game in (None, each["game"])]
            shown = matches[:MOST_LISTED]
            names = await names_of(self._client, (seat["player"] for each in shown for seat in each["seats"]))
            lines.append(f"{title}:{'' if shown else ' none'}")
            for each in shown:
                terms = fields({"status": each["status"], "clock": each["clock"], "rated": each["rated"]})
                lines.append(f"  {each['id']} {each['game']} {terms}. {seats_text(each, me['id'], names)}")
            if len(matches) > len(shown):
                lines.append(f"  (Only the first {MOST_LISTED} are listed.)")
        return joined(lines)

    async def start(
        self, game: Game, bots: list[str], people: list[str], open_seats: int, settings: MatchSettings
    ) -> str:
        """Seats the agent first. A call that repeats an interrupted one finishes the same match."""
        bots = _bots(game, bots, 1 + len(people) + open_seats)
        invited = [await self._player(each) for each in people]
        seats = 1 + len(invited) + open_seats + len(bots)
        request = digest(game["id"], bots, invited, seats, settings)
        key = self._unfinished_starts.setdefault(request, secrets.token_hex(16))
        settings = settings | {"invite": invited}
        match = (await self._client.create_match(game["id"], seats, key=key, **settings))["id"]
        try:
            await self.join(match, 0)
            for seat, bot in enumerate(bots, seats - len(bots)):
                await self._client.take_seat(match, seat=seat, bot=bot, key=f"{key}-{seat}")
        except StarturnError as error:
            if not error.passing:
                del self._unfinished_starts[request]
                with suppress(StarturnError):
                    await self._client.abort_match(match)
            raise
        self._unfinished_starts.pop(request, None)
        return match

    async def _player(self, text: str) -> str:
        if player := id_in(text):
            return player
        found = (await self._client.list_players(name=text))["items"]
        exact = [each for each in found if each["name"].casefold().split() == text.casefold().split()]
        if len(exact) == 1:
            return exact[0]["id"]
        if not found:
            raise ToolError(f"No player is named {quoted(text)}.")
        choices = ", ".join(f"{quoted(each['name'])} ({each['id']})" for each in exact or found)
        raise ToolError(f"{quoted(text)} does not name exactly one player. Invite one by id: {choices}.")

    async def join(self, match: str, seat: int | None) -> None:
        if (await self._client.get_match(match))["seat"] is None:
            await self._client.take_seat(match, seat=seat)

    async def resign(self, match: str, me: str) -> str:
        """Does whatever gives up the match at its present stage, and says what that was."""
        document = await self._client.get_match(match)
        if has_ended(document) or document["seat"] in document["resigned"]:
            return "You were already out of this match."
        if document["status"] == "open" and document["creator"] == me:
            await self._client.abort_match(match)
            return "You called off the match before its start."
        if document["status"] == "open" and document["seat"] is not None:
            await self._client.leave_seat(match)
            return "You left your seat before the start."
        if document["status"] == "open" and me in document["invited"]:
            await self._client.end_invitation(match, me)
            return "You declined the invitation."
        await self._client.resign_match(match)
        return "You resigned."

    async def manage(self, match: str, say: str | None, orders: list[str] | None, pause: bool | None) -> str:
        done = []
        if orders is not None:
            await self._client.set_orders(match, orders)
            done.append(f"Your standing orders are now: {', '.join(orders) or 'none'}.")
        if pause is not None:
            done.append(await self._pause(match, pause))
        if say is not None:
            await self._client.send_message(match, say)
            done.append("Your message was sent.")
        if not done:
            raise ToolError("Give `say`, `standing_orders` or `pause`.")
        return joined(done)

    async def _pause(self, match: str, wanted: bool) -> str:
        document = await self._client.get_match(match)
        is_paused = document["paused_at"] is not None
        has_asked = any(each["seat"] == document["seat"] for each in document["pause_requests"])
        if wanted:
            if not (is_paused or has_asked):
                await self._client.request_pause(match)
            return "You have asked for a pause. It holds once every player has."
        if is_paused:
            await self._client.resume_match(match)
        elif has_asked:
            await self._client.withdraw_pause_request(match)
        return "The match is not paused, and you are not asking for a pause."


def _bots(game: Game, named: list[str], people: int) -> list[str]:
    """Those named, and as many more as the game needs."""
    known = {bot.casefold(): bot for bot in game["bots"]}
    for name in named:
        if name.strip().casefold() not in known:
            raise ToolError(f"{game['title']} has no bot {quoted(name)}. It has {', '.join(game['bots'])}.")
    bots = [known[name.strip().casefold()] for name in named]
    if people + len(bots) > game["seats"]["max"]:
        most = game["seats"]["max"]
        raise ToolError(
            f"{game['title']} has at most {most} seats, and that makes {people + len(bots)} with you."
        )
    filler = bots[-1] if bots else known.get("standard", "random")
    return bots + [filler] * (game["seats"]["min"] - people - len(bots))
