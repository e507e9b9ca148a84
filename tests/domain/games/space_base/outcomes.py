"""Every way in which a seat's roll can end, found by playing each answer with the real moves."""

from collections import Counter

import msgspec

from starturn_domain.games.space_base import commands as c
from starturn_domain.games.space_base.asks import console_asks
from starturn_domain.games.space_base.questions import QUESTIONS
from starturn_domain.games.space_base.rules.rewards import activate
from starturn_domain.kernel import Draws, Table
from tests.domain.games.space_base.positions import GAME


class TooMany(Exception):
    pass


def scratch(setup, state):
    return Table(GAME, setup, state, Draws(b"", "", {}))


def outcomes(position, seat, command, most_states=3000):
    """Each is what the seat has that can be counted, and the rest, which has to be equal to compare."""
    found, seen, waiting = [], set(), [(position.state, command)]
    while waiting:
        state, command = waiting.pop()
        if isinstance(command, c.Reroll | c.Cure):
            found.append((Counter(), ("left to chance", command)))
            continue
        table = scratch(position.setup, state)
        QUESTIONS[console_asks(state)[seat].kind].moves[type(command)].play(table, seat, command)
        while not table.state.work[seat].choices and (due := table.state.work[seat].due):
            activate(table, seat, due[0].sector)
        player, work = table.state.players[seat], table.state.work[seat]
        if (key := msgspec.msgpack.encode((player, work))) in seen:
            continue
        seen.add(key)
        if len(seen) > most_states:
            raise TooMany
        if work.choices or not player.roll.allocated:
            question = QUESTIONS[console_asks(table.state)[seat].kind]
            waiting += [(table.state, answer) for answer in question.legal(table, seat)]
        else:
            found.append(_outcome(player, work))
    return found


def _outcome(player, work):
    counts = Counter(
        {name: getattr(player, name) for name in ("credits", "income", "vp", "tokens", "bonus_rolls")}
    )
    counts.update(player.charges)
    counts.update(player.stored_dice)
    rights = [each for each in work.queued if type(each.effect).__name__ in ("Claim", "Buy", "BuyInto")]
    counts.update(rights)
    return counts, (player.sectors, player.forecasts, [each for each in work.queued if each not in rights])


def at_least_as_good(ours, theirs):
    """Whether for each of their outcomes, one of ours has as much of everything."""
    return all(any(own >= counts and kept == rest for own, kept in ours) for counts, rest in theirs)
