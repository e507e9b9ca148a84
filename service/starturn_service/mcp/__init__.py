"""An MCP server through which an LLM agent plays. It is an ordinary client of a Starturn server."""

import sys
from pathlib import Path

# `starturn_client` is a distribution of its own, and is on no index. A wheel carries a copy in `bundled`,
# where installing or removing that distribution cannot touch it. An editable install uses the checkout's.
# The copy goes first on the path, because a library that was installed separately may be older.
_BUNDLED = Path(__file__).with_name("bundled")
_CHECKOUT = Path(__file__).parents[3] / "openapi" / "clients" / "python" / "src"
sys.path.insert(0, str(_BUNDLED if _BUNDLED.exists() else _CHECKOUT))
