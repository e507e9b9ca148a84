"""Checks entry 1.

It is not decided again as later entries are. The defaults that it wrote out were those of its own release.
"""

from collections.abc import Mapping

import msgspec
from msgspec.structs import replace

from starturn_domain.kernel import AnyGame, Refusal
from starturn_domain.kernel.pack import pack_hash
from starturn_domain.match.edition import stored_edition
from starturn_domain.match.entry import Actor, ActorKind, AnyEntry, Pins, read_charter, read_pins
from starturn_domain.match.messages import CreateMatch, MatchCreated
from starturn_domain.match.rules import Rules, can_referee
from starturn_domain.match.seed import Seed
from starturn_domain.match.settings import settle, typed_options

from .faults import Check, Unreadable, Unsound, quoted, shortened


def pinned_rules(games: Mapping[str, AnyGame], pack: bytes, seed: Seed, first_body: bytes) -> Rules:
    try:
        game = _pinned_game(games, read_pins(first_body))
        charter = read_charter(first_body)
    except (msgspec.DecodeError, IndexError) as error:
        raise Unsound(1, Check.FORM, f"It does not create a match: {shortened(error)}.") from None
    if charter.commitment != seed.commitment:
        raise Unsound(1, Check.COMMITMENT, "The revealed seed is not the one that it committed to.")
    if charter.settings.pack != pack_hash(pack):
        raise Unsound(1, Check.PACK, "The content pack is not the one that it pinned.")
    try:
        edition = stored_edition(game, pack)
        if edition is None:
            raise ValueError("it is another game's")
        settle(charter.settings, game, edition.pack)
        return Rules(charter, game, edition.content, seed)
    except Refusal as refusal:
        raise Unsound(1, Check.MOVE, f"Its settings are not allowed: {shortened(refusal)}") from None
    except Exception as error:
        raise Unsound(1, Check.PACK, f"Its content pack cannot be played: {shortened(error)}.") from None


def _pinned_game(games: Mapping[str, AnyGame], pins: Pins) -> AnyGame:
    game = games.get(pins.settings.game)
    if game is None:
        raise Unreadable(f"Its game, {quoted(pins.settings.game)}, is not installed here.")
    if min(pins.format, pins.match_version, pins.rules_version) < 1:
        raise Unsound(1, Check.FORM, "It pins a version that never existed.")
    if not can_referee(pins, game):
        raise Unreadable(
            f"It needs a newer Starturn: one with log format {pins.format}, match version"
            f" {pins.match_version} and version {pins.rules_version} of {game.title}'s rules."
        )
    return game


def check_creation(rules: Rules, entry: AnyEntry) -> None:
    charter = rules.charter
    creator = Actor(ActorKind.PLAYER, player=charter.creator)
    if not isinstance(entry.command, CreateMatch) or entry.actor != creator:
        raise Unsound(1, Check.MOVE, "It is not the creator's command to create the match.")
    if len(entry.events) > 1 or entry.dice:
        raise Unsound(1, Check.EVENTS, "It does more than create the match.")
    if not _same_call(charter, entry.command) or not _grants(rules, entry.command):
        raise Unsound(1, Check.EVENTS, "Its settings are not those that the creator asked for.")


def _same_call(charter: MatchCreated, command: CreateMatch) -> bool:
    asked = command.saga, command.invited, command.rematch_of
    granted = charter.saga, charter.invited, charter.rematch_of
    return asked == granted and command.expiry_seconds in (None, charter.expiry_seconds)


def _grants(rules: Rules, command: CreateMatch) -> bool:
    asked, settled, game = command.settings, rules.charter.settings, rules.game
    filled = replace(asked, options=settled.options | asked.options, pack=asked.pack or settled.pack)
    try:
        same_options = typed_options(filled, game) == typed_options(settled, game)
    except Refusal:
        return False
    return same_options and replace(filled, options=settled.options) == settled
