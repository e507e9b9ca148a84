"""The clients' webhooks, and the loopback receiver that keeps every request to them."""

import asyncio
import itertools

from aiohttp import web

from tests.faults.history import Arrival, Webhook, now
from tests.faults.web import PAUSE_SECONDS, Lost, Web, patiences
from tests.support.receiver import Receiver

# One request in so many gets a 500, unless it is a retry: a second failure would add ten seconds.
REQUESTS_FOR_A_FAILURE = 25


class RecordingReceiver(Receiver):
    def __init__(self, history):
        super().__init__()
        self._history, self._ids = history, set()

    async def handle(self, request):
        headers, body = {name.lower(): value for name, value in request.headers.items()}, await request.read()
        is_new = headers.get("webhook-id") not in self._ids
        self._ids.add(headers.get("webhook-id"))
        fails = is_new and len(self._ids) % REQUESTS_FOR_A_FAILURE == 1
        self._history.arrivals.append(Arrival(request.path[1:], headers, body, now(), accepted=not fails))
        return web.Response(status=500 if fails else 204)

    async def add_webhook(self, address, account, route, topic):
        """The route takes no idempotency key, so each try has its own URL, and may leave a webhook."""
        webhooks, is_own = self._history.webhooks, topic == account["id"]
        with Web(address, account["token"]) as client:
            for attempt, seconds in zip(itertools.count(), patiences()):
                path = f"{topic}/{attempt}"
                webhooks[path] = Webhook(topic, is_own, secret=None)
                try:
                    wanted = {"url": self.url(path)}
                    response = await client.once("POST", f"{route}/webhooks", wanted, seconds=seconds)
                except Lost:
                    self._history.counts["answers lost"] += 1
                else:
                    if response.status == 201:
                        webhooks[path] = Webhook(topic, is_own, response.json()["secret"])
                        return
                    if attempt and response.json()["code"] == "too_many_webhooks":
                        return
                    assert response.status == 503, response
                    self._history.put_off(response.json(), response.headers.get("retry-after"))
                await asyncio.sleep(PAUSE_SECONDS)
