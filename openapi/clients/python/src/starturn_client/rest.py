"""HTTP calls, with the bearer token, idempotency keys, retries and the evidence saved for audits."""

import re
import ssl
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any, Self
from urllib.parse import unquote

import httpx

from .errors import StarturnError, bare_problem, unreachable
from .kept import Keeper
from .keys import KeySource
from .retries import Timing, retrying, unguessable
from .signing import Signer

_KEYED = re.compile(r"/(matches|seeks|sagas|tournaments)\b")
# OAuth's standard endpoints, which take forms.
_FORMS = frozenset({"/oauth/token", "/oauth/device-authorizations", "/oauth/revocations"})
_OF_A_MATCH = re.compile("/matches/([^/]+)")
# Hidden, so that `keep/*` names only the evidence, which is meant to be shown.
_KEY_FILE = ".signing-key"


def _default_tls() -> ssl.SSLContext:
    """Left to themselves, httpx would trust certifi's authorities and websockets the system's."""
    context = httpx.create_ssl_context()
    context.load_default_certs()
    return context


class Rest:
    def __init__(
        self,
        url: str,
        token: str | None = None,
        *,
        keep: str | PathLike[str] | None = None,
        timing: Timing | None = None,
        http: httpx.AsyncClient | None = None,
        tls: ssl.SSLContext | None = None,
        sign: bool = True,
        signing_key: KeySource | None = None,
    ) -> None:
        """`url` is the server's, without `/v1`. `keep` is a folder in which to save evidence for audits.

        `tls` serves calls and sockets alike, except that an `http` of your own keeps its own settings.

        With `sign`, a seat's commands are signed. `signing_key` is the private key's 32 bytes, or a file that
        is made if it is missing. By default that file is in `keep`, and with no `keep` the key is a new one.
        """
        if not url.startswith(("http://", "https://")):
            raise ValueError("The server's URL must start with http:// or https://.")
        self.url = url.rstrip("/").removesuffix("/v1")
        self.token = token
        self.timing = timing or Timing()
        self._keeper = Keeper(keep)
        if signing_key is None and keep is not None:
            signing_key = Path(keep, _KEY_FILE)
        self._signer = Signer(self, signing_key) if sign else None
        self.tls = (tls or _default_tls()) if url.startswith("https://") else None
        self._http = http or httpx.AsyncClient(verify=self.tls or True)
        self._owns_http = http is None

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()

    async def aclose(self) -> None:
        if self._owns_http:
            await self._http.aclose()

    def kept(self, match: str) -> str:
        """JSON Lines for `starturn audit --kept`."""
        return self._keeper.text(match)

    async def request(
        self,
        method: str,
        path: str,
        *,
        query: Mapping[str, Any] | None = None,
        body: Mapping[str, Any] | None = None,
        key: str | None = None,
    ) -> Any:
        """Any call under `/v1` that answers with JSON."""
        send = partial(self._call, method, path, query, key or unguessable())
        if self._signer is None:
            return await send(body)
        return await self._signer.request(method, path, body, send, may_repeat=bool(key))

    async def _call(
        self,
        method: str,
        path: str,
        query: Mapping[str, Any] | None,
        key: str,
        body: Mapping[str, Any] | None,
    ) -> Any:
        response = await self._send(method, path, query=query, body=body, key=key)
        try:
            answer = response.json() if response.content else None
        except ValueError:
            raise StarturnError(bare_problem(response.status_code, None)) from None
        of_match = _OF_A_MATCH.match(path)
        for item in answer.get("items", [answer]) if isinstance(answer, dict) else ():
            if "commitment" in item:
                self._keeper.keep(item["id"], item)
            elif of_match:
                self._keeper.keep(unquote(of_match[1]), item)
        is_document = of_match and of_match[0] == path and isinstance(answer, dict) and "commitment" in answer
        if self._signer and is_document and not response.request.url.query:
            self._signer.note_read(answer, response.headers.get("starturn-link"))
        return answer

    async def _send(
        self,
        method: str,
        path: str,
        *,
        query: Mapping[str, Any] | None = None,
        body: Mapping[str, Any] | None = None,
        key: str | None = None,
        stream: bool = False,
    ) -> httpx.Response:
        is_form = path in _FORMS
        headers = {"Authorization": f"Bearer {self.token}"} if self.token and not is_form else {}
        if keyed := method != "GET" and bool(_KEYED.match(path)):
            headers["Idempotency-Key"] = key or unguessable()
        given = {name: value for name, value in (query or {}).items() if value is not None}
        request = self._http.build_request(
            method,
            self.url + (path if path.startswith("/.well-known/") else f"/v1{path}"),
            params=given or None,
            json=None if is_form else body,
            data=body if is_form else None,
            headers=headers,
            timeout=self.timing.timeout,
        )
        repeatable = keyed or method in ("GET", "PATCH") or path == "/oauth/revocations"
        return await retrying(
            self.timing,
            # A call that is not safe to repeat is retried only after a 429, which means it had no effect.
            lambda error: error.passing if repeatable else error.status == 429,
            lambda: self._attempt(request, stream),
        )

    async def _attempt(self, request: httpx.Request, stream: bool) -> httpx.Response:
        try:
            response = await self._http.send(request, stream=stream)
            if response.is_success:
                return response
            await response.aread()
        except httpx.LocalProtocolError:
            # Hide httpx's error, whose message would quote the token.
            raise ValueError("A token or a key has a character that no header can carry.") from None
        except httpx.TransportError as error:
            raise unreachable(self.url, error) from error
        problem = bare_problem(response.status_code, response.headers.get("retry-after"))
        if "problem+json" in response.headers.get("content-type", ""):
            problem |= response.json()
        elif response.status_code == 400:
            with suppress(ValueError, KeyError, TypeError):
                said = response.json()
                problem = {"status": 400, "code": said["error"], "detail": said["error_description"]}
        raise StarturnError(problem)
