from litestar import Litestar, Router
from litestar.datastructures import State

from . import limits
from .rest import catalog, health, history, matches, players, sagas
from .rest.errors import respond_with_problem
from .stream.session import stream_match
from .wiring import Services


def create_app(services: Services) -> Litestar:
    version_1 = Router(
        "/v1",
        route_handlers=[
            players.create_player,
            players.get_player,
            catalog.list_games,
            catalog.get_pack,
            catalog.list_signing_keys,
            matches.create_match,
            matches.take_seat,
            matches.send_command,
            matches.get_match,
            matches.list_entries,
            history.search_matches,
            history.get_receipt,
            history.export_match,
            history.get_transcript,
            history.export_matches,
            history.export_results,
            sagas.create_saga,
            sagas.join_saga,
            sagas.get_saga,
        ],
    )
    return Litestar(
        [version_1, stream_match, health.get_liveness, health.get_readiness],
        state=State({"services": services}),
        exception_handlers={Exception: respond_with_problem},
        request_max_body_size=limits.BODY_BYTES,
        openapi_config=None,
        logging_config=None,
    )
