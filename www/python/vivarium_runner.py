"""Loads a student's program, calls it, and reports what went wrong. Programs do not use this.

The sandbox calls `start_sandbox`, `prepare` and `answer`. The command line runs `serve_pipes` in
the user's own Python, which may be as old as 3.9.
"""

from __future__ import annotations

import enum
import gc
import importlib
import io
import json
import linecache
import math
import os
import random
import struct
import sys
import traceback
import types
from collections.abc import Callable
from typing import Any, SupportsFloat

import vivarium_learning as learning
from vivarium import MDP, Board, Cell, Cells, Game, HexView, Json, Problem, View
from vivarium_games import ExamGame, Refusal, SnakeGame

Expand = Callable[[int, int], list[tuple[Cell, float]]]

SQRT_2 = math.sqrt(2)
# The ticks that `game_search` looks ahead in Snake, unless the match has the setting `depth`.
USUAL_DEPTH = 3
LEARN = "learn(view, move, reward, next_view) beside act(view), or else move_features and no act"
# Whatever JSON cannot hold is passed as text, which the host then refuses by name.
ENCODER = json.JSONEncoder(default=repr)
# How the paths of the standard library, and of our own modules, begin.
LIBRARY_PREFIXES = (
    os.path.dirname(random.__file__) + os.sep,
    os.path.join(os.path.dirname(__file__), "vivarium"),
)
# A longer traceback shows only its first and last calls.
FRAMES_AT_EACH_END = 6
# Reading the frames of a recursion that is a million calls deep would use up the budget.
MOST_FRAMES = 3000


class Log(io.BufferedIOBase):
    """Lies under `sys.stdout`, and passes the start of what each tick prints to standard error."""

    MOST_BYTES = 8000
    name = "<log>"
    room = MOST_BYTES

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 2

    def write(self, data: Any) -> int:
        if self.room > 0:
            self.room -= os.write(2, bytes(data[: self.room]))
        return len(data)

    def close(self) -> None:
        """A program may replace or drop its `sys.stdout`, and the log goes on."""


class Source:
    """A program's main file. It is compiled once, and run afresh for each match."""

    def __init__(self, path: str, text: str, helper_folders: list[str]) -> None:
        self.path, self.text = path, text
        self.folders = [os.path.dirname(path), *helper_folders]
        self.code: types.CodeType | None = None
        self.log = Log()
        sys.path.extend(self.folders)
        linecache.cache[path] = (len(text), None, text.splitlines(True), path)

    def compiled(self) -> types.CodeType:
        self.code = self.code or compile(self.text, self.path, "exec", dont_inherit=True)
        return self.code

    def name_of(self, path: str) -> str | None:
        """Returns a file's path from the program's folder, or None if it is not the student's."""
        if path == self.path:
            return os.path.basename(path)
        # Python itself, or a virtual environment, may lie below the program's folder.
        if path.startswith(LIBRARY_PREFIXES) or "-packages" + os.sep in path:
            return None
        for folder in reversed(self.folders):
            if path.startswith(prefix := os.path.join(folder, "")):
                return path.removeprefix(prefix)
        return None

    def place(self, path: str | None, line: int | None) -> Json:
        return {"line": line, "file": self.name_of(path) if path and path != self.path else None}


class Seat:
    """One run of a program, for one match."""

    def __init__(self, source: Source, start: Json) -> None:
        self.source, self.start = source, start
        self.module = types.ModuleType("agent")
        self.module.__file__ = source.path
        self.is_loaded = False
        # The code of `act` or `game_search`, and the offset of its latest `return`.
        self.returned_at: tuple[types.CodeType, int | None] | None = None
        # In training, the view and the move that have yet to get their reward.
        self.unrewarded: tuple[View, object] | None = None
        if start["game"] == "snake":
            walls = Cells((x, y) for x, y in start["walls"])
            starts = [((it["at"][0], it["at"][1]), it["heading"]) for it in start["starts"]]
            self.board = Board(start["size"], start["ticks"], walls, starts)
        random.seed(start["seed"])
        sys.argv = [source.path]
        self.stream = io.TextIOWrapper(source.log, "utf-8", "replace", write_through=True)
        sys.stdout = sys.stderr = self.stream

    def answer(self, message: Json) -> bytes:
        self.source.log.room = Log.MOST_BYTES
        try:
            line = ENCODER.encode(self.think(message))
        except BaseException as error:
            # A program that ran out of memory must let go of it before anything can be said.
            traceback.clear_frames(error.__traceback__)
            if isinstance(error, MemoryError):
                vars(self.module).clear()
            line = json.dumps(self.report(error))
        # The program may have put a buffered stream in place of ours.
        for stream in (sys.stdout, sys.stderr):
            if stream is not self.stream and isinstance(stream, io.IOBase) and not stream.closed:
                stream.flush()
        return line.encode()

    def think(self, message: Json) -> Json:
        if not self.is_loaded:
            self.load()
        if self.start["game"] == "search":
            return self.solve(message)
        if self.start["game"] == "call":
            return {"value": as_json(eval(message["call"], vars(self.module)))}
        if self.start["game"] == "game-tree":
            return self.search_exam_tree()
        if self.start["game"] == "mdp":
            return self.solve_world(message)
        if "training" in self.start:
            return self.train(message)
        program = vars(self.module)
        if self.start["game"] == "snake" and "act" not in program:
            view = View(self.start, self.board, message)
            if "game_search" in program:
                return self.search_snake(view)
            if "move_features" in program:
                learnt = program.get("LEARNT")
                best = learning.move_by_weights(program["move_features"], learnt, view)
                return {"move": best, **view._answer}
        act = self.function("act", "act(view)")
        if self.start["game"] == "hex":
            team = HexView(self.start, message)
            orders = act(team)
            for order in orders if isinstance(orders, (list, tuple)) else [orders]:
                check_is_text(order)
            return {"orders": orders, **team._answer, **self.place_of_return()}
        view = View(self.start, self.board, message)
        move = act(view)
        check_is_text(move)
        return {"move": move, **view._answer, **self.place_of_return()}

    def load(self) -> None:
        self.is_loaded = True
        # A helper file may be called agent.py too, and is then the one that `import agent` means.
        namesakes = {os.path.join(folder, "agent.py") for folder in self.source.folders}
        if any(map(os.path.isfile, namesakes - {self.source.path})):
            self.module.__name__ = "main_agent"
        sys.modules[self.module.__name__] = self.module
        exec(self.source.compiled(), vars(self.module))
        program = vars(self.module)
        learnt = self.start.get("training", program.get("LEARNT"))
        if isinstance(learnt, dict):
            learning.recall(program, learnt.get("memory", ""))
        is_act_called = "act" in program and self.start["game"] != "game-tree"
        code = getattr(program.get("act" if is_act_called else "game_search"), "__code__", None)
        if isinstance(code, types.CodeType):
            self.watch_returns_of(code)

    def watch_returns_of(self, code: types.CodeType) -> None:
        """Notes which `return` gives each answer. Before Python 3.12, only the `def` is known."""
        self.returned_at = (code, None)
        if sys.version_info >= (3, 12):

            def note(code: types.CodeType, offset: int, _: object) -> None:
                self.returned_at = (code, offset)

            tool, event = 4, sys.monitoring.events.PY_RETURN
            if sys.monitoring.get_tool(tool) is None:
                sys.monitoring.use_tool_id(tool, "vivarium")
            sys.monitoring.register_callback(tool, event, note)
            sys.monitoring.set_local_events(tool, code, event)

    def place_of_return(self) -> Json:
        if self.returned_at is None:
            return {}
        code, offset = self.returned_at
        return self.source.place(code.co_filename, line_at(code, offset))

    def function(self, name: str, signature: str) -> Any:
        if not callable(vars(self.module).get(name)):
            raise NameError(f"the file must define {signature}")
        return vars(self.module)[name]

    def solve(self, message: Json) -> Json:
        start, program = self.start, vars(self.module)
        if start["wanted"] == "heuristic" and "heuristic" not in program:
            raise Refusal("no-heuristic")
        if start["wanted"] == "search" and "search" not in program:
            raise Refusal("no-search")
        if start["wanted"] == "heuristic" or "search" not in program:
            heuristic = self.function("heuristic", "search(problem) or heuristic(cell, goal)")
            goal = (message["goal"][0], message["goal"][1])
            cells = ((x, y) for y in range(start["height"]) for x in range(start["width"]))
            return {"heuristic": [estimate(heuristic, cell, goal) for cell in cells]}
        # The sandbox keeps the rows to itself, and counts the expansions.
        counted: Json = {}
        expand = expander_of(start, counted) if "rows" in start else sandbox_expander(start)
        path = program["search"](Problem(start, message, expand))
        return {"path": None if path is None else list(path), **counted}

    def search_game(self, game: Game, rounds: int) -> tuple[float, object]:
        found = self.function("game_search", "game_search(game, rounds)")(game, rounds)
        is_pair = isinstance(found, (tuple, list)) and len(found) == 2
        if not is_pair or not isinstance(found[0], SupportsFloat):
            raise Refusal("returned-no-pair", repr(found))
        return float(found[0]), found[1]

    def search_exam_tree(self) -> Json:
        # The sandbox keeps all but the root to itself, and counts the nodes that are generated.
        nodes: list[Json] | None = self.start.get("nodes")
        order: list[int] = []

        def generate(number: int) -> Json:
            if nodes is None:
                return dict(json.loads(os.pread(BOARD_DESCRIPTOR, MOST_NODE_BYTES, number)))
            if len(order) < MOST_RECORDED:
                order.append(number)
            return nodes[number]

        game = ExamGame(nodes[0] if nodes else self.start["root"], generate)
        value, move = self.search_game(game, self.start["rounds"])
        return {"value": as_json(value), "move": move, "order": order, **self.place_of_return()}

    def search_snake(self, view: View) -> Json:
        depth = self.start.get("depth", USUAL_DEPTH)
        game = SnakeGame(view, depth)
        value, move = self.search_game(game, depth)
        said = f"game_search → ({value:.2f}, {move!r}), game.result × {game._generated}"
        return {"move": move, "say": said, **self.place_of_return()}

    def solve_world(self, message: Json) -> Json:
        if message.get("sweeps") == 0:
            return {"steps": []}
        mdp = MDP(self.start)
        if "sweeps" in message:
            value_sweep = self.function("value_sweep", "value_sweep(mdp, values)")
            return {"steps": learning.sweeps_of(value_sweep, mdp, message["sweeps"])}
        q_update = self.function("q_update", "q_update(mdp, q, experience, alpha)")
        return {"steps": learning.updates_of(q_update, mdp, message)}

    def train(self, message: Json) -> Json:
        """Answers one question of a match of training. After a crash, there is no view."""
        if message["wanted"] == "memory":
            return {"memory": learning.written_memory(vars(self.module))}
        is_on_board = message["snakes"][self.start["seat"]]["body"]
        view = View(self.start, self.board, message) if is_on_board else None
        if view and message["wanted"] == "features":
            move_features = self.function("move_features", "move_features(view, move)")
            moves = learning.features_of(move_features, view)
            return {"features": [list(it.items()) for it in moves.values()]}

        learn = self.function("learn", LEARN)
        learning.memory_of(vars(self.module))
        if self.unrewarded and message["reward"] is not None:
            learn(*self.unrewarded, message["reward"], view)
        if view is None or message["wanted"] != "move":
            return {}
        move = self.function("act", "act(view)")(view)
        check_is_text(move)
        self.unrewarded = (view, move)
        return {"move": move, **view._answer, **self.place_of_return()}

    def report(self, error: BaseException) -> Json:
        """Describes an error, with only the student's own lines in its traceback."""
        if isinstance(error, Refusal):
            place = self.place_of_return() if error.cause.startswith("returned") else {}
            return {"error": "", "cause": error.cause, "found": error.found, **place}
        frames = traceback.extract_tb(error.__traceback__, limit=-MOST_FRAMES)
        own = [frame for frame in frames if self.source.name_of(frame.filename)]
        place = self.source.place(own[-1].filename, own[-1].lineno) if own else {}
        if isinstance(error, SyntaxError) and self.source.name_of(error.filename or ""):
            place = self.source.place(error.filename, error.lineno)
        lines = traceback.StackSummary.from_list(own).format()
        if len(lines) > 2 * FRAMES_AT_EACH_END:
            lines[FRAMES_AT_EACH_END:-FRAMES_AT_EACH_END] = ["  [More calls are left out here.]\n"]
        described = traceback.TracebackException.from_exception(error, limit=1)
        summary = list(described.format_exception_only())
        # The command line interrupts a program that is too slow, and says so itself.
        if isinstance(error, KeyboardInterrupt):
            summary = []
        text = "".join(lines + summary)
        for folder in reversed(self.source.folders):
            text = text.replace(f'File "{os.path.join(folder, "")}', 'File "')
        # A syntax error starts with the line that it quotes, which is indented.
        headlines = (line.splitlines()[0] for line in summary if not line.startswith(" "))
        answer = {"error": text, "headline": next(headlines, type(error).__name__), **place}
        answer["missing"] = missing_file(error, own[-1].line if own else None)
        if isinstance(error, ModuleNotFoundError) and error.name and sys.platform == "emscripten":
            return {**answer, "cause": "import", "found": error.name}
        causes: dict[type, str] = {MemoryError: "memory", SystemExit: "exit"}
        return {**answer, "cause": causes.get(type(error))}


def line_at(code: types.CodeType, offset: int | None) -> int:
    if sys.version_info >= (3, 12) and offset is not None:
        for first, after_last, line in code.co_lines():
            if first <= offset < after_last and line is not None:
                return line
    return code.co_firstlineno


def missing_file(error: BaseException, line: str | None) -> str | None:
    """Returns the name of the file or module that an error says could not be had, if it says so."""
    if isinstance(error, FileNotFoundError):
        return os.path.basename(str(error.filename).replace("\\", "/"))
    if isinstance(error, ModuleNotFoundError) and error.name:
        return error.name.split(".")[-1]
    if isinstance(error, ImportError) and error.name is None:
        # This was a relative import, such as `from .util import f`.
        words = (line or "").replace(".", " ").split()
        return next((word for word in words if word not in ("from", "import")), None)
    # A module of the standard library hides a student's file of the same name.
    if isinstance(error, ImportError) and (error.path or "").startswith(LIBRARY_PREFIXES):
        return error.name
    return None


def check_is_text(order: object) -> None:
    """Refuses the values that look like an order to a person, but that JSON cannot hold."""
    if order is None or isinstance(order, str):
        return
    if isinstance(order, enum.Enum):
        raise Refusal("returned-enum", f"{type(order).__name__}.{order.name}")
    if isinstance(order, (set, frozenset)):
        raise Refusal("returned-set", order)
    if callable(order):
        raise Refusal("returned-function", getattr(order, "__name__", order))
    if not isinstance(order, (int, float, list, tuple, dict)):
        raise Refusal("returned-other", type(order).__name__)


def as_json(value: object) -> object:
    """Returns a value that JSON can hold. Any other is described in words."""
    try:
        return json.loads(json.dumps(value, default=repr, allow_nan=False))
    except (TypeError, ValueError):
        return repr(value)


def estimate(heuristic: Callable[[Cell, Cell], float], cell: Cell, goal: Cell) -> float:
    value = heuristic(cell, goal)
    if not isinstance(value, (int, float)) or not 0 <= value < math.inf:
        raise TypeError(f"heuristic({cell}, goal) gave {value!r}, not a number from 0 up")
    return round(value, 6)


# In the sandbox

# Reading this file at a number expands that cell, or generates that node. See src/sandbox/board.rs.
BOARD_DESCRIPTOR = 3
MOST_NODE_BYTES = 500_000
STEP = struct.Struct("<HHB?")
# Compiling a module takes a long time, so those that many programs use are loaded in advance.
USUAL_MODULES = "bisect copy dataclasses heapq itertools logging pathlib queue time"
# `functools.cache` takes two frames for each call here, where CPython's own takes one.
RECURSION_LIMIT = 2100

sandbox_source: Source
sandbox_seat: Seat


def sandbox_expander(start: Json) -> Expand:
    width = start["width"]

    def expand(x: int, y: int) -> list[tuple[Cell, float]]:
        steps = STEP.iter_unpack(os.pread(BOARD_DESCRIPTOR, 8 * STEP.size, y * width + x))
        return [((x, y), SQRT_2 * cost if is_long else cost) for x, y, cost, is_long in steps]

    return expand


def start_sandbox() -> None:
    """Runs once, when the site is built. Every seat starts from the memory that this leaves."""
    for name in USUAL_MODULES.split():
        importlib.import_module(name)
    os.environ.clear()
    # `ctypes` needs JavaScript, so importing it must fail as any missing module does.
    sys.modules["ctypes"] = sys.modules["_ctypes"] = None  # type: ignore[assignment]
    sys.setrecursionlimit(RECURSION_LIMIT)
    gc.collect()
    gc.freeze()


def prepare(request: bytes) -> bytes:
    """Does the work that is the same for all of a program's seats, and runs none of its code."""
    global sandbox_source
    path, modules = json.loads(request)
    with open(path, encoding="utf-8") as file:
        text = file.read()
    # A mistake shows later, when the program itself makes it.
    for name in modules:
        if name.split(".")[0] in sys.stdlib_module_names:
            try:
                importlib.import_module(name)
            except Exception:
                continue
    sandbox_source = Source(path, text, [])
    try:
        sandbox_source.compiled()
    except Exception:
        sandbox_source.code = None
    return b""


def answer(lines: bytes) -> bytes:
    global sandbox_seat
    *start, tick = map(json.loads, lines.split(b"\n"))
    if start:
        sandbox_seat = Seat(sandbox_source, start[0])
    if "trace" in tick:
        from vivarium_tracer import trace

        return ENCODER.encode(trace(sandbox_seat, tick)).encode()
    return sandbox_seat.answer(tick)


# In the user's own Python

AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
MOST_RECORDED = 200_000
MOST_MEMORY = 2**31


def expander_of(start: Json, counted: Json) -> Expand:
    """Makes the function that gives a cell's successors. It keeps its count in `counted`."""
    rows, width, height, moves = start["rows"], start["width"], start["height"], start["moves"]
    counted.update(expanded=0, order=[])

    def expand(x: int, y: int) -> list[tuple[Cell, float]]:
        counted["expanded"] += 1
        if counted["expanded"] <= MOST_RECORDED:
            counted["order"].append(y * width + x)
        is_afloat = rows[y][x] == "W"

        def cost(x: int, y: int) -> int:
            sign = rows[y][x] if 0 <= x < width and 0 <= y < height else "#"
            if sign == "#" or (sign == "W") != is_afloat:
                return 0
            return int(sign) if sign.isdigit() else 1

        def length(dx: int, dy: int) -> float:
            if dx * dy == 0:
                return 1
            if moves == "8":
                return SQRT_2 if cost(x + dx, y) and cost(x, y + dy) else 0
            return int(moves == "hex" and (dx == 1) == (y % 2 == 1))

        steps = (((x + dx, y + dy), length(dx, dy) * cost(x + dx, y + dy)) for dx, dy in AROUND)
        return [step for step in steps if step[1]]

    return expand


def serve_pipes(copy: str, path: str, helper_folder: str) -> None:
    """Plays matches until standard input ends. `copy` holds the text of the file at `path`."""
    with open(copy, encoding="utf-8") as file:
        source = Source(os.path.abspath(path), file.read(), [helper_folder])
    # The protocol keeps the pipes to itself, whatever the program does with its own.
    messages, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    set_limits()
    libraries = set(sys.modules)
    for line in messages:
        message = json.loads(line)
        if message["type"] == "start":
            # The student's other files start afresh too. Libraries stay, since they load slowly.
            for name in set(sys.modules) - libraries:
                if source.name_of(getattr(sys.modules[name], "__file__", None) or ""):
                    del sys.modules[name]
            seat = Seat(source, message)
        elif message["type"] == "tick":
            answers.write(seat.answer(message) + b"\n")
            answers.flush()


def set_limits() -> None:
    if sys.platform == "win32":
        return
    import resource
    import signal

    parent = os.getppid()

    def end_if_orphaned(*_: object) -> None:
        if os.getppid() != parent:
            os._exit(1)

    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGVTALRM, end_if_orphaned)
    signal.setitimer(signal.ITIMER_VIRTUAL, 1, 1)
    if sys.platform == "linux" and resource.getrlimit(resource.RLIMIT_DATA)[0] < 0:
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
