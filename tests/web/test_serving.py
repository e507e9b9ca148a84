import pytest

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest.mark.parametrize(
    "path",
    [
        "/",
        "/tv",
        "/embed/any",
        "/matches/any",
        "/sagas/any",
        "/games/tutor",
        "/static/starturn.js",
        "/service-worker.js",
    ],
)
async def test_everything_is_served_under_a_strict_policy(site, path):
    response = await site.call("GET", path)
    policy = response.headers["content-security-policy"]
    assert response.status_code == 200
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    assert response.headers["x-content-type-options"] == "nosniff"
    assert (await site.call("HEAD", path)).status_code == 200


async def test_a_file_that_has_not_changed_is_not_sent_again(site):
    tag = (await site.call("GET", "/static/main.js")).headers["etag"]
    again = await site.call("GET", "/static/main.js", headers={"If-None-Match": f"W/{tag}"})
    other = await site.call("GET", "/static/dom.js", headers={"If-None-Match": tag})
    assert (again.status_code, again.content, other.status_code) == (304, b"", 200)


@pytest.mark.parametrize("name", ["absent.js", "games", "%2e%2e/pages.py", "a%00.js", f"{'a' * 300}.js"])
async def test_only_the_pages_files_are_served(site, name):
    assert (await site.call("GET", f"/static/{name}")).status_code == 404


@pytest.mark.parametrize("page", ["tally", "absent", *(f"tutor?rules_version={each}" for each in "03x")])
async def test_only_a_manual_that_exists_has_a_page(site, page):
    assert (await site.call("GET", f"/games/{page}")).status_code == 404
