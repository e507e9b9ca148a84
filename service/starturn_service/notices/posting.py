"""One POST to addresses that were checked. Importing aiohttp is slow, so `sender.py` loads this late."""

import socket
from collections.abc import Mapping, Sequence

import aiohttp
from aiohttp.abc import AbstractResolver, ResolveResult
from yarl import URL

from .addresses import Address


class _Pinned(AbstractResolver):
    """Looking the name up again would let its owner give another answer than the one that was checked."""

    def __init__(self, addresses: Sequence[Address]) -> None:
        self._addresses = addresses

    async def resolve(
        self, host: str, port: int = 0, family: socket.AddressFamily = socket.AF_INET
    ) -> list[ResolveResult]:
        return [
            ResolveResult(
                hostname=host,
                host=str(address),
                port=port,
                family=socket.AF_INET if address.version == 4 else socket.AF_INET6,
                proto=0,
                flags=socket.AI_NUMERICHOST | socket.AI_NUMERICSERV,
            )
            for address in self._addresses
        ]

    async def close(self) -> None:
        pass


async def post(
    url: URL, addresses: Sequence[Address], headers: Mapping[str, str], body: bytes
) -> tuple[int, str]:
    """The answer's status and `Retry-After`. Its body is not read. A `ConnectionError` is for the player."""
    connector = aiohttp.TCPConnector(resolver=_Pinned(addresses), force_close=True)
    try:
        async with (
            aiohttp.ClientSession(connector=connector, trust_env=False, auto_decompress=False) as session,
            session.post(url, data=body, headers=headers, allow_redirects=False) as answer,
        ):
            return answer.status, answer.headers.get("Retry-After", "")
    except aiohttp.ClientConnectorCertificateError:
        raise ConnectionError("The receiver's TLS certificate is not valid.") from None
    except aiohttp.ClientSSLError:
        raise ConnectionError("The TLS handshake failed.") from None
    except aiohttp.ClientConnectorError:
        raise ConnectionError("The receiver could not be reached.") from None
    except (aiohttp.ClientError, OSError):
        raise ConnectionError("The receiver gave no valid HTTP answer.") from None
