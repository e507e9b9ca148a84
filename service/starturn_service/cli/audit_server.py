"""The part of `starturn audit` that audits a whole server. It is slow to import, so only --server does."""

import asyncio
import json
from collections.abc import Iterable, Sequence
from contextlib import suppress

import click
import msgspec

from starturn_domain.audit.faults import Unreadable
from starturn_domain.lab.installed import installed_games

from ..audit.evidence import Evidence, Item
from ..audit.files import STANDARD_INPUT
from ..audit.report import Verdict
from ..core.typed_addresses import server_url
from ..public_log.checkpoint_file import checkpoint_in
from ..server_audit.kept import KeptMatches
from ..server_audit.prose import describe_server
from ..server_audit.run import Request, audit_server
from .progress import progress_bar


def server_request(
    server: str,
    checkpoints: Iterable[str],
    delay_seconds: int,
    evidence: Evidence,
    items: Sequence[Item],
    exports: Sequence[str],
    max_mib: int,
) -> Request:
    """Reads the auditor's files, so that a bad one is refused before the server is asked anything."""
    if (url := server_url(server)) is None:
        detail = "Expected a server's address with no user name, such as http://127.0.0.1:8000."
        raise click.BadParameter(detail, param_hint="--server")
    if STANDARD_INPUT in exports:
        raise click.UsageError("With --server an export is read twice, so it must be a file.")
    for item in items:
        if item.match is None and not exports:
            raise Unreadable(
                f"{item.file}: Line {item.line} names no match. Give each match a file of its own."
            )
    kept = KeptMatches(items)
    for name in exports:
        # The file's own report says why it cannot be read.
        with suppress(Unreadable):
            kept.add_exports(name, max_mib)
    notes = {click.format_filename(name): checkpoint_in(name) for name in checkpoints}
    return Request(
        url, installed_games(), delay_seconds, evidence.keys, sorted(evidence.notaries), notes, kept
    )


def report_on_server(request: Request, *, as_json: bool) -> Verdict:
    with progress_bar("Auditing the server") as advance:
        report = asyncio.run(audit_server(request, advance))
    click.echo(json.dumps(msgspec.to_builtins(report)) if as_json else describe_server(report))
    return report.verdict
