"""One attempt to send a notice to a channel."""

import asyncio
import re
from collections.abc import Mapping
from http import HTTPStatus
from importlib import import_module
from typing import NamedTuple

from yarl import URL

from starturn_adapters.records import Channel
from starturn_domain.kernel import Refusal

from .addresses import AddressGuard
from .formats import WebhookFormat, webhook_body, webhook_headers, webhook_secret
from .notice import Notice
from .push import PUSH, Vapid, push_body

# Within the outbox's lease, with the wait for the channel's turn.
ANSWER_SECONDS = 10


class Outcome(NamedTuple):
    error: str | None = None
    is_gone: bool = False
    retry_after_seconds: int = 0


class Sender:
    def __init__(self, guard: AddressGuard, vapid: Vapid, deployment_secret: bytes) -> None:
        self._guard = guard
        self._vapid = vapid
        self._secret = deployment_secret
        self._has_imported = False

    async def send(self, channel: Channel, delivery_id: str, notice: Notice, now: int) -> Outcome:
        if channel.format == PUSH:
            site = str(URL(notice.data.url).origin())
            body, headers = push_body(notice, channel), self._vapid.headers(channel, site, now)
        else:
            body = webhook_body(notice, WebhookFormat(channel.format))
            headers = webhook_headers(webhook_secret(self._secret, channel.id), delivery_id, body, now)
        try:
            status, retry_after = await self._post(URL(channel.url, encoded=True), headers, body)
        except Refusal as refusal:
            return Outcome(refusal.detail)
        except TimeoutError:
            return Outcome(f"The receiver did not answer within {ANSWER_SECONDS} seconds.")
        except ConnectionError as error:
            return Outcome(str(error))
        return _outcome(channel, status, retry_after)

    async def _post(self, url: URL, headers: Mapping[str, str], body: bytes) -> tuple[int, str]:
        if not self._has_imported:
            await asyncio.to_thread(import_module, ".posting", __package__)
            self._has_imported = True
        from . import posting

        async with asyncio.timeout(ANSWER_SECONDS):
            addresses = await self._guard.addresses(url)
            if not addresses:
                raise ConnectionError("The host's name was not found.")
            return await posting.post(url, addresses, {"User-Agent": "Starturn", **headers}, body)


def _outcome(channel: Channel, status: int, retry_after: str) -> Outcome:
    if 200 <= status < 300:
        return Outcome()
    error = f"The receiver answered {status}."
    if status == HTTPStatus.GONE or (status == HTTPStatus.NOT_FOUND and channel.format == PUSH):
        return Outcome(f"{error} Nothing more is sent to it.", is_gone=True)
    if 300 <= status < 400:
        return Outcome(f"{error} Redirects are not followed, so use the URL that it leads to.")
    return Outcome(
        error, retry_after_seconds=int(retry_after) if re.fullmatch("[0-9]{1,9}", retry_after) else 0
    )
