"""What the server counts, for Prometheus. No label names a table or a person."""

import os
from collections.abc import Callable
from pathlib import Path

from prometheus_client import (
    CONTENT_TYPE_LATEST,
    REGISTRY,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    generate_latest,
    multiprocess,
)
from starlette.requests import Request
from starlette.responses import Response

from twisted_skies.app import measures

SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
_OURS = "twisted_skies_"
_SECONDS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0)

TABLES = Gauge(f"{_OURS}tables", "Tables in memory", multiprocess_mode="livesum")
SOCKETS = Gauge(f"{_OURS}sockets", "Open WebSockets", multiprocess_mode="livesum")
REQUEST_SECONDS = Histogram(
    f"{_OURS}request_seconds", "From a request to its reply", buckets=_SECONDS
)
COMMIT_SECONDS = Histogram(
    f"{_OURS}commit_seconds", "To store a batch of changes", buckets=_SECONDS
)
REFUSALS = Counter(f"{_OURS}refusals", "Requests that a table refused")
LIMITED = Counter(f"{_OURS}limited", "Refusals for going over a limit", ["limit"])
CONFLICTS = Counter(f"{_OURS}conflicts", "Changes redone because another process came first")
STORAGE_ERRORS = Counter(f"{_OURS}storage_errors", "Batches that the database would not take")
DAMAGED = Gauge(f"{_OURS}database_damaged", "1 once a damaged page is met", multiprocess_mode="max")
PUSHES = Counter(f"{_OURS}pushes", "Push messages", ["outcome"])
FAULTS = Counter(f"{_OURS}faults", "Exceptions at a table")


def _record(measure: measures.Measure, amount: float, label: str) -> None:
    if measure == "limited":
        LIMITED.labels(label).inc(amount)
    else:
        _RECORDERS[measure](amount)


_RECORDERS: dict[measures.Measure, Callable[[float], None]] = {
    "tables": TABLES.set,
    "sockets": SOCKETS.set,
    "request_seconds": REQUEST_SECONDS.observe,
    "commit_seconds": COMMIT_SECONDS.observe,
    "refusals": REFUSALS.inc,
    "conflicts": CONFLICTS.inc,
    "storage_errors": STORAGE_ERRORS.inc,
    "database_damaged": DAMAGED.set,
    "faults": FAULTS.inc,
}
measures.listeners.append(_record)


def page(request: Request) -> Response:
    """With several workers, whichever is asked answers for them all."""
    registry = REGISTRY
    if folder := os.environ.get(SHARED_FOLDER):
        registry = CollectorRegistry()
        _drop_dead_workers(folder)
        multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return Response(generate_latest(registry), headers={"content-type": CONTENT_TYPE_LATEST})


def _drop_dead_workers(folder: str) -> None:
    for file in Path(folder).glob("gauge_livesum_*.db") if os.name == "posix" else ():
        worker = int(file.stem.rpartition("_")[2])
        try:
            os.kill(worker, 0)  # Signal 0 only asks whether it is there.
        except ProcessLookupError:
            file.unlink(missing_ok=True)
