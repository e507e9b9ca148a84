"""The server's JSON, as plain dictionaries. Times are milliseconds since the Unix epoch.

A `Base` shape has the fields that are alike in every game. `game_shapes` adds the rest with a game's types.
"""

from typing import Any, Generic, Literal, NotRequired, TypeAlias, TypedDict, TypeVar

ItemT = TypeVar("ItemT")

Status: TypeAlias = Literal["open", "running", "finished", "aborted"]
Visibility: TypeAlias = Literal["public", "unlisted", "private"]
Audience: TypeAlias = int | Literal["public", "all"]
Scope: TypeAlias = Literal["read", "play", "manage"]
AppScope: TypeAlias = Literal["read", "play"]
ActorKind: TypeAlias = Literal["player", "bot", "clock", "order", "operator", "notary"]
ExportFormat: TypeAlias = Literal[1, 2]
Json: TypeAlias = dict[str, Any]
Command: TypeAlias = Json
Event: TypeAlias = Json


class Page(TypedDict, Generic[ItemT]):
    items: list[ItemT]
    next: Any


class Problem(TypedDict):
    status: int
    code: str
    detail: str
    rule: NotRequired[str]
    field: NotRequired[str]
    retry_after: NotRequired[float]


class Player(TypedDict):
    id: str
    name: str
    erased: NotRequired[bool]
    moderator: NotRequired[bool]
    banned: NotRequired[bool]
    created_at: NotRequired[int]


class Registered(Player):
    token: str


class Token(TypedDict):
    id: str
    name: str
    scopes: list[Scope]
    created_at: int
    kind: Literal["device", "app", "personal"]
    app: str | None
    expires_at: int | None
    used_at: int | None


class IssuedToken(Token):
    token: str


class Restriction(TypedDict):
    kind: Literal["ban", "mute", "name"]
    reason: str
    until: int | None


class Account(Player):
    token: Token
    restrictions: NotRequired[list[Restriction]]


class LinkCode(TypedDict):
    code: str
    expires_at: int
    url: str
    qr: list[str]


class RecoveryCodes(TypedDict):
    codes: list[str]


class RecoveryCodesLeft(TypedDict):
    left: int


class PasskeyChallenge(TypedDict):
    options: Json


class Passkey(TypedDict):
    id: str
    name: str
    host: str
    created_at: int
    used_at: int | None


class OauthToken(TypedDict):
    access_token: str
    token_type: Literal["Bearer"]
    expires_in: int
    scope: str


class PendingAuthorization(TypedDict):
    """Send the player to `url`. Keep the rest secret until they return."""

    url: str
    client_id: str
    redirect_uri: str
    state: str
    code_verifier: str


class DevicePrompt(TypedDict):
    """What to show the player in the device grant. `expires_in` and `interval` are seconds."""

    user_code: str
    verification_uri: str
    verification_uri_complete: str
    expires_in: int
    interval: int


class DeviceAuthorization(DevicePrompt):
    device_code: str


class Consent(TypedDict):
    client_id: str
    origin: str
    scopes: list[AppScope]
    fault: str | None
    refusal_url: str


class Approval(TypedDict):
    url: str


class DeviceConsent(TypedDict):
    client_id: str
    scopes: list[AppScope]
    user_code: str


class Game(TypedDict):
    id: str
    title: str
    seats: dict[Literal["min", "max"], int]
    options: Json
    bots: list[str]
    pack: str
    rules_version: int
    saga: bool
    orders: list[dict[Literal["kind", "label"], str]]
    packs: NotRequired[list[dict[Literal["hash", "name"], str]]]
    """The packs that come with the game. Earlier servers leave it out."""
    manual: NotRequired[bool]
    """Whether the game has a guide and numbered rules. Earlier servers leave it out."""
    coaching: NotRequired[bool]
    """Whether `get_coaching` has an answer for the game. Earlier servers leave it out."""
    review: NotRequired[bool]
    """Whether its ended matches have a review. Earlier servers leave it out."""


class FirstMatch(TypedDict):
    seats: int
    options: Json
    bot: str


class Seating(TypedDict):
    seats: int
    teams: list[int | None]


class GameMode(TypedDict):
    name: str
    text: str
    goal: str
    options: Json
    seatings: list[Seating]


class Coaching(TypedDict):
    goal: str
    first_match: FirstMatch
    modes: list[GameMode]
    prompts: list[dict[Literal["kind", "text"], str]]


class Rule(TypedDict):
    id: str
    section: str
    text: str


class Rules(TypedDict):
    items: list[Rule]
    guide: str | None
    """Markdown. A game that has no manual has no guide and no items."""
    rules_version: int
    next: None


class Clock(TypedDict):
    decision_seconds: int
    bank_seconds: NotRequired[int]
    increment_seconds: NotRequired[int]
    max_bank_seconds: NotRequired[int]


class BankClock(TypedDict):
    """A clock to create a match with. The server fills in what is left out."""

    bank_seconds: int
    increment_seconds: NotRequired[int]
    max_bank_seconds: NotRequired[int]
    decision_seconds: NotRequired[int]


class BaseSettings(TypedDict, total=False):
    pack: str | None
    visibility: Visibility
    rated: bool
    tag: str | None
    clock: Clock | BankClock | None
    spectator_delay_seconds: int
    bot_pace_ms: int
    require_signatures: bool
    notaries: list[str]
    """The ids of the players who guard the dice."""
    notary_seconds: int


class Settings(BaseSettings, total=False):
    options: Json


class BaseMatchSettings(BaseSettings, total=False):
    invite: list[str]
    expiry_seconds: int | None
    coached: bool


class MatchSettings(BaseMatchSettings, Settings):
    pass


class SeekTerms(TypedDict, total=False):
    clock: Clock | BankClock | None
    rated: bool
    min_rating: int | None
    max_rating: int | None
    bots_after_seconds: int | None
    bot_pace_ms: int
    expiry_seconds: int | None
    public_key: str | None
    """The default is the client's own."""


class Seek(TypedDict):
    id: str
    status: Literal["waiting", "matched", "cancelled", "expired"]
    match: str | None
    game: str
    seats: int
    clock: Clock | None
    rated: bool
    min_rating: int | None
    max_rating: int | None
    live: bool
    created_at: int
    bots_at: int | None
    expires_at: int
    others: int


class Filters(TypedDict, total=False):
    player: str
    creator: str
    tag: str
    game: str
    status: Status | Literal["ended"]
    since: str | int
    until: str | int


class Occupant(TypedDict):
    player: str | None
    bot: str | None
    team: int | None


class Result(TypedDict):
    winners: list[int]
    ranks: list[int]
    scores: list[int]
    reason: str
    forfeited: list[int]


class BaseOption(TypedDict):
    label: str
    group: str
    targets: list[str]
    any_order: NotRequired[bool]
    """The targets mean the same in any order."""
    cost: NotRequired[dict[str, int] | None]
    """What you give up at once. It leaves out whatever depends on dice or on a later choice."""
    gain: NotRequired[dict[str, int] | None]
    """What you get at once, on the same terms."""
    detail: NotRequired[str | None]
    rule: NotRequired[str | None]
    final: NotRequired[bool | None]
    """Whether no later command can take the move back."""


class Option(BaseOption):
    command: Command


class Missing(TypedDict):
    """A move that a player might look for. `detail` says why it is not possible."""

    label: str
    targets: list[str]
    detail: str
    rule: str | None


class Form(TypedDict):
    label: str
    schema: Json


class BasePrompt(TypedDict):
    id: int
    kind: str
    text: str
    optional: bool
    default: int
    forms: list[Form]
    missing: NotRequired[list[Missing]]
    order: NotRequired[str | None]
    """Your standing order that is about to answer this prompt."""


class Prompt(BasePrompt):
    options: list[Option]


class Deadline(TypedDict):
    seat: int
    at: int


class Bank(TypedDict):
    """A running bank is empty at `since + left_ms`. A stopped one has no `since`."""

    left_ms: int
    since: int | None


class PauseRequest(TypedDict):
    seat: int
    expires_at: int


class Lapse(TypedDict):
    """An entry at which a seat's play rests on the operator's word, and not on the seat's key."""

    seq: int
    reason: Literal["unsigned", "key_change", "late_key", "clock", "stand_in", "operator"]


class SeatKey(TypedDict):
    """`since` is the entry that logged the key. `lapse` is the seat's first."""

    public_key: str
    since: int
    lapse: Lapse | None


class Notary(TypedDict):
    player: str
    public_key: str | None
    joined: bool
    drops: int


class DrawRequest(TypedDict):
    """A draw that waits for notaries. `seat` is the mover, or None for the set-up."""

    number: int
    seat: int | None
    awaiting: list[str]
    deadline: int


class Guard(TypedDict):
    """`unguarded` counts the draws that no notary answered, or during which one was dropped."""

    notaries: list[Notary]
    draws: int
    unguarded: int
    request: DrawRequest | None


class View(TypedDict):
    public: Any
    private: list[Any]


class BaseTable(TypedDict):
    id: str
    game: str
    status: Status
    seq: int
    creator: str
    visibility: Visibility
    tag: str | None
    clock: Clock | None
    spectator_delay_seconds: int
    seats: list[Occupant]
    notaries: NotRequired[list[str]]
    """It is left out if there are none, and so is `notary_seconds`."""
    notary_seconds: NotRequired[int]


class Table(BaseTable):
    options: Json


class BaseSummary(BaseTable):
    rules_version: int
    rated: bool
    result: Result | None
    awaiting: list[int]
    resigned: list[int]
    invited: list[str]
    expires_at: int | None
    rematch_of: str | None
    tournament: Json | None
    pause_requests: list[PauseRequest]
    paused_at: int | None
    coached: NotRequired[bool]
    """It is left out unless it is true."""
    require_signatures: NotRequired[bool]
    notaries: NotRequired[list[str]]
    notary_seconds: NotRequired[int]


class MatchSummary(BaseSummary, Table):
    pass


class BaseDocument(BaseSummary):
    pack: str
    bot_pace_ms: int
    saga: Json | None
    commitment: str
    seed: str | None
    deadlines: list[Deadline]
    banks: list[Bank]
    seat: int | None
    abortable: bool
    orders: list[list[str]]
    seat_keys: NotRequired[list[SeatKey | None]]
    guard: NotRequired[Guard]


class MatchDocument(BaseDocument, MatchSummary):
    view: View
    prompt: Prompt | None


class MatchItem(MatchSummary):
    pack: str | None
    created_at: int
    updated_at: int
    vacancies: int


class OwnMatch(MatchItem):
    seat: int | None
    your_move: bool


class Saga(Table):
    require_signatures: NotRequired[bool]
    bot_pace_ms: int
    length: int
    chapters: list[Json]
    match: str | None


TournamentFormat: TypeAlias = Literal["swiss", "round_robin", "knockout"]
TournamentStatus: TypeAlias = Status | Literal["live", "ended"]


class TournamentItem(TypedDict):
    id: str
    name: str | None
    game: str
    seats: int
    format: TournamentFormat
    status: Status
    organiser: str
    created_at: int
    rated: bool
    entrants: int
    round: int
    length: int | None
    paused_at: int | None


class EntrantStanding(TypedDict):
    place: int
    entrant: int
    player: str | None
    bot: str | None
    points: float
    tie_breaks: dict[str, float]
    played: int
    byes: int
    no_shows: int
    withdrawn: Literal["own", "organiser", "absent", "barred"] | None


class TableSeat(TypedDict):
    entrant: int
    player: str | None
    bot: str | None
    rank: int | None
    points: float | None
    no_show: bool


class TournamentTable(TypedDict):
    number: int
    seats: list[TableSeat]
    matches: list[str]
    match: str | None
    seat_by: int | None
    ends_by: int | None
    ending: Literal["played", "walkover", "timed_out", "void"] | None
    annulled: bool


class TournamentRound(TypedDict):
    number: int
    started_at: int
    finished: bool
    matches: list[str]
    tables: list[TournamentTable]
    byes: list[int]


class Tournament(TournamentItem):
    seq: int
    settings: Json
    table_sizes: list[int]
    seating_seconds: int
    round_seconds: int
    seed: str | None
    ranked_by: list[str]
    standings: list[EntrantStanding]
    rounds: list[TournamentRound]
    offers: list[Json]
    record: list[Json]


class Entered(TypedDict):
    entrant: int


class Suggestion(TypedDict):
    prompt: int
    index: int | None
    """Its place among the prompt's options, or None if only a form offers it."""
    option: Option


class Seated(TypedDict):
    seat: int
    entropy: NotRequired[str | None]


class Ack(TypedDict):
    seq: int
    link: str


class Receipt(Ack):
    type: Literal["receipt"]
    format: int
    match: str
    key_id: str
    public_key: str
    signature: str


class ChancePoint(TypedDict):
    seq: int
    chances: list[float]
    """By seat, from 0 to 1."""


class TurningPoint(TypedDict):
    seq: int
    seat: int | None
    by: ActorKind
    events: list[dict[Literal["type", "text"], str]]
    dice: bool
    """Whether the entry rolled dice or drew at random."""
    swing: float
    before: list[float]
    after: list[float]


class Review(TypedDict):
    match: str
    version: str
    points: list[ChancePoint]
    turning_points: list[TurningPoint]
    complete: bool
    """False if some entries were not searched for turning points."""


class Operation(TypedDict):
    op: Literal["add", "remove", "replace"]
    path: str
    value: NotRequired[Any]


class BaseEntry(Ack):
    at: int
    actor: Json
    seal: NotRequired[Json]
    signed: NotRequired[bool]
    """True if the seat's key signed the command, and otherwise absent."""


class Entry(BaseEntry):
    events: list[Event]


class Presence(TypedDict):
    present: list[int]
    watching: int
    now: int


def has_ended(match: BaseTable) -> bool:
    return match["status"] in ("finished", "aborted")


NoticeKind = Literal[
    "your_move",
    "time_low",
    "invitation",
    "result",
    "start",
    "turn",
    "round_started",
    "table_result",
    "tournament_finished",
    "test",
]
WebhookFormat = Literal["standard", "discord", "slack"]


class _Channel(TypedDict):
    id: str
    kinds: list[NoticeKind]
    created_at: int
    disabled_at: int | None


class Webhook(_Channel):
    url: str
    format: WebhookFormat
    match: str | None
    tournament: str | None


class IssuedWebhook(Webhook):
    secret: str


class PushKey(TypedDict):
    public_key: str


class PushKeys(TypedDict):
    p256dh: str
    auth: str


class PushSubscription(_Channel):
    token: str
    service: str


class Delivery(TypedDict):
    id: str
    channel: str
    kind: NoticeKind
    match: str | None
    created_at: int
    status: Literal["pending", "delivered", "failed"]
    attempts: int
    tried_at: int | None
    next_try_at: int | None
    error: str | None


class NoticeData(TypedDict):
    title: str
    text: str
    url: str
    player: str | None
    player_name: str | None
    match: str | None
    game: str | None
    seq: int | None
    seats: list[int]
    deadline: int | None
    result: Result | None
    tournament: str | None
    round: int | None
    table: TournamentTable | None


class Notice(TypedDict):
    """The body of a standard webhook's request, and of a push."""

    type: NoticeKind
    timestamp: str
    data: NoticeData


ChatChannel: TypeAlias = Literal["table", "team", "spectators"]
ReportKind: TypeAlias = Literal["player", "name", "message", "match"]


class Message(TypedDict):
    id: str
    match: str
    player: str
    channel: ChatChannel
    text: str
    at: int
    seq: int


class MessageHistory(Page[Message]):
    cursor: str


class Block(TypedDict):
    player: str
    at: int


class OwnReport(TypedDict):
    id: str
    at: int
    kind: ReportKind
    subject: str
    reason: str | None
    closed_at: int | None


class Report(OwnReport):
    reporter: str
    player: str | None
    match: str | None
    evidence: str | None
    closed_by: str | None
    outcome: str | None


class Act(TypedDict):
    position: int
    at: int
    moderator: str | None
    action: str
    player: str | None
    match: str | None
    tournament: str | None
    until: int | None
    reason: str | None
    removed: str | None
