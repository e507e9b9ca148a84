from typing import Annotated, TypeAlias

from starturn_domain.kernel import Reason, Value

from ...core.paging import Page
from ...core.problems import Code
from ...core.throttle import Limit
from ...notices.channels import (
    Channels,
    IssuedWebhook,
    NewPushSubscription,
    NewWebhook,
    PushSubscriptionItem,
    WebhookItem,
)
from ...notices.delivery_log import DeliveryItem, DeliveryLog
from ...notices.push import Vapid
from ...tournaments.notices import TournamentNotices
from ..access import Access, per_player
from ..inputs import Body, OwnToken, Path, Player, Query, Site
from ..route import NO_STORE, Section
from .shared import DEFAULT_PAGE, Nothing, PageSize
from .tournaments import TournamentId

route = Section("Notices", "Webhooks and Web Push, which tell a player of their matches.")

WebhookId: TypeAlias = Annotated[str, Path("A webhook's `id`.")]
SubscriptionId: TypeAlias = Annotated[str, Path("A push subscription's `id`.")]

# Each of these makes the server contact a host of the player's choice.
_CHARGE = per_player(Limit.ACCOUNT, cost=5)
_WEBHOOKS = {
    "Your own receiver": {"url": "https://bot.example/starturn"},
    "A chat": {"url": "https://chat.example/api/webhooks/1/secret", "format": "discord", "kinds": ["result"]},
}
_SUBSCRIPTION = {
    "endpoint": "https://push.example/send/1",
    "keys": {
        "p256dh": "BF3mtpuC4FyMVDBTxlj1_SNiLG8hVMLyEfqqKjz-4FwtMAYpFf09w8Q8GAR0fpYvnxlgQfFdvHKnx3pWArivAXo",
        "auth": "AAECAwQFBgcICQoLDA0ODw",
    },
}


class PushKey(Value):
    public_key: str


@route.post(
    "/me/webhooks",
    "Add a webhook",
    Access.MANAGE,
    status=201,
    refusals=(Code.TOO_MANY_WEBHOOKS, Code.PRIVATE_ADDRESS),
    charge=_CHARGE,
    cache=NO_STORE,
    examples=_WEBHOOKS,
)
async def create_webhook(
    player: Player, wanted: Body[NewWebhook], site: Site, channels: Channels
) -> IssuedWebhook:
    """It gets your notices: `your_move`, `time_low`, `invitation` and `result`. Each is signed as Standard
    Webhooks specifies, with a secret that is shown only here.
    """
    return await channels.add_webhook(player, wanted, site)


@route.post(
    "/matches/{match_id}/webhooks",
    "Add a webhook to your match",
    Access.MANAGE,
    status=201,
    refusals=(Reason.FORBIDDEN, Reason.MATCH_NOT_RUNNING, Code.TOO_MANY_WEBHOOKS, Code.PRIVATE_ADDRESS),
    charge=_CHARGE,
    cache=NO_STORE,
    examples=_WEBHOOKS,
)
async def create_match_webhook(
    match_id: Annotated[str, Path("A match's `id`.")],
    player: Player,
    wanted: Body[NewWebhook],
    site: Site,
    channels: Channels,
) -> IssuedWebhook:
    """Only the creator adds one. It gets the match's public notices, `start`, `turn` and `result`, no sooner
    than a spectator would see them. It is listed, tested and deleted like your own webhooks.
    """
    return await channels.add_match_webhook(player, match_id, wanted, site)


@route.post(
    "/tournaments/{tournament_id}/webhooks",
    "Add a webhook to your tournament",
    Access.MANAGE,
    status=201,
    refusals=(Reason.FORBIDDEN, Reason.MATCH_NOT_RUNNING, Code.TOO_MANY_WEBHOOKS, Code.PRIVATE_ADDRESS),
    charge=_CHARGE,
    cache=NO_STORE,
    examples={"A chat": {"url": "https://chat.example/api/webhooks/1/secret", "format": "discord"}},
)
async def create_tournament_webhook(
    tournament_id: TournamentId,
    player: Player,
    wanted: Body[NewWebhook],
    site: Site,
    notices: TournamentNotices,
) -> IssuedWebhook:
    """Only the organiser adds one. It gets `round_started`, `table_result` and `tournament_finished`. It is
    listed, tested and deleted like your own webhooks.
    """
    return await notices.add_webhook(player, tournament_id, wanted, site)


@route.get("/me/webhooks", "List your webhooks", Access.MANAGE)
async def list_webhooks(player: Player, channels: Channels) -> Page[WebhookItem]:
    """Your own and those of your matches and tournaments, oldest first."""
    return Page(await channels.webhooks(player))


@route.delete("/me/webhooks/{webhook_id}", "Delete a webhook", Access.MANAGE)
async def delete_webhook(webhook_id: WebhookId, player: Player, channels: Channels) -> None:
    """Its deliveries go with it, including those that are pending."""
    await channels.delete(player, webhook_id, push=False)


@route.post("/me/webhooks/{webhook_id}/test", "Test a webhook", Access.MANAGE, status=202, charge=_CHARGE)
async def send_test_webhook(
    webhook_id: WebhookId, player: Player, _: Body[Nothing], channels: Channels
) -> DeliveryItem:
    """Queues a `test` notice, whose outcome the delivery log shows. It also enables a disabled webhook."""
    return await channels.test(player, webhook_id, push=False)


@route.get("/push-key", "Get the server's push key", Access.ANYONE)
async def get_push_key(vapid: Vapid) -> PushKey:
    """A browser needs it to subscribe. It never changes."""
    return PushKey(vapid.public_key)


@route.post(
    "/me/push-subscriptions",
    "Subscribe this device to Web Push",
    Access.MANAGE,
    status=201,
    refusals=(Code.PRIVATE_ADDRESS,),
    charge=_CHARGE,
    examples={"From a browser": _SUBSCRIPTION},
)
async def create_push_subscription(
    token: OwnToken, wanted: Body[NewPushSubscription], site: Site, channels: Channels
) -> PushSubscriptionItem:
    """The body is a browser's `PushSubscription` as JSON. It belongs to the token that sends it: it
    replaces that token's earlier one, and ends when the token is revoked or expires.
    """
    return await channels.subscribe(token, wanted, site)


@route.get("/me/push-subscriptions", "List your push subscriptions", Access.MANAGE)
async def list_push_subscriptions(player: Player, channels: Channels) -> Page[PushSubscriptionItem]:
    """Those of all your devices, oldest first."""
    return Page(await channels.subscriptions(player))


@route.delete("/me/push-subscriptions/{subscription_id}", "End a push subscription", Access.MANAGE)
async def delete_push_subscription(
    subscription_id: SubscriptionId, player: Player, channels: Channels
) -> None:
    """Its deliveries go with it, including those that are pending."""
    await channels.delete(player, subscription_id, push=True)


@route.post(
    "/me/push-subscriptions/{subscription_id}/test",
    "Test a push subscription",
    Access.MANAGE,
    status=202,
    charge=_CHARGE,
)
async def send_test_push(
    subscription_id: SubscriptionId, player: Player, _: Body[Nothing], channels: Channels
) -> DeliveryItem:
    """Queues a `test` notice, whose outcome the delivery log shows."""
    return await channels.test(player, subscription_id, push=True)


@route.get("/me/deliveries", "Read your delivery log", Access.MANAGE, paced=True)
async def list_deliveries(
    player: Player,
    log: DeliveryLog,
    channel: Annotated[str | None, Query("Only those to this webhook or push subscription.")] = None,
    after: Annotated[str | None, Query("The `next` of the page before.")] = None,
    limit: PageSize = DEFAULT_PAGE,
) -> Page[DeliveryItem]:
    """One item for each notice to each of your webhooks and devices, newest first."""
    return await log.page(player, channel, after, limit)
