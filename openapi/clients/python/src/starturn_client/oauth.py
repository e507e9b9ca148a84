"""Signing a player in to a third-party app, with OAuth 2."""

import asyncio
import base64
import hashlib
import inspect
import secrets
import time
from collections.abc import Callable, Iterable
from typing import cast
from urllib.parse import parse_qsl, urlencode, urlsplit

import httpx

from .errors import StarturnError, failure
from .retries import unguessable
from .routes import Routes
from .shapes import AppScope, DevicePrompt, OauthToken, PendingAuthorization

_DEVICE_GRANT = "urn:ietf:params:oauth:grant-type:device_code"
_SLOW_DOWN_SECONDS = 5


class Oauth(Routes):
    def start_authorization(
        self, client_id: str, redirect_uri: str, *, scopes: Iterable[AppScope] = ("read", "play")
    ) -> PendingAuthorization:
        """Send the player's browser to the result's `url`, and keep the result for their return."""
        state, verifier = unguessable(), secrets.token_urlsafe(32)
        challenge = base64.urlsafe_b64encode(hashlib.sha256(verifier.encode()).digest()).rstrip(b"=")
        asked = {"response_type": "code", "client_id": client_id, "redirect_uri": redirect_uri}
        pkce = {"code_challenge": challenge.decode(), "code_challenge_method": "S256"}
        query = urlencode(asked | {"scope": " ".join(scopes), "state": state} | pkce)
        return {
            "url": f"{self.url}/oauth/authorize?{query}",
            "client_id": client_id,
            "redirect_uri": redirect_uri,
            "state": state,
            "code_verifier": verifier,
        }

    async def finish_authorization(self, pending: PendingAuthorization, returned: str) -> OauthToken:
        """Checks the address, or the path and query, that the player came back to. Then uses their token."""
        answer = dict(parse_qsl(urlsplit(returned.strip()).query))
        if answer.get("state") != pending["state"]:
            raise failure("wrong_state", "That is the answer to another sign-in.")
        server = httpx.URL(self.url)
        if answer.get("iss") != f"{server.scheme}://{server.netloc.decode()}":
            raise failure("wrong_issuer", f"The answer is from {answer.get('iss')}, not {self.url}.")
        if error := answer.get("error"):
            raise failure(error, answer.get("error_description", error))
        return await self._use_grant(
            "authorization_code",
            code=answer.get("code", ""),
            client_id=pending["client_id"],
            redirect_uri=pending["redirect_uri"],
            code_verifier=pending["code_verifier"],
        )

    async def sign_in_with_device(
        self,
        client_id: str,
        show: Callable[[DevicePrompt], object],
        *,
        scopes: Iterable[AppScope] = ("read", "play"),
    ) -> OauthToken:
        """Calls `show` with a code for the player, waits for their answer, and uses their token."""
        started = await self.start_device_authorization(client_id, scope=" ".join(scopes))
        seconds, give_up_at = started["interval"], time.monotonic() + started["expires_in"]
        prompt = {name: value for name, value in started.items() if name != "device_code"}
        if inspect.isawaitable(shown := show(cast(DevicePrompt, prompt))):
            await shown
        while True:
            await asyncio.sleep(seconds)
            try:
                return await self._use_grant(
                    _DEVICE_GRANT, client_id=client_id, device_code=started["device_code"]
                )
            except StarturnError as error:
                is_outage = error.passing and time.monotonic() < give_up_at
                if error.code == "slow_down":
                    seconds += _SLOW_DOWN_SECONDS
                elif error.code != "authorization_pending" and not is_outage:
                    raise

    async def sign_out(self) -> None:
        """Revokes this client's token, and stops using it."""
        if self.token:
            await self.revoke_oauth_token(self.token)
        self.token = None

    async def _use_grant(self, grant_type: str, **parameters: str) -> OauthToken:
        granted = await self.create_oauth_token(grant_type, **parameters)
        self.token = granted["access_token"]
        return granted
