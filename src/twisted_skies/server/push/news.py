"""What a waiting push message is to say. It is worked out for each try, so that it is true."""

import time

from twisted_skies.app.db import expiry, former_ids
from twisted_skies.app.db.storage import Store
from twisted_skies.app.db.waiting_pushes import Push
from twisted_skies.languages import say
from twisted_skies.table.scenes import alerts
from twisted_skies.table.scenes.alerts import Alert
from twisted_skies.table.table import Table


def of(store: Store, push: Push) -> Alert | None:
    """None if there is no longer anything to tell. It blocks."""
    if push.kind == "expiring":
        going = store.is_listed(push.owner, push.code) and expiry.is_near(store.engine, push.code)
        return Alert(push.owner, push.code, "expiring") if going else None
    if (stored := store.load(push.code)) is None:
        return None
    record = Table.read(stored.record)
    if (cards := store.cards(record.cards)) is None:
        return None
    with store.engine.connect() as connection:
        ids = (push.owner, *former_ids.of(connection, push.owner))
    alert = alerts.standing(Table(record, cards, time.time()), ids)
    return alert and alert._replace(owner=push.owner)


def message(alert: Alert, language: str) -> dict[str, str]:
    """As the service worker reads it."""
    if alert.reason == "expiring":
        body = say(language, "push-expiring.body")
    else:
        names, *others = alert.rivals or ("",)
        for name in others:
            names = say(language, "push-names", names=names, name=name)
        body = say(language, "push-with", names=names)
    title = say(language, f"push-{alert.reason}", winner=alert.winner)
    return {"title": title, "body": body, "table": alert.code}
