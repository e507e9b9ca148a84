"""Web Push: encryption for one browser (RFC 8291), and the server's identity (VAPID, RFC 8292)."""

import base64

import http_ece
import msgspec
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import jwt
from yarl import URL

from starturn_adapters.records import Channel
from starturn_domain.kernel import Reason, Refusal

from ..core.ids import derived_key
from .notice import Notice

PUSH = "push"
"""A subscription's `format`."""
# How long a push service keeps a notice for a device that is off.
KEEP_SECONDS = 7 * 24 * 3600
_SIGNATURE_SECONDS = 12 * 3600
_SECRET_BYTES = 16
_CURVE = ec.SECP256R1()


class Vapid:
    """The key is derived from the deployment's secret, so every node has it and nobody has to set it."""

    def __init__(self, deployment_secret: bytes) -> None:
        # 31 bytes are always below the curve's order.
        number = int.from_bytes(derived_key(deployment_secret, "vapid key")[:31]) + 1
        self._key = ec.derive_private_key(number, _CURVE)
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.public_key = base64.urlsafe_b64encode(point).decode().rstrip("=")

    def headers(self, subscription: Channel, site: str, now: int) -> dict[str, str]:
        claims = {
            "aud": str(URL(subscription.url).origin()),
            "exp": now // 1000 + _SIGNATURE_SECONDS,
            # The contact must be an https or mailto address.
            "sub": site if site.startswith("https:") else "mailto:nobody@example.org",
        }
        return {
            "Authorization": f"vapid t={jwt.sign(claims, self._key)},k={self.public_key}",
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            "TTL": str(KEEP_SECONDS),
            # At a lower urgency, a sleeping phone may hold a push back for hours.
            "Urgency": "high",
        }


def push_body(notice: Notice, subscription: Channel) -> bytes:
    encrypted: bytes = http_ece.encrypt(
        msgspec.json.encode(notice),
        private_key=ec.generate_private_key(_CURVE),
        dh=subscription.push_key,
        auth_secret=subscription.push_secret,
    )
    return encrypted


def read_push_key(text: str) -> bytes:
    key = _from_base64(text)
    try:
        point = ec.EllipticCurvePublicKey.from_encoded_point(_CURVE, key)
    except ValueError:
        raise Refusal(Reason.MALFORMED, "Expected a P-256 key in base64url.", field="keys.p256dh") from None
    return point.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)


def read_push_secret(text: str) -> bytes:
    if len(secret := _from_base64(text)) != _SECRET_BYTES:
        raise Refusal(Reason.MALFORMED, f"Expected {_SECRET_BYTES} bytes in base64url.", field="keys.auth")
    return secret


def _from_base64(text: str) -> bytes:
    """Either alphabet, padded or not. Anything else gives no bytes."""
    try:
        return base64.urlsafe_b64decode(text + "==")
    except ValueError:
        return b""
