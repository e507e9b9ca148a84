"""Snapshots spare a long replay. They are disposable: one that is outdated or damaged reads as none."""

import hashlib
import hmac
from functools import cache
from typing import Any

import msgspec

from starturn_domain.kernel import AnyGame

from .aggregate import Match
from .rules import MATCH_VERSION, Rules
from .state import AnyState, MatchState

_HASH_BYTES = 32


def freeze(match: Match) -> bytes:
    payload = match.link + msgspec.msgpack.encode(match.state)
    return _checksum(match.rules, payload) + payload


def thaw(rules: Rules, snapshot: bytes) -> Match | None:
    checksum, payload = snapshot[:_HASH_BYTES], snapshot[_HASH_BYTES:]
    if checksum != _checksum(rules, payload):
        return None
    link, state = payload[:_HASH_BYTES], payload[_HASH_BYTES:]
    return Match(rules, _decoder(rules.game).decode(state), link)


def _checksum(rules: Rules, payload: bytes) -> bytes:
    return hmac.digest(_layout(rules.game) + rules.charter.commitment.encode(), payload, "sha256")


@cache
def _decoder(game: AnyGame) -> msgspec.msgpack.Decoder[AnyState]:
    generic: Any = MatchState
    return msgspec.msgpack.Decoder(generic[game.shapes.state])


@cache
def _layout(game: AnyGame) -> bytes:
    """Changes with the shape of the state or the version of the code that folds it."""
    shape = msgspec.json.schema(_decoder(game).type)
    return hashlib.sha256(msgspec.json.encode([MATCH_VERSION, game.rules_version, shape])).digest()
