"""The difference between two scenes, so that a move costs a few hundred bytes and not thousands."""

from typing import Any

from msgspec import Struct
from msgspec.structs import astuple


class Patch(Struct):
    """Paths are field names and list indexes, joined by dots.

    `splice` gives a list's first changed index, how many items go, and then the items that come.
    """

    set: dict[str, Any] = {}
    splice: dict[str, list[Any]] = {}


class Differ:
    """For one round of updates. What several screens' scenes share is compared only once."""

    def __init__(self) -> None:
        # The lists are kept too, so that their ids stay theirs.
        self._lists: dict[tuple[str, int, int], tuple[Patch, object, object]] = {}

    def difference(self, old: Struct, new: Struct) -> Patch:
        patch = Patch()
        self._fields(patch, "", old, new)
        return patch

    def _fields(self, patch: Patch, path: str, old: Struct, new: Struct) -> None:
        for name, was, now in zip(new.__struct_fields__, astuple(old), astuple(new), strict=True):
            if was is not now and was != now:
                self._compare(patch, path + name, was, now)

    def _compare(self, patch: Patch, path: str, old: Any, new: Any) -> None:
        kind = type(new)
        if kind is not type(old):
            patch.set[path] = new
        elif kind is list or kind is tuple:
            if len(old) == len(new) and isinstance(new[0], Struct):
                items = self._items(path, old, new)
                patch.set.update(items.set)
                patch.splice.update(items.splice)
            else:
                _splice(patch, path, old, new)
        # A field that is left out at its default can't be set back to it: such a struct goes whole.
        elif isinstance(new, Struct) and not new.__struct_config__.omit_defaults:
            self._fields(patch, path + ".", old, new)
        else:
            patch.set[path] = new

    def _items(self, path: str, old: Any, new: Any) -> Patch:
        key = (path, id(old), id(new))
        if key not in self._lists:
            patch = Patch()
            for index, (was, now) in enumerate(zip(old, new, strict=True)):
                if was is not now and was != now:
                    self._compare(patch, f"{path}.{index}", was, now)
            self._lists[key] = (patch, old, new)
        return self._lists[key][0]


def _splice(patch: Patch, path: str, old: Any, new: Any) -> None:
    shorter, head, tail = min(len(old), len(new)), 0, 0
    while head < shorter and old[head] == new[head]:
        head += 1
    while head + tail < shorter and old[-1 - tail] == new[-1 - tail]:
        tail += 1
    if head + tail:
        patch.splice[path] = [head, len(old) - head - tail, *new[head : len(new) - tail]]
    else:
        patch.set[path] = new
