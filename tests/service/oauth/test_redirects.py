"""None of these addresses is ever opened."""

import pytest

from starturn_domain.kernel import Refusal
from starturn_service.accounts.oauth.redirects import read_redirect


@pytest.mark.parametrize(
    ("uri", "origin", "rest"),
    [
        ("https://chart.example", "https://chart.example", "?code=c"),
        ("HTTPS://Chart.Example:443/A%2Fb?x=%20", "https://chart.example", "/A%2Fb?x=%20&code=c"),
        (
            "https://chart.example:8443//@other.example",
            "https://chart.example:8443",
            "//@other.example?code=c",
        ),
        ("https://ch\u0430rt.example/é", "https://xn--chrt-63d.example", "/%C3%A9?code=c"),
        ("http://localhost:8080/", "http://localhost:8080", "/?code=c"),
        ("http://127.0.0.1:51004?a", "http://127.0.0.1:51004", "?a&code=c"),
        ("http://[::1]:1/", "http://[::1]:1", "/?code=c"),
        ("com.example.chart:/done", "com.example.chart:", "/done?code=c"),
        ("Com.Example.Chart://done", "com.example.chart:", "//done?code=c"),
    ],
)
def test_the_browser_goes_to_the_origin_that_is_shown(uri, origin, rest):
    redirect = read_redirect(uri)
    assert (redirect.origin, redirect.with_query(code="c", state=None)) == (origin, origin + rest)


@pytest.mark.parametrize(
    "uri",
    [
        *("javascript:alert(1)", "JavaScript://a.b/%0aalert(1)", " javascript:/a", "data:/a.b", "file:///a"),
        *("blob:https://chart.example/a", "intent://a.b/", "chart:/done", "urn:ietf:wg:oauth:2.0:oob"),
        *(
            "/done",
            "//chart.example/",
            "chart.example:8080/done",
            "https:chart.example",
            "https:///a.example",
        ),
        *("http://chart.example/", "http://localhost.chart.example/", "http://127.0.0.1.chart.example/"),
        *("http://192.0.2.1/", "https://chart.example/#", "com.example.chart:/done#a"),
        *("https://a@chart.example/", "https://@chart.example/", "com.example.chart://a:b@done"),
        *("https://a.example\\.chart.example/", "https://a.exam\tple/", "https://a%2e.example/"),
        *("https://a.example\uff0f.chart.example/", "https://chart.example:99999/", "https://[zz]/"),
        "https://chart.example/" + "a" * 2000,
    ],
    ids=lambda uri: ascii(uri[:40]),
)
def test_any_other_address_is_refused(uri):
    with pytest.raises(Refusal) as caught:
        read_redirect(uri)
    assert (caught.value.code, caught.value.field) == ("malformed", "redirect_uri")
