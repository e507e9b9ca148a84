"""The names that the server and its pages give to bots, seats and absent players. No player may take one."""

import re
import string
import unicodedata
from functools import cache

from starturn_domain.kernel import Reason, Refusal
from starturn_domain.kernel.simulation import bots_of
from starturn_domain.lab.installed import installed_games

from .names import is_visible

ERASED_NAME = "Erased player"
DEMO_NAME = "Starturn demo"
# The client libraries repeat the first list, and web/static/names.js the second. Tests compare them.
PAGE_BOTS = ("Vega", "Rigel", "Mira", "Altair", "Deneb", "Castor", "Spica")
PAGE_NAMES = ("A former player", "A player", "Free seat")

_SEAT = re.compile("seat[0-9]+")
_LATIN_LETTER = re.compile(r"LATIN (?:CAPITAL LETTER|SMALL LETTER|LETTER SMALL CAPITAL) ([A-Z])\b")
_SAME_SHAPE = str.maketrans({"i": "l", "1": "l", "0": "o", "m": "rn"})


def check_not_reserved(name: str) -> None:
    letters = _letters(name)
    own = "Seat 1" if _SEAT.fullmatch(letters) else _reserved().get(letters.translate(_SAME_SHAPE))
    if own:
        detail = f'That name could be taken for "{own}", which the server uses. Choose another.'
        raise Refusal(Reason.MALFORMED, detail, field="name")


def looks_like(name: str, other: str) -> bool:
    """Whether they differ only in case, accents, punctuation or characters of the same shape."""
    one, two = (_letters(each).translate(_SAME_SHAPE) or each for each in (name, other))
    return one == two


@cache
def _reserved() -> dict[str, str]:
    kinds = {kind for game in installed_games().values() for kind in bots_of(game)}
    names = (
        *(ERASED_NAME, DEMO_NAME, "Starturn", "You", *PAGE_NAMES),
        *(f"{star} Bot" for star in PAGE_BOTS),
        # Without the article it is a name that authors give their own bots.
        *(f"the {kind} bot" for kind in kinds),
    )
    return {_letters(name).translate(_SAME_SHAPE): name for name in names}


def _letters(name: str) -> str:
    """The letters and digits in lower case, without accents, and in ASCII where they look like it."""
    return "".join(map(_letter, unicodedata.normalize("NFKD", name))).lower()


def _letter(character: str) -> str:
    if character.isascii():
        return character if character.isalnum() else ""
    if found := _LATIN_LETTER.search(unicodedata.name(character, "")):
        return found[1]
    if twin := _look_alikes().get(character) or _look_alikes().get(character.upper()):
        return twin
    return character if character.isalnum() and is_visible(character) else ""


@cache
def _look_alikes() -> dict[str, str]:
    """Each character that Unicode's confusables table pairs with an ASCII letter or digit."""
    # Its tables take a tenth of a second to load, and many processes never check a name.
    from confusable_homoglyphs.confusables import is_confusable  # type: ignore[import-untyped]

    return {
        # The table puts direction marks round right-to-left characters.
        twin["c"].strip("\u200e"): letter
        for letter in string.ascii_letters + string.digits
        for found in is_confusable(letter, greedy=True) or ()
        for twin in found["homoglyphs"]
    }
