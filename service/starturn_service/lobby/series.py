"""What sagas and tournaments share. Each is a series of matches, with a log of its own."""

import hashlib

import msgspec

from starturn_domain.match.entry import Asked, key_hash

ADVANCE_SAGA = "saga"
ADVANCE_TOURNAMENT = "tournament"


def asked_by(player: str, log_id: str, key: str | None, request: object) -> Asked | None:
    if key is None:
        return None
    return Asked(
        player,
        key_hash(log_id, key),
        hashlib.sha256(msgspec.json.encode(request, order="sorted")).hexdigest(),
    )
