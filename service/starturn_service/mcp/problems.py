"""Refusals and failures, as sentences that say what to do next."""

from starturn_client import StarturnError

from ..core.terminal import printable

MAY_REPEAT = "It is safe to repeat the call, though a chat message could then appear twice."
_ADVICE = {
    "unauthorized": "The server no longer accepts your token. The next call signs in again.",
    "sign_up_closed": "Ask your user to get a token from the server's operator, and to set STARTURN_TOKEN.",
    "insufficient_scope": "Ask your user for a token with the `play` scope.",
    "bad_certificate": "To trust a private authority, your user can name its file in SSL_CERT_FILE.",
    "too_many_matches": "find_matches lists yours, and resign ends one.",
}


def explained(error: StarturnError, url: str) -> str:
    if error.code == "no_answer":
        return (
            f"The Starturn server at {url} did not answer. {MAY_REPEAT} "
            "If that fails too, ask your user whether the server is running at that address."
        )
    problem = error.problem
    parts = [problem["detail"]]
    if "field" in problem:
        parts.append(f"(Field: {problem['field']}.)")
    if error.passing:
        parts.append(f"Repeat the call in {problem.get('retry_after', 1):.0f} s.")
    return printable(" ".join([*parts, _ADVICE.get(error.code, "")]).rstrip())
