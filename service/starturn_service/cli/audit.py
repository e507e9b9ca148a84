import json
from collections.abc import Iterator, Sequence

import click
import msgspec

from starturn_domain.audit.faults import Unreadable
from starturn_domain.lab.installed import installed_games

from ..audit.evidence import Evidence, kept_in, notary_keys, trusted_keys
from ..audit.files import FILE_MEBIBYTES, json_file
from ..audit.prose import describe
from ..audit.report import Report, Requirement, Verdict
from ..audit.verifier import audit_lines, unreadable
from ..core.terminal import printable
from .progress import progress_bar


class _BadEvidence(click.ClickException):
    exit_code = 2


@click.command()
@click.argument("files", metavar="[FILE]...", nargs=-1)
@click.option("--server", metavar="URL", help="Audit this whole server against its public log.")
@click.option(
    "--checkpoint", "checkpoints", multiple=True, metavar="FILE", help="An earlier one of the server's log."
)
@click.option(
    "--delay",
    default=300,
    type=click.IntRange(0),
    metavar="SECONDS",
    show_default=True,
    help="How long the server may take to log or rate a match.",
)
@click.option(
    "--key", "keys", multiple=True, metavar="HEX|FILE", help="A public key to trust, or a file of them."
)
@click.option(
    "--notary", "notaries", multiple=True, metavar="HEX|FILE", help="The public key of a notary to trust."
)
@click.option(
    "--require",
    "required",
    multiple=True,
    type=click.Choice([each.value for each in Requirement], case_sensitive=False),
    help="Exit with 1 unless this is proved.",
)
@click.option(
    "--kept", multiple=True, metavar="FILE", help="What a client kept in play, or a notary's journal."
)
@click.option(
    "--entropy", "entropies", multiple=True, metavar="TEXT", help="Entropy that you sent with your seat."
)
@click.option(
    "--max-mib",
    default=FILE_MEBIBYTES,
    type=click.IntRange(1),
    show_default=True,
    help="The largest file, unpacked.",
)
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each match.")
def audit(
    files: tuple[str, ...],
    server: str | None,
    checkpoints: tuple[str, ...],
    delay: int,
    keys: tuple[str, ...],
    notaries: tuple[str, ...],
    required: tuple[str, ...],
    kept: tuple[str, ...],
    entropies: tuple[str, ...],
    max_mib: int,
    as_json: bool,
) -> None:
    """Verify exported matches offline, or with --server a whole server. A FILE of - is standard input.

    Exits with 1 if a match is unsound or lacks what you require, or else with 2 if anything is unreadable.
    """
    if not files and (server is None or required or entropies):
        raise click.UsageError("Give the FILE of an export, or --server URL without --require and --entropy.")
    if checkpoints and server is None:
        raise click.UsageError("--checkpoint needs --server URL, whose log it is compared with.")
    try:
        evidence = Evidence(
            [key for text in keys for key in trusted_keys(text)],
            items := [item for name in kept for item in kept_in(name, max_mib)],
            map(_checked_entropy, entropies),
            [key for text in notaries for key in notary_keys(text, max_mib)],
        )
        if server is not None:
            from .audit_server import report_on_server, server_request

            request = server_request(server, checkpoints, delay, evidence, items, files, max_mib)
        reports = [_with_unmet(report, required) for report in _audit_all(files, evidence, max_mib)]
        audited = {report.match for report in reports if report.match}
        evidence.require_unambiguous(audited)
    except Unreadable as error:
        raise _BadEvidence(printable(str(error))) from None
    if files:
        lines = (json.dumps(msgspec.to_builtins(each)) for each in reports)
        click.echo("\n".join(lines) if as_json else describe(reports))
    for name in (unused := evidence.unused_files(audited) if server is None else []):
        click.echo(printable(f"Error: {name} is of another match, and was not used."), err=True)
    verdicts = {report.verdict for report in reports}
    if server is not None:
        verdicts.add(report_on_server(request, as_json=as_json))
    has_failed = Verdict.UNSOUND in verdicts or any(report.unmet for report in reports)
    raise SystemExit(1 if has_failed else 2 if Verdict.UNREADABLE in verdicts or unused else 0)


def _with_unmet(report: Report, required: Sequence[str]) -> Report:
    if report.findings is None:
        return report
    unmet = (each for each in Requirement if each in required and not report.findings.proofs.meets(each))
    return msgspec.structs.replace(report, unmet=tuple(unmet))


def _checked_entropy(text: str) -> str:
    try:
        text.encode()
    except UnicodeError:
        raise Unreadable("The text of --entropy is not valid in this terminal's encoding.") from None
    return text


def _audit_all(files: Sequence[str], evidence: Evidence, max_mib: int) -> Iterator[Report]:
    games = installed_games()
    with progress_bar("Auditing") as advance:
        for done, name in enumerate(files):
            shown = click.format_filename(name)
            try:
                with json_file(name, max_mib) as lines:
                    for report in audit_lines(shown, lines, games, evidence):
                        advance(done + lines.share_read, len(files))
                        yield report
            except Unreadable as error:
                yield unreadable(shown, error)
