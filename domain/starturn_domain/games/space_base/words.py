"""The phrases and targets that labels, prompts and narration share. Effects are worded in `cards.text`."""

from collections import Counter
from functools import lru_cache

from msgspec.structs import asdict

from starturn_domain.kernel import Amounts, amounts, counted, listed

from .cards import effects as fx
from .cards.sides import Haul
from .cards.text import effects_text, haul_words
from .rules.outlook import Outlook
from .state import Pair, Phase

WINDOWS = {
    Phase.BEFORE_ROLL: "before the roll",
    Phase.BEFORE_BUY: "before the buy",
    Phase.AFTER_BUY: "before the turn ends",
}


def sector_target(sector: int) -> str:
    return f"sector-{sector}"


def die_words(dice: Pair, die: int) -> str:
    """As in "the 4", or for doubles "the second 4"."""
    return f"the {('first ', 'second ')[die] if dice[0] == dice[1] else ''}{dice[die]}"


@lru_cache(maxsize=1024)
def haul_amounts(haul: Haul) -> Amounts | None:
    return amounts(asdict(haul))


def certain_gain(outlook: Outlook) -> Amounts | None:
    """The resources that are paid whatever the player chooses later."""
    uncertain = outlook.may_shift or (outlook.rest and not outlook.is_helpful)
    return None if uncertain else haul_amounts(outlook.haul)


def payout_words(outlook: Outlook) -> str:
    return _summary(outlook.haul, sum(outlook.charges.values()), outlook.bonus_rolls, tuple(outlook.rest))


def plain_payout_words(haul: Haul) -> str:
    return _summary(haul, 0, 0, ())


@lru_cache(maxsize=2048)
def _summary(haul: Haul, charges: int, bonus_rolls: int, rest: fx.Effects) -> str:
    extras = {"charge": charges, "bonus roll": bonus_rolls}
    plain = [*haul_words(haul), *(counted(count, noun) for noun, count in extras.items() if count)]
    more = [
        effects_text((each,)) + f" ({times} times)" * (times > 1) for each, times in Counter(rest).items()
    ]
    return ", plus ".join([listed(plain)] * bool(plain) + more) or "nothing"
