"""Runs a notary: its stream of calls, and beside that its witness of the public log."""

from collections.abc import Callable
from pathlib import Path

from starturn_adapters.cancelling import run_until_one_fails

from ..public_log.checkpoints import BadCheckpoint
from ..public_log.remote import open_remote
from ..public_log.witness import Sighting, witness
from .identity import KEY_FILE, NotaryKey, account_in, new_key, saved_key
from .journal import open_journal
from .reports import CannotServe, Report
from .responder import JournalRestored, Responder
from .stream import NotaryStream

WITNESS_FOLDER = "witness"


async def serve_as_notary(
    url: str,
    folder: Path,
    report: Callable[[Report | Sighting], None],
    *,
    name: str = "Notary",
    accept_origin: str | None = None,
) -> None:
    """Runs until it is cancelled, or raises `CannotServe`."""
    try:
        await _serve(url, folder, report, name, accept_origin)
    except OSError as error:
        raise CannotServe(f"Cannot use {error.filename or folder}: {error.strerror}.") from None


async def _serve(
    url: str, folder: Path, report: Callable[[Report | Sighting], None], name: str, accept_origin: str | None
) -> None:
    async def watch_log(stream: NotaryStream, key: NotaryKey) -> None:
        # By then the stream has checked that the token is this server's.
        await stream.welcomed.wait()
        try:
            await witness(
                url, account.token, key.seed, folder / WITNESS_FOLDER, report, accept_origin=accept_origin
            )
        except (BadCheckpoint, OSError) as error:
            report(
                Report("witness_stopped", f"Still guarding dice, but no longer witnessing the log. {error}")
            )

    with open_journal(folder) as journal:
        async with open_remote(url) as remote:
            account = await account_in(folder, remote, name)
            had_key, saved = journal.public_key or (folder / KEY_FILE).exists(), saved_key(folder, journal)
            key = saved or new_key(folder, journal)
            report(
                Report(
                    "started", f"player {account.player} public_key {key.public}", account.player, key.public
                )
            )
            if had_key and not saved:
                report(_new_key(key, "The journal has lost lines, or its key is missing."))
            while True:
                stream = NotaryStream(
                    remote, account, Responder(account.player, key, journal, report), journal, report
                )
                try:
                    await run_until_one_fails(stream.run(), watch_log(stream, key))
                except JournalRestored:
                    key = new_key(folder, journal)
                    report(_new_key(key, "The journal is an old copy."))


def _new_key(key: NotaryKey, cause: str) -> Report:
    detail = f"{cause} The notary's new key is {key.public}. Give it to those who audit with the old one."
    return Report("new_key", detail, public_key=key.public)
