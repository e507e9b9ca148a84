from typing import TYPE_CHECKING, Annotated, Literal, TypeAlias

import msgspec
from msgspec import Meta, field
from msgspec.structs import asdict

from starturn_domain.kernel import Reason, Status, Value
from starturn_domain.kernel.document import Seconds
from starturn_domain.kernel.values import LARGEST_SERIAL
from starturn_domain.match.settings import Settings
from starturn_domain.tournament.document import TournamentDocument, TournamentItem
from starturn_domain.tournament.events import TournamentFormat
from starturn_domain.tournament.limits import MOST_ROUNDS, ROUND_SECONDS, SEATING_SECONDS

from ...core.ids import Id
from ...core.paging import Page
from ...core.problems import Code, not_found
from ...core.throttle import Limit
from ...tournaments.commands import Caller, Plan, Tournaments
from ...tournaments.reader import TournamentReader
from ..access import Access, per_player
from ..answers import Download
from ..call import Call
from ..inputs import DIGITS, Address, Body, Expected, Input, Key, Path, Player, Query, UncheckedKey
from ..route import Section
from .filters import GAME, STATUSES, After
from .shared import DEFAULT_PAGE, Nothing, PageSize

route = Section(
    "Tournaments", "Swiss, round-robin and knockout tournaments, whose rounds advance by themselves."
)

TOURNAMENT_ID = Path("A tournament's `id`.", refusals=(Code.UNSUPPORTED_VERSION,))
_CHARGE = per_player(Limit.TOURNAMENTS)
_WHILE_LIVE = (Reason.FORBIDDEN, Reason.MATCH_NOT_RUNNING)
_STATUSES = STATUSES | {"live": (Status.OPEN, Status.RUNNING)}


def _read_caller(call: Call) -> Caller:
    return Caller(call.path_params["tournament_id"], call.player, UncheckedKey(call).checked())


def _statuses(text: str) -> tuple[Status, ...]:
    if text not in _STATUSES:
        raise Expected(f"one of {', '.join(_STATUSES)}")
    return _STATUSES[text]


TournamentId: TypeAlias = Annotated[str, TOURNAMENT_ID]
Asker: TypeAlias = Annotated[
    Caller, Input(_read_caller, path={"tournament_id": TOURNAMENT_ID}, keyed=True, needs_token=True)
]
Shown: TypeAlias = Annotated[bytes, TournamentDocument]
Statuses: TypeAlias = Annotated[
    tuple[Status, ...] | None,
    Query(
        "`live` is `open` or `running`, and `ended` is `finished` or `aborted`.",
        Literal[*_STATUSES],
        _statuses,
    ),
]
OfGame: TypeAlias = Annotated[str | None, Query("Only tournaments of this game.", GAME.shape, GAME.parse)]
Number: TypeAlias = Annotated[int, Meta(ge=1, le=LARGEST_SERIAL)]

if TYPE_CHECKING:
    TableSettings = Value
else:
    # Derived from `Settings`, so that a tournament takes every setting that a match does.
    TableSettings = msgspec.defstruct(
        "TableSettings",
        [
            (each.name, each.type, field(default=each.default, default_factory=each.default_factory))
            for each in msgspec.structs.fields(Settings)
            if not each.required
        ],
        bases=(Value,),
    )


class NewTournament(Value):
    game: Annotated[str, Meta(max_length=64)]
    seats: int
    format: TournamentFormat
    rounds: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)] | None = None
    settings: TableSettings | None = None
    name: str | None = None
    seating_seconds: Seconds = SEATING_SECONDS
    round_seconds: Seconds = ROUND_SECONDS


class NewEntrant(Value):
    bot: str | None = None


class Entered(Value):
    entrant: int


class Explanation(Value):
    reason: str | None = None


class Withdrawal(Value):
    entrant: Number | None = None
    reason: str | None = None


class NewSubstitute(Value):
    entrant: Number
    player: Id | None = None
    bot: str | None = None
    reason: str | None = None


class NewDeadlines(Value):
    seating_seconds: Seconds | None = None
    round_seconds: Seconds | None = None
    reason: str | None = None


class TableAnnulment(Value):
    round: Number
    table: Number
    reason: str | None = None


async def _after(caller: Caller, reader: TournamentReader) -> bytes:
    return (await reader.shown(caller.tournament)).json


@route.post(
    "/tournaments",
    "Create a tournament",
    Access.PLAY,
    status=201,
    refusals=(
        Code.UNKNOWN_GAME,
        Code.UNKNOWN_PACK,
        Code.UNKNOWN_PLAYER,
        Reason.AGAINST_THE_RULES,
        Reason.UNSUPPORTED_SETTING,
        Code.MUTED,
    ),
    charge=per_player(Limit.MATCHES),
    location="/tournaments/{id}",
)
async def create_tournament(
    player: Player, wanted: Body[NewTournament], key: Key, tournaments: Tournaments
) -> TournamentDocument:
    """You are its organiser, and not yet an entrant."""
    settings = Settings(wanted.game, wanted.seats, **asdict(wanted.settings or TableSettings()))
    plan = Plan(
        wanted.name, wanted.format, wanted.rounds, settings, wanted.seating_seconds, wanted.round_seconds
    )
    return await tournaments.create(player, plan, key.checked())


@route.get("/tournaments", "List tournaments", Access.ANYONE, paced=True)
async def list_tournaments(
    reader: TournamentReader,
    status: Statuses = None,
    game: OfGame = None,
    limit: PageSize = DEFAULT_PAGE,
    after: After = None,
) -> Page[TournamentItem]:
    """The public ones, newest first."""
    return await reader.page(status or (), game, None, after, limit)


@route.get("/me/tournaments", "List your tournaments", Access.READ, paced=True)
async def list_own_tournaments(
    player: Player,
    reader: TournamentReader,
    status: Statuses = None,
    limit: PageSize = DEFAULT_PAGE,
    after: After = None,
) -> Page[TournamentItem]:
    """Those that you organise, have entered or are asked to substitute in, newest first."""
    return await reader.page(status or (), None, player, after, limit)


@route.get("/tournaments/{tournament_id}", "Get a tournament", Access.ANYONE, paced=True)
async def get_tournament(tournament_id: TournamentId, reader: TournamentReader) -> Shown:
    """A match's result reaches it a moment after the match ends. Its stream sends each change."""
    return (await reader.shown(tournament_id)).json


@route.get("/tournaments/{tournament_id}/standings.csv", "Download the standings", Access.ANYONE)
async def get_standings_csv(
    tournament_id: TournamentId, reader: TournamentReader
) -> Annotated[Download, "text/csv"]:
    """A row for each entrant, with their name. The format's tie-breaks are the last columns."""
    return Download(reader.standings_csv(tournament_id), "standings.csv")


@route.post(
    "/tournaments/{tournament_id}/entrants",
    "Enter a tournament, or add a bot",
    Access.PLAY,
    status=201,
    refusals=(
        Reason.FORBIDDEN,
        Reason.ALREADY_SEATED,
        Reason.MATCH_NOT_OPEN,
        Reason.TOO_MANY_ENTRANTS,
    ),
    charge=_CHARGE,
    examples={"Yourself": {}, "A bot": {"bot": "random"}},
)
async def enter_tournament(caller: Asker, wanted: Body[NewEntrant], tournaments: Tournaments) -> Entered:
    """Only the organiser adds bots, and the same kind may enter many times."""
    return Entered(await tournaments.enter(caller, wanted.bot))


@route.post(
    "/tournaments/{tournament_id}/start",
    "Start a tournament",
    Access.PLAY,
    refusals=(Reason.FORBIDDEN, Reason.MATCH_NOT_OPEN, Reason.TOO_FEW_ENTRANTS),
    charge=_CHARGE,
)
async def start_tournament(
    caller: Asker, _: Body[Nothing], address: Address, tournaments: Tournaments, reader: TournamentReader
) -> Shown:
    """Closes the entries and pairs the first round. Each person is invited to their match, and takes their
    own seat. The matches count against the organiser's limits, so a large round may open table by table.
    """
    await tournaments.start(caller, address)
    return await _after(caller, reader)


@route.post(
    "/tournaments/{tournament_id}/withdraw",
    "Withdraw an entrant",
    Access.PLAY,
    refusals=(*_WHILE_LIVE, Reason.NOT_SEATED, Reason.NOTHING_TO_DO, Code.MUTED),
    charge=_CHARGE,
    examples={"Yourself": {}, "As the organiser": {"entrant": 3, "reason": "Asked by email"}},
)
async def withdraw_entrant(
    caller: Asker, wanted: Body[Withdrawal], tournaments: Tournaments, reader: TournamentReader
) -> Shown:
    """They keep their points, and are not paired again. A match that they have started still counts."""
    await tournaments.withdraw(caller, wanted.entrant, wanted.reason)
    return await _after(caller, reader)


@route.post(
    "/tournaments/{tournament_id}/substitutes",
    "Substitute an entrant",
    Access.PLAY,
    refusals=(*_WHILE_LIVE, Reason.ALREADY_SEATED, Reason.NOTHING_TO_DO, Code.UNKNOWN_PLAYER, Code.MUTED),
    charge=per_player(Limit.MATCHES),
    examples={"With a bot": {"entrant": 3, "bot": "random"}},
)
async def substitute_entrant(
    caller: Asker, wanted: Body[NewSubstitute], tournaments: Tournaments, reader: TournamentReader
) -> Shown:
    """For the organiser. A bot takes the place and its points at once, and a player when they accept."""
    await tournaments.substitute(caller, wanted.entrant, wanted.player, wanted.bot, wanted.reason)
    return await _after(caller, reader)


@route.post(
    "/tournaments/{tournament_id}/substitutes/accept",
    "Agree to substitute",
    Access.PLAY,
    refusals=(*_WHILE_LIVE, Reason.NOTHING_TO_DO),
    charge=_CHARGE,
)
async def accept_substitution(
    caller: Asker, _: Body[Nothing], tournaments: Tournaments, reader: TournamentReader
) -> Shown:
    """You take the place that `offers` names, from its next match that has not started."""
    await tournaments.answer_offer(caller, accept=True)
    return await _after(caller, reader)


@route.post(
    "/tournaments/{tournament_id}/substitutes/decline",
    "Decline to substitute",
    Access.PLAY,
    refusals=(Reason.MATCH_NOT_RUNNING, Reason.NOTHING_TO_DO),
    charge=_CHARGE,
)
async def decline_substitution(
    caller: Asker, _: Body[Nothing], tournaments: Tournaments, reader: TournamentReader
) -> Shown:
    """The entrant keeps their place."""
    await tournaments.answer_offer(caller, accept=False)
    return await _after(caller, reader)


@route.post(
    "/tournaments/{tournament_id}/deadlines",
    "Set a tournament's deadlines",
    Access.PLAY,
    refusals=(*_WHILE_LIVE, Code.MUTED),
    charge=_CHARGE,
    examples={"Ten minutes to sit down": {"seating_seconds": 600}},
)
async def set_tournament_deadlines(
    caller: Asker, wanted: Body[NewDeadlines], tournaments: Tournaments, reader: TournamentReader
) -> Shown:
    """For the organiser. At the tables in play, each deadline that you give counts from now."""
    await tournaments.set_deadlines(caller, wanted.seating_seconds, wanted.round_seconds, wanted.reason)
    return await _after(caller, reader)


@route.post(
    "/tournaments/{tournament_id}/pause",
    "Pause a tournament",
    Access.PLAY,
    refusals=(*_WHILE_LIVE, Reason.NOTHING_TO_DO, Code.MUTED),
    charge=_CHARGE,
)
async def pause_tournament(
    caller: Asker, why: Body[Explanation], tournaments: Tournaments, reader: TournamentReader
) -> Shown:
    """For the organiser. Deadlines stop, and no match or round begins. Running matches go on, and count."""
    await tournaments.pause(caller, why.reason)
    return await _after(caller, reader)


@route.post(
    "/tournaments/{tournament_id}/resume",
    "Resume a tournament",
    Access.PLAY,
    refusals=(*_WHILE_LIVE, Reason.NOTHING_TO_DO, Code.MUTED),
    charge=_CHARGE,
)
async def resume_tournament(
    caller: Asker, why: Body[Explanation], tournaments: Tournaments, reader: TournamentReader
) -> Shown:
    """For the organiser. Each deadline moves on by the length of the pause."""
    await tournaments.resume(caller, why.reason)
    return await _after(caller, reader)


@route.post(
    "/tournaments/{tournament_id}/annulments",
    "Annul a table",
    Access.PLAY,
    refusals=(Reason.FORBIDDEN, Reason.NOTHING_TO_DO, Code.MUTED),
    charge=_CHARGE,
    examples={"A disputed result": {"round": 1, "table": 2, "reason": "Played with the wrong options"}},
)
async def annul_table(
    caller: Asker, wanted: Body[TableAnnulment], tournaments: Tournaments, reader: TournamentReader
) -> Shown:
    """For the organiser, also after the end. Nobody scores at that table. No match or rating changes."""
    await tournaments.annul(caller, wanted.round, wanted.table, wanted.reason)
    return await _after(caller, reader)


@route.post(
    "/tournaments/{tournament_id}/cancel",
    "Cancel a tournament",
    Access.PLAY,
    refusals=(*_WHILE_LIVE, Code.MUTED),
    charge=_CHARGE,
)
async def cancel_tournament(
    caller: Asker, why: Body[Explanation], tournaments: Tournaments, reader: TournamentReader
) -> Shown:
    """For the organiser. It becomes `aborted`. People may finish the matches that they have started."""
    await tournaments.cancel(caller, why.reason)
    return await _after(caller, reader)


@route.delete(
    "/tournaments/{tournament_id}/texts/{seq}",
    "Remove a tournament's name or a reason",
    Access.PLAY,
    refusals=(Reason.FORBIDDEN, Reason.NOTHING_TO_DO),
    charge=_CHARGE,
)
async def remove_tournament_text(
    caller: Asker,
    seq: Annotated[str, Path("1 for the name, or the `seq` of an act in the `record`.")],
    tournaments: Tournaments,
    reader: TournamentReader,
) -> Shown:
    """For the organiser. The act itself stays in the record, and so does the removal."""
    if not DIGITS.fullmatch(seq):
        raise not_found("entry")
    await tournaments.remove_text(caller, int(seq))
    return await _after(caller, reader)
