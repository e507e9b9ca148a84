"""Nobody may accuse this honest operator: neither `starturn audit`, with all the evidence, nor a notary."""

import asyncio
import json

from tests.faults.checker import Anomaly
from tests.faults.processes import program_environment
from tests.faults.tables import LONG_LIMIT
from tests.support.client import Api
from tests.support.nodes import STARTURN

# An outage explains these. Any other report blames the server, or says that the notary has lost something.
HARMLESS = {"started", "connected", "disconnected", "joined", "refused", "cosigned", "not_witnessed"}


def alarms_in(reports):
    alarms = (report for report in reports if report["event"] not in HARMLESS)
    return [Anomaly("alarm", each.get("match"), f"{each['event']}: {each['detail']}") for each in alarms]


async def audit(address, history, journals, folder):
    """Audits every export, and the server against its public log."""
    exports, keys, kept = (folder / name for name in ("exports.jsonl", "keys.json", "kept.jsonl"))
    async with Api.at(address) as api:
        keys.write_bytes(await api.download("/signing-keys"))
        with exports.open("wb") as file:
            for match in history.stories:
                file.write(await api.download(f"/matches/{match}/export?format=2"))
    lines = (line for match, story in history.stories.items() for line in _evidence(match, story))
    kept.write_text("".join(f"{json.dumps(line)}\n" for line in lines))
    flags = ["--server", f"http://{address}", "--delay", "0", "--key", keys, "--kept", kept, "--json"]
    flags += [part for journal in journals for part in ("--notary", journal, "--kept", journal)]
    pipes = {"stdout": asyncio.subprocess.PIPE, "stderr": asyncio.subprocess.PIPE}
    process = await asyncio.create_subprocess_exec(
        STARTURN, "audit", exports, "--max-mib", "4096", *flags, env=program_environment(), **pipes
    )
    output, errors = await process.communicate()
    reports = [json.loads(line) for line in output.splitlines()]
    if errors or len(reports) != len(history.stories) + 1:
        return [Anomaly("accused", None, f"The audit did not finish: {errors.decode()}")]
    *matches, server = reports
    return [
        *(each for report in matches for each in _of_match(report, history)),
        *_of_server(server, history),
    ]


def _evidence(match, story):
    links = {(ack.seq, ack.link) for sent in story.sent for ack in sent.acks if ack.link}
    links.update(*story.feeds)
    return story.kept + [{"match": match, "seq": seq, "link": link} for seq, link in sorted(links)]


def _of_match(report, history):
    match = report["match"]
    if report["verdict"] != "sound":
        yield Anomaly("accused", match, str(report["fault"]))
        return
    kind, proofs = history.stories[match].kind, report["findings"]["proofs"]
    history.counts["drops of a notary whose journal has its answer"] += len(proofs["lost_answers"])
    moves, dice = proofs["signed_moves"], proofs["guarded_dice"]
    expected = ("clock", "stand_in") if kind.clock else ()
    lapses = [lapse for lapse in moves["lapses"] if lapse["reason"] not in expected]
    if kind.called_off:
        return
    if kind.signed and (lapses or moves["keyless"]):
        yield Anomaly("unproved", match, f"Every move was signed, but the audit finds {lapses or moves}.")
    if kind.notary_seconds == LONG_LIMIT and not dice["holds"]:
        yield Anomaly("unproved", match, f"No notary was late, but the audit says {dice}.")


def _of_server(report, history):
    history.counts["leaves in the public log"] = report["size"] or 0
    for each in report["faults"] + report["unfinished"]:
        yield Anomaly("public log", each["match"], f"{each['code']}: {each['detail']}")
    if report["unsealed"]:
        yield Anomaly("public log", None, f"These have no seal: {report['unsealed']}")
