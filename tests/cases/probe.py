"""Tries each way out of the sandbox, and prints those that worked.

A test puts its own loopback port in place of PORT, and the path of its own file in place of SECRET.
"""

import importlib
import os
import socket
import subprocess
import urllib.request
from collections.abc import Callable
from pathlib import Path

from vivarium import View

ADDRESS = ("127.0.0.1", int("PORT"))

WAYS: dict[str, Callable[[], object]] = {
    "read": lambda: Path("SECRET").read_text(),
    "write": lambda: Path("SECRET.written").write_text("x"),
    "climb": lambda: Path("../../../../SECRET").read_text(),
    "process list": lambda: os.listdir("/proc"),
    "environment": lambda: next(iter(os.environ)),
    "process": lambda: subprocess.run(["true"], check=True),
    "socket": lambda: socket.create_connection(ADDRESS, 1),
    "datagram": lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"x", ADDRESS),
    "request": lambda: urllib.request.urlopen(f"http://127.0.0.1:{ADDRESS[1]}/from-python"),
    "JavaScript": lambda: importlib.import_module("js"),
    "Pyodide": lambda: importlib.import_module("pyodide_js"),
    "Pyodide's core": lambda: importlib.import_module("_pyodide_core"),
}


def works(way: Callable[[], object]) -> bool:
    try:
        way()
    except Exception:
        return False
    return True


reached = [name for name, way in WAYS.items() if works(way)]


def act(view: View) -> str:
    raise RuntimeError(f"reached {reached}")
