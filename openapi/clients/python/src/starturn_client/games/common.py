"""`make specs` writes this file from openapi/openapi.json. Do not edit it."""

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict


class Bank(TypedDict):
    """A seat's time for the rest of the match. A running bank is empty at `since` + `left_ms`."""

    left_ms: int
    """What it holds or, if it is running, what it held at `since`."""
    since: int | None
    """When it last started to run, or null if it is stopped."""


class BankRanOutEvent(TypedDict):
    """A player's time bank is empty. They forfeit, as if they had resigned."""

    type: Literal["bank_ran_out"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class BotStoodInEvent(TypedDict):
    """A bot takes over from an absent player."""

    type: Literal["bot_stood_in"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    bot: str
    """The kind of bot."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class Clock(TypedDict):
    """A limit for each decision, a time bank for each seat, or both. A clock with a bank is served with all four fields, and means the same when it is sent back."""

    decision_seconds: int
    """After this long the server plays the prompt's default. With a bank it may be left out, and is then `max_bank_seconds`, which adds no limit."""
    bank_seconds: NotRequired[int]
    """Each seat's time for the whole match. A seat whose bank is empty forfeits."""
    increment_seconds: NotRequired[int]
    """Added to a seat's bank each time that it leaves `awaiting`, unless only its standing orders or the clock moved for it. The default is 0."""
    max_bank_seconds: NotRequired[int]
    """Increments never raise a bank above this. It cannot be less than `bank_seconds`. The default is twice the larger of the bank and the increment, at most 30 days, or the bank if there is no increment."""


class ClockRanOutEvent(TypedDict):
    """A player's time is up. The prompt's default follows in the same entry."""

    type: Literal["clock_ran_out"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class CommandsRanOutEvent(TypedDict):
    """A player has sent as many commands as a match allows."""

    type: Literal["commands_ran_out"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class Deadline(TypedDict):
    """When the clock plays a seat's default or its bank is empty, in milliseconds since the Unix epoch."""

    seat: int
    """The awaited seat."""
    at: int
    """When its time runs out."""


class DeadlinesExtendedEvent(TypedDict):
    """The clocks start again after an outage."""

    type: Literal["deadlines_extended"]
    """Tells this shape from the others."""
    deadlines: list[Deadline]
    """The new deadlines."""
    banks: NotRequired[list[Bank]]
    """By seat, the banks with their time given back. It is left out if the match has none."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class DrawExtendedEvent(TypedDict):
    """After an outage, the notaries get their time again."""

    type: Literal["draw_extended"]
    """Tells this shape from the others."""
    deadline: int
    """The new deadline."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class DrawRequestedEvent(TypedDict):
    """A command that draws is fixed, and waits for the notaries' values. Other commands wait too."""

    type: Literal["draw_requested"]
    """Tells this shape from the others."""
    number: int
    """From 1."""
    seat: int | None
    """The seat whose move it is, or null for the set-up."""
    deadline: int
    """When the notaries that have not answered are dropped."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class DrawSettledEvent(TypedDict):
    """The draw is made. The events that follow are those of the command that waited."""

    type: Literal["draw_settled"]
    """Tells this shape from the others."""
    number: int
    """The draw."""
    seat: int | None
    """The seat whose move it is, or null for the set-up."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class InvitationWithdrawnEvent(TypedDict):
    """An invitation is declined or withdrawn."""

    type: Literal["invitation_withdrawn"]
    """Tells this shape from the others."""
    player: str
    """The invited player's id."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class MatchAbortedEvent(TypedDict):
    """The match ends with no result. It is always the last event."""

    type: Literal["match_aborted"]
    """Tells this shape from the others."""
    reason: Literal["expired", "operator", "player", "tournament"]
    """Who ended it, or `expired` if its seats never filled, or `tournament` if its tournament called it off."""
    seed: str
    """The secret behind the dice, in hex."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class MatchPausedEvent(TypedDict):
    """Every player has agreed. Clocks, bots and standing orders stop."""

    type: Literal["match_paused"]
    """Tells this shape from the others."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class MatchResumedEvent(TypedDict):
    """A pause ends."""

    type: Literal["match_resumed"]
    """Tells this shape from the others."""
    seat: int | None
    """The seat of the player who ended it, or null if no player is left."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class MatchStartedEvent(TypedDict):
    """The last seat is taken, and play begins."""

    type: Literal["match_started"]
    """Tells this shape from the others."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class NotariesAwaitedEvent(TypedDict):
    """Every seat is taken, and the set-up waits for notaries to join."""

    type: Literal["notaries_awaited"]
    """Tells this shape from the others."""
    deadline: int
    """When those that have not joined are dropped."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class NotaryAnsweredEvent(TypedDict):
    """A notary opens its value. It tells nothing of the draw without the secret seed."""

    type: Literal["notary_answered"]
    """Tells this shape from the others."""
    notary: str
    """Its player id."""
    number: int
    """The draw."""
    value: str
    """32 bytes, in hex."""
    commitment: str
    """The hash that fixes its value for the next draw."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class NotaryDroppedEvent(TypedDict):
    """A notary did not join or answer in time, and the match goes on without it."""

    type: Literal["notary_dropped"]
    """Tells this shape from the others."""
    notary: str
    """Its player id."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class NotaryJoinedEvent(TypedDict):
    """A notary joins, or returns after a drop."""

    type: Literal["notary_joined"]
    """Tells this shape from the others."""
    notary: str
    """Its player id."""
    public_key: str
    """Its Ed25519 key, in hex."""
    commitment: str
    """The hash that fixes its value for the next draw."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class Occupant(TypedDict):
    """Who holds a seat. A free seat has neither a player nor a bot. With both, the bot stands in."""

    player: str | None
    """The player's id."""
    bot: str | None
    """The bot's name."""
    team: int | None
    """The seat's team, where the game's options make teams."""


class PauseRequestExpiredEvent(TypedDict):
    """A request to pause has stood for a day, and stops counting."""

    type: Literal["pause_request_expired"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class PauseRequestWithdrawnEvent(TypedDict):
    """A player no longer asks for a pause."""

    type: Literal["pause_request_withdrawn"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class PauseRequestedEvent(TypedDict):
    """A player asks for a pause, or agrees to one."""

    type: Literal["pause_requested"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    expires_at: int
    """When the request stops counting."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class PlayerInvitedEvent(TypedDict):
    """The creator invites a player."""

    type: Literal["player_invited"]
    """Tells this shape from the others."""
    player: str
    """The invited player's id."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class Result(TypedDict):
    winners: list[int]
    """The seats that won. A draw has none."""
    ranks: list[int]
    """By seat, from 1. Equals share a rank."""
    scores: list[int]
    """By seat, in the game's own measure."""
    reason: str
    """How it ended: `resignation`, `out_of_time`, `entry_limit`, or a word of the game's."""
    forfeited: list[int]
    """The seats that resigned, emptied their bank, or were left to a bot in a rated match. They rank last."""


class SeatLeftEvent(TypedDict):
    """A player leaves before the start."""

    type: Literal["seat_left"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class SeatReclaimedEvent(TypedDict):
    """A player takes over from the bot that stood in."""

    type: Literal["seat_reclaimed"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class SeatResignedEvent(TypedDict):
    """A player resigns."""

    type: Literal["seat_resigned"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class SeatTakenEvent(TypedDict):
    """A player or a bot joins."""

    type: Literal["seat_taken"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    player: str | None
    """The player's id, or null for a bot."""
    bot: str | None
    """The kind of bot, or null for a player."""
    entropy: str | None
    """The hash of the text that the player mixed into the dice, if any."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class Settings(TypedDict):
    """What a match was created with."""

    game: str
    """The game's id."""
    seats: int
    """How many play, bots included."""
    options: dict[str, Any]
    """The game's house rules and variants. Any that a creator leaves out has its default."""
    pack: str | None
    """The hash of the content pack. A creator who leaves it out gets the game's."""
    visibility: Literal["private", "public", "unlisted"]
    """An `unlisted` match is left out of lists and searches. A `private` one exists only for its creator and invitees."""
    rated: bool
    """Whether the result changes ratings. A rated match is public, and between people."""
    tag: str | None
    """A label to find matches by, such as a tournament's."""
    clock: Clock | None
    """The time for each decision, a time bank for each seat, or both. Null is no limit."""
    spectator_delay_seconds: int
    """How far whoever holds no seat is kept behind a running match."""
    bot_pace_ms: int
    """How long a bot waits after the last entry."""
    coached: NotRequired[bool]
    """Whether its players may ask for suggested moves. Such a match is neither rated nor part of a saga. The server leaves it out unless it is true."""
    require_signatures: NotRequired[bool]
    """Whether a seat's unsigned commands are refused. The server leaves it out unless it is true."""
    notaries: NotRequired[list[str]]
    """The player ids of the notaries that guard the dice. The server leaves it out if there are none."""
    notary_seconds: NotRequired[int]
    """How long a notary has to join or answer before it is dropped. The default is 30. It needs `notaries`."""


class StandingOrdersSetEvent(TypedDict):
    """A player replaces their standing orders."""

    type: Literal["standing_orders_set"]
    """Tells this shape from the others."""
    seat: int
    """The seat that it concerns."""
    decline: list[str]
    """The names of the orders that stand now."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class Episode(TypedDict):
    """Which chapter of which saga a match plays, and for whom its seats are kept."""

    id: str
    """The saga's id."""
    chapter: int
    """The chapter's number."""
    group: list[Occupant]
    """For whom each seat is kept."""


class Fixture(TypedDict):
    """Which table of which tournament a match plays, and for whom its seats are kept."""

    id: str
    """The tournament's id."""
    round: int
    """The round's number."""
    table: int
    """The table's number in that round."""
    group: list[Occupant]
    """For whom each seat is kept."""


class MatchCreatedEvent(TypedDict):
    """The match is created. It is always the first event."""

    type: Literal["match_created"]
    """Tells this shape from the others."""
    match: str
    """The match's id."""
    creator: str
    """The id of the player who created it."""
    settings: Settings
    """What was asked for, with every option and the pack's hash filled in."""
    format: int
    """The version of the log's format."""
    match_version: int
    """The version of the rules that all games share, such as those of clocks."""
    rules_version: int
    """The version of the game's rules."""
    commitment: str
    """The SHA-256 of the secret seed."""
    saga: NotRequired[Episode | None]
    """The saga's chapter that it plays, if any."""
    invited: NotRequired[list[str]]
    """The ids of the players who are invited from the start."""
    expiry_seconds: NotRequired[int | None]
    """How long it may wait for players."""
    rematch_of: NotRequired[str | None]
    """The id of the match that this is a rematch of."""
    tournament: NotRequired[Fixture | None]
    """The tournament's table that it plays, if any."""
    lineup: NotRequired[list[Occupant]]
    """Whom matchmaking gave each seat. It is absent from any other match."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


class MatchFinishedEvent(TypedDict):
    """The match ends with a result. It is always the last event."""

    type: Literal["match_finished"]
    """Tells this shape from the others."""
    result: Result
    """The winners, ranks and scores."""
    seed: str
    """The secret behind the dice, in hex."""
    text: str
    """The event as a sentence. `Seat N` in it always means a player, whose name you can put in."""


MatchEvent: TypeAlias = (
    MatchCreatedEvent
    | PlayerInvitedEvent
    | InvitationWithdrawnEvent
    | SeatTakenEvent
    | SeatLeftEvent
    | MatchStartedEvent
    | StandingOrdersSetEvent
    | ClockRanOutEvent
    | DeadlinesExtendedEvent
    | BankRanOutEvent
    | PauseRequestedEvent
    | PauseRequestWithdrawnEvent
    | PauseRequestExpiredEvent
    | MatchPausedEvent
    | MatchResumedEvent
    | BotStoodInEvent
    | SeatReclaimedEvent
    | SeatResignedEvent
    | CommandsRanOutEvent
    | NotaryJoinedEvent
    | NotariesAwaitedEvent
    | DrawRequestedEvent
    | NotaryAnsweredEvent
    | NotaryDroppedEvent
    | DrawExtendedEvent
    | DrawSettledEvent
    | MatchFinishedEvent
    | MatchAbortedEvent
)
"""A fact that any match can have, whatever its game."""
