"""Handing work to a Dask cluster, which redoes whatever a lost worker was holding."""

from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from itertools import islice
from typing import Any, TypeVar

T = TypeVar("T")
R = TypeVar("R")

# Only so many tasks are outstanding, so that memory does not grow with the size of the job.
_IN_FLIGHT = 256
_CONNECT_SECONDS = 10


def on_cluster(address: str, work: Callable[[T], R], items: Iterator[T]) -> Iterator[R]:
    try:
        import distributed
    except ImportError:
        raise ValueError("--scheduler needs Dask: pip install 'twisted-skies[cluster]'") from None
    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        raise ValueError(f"No Dask scheduler answers at {address}.") from None
    with client:
        futures = [client.submit(work, item, pure=False) for item in islice(items, _IN_FLIGHT)]
        finished = dask.as_completed(futures, loop=client.loop)
        futures.clear()
        for future in finished:
            try:
                result = future.result()
            except dask.KilledWorker:
                raise ValueError(
                    "The same games were lost with several workers in a row."
                ) from None
            except CancelledError:
                raise ValueError(f"The Dask scheduler at {address} has gone.") from None
            yield result
            for item in islice(items, 1):
                finished.add(client.submit(work, item, pure=False))
