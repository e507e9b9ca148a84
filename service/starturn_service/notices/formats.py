"""The request that carries a notice to a webhook. Every format is signed as Standard Webhooks specifies."""

import base64
import html
import re
from datetime import UTC, datetime
from enum import StrEnum

import msgspec
from standardwebhooks import Webhook

from ..core.ids import derived_key
from .notice import Notice

# Discord reads a backslash before any ASCII punctuation as an escape. These are all that can start markup,
# a mention, an emoji or a link.
_DISCORD_MARKUP = re.compile(r"[\\*_~`|<>\[\]()#@:/+-]|\.(?=\S)|(?<=[0-9])\.")
_SUPPRESS_EMBEDS = 1 << 2


class WebhookFormat(StrEnum):
    STANDARD = "standard"
    DISCORD = "discord"
    SLACK = "slack"


def webhook_secret(deployment_secret: bytes, webhook_id: str) -> str:
    key = derived_key(deployment_secret, "webhook secret", webhook_id)
    return f"whsec_{base64.b64encode(key).decode()}"


def webhook_body(notice: Notice, body_format: WebhookFormat) -> bytes:
    bodies = {WebhookFormat.DISCORD: _discord, WebhookFormat.SLACK: _slack}
    return msgspec.json.encode(bodies[body_format](notice) if body_format in bodies else notice)


def webhook_headers(secret: str, delivery_id: str, body: bytes, now: int) -> dict[str, str]:
    seconds = now // 1000
    signature = Webhook(secret).sign(delivery_id, datetime.fromtimestamp(seconds, UTC), body.decode())
    return {
        "Content-Type": "application/json",
        "webhook-id": delivery_id,
        "webhook-timestamp": str(seconds),
        "webhook-signature": signature,
    }


def _discord(notice: Notice) -> object:
    text = _DISCORD_MARKUP.sub(r"\\\g<0>", _without_mentions(notice.data.text))
    return {
        "content": f"{text}\n{notice.data.url}",
        "allowed_mentions": {"parse": []},
        "flags": _SUPPRESS_EMBEDS,
    }


def _slack(notice: Notice) -> object:
    """Slack's markup has no escape, so names go in a plain-text block. `text` is for its alerts."""
    text = html.escape(_without_mentions(notice.data.text), quote=False)
    return {
        "text": text,
        "mrkdwn": False,
        "parse": "none",
        "unfurl_links": False,
        "blocks": [
            {"type": "section", "text": {"type": "plain_text", "text": text, "emoji": False}},
            {"type": "section", "text": {"type": "mrkdwn", "text": f"<{notice.data.url}>", "verbatim": True}},
        ],
    }


def _without_mentions(text: str) -> str:
    """A zero-width space breaks `@everyone` even where a bridge or a look-alike service drops the flags."""
    return text.replace("@", "@\u200b")
