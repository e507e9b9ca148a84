"""A bot's moves, in whole matches or in a readable position."""

from random import Random

from msgspec.structs import replace

from starturn_domain.kernel import Ask
from starturn_domain.match.aggregate import Match
from starturn_domain.match.autoplay import bot_request, play_out, seat_bots
from starturn_domain.match.edition import built_in_edition
from starturn_domain.match.settings import Settings
from starturn_domain.match.state import OpenPrompt
from tests.domain.games.beyond_nebula.positions import (
    GAME,
)
from tests.support.matches import seed_of

EDITION = built_in_edition(GAME)
STANDARD = ["standard"] * 2


def start(bots, seed=0, edition=EDITION, **options):
    return seat_bots(edition, Settings(GAME.id, 2, options), bots, seed_of(seed))[-1].after


def matches(bots, count, edition=EDITION, **options):
    return [list(play_out(start(bots, seed, edition, **options), Random(seed))) for seed in range(count)]


def answer(game, bot="standard"):
    limited = game.setup.options.one_jumpgate_per_turn
    match, (seat, kind) = start([bot] * 2, one_jumpgate_per_turn=limited), game.asked
    state = replace(match.state, game=game.state, prompts={seat: OpenPrompt(match.seq, Ask(kind))})
    return bot_request(Match(match.context, state, match.link), seat, Random(0)).command


def play_turn(game, bot="standard"):
    while not game.result and game.state.active == 0:
        game.do(answer(game, bot), None)
