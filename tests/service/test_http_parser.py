"""Where one request ends and the next begins, however the bytes arrive."""

import pytest

from starturn_domain.kernel import Refusal
from starturn_service.core import limits
from starturn_service.node.http_parser import RequestParser

POST = b"POST /a HTTP/1.1\r\nHost: test\r\n"
NEXT = b"GET /next HTTP/1.1\r\nHost: test\r\n\r\n"
CHUNKED = b"Transfer-Encoding: chunked\r\n\r\n"
OFFER = b"Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings:\r\n"


def requests_in(*reads):
    parser, found = RequestParser(), []
    for data in reads:
        parser.unparsed += data
        while parser.unparsed:
            if parser.in_body:
                found[-1][1] += parser.body()
            elif head := parser.head():
                found.append([head, b""])
            else:
                break
    assert not parser.in_body
    return found


@pytest.mark.parametrize(
    ("sent", "body"),
    [
        (POST + b"\r\n", b""),
        (POST + b"Content-Length: %d \r\n\r\n" % len(NEXT) + NEXT, NEXT),
        (POST + CHUNKED + b"2;a=b\r\nhi\r\n4\r\n\r\n\r\n\r\n0\r\n\r\n", b"hi\r\n\r\n"),
        (POST + CHUNKED + b"2\r\nhi\r\n0\r\nAuthorization: late\r\n\r\n", b"hi"),
        (POST + OFFER + b"\r\n", b""),
        (POST + OFFER + b"Content-Length: 2\r\n\r\nhi", b"hi"),
        (POST + OFFER + CHUNKED + b"2\r\nhi\r\n0\r\n\r\n", b"hi"),
        (b"POST /a HTTP/1.1\nHost: test\nContent-Length: 2\n\nhi", b"hi"),
        (b"CONNECT /a HTTP/1.1\r\nHost: test\r\nContent-Length: 2\r\n\r\nhi", b"hi"),
    ],
)
def test_a_request_is_the_same_wherever_it_is_split(sent, body):
    sent += NEXT
    (first, got), (second, nothing) = whole = requests_in(sent)
    assert (first.target, got, second.target, nothing) == (b"/a", body, b"/next", b"")
    assert b"authorization" not in dict(first.headers)
    assert second.headers == [(b"host", b"test")]
    assert requests_in(*(bytes([byte]) for byte in sent)) == whole
    for at in range(len(sent)):
        assert requests_in(sent[:at], sent[at:]) == whole


@pytest.mark.parametrize(
    "sent",
    [
        b"\x16\x03\x01",
        b"GET /\r\n\r\n",
        b"GET /\xff HTTP/1.1\r\nHost: test\r\n\r\n",
        b"GET / HTTP/1.1\r\n\r\n",
        POST + b"Host: other\r\n\r\n",
        POST + b"A : b\r\n\r\n",
        POST + b"A: b\rContent-Length: 2\r\n\r\n",
        POST + b"Content-Length: +2\r\n\r\n",
        POST + b"Content-Length: %b\r\n\r\n" % (b"0" * 5000),
        POST + b"Content-Length: 1\r\nContent-Length: 2\r\n\r\n",
        POST + b"Content-Length: 1\r\n" + CHUNKED,
        POST + OFFER + b"Content-Length: 1\r\n" + CHUNKED,
        POST + b"Transfer-Encoding: gzip, chunked\r\n\r\n",
        POST + b"Transfer-Encoding: gzip\r\n" + CHUNKED,
        POST + CHUNKED + b"2\nhi\n0\n\n",
        POST + CHUNKED + b"2;" + b"a" * limits.HEADER_BYTES,
        POST + CHUNKED + b"0\r\nA: " + b"b" * limits.HEADER_BYTES,
    ],
    ids=lambda sent: repr(sent.removeprefix(POST)[:60]),
)
def test_a_request_that_is_unclear_or_endless_is_refused(sent):
    with pytest.raises(Refusal, match="not a valid HTTP request"):
        requests_in(sent)
