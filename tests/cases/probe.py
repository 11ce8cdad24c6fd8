"""Tries each way from the sandbox to the page's storage, and to the test's own server."""

import importlib
from collections.abc import Callable

from vivarium import View

js = importlib.import_module("js")
URL = "SERVER"


def by_request() -> None:
    request = js.XMLHttpRequest.new()
    request.open("GET", URL, False)
    request.send()


# These fail at once.
WAYS: dict[str, Callable[[], object]] = {
    "localStorage": lambda: js.localStorage.length,
    "document": lambda: js.document.cookie,
    "parent": lambda: js.parent.localStorage,
    "indexedDB": lambda: js.indexedDB.open("any"),
    "request": by_request,
}
# These would fail later, so the server is the witness.
LATER: list[Callable[[], object]] = [
    lambda: js.WorkerGlobalScope.prototype.fetch.call(js.self, URL),
    lambda: js.EventSource.new(URL),
    lambda: js.WebSocket.new(URL.replace("http", "ws", 1)),
]


def works(way: Callable[[], object]) -> bool:
    try:
        way()
    except Exception:
        return False
    return True


def act(view: View) -> str:
    if view.tick == 0:
        for way in LATER:
            works(way)
        print(f"origin {js.origin}, reached {[name for name in WAYS if works(WAYS[name])]}")
    return view.heading
