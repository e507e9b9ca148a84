import logging
import sys
from contextvars import ContextVar

import structlog
from structlog.typing import EventDict

# uvicorn logs these client errors as if they were server errors.
_CLIENT_FAULTS = ("Unsupported upgrade", "Invalid UTF-8")

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)


def add_request_id(logger: object, level: str, line: EventDict) -> EventDict:
    if current := request_id.get():
        line["request_id"] = current
    return line


def configure_logs() -> None:
    """Structured lines on standard error: readable at a terminal, and JSON anywhere else."""
    shared: list[structlog.typing.Processor] = [
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper(fmt="iso"),
        add_request_id,
        # Plain tracebacks only. Rich ones print local variables, which hold tokens and seeds.
        structlog.processors.format_exc_info,
    ]
    renderer: structlog.typing.Processor = (
        structlog.dev.ConsoleRenderer(exception_formatter=structlog.dev.plain_traceback)
        if sys.stderr.isatty()
        else structlog.processors.JSONRenderer()
    )
    # This logger writes a line and its newline in one call, so that workers' lines do not interleave.
    structlog.configure([*shared, renderer], logger_factory=structlog.WriteLoggerFactory(sys.stderr))
    handler = logging.StreamHandler()
    handler.setFormatter(structlog.stdlib.ProcessorFormatter(processor=renderer, foreign_pre_chain=shared))
    handler.addFilter(lambda record: not str(record.msg).startswith(_CLIENT_FAULTS))
    # Below WARNING, uvicorn logs each websocket's query string, where a client may have put its token.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
