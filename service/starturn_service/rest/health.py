from litestar import route

from starturn_adapters.ports import Unavailable

from .exchange import Call, Json, respond, services_of


@route("/healthz", http_method=["GET", "HEAD"], operation_id="getLiveness")
async def get_liveness() -> Json:
    return respond({"status": "ok"})


@route("/readyz", http_method=["GET", "HEAD"], operation_id="getReadiness")
async def get_readiness(request: Call) -> Json:
    """Play goes on without the read models, so only the store decides readiness."""
    services = services_of(request)
    await services.store.ping()
    try:
        await services.read_models.ping()
    except Unavailable:
        return respond({"status": "degraded", "store": "ok", "read_models": "unavailable"})
    return respond({"status": "ok", "store": "ok", "read_models": "ok"})
