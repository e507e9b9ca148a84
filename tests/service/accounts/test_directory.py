from urllib.parse import quote

import pytest

from starturn_adapters.store import names
from starturn_adapters.store.acts import Act
from tests.support.client import gist
from tests.support.nodes import node
from tests.support.releases import RELEASES, restore
from tests.support.sql import sql


async def found(api, text):
    return [each["name"] for each in (await api.get(f"/players?name={quote(text)}"))["items"]]


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Zoë Martin", " ZOEM "),
        ("Zoe\u0308", "zoë"),
        ("\uff21\uff44\uff41", "a\u00a0d\u200ba\n"),
        ("Straße", "STRASSE"),
        ("İpek Y\u0131ld\u0131z", "ipek yildiz"),
        ("Søren Łukasz", "soren lu"),
        ("O'Neil", "o\u2019n"),
        ("ΟΔΟΣΑ", "οδός"),
        ("ｶﾀｶﾅ", "カタ"),
        ("민준", "민"),
    ],
)
def test_a_name_is_found_however_it_is_typed(name, typed):
    assert names.name_key(name).startswith(names.name_key(typed))
    assert len(names.name_key(typed)) > 2


async def test_a_search_is_by_prefix_and_has_no_wildcards(api):
    for name in ("Zoë Martin", "zoe", "Azoe", "100% Zoe", "1000", "a_b", "axb", "a\\b", "李雷", "😀 hi"):
        await api.sign_up(name)
    assert await found(api, " ZOË") == ["zoe", "Zoë Martin"]
    for typed, name in {"100%": "100% Zoe", "a_": "a_b", "a\\": "a\\b", "李": "李雷", "😀": "😀 hi"}.items():
        assert await found(api, typed) == [name]
    for typed in ("%", "_", "\\", "martin", "z\0x", "\ufdfa" * 256):
        assert await found(api, typed) == []
    for query, field in {
        "name=": "name",
        "name=%20%CC%81": "name",
        f"name={'a' * 257}": "name",
        "name=a&limit=51": "limit",
        "name=a&after=%00": "after",
        "name=a&ids=b": "ids",
        "": "ids",
    }.items():
        assert gist(await api.refusal(f"/players?{query}", method="GET")) == (400, "malformed", field)


async def test_a_search_pages_through_namesakes_and_follows_renames_and_erasure(api):
    ada, bo, cy = namesakes = [await api.sign_up("Sam") for _ in range(3)]
    first = await api.get("/players?name=sam&limit=2")
    second = await api.get(f"/players?name=sam&limit=2&after={first['next']}")
    assert [each["id"] for each in first["items"] + second["items"]] == sorted(p.player for p in namesakes)
    assert second["next"] is None
    assert first["items"][0]["created_at"] > 0
    await ada.call("PATCH", "/v1/me", {"name": "Ada"})
    await api.services.store.acts.append(Act("act", 1, None, "rename", "Rude", bo.player), {"name": "Adder"})
    await cy.delete("/me")
    assert [await found(api, text) for text in ("sam", "ad", "erased")] == [[], ["Ada", "Adder"], []]
    assert await api.get(f"/players?ids={ada.player}") == {
        "items": [{"id": ada.player, "name": "Ada"}],
        "next": None,
    }


async def test_players_that_a_release_stored_are_found(config):
    await restore(max(RELEASES.iterdir()), config)
    stored = await sql(config, "SELECT id, name FROM players WHERE erased_at IS NULL")
    assert stored
    async with node(config) as api:
        for player, name in stored:
            assert player in [each["id"] for each in (await api.get(f"/players?name={quote(name)}"))["items"]]
