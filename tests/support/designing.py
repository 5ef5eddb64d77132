"""A designer, who keeps sets and decks on a real server."""


def crew(key, name=None, **cells):
    cells = {"type": "Crew", "name": name or key, "keywords": "Thug", "tech_rating": "1", **cells}
    return {"key": key, "cells": cells}


def link_of(opened):
    return opened["link"].rpartition("/")[2]


class Designer:
    def __init__(self, server, seat=0):
        self.server, self.seat = server, seat

    def call(self, method, path, **options):
        return self.server.call(method, f"/api/{path}", self.seat, timeout=60, **options)

    def __call__(self, method, path="", **options):
        return self.call(method, f"documents{path}", **options)

    def begin(self, *rows, name="Mine"):
        document = {"kind": "set", "name": name, "rows": rows}
        return self("POST", json={"document": document}).json()

    def begin_deck(self, text, *sets, name="My deck"):
        document = {"kind": "deck", "name": name, "text": text, "sets": sets}
        return self("POST", json={"document": document}).json()

    def edit(self, opened, **edit):
        answer = self("PATCH", f"/{opened['id']}", json={"revision": opened["revision"], **edit})
        return answer.json()

    def open(self, opened):
        return self("GET", f"/{opened['id']}").json()

    def names(self, key):
        return [face["name"] for face in self.call("GET", f"cards/{key}").json()["faces"]]
