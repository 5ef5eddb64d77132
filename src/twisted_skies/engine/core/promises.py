"""The ledger of promises (O4, M6). They are recorded, and never enforced."""

from collections.abc import Iterable

from msgspec.structs import replace

from twisted_skies.engine.events import PromiseNoted
from twisted_skies.engine.model.deals import Promise, PromiseKind

from .state import State


def record(state: State, by: int, to: int, kinds: Iterable[PromiseKind]) -> None:
    for kind in kinds:
        promise = Promise(by, to, kind)
        state.promises += (promise,)
        state.emit(PromiseNoted(promise))


def settle(state: State, promise: Promise, *, kept: bool) -> None:
    """Mark the oldest such open promise, if there is one."""
    if promise in state.promises:
        index = state.promises.index(promise)
        settled = replace(promise, status="kept" if kept else "broken")
        state.promises = (*state.promises[:index], settled, *state.promises[index + 1 :])
        state.emit(PromiseNoted(settled))
