from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from starturn_adapters.records import Token
from starturn_domain.kernel import Reason, Serial, Value

from ...core import limits
from ...core.ids import is_id
from ...core.paging import Page
from ...core.throttle import Limit
from ...moderation.moderators import Moderators
from ...moderation.record import ActItem, Record
from ...moderation.reports import ReportItem, Reports
from ...moderation.rulings import Rulings
from ...moderation.sanctions import Sanctions
from ...moderation.tournaments import TournamentRulings
from ..access import Access, per_player
from ..inputs import Body, Expected, Input, Path, Query, number
from ..route import Section
from .shared import DEFAULT_PAGE, AfterId, MatchId, PageSize, PlayerId
from .tournaments import TournamentId

route = Section("Moderation", "For the moderators that the operator has named. Anyone can read the record.")

Moderator: TypeAlias = Annotated[
    str,
    Input(
        lambda call: call.use(Moderators).require(call.player), needs_token=True, refusals=(Reason.FORBIDDEN,)
    ),
]

_CHARGE = per_player(Limit.ACCOUNT)
_UNCHANGED = (Reason.NOTHING_TO_DO,)
_BECAUSE = {"A reason": {"reason": "Two reports, both confirmed."}}


class Justification(Value):
    reason: str


class ImposedName(Justification):
    name: str | None = None


class ImposedTournamentName(Justification):
    name: str


class UnwantedText(Justification):
    seq: Serial


class NewMute(Justification):
    seconds: Annotated[int, Meta(ge=1, le=limits.MUTE_SECONDS)]


def _player(text: str) -> str:
    if not is_id(text):
        raise Expected("a player's id")
    return text


def _status(text: str) -> str:
    if text not in ("open", "closed"):
        raise Expected("`open` or `closed`")
    return text


@route.get("/moderation/acts", "Read the record of moderation", Access.VIEWER, paced=True)
async def list_acts(
    token: Annotated[Token | None, Input(lambda call: call.token)],
    record: Record,
    player: Annotated[str | None, Query("Only the acts on this player.", str, _player)] = None,
    limit: PageSize = DEFAULT_PAGE,
    after: Annotated[int | None, number("The `next` of the page before.", 1)] = None,
) -> Page[ActItem]:
    """Newest first. Anyone sees who did what to whom, and why a public match was aborted or annulled. Other
    reasons, and what was removed, need the `manage` token of a moderator or of the player concerned.
    """
    return await record.page(token, player, after, limit)


@route.get("/moderation/reports", "List reports", Access.MANAGE, paced=True)
async def list_reports(
    moderator: Moderator,
    reports: Reports,
    status: Annotated[str, Query("Which to list.", Literal["open", "closed"], _status)] = "open",
    limit: PageSize = DEFAULT_PAGE,
    after: AfterId = None,
) -> Page[ReportItem]:
    """Open ones come oldest first, and closed ones newest first. You see none about yourself, nor about a
    match that you are still playing.
    """
    return await reports.page(moderator, after, limit, closed=status == "closed")


@route.post(
    "/moderation/reports/{report_id}/close",
    "Close a report",
    Access.MANAGE,
    refusals=_UNCHANGED,
    charge=_CHARGE,
    examples=_BECAUSE,
)
async def close_report(
    moderator: Moderator,
    report_id: Annotated[str, Path("A report's `id`.")],
    wanted: Body[Justification],
    reports: Reports,
) -> ReportItem:
    """The reason says what you did about it, and only moderators see it."""
    return await reports.close(moderator, report_id, wanted.reason)


@route.post(
    "/moderation/players/{player_id}/rename",
    "Rename a player",
    Access.MANAGE,
    refusals=_UNCHANGED,
    charge=_CHARGE,
    examples=_BECAUSE,
)
async def rename_player(
    moderator: Moderator, player_id: PlayerId, wanted: Body[ImposedName], sanctions: Sanctions
) -> ActItem:
    """The player cannot change the name for 30 days, and can never take the old one again."""
    return await sanctions.rename(moderator, player_id, wanted.name, wanted.reason)


@route.post(
    "/moderation/players/{player_id}/mute",
    "Mute a player",
    Access.MANAGE,
    charge=_CHARGE,
    examples={"For a day": {"seconds": 86_400, "reason": "Insults at the table."}},
)
async def mute_player(
    moderator: Moderator, player_id: PlayerId, wanted: Body[NewMute], sanctions: Sanctions
) -> ActItem:
    """They can play, but write no message, name or tournament's reason. It replaces an earlier mute."""
    return await sanctions.mute(moderator, player_id, wanted.seconds, wanted.reason)


@route.post(
    "/moderation/players/{player_id}/unmute",
    "Unmute a player",
    Access.MANAGE,
    refusals=_UNCHANGED,
    charge=_CHARGE,
    examples=_BECAUSE,
)
async def unmute_player(
    moderator: Moderator, player_id: PlayerId, wanted: Body[Justification], sanctions: Sanctions
) -> ActItem:
    """Ends a mute early."""
    return await sanctions.unmute(moderator, player_id, wanted.reason)


@route.post(
    "/moderation/players/{player_id}/ban",
    "Ban a player",
    Access.MANAGE,
    refusals=_UNCHANGED,
    charge=_CHARGE,
    examples=_BECAUSE,
)
async def ban_player(
    moderator: Moderator, player_id: PlayerId, wanted: Body[Justification], sanctions: Sanctions
) -> ActItem:
    """They resign or leave everything, drop off the leaderboards, and can no longer play, write or create.
    They can still read, download their data and erase their account.
    """
    return await sanctions.ban(moderator, player_id, wanted.reason)


@route.post(
    "/moderation/players/{player_id}/unban",
    "Unban a player",
    Access.MANAGE,
    refusals=_UNCHANGED,
    charge=_CHARGE,
    examples=_BECAUSE,
)
async def unban_player(
    moderator: Moderator, player_id: PlayerId, wanted: Body[Justification], sanctions: Sanctions
) -> ActItem:
    """Their tokens work again, and their ratings are listed again. What they resigned stays resigned."""
    return await sanctions.unban(moderator, player_id, wanted.reason)


@route.post(
    "/moderation/messages/{message_id}/delete",
    "Delete a message",
    Access.MANAGE,
    charge=_CHARGE,
    examples=_BECAUSE,
)
async def delete_message(
    moderator: Moderator,
    message_id: Annotated[str, Path("A message's `id`.")],
    wanted: Body[Justification],
    sanctions: Sanctions,
) -> ActItem:
    """It goes from every list and open page. Moderators and its author can read it in the record."""
    return await sanctions.delete_message(moderator, message_id, wanted.reason)


@route.post(
    "/moderation/matches/{match_id}/abort",
    "Abort any match",
    Access.MANAGE,
    refusals=(Reason.MATCH_NOT_RUNNING,),
    charge=_CHARGE,
    examples=_BECAUSE,
)
async def abort_any_match(
    moderator: Moderator, match_id: MatchId, wanted: Body[Justification], rulings: Rulings
) -> ActItem:
    """It ends with no result. You must not be one of its players, nor an entrant of its tournament."""
    return await rulings.abort(moderator, match_id, wanted.reason)


@route.post(
    "/moderation/matches/{match_id}/annul",
    "Annul a match's rating",
    Access.MANAGE,
    refusals=_UNCHANGED,
    charge=_CHARGE,
    examples=_BECAUSE,
)
async def annul_rating(
    moderator: Moderator, match_id: MatchId, wanted: Body[Justification], rulings: Rulings
) -> ActItem:
    """The ledger publishes your id and the reason for good. You must not have played in it."""
    return await rulings.annul(moderator, match_id, wanted.reason)


@route.post(
    "/moderation/tournaments/{tournament_id}/rename",
    "Rename a tournament",
    Access.MANAGE,
    charge=_CHARGE,
    examples={"A name": {"name": "Spring cup", "reason": "An insult."}},
)
async def rename_tournament(
    moderator: Moderator,
    tournament_id: TournamentId,
    wanted: Body[ImposedTournamentName],
    rulings: TournamentRulings,
) -> ActItem:
    """The organiser can remove the new name, but not change it."""
    return await rulings.rename(moderator, tournament_id, wanted.name, wanted.reason)


@route.post(
    "/moderation/tournaments/{tournament_id}/delete-text",
    "Delete a tournament's name or reason",
    Access.MANAGE,
    refusals=_UNCHANGED,
    charge=_CHARGE,
    examples={"The name": {"seq": 1, "reason": "An insult."}},
)
async def delete_tournament_text(
    moderator: Moderator, tournament_id: TournamentId, wanted: Body[UnwantedText], rulings: TournamentRulings
) -> ActItem:
    """The act that it came with stays in the tournament's record."""
    return await rulings.delete_text(moderator, tournament_id, wanted.seq, wanted.reason)


@route.post(
    "/moderation/tournaments/{tournament_id}/cancel",
    "Cancel any tournament",
    Access.MANAGE,
    refusals=(Reason.MATCH_NOT_RUNNING,),
    charge=_CHARGE,
    examples=_BECAUSE,
)
async def cancel_any_tournament(
    moderator: Moderator, tournament_id: TournamentId, wanted: Body[Justification], rulings: TournamentRulings
) -> ActItem:
    """You must be neither its organiser nor an entrant."""
    return await rulings.cancel(moderator, tournament_id, wanted.reason)
