"""How a match stands for the agent: who plays, who is awaited, the clocks and the result."""

from collections.abc import Iterable, Iterator, Mapping

from starturn_client import MatchDocument, has_ended
from starturn_client.shapes import Bank, BaseSummary, Result

from .values import inline, quoted


def is_playing(match: MatchDocument) -> bool:
    return match["seat"] is not None and match["seat"] not in match["resigned"] and not has_ended(match)


def has_stand_in(match: MatchDocument) -> bool:
    return is_playing(match) and match["seat"] is not None and bool(match["seats"][match["seat"]]["bot"])


def may_move(match: MatchDocument) -> bool:
    """Whether there is a prompt that no standing order is about to answer, outside a pause."""
    prompt, seat = match["prompt"], match["seat"]
    if prompt is None or seat is None or match.get("paused_at") is not None:
        return False
    return prompt["optional"] or not (prompt.get("order") or prompt["kind"] in match["orders"][seat])


def must_move(match: MatchDocument) -> bool:
    return may_move(match) and match["prompt"] is not None and not match["prompt"]["optional"]


def seats_text(match: BaseSummary, me: str, names: Mapping[str, str]) -> str:
    """Players choose their names, so those appear only here and in quotes. All other text says `Seat N`."""
    parts = []
    for number, seat in enumerate(match["seats"]):
        player, bot = seat["player"], seat["bot"]
        if player:
            who = "YOU" if player == me else f"the player {quoted(names.get(player, player))}"
            who += " (resigned)" if number in match["resigned"] else " (a bot stands in)" if bot else ""
        else:
            who = f"the {inline(bot)} bot" if bot else "free"
        parts.append(f"Seat {number}: {who}" + ("" if seat["team"] is None else f", team {seat['team']}"))
    return "; ".join(parts)


def status_lines(match: MatchDocument, now: int) -> Iterator[str]:
    """What the agent should do next. `now` is the server's time."""
    if has_ended(match):
        result = match["result"]
        yield f"MATCH OVER. {_result_text(result, match['seat']) if result else 'It was aborted.'}"
        return
    yield from _clock_lines(match, now)
    if asking := [each["seat"] for each in match.get("pause_requests", ())]:
        agree = is_playing(match) and match["seat"] not in asking and match["paused_at"] is None
        yield f"A pause is asked for by {_seats(asking)}." + (" To agree, use manage_match." if agree else "")
    if match["seat"] in match["resigned"]:
        yield "YOU ARE OUT of this match: you resigned, or your time ran out. The others play on."
    elif match["status"] == "open":
        free = sum(not (seat["player"] or seat["bot"]) for seat in match["seats"])
        step = "wait_for_turn" if is_playing(match) else "join_match to take one"
        yield f"NOT STARTED. Free seats: {free}. Call {step}."
    elif match.get("paused_at") is not None:
        yield "PAUSED by all the players. Call wait_for_turn, or end the pause with manage_match."
    elif not is_playing(match):
        yield f"You are only watching. The match waits for {_seats(match['awaiting'])}."
    elif has_stand_in(match):
        yield "A bot has your seat, because you ran out of time. Call wait_for_turn to take it back."
    elif not must_move(match):
        ordered = " Your standing order is about to answer." if match["seat"] in match["awaiting"] else ""
        yield f"NOT YOUR TURN. The match waits for {_seats(match['awaiting'])}.{ordered} Call wait_for_turn."
    elif others := [seat for seat in match["awaiting"] if seat != match["seat"]]:
        yield f"Deciding at the same time as you: {_seats(others)}."


def _result_text(result: Result, seat: int | None) -> str:
    winners = result["winners"]
    if not winners:
        verdict = "It is a draw."
    elif seat is None:
        verdict = f"Won by {_seats(winners)}."
    else:
        verdict = f"You {'won' if seat in winners else 'lost'}. Won by {_seats(winners)}."
    standings = "; ".join(
        f"Seat {number}: rank {rank}, score {score}"
        for number, (rank, score) in enumerate(zip(result["ranks"], result["scores"], strict=True))
    )
    return f"{verdict} Reason: {inline(result['reason'])}. {standings}."


def _clock_lines(match: MatchDocument, now: int) -> Iterator[str]:
    seat = match["seat"]
    if seat is None or not is_playing(match):
        return
    bank = _left(match["banks"][seat], now) if match.get("banks") else None
    for deadline in match["deadlines"]:
        if deadline["seat"] == seat and (bank is None or deadline["at"] - now < bank):
            yield f"CLOCK: move within {_seconds(deadline['at'] - now)}, or the default is played for you."
    if bank is not None:
        yield f"CLOCK: your time bank has {_seconds(bank)}. If it runs out, you forfeit."


def _left(bank: Bank, now: int) -> int:
    return bank["left_ms"] if bank["since"] is None else bank["since"] + bank["left_ms"] - now


def _seconds(milliseconds: int) -> str:
    return f"{max(0, milliseconds) // 1000} s"


def _seats(seats: Iterable[int]) -> str:
    return ", ".join(f"Seat {seat}" for seat in seats) or "nobody"
