import ipaddress
import re
import sys
from contextlib import suppress
from pathlib import Path

import click

from starturn_adapters.records import Rate

from ..core import throttle
from ..core.config import Config
from ..core.logs import configure_logs
from ..core.origins import origin_of
from ..node.run import run_node
from ..node.server import listen
from ..workers.supervisor import require_shared_state, run_workers
from .banner import Banner
from .options import one_line_errors, redis_option, setting, signing_key_option, store_options

MOST_WORKERS = 256
_OPEN_FILES = 1 << 20


def _read_rate(text: str) -> tuple[str, Rate]:
    found = re.fullmatch("([a-z-]+)=([1-9][0-9]{0,6})/([1-9][0-9]{0,6})", text)
    if found is None or found[1] not in throttle.RATES:
        detail = f"Expected NAME=COUNT/SECONDS, with one of these names: {', '.join(throttle.RATES)}."
        raise click.BadParameter(detail, param_hint="--rate")
    return found[1], throttle.rate(int(found[2]), int(found[3]))


def _read_proxies(text: str) -> str:
    """Rejects a malformed address. uvicorn would take it for a host name, and silently never match it."""
    proxies = [each.strip() for each in text.split(",") if each.strip()]
    try:
        for proxy in proxies if proxies != ["*"] else ():
            ipaddress.ip_network(proxy)
    except ValueError as error:
        detail = f"{error}. Expected addresses or networks, such as 10.0.0.5,10.1.0.0/16, or * alone."
        raise click.BadParameter(detail, param_hint="--trusted-proxies") from None
    return ",".join(proxies)


def _read_public_url(text: str) -> str:
    if origin := origin_of(text.strip(), alone=True):
        return origin
    detail = "Expected http:// or https:// and a host, with no path, such as https://play.example.org."
    raise click.BadParameter(detail, param_hint="--public-url")


def _read_networks(texts: tuple[str, ...]) -> tuple[str, ...]:
    networks = [each.strip() for text in texts for each in text.split(",") if each.strip()]
    try:
        return tuple(str(ipaddress.ip_network(network)) for network in networks)
    except ValueError as error:
        detail = f"{error}. Expected addresses or networks, such as 127.0.0.1,10.1.0.0/16."
        raise click.BadParameter(detail, param_hint="--webhook-networks") from None


@click.command()
@setting("host", default="127.0.0.1", help="The address to listen on.")
@setting(
    "port", default=8000, type=click.IntRange(0, 65535), help="The port to listen on; 0 picks a free one."
)
@setting("public-url", help="The address that people open, if a proxy stands in front.")
@store_options
@redis_option
@signing_key_option
@setting(
    "workers",
    default=1,
    type=click.IntRange(1, MOST_WORKERS),
    help="Server processes on the one port. More than 1 needs Postgres and Redis.",
)
@setting("sign-up", default="open", type=click.Choice(["open", "closed"]), help="Whether anyone may sign up.")
@setting("rate-limits", default="on", type=click.Choice(["on", "off"]), help="Whether rates are limited.")
@setting(
    "rate",
    multiple=True,
    metavar="NAME=COUNT/SECONDS",
    help="Changes one limit, such as token=1000/10. Repeatable.",
)
@setting(
    "trusted-proxies",
    default="127.0.0.1,::1",
    help="The addresses or networks, separated by commas, whose X-Forwarded-For names the client.",
)
@setting(
    "webhook-networks",
    multiple=True,
    metavar="CIDR",
    help="Private networks, separated by commas, to which players may have notices sent. Repeatable.",
)
@setting("access-log", is_flag=True, help="Log a line for each request and socket.")
@setting("demo", is_flag=True, help="Keep a paced bot match of each game running, and print its addresses.")
def serve(
    host: str,
    port: int,
    public_url: str | None,
    data: Path,
    database_url: str | None,
    redis_url: str | None,
    signing_key: Path | None,
    workers: int,
    sign_up: str,
    rate_limits: str,
    rate: tuple[str, ...],
    trusted_proxies: str,
    webhook_networks: tuple[str, ...],
    access_log: bool,
    demo: bool,
) -> None:
    """Run the service."""
    rates = {**throttle.RATES, **dict(map(_read_rate, rate))}
    config = Config(
        data,
        database_url,
        redis_url,
        signing_key,
        sign_up=sign_up == "open",
        trusted_proxies=_read_proxies(trusted_proxies),
        rates=rates if rate_limits == "on" else None,
        access_log=access_log,
        public_url=_read_public_url(public_url) if public_url else None,
        webhook_networks=_read_networks(webhook_networks),
    )
    configure_logs()
    _allow_many_sockets()
    with one_line_errors():
        if workers > 1:
            require_shared_state(config)
        with listen(host, port) as listener:
            banner = Banner(listener, config, workers)
            if workers > 1:
                run_workers(listener, config, banner, count=workers, demo=demo)
            else:
                run_node(listener, config, banner, demo=demo)


def _allow_many_sockets() -> None:
    """Each socket is an open file, so the usual soft limit of 1,024 would cap the spectators."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else hard
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
