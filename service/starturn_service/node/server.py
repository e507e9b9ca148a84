"""The listening socket, and uvicorn's settings."""

import ipaddress
import os
import socket
from functools import partial
from typing import Any

import uvicorn
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from starturn_adapters.ports import CannotStart

from ..sockets.transport import DirectProtocol
from ..wiring import Services
from .app import create_app
from .connections import LimitedProtocol, OpenConnections

SHUTDOWN_SECONDS = 10


def listen(host: str, port: int) -> socket.socket:
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        both = address[0] == "::" and socket.has_dualstack_ipv6()
        return socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)
    except (OSError, UnicodeError) as error:
        code = getattr(error, "errno", None) or 0
        cause = os.strerror(code) if code > 0 else "no such host"
        raise CannotStart(
            f"Cannot listen on {host}:{port}: {cause}. Choose another --host or --port."
        ) from error


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"[{host}]:{port}" if listener.family is socket.AF_INET6 else f"{host}:{port}"


def uvicorn_config(services: Services) -> uvicorn.Config:
    app: Any = create_app(services)
    proxied = ProxyHeadersMiddleware(app, _in_both_forms(services.config.trusted_proxies))
    protocol: Any = partial(
        LimitedProtocol, OpenConnections(proxied.trusted_hosts.__contains__, services.throttle)
    )
    return uvicorn.Config(
        proxied,
        proxy_headers=False,
        http=protocol,
        lifespan="off",
        log_config=None,
        access_log=False,
        server_header=False,
        ws=DirectProtocol,  # type: ignore[arg-type]
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
    )


def _in_both_forms(proxies: str) -> list[str]:
    """A socket that listens on `::` sees an IPv4 proxy at an address such as ::ffff:10.0.0.5."""
    if proxies == "*":
        return [proxies]
    networks = [ipaddress.ip_network(each) for each in proxies.split(",") if each]
    mapped = [
        f"::ffff:{each.network_address}/{96 + each.prefixlen}" for each in networks if each.version == 4
    ]
    return [*map(str, networks), *mapped]
