"""The built-in pack."""

from functools import cache

from starturn_domain.kernel import Pack

from ..content import Content
from .base import base_cards
from .expansion import dice, expansion_cards, tracks
from .story import STORY


@cache
def standard_pack() -> Pack[Content]:
    return Pack(
        game="space-base",
        name="Space Base with stand-in discoveries",
        origin=(
            "The base cards' figures and the dice come from public transcriptions on GitHub:"
            " babeltimeus-fu-rayjo/Collection, khoi-h-tran/spacebase-frontend and megalo3/space-base."
            " Whatever is marked stand_in is Starturn's own design, not the published game's."
        ),
        content=Content(
            cards=(*base_cards(), *expansion_cards()),
            dice=tuple(dice()),
            tracks=tuple(tracks()),
            story=STORY,
            die_prices=(2, 2, 3, 3, 4, 4),
            cube_prices=(2, 4, 6),
        ),
    )
