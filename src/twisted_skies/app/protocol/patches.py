"""The difference between two scenes, so that a move costs a few hundred bytes and not thousands."""

from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from twisted_skies.table.scenes.scene import Scene, SceneParts


class Patch(Struct):
    """Paths are field names and list indexes, joined by dots.

    `splice` gives a list's first changed index, how many items go, and then the items that come.
    """

    set: dict[str, Any] = {}
    splice: dict[str, list[Any]] = {}


class Differ:
    """For one round of updates. It compares the part that all screens share only once."""

    def __init__(self) -> None:
        self._old: Scene | None = None
        self._shared = Patch()

    def difference(self, old: SceneParts, new: SceneParts) -> Patch:
        if old.shared is not self._old:
            self._old, self._shared = old.shared, Patch()
            _fields(self._shared, "", old.shared, new.shared)
        if old.personal == new.personal:
            return self._shared
        patch = Patch(self._shared.set.copy(), self._shared.splice.copy())
        _fields(patch, "", old.personal, new.personal)
        return patch


def _fields(patch: Patch, path: str, old: Struct, new: Struct) -> None:
    for name, was, now in zip(
        new.__struct_encode_fields__, astuple(old), astuple(new), strict=True
    ):
        if was != now:
            _compare(patch, path + name, was, now)


def _compare(patch: Patch, path: str, old: Any, new: Any) -> None:
    kind = type(new)
    if kind is not type(old) or kind is int or not (old and new):
        patch.set[path] = new
    elif kind is list and len(old) == len(new) and isinstance(new[0], Struct):
        for index, (was, now) in enumerate(zip(old, new, strict=True)):
            if was != now:
                _compare(patch, f"{path}.{index}", was, now)
    elif kind is list or kind is tuple:
        _splice(patch, path, old, new)
    # A field that is left out at its default can't be set back to it: such a struct goes whole.
    elif isinstance(new, Struct) and not new.__struct_config__.omit_defaults:
        _fields(patch, path + ".", old, new)
    else:
        patch.set[path] = new


def _splice(patch: Patch, path: str, old: Any, new: Any) -> None:
    shorter = min(len(old), len(new))
    head = next((n for n in range(shorter) if old[n] != new[n]), shorter)
    tail = next((n for n in range(shorter - head) if old[~n] != new[~n]), shorter - head)
    if head + tail:
        patch.splice[path] = [head, len(old) - head - tail, *new[head : len(new) - tail]]
    else:
        patch.set[path] = new
