"""Checks entry 1.

Unlike later entries, it is only checked for consistency. It holds the defaults of the release that wrote it,
so deciding it again under another release could give other settings.
"""

from collections.abc import Mapping

import msgspec
from msgspec.structs import replace

from starturn_domain.kernel import AnyGame, Refusal
from starturn_domain.kernel.pack import pack_hash
from starturn_domain.match.context import MatchContext, can_referee
from starturn_domain.match.edition import stored_edition
from starturn_domain.match.entry import Actor, ActorKind, AnyEntry, Pins, read_created, read_pins
from starturn_domain.match.messages import CreateMatch, MatchCreated
from starturn_domain.match.seed import Seed
from starturn_domain.match.settings import settle, takes_notaries, typed_options

from .faults import Check, Unreadable, Unsound, quoted, shortened


def pinned_context(games: Mapping[str, AnyGame], pack: bytes, seed: Seed, first_body: bytes) -> MatchContext:
    try:
        game = _pinned_game(games, read_pins(first_body))
        created = read_created(first_body)
    except (msgspec.DecodeError, IndexError) as error:
        raise Unsound(1, Check.FORM, f"It does not create a match: {shortened(error)}.") from None
    if created.commitment != seed.commitment:
        raise Unsound(1, Check.COMMITMENT, "The revealed seed is not the one that it committed to.")
    if created.settings.pack != pack_hash(pack):
        raise Unsound(1, Check.PACK, "The content pack is not the one that it pinned.")
    if created.match_version < 3 and (clock := created.settings.clock) and clock.bank_seconds:
        raise Unsound(
            1, Check.CLOCK, f"It has time banks, which match version {created.match_version} lacks."
        )
    if created.match_version < 3 and (created.settings.notaries or created.settings.require_signatures):
        raise Unsound(1, Check.FORM, f"It asks for proofs that match version {created.match_version} lacks.")
    if created.settings.notaries and not takes_notaries(game, created.rules_version):
        detail = f"It names notaries, which cannot guard version {created.rules_version} of {game.title}."
        raise Unsound(1, Check.FORM, detail)
    try:
        edition = stored_edition(game, pack)
        if edition is None:
            raise ValueError("it is another game's")
        settle(created.settings, game, edition.pack)
        return MatchContext(created, game, edition.content, seed)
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


def check_creation(context: MatchContext, entry: AnyEntry) -> None:
    created = context.created
    creator = Actor(ActorKind.PLAYER, player=created.creator)
    if not isinstance(entry.command, CreateMatch) or entry.actor != creator:
        raise Unsound(1, Check.MOVE, "It is not the creator's command to create the match.")
    if entry.signed:
        raise Unsound(1, Check.SIGNATURE, "It has `signed`, but no seat sends the command to create a match.")
    if len(entry.events) > 1 or entry.dice:
        raise Unsound(1, Check.EVENTS, "It does more than create the match.")
    if not _same_lobby_fields(created, entry.command) or not _same_settings(context, entry.command):
        raise Unsound(1, Check.EVENTS, "Its settings are not those that the creator asked for.")


def _same_lobby_fields(created: MatchCreated, command: CreateMatch) -> bool:
    asked = command.saga, command.invited, command.rematch_of, command.tournament, command.lineup
    logged = created.saga, created.invited, created.rematch_of, created.tournament, created.lineup
    return asked == logged and command.expiry_seconds in (None, created.expiry_seconds)


def _same_settings(context: MatchContext, command: CreateMatch) -> bool:
    asked, settled, game = command.settings, context.created.settings, context.game
    filled = replace(asked, options=settled.options | asked.options, pack=asked.pack or settled.pack)
    try:
        same_options = typed_options(filled, game) == typed_options(settled, game)
    except Refusal:
        return False
    return same_options and replace(filled, options=settled.options) == settled
