from collections.abc import Mapping
from pathlib import Path

from starturn_adapters.records import Rate
from starturn_domain.kernel import Value


class Config(Value):
    """Without a database URL, the store is SQLite in `data`. Without a Redis URL, memory replaces Redis."""

    data: Path
    database_url: str | None = None
    redis_url: str | None = None
    signing_key: Path | None = None
    sign_up: bool = True
    trusted_proxies: str = "127.0.0.1,::1"
    rates: Mapping[str, Rate] | None = None
    """None turns the rate limits off."""
    access_log: bool = False
    public_url: str | None = None
    """The origin that people open, as in https://play.example.org. None takes it from each request."""
    webhook_networks: tuple[str, ...] = ()
    """The private networks to which notices may be sent all the same."""
