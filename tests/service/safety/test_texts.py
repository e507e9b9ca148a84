import re

import pytest

from starturn_domain.kernel import Refusal
from starturn_service.accounts.texts import cleaned

FLAG = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "text",
    [
        "<b>gg</b>",
        "👨\u200d👩\u200d👧 1\ufe0f\u20e3 👍🏽",
        FLAG,
        "می\u200cگم\u200f",
        "Việt",
        "a\n\nb\tc",
        "x" * 500,
    ],
)
def test_what_people_write_is_kept_as_it_is(text):
    assert cleaned(text, "text") == text


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("\ufeff  hi \r\n", "hi"),
        ("a \r\nb\rc\u2028d", "a\nb\nc\nd"),
        ("a" + "\n " * 30 + "\nb", "a\n\nb"),
        ("\u202egg\u202c \u2068Ada", "gg Ada"),
    ],
)
def test_what_comes_along_with_pasted_text_is_dropped(typed, kept):
    assert cleaned(typed, "text") == kept


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (" \u200b\u3164\n", "blank"),
        ("x" * 501, "This has 501"),
        ("a\0", r"U\+0000"),
        ("\x1b[2J", r"U\+001B"),
        ("a\ud800", r"U\+D800"),
        ("a\n" * 11, "10 lines"),
        ("a" + "\u0301\u202e\u200d" * 6, "combining marks"),
    ],
)
def test_other_text_is_refused_with_the_cause(typed, cause):
    with pytest.raises(Refusal) as caught:
        cleaned(typed, "text")
    assert re.search(cause, caught.value.detail)
