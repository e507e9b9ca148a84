from collections.abc import Awaitable
from contextlib import nullcontext
from typing import Annotated, Any

from msgspec import Meta

from starturn_domain.kernel import MatchDocument, Reason, SeatNumber, Status, Value
from starturn_domain.kernel.document import Seconds
from starturn_domain.match import messages
from starturn_domain.match.audience import PUBLIC, document, own_audience
from starturn_domain.match.ed25519 import Hex32
from starturn_domain.match.entry import entropy_hash
from starturn_domain.match.settings import Settings

from ...accounts.blocks import Blocks
from ...accounts.players import Players
from ...core import limits
from ...core.ids import Id
from ...core.paging import Page
from ...core.problems import Code
from ...core.seat_signatures import seat_key
from ...core.throttle import Limit, Throttle
from ...history.lists import MatchLists
from ...history.own import OwnMatch
from ...history.search import MatchItem
from ...lobby.blocking import Blocking
from ...lobby.rematches import Rematches
from ...lobby.sagas import Sagas
from ...matches.draw_waits import DrawWaits
from ...matches.quota import MatchQuota
from ...matches.referee import Referee
from ..access import Access, per_player
from ..inputs import Address, Body, Key, OptionalPlayer, Player
from ..route import Section
from .filters import Active, After, LiveFilters, LobbyFilters
from .shared import (
    DEFAULT_PAGE,
    Acknowledgement,
    MatchId,
    NoBody,
    Nothing,
    PageSize,
    PlayerId,
    Seated,
    Sender,
    Signature,
)

route = Section("Lobby", "Finding, making and joining matches.")


class NewMatch(Settings):
    invite: Annotated[tuple[Id, ...], Meta(max_length=messages.MOST_INVITED)] = ()
    expiry_seconds: Seconds | None = None


class NewSeat(Value):
    seat: SeatNumber | None = None
    entropy: Annotated[str, Meta(max_length=limits.ENTROPY_CHARACTERS)] | None = None
    bot: str | None = None
    public_key: Hex32 | None = None


class NewInvitation(Value):
    player: Id


@route.get("/lobby/open", "List matches to join", Access.VIEWER, paced=True)
async def list_open_matches(
    filters: LobbyFilters,
    player: OptionalPlayer,
    lists: MatchLists,
    limit: PageSize = DEFAULT_PAGE,
    after: After = None,
) -> Annotated[bytes, Page[MatchItem]]:
    """Public matches with a seat that anyone could take. Newest first. Without a token the list may lag
    briefly; with one it has your last change.
    """
    return await lists.lobby(Status.OPEN, filters, after, limit, fresh=player is not None)


@route.get("/lobby/live", "List matches to watch", Access.VIEWER, paced=True)
async def list_live_matches(
    filters: LiveFilters,
    player: OptionalPlayer,
    lists: MatchLists,
    limit: PageSize = DEFAULT_PAGE,
    after: After = None,
    active: Active = False,
) -> Annotated[bytes, Page[MatchItem]]:
    """Public matches that are running. Newest first. Without a token the list may lag briefly; with one it
    has your last change.
    """
    return await lists.lobby(Status.RUNNING, filters, after, limit, fresh=player is not None, active=active)


@route.get("/me/matches", "List your matches", Access.READ, paced=True)
async def list_own_matches(player: Player, lists: MatchLists) -> Page[OwnMatch]:
    """The open and running matches in which you hold a seat, newest first. For ended ones, search by
    `player`. The account stream keeps this list current.
    """
    return await lists.own(player, seated=True)


@route.get("/me/invitations", "List your invitations", Access.READ, paced=True)
async def list_invitations(player: Player, lists: MatchLists) -> Page[OwnMatch]:
    """Accept one by taking a seat, or decline it by ending the invitation."""
    return await lists.own(player, seated=False)


@route.post(
    "/matches",
    "Create a match",
    Access.PLAY,
    status=201,
    refusals=(
        *(Code.UNKNOWN_GAME, Code.UNKNOWN_PACK, Code.UNKNOWN_PLAYER, Code.TOO_MANY_MATCHES),
        *(Reason.FORBIDDEN, Reason.AGAINST_THE_RULES, Reason.UNSUPPORTED_SETTING),
    ),
    charge=per_player(Limit.MATCHES),
    location="/matches/{id}",
)
async def create_match(
    player: Player, wanted: Body[NewMatch], key: Key, players: Players, blocks: Blocks, referee: Referee
) -> MatchDocument[Any, Any]:
    """The creator is not seated yet: take a seat next. The answer is the spectator's document."""

    def is_retry() -> Awaitable[bool]:
        return referee.has_used(player, key.checked())

    invited = await players.require_invitable(wanted.invite, "invite", is_retry)
    await blocks.require_invitable(player, invited, "invite", is_retry)
    await players.require_notaries(wanted, is_retry=is_retry)
    settings = Settings(**{name: getattr(wanted, name) for name in Settings.__struct_fields__})
    command = messages.CreateMatch(settings, invited=invited, expiry_seconds=wanted.expiry_seconds)
    return document(await referee.create(player, command, key.checked()), PUBLIC)


@route.post(
    "/matches/{match_id}/seats",
    "Take a seat, or seat a bot",
    Access.PLAY,
    status=201,
    refusals=(
        Reason.FORBIDDEN,
        Reason.SEAT_TAKEN,
        Reason.ALREADY_SEATED,
        Reason.MATCH_NOT_OPEN,
        Reason.SIGNATURE_REQUIRED,
        Reason.UNSUPPORTED_SETTING,
        Code.TOO_MANY_MATCHES,
    ),
    examples={"Any free seat": {}, "A bot": {"bot": "random"}, "Seat 1": {"seat": 1, "entropy": "any text"}},
)
async def take_seat(
    sender: Sender,
    wanted: Body[NewSeat],
    address: Address,
    throttle: Throttle,
    quota: MatchQuota,
    blocking: Blocking,
    draw_waits: DrawWaits,
) -> Seated:
    """A player holds one seat. Only the creator seats bots, and not in a rated match. The last seat starts
    the match. With `notaries`, the match stays `open` until they have answered, for which this waits briefly.
    """
    await throttle.spend_on_bots(sender.player, address, int(wanted.bot is not None))
    await blocking.require_match_seat(sender.match_id, sender.player)
    entropy = None if wanted.entropy is None else entropy_hash(sender.match_id, wanted.entropy)
    async with quota.seating_bot(sender.player, sender.match_id) if wanted.bot else nullcontext():
        command = messages.TakeSeat(wanted.seat, entropy, wanted.bot)
        accepted = await sender.submit(command, signed=seat_key(wanted.public_key))
    await draw_waits.until_set_up(sender.match_id, accepted.entry)
    taken: messages.SeatTaken = accepted.entry.events[0]
    return Seated(taken.seat)


@route.post(
    "/matches/{match_id}/leave",
    "Leave your seat",
    Access.PLAY,
    refusals=(Reason.FORBIDDEN, Reason.NOT_SEATED, Reason.MATCH_NOT_OPEN),
)
async def leave_seat(sender: Sender, sent: Signature) -> Acknowledgement:
    """Only before the match starts. After that, abort or resign."""
    return await sender.send(messages.LeaveSeat(), signed=sent.signed())


@route.post(
    "/matches/{match_id}/invitations",
    "Invite a player",
    Access.PLAY,
    refusals=(Reason.FORBIDDEN, Reason.MATCH_NOT_OPEN, Reason.NOTHING_TO_DO, Code.UNKNOWN_PLAYER),
    charge=per_player(Limit.MATCHES),
)
async def invite_player(
    sender: Sender, wanted: Body[NewInvitation], players: Players, blocks: Blocks
) -> Acknowledgement:
    """Only the creator invites. An invitation holds a seat against strangers, and lets its player see a
    private match.
    """
    await players.require_invitable([wanted.player], "player", sender.is_retry)
    await blocks.require_invitable(sender.player, [wanted.player], "player", sender.is_retry)
    return await sender.send(messages.InvitePlayer(wanted.player))


@route.delete(
    "/matches/{match_id}/invitations/{player_id}",
    "Withdraw or decline an invitation",
    Access.PLAY,
    refusals=(Reason.FORBIDDEN, Reason.MATCH_NOT_OPEN, Reason.NOTHING_TO_DO, Reason.ALREADY_SEATED),
)
async def end_invitation(sender: Sender, player_id: PlayerId, sagas: Sagas, _: NoBody) -> Acknowledgement:
    """The creator withdraws it, or the invitee declines it by naming themselves. Declining a saga's match
    leaves the saga.
    """
    acknowledgement = await sender.send(messages.WithdrawInvitation(player_id))
    if player_id == sender.player:
        await sagas.follow_decline(sender.match_id, player_id)
    return acknowledgement


@route.post(
    "/matches/{match_id}/rematch",
    "Ask for a rematch",
    Access.PLAY,
    status=201,
    refusals=(Reason.FORBIDDEN, Reason.NOT_SEATED, Code.MATCH_NOT_ENDED, Code.TOO_MANY_MATCHES),
    location="/matches/{id}",
)
async def ask_rematch(
    match_id: MatchId, player: Player, _: Body[Nothing], address: Address, rematches: Rematches
) -> MatchDocument[Any, Any]:
    """A new match with the same settings and bots, to which the old players are invited. Each of them who
    asks gets the same one until it ends, so this needs no key. Take your seat in it next.
    """
    new = await rematches.ask(match_id, player, address)
    return document(new, own_audience(new, player))
