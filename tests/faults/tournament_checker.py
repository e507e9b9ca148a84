"""Holds a tournament's log against its plan, its matches and what its clients were told."""

import itertools
from collections import Counter
from typing import NamedTuple

import msgspec

from starturn_domain.kernel import Result
from starturn_domain.kernel.document import Fixture
from starturn_domain.match.entry import key_hash
from starturn_domain.tournament import events as e
from starturn_domain.tournament import verifying
from starturn_domain.tournament.document import tournament_document
from starturn_domain.tournament.fold import fold
from tests.faults.checker import Anomaly
from tests.faults.history import digest


class Played(NamedTuple):
    """A match that names the tournament, as the match's own log has it."""

    fixture: Fixture
    status: str
    result: Result | None

    @classmethod
    def of(cls, match):
        return cls(match.context.created.tournament, match.state.status, match.state.result)


def check_tournament(tournament, story, entries, matches):
    """`matches` has a `Played` for every match in the store that names it."""
    rounds = _rounds(entries)
    found = [
        *_requests(tournament, story, entries),
        *_schedule(story.plan, entries, rounds),
        *(each for number, events in enumerate(rounds, 1) for each in _tables(number, events, matches)),
        *_orphans(entries, matches),
    ]
    try:
        results = {match: played.result for match, played in matches.items()}
        found += [("unsound", fault) for fault in verifying.faults(tournament, entries, results)]
        found += _documents(tournament, story, entries)
    except (AssertionError, LookupError) as error:
        found.append(("unsound", f"Its log cannot be folded: {error!r}"))
    return [Anomaly(kind, tournament, detail) for kind, detail in found]


def _rounds(entries):
    """The events of each round, from its pairing on."""
    rounds = [[]]
    for event in (event for entry in entries for event in entry.events):
        rounds += [[]] if isinstance(event, e.RoundPaired) else []
        rounds[-1].append(event)
    return rounds[1:]


def _requests(tournament, story, entries):
    """Every request was sent until it was acknowledged."""
    logged = Counter((entry.by, entry.asked and entry.asked.key) for entry in entries if entry.by)
    for player, key in story.asked:
        if (times := logged.pop((player, key_hash(tournament, key)), 0)) != 1:
            yield "doubled" if times else "lost", f"{key} is in the log {times} times."
    if logged:
        yield "phantom", f"Nobody sent {list(logged)}."


def _schedule(plan, entries, rounds):
    if not isinstance(entries[-1].events[-1], e.TournamentFinished):
        yield "unfinished", f"It stands at entry {len(entries)}."
    if len(rounds) != plan.rounds:
        yield "wrong round", f"It has {len(rounds)} rounds, and not {plan.rounds}."
    for number, (paired, *_) in enumerate(rounds, 1):
        placed = [*itertools.chain(*paired.tables), *paired.byes]
        is_whole = number == 1 or not (plan.withdrawal or plan.format == "knockout")
        if len(set(placed)) != len(placed) or (is_whole and len(placed) != plan.entrants):
            yield "wrong round", f"Round {number} is {paired}."


def _tables(number, events, matches):
    """Each table opens a match, opens another only once that is dropped, and is scored once."""
    for table in range(1, len(events[0].tables) + 1):
        own, where = [each for each in events if getattr(each, "table", None) == table], (number, table)
        if [each for each in own if isinstance(each, e.TableScored)] != own[-1:] or not own:
            yield "wrong table", f"Round and table {where} is not scored once, at its end: {own}"
            continue
        # A walkover has no match of its own.
        steps = own[:-1] if own[-1].ending is e.TableEnding.WALKOVER else own
        for opened, closed in itertools.zip_longest(steps[::2], steps[1::2]):
            played = matches.get(opened.match) if isinstance(opened, e.MatchOpened) else None
            if not played or (played.fixture.round, played.fixture.table) != where:
                yield "wrong table", f"Round and table {where} has {opened}, whose match is {played}."
            elif not isinstance(closed, e.MatchDropped | e.TableScored):
                yield "wrong table", f"Round and table {where} never closes {opened.match}."
            elif not _agrees(opened, closed, played):
                yield "wrong result", f"Round and table {where} has {closed}, and its match {played}."


def _agrees(opened, closed, played):
    """No deadline passes here. So a match is dropped only if it was called off, or is a knockout's draw."""
    if isinstance(closed, e.MatchDropped):
        is_draw = played.result is not None and len(set(played.result.ranks)) == 1
        return is_draw if closed.replay else played.status == "aborted"
    ranks = played.result and list(zip(opened.entrants, played.result.ranks, strict=True))
    return closed.ending is e.TableEnding.PLAYED and ranks == [(p.entrant, p.rank) for p in closed.places]


def _orphans(entries, matches):
    named = Counter(verifying.matches_in(entries))
    for match, played in matches.items():
        if named[match] > 1:
            yield "wrong table", f"Match {match} is opened {named[match]} times."
        if not named[match] and played.status != "aborted":
            yield "orphan", f"Match {match} is {played.status}, and the log does not name it."


def _documents(tournament, story, entries):
    for seq, seen in story.documents:
        rebuilt = tournament_document(fold(tournament, entries[:seq]), {})
        if seen != digest(msgspec.json.decode(msgspec.json.encode(rebuilt))):
            yield "wrong document", f"A client was shown a document at {seq} that is not the log's."
