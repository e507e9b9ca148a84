"""Who may write to and read each of a match's channels. Routes and frames both ask here.

A channel is stored under its own name, except that each team has one: `team 0`, `team 1`.
"""

from enum import StrEnum

from starturn_adapters.store.messages import ChatMessage
from starturn_domain.kernel import Reason, Refusal, Value
from starturn_domain.match.aggregate import Match
from starturn_domain.match.audience import is_delayed, own_audience
from starturn_domain.match.seating import seat_of


class Channel(StrEnum):
    TABLE = "table"
    TEAM = "team"
    SPECTATORS = "spectators"


class Message(Value):
    id: str
    match: str
    player: str
    channel: Channel
    text: str
    at: int
    seq: int


def item_of(stored: ChatMessage) -> Message:
    assert stored.player is not None
    assert stored.text is not None
    return Message(
        stored.id, stored.match, stored.player, channel_of(stored), stored.text, stored.at, stored.seq
    )


def channel_of(stored: ChatMessage) -> Channel:
    return Channel(stored.channel.partition(" ")[0])


def readable(match: Match, player: str | None) -> dict[Channel, str]:
    """The stored name of each channel that an admitted viewer may read."""
    channels = {Channel.TABLE: Channel.TABLE.value}
    if team := _team_channel(match, player):
        channels[Channel.TEAM] = team
    # Without a token, the reader could be a player who has left theirs out.
    if match.state.status.ended or (player and seat_of(match.state, player) is None):
        channels[Channel.SPECTATORS] = Channel.SPECTATORS.value
    return channels


def writable(match: Match, player: str, wanted: Channel | None) -> str:
    """The stored name of the channel. It refuses one that is not the player's."""
    if seat_of(match.state, player) is None:
        if wanted in (None, Channel.SPECTATORS):
            return Channel.SPECTATORS.value
        raise Refusal(
            Reason.NOT_SEATED, "Without a seat, you can write only to `spectators`.", field="channel"
        )
    if wanted is Channel.SPECTATORS:
        raise Refusal(Reason.FORBIDDEN, "A player writes to `table` or `team`.", field="channel")
    if wanted is not Channel.TEAM:
        return Channel.TABLE.value
    if team := _team_channel(match, player):
        return team
    detail = "Team talk needs a match with teams that has started, and a seat that you have not resigned."
    raise Refusal(Reason.FORBIDDEN, detail, field="channel")


def is_due(match: Match, player: str | None, message: ChatMessage, now: int) -> bool:
    """Table talk is delayed as the moves are. What was said before the start never is."""
    if message.channel != Channel.TABLE or not is_delayed(match, player):
        return True
    return message.seq < (match.state.started or 0) or message.at + delay_ms(match) <= now


def delay_ms(match: Match) -> int:
    return 1000 * match.context.created.settings.spectator_delay_seconds


def _team_channel(match: Match, player: str | None) -> str | None:
    """Before the start a player could still change teams. After resigning they lose their seat's secrets."""
    seat = own_audience(match, player)
    if match.state.started is None or not isinstance(seat, int):
        return None
    team = match.state.seats[seat].team
    return None if team is None else f"{Channel.TEAM} {team}"
