"""Serves the pages and their files. Most pages share one HTML file, whose script routes them."""

import asyncio
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from string import Template

from litestar import Response, route
from litestar.params import FromPath

from ..accounts.oauth import code_grant, device_grant
from ..core.catalog import Catalog
from ..core.problems import not_found
from ..lobby.link_previews import LinkPreviews, Preview
from ..rest.call import Call
from ..rest.files import File
from ..tournaments.reader import TournamentReader
from .head import head_tags
from .manual import manual_page

STATIC = Path(__file__).with_name("static")
CLIENT = "starturn.js"

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "worker-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
_HEADERS = {
    "Content-Security-Policy": POLICY,
    # Only its address keeps an unlisted match hidden, so the address must not leak to other sites.
    "Referrer-Policy": "no-referrer",
}
_FRAMING_HEADERS = _HEADERS | {"Content-Security-Policy": f"{POLICY}; frame-src 'self'"}
# Safe to frame, since its script has no token and so can do nothing in the viewer's name.
_EMBED_HEADERS = _HEADERS | {"Content-Security-Policy": POLICY.replace("frame-ancestors 'none'; ", "")}
_HOME = Preview("Starturn", "Play space board games against people or bots, and watch live matches.")
_ACCOUNT = Preview("Your account", "Your devices, passkeys, recovery codes, apps and data.")
_MODERATION = Preview("Moderation", "What this server's moderators have done.")
_TOURNAMENTS = Preview("Tournaments", "Enter a tournament, follow one live, or organise your own.")
_TV = Preview("TV", "Watch the best live match. When it ends, the next one comes on.")
_CONSENT = Preview("Allow an app", "An app asks to use your Starturn account.")
_DEVICE = Preview("Connect an app", "Type the code that an app shows you.")
_FILE_NAME = re.compile(r"([\w-]{1,64}/){0,4}[\w-]{1,64}\.(js|css|svg|png|json)", re.ASCII)


@route("/", http_method=["GET", "HEAD"])
async def get_home(request: Call) -> Response[bytes]:
    return _page(request, _HOME)


@route("/matches/{match_id:str}", http_method=["GET", "HEAD"])
async def get_match_page(request: Call, match_id: FromPath[str]) -> Response[bytes]:
    return _page(request, await request.use(LinkPreviews).of_match(match_id))


@route("/sagas/{saga_id:str}", http_method=["GET", "HEAD"])
async def get_saga_page(request: Call, saga_id: FromPath[str]) -> Response[bytes]:
    return _page(request, await request.use(LinkPreviews).of_saga(saga_id))


@route("/tournaments", http_method=["GET", "HEAD"])
async def get_tournaments_page(request: Call) -> Response[bytes]:
    return _page(request, _TOURNAMENTS)


@route("/tournaments/{tournament_id:str}", http_method=["GET", "HEAD"])
async def get_tournament_page(request: Call, tournament_id: FromPath[str]) -> Response[bytes]:
    return _page(request, await request.use(TournamentReader).preview(tournament_id), _FRAMING_HEADERS)


@route("/account", http_method=["GET", "HEAD"])
async def get_account_page(request: Call) -> Response[bytes]:
    return _page(request, _ACCOUNT)


@route("/moderation", http_method=["GET", "HEAD"])
async def get_moderation_page(request: Call) -> Response[bytes]:
    return _page(request, _MODERATION)


@route("/tv", http_method=["GET", "HEAD"])
async def get_tv(request: Call) -> Response[bytes]:
    return _page(request, _TV, _FRAMING_HEADERS)


@route("/embed/{match_id:str}", http_method=["GET", "HEAD"])
async def get_embed(request: Call, match_id: FromPath[str]) -> Response[bytes]:
    preview = await request.use(LinkPreviews).of_match(match_id)
    return _page(request, preview, _EMBED_HEADERS, "watch/embed.html")


@route(code_grant.PAGE, http_method=["GET", "HEAD"])
async def get_consent_page(request: Call) -> Response[bytes]:
    """A request that names no app to go back to is refused here. Nothing is ever redirected."""
    code_grant.AuthorizationRequest(request.scope["query_string"], request.site)
    return _page(request, _CONSENT)


@route(device_grant.PAGE, http_method=["GET", "HEAD"])
async def get_device_page(request: Call) -> Response[bytes]:
    return _page(request, _DEVICE)


@route("/games/{game_id:str}", http_method=["GET", "HEAD"])
async def get_manual(request: Call, game_id: FromPath[str]) -> Response[bytes]:
    game = request.use(Catalog).games.get(game_id)
    if game is None or game.manual_package is None:
        raise not_found("manual")
    asked = request.query_params.get("rules_version", str(game.rules_version))
    if asked not in map(str, range(1, game.rules_version + 1)):
        raise not_found("rules version")
    return manual_page(game, int(asked)).response(request, _HEADERS)


@route("/service-worker.js", http_method=["GET", "HEAD"])
async def get_service_worker(request: Call) -> Response[bytes]:
    """It is at the root, because a worker belongs to the pages below its own address."""
    return await _file(request, STATIC / "notices" / "service-worker.js")


@route("/static/{name:path}", http_method=["GET", "HEAD"])
async def get_static_file(request: Call, name: FromPath[str]) -> Response[bytes]:
    name = name.removeprefix("/")
    if not _FILE_NAME.fullmatch(name) or not (path := _path_of(name)).is_file():
        raise not_found("file")
    return await _file(request, path)


HANDLERS = (
    get_home,
    get_match_page,
    get_saga_page,
    get_tournaments_page,
    get_tournament_page,
    get_account_page,
    get_moderation_page,
    get_tv,
    get_embed,
    get_consent_page,
    get_device_page,
    get_manual,
    get_service_worker,
    get_static_file,
)


async def _file(request: Call, path: Path) -> Response[bytes]:
    return File(path.name, await asyncio.to_thread(path.read_bytes)).response(request, _HEADERS)


def _path_of(name: str) -> Path:
    """The wheel has the client among the pages' files. A checkout has it with the other clients."""
    if name == CLIENT and not (STATIC / CLIENT).exists():
        return Path(__file__).parents[3] / "openapi" / "clients" / "js" / CLIENT
    return STATIC / name


def _page(
    request: Call, preview: Preview, headers: Mapping[str, str] = _HEADERS, name: str = "page.html"
) -> Response[bytes]:
    return File(name, _template(name).substitute(head=head_tags(preview)).encode()).response(request, headers)


@cache
def _template(name: str) -> Template:
    return Template((STATIC / name).read_text("utf-8"))
