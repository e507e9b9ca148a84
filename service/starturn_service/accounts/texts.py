"""The rules for a few lines that others will read: a chat message, or the reason for a report or an act."""

import regex

from starturn_domain.kernel import Reason, Refusal

from ..core import limits
from .names import has_tall_stack, is_visible

_LINE_BREAK = regex.compile(r"\r\n|[\r\v\f\x85\p{Zl}\p{Zp}]")
# What opens or closes a run of another direction or an annotation, and the byte-order mark. They come along
# unseen with pasted text, so they are dropped and not refused.
_UNSEEN = regex.compile(r"[\u202a-\u202e\u2066-\u206f\ufff9-\ufffb\ufeff]")
_CONTROL = regex.compile(r"[^\P{Cc}\n\t]|\p{Cs}")
_BLANK_LINES = regex.compile(r"\n{3,}")


def cleaned(text: str, field: str) -> str:
    """The text as it is stored, or a refusal that names the cause."""
    lines = _LINE_BREAK.sub("\n", _UNSEEN.sub("", text)).split("\n")
    plain = _BLANK_LINES.sub("\n\n", "\n".join(line.rstrip() for line in lines)).strip()
    if cause := _fault(plain):
        raise Refusal(Reason.MALFORMED, cause, field=field)
    return plain


def _fault(text: str) -> str | None:
    if len(text) > limits.MESSAGE_CHARACTERS:
        return f"Write at most {limits.MESSAGE_CHARACTERS} characters. This has {len(text):,}."
    if found := _CONTROL.search(text):
        return f"Write no control characters. This has U+{ord(found[0]):04X}."
    if not is_visible(text):
        return "Write something. This is blank."
    if text.count("\n") >= limits.MESSAGE_LINES:
        return f"Write at most {limits.MESSAGE_LINES} lines."
    if has_tall_stack(text):
        return f"A letter has at most {limits.MARKS_PER_LETTER} combining marks."
    return None
