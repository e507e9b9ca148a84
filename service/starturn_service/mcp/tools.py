"""The tools. An agent reads their docstrings and the descriptions of their arguments."""

from typing import Annotated, Any, cast

from mcp.server.mcpserver.exceptions import ToolError
from pydantic import Field

from starturn_client import Starturn
from starturn_client.shapes import Game, MatchSettings, Player, Visibility

from ..core.typed_addresses import id_in
from .account import Account
from .lobby import Lobby
from .reference import Reference
from .turns import Turns

WAIT_SECONDS = 30
LONGEST_WAIT_SECONDS = 40
FIRST_WAIT_SECONDS = 10

Match = Annotated[str, Field(description="A match's id, or the address of its page.")]
GameOrMatch = Annotated[
    str, Field(description="A game's id. Or a match's id, for the rules and the pack that the match uses.")
]
Seconds = Annotated[
    float,
    Field(ge=0, description=f"The longest time to wait. More than {LONGEST_WAIT_SECONDS} is cut to that."),
]


class Tools:
    def __init__(self, client: Starturn, account: Account) -> None:
        self._client = client
        self._account = account
        self._reference = Reference(client)
        self._lobby = Lobby(client)
        self._turns = Turns(client, account, self._reference)

    async def list_games(self) -> str:
        """List the games, each with its goal, its number of seats, its bots and its options."""
        return await self._reference.games_text()

    async def read_rules(
        self,
        game: GameOrMatch,
        topic: Annotated[
            str,
            Field(
                description='"guide": how to play, with a first strategy. "fields": what the fields of a '
                'position mean. "orders": the standing orders. "all": every numbered rule. Or rule numbers '
                "as options and refusals cite them, a section's title, or words to search the rules for."
            ),
        ] = "guide",
    ) -> str:
        """Read a game's guide or its numbered rules. Read the guide before you play a game."""
        found, version, _ = await self._edition(game)
        return await self._reference.rules_text(found, version, topic)

    async def look_up(
        self,
        game: GameOrMatch,
        what: Annotated[
            list[str],
            Field(
                max_length=50,
                description="Each is the id or name of a card or a place, the name of a table, or words to "
                "search the tables and the rules for. Leave it empty to list the tables.",
            ),
        ] = [],  # noqa: B006
        within: Annotated[int, Field(ge=0, description="Also list all within so many steps of a place.")] = 0,
    ) -> str:
        """Look up a game's fixed content: card texts, prices, and the map's places with their neighbours.

        Given two or more places, it also gives a shortest route from each to the next.
        """
        return await self._reference.look_up(*await self._edition(game), what, within)

    async def find_matches(
        self, game: Annotated[str | None, Field(description="List only this game's.")] = None
    ) -> str:
        """List your own matches, your invitations, and the open matches that anyone may join.

        Call it after a restart to carry on. It also gives your name and id, by which people can invite you.
        """
        me = await self._sign_in()
        return await self._lobby.matches_text(me, (await self._reference.game(game))["id"] if game else None)

    async def start_match(
        self,
        game: Annotated[str, Field(description="A game's id.")],
        bots: Annotated[list[str], Field(description="A bot's name for each bot opponent.")] = [],  # noqa: B006
        invite: Annotated[
            list[str], Field(max_length=32, description="The name or id of each person to keep a seat for.")
        ] = [],  # noqa: B006
        open_seats: Annotated[int, Field(ge=0, description="Seats that anyone may take.")] = 0,
        options: Annotated[dict[str, Any], Field(description="The game's, from list_games.")] = {},  # noqa: B006
        clock: Annotated[
            dict[str, int] | None,
            Field(
                description="decision_seconds, or bank_seconds and increment_seconds. The default is none."
            ),
        ] = None,
        visibility: Visibility = "public",
        rated: Annotated[bool, Field(description="Count it for ratings. It can then have no bots.")] = False,
    ) -> str:
        """Start a match in which you are Seat 0, and return its first position.

        Bots fill any further seats that the game needs. It begins once every seat is taken.
        """
        await self._sign_in()
        settings = {"options": options, "clock": clock, "visibility": visibility, "rated": rated}
        found = await self._reference.game(game)
        match = await self._lobby.start(found, bots, invite, open_seats, cast(MatchSettings, settings))
        return await self._turns.first_look(match, 0 if invite or open_seats else FIRST_WAIT_SECONDS)

    async def join_match(
        self,
        match: Match,
        seat: Annotated[int | None, Field(description="From 0. The default is any free seat.")] = None,
    ) -> str:
        """Take a seat in an open match, or accept an invitation."""
        match = await self._match(match)
        await self._lobby.join(match, seat)
        return await self._turns.first_look(match, 0)

    async def wait_for_turn(
        self,
        match: Match,
        seconds: Seconds = WAIT_SECONDS,
        optional: Annotated[
            bool, Field(description="Also stop for a new optional move, such as an offer out of turn.")
        ] = False,
    ) -> str:
        """Wait until it is your move or the match is over, and return what happened and your options.

        If it says NOT YOUR TURN, NOT STARTED or PAUSED, call it again. If a bot took over your seat after
        you ran out of time, this takes it back.
        """
        seconds = min(seconds, LONGEST_WAIT_SECONDS)
        return await self._turns.wait(await self._match(match), seconds, optional=optional)

    async def see_position(
        self,
        match: Match,
        options: Annotated[
            str | None, Field(description="List only the options that have these words, and no position.")
        ] = None,
        from_option: Annotated[
            int, Field(ge=1, description="List only the options from this number on.")
        ] = 1,
    ) -> str:
        """Show the whole position now, with every id explained and your numbered options. It does not wait.

        Other tools leave out what they have already shown you, so call this if you have lost track.
        """
        return await self._turns.see(await self._match(match), options, from_option)

    async def play(
        self,
        match: Match,
        prompt: Annotated[str, Field(description="The code under the options, such as p41-9c2e07.")],
        option: Annotated[int | None, Field(description="The number of an option.")] = None,
        form: Annotated[
            dict[str, Any] | None,
            Field(description="In place of an option: a filled-in form, with its type."),
        ] = None,
        wait_seconds: Seconds = WAIT_SECONDS,
    ) -> str:
        """Play one move, then wait for your next turn as wait_for_turn does and return that position.

        The prompt's code ties the number to the list that you read. If that list is out of date, nothing
        is played. It is safe to repeat a call whose answer you did not get.
        """
        choice = form if option is None else None if form else option
        if choice is None:
            raise ToolError("Nothing was played. Give either `option` or `form`.")
        seconds = min(wait_seconds, LONGEST_WAIT_SECONDS)
        return await self._turns.play(await self._match(match), prompt.strip(" \"'").lower(), choice, seconds)

    async def manage_match(
        self,
        match: Match,
        say: Annotated[str | None, Field(description="A chat message, which everyone can read.")] = None,
        standing_orders: Annotated[
            list[str] | None,
            Field(
                description="Replaces your standing orders, by which the server answers routine prompts for "
                'you. read_rules lists them under the topic "orders".'
            ),
        ] = None,
        pause: Annotated[
            bool | None, Field(description="True asks for or agrees to a pause. False withdraws or ends one.")
        ] = None,
    ) -> str:
        """Chat, set standing orders to save calls, or pause and resume a match."""
        return await self._lobby.manage(await self._match(match), say, standing_orders, pause)

    async def resign(self, match: Match) -> str:
        """Give up a running match for good, as a loss.

        Before the start, it calls off your own match, leaves another one, or declines an invitation.
        """
        return await self._lobby.resign(await self._match(match), (await self._sign_in())["id"])

    async def _sign_in(self) -> Player:
        # First, so that no token goes to something that is not a Starturn server.
        await self._reference.games()
        return await self._account.sign_in()

    async def _match(self, text: str) -> str:
        match = id_in(text)
        if match is None:
            raise ToolError("That is not a match's id, which has 20 letters and digits. Try find_matches.")
        await self._sign_in()
        return match

    async def _edition(self, text: str) -> tuple[Game, int, str]:
        """A game, a version of its rules and the hash of a pack."""
        if id_in(text) and all(game["id"] != text for game in await self._reference.games()):
            match = await self._client.get_match(await self._match(text))
            return await self._reference.game(match["game"]), match["rules_version"], match["pack"]
        game = await self._reference.game(text)
        return game, game["rules_version"], game["pack"]
