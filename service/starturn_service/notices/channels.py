"""A player's webhooks and push subscriptions, and the webhooks of their matches and tournaments."""

from collections.abc import Sequence

from msgspec import field
from msgspec.structs import asdict, replace
from yarl import URL

from starturn_adapters.records import Channel, Token
from starturn_adapters.store import Store
from starturn_domain.kernel import Reason, Refusal, Value
from starturn_domain.match.invitations import is_admitted, no_such_match

from ..accounts.tokens import id_of_hash
from ..core import limits
from ..core.checked_clock import CheckedClock
from ..core.ids import derived_id, is_id, new_id
from ..core.problems import Code, not_found
from ..matches.heads import read_summary
from .addresses import AddressGuard, read_url
from .deliveries import Deliveries
from .delivery_log import DeliveryItem, item_of
from .formats import WebhookFormat, webhook_secret
from .notice import MATCH_KINDS, PLAYER_KINDS, TOURNAMENT_KINDS, Facts, NoticeKind
from .push import PUSH, read_push_key, read_push_secret


class NewWebhook(Value):
    url: str
    format: WebhookFormat = WebhookFormat.STANDARD
    kinds: tuple[NoticeKind, ...] | None = None


class WebhookItem(Value):
    id: str
    url: str
    format: WebhookFormat
    kinds: tuple[NoticeKind, ...]
    match: str | None
    tournament: str | None
    created_at: int
    disabled_at: int | None


class IssuedWebhook(WebhookItem):
    secret: str


class PushKeys(Value):
    p256dh: str
    auth: str


class NewPushSubscription(Value):
    endpoint: str
    keys: PushKeys
    kinds: tuple[NoticeKind, ...] | None = None
    # A browser's `toJSON` has it, so a caller can send that as it is.
    expiration_time: float | None = field(default=None, name="expirationTime")


class PushSubscriptionItem(Value):
    id: str
    token: str
    service: str
    kinds: tuple[NoticeKind, ...]
    created_at: int
    disabled_at: int | None


class Channels:
    def __init__(
        self, store: Store, clock: CheckedClock, guard: AddressGuard, deliveries: Deliveries, secret: bytes
    ) -> None:
        self._store = store
        self._clock = clock
        self._guard = guard
        self._deliveries = deliveries
        self._secret = secret

    async def add_webhook(self, player: str, wanted: NewWebhook, site: str) -> IssuedWebhook:
        return await self._add_webhook(player, player, wanted, site, PLAYER_KINDS, limits.WEBHOOKS_PER_PLAYER)

    async def add_match_webhook(
        self, player: str, match_id: str, wanted: NewWebhook, site: str
    ) -> IssuedWebhook:
        rows = await self._store.search.listings([match_id]) if is_id(match_id) else []
        if not rows or not is_admitted(
            rows[0].visibility, rows[0].creator, read_summary(rows[0].summary).invited, player
        ):
            raise no_such_match()
        if rows[0].creator != player:
            raise Refusal(Reason.FORBIDDEN, "Only the creator adds a webhook to a match.")
        if rows[0].status.ended:
            raise Refusal(Reason.MATCH_NOT_RUNNING, "The match is over.")
        return await self._add_webhook(player, match_id, wanted, site, MATCH_KINDS, limits.WEBHOOKS_PER_MATCH)

    async def add_tournament_webhook(
        self, organiser: str, tournament_id: str, wanted: NewWebhook, site: str
    ) -> IssuedWebhook:
        most = limits.WEBHOOKS_PER_MATCH
        return await self._add_webhook(organiser, tournament_id, wanted, site, TOURNAMENT_KINDS, most)

    async def _add_webhook(
        self, player: str, topic: str, wanted: NewWebhook, site: str, offered: Sequence[NoticeKind], most: int
    ) -> IssuedWebhook:
        kinds, url = _chosen(wanted.kinds, offered), await self._checked(wanted.url, "url")
        webhook = Channel(new_id(), player, topic, wanted.format, url, kinds, site, self._clock.corrected())
        if not await self._store.channels.add_webhook_within(webhook, most, limits.WEBHOOKS_IN_ALL):
            detail = (
                f"A player has at most {limits.WEBHOOKS_PER_PLAYER} webhooks of their own,"
                f" {limits.WEBHOOKS_PER_MATCH} for a match or tournament and {limits.WEBHOOKS_IN_ALL} in all."
                " Delete one first."
            )
            raise Refusal(Code.TOO_MANY_WEBHOOKS, detail)
        return IssuedWebhook(
            **asdict(_webhook_item(webhook)), secret=webhook_secret(self._secret, webhook.id)
        )

    async def subscribe(self, token: Token, wanted: NewPushSubscription, site: str) -> PushSubscriptionItem:
        """The same subscription keeps its id and its log when it is sent again."""
        key, secret = read_push_key(wanted.keys.p256dh), read_push_secret(wanted.keys.auth)
        kinds, url = _chosen(wanted.kinds, PLAYER_KINDS), await self._checked(wanted.endpoint, "endpoint")
        subscription = Channel(
            id=derived_id(self._secret, "subscription", token.hash.hex(), key.hex(), secret.hex(), url),
            player=token.player,
            topic=token.player,
            format=PUSH,
            url=url,
            kinds=kinds,
            site=site,
            created_at=self._clock.corrected(),
            token_hash=token.hash,
            push_key=key,
            push_secret=secret,
        )
        await self._store.channels.put_subscription(subscription)
        return _subscription_item(await self._own(token.player, subscription.id, push=True))

    async def webhooks(self, player: str) -> list[WebhookItem]:
        return [_webhook_item(each) for each in await self._all(player) if each.format != PUSH]

    async def webhooks_without_paths(self, player: str) -> list[WebhookItem]:
        """The path of a chat's webhook is its password."""
        return [replace(each, url=str(URL(each.url).origin())) for each in await self.webhooks(player)]

    async def subscriptions(self, player: str) -> list[PushSubscriptionItem]:
        return [_subscription_item(each) for each in await self._all(player) if each.format == PUSH]

    async def delete(self, player: str, channel_id: str, *, push: bool) -> None:
        await self._store.channels.delete((await self._own(player, channel_id, push=push)).id)

    async def test(self, player: str, channel_id: str, *, push: bool) -> DeliveryItem:
        channel, now = await self._own(player, channel_id, push=push), self._clock.corrected()
        if channel.disabled_at is not None:
            await self._store.channels.set_disabled(channel.id, None)
        own = player if channel.topic == player else None
        facts = Facts(NoticeKind.TEST, _match_of(channel), own, at=now, tournament=_tournament_of(channel))
        return item_of(await self._deliveries.queue(channel, new_id(), facts))

    async def _checked(self, text: str, field: str) -> str:
        """A host that is not found now is accepted, since every delivery checks again and logs the cause."""
        url = read_url(text, field)
        await self._guard.addresses(url, field)
        return str(url)

    async def _all(self, player: str) -> list[Channel]:
        return await self._store.channels.of_player(player, self._clock.corrected())

    async def _own(self, player: str, channel_id: str, *, push: bool) -> Channel:
        now = self._clock.corrected()
        channel = await self._store.channels.get(channel_id, now) if is_id(channel_id) else None
        if channel is None or channel.player != player or (channel.format == PUSH) != push:
            raise not_found("subscription" if push else "webhook")
        return channel


def _chosen(wanted: Sequence[NoticeKind] | None, offered: Sequence[NoticeKind]) -> str:
    if wanted is not None and not (wanted and set(wanted) <= set(offered)):
        raise Refusal(Reason.MALFORMED, f"Expected one or more of: {', '.join(offered)}.", field="kinds")
    return " ".join(kind for kind in offered if wanted is None or kind in wanted)


def _kinds(channel: Channel) -> tuple[NoticeKind, ...]:
    return tuple(map(NoticeKind, channel.kinds.split()))


def _match_of(channel: Channel) -> str | None:
    return None if channel.topic == channel.player or _tournament_of(channel) else channel.topic


def _tournament_of(channel: Channel) -> str | None:
    return channel.topic if _kinds(channel)[0] in TOURNAMENT_KINDS else None


def _webhook_item(webhook: Channel) -> WebhookItem:
    return WebhookItem(
        id=webhook.id,
        url=webhook.url,
        format=WebhookFormat(webhook.format),
        kinds=_kinds(webhook),
        match=_match_of(webhook),
        tournament=_tournament_of(webhook),
        created_at=webhook.created_at,
        disabled_at=webhook.disabled_at,
    )


def _subscription_item(subscription: Channel) -> PushSubscriptionItem:
    assert subscription.token_hash is not None
    return PushSubscriptionItem(
        id=subscription.id,
        token=id_of_hash(subscription.token_hash),
        service=str(URL(subscription.url).origin()),
        kinds=_kinds(subscription),
        created_at=subscription.created_at,
        disabled_at=subscription.disabled_at,
    )
