"""The server's games, with their rules, coaching and packs."""

import re
from collections.abc import Iterator

import httpx
from mcp.server.mcpserver.exceptions import ToolError

from starturn_client import Starturn, StarturnError
from starturn_client.shapes import Coaching, Game, Json, Rule, Rules

from .pack import Pack
from .schemas import field_lines, option_lines
from .values import indented, inline, quoted, words_of

_RULE_NUMBER = re.compile(r"(?:\b([a-z]+)[- ]?)?(\d+)\b")


class Reference:
    """Rules and packs never change, so each is fetched once."""

    def __init__(self, client: Starturn) -> None:
        self._client = client
        self._games: list[Game] = []
        self._rules: dict[tuple[str, int], Rules] = {}
        self._coaching: dict[str, Coaching] = {}
        self._packs: dict[str, Pack] = {}
        self._spec: Json | None = None

    async def games(self, *, refresh: bool = False) -> list[Game]:
        if refresh or not self._games:
            try:
                page = await self._client.list_games()
            except StarturnError as error:
                if error.code != "http_error" or error.passing:
                    raise
                raise self._not_starturn(f"status {error.status}") from None
            if not isinstance(page, dict) or not isinstance(page.get("items"), list):
                raise self._not_starturn("something else")
            self._games = page["items"]
        return self._games

    def _not_starturn(self, answer: str) -> ToolError:
        return ToolError(
            f"{self._client.url} is not a Starturn server: asked for its games, it answered with {answer}. "
            "Ask your user to check the address, and whether it needs https://."
        )

    async def game(self, name: str) -> Game:
        """By its id or its title."""
        for refresh in (False, True):
            for game in await self.games(refresh=refresh):
                if words_of(name) in (words_of(game["id"]), words_of(game["title"])):
                    return game
        known = ", ".join(game["id"] for game in self._games)
        raise ToolError(f"There is no game {quoted(name)}. The games are {known}.")

    async def rules(self, game: str, version: int) -> Rules:
        if (game, version) not in self._rules:
            self._rules[game, version] = await self._client.get_rules(game, rules_version=version)
        return self._rules[game, version]

    async def coaching(self, game: Game) -> Coaching | None:
        if game.get("coaching") and game["id"] not in self._coaching:
            self._coaching[game["id"]] = await self._client.get_coaching(game["id"])
        return self._coaching.get(game["id"])

    async def pack(self, pack_hash: str) -> Pack:
        if pack_hash not in self._packs:
            self._packs[pack_hash] = Pack((await self._client.get_pack(pack_hash))["content"])
        return self._packs[pack_hash]

    async def games_text(self) -> str:
        lines = []
        for game in await self.games(refresh=True):
            coaching = await self.coaching(game)
            low, high = game["seats"]["min"], game["seats"]["max"]
            seats = low if low == high else f"{low} to {high}"
            goal = coaching["goal"] if coaching else ""
            lines.append(f"{game['id']}: {game['title']}, for {seats} seats. {goal}".rstrip())
            lines.append(f"  Bots: {', '.join(game['bots'])}")
            if options := list(option_lines(game["options"])):
                lines += indented(["Options:", *indented(options)])
        return "\n".join(lines)

    async def rules_text(self, game: Game, version: int, topic: str) -> str:
        topic = topic.strip().casefold()
        if topic == "fields":
            lines = field_lines(await self._openapi(), game["id"])
            return "\n".join(lines) or "The game does not describe its fields."
        if topic == "orders":
            return "\n".join(order_lines(game)) or "The game has no standing orders."
        rules = await self.rules(game["id"], version)
        if not rules["items"]:
            return rules["guide"] or "The game has no written rules. Go by its prompts and their options."
        sections = "; ".join(dict.fromkeys(rule["section"] for rule in rules["items"]))
        if topic in ("", "guide"):
            return (
                f"{rules['guide'] or ''}\n# More\n\nThe {len(rules['items'])} numbered rules have these "
                f'sections: {sections}.\nThe topic "fields" explains the fields of a position.'
            )
        if found := _matching(rules["items"], topic):
            return "\n".join(_rule_lines(found))
        raise ToolError(f"No rule of {game['title']} matches {quoted(topic)}. The sections are: {sections}.")

    async def look_up(self, game: Game, version: int, pack_hash: str, what: list[str], within: int) -> str:
        pack, rules = await self.pack(pack_hash), (await self.rules(game["id"], version))["items"]

        def rules_on(query: str) -> list[str]:
            phrase = query.casefold().replace("_", " ").strip()
            return [f"{rule['id']} {rule['text']}" for rule in rules if phrase in rule["text"].casefold()]

        return pack.look_up(what, within, rules_on) if what else pack.contents()

    async def _openapi(self) -> Json:
        """It is not under `/v1`, so the library has no call for it."""
        if self._spec is None:
            try:
                async with httpx.AsyncClient(verify=self._client.tls or True, timeout=30) as http:
                    self._spec = (
                        (await http.get(f"{self._client.url}/openapi.json")).raise_for_status().json()
                    )
            except (httpx.HTTPError, ValueError) as error:
                raise ToolError(f"{self._client.url}/openapi.json cannot be read: {error!r}") from None
        return self._spec


def order_lines(game: Game) -> list[str]:
    return [f"{inline(order['kind'])}: {order['label']}" for order in game["orders"]]


def _matching(rules: list[Rule], topic: str) -> list[Rule]:
    """By numbers such as `BN-12` or `12`, by a section's title, or by words of the text."""
    if topic == "all":
        return rules
    if not _RULE_NUMBER.sub("", topic).strip(" ,;"):
        numbers = {number for _, number in _RULE_NUMBER.findall(topic)}
        prefixes = {prefix for prefix, _ in _RULE_NUMBER.findall(topic)} - {"", "rule", "rules", "and"}
        numbered = [
            rule
            for rule in rules
            if rule["id"].rpartition("-")[2] in numbers and prefixes <= words_of(rule["id"])
        ]
        if numbered:
            return numbered
    wanted = words_of(topic)
    return [rule for rule in rules if words_of(rule["section"]) == wanted] or [
        rule
        for rule in rules
        if all(word in f"{rule['id']} {rule['section']} {rule['text']}".casefold() for word in wanted)
    ]


def _rule_lines(rules: list[Rule]) -> Iterator[str]:
    section = None
    for rule in rules:
        if rule["section"] != section:
            section = rule["section"]
            yield f"# {section}"
        yield f"{rule['id']} {rule['text']}"
