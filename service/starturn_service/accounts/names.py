"""The rules for a name that others will see, and how to show one that was stored under older rules."""

import unicodedata

import regex

from starturn_domain.kernel import Reason, Refusal

from ..core import limits

# U+2800 is the empty Braille cell. The others are a musical and two hieroglyphic blanks.
_VISIBLE = regex.compile(r"[^\p{Z}\p{Cc}\p{Cf}\p{M}\p{DI}\u2800\U0001d159\U00013441\U00013442]")
# Controls, line breaks, and what opens or closes a run of another direction or an annotation.
_CONTROL = regex.compile(r"[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u206f\ufff9-\ufffb]")
_DIRECTION_MARK = regex.compile(r"\p{Bidi_Control}")
_RIGHT_TO_LEFT_LETTER = regex.compile(r"(?=\p{L})[\p{Bidi_Class=R}\p{Bidi_Class=AL}]")
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]")
_JOINS_A_NEIGHBOUR = regex.compile(r"\A\p{M}|\p{Grapheme_Cluster_Break=Prepend}\Z")
# An invisible character does not end a stack of marks.
_STACK = regex.compile(r"[\p{Mn}\p{Me}\p{DI}]+")
_IGNORABLE = regex.compile(r"\p{DI}")
_TIBETAN = regex.compile(r"\p{Tibetan}+")


def check_name(name: str, field: str = "name") -> None:
    if cause := _fault(name, "name", limits.NAME_CHARACTERS):
        raise Refusal(Reason.MALFORMED, cause, field=field)


def check_text(text: str, field: str, most: int) -> None:
    """The same rules for a longer line, such as a reason."""
    if cause := _fault(text, field, most):
        raise Refusal(Reason.MALFORMED, cause, field=field)


def is_visible(text: str) -> bool:
    return bool(_VISIBLE.search(text))


def has_tall_stack(text: str) -> bool:
    return any(_lowered(stack) != stack for stack in _STACK.findall(unicodedata.normalize("NFD", text)))


def shown(name: str) -> str:
    """The name for the end of a line of plain text, where it cannot affect any other text."""
    return _STACK.sub(lambda stack: _lowered(stack[0]), _CONTROL.sub("\ufffd", name))


def isolated(name: str) -> str:
    """The name for the middle of a sentence, whose other words right-to-left letters would reorder."""
    return f"\u2068{shown(name)}\u2069" if _RIGHT_TO_LEFT.search(name) else shown(name)


def _fault(name: str, what: str, most: int) -> str | None:
    if len(name) > most or not is_visible(name):
        return f"A {what} has 1 to {most} characters, and is not blank."
    if found := _CONTROL.search(name):
        return f"A {what} has no control characters or line breaks, and this has U+{ord(found[0]):04X}."
    # Among left-to-right letters, such marks could only reorder the words.
    if (found := _DIRECTION_MARK.search(name)) and not _RIGHT_TO_LEFT_LETTER.search(name):
        return f"Only a {what} with right-to-left letters may have the direction mark U+{ord(found[0]):04X}."
    if found := _JOINS_A_NEIGHBOUR.search(name):
        return f"U+{ord(found[0]):04X} would join the text next to the {what}."
    if has_tall_stack(name):
        return f"A letter in a {what} has at most {limits.MARKS_PER_LETTER} combining marks."
    return None


def _lowered(stack: str) -> str:
    """Cuts a stack to the limit, which is higher for Tibetan, whose stacked consonants are marks."""
    marks = _IGNORABLE.sub("", stack)
    most = limits.MARKS_PER_TIBETAN_LETTER if _TIBETAN.fullmatch(marks) else limits.MARKS_PER_LETTER
    return stack if len(marks) <= most else marks[:most]
