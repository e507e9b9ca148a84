from litestar import get, post
from litestar.params import FromPath

from starturn_domain.kernel import Value

from .exchange import Call, Json, body_of, respond, services_of


class NewPlayer(Value):
    name: str


class Registered(Value):
    id: str
    name: str
    token: str


@post("/players", operation_id="createPlayer")
async def create_player(request: Call) -> Json:
    player, token = await services_of(request).players.register((await body_of(request, NewPlayer)).name)
    headers = {"Location": f"/v1/players/{player.id}", "Cache-Control": "no-store"}
    return respond(Registered(player.id, player.name, token), 201, headers)


@get("/players/{player_id:str}", operation_id="getPlayer")
async def get_player(request: Call, player_id: FromPath[str]) -> Json:
    return respond(await services_of(request).players.find(player_id))
