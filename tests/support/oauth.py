"""A third-party app that speaks OAuth over plain HTTP. It reads redirects, and never follows one."""

from urllib.parse import parse_qsl, urlencode, urlsplit

DEVICE_GRANT = "urn:ietf:params:oauth:grant-type:device_code"
CLIENT = "Star Chart"
REDIRECT = "https://chart.example/done"
# The pair from RFC 7636, appendix B.
VERIFIER = "dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk"
CHALLENGE = "E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM"


def encoded(values):
    """None leaves a parameter out, and a list repeats it."""
    return urlencode({name: value for name, value in values.items() if value is not None}, doseq=True)


def query(**changes):
    asked = {"response_type": "code", "client_id": CLIENT, "redirect_uri": REDIRECT, "state": "a1"}
    return encoded(asked | {"code_challenge": CHALLENGE, "code_challenge_method": "S256"} | changes)


def answer_in(url):
    return dict(parse_qsl(urlsplit(url).query))


async def post_form(api, path, values, **headers):
    headers |= {"Content-Type": "application/x-www-form-urlencoded"}
    return await api.call("POST", f"/v1/oauth/{path}", encoded(values).encode(), headers=headers)


async def allowed(player, **changes):
    """The player allows the app, which is then ready to send this to the token endpoint."""
    url = (await player.post("/me/authorizations", {"query": query(**changes)}))["url"]
    grant = {"grant_type": "authorization_code", "code": answer_in(url)["code"], "code_verifier": VERIFIER}
    return grant | {
        "client_id": changes.get("client_id", CLIENT),
        "redirect_uri": changes.get("redirect_uri", REDIRECT),
    }


async def device(api, **changes):
    """What the player types, and what the device polls with."""
    response = await post_form(api, "device-authorizations", {"client_id": CLIENT} | changes)
    assert response.status_code == 200, response.text
    started = response.json()
    poll = {"grant_type": DEVICE_GRANT, "device_code": started["device_code"]}
    poll["client_id"] = changes.get("client_id", CLIENT)
    return {"user_code": started["user_code"]}, poll


async def answer_device(api, path, typed):
    response = await api.call("POST", f"/v1{path}", typed)
    assert response.status_code == 204, response.text


async def exchanged(api, grant):
    """The app, with its token."""
    response = await post_form(api, "token", grant)
    assert response.status_code == 200, response.text
    return type(api)(api.address, api.http, response.json()["access_token"])


def error_in(response):
    assert (response.status_code, response.headers["content-type"]) == (400, "application/json"), (
        response.text
    )
    assert response.headers["cache-control"] == "no-store"
    assert response.headers["access-control-allow-origin"] == "*"
    assert set(response.json()) == {"error", "error_description"}
    return response.json()["error"]


async def refused(api, grant):
    return error_in(await post_form(api, "token", grant))
