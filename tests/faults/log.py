"""The log, read straight from Postgres, for the checker to hold the clients' history against."""

from typing import NamedTuple

import msgspec

from starturn_domain.lab.installed import installed_games
from starturn_domain.match.aggregate import Match
from starturn_domain.match.context import MatchContext
from starturn_domain.match.edition import built_in_edition
from starturn_domain.match.entry import read_created
from starturn_domain.match.seed import Seed
from starturn_domain.tournament.events import read_tournament_entry

EDITIONS = {name: built_in_edition(game) for name, game in installed_games().items()}


class Row(NamedTuple):
    seq: int
    link: str
    body: bytes
    entry: dict

    def has(self, event):
        return any(each["type"] == event for each in self.entry["events"])


class Log(NamedTuple):
    seed: bytes
    rows: list

    def draws(self):
        """The entry of each draw request, with the one that settled it or None."""
        requests = [row for row in self.rows if row.has("draw_requested")]
        settling = [row for row in self.rows if row.has("draw_settled")]
        return [(row, next((each for each in settling if each.seq >= row.seq), None)) for row in requests]

    def fold(self):
        """The match at each `seq`, from 0."""
        created = read_created(self.rows[0].body)
        edition = EDITIONS[created.settings.game]
        matches = [
            Match.before_first_entry(MatchContext(created, edition.game, edition.content, Seed(self.seed)))
        ]
        for row in self.rows:
            matches.append(matches[-1].follow(row.body, bytes.fromhex(row.link)).after)
        return matches


async def log_of(database, match):
    seed = await database.fetchval("SELECT seed FROM seeds WHERE match_id = $1", match)
    rows = await database.fetch("SELECT seq, link, body FROM entries WHERE match_id = $1 ORDER BY seq", match)
    return Log(seed, [Row(seq, link.hex(), body, msgspec.json.decode(body)) for seq, link, body in rows])


async def tournament_log_of(database, tournament):
    query = "SELECT body FROM tournament_entries WHERE tournament_id = $1 ORDER BY seq"
    return [read_tournament_entry(body) for (body,) in await database.fetch(query, tournament)]
