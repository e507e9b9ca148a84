"""Prometheus metrics. docs/metrics.md describes them, and their names are public.

Counters and histograms belong to the process. Gauges belong to a node, and are sampled from what it keeps
anyway, so that they cost a command nothing.
"""

import os

from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    disable_created_metrics,
    generate_latest,
)
from prometheus_client.multiprocess import MultiProcessCollector

CONTENT_TYPE = CONTENT_TYPE_LATEST

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30)
disable_created_metrics()  # type: ignore[no-untyped-call]
_PROCESS = CollectorRegistry()
ProcessCollector(registry=_PROCESS)

command_seconds = Histogram(
    "starturn_command_seconds",
    "From a player's decoded command to its commit or refusal.",
    buckets=_SECONDS,
    registry=_PROCESS,
)
refusals = Counter(
    "starturn_refusals", "Problems sent over REST or a socket, by code.", ["code"], registry=_PROCESS
)
commit_batch_size = Histogram(
    "starturn_commit_batch_size",
    "Entries in one group commit.",
    buckets=[2**power for power in range(10)],
    registry=_PROCESS,
)
projection_lag_seconds = Histogram(
    "starturn_projection_lag_seconds",
    "From an entry's time until its document is in the read models.",
    buckets=_SECONDS,
    registry=_PROCESS,
)
reaction_failures = Counter(
    "starturn_reaction_failures",
    "Failed attempts at outbox items, by reaction.",
    ["reaction"],
    registry=_PROCESS,
)
delivery_attempts = Counter(
    "starturn_delivery_attempts",
    "Attempts to deliver a notice, by the channel's format and the delivery's status afterwards.",
    ["format", "status"],
    registry=_PROCESS,
)
delivery_seconds = Histogram(
    "starturn_delivery_seconds",
    "How long an attempt to deliver a notice took.",
    buckets=_SECONDS,
    registry=_PROCESS,
)
dropped_readers = Counter("starturn_dropped_readers", "Sockets closed for falling behind.", registry=_PROCESS)
duty_lateness_seconds = Histogram(
    "starturn_duty_lateness_seconds",
    "How long after it was due a bot, clock, order or expiry was taken up.",
    buckets=_SECONDS,
    registry=_PROCESS,
)
draw_wait_seconds = Histogram(
    "starturn_draw_wait_seconds",
    "How long a command waited for a match's notaries.",
    buckets=_SECONDS,
    registry=_PROCESS,
)
draw_events = Counter(
    "starturn_draw_events",
    "Guarded draws that were requested, extended or settled, and notaries that were dropped.",
    ["event"],
    registry=_PROCESS,
)


class Gauges:
    """One node's gauges. Each mode says how the values of several workers on one port are combined."""

    def __init__(self) -> None:
        own = self._registry = CollectorRegistry()
        self.commit_queue = Gauge(
            "starturn_commit_queue",
            "Entries waiting for a commit.",
            registry=own,
            multiprocess_mode="livesum",
        )
        self.sockets = Gauge(
            "starturn_sockets", "Open websockets.", registry=own, multiprocess_mode="livesum"
        )
        self.troubled_matches = Gauge(
            "starturn_troubled_matches",
            "Matches that have failed and not moved on since.",
            registry=own,
            multiprocess_mode="livemax",
        )
        self.open_draw_requests = Gauge(
            "starturn_open_draw_requests",
            "Requests that connected notaries have yet to answer.",
            registry=own,
            multiprocess_mode="livesum",
        )
        self.ready = Gauge(
            "starturn_ready",
            "1 if the node can commit a move, and otherwise 0.",
            registry=own,
            multiprocess_mode="livemin",
        )
        self.read_models_up = Gauge(
            "starturn_read_models_up",
            "1 if the read models answer, and otherwise 0.",
            registry=own,
            multiprocess_mode="livemin",
        )

    def exposition(self) -> bytes:
        """Every metric, as Prometheus reads them."""
        if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
            return generate_latest(_PROCESS) + generate_latest(self._registry)
        of_all_workers = CollectorRegistry()
        MultiProcessCollector(of_all_workers)  # type: ignore[no-untyped-call]
        return generate_latest(of_all_workers)
