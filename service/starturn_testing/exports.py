"""Exports as lists of JSON values. They are built from docs/log.md, not by the server's code."""

import hashlib
import hmac
import json
from collections.abc import Mapping, Sequence
from typing import Any

import rfc8785
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from starturn_domain.kernel import AnyGame, Pack
from starturn_domain.kernel.canonical import canonical
from starturn_domain.match.aggregate import Step
from starturn_service.audit.evidence import Evidence
from starturn_service.audit.files import Line
from starturn_service.audit.report import Report
from starturn_service.audit.verifier import audit_lines

KEY = Ed25519PrivateKey.from_private_bytes(bytes(range(32, 64)))
"""Seals the exports of tests. No deployment uses it."""


def public(key: Ed25519PrivateKey = KEY) -> str:
    return key.public_key().public_bytes_raw().hex()


def signed(kind: str, match: str, seq: int, link: str, key: Ed25519PrivateKey = KEY) -> dict[str, Any]:
    """A seal or a receipt."""
    statement: dict[str, Any] = {"type": kind, "format": 1, "match": match, "seq": seq, "link": link}
    key_id = hashlib.sha256(bytes.fromhex(public(key))).hexdigest()[:16]
    signature = {
        "key_id": key_id,
        "public_key": public(key),
        "signature": key.sign(rfc8785.dumps(statement)).hex(),
    }
    return statement | signature if kind == "receipt" else {"type": kind} | signature


def export_of(steps: Sequence[Step], pack: Pack[Any] | None = None, format: int | None = None) -> list[Any]:
    """By default, in the format that a server gives by default."""
    context = steps[0].after.context
    created = context.created
    format = format or (2 if created.settings.notaries or created.settings.require_signatures else 1)
    header = {"type": "starturn_export", "format": format, "match": created.match, "game": context.game.id}
    entries = [json.loads(step.body) for step in steps]
    return rechained(
        [
            header | {"seed": context.seed.secret.hex()},
            {"type": "pack", "pack": json.loads(canonical(pack or context.game.pack()))},
            *({"type": "entry", "entry": _linked_part(entry) if format == 1 else entry} for entry in entries),
            None,
        ]
    )


def rechained(export: list[Any], key: Ed25519PrivateKey = KEY) -> list[Any]:
    """The same entries, with every link and the seal computed again."""
    header, pack, *lines, _ = export
    link_key, link = hmac.digest(bytes.fromhex(header["seed"]), b"starturn/link", "sha256"), bytes(32)
    linked, signatures_hash = [], bytes(32)
    for line in lines:
        entry = line["entry"]
        link = hmac.digest(link_key, link + _encoded(_linked_part(entry)), "sha256")
        linked.append(line | {"link": link.hex()})
        if "signed" in entry:
            signatures_hash = hashlib.sha256(
                signatures_hash + _encoded([entry["seq"], entry["signed"]])
            ).digest()
    seal = signed("seal", header["match"], len(lines), link.hex(), key)
    if any(signatures_hash):
        statement = ["starturn/signatures", header["match"], link.hex(), signatures_hash.hex()]
        seal["signatures"] = key.sign(_encoded(statement)).hex()
    return [header | {"entries": len(lines)}, pack, *linked, seal]


def _linked_part(entry: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in entry.items() if name != "signed"}


def _encoded(value: object) -> bytes:
    return json.dumps(value, sort_keys=True, separators=(",", ":"), ensure_ascii=False).encode()


def report_on(export: list[Any], games: Mapping[str, AnyGame], evidence: Evidence | None = None) -> Report:
    lines = (Line(number, value) for number, value in enumerate(export, 1))
    (report,) = audit_lines("export", lines, games, evidence or Evidence())
    return report
