"""Changing one field of a table's settings or a seat's preferences."""

from typing import Any, TypeVar

import msgspec

from twisted_skies.cards.decks import MOST_SETS

from .intents import Refused, SetOption, SetPreference
from .record import Preferences, Settings
from .refusals import BadChange, NoSets, TooManySets

T = TypeVar("T", Settings, Preferences)


def changed(fields: T, change: SetOption | SetPreference) -> T:
    document: dict[str, Any] = msgspec.to_builtins(fields)
    rules, name = document.get("rules", {}), change.name
    holder = rules if name in rules else document
    items: Any = holder.get(name)
    if change.on is None:
        holder[name] = change.value
    elif not isinstance(items, list | tuple):
        raise Refused(BadChange(f"`{name}` is not a list."))
    elif not change.on:
        holder[name] = [each for each in items if each != change.value]
    elif change.value not in items:
        holder[name] = [*items, change.value]
    if name == "sets" and isinstance(sets := holder[name], list | tuple):
        if not sets:
            raise Refused(NoSets())
        if len(sets) > MOST_SETS:
            raise Refused(TooManySets(MOST_SETS))
    try:
        return msgspec.convert(document, type(fields))
    except msgspec.ValidationError as error:
        raise Refused(BadChange(f"{error}.")) from None
