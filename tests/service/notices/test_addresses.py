"""The address guard. Names come from the `hosts` fixture, and `posts` takes the place of all connecting."""

import click
import pytest

from starturn_domain.kernel import Refusal
from starturn_service.cli.serve import _read_networks
from starturn_service.notices import posting
from starturn_service.notices.addresses import AddressGuard, read_url
from tests.service.notices.helpers import log_of, one_store, settled
from tests.support.client import gist
from tests.support.receiver import PushKeys
from tests.support.waiting import eventually

PUBLIC = "93.184.216.34"
PRIVATE = """
127.0.0.1 127.1 2130706433 0x7f000001 0x7f.1 0177.0.0.1 127.0.0.1. ①②⑦.0.0.1 0 0.0.0.0
localhost LOCALHOST. a.localhost inside.example mixed.example
10.0.0.1 172.16.0.1 192.168.1.1 169.254.0.1 100.64.0.1 192.0.0.8 192.0.2.1 198.18.0.1 224.0.0.1 240.0.0.1
255.255.255.255 [::] [::1] [::ffff:127.0.0.1] [::ffff:a00:1] [::127.0.0.1] [64:ff9b::a00:1] [64:ff9b:1::1]
[2002:7f00:1::] [2001::1] [2001:db8::1] [fe80::1] [fec0::1] [fd00::1] [ff02::1] [ff0e::1]
"""


@pytest.fixture
def posts(monkeypatch):
    made = []

    async def post(url, addresses, headers, body):
        made.append([str(address) for address in addresses])
        return 204, ""

    monkeypatch.setattr(posting, "post", post)
    return made


async def checked(host, *allowed):
    return [str(each) for each in await AddressGuard(allowed).addresses(read_url(f"http://{host}/", "url"))]


@pytest.mark.parametrize("host", PRIVATE.split())
async def test_a_private_address_is_refused_however_it_is_spelt(host, hosts):
    hosts |= {"inside.example": ["fe80::1%eth0"], "mixed.example": [PUBLIC, "10.0.0.1"]}
    with pytest.raises(Refusal) as refused:
        await checked(host)
    assert refused.value.code == "private_address"


async def test_public_addresses_and_allowed_networks_pass(hosts):
    hosts["xn--bcher-kva.example"] = [PUBLIC, "64:ff9b::5db8:d822", "2606:2800::1"]
    assert await checked("Bücher.example") == hosts["xn--bcher-kva.example"]
    assert await checked("0xa.1.0.1", "10.1.0.0/16") == ["10.1.0.1"]
    assert await checked("localhost", "127.0.0.0/8") == ["127.0.0.1"]
    with pytest.raises(Refusal):
        await checked("10.2.0.1", "10.1.0.0/16")


def test_a_pasted_url_is_tidied_and_its_path_kept():
    assert (
        str(read_url(" <HTTPS://Chat.example/a%2Fb?k=x%26y#top>\n", "url"))
        == "https://chat.example/a%2Fb?k=x%26y"
    )
    assert str(read_url("\ufeffhttps://chat.example/é\u200b", "url")) == "https://chat.example/%C3%A9"


@one_store
async def test_a_signed_urls_escapes_are_sent_as_they_were_given(ada, hosts, monkeypatch):
    url, hosts["a.example"], sent = "https://a.example/a%3Ab?sp=%2Frun&sig=x%2f%2B%3D", [PUBLIC], []

    async def post(url, *_):
        sent.append(str(url))
        return 204, ""

    monkeypatch.setattr(posting, "post", post)
    webhook = await ada.post("/me/webhooks", {"url": url})
    await ada.post(f"/me/webhooks/{webhook['id']}/test")
    assert await eventually(lambda: sent) == [webhook["url"]] == [url]


@pytest.mark.parametrize(
    "text",
    [
        *("", "chat.example/a", "ftp://a.example", "file:///a", "http://", "http://[::1", "http://[:]/"),
        *("http://a.example:0", "http://a.example:99999", "http://u:p@a.example", "http://[fe80::1%25lo]/"),
        *(
            "http://a.example/a b",
            "http://a.example/\r\nHost: b",
            "http://a.example/\0",
            "http://a.example/" + "a" * 2048,
        ),
    ],
    ids=lambda text: ascii(text[:30]),
)
def test_anything_else_is_malformed(text):
    with pytest.raises(Refusal) as refused:
        read_url(text, "url")
    assert (refused.value.code, refused.value.field) == ("malformed", "url")


@one_store
async def test_the_guard_checks_when_a_channel_is_made_and_at_each_delivery(api, ada, hosts, posts, clock):
    url, hosts["a.example"] = "https://a.example/", ["10.0.0.1"]
    assert gist(await ada.refusal("/me/webhooks", {"url": url})) == (422, "private_address", "url")
    refused = await ada.refusal("/me/push-subscriptions", PushKeys().subscription(url))
    assert gist(refused) == (422, "private_address", "endpoint")
    hosts["a.example"] = [PUBLIC]
    webhook = await ada.post("/me/webhooks", {"url": url})
    hosts["a.example"] = ["10.0.0.1"]
    await ada.post(f"/me/webhooks/{webhook['id']}/test")
    await settled(api)
    assert (posts, "private or reserved" in (await log_of(ada))[0]["error"]) == ([], True)
    hosts["a.example"] = [PUBLIC]
    clock.advance(seconds=2)
    await settled(api)
    assert posts == [[PUBLIC]]


@one_store
async def test_a_delivery_goes_to_the_checked_address_and_past_no_proxy(ada, hosts, receiver, monkeypatch):
    """aiohttp is left with no resolver of its own. A request through the proxy would carry its password."""
    hosts["a.example"] = ["127.0.0.1"]
    monkeypatch.setattr("aiohttp.connector.DefaultResolver", None)
    monkeypatch.setenv("http_proxy", f"http://user:password@127.0.0.1:{receiver.port}")
    webhook = await ada.post("/me/webhooks", {"url": f"http://a.example:{receiver.port}/a"})
    await ada.post(f"/me/webhooks/{webhook['id']}/test")
    (request,) = await receiver.wait("a")
    assert (request.headers["host"], "proxy-authorization" in request.headers) == (
        f"a.example:{receiver.port}",
        False,
    )


def test_the_flag_is_repeatable_and_takes_commas():
    assert _read_networks(("10.0.0.0/8, ::1,", "127.0.0.1")) == ("10.0.0.0/8", "::1/128", "127.0.0.1/32")
    with pytest.raises(click.BadParameter, match="Expected addresses or networks"):
        _read_networks(("lan",))
