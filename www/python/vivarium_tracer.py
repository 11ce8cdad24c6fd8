"""Records the lines and the variables of one call of a student's program, for the debugger.

Only the sandbox imports this, and only when a message asks for a trace. src/sim/program/trace.rs
reads the result. Every step is counted, but only a window of them is described.
"""

from __future__ import annotations

import sys
import types
from collections import deque
from collections.abc import Iterable
from itertools import islice
from typing import Any

from vivarium import Game, Json, Position, Problem, Voice
from vivarium_games import ExamGame
from vivarium_runner import Seat, estimate

# After this many lines and turns of a loop, the trace is cut.
MOST_EVENTS = 200_000
MOST_FRAMES = 4
MOST_VARIABLES = 30
# A collection shows about this many characters of its first items.
TEXT_ROOM = 130
# A larger collection is not lit on the board, and nor is any once a trace holds too many cells.
MOST_ITEMS = 2000
MOST_CELLS = 1_500_000

COLLECTIONS = (list, tuple, set, frozenset, deque, dict)
CODE = (types.ModuleType, types.FunctionType, types.BuiltinFunctionType, types.GenericAlias, type)
TOOL, EVENTS = sys.monitoring.DEBUGGER_ID, sys.monitoring.events


class Cut(BaseException):
    """Ends a call that has gone on for too long."""


def trace(seat: Seat, message: Json) -> Json:
    """Answers the message as usual, and adds the trace. An exception is a part of the trace."""
    tracer, answer = Tracer(seat, **message.pop("trace")), {}
    entry, raised = 0, None
    tracer.start()
    try:
        if not seat.is_loaded:
            seat.load()
            entry = tracer.count
        answer = seat.think(message)
    except BaseException as error:
        raised = tracer.raised_at if error is tracer.error else None
    sys.monitoring.set_events(TOOL, 0)
    return {**answer, "trace": {**tracer.result(), "entry": entry, "raised": raised}}


class Tracer:
    def __init__(self, seat: Seat, first: int, length: int, runs_on: bool) -> None:
        self.source, self.window, self.runs_on = seat.source, range(first, first + length), runs_on
        self.values = Values(seat.start)
        self.steps: list[Json] = []
        self.expansions: list[int] = []
        self.estimates: list[int] = []
        self.count = self.events = 0
        self.cut_after: int | None = None
        # The latest exception, and the step that raised it.
        self.error: BaseException | None = None
        self.raised_at = 0
        # The student's calls that have been seen, each with its number and its depth.
        self.calls: dict[types.FrameType, tuple[int, int]] = {}
        self.own_files: dict[str, bool] = {}

    def start(self) -> None:
        sys.monitoring.use_tool_id(TOOL, "debugger")
        sys.monitoring.register_callback(TOOL, EVENTS.LINE, self.on_line)
        sys.monitoring.register_callback(TOOL, EVENTS.JUMP, self.on_jump)
        sys.monitoring.register_callback(TOOL, EVENTS.PY_RETURN, self.on_return)
        sys.monitoring.register_callback(TOOL, EVENTS.RAISE, self.on_raise)
        sys.monitoring.register_callback(TOOL, EVENTS.PY_START, self.on_call)
        for watched in (Problem.successors, ExamGame.result, estimate):
            sys.monitoring.set_local_events(TOOL, watched.__code__, EVENTS.PY_START)
        sys.monitoring.set_events(TOOL, EVENTS.LINE | EVENTS.JUMP | EVENTS.PY_RETURN | EVENTS.RAISE)

    def result(self) -> Json:
        return {
            "count": self.count,
            "first": self.window.start,
            "steps": self.steps,
            "values": self.values.shown,
            "expansions": self.expansions,
            "estimates": self.estimates,
            "cut_after": self.cut_after,
        }

    def is_own(self, code: types.CodeType) -> bool:
        if code.co_filename not in self.own_files:
            self.own_files[code.co_filename] = bool(self.source.name_of(code.co_filename))
        return self.own_files[code.co_filename]

    def on_line(self, code: types.CodeType, _line: int) -> object:
        if not self.is_own(code):
            return sys.monitoring.DISABLE
        if self.has_room():
            self.add_step("line", None)
        return None

    def on_jump(self, code: types.CodeType, _source: int, _target: int) -> object:
        """A loop on a single line, such as `while True: pass`, never comes to a new line."""
        if not self.is_own(code):
            return sys.monitoring.DISABLE
        self.has_room()
        return None

    def on_return(self, code: types.CodeType, _offset: int, value: object) -> object:
        if not self.is_own(code):
            return sys.monitoring.DISABLE
        if code.co_name != "<module>":
            self.add_step("return", value)
        return None

    def on_raise(self, code: types.CodeType, _offset: int, error: BaseException) -> None:
        # Python reports an exception again in each call that it leaves.
        if self.is_own(code) and error is not self.error and not isinstance(error, Cut):
            self.add_step("raise", error)
            self.error, self.raised_at = error, self.count - 1

    def on_call(self, code: types.CodeType, _offset: int) -> None:
        """Notes where a search expands a cell or generates a node, or a heuristic is called."""
        if self.cut_after is not None:
            return
        if code is estimate.__code__:
            self.estimates.append(self.count)
        else:
            self.expansions.append(max(self.count - 1, 0))

    def has_room(self) -> bool:
        """Counts an event. After too many, the call ends, or runs on to its exception unwatched."""
        self.events += 1
        if self.events <= MOST_EVENTS:
            return True
        self.cut_after = self.cut_after or self.count
        if not self.runs_on:
            raise Cut
        sys.monitoring.set_events(TOOL, EVENTS.RAISE)
        return False

    def add_step(self, kind: str, result: object) -> None:
        if self.count in self.window:
            # The program's frame is the one below this function and its callback.
            frames = list(islice(self.own_frames(sys._getframe(2)), MOST_FRAMES))
            step = {
                "kind": kind,
                "depth": self.call_of(frames[0])[1],
                "result": "" if kind == "line" else text_of(result),
                "frames": [self.describe(frame) for frame in frames],
                "globals": self.values.variables(frames[0].f_globals.items()),
            }
            self.steps.append(step)
        self.count += 1

    def own_frames(self, frame: types.FrameType | None) -> Iterable[types.FrameType]:
        while frame is not None:
            if self.is_own(frame.f_code):
                yield frame
            frame = frame.f_back

    def call_of(self, frame: types.FrameType) -> tuple[int, int]:
        """Returns the number and the depth of a call."""
        unseen, depth = [], 0
        for caller in self.own_frames(frame):
            if caller in self.calls:
                depth = self.calls[caller][1]
                break
            unseen.append(caller)
        for below, caller in enumerate(reversed(unseen), 1):
            self.calls[caller] = (len(self.calls), depth + below)
        return self.calls[frame]

    def describe(self, frame: types.FrameType) -> Json:
        is_module = frame.f_locals is frame.f_globals
        return {
            "call": self.call_of(frame)[0],
            "function": frame.f_code.co_name,
            "variables": [] if is_module else self.values.variables(frame.f_locals.items()),
            **self.source.place(frame.f_code.co_filename, frame.f_lineno or 0),
        }


class Values:
    """Describes values, and keeps each description only once."""

    def __init__(self, start: Json) -> None:
        self.shown: list[Json] = []
        self.places: dict[tuple[object, ...], int] = {}
        self.room = MOST_CELLS
        self.is_hex = start["game"] == "hex"
        # The number of each cell, under the value that a program knows it by.
        self.numbers: dict[Any, int]
        if self.is_hex:
            self.numbers = {tile: tile for tile in range(start["rows"] * start["columns"])}
        elif start["game"] == "game-tree":
            self.numbers = {}
        else:
            width, height = (start.get("size") or start[side] for side in ("width", "height"))
            self.numbers = {(x, y): y * width + x for y in range(height) for x in range(width)}

    def variables(self, names: Iterable[tuple[str, Any]]) -> list[tuple[str, int]]:
        data = [
            (name, value)
            for name, value in list(names)
            if not name.startswith(("__", ".")) and not is_code(value)
        ]
        # What the program was given seldom changes, so its own variables come first.
        data.sort(key=lambda variable: isinstance(variable[1], (Voice, Problem, Game)))
        return [(name, self.place_of(value)) for name, value in data[:MOST_VARIABLES]]

    def place_of(self, value: Any) -> int:
        is_record = isinstance(value, tuple) and (hasattr(value, "_fields") or len(value) == 2)
        length = len(value) if isinstance(value, COLLECTIONS) and not is_record else None
        cells = tuple(self.cells_in(value) if self.room > 0 else ())
        figures = tuple(value.values()) if isinstance(value, dict) and len(cells) == length else ()
        figures = figures if set(map(type, figures)) <= {int, float} else ()
        key = (text_of(value), length, cells, figures)
        if key not in self.places:
            self.places[key] = len(self.shown)
            texts = [str(round(it, 1)) for it in figures]
            self.shown.append({"text": key[0], "length": length, "cells": cells, "figures": texts})
            self.room -= len(cells) + len(figures)
        return self.places[key]

    def number_of(self, value: Any) -> int | None:
        if self.is_hex:
            return self.numbers.get(value) if type(value) is int else None
        if isinstance(value, (tuple, list)) and len(value) == 2:
            x, y = value
            return self.numbers.get((x, y)) if type(x) is int and type(y) is int else None
        return None

    def cells_in(self, value: Any, levels: int = 3) -> list[int]:
        number = self.number_of(value)
        if number is not None:
            return [number]
        if isinstance(value, (Voice, Problem, Game)):
            return []
        if isinstance(value, dict):
            return self.cells_among(value, levels) or self.cells_among(value.values(), levels)
        if isinstance(value, COLLECTIONS) and not isinstance(value, tuple):
            return self.cells_among(value, levels)
        parts = value if isinstance(value, tuple) else tuple(attributes_of(value).values())
        numbers = [it for it in map(self.number_of, parts[:MOST_ITEMS]) if it is not None]
        if isinstance(value, tuple) and len(numbers) in (0, len(parts)):
            return numbers or self.cells_among(parts, levels)
        # This is a record, such as (cost, cell, parent), which stands for its first cell.
        return numbers[:1]

    def cells_among(self, items: Any, levels: int) -> list[int]:
        if levels == 0 or len(items) > MOST_ITEMS:
            return []
        # Most collections hold nothing but cells, which can be looked up all at once.
        if not self.is_hex and set(map(type, items)) == {tuple}:
            try:
                return list(map(self.numbers.__getitem__, items))
            except (KeyError, TypeError):
                pass
        return [cell for item in items for cell in self.cells_in(item, levels - 1)][:MOST_ITEMS]


def is_code(value: object) -> bool:
    """Says whether this is a function, a class or the like, which would only clutter the list."""
    return isinstance(value, CODE) or type(value).__module__ in ("typing", "__future__")


def attributes_of(value: object) -> dict[str, Any]:
    attributes = getattr(value, "__dict__", {}).items()
    # The walls and the food in a `view` would only hide what is said of the agent itself.
    hidden = (list, set, dict, Position) if isinstance(value, Voice) else ()
    return {name: it for name, it in attributes if name[0] != "_" and not isinstance(it, hidden)}


def text_of(value: Any, room: int = TEXT_ROOM) -> str:
    """Writes a value as `repr` would, but reads no more of a large one than it shows."""
    kind: Any = type(value)
    try:
        if isinstance(value, BaseException):
            return f"{kind.__name__}: {value}"[:room]
        if isinstance(value, dict):
            return "{" + listed(((key, ": ", it) for key, it in value.items()), room) + "}"
        if kind.__repr__ is object.__repr__ and hasattr(value, "__dict__"):
            named = ((Name(name), "=", it) for name, it in attributes_of(value).items())
            return f"{kind.__name__}({listed(named, room)})"
        if kind is tuple and len(value) == 2 and set(map(type, value)) == {int}:
            return repr(value)
        if isinstance(value, COLLECTIONS) and len(value) > 1 and not hasattr(value, "_fields"):
            items = listed(((None, "", it) for it in value), room)
            if isinstance(value, (set, frozenset)):
                return "{" + items + "}"
            return {tuple: f"({items})", deque: f"deque([{items}])"}.get(kind, f"[{items}]")
        text = repr(value)
    except RecursionError:
        raise
    except Exception:
        return f"<{kind.__name__}>"
    return text if len(text) <= TEXT_ROOM else text[:TEXT_ROOM] + "…"


class Name(str):
    """The name of an attribute, which is written without quotes."""

    __repr__ = str.__str__


def listed(items: Iterable[tuple[Any, str, Any]], room: int) -> str:
    """Joins the first items with commas. Each is a key, the sign after that key, and a value."""
    texts: list[str] = []
    for key, sign, value in items:
        if room <= 0:
            return ", ".join([*texts, "…"])
        texts.append((text_of(key) + sign if sign else "") + text_of(value, room - 12))
        room -= len(texts[-1]) + 2
    return ", ".join(texts)
