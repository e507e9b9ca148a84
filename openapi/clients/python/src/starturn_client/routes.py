"""A method for each route, named by its OpenAPI operation id. Give a `key` only to repeat a call yourself."""

# mypy: disable-error-code="no-any-return"

from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import aclosing
from types import EllipsisType
from typing import Any, Literal, Unpack
from urllib.parse import quote

import httpx

from . import shapes
from .errors import failure
from .rest import Rest
from .retries import unguessable
from .shapes import Ack, Audience, Filters, Json, MatchDocument, MatchItem, OwnMatch, Page, Player


def path_of(*parts: str) -> str:
    return "".join(f"/{quote(part, safe='')}" for part in parts)


def given(**fields: object) -> Json:
    """A body without the fields that are None, so that the server's defaults apply."""
    return {name: value for name, value in fields.items() if value is not None}


class Routes(Rest):
    async def create_player(self, name: str, *, device: str | None = None) -> shapes.Registered:
        return await self.request("POST", "/players", body=given(name=name, device=device))

    async def list_players(
        self,
        ids: Iterable[str] | None = None,
        *,
        name: str | None = None,
        after: str | None = None,
        limit: int | None = None,
    ) -> Page[Player]:
        """Give `ids`, or the start of a `name`."""
        query = {"ids": None if ids is None else ",".join(ids), "name": name, "after": after, "limit": limit}
        return await self.request("GET", "/players", query=query)

    async def get_player(self, player: str) -> Player:
        return await self.request("GET", path_of("players", player))

    async def get_player_ratings(self, player: str) -> Page[Json]:
        return await self.request("GET", path_of("players", player, "ratings"))

    async def get_rating_history(
        self, player: str, game: str, *, after: int | None = None, limit: int | None = None
    ) -> Page[Json]:
        query = {"after": after, "limit": limit}
        return await self.request("GET", path_of("players", player, "ratings", game), query=query)

    async def get_account(self) -> shapes.Account:
        return await self.request("GET", "/me")

    async def rename_account(self, name: str) -> Player:
        return await self.request("PATCH", "/me", body={"name": name})

    async def erase_account(self) -> None:
        await self.request("DELETE", "/me")

    async def list_tokens(self) -> Page[shapes.Token]:
        return await self.request("GET", "/me/tokens")

    async def create_token(
        self,
        name: str,
        scopes: Iterable[shapes.Scope] = ("read", "play"),
        *,
        lifetime_seconds: int | None = None,
    ) -> shapes.IssuedToken:
        body = given(name=name, scopes=list(scopes), lifetime_seconds=lifetime_seconds)
        return await self.request("POST", "/me/tokens", body=body)

    async def revoke_token(self, token_id: str) -> None:
        await self.request("DELETE", path_of("me", "tokens", token_id))

    def export_account(self) -> AsyncIterator[bytes]:
        return self._download("/me/data", {})

    async def create_link_code(self) -> shapes.LinkCode:
        return await self.request("POST", "/me/link-codes")

    async def link_device(self, code: str, *, device: str | None = None) -> shapes.Registered:
        return await self.request("POST", "/links", body=given(code=code, device=device))

    async def count_recovery_codes(self) -> shapes.RecoveryCodesLeft:
        return await self.request("GET", "/me/recovery-codes")

    async def create_recovery_codes(self) -> shapes.RecoveryCodes:
        return await self.request("POST", "/me/recovery-codes")

    async def recover_account(self, code: str, *, device: str | None = None) -> shapes.Registered:
        return await self.request("POST", "/recoveries", body=given(code=code, device=device))

    async def start_passkey(self) -> shapes.PasskeyChallenge:
        return await self.request("POST", "/me/passkey-challenges")

    async def add_passkey(self, credential: Json, *, name: str | None = None) -> shapes.Passkey:
        return await self.request("POST", "/me/passkeys", body=given(credential=credential, name=name))

    async def list_passkeys(self) -> Page[shapes.Passkey]:
        return await self.request("GET", "/me/passkeys")

    async def remove_passkey(self, passkey_id: str) -> None:
        await self.request("DELETE", path_of("me", "passkeys", passkey_id))

    async def start_passkey_sign_in(self) -> shapes.PasskeyChallenge:
        return await self.request("POST", "/passkey-challenges")

    async def sign_in_with_passkey(self, credential: Json, *, device: str | None = None) -> shapes.Registered:
        return await self.request(
            "POST", "/passkey-sign-ins", body=given(credential=credential, device=device)
        )

    async def get_oauth_metadata(self) -> Json:
        return await self.request("GET", "/.well-known/oauth-authorization-server")

    async def create_oauth_token(self, grant_type: str, **parameters: str) -> shapes.OauthToken:
        return await self.request("POST", "/oauth/token", body={"grant_type": grant_type, **parameters})

    async def start_device_authorization(
        self, client_id: str, *, scope: str | None = None
    ) -> shapes.DeviceAuthorization:
        body = given(client_id=client_id, scope=scope)
        return await self.request("POST", "/oauth/device-authorizations", body=body)

    async def revoke_oauth_token(self, token: str) -> None:
        await self.request("POST", "/oauth/revocations", body={"token": token})

    async def check_authorization(self, query: str) -> shapes.Consent:
        return await self.request("POST", "/oauth/authorization-checks", body={"query": query})

    async def approve_authorization(self, query: str) -> shapes.Approval:
        return await self.request("POST", "/me/authorizations", body={"query": query})

    async def check_device_authorization(self, user_code: str) -> shapes.DeviceConsent:
        return await self.request("POST", "/oauth/device-checks", body={"user_code": user_code})

    async def approve_device_authorization(self, user_code: str) -> None:
        await self.request("POST", "/me/device-approvals", body={"user_code": user_code})

    async def deny_device_authorization(self, user_code: str) -> None:
        await self.request("POST", "/oauth/device-denials", body={"user_code": user_code})

    async def list_own_matches(self) -> Page[OwnMatch]:
        return await self.request("GET", "/me/matches")

    async def list_invitations(self) -> Page[OwnMatch]:
        return await self.request("GET", "/me/invitations")

    async def create_webhook(
        self,
        url: str,
        *,
        format: shapes.WebhookFormat | None = None,
        kinds: Sequence[shapes.NoticeKind] | None = None,
    ) -> shapes.IssuedWebhook:
        return await self.request("POST", "/me/webhooks", body=given(url=url, format=format, kinds=kinds))

    async def create_match_webhook(
        self,
        match_id: str,
        url: str,
        *,
        format: shapes.WebhookFormat | None = None,
        kinds: Sequence[shapes.NoticeKind] | None = None,
    ) -> shapes.IssuedWebhook:
        body = given(url=url, format=format, kinds=kinds)
        return await self.request("POST", path_of("matches", match_id, "webhooks"), body=body)

    async def list_webhooks(self) -> Page[shapes.Webhook]:
        return await self.request("GET", "/me/webhooks")

    async def delete_webhook(self, webhook_id: str) -> None:
        await self.request("DELETE", path_of("me", "webhooks", webhook_id))

    async def send_test_webhook(self, webhook_id: str) -> shapes.Delivery:
        return await self.request("POST", path_of("me", "webhooks", webhook_id, "test"))

    async def get_push_key(self) -> shapes.PushKey:
        return await self.request("GET", "/push-key")

    async def create_push_subscription(
        self, endpoint: str, keys: shapes.PushKeys, *, kinds: Sequence[shapes.NoticeKind] | None = None
    ) -> shapes.PushSubscription:
        body = given(endpoint=endpoint, keys=keys, kinds=kinds)
        return await self.request("POST", "/me/push-subscriptions", body=body)

    async def list_push_subscriptions(self) -> Page[shapes.PushSubscription]:
        return await self.request("GET", "/me/push-subscriptions")

    async def delete_push_subscription(self, subscription_id: str) -> None:
        await self.request("DELETE", path_of("me", "push-subscriptions", subscription_id))

    async def send_test_push(self, subscription_id: str) -> shapes.Delivery:
        return await self.request("POST", path_of("me", "push-subscriptions", subscription_id, "test"))

    async def list_deliveries(
        self, *, channel: str | None = None, after: str | None = None, limit: int | None = None
    ) -> Page[shapes.Delivery]:
        return await self.request(
            "GET", "/me/deliveries", query={"channel": channel, "after": after, "limit": limit}
        )

    async def list_games(self) -> Page[shapes.Game]:
        return await self.request("GET", "/games")

    async def get_rules(self, game: str, *, rules_version: int | None = None) -> shapes.Rules:
        """Pass a match's `rules_version` for the rules that it plays by."""
        query = {"rules_version": rules_version}
        return await self.request("GET", path_of("games", game, "rules"), query=query)

    async def get_coaching(self, game: str) -> shapes.Coaching:
        return await self.request("GET", path_of("games", game, "coaching"))

    async def get_pack(self, pack_hash: str) -> Json:
        return await self.request("GET", path_of("packs", pack_hash))

    async def list_signing_keys(self) -> Page[Json]:
        return await self.request("GET", "/signing-keys")

    async def get_checkpoint(self) -> str:
        """The public log's, as a signed note. Save it for `starturn audit --checkpoint`."""
        return (await self._send("GET", "/log/checkpoint")).text

    async def get_tile(self, tile: str) -> bytes:
        """`tile` is a path such as `0/000` or `entries/001.p/5`."""
        return (await self._send("GET", path_of("log", "tile", tile))).content

    async def get_witnessed_checkpoint(self, public_key: str) -> str:
        return (await self._send("GET", path_of("log", "witnesses", public_key))).text

    async def add_cosignature(self, *, public_key: str, checkpoint: str) -> None:
        await self.request(
            "POST", "/log/cosignatures", body=given(public_key=public_key, checkpoint=checkpoint)
        )

    async def get_salt(self, match: str) -> Json:
        """It is kept with the match's evidence, so that an audit can find the match in the public log."""
        return await self.request("GET", path_of("matches", match, "salt"))

    async def get_leaderboard(
        self, game: str, *, after: int | None = None, limit: int | None = None
    ) -> Page[Json]:
        query = {"after": after, "limit": limit}
        return await self.request("GET", path_of("games", game, "leaderboard"), query=query)

    async def get_ledger(
        self, game: str, *, after: int | None = None, limit: int | None = None
    ) -> Page[Json]:
        query = {"after": after, "limit": limit}
        return await self.request("GET", path_of("games", game, "ledger"), query=query)

    async def list_open_matches(
        self,
        *,
        game: str | None = None,
        tag: str | None = None,
        after: str | None = None,
        limit: int | None = None,
    ) -> Page[MatchItem]:
        query = {"game": game, "tag": tag, "after": after, "limit": limit}
        return await self.request("GET", "/lobby/open", query=query)

    async def list_live_matches(
        self,
        *,
        game: str | None = None,
        tag: str | None = None,
        after: str | None = None,
        limit: int | None = None,
        active: bool = False,
    ) -> Page[MatchItem]:
        query = {
            "game": game,
            "tag": tag,
            "after": after,
            "limit": limit,
            "active": "true" if active else None,
        }
        return await self.request("GET", "/lobby/live", query=query)

    async def search_matches(
        self, *, after: str | None = None, limit: int | None = None, **filters: Unpack[Filters]
    ) -> Page[MatchItem]:
        return await self.request("GET", "/matches", query={"after": after, "limit": limit, **filters})

    async def create_match(
        self, game: str, seats: int, *, key: str | None = None, **settings: Unpack[shapes.MatchSettings]
    ) -> MatchDocument:
        body = {"game": game, "seats": seats, **settings}
        return await self.request("POST", "/matches", body=body, key=key)

    async def get_match(
        self, match: str, *, at: int | None = None, as_: Audience | None = None
    ) -> MatchDocument:
        return await self.request("GET", path_of("matches", match), query={"at": at, "as": as_})

    async def list_entries(
        self, match: str, *, after: int | None = None, limit: int | None = None, as_: Audience | None = None
    ) -> Page[shapes.Entry]:
        query = {"after": after, "limit": limit, "as": as_}
        return await self.request("GET", path_of("matches", match, "entries"), query=query)

    async def send_command(
        self, match: str, command: shapes.Command, *, prompt: int | None = None, key: str | None = None
    ) -> Ack:
        body = {"command": command, "prompt": prompt}
        return await self.request("POST", path_of("matches", match, "commands"), body=body, key=key)

    async def get_suggestion(self, match: str) -> shapes.Suggestion:
        """A move for your own seat in a coached match. It is not played."""
        return await self.request("GET", path_of("matches", match, "suggestion"))

    async def invite_player(self, match: str, player: str, *, key: str | None = None) -> Ack:
        body = {"player": player}
        return await self.request("POST", path_of("matches", match, "invitations"), body=body, key=key)

    async def end_invitation(self, match: str, player: str, *, key: str | None = None) -> Ack:
        return await self.request("DELETE", path_of("matches", match, "invitations", player), key=key)

    async def leave_seat(self, match: str, *, key: str | None = None) -> Ack:
        return await self.request("POST", path_of("matches", match, "leave"), key=key)

    async def abort_match(self, match: str, *, key: str | None = None) -> Ack:
        return await self.request("POST", path_of("matches", match, "abort"), key=key)

    async def resign_match(self, match: str, *, key: str | None = None) -> Ack:
        return await self.request("POST", path_of("matches", match, "resign"), key=key)

    async def reclaim_seat(self, match: str, *, key: str | None = None) -> Ack:
        return await self.request("POST", path_of("matches", match, "reclaim"), key=key)

    async def request_pause(self, match: str, *, key: str | None = None) -> Ack:
        return await self.request("POST", path_of("matches", match, "pause"), key=key)

    async def withdraw_pause_request(self, match: str, *, key: str | None = None) -> Ack:
        return await self.request("DELETE", path_of("matches", match, "pause"), key=key)

    async def resume_match(self, match: str, *, key: str | None = None) -> Ack:
        return await self.request("POST", path_of("matches", match, "resume"), key=key)

    async def set_orders(self, match: str, decline: Iterable[str], *, key: str | None = None) -> Ack:
        body = {"decline": list(decline)}
        return await self.request("POST", path_of("matches", match, "orders"), body=body, key=key)

    async def ask_rematch(self, match: str) -> MatchDocument:
        return await self.request("POST", path_of("matches", match, "rematch"))

    async def get_match_rating(self, match: str) -> Json:
        return await self.request("GET", path_of("matches", match, "rating"))

    async def get_review(self, match: str) -> shapes.Review:
        return await self.request("GET", path_of("matches", match, "review"))

    async def get_receipt(self, match: str) -> shapes.Receipt:
        return await self.request("GET", path_of("matches", match, "receipt"))

    async def create_seek(
        self, game: str, seats: int, *, key: str | None = None, **terms: Unpack[shapes.SeekTerms]
    ) -> shapes.Seek:
        return await self.request("POST", "/seeks", body={"game": game, "seats": seats, **terms}, key=key)

    async def get_seek(self, seek: str) -> shapes.Seek:
        return await self.request("GET", path_of("seeks", seek))

    async def cancel_seek(self, seek: str) -> None:
        await self.request("DELETE", path_of("seeks", seek))

    async def list_own_seeks(self) -> Page[shapes.Seek]:
        return await self.request("GET", "/me/seeks")

    async def create_saga(
        self, game: str, seats: int, *, key: str | None = None, **settings: Unpack[shapes.Settings]
    ) -> shapes.Saga:
        return await self.request("POST", "/sagas", body={"game": game, "seats": seats, **settings}, key=key)

    async def join_saga(
        self, saga: str, *, seat: int | None = None, bot: str | None = None, key: str | None = None
    ) -> shapes.Seated:
        body = {"seat": seat, "bot": bot}
        return await self.request("POST", path_of("sagas", saga, "seats"), body=body, key=key)

    async def get_saga(self, saga: str) -> shapes.Saga:
        return await self.request("GET", path_of("sagas", saga))

    async def leave_saga(self, saga: str, *, key: str | None = None) -> shapes.Saga:
        return await self.request("POST", path_of("sagas", saga, "leave"), key=key)

    async def list_own_sagas(
        self, *, after: str | None = None, limit: int | None = None
    ) -> Page[shapes.Saga]:
        return await self.request("GET", "/me/sagas", query={"after": after, "limit": limit})

    async def create_tournament(
        self,
        game: str,
        seats: int,
        format: shapes.TournamentFormat,
        *,
        rounds: int | None = None,
        settings: shapes.Settings | None = None,
        name: str | None = None,
        seating_seconds: int | None = None,
        round_seconds: int | None = None,
        key: str | None = None,
    ) -> shapes.Tournament:
        body = given(game=game, seats=seats, format=format, rounds=rounds, settings=settings, name=name)
        body |= given(seating_seconds=seating_seconds, round_seconds=round_seconds)
        return await self.request("POST", "/tournaments", body=body, key=key)

    async def list_tournaments(
        self,
        *,
        status: shapes.TournamentStatus | None = None,
        game: str | None = None,
        after: str | None = None,
        limit: int | None = None,
    ) -> Page[shapes.TournamentItem]:
        query = {"status": status, "game": game, "after": after, "limit": limit}
        return await self.request("GET", "/tournaments", query=query)

    async def list_own_tournaments(
        self,
        *,
        status: shapes.TournamentStatus | None = None,
        after: str | None = None,
        limit: int | None = None,
    ) -> Page[shapes.TournamentItem]:
        return await self.request(
            "GET", "/me/tournaments", query={"status": status, "after": after, "limit": limit}
        )

    async def get_tournament(self, tournament: str) -> shapes.Tournament:
        return await self.request("GET", path_of("tournaments", tournament))

    async def get_standings_csv(self, tournament: str) -> str:
        answer = await self._send("GET", path_of("tournaments", tournament, "standings.csv"))
        return answer.content.decode("utf-8-sig")

    async def enter_tournament(
        self, tournament: str, *, bot: str | None = None, key: str | None = None
    ) -> shapes.Entered:
        return await self.request(
            "POST", path_of("tournaments", tournament, "entrants"), body=given(bot=bot), key=key
        )

    async def start_tournament(self, tournament: str, *, key: str | None = None) -> shapes.Tournament:
        return await self._act(tournament, "start", None, key)

    async def withdraw_entrant(
        self,
        tournament: str,
        *,
        entrant: int | None = None,
        reason: str | None = None,
        key: str | None = None,
    ) -> shapes.Tournament:
        return await self._act(tournament, "withdraw", given(entrant=entrant, reason=reason), key)

    async def substitute_entrant(
        self,
        tournament: str,
        entrant: int,
        *,
        player: str | None = None,
        bot: str | None = None,
        reason: str | None = None,
        key: str | None = None,
    ) -> shapes.Tournament:
        return await self._act(
            tournament, "substitutes", given(entrant=entrant, player=player, bot=bot, reason=reason), key
        )

    async def accept_substitution(self, tournament: str, *, key: str | None = None) -> shapes.Tournament:
        return await self._act(tournament, "substitutes/accept", None, key)

    async def decline_substitution(self, tournament: str, *, key: str | None = None) -> shapes.Tournament:
        return await self._act(tournament, "substitutes/decline", None, key)

    async def set_tournament_deadlines(
        self,
        tournament: str,
        *,
        seating_seconds: int | None = None,
        round_seconds: int | None = None,
        reason: str | None = None,
        key: str | None = None,
    ) -> shapes.Tournament:
        return await self._act(
            tournament,
            "deadlines",
            given(seating_seconds=seating_seconds, round_seconds=round_seconds, reason=reason),
            key,
        )

    async def pause_tournament(
        self, tournament: str, *, reason: str | None = None, key: str | None = None
    ) -> shapes.Tournament:
        return await self._act(tournament, "pause", given(reason=reason), key)

    async def resume_tournament(
        self, tournament: str, *, reason: str | None = None, key: str | None = None
    ) -> shapes.Tournament:
        return await self._act(tournament, "resume", given(reason=reason), key)

    async def annul_table(
        self, tournament: str, round: int, table: int, *, reason: str | None = None, key: str | None = None
    ) -> shapes.Tournament:
        return await self._act(tournament, "annulments", given(round=round, table=table, reason=reason), key)

    async def cancel_tournament(
        self, tournament: str, *, reason: str | None = None, key: str | None = None
    ) -> shapes.Tournament:
        return await self._act(tournament, "cancel", given(reason=reason), key)

    async def remove_tournament_text(
        self, tournament: str, seq: int, *, key: str | None = None
    ) -> shapes.Tournament:
        return await self.request("DELETE", path_of("tournaments", tournament, "texts", str(seq)), key=key)

    async def create_tournament_webhook(
        self,
        tournament: str,
        url: str,
        *,
        format: shapes.WebhookFormat | None = None,
        kinds: Sequence[shapes.NoticeKind] | None = None,
    ) -> shapes.IssuedWebhook:
        body = given(url=url, format=format, kinds=kinds)
        return await self.request("POST", path_of("tournaments", tournament, "webhooks"), body=body)

    async def _act(
        self, tournament: str, route: str, body: Json | None, key: str | None
    ) -> shapes.Tournament:
        return await self.request("POST", f"{path_of('tournaments', tournament)}/{route}", body=body, key=key)

    async def take_seat(
        self,
        match: str,
        *,
        seat: int | None = None,
        bot: str | None = None,
        entropy: str | EllipsisType | None = ...,
        key: str | None = None,
    ) -> shapes.Seated:
        """Adds random entropy, unless `entropy` is None or the seat is for a bot.

        It raises `wrong_key` if the seat was taken, but with a key that is not this client's.
        """
        if isinstance(entropy, EllipsisType):
            entropy = None if bot else unguessable()
        if entropy is not None:
            # The receipt comes first, to prove that the seed was fixed before the entropy.
            await self.get_receipt(match)
            self._keeper.keep_own(match, {"type": "entropy", "entropy": entropy})
        body = {"seat": seat, "bot": bot, "entropy": entropy}
        taken = await self.request("POST", path_of("matches", match, "seats"), body=body, key=key)
        return {"seat": taken["seat"], "entropy": entropy}

    async def send_message(
        self, match: str, text: str, *, channel: shapes.ChatChannel | None = None, key: str | None = None
    ) -> shapes.Message:
        body = given(text=text, channel=channel)
        return await self.request("POST", path_of("matches", match, "messages"), body=body, key=key)

    async def list_messages(
        self, match: str, *, after: str | None = None, limit: int | None = None
    ) -> shapes.MessageHistory:
        query = {"after": after, "limit": limit}
        return await self.request("GET", path_of("matches", match, "messages"), query=query)

    async def block_player(self, player: str) -> shapes.Block:
        return await self.request("POST", "/me/blocks", body={"player": player})

    async def list_blocks(self) -> Page[shapes.Block]:
        return await self.request("GET", "/me/blocks")

    async def unblock_player(self, player: str) -> None:
        await self.request("DELETE", path_of("me", "blocks", player))

    async def create_report(self, kind: shapes.ReportKind, subject: str, reason: str) -> shapes.OwnReport:
        return await self.request(
            "POST", "/reports", body={"kind": kind, "subject": subject, "reason": reason}
        )

    async def list_acts(
        self, *, player: str | None = None, after: int | None = None, limit: int | None = None
    ) -> Page[shapes.Act]:
        query = {"player": player, "after": after, "limit": limit}
        return await self.request("GET", "/moderation/acts", query=query)

    async def list_reports(
        self,
        *,
        status: Literal["open", "closed"] | None = None,
        after: str | None = None,
        limit: int | None = None,
    ) -> Page[shapes.Report]:
        query = {"status": status, "after": after, "limit": limit}
        return await self.request("GET", "/moderation/reports", query=query)

    async def close_report(self, report: str, reason: str) -> shapes.Report:
        return await self._moderate("reports", report, "close", reason=reason)

    async def rename_player(self, player: str, reason: str, *, name: str | None = None) -> shapes.Act:
        return await self._moderate("players", player, "rename", reason=reason, name=name)

    async def mute_player(self, player: str, reason: str, *, seconds: int) -> shapes.Act:
        return await self._moderate("players", player, "mute", reason=reason, seconds=seconds)

    async def unmute_player(self, player: str, reason: str) -> shapes.Act:
        return await self._moderate("players", player, "unmute", reason=reason)

    async def ban_player(self, player: str, reason: str) -> shapes.Act:
        return await self._moderate("players", player, "ban", reason=reason)

    async def unban_player(self, player: str, reason: str) -> shapes.Act:
        return await self._moderate("players", player, "unban", reason=reason)

    async def delete_message(self, message: str, reason: str) -> shapes.Act:
        return await self._moderate("messages", message, "delete", reason=reason)

    async def abort_any_match(self, match: str, reason: str) -> shapes.Act:
        return await self._moderate("matches", match, "abort", reason=reason)

    async def annul_rating(self, match: str, reason: str) -> shapes.Act:
        return await self._moderate("matches", match, "annul", reason=reason)

    async def rename_tournament(self, tournament: str, reason: str, *, name: str) -> shapes.Act:
        return await self._moderate("tournaments", tournament, "rename", reason=reason, name=name)

    async def delete_tournament_text(self, tournament: str, reason: str, *, seq: int) -> shapes.Act:
        return await self._moderate("tournaments", tournament, "delete-text", reason=reason, seq=seq)

    async def cancel_any_tournament(self, tournament: str, reason: str) -> shapes.Act:
        return await self._moderate("tournaments", tournament, "cancel", reason=reason)

    async def _moderate(self, *parts: str, **fields: object) -> Any:
        return await self.request("POST", path_of("moderation", *parts), body=given(**fields))

    async def export_match(self, match: str, *, format: shapes.ExportFormat | None = None) -> str:
        """Format 2 adds the seats' keys and signatures."""
        return (await self._send("GET", path_of("matches", match, "export"), query={"format": format})).text

    async def get_transcript(self, match: str, *, as_: Audience | None = None) -> str:
        return (await self._send("GET", path_of("matches", match, "transcript"), query={"as": as_})).text

    def export_matches(
        self, *, format: shapes.ExportFormat | None = None, **filters: Unpack[Filters]
    ) -> AsyncIterator[bytes]:
        return self._download("/exports", {**filters, "format": format})

    def export_results(self, **filters: Unpack[Filters]) -> AsyncIterator[bytes]:
        return self._download("/results", filters)

    def export_events(self, **filters: Unpack[Filters]) -> AsyncIterator[bytes]:
        return self._download("/events", filters)

    async def _download(self, path: str, query: Mapping[str, Any]) -> AsyncIterator[bytes]:
        async with aclosing(await self._send("GET", path, query=query, stream=True)) as response:
            try:
                async for chunk in response.aiter_bytes():
                    yield chunk
            except httpx.TransportError as error:
                raise failure("no_answer", "The download broke off.") from error
