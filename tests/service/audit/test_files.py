import codecs
import gzip
import json
import subprocess

import pytest

from starturn_service.audit.files import FILE_MEBIBYTES, LINE_MEBIBYTES, MEBIBYTE
from tests.support.exports import entry, jsonl, rechained, starturn
from tests.support.provision import find


def jq(*flags):
    return lambda data: (
        subprocess.run([find("jq"), *flags, "."], input=data, capture_output=True, check=True).stdout
    )


def crlf(data):
    return data.replace(b"\n", b"\r\n")


FORMS = {
    "CRLF": crlf,
    "CR": lambda data: data.replace(b"\n", b"\r"),
    "BOM": lambda data: codecs.BOM_UTF8 + data,
    "PowerShell": lambda data: crlf(data).decode().encode("utf-16"),
    "UTF-16 big-endian": lambda data: codecs.BOM_UTF16_BE + data.decode().encode("utf-16-be"),
    "blank lines": lambda data: b"\n" + data.replace(b"\n", b"\n \t\n\n"),
    "no last line break": bytes.rstrip,
    "gzip": gzip.compress,
    "gzip of UTF-16": lambda data: gzip.compress(data.decode().encode("utf-16")),
    "jq -c": jq("-c"),
    "jq -cS": jq("-cS"),
    "jq": jq(),
}


@pytest.mark.parametrize("form", FORMS)
def test_an_export_verifies_the_same_in_another_form(audit, export, form):
    assert audit(FORMS[form](jsonl(export))) == audit(export)
    entry(export, 9)["at"] = -1
    code, report = audit(FORMS[form](jsonl(export)))
    assert (code, report["fault"]["seq"]) == (1, 9)


def test_an_export_can_come_down_a_pipe(export):
    assert starturn("audit", "-", input=gzip.compress(jsonl(export))).exit_code == 0


def newer(export, field):
    entry(export, 1)["events"][0][field] += 1
    return jsonl(rechained(export))


UNREADABLE = {
    "truncated: it has 98 of its": lambda export: jsonl(export[:100]),
    "and no seal": lambda export: jsonl(export[:-1]),
    "truncated: it ends in the middle of line 100": lambda export: jsonl(export[:100])[:-9],
    "truncated: it ends in the middle of line": lambda export: jq()(jsonl(export))[:-99],
    "truncated: its gzip data": lambda export: gzip.compress(jsonl(export))[:-99],
    "truncated: it ends in the middle of a character": lambda export: (
        jsonl(export).decode().encode("utf-16")[:-1]
    ),
    "gzip data is damaged": lambda export: gzip.compress(jsonl(export))[:-8] + bytes(8),
    "empty": lambda export: b"",
    "It is empty": lambda export: b"\r\n\r\n",
    "Line 1 is not JSON": lambda export: b"<html>502 Bad Gateway</html>",
    "not text in UTF-8": lambda export: b"\x89PNG\r\n\x1a\n",
    "zip archive": lambda export: b"PK\x03\x04",
    "not a Starturn export": lambda export: b'{"hello": "world"}\n',
    "begins with a starturn_export line": lambda export: json.dumps(export).encode(),
    "lacks the starturn_export line": lambda export: jsonl(export[1:]),
    "match document": lambda export: b'{"commitment": "", "view": {}}',
    "refusal, not an export: Not yet.": lambda export: b'{"status": 409, "code": "x", "detail": "Not yet."}',
    "export format 3, which needs a newer": lambda export: jsonl([export[0] | {"format": 3, "new": 1}, {}]),
    "log format 2": lambda export: newer(export, "format"),
    "version 3 of Terra Proxima's rules": lambda export: newer(export, "rules_version"),
    "is not installed": lambda export: jsonl(export).replace(b'"terra-proxima"', b'"chess"'),
    "the same key twice": lambda export: jsonl(export).replace(b'"dice": [', b'"dice": [6, 6], "dice": [', 1),
    "nested too deeply": lambda export: b"[" * 100_000,
    "Line 3 cannot be read": lambda export: jsonl(export[:2]) + b"[" + b"9" * 5000 + b"]",
    "Line 2 is not one whole JSON value": lambda export: jsonl(export).replace(b'"content"', b'"con\ntent"'),
    f"over the limit of {LINE_MEBIBYTES} MiB": lambda export: b"{" * (LINE_MEBIBYTES * MEBIBYTE + 1),
}


@pytest.mark.parametrize("cause", UNREADABLE)
def test_an_unreadable_file_gets_its_cause_and_exit_code_2(audit, export, cause):
    code, report = audit(UNREADABLE[cause](export))
    assert (code, report["verdict"]) == (2, "unreadable")
    assert cause in report["fault"]["detail"]


def test_a_missing_file_or_a_folder_is_unreadable(tmp_path):
    result = starturn("audit", tmp_path / "missing", tmp_path)
    assert result.exit_code == 2
    assert "No such file" in result.stdout
    assert "Is a directory" in result.stdout


def test_a_file_over_the_limit_is_refused_before_any_line_is_read(audit, tmp_path):
    with (tmp_path / "huge").open("wb") as huge:
        huge.truncate(FILE_MEBIBYTES * MEBIBYTE + 1)
    assert f"over the limit of {FILE_MEBIBYTES} MiB" in starturn("audit", tmp_path / "huge").stdout
    code, report = audit(gzip.compress(b"x\n" * MEBIBYTE), "--max-mib", 1)
    assert (code, report["fault"]["detail"]) == (2, "It is over the limit of 1 MiB, which --max-mib raises.")


def test_many_files_and_joined_exports_each_get_a_verdict(save, export):
    good = codecs.BOM_UTF8 + jsonl(export)
    entry(export, 9)["at"] = -1
    files = save(good + jsonl(export) + good, "bulk"), save(good + good[:50], "cut")
    result = starturn("audit", *files, "--json")
    verdicts = [json.loads(line)["verdict"] for line in result.stdout.splitlines()]
    assert (result.exit_code, verdicts) == (1, ["sound", "unsound", "sound", "sound", "unreadable"])
    assert "3 sound, 1 unsound, 1 unreadable" in starturn("audit", *files).stdout
    assert starturn("audit", files[1]).exit_code == 2
