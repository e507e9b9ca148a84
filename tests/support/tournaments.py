"""Runs tournaments through the API."""

from tests.support.client import id_of


async def tournament(organiser, kind="swiss", *, game="tally", seats=2, people=(), bots=0, **more):
    """Creates one, enters people and then bots, and gives its path."""
    wanted = {"game": game, "seats": seats, "format": kind} | ({"rounds": 2} if kind == "swiss" else {})
    if game == "tally":
        more["settings"] = {"options": {"rounds": 1}} | more.get("settings", {})
    path = f"/tournaments/{(await organiser.post('/tournaments', wanted | more))['id']}"
    for person in people:
        await person.post(f"{path}/entrants")
    for _ in range(bots):
        await organiser.post(f"{path}/entrants", {"bot": "random"})
    return path


async def started(organiser, *arguments, **more):
    path = await tournament(organiser, *arguments, **more)
    await organiser.post(f"{path}/start")
    return path


async def tables_of(api, path, round_number=1):
    """The round's tables, once it is paired."""
    document = await api.until(path, lambda document: len(document["rounds"]) >= round_number)
    return document["rounds"][round_number - 1]["tables"]


async def table_when(api, path, condition, round_number=1, number=1):
    def table(document):
        return document["rounds"][round_number - 1]["tables"][number - 1]

    await tables_of(api, path, round_number)
    return table(await api.until(path, lambda document: condition(table(document))))


def at(table, people):
    """Those of the people who belong at the table's match, in the order of their seats."""
    by_id = {person.player: person for person in people}
    return [
        by_id[seat["player"]] for seat in table["seats"] if seat["player"] in by_id and not seat["no_show"]
    ]


def match_of(table):
    return f"/matches/{table['match']}"


async def sit(table, people):
    for person in at(table, people):
        await person.post(f"{match_of(table)}/seats")


async def play(table, people, winner=0):
    """Plays one round of Tally, in which only the winner rolls. Without a winner it is a draw."""
    await sit(table, people)
    for place, person in enumerate(at(table, people)):
        await person.send(match_of(table), "roll" if place == winner else "pass")


def points(document):
    return {row["player"] or row["entrant"]: row["points"] for row in document["standings"]}


async def advanced(api, path):
    """The document, after the node has done all that is due."""
    await api.services.tournaments._rounds.advance(id_of(path))
    return await api.get(path)
