"""Who has signed the log: the server's keys, the notaries, and the checkpoints that the auditor kept."""

from collections.abc import Collection, Iterable, Mapping

from starturn_domain.audit.faults import Unreadable

from ..core.clock import iso, now
from ..core.signatures import key_id
from ..public_log.checkpoints import Note
from ..public_log.remote import Refused, Remote
from ..public_log.witness import POLL_SECONDS, REFRESH_MS
from .log_copy import Expected, LogCopy
from .report import Check, ServerReport, Witnessed, notary_name

# The end of the year 9999, in milliseconds. A witness may claim any time, and a later one cannot be printed.
_LATEST = 253_402_300_799_000


class Signers:
    def __init__(self, remote: Remote, report: ServerReport, trusted: Collection[str]) -> None:
        self._remote, self._report, self._trusted = remote, report, set(trusted)
        self._began = now()
        self._listed: dict[str, int] = {}
        """The server's keys, each with the time at which it was added."""

    def require_known(self, signers: Mapping[str, str]) -> None:
        """Evidence from another server would make this one look unsound. Each key comes with its file."""
        for key, file in signers.items():
            if key not in self._listed and key not in self._trusted:
                raise Unreadable(f"{file} is signed by key {_id(key)}, which is not this server's.")

    async def checkpoint(self) -> Note:
        """The latest. The keys are read after it, so that a rotation meanwhile does no harm."""
        note, report = await self._remote.checkpoint(), self._report
        await self._read_keys()
        if (signer := note.signer_among(map(bytes.fromhex, self._listed))) is None:
            report.fault(Check.KEY, "None of the server's keys signed its checkpoint.")
        elif not self._trusted:
            report.note("key", "Who signed the log, as anyone can make a key. Give the server's with --key.")
        elif self._trusted.isdisjoint(self._listed):
            report.fault(Check.KEY, "The server has none of the keys that you gave.")
        elif signer.hex() not in self._trusted:
            advice = "If the server has rotated its key since you kept yours, fetch its keys again."
            report.cannot_check(
                "key", f"The log is signed by key {key_id(signer)}, which you did not give. {advice}"
            )
        return note

    def compare_keys(self, log: LogCopy) -> None:
        for key, at in self._listed.items():
            log.expect(Expected(f"key:{key}", {}, f"Signing key {_id(key)}", at))
        for key in set(log.names("key")) - self._listed.keys():
            self._report.fault(Check.KEY, f"Key {_id(key)} is in the log, and the server no longer lists it.")

    async def check_sealers(self, keys: Iterable[str]) -> None:
        await self._read_keys()
        for key in set(keys) - self._listed.keys():
            self._report.fault(Check.KEY, f"A match is sealed by key {_id(key)}, which is not the server's.")

    def compare_checkpoints(self, log: LogCopy, kept: Mapping[str, Note]) -> None:
        known = [bytes.fromhex(key) for key in {*self._listed, *self._trusted, *log.names("key")}]
        for name, note in kept.items():
            if note.signer_among(known):
                self._report.counts.kept_checkpoints += 1
                log.compare(note.checkpoint, f"The checkpoint in {name}", Check.CHECKPOINT)
            else:
                detail = f"{name} was changed, or is of another server: no key of this one signed it."
                self._report.cannot_check(
                    "checkpoint", f"{detail} If you kept its key, give that with --key."
                )
        if not kept:
            self._report.note("history", "That the log was never rewritten. Give an earlier --checkpoint.")

    async def cosigned_by(self, notaries: Iterable[str]) -> dict[str, Note]:
        """Call it before reading the log's own checkpoint, which then cannot be the older."""
        found = {}
        for key in notaries:
            try:
                found[key] = await self._remote.checkpoint(f"/log/witnesses/{key}")
            except Refused as refusal:
                if refusal.status != 404:
                    raise
        return found

    def compare_cosigned(
        self, log: LogCopy, notaries: Collection[str], cosigned: Mapping[str, Note], delay_ms: int
    ) -> None:
        report = self._report
        for key in notaries:
            note, name = cosigned.get(key), f"notary {notary_name(key)}"
            if note is None:
                advice = "It may never have run here, or be waiting to accept a new origin."
                report.fault(Check.WITNESS, f"The log has no cosignature by {name}. {advice}")
            elif (signed := note.cosignature_by(bytes.fromhex(key))) is None:
                report.fault(Check.WITNESS, f"The cosignature by {name} is not of the log as it is now.")
            elif log.compare(note.checkpoint, f"The checkpoint that {name} cosigned", Check.WITNESS):
                report.witnesses.append(
                    Witnessed(key, note.checkpoint.size, min(1000 * signed.time, _LATEST))
                )
                self._compare_size(report.witnesses[-1], name, delay_ms)
        if not notaries:
            report.note("witness", "That others are shown this same log. Give a witness's key with --notary.")

    def _compare_size(self, last: Witnessed, name: str, delay_ms: int) -> None:
        """An operator who rewrites the log can go on serving a cosignature from before the first change."""
        if last.size >= self._report.size:
            return
        if self._began - last.at <= REFRESH_MS + 1000 * POLL_SECONDS + delay_ms:
            self._report.note("witness", f"That {name} is shown the same leaves after the first {last.size}.")
            return
        self._report.cannot_check(
            "witness",
            f"The leaves after the first {last.size}: the last cosignature by {name} is from {iso(last.at)}."
            " It has stopped, or has refused this log. Ask for its witness/checkpoint, and give that"
            " with --checkpoint.",
        )

    async def _read_keys(self) -> None:
        self._listed = {key.public_key: key.created_at for key in await self._remote.signing_keys()}


def _id(key: str) -> str:
    return key_id(bytes.fromhex(key))
