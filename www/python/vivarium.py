"""Vivarium's side of a Python program: what `act`, `search` and `heuristic` are given.

It is the same file in the sandbox and under your own Python. docs/programs.md is its reference.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple

Cell = tuple[int, int]
Json = dict[str, Any]

MOVES: dict[str, Cell] = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}
OPPOSITE = {"up": "down", "right": "left", "down": "up", "left": "right"}
SIDES = ("NE", "E", "SE", "SW", "W", "NW")

LENGTH = 11
CRASH_PENALTY = 3
RESPAWN = 8


def after(cell: Cell, move: str) -> Cell:
    """The cell that a move leads to."""
    dx, dy = MOVES[move]
    return cell[0] + dx, cell[1] + dy


def distance(a: Cell, b: Cell) -> int:
    """In steps, with nothing in the way."""
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


class Cells(set[Cell]):
    """A set that loops in order. A plain one's order differs from one Python to another."""

    def __iter__(self) -> Iterator[Cell]:
        return iter(sorted(super().__iter__()))


class Voice:
    """How a program explains itself. None of it changes the match."""

    def __init__(self) -> None:
        self._answer: Json = {}

    def say(self, *words: object) -> None:
        """Adds to what the Why tab says of this tick."""
        said = [self._answer["say"]] if "say" in self._answer else []
        self._answer["say"] = " ".join([*said, *map(str, words)])

    def draw(self, path: Iterable[Any] = (), blocked: Iterable[Any] = (), labels: Any = ()) -> None:
        """Adds a path, red cells, and labels (a dict from cell to text) to this tick's board."""
        drawing = self._answer.setdefault("draw", {"paths": [], "blocked": [], "labels": []})
        drawing["paths"].append(list(path or ()))
        drawing["blocked"].extend(blocked)
        for *place, text in labels.items() if isinstance(labels, Mapping) else labels:
            flat = place[0] if isinstance(place[0], (tuple, list)) else place
            drawing["labels"].append([*flat, str(text)])


# Snake


class Food(NamedTuple):
    at: Cell
    value: int


class Snake(NamedTuple):
    body: tuple[Cell, ...]  # From the head. Empty if it is off the board, or out of sight.
    heading: str
    score: int

    @property
    def head(self) -> Cell | None:
        return self.body[0] if self.body else None


class Message(NamedTuple):
    sender: int
    sent: int
    body: Any


class _Items(tuple[Any, ...]):
    """JSON has only lists. This equals the list or the tuple that was sent, such as a cell."""

    __hash__ = tuple.__hash__

    def __eq__(self, other: object) -> bool:
        return isinstance(other, (list, tuple)) and tuple(self) == tuple(other)

    def __ne__(self, other: object) -> bool:
        return not self == other


def _received(body: Any) -> Any:
    if isinstance(body, dict):
        return {key: _received(value) for key, value in body.items()}
    return _Items(map(_received, body)) if isinstance(body, list) else body


class Board(NamedTuple):
    """What stays the same for a whole match."""

    size: int
    ticks: int
    walls: Cells
    starts: list[tuple[Cell, str]]

    def is_floor(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.size and 0 <= cell[1] < self.size and cell not in self.walls


class Position(NamedTuple):
    """A moment that can be played on, to look ahead. New food cannot be foreseen, so none comes."""

    board: Board
    tick: int
    snakes: list[Snake]
    food: list[Food]
    crashed_on: dict[int, int]  # By seat, for those that wait to come back.

    @property
    def is_over(self) -> bool:
        return self.tick >= self.board.ticks

    @property
    def scores(self) -> list[int]:
        return [snake.score for snake in self.snakes]

    @property
    def blocked(self) -> Cells:
        return Cells(self.board.walls.union(*(snake.body for snake in self.snakes)))

    def legal_moves(self, seat: int) -> list[str]:
        """All but turning back. None for a snake that is off the board."""
        snake = self.snakes[seat]
        return [move for move in MOVES if snake.body and move != OPPOSITE.get(snake.heading)]

    def safe_moves(self, seat: int) -> list[str]:
        """The legal moves that hit no wall and no body. Two heads may still meet."""

        def is_safe(cell: Cell) -> bool:
            is_body = any(cell in snake.body[: LENGTH - 1] for snake in self.snakes)
            return self.board.is_floor(cell) and not is_body

        body = self.snakes[seat].body
        return [move for move in self.legal_moves(seat) if is_safe(after(body[0], move))]

    def step(self, moves: Mapping[int, str]) -> Position:
        """The position one tick later. A seat with no move goes straight on."""
        tick, food, crashed_on = self.tick + 1, self.food, dict(self.crashed_on)
        moved = [_moved(snake, moves.get(seat)) for seat, snake in enumerate(self.snakes)]
        snakes = list(moved)
        for seat, (body, heading, score) in enumerate(moved):
            if not body:
                continue
            head = body[0]
            if not self.board.is_floor(head) or sum(it.body.count(head) for it in moved) > 1:
                snakes[seat], crashed_on[seat] = Snake((), heading, score - CRASH_PENALTY), tick
            elif meal := sum(piece.value for piece in food if piece.at == head):
                snakes[seat] = Snake(body, heading, score + meal)
                food = [piece for piece in food if piece.at != head]
        for seat, then in sorted(crashed_on.items()):
            start, heading = self.board.starts[seat]
            if tick >= then + RESPAWN and not any(start in snake.body for snake in snakes):
                snakes[seat] = Snake((start,) * LENGTH, heading, snakes[seat].score)
                del crashed_on[seat]
        return Position(self.board, tick, snakes, food, crashed_on)


def _moved(snake: Snake, move: str | None) -> Snake:
    heading = snake.heading if move is None or move == OPPOSITE.get(snake.heading) else move
    if not snake.body or not heading:
        return snake
    return Snake((after(snake.body[0], heading), *snake.body[: LENGTH - 1]), heading, snake.score)


class View(Voice):
    """What one snake knows on one tick."""

    def __init__(self, start: Json, board: Board, message: Json) -> None:
        super().__init__()
        # The lists and the set are copied, so that changing them does not affect a later tick.
        board = Board(board.size, board.ticks, Cells(board.walls), list(board.starts))
        self._board, self._message = board, message
        self.seat: int = start["seat"]
        self.team: list[int] = list(start["team"])
        self.size, self.ticks, self.walls = board.size, board.ticks, board.walls
        self.tick: int = message["tick"]
        self.sight: int | None = message.get("sight")
        me = message["snakes"][self.seat]
        self.head: Cell = (me["body"][0][0], me["body"][0][1])
        self.heading: str = me["heading"]
        self.score: int = me["score"]

    @cached_property
    def snakes(self) -> list[Snake]:
        return [
            Snake(tuple([(x, y) for x, y in it["body"]]), it["heading"] or "", it["score"])
            for it in self._message["snakes"]
        ]

    @property
    def body(self) -> tuple[Cell, ...]:
        return self.snakes[self.seat].body

    @cached_property
    def food(self) -> list[Food]:
        return [Food((it["at"][0], it["at"][1]), it["value"]) for it in self._message["food"]]

    @cached_property
    def inbox(self) -> list[Message]:
        letters = self._message["inbox"]
        return [Message(it["from"], it["sent"], _received(it["body"])) for it in letters]

    @cached_property
    def position(self) -> Position:
        crashed_on = dict(self._message.get("waiting", ()))
        return Position(self._board, self.tick, list(self.snakes), list(self.food), crashed_on)

    @cached_property
    def blocked(self) -> Cells:
        """The walls inside the board, and every cell that it sees under a snake."""
        blocked = self.position.blocked
        blocked.update((x, y) for x, y in self._message.get("glimpsed", ()))
        return blocked

    def is_free(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.size and 0 <= cell[1] < self.size and cell not in self.blocked

    def neighbours(self, cell: Cell) -> list[Cell]:
        """The free cells beside this one, clockwise from the top."""
        x, y = cell
        return [it for it in ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)) if self.is_free(it)]

    def after(self, move: str) -> Cell:
        """Where this move takes its head."""
        return after(self.head, move)

    def move_to(self, cell: Cell) -> str:
        """The move onto a cell that is beside its head."""
        for move in MOVES:
            if self.after(move) == tuple(cell):
                return move
        raise ValueError(f"{cell} is not beside the head, which is at {self.head}")

    def legal_moves(self) -> list[str]:
        return [move for move in MOVES if move != OPPOSITE[self.heading]]

    def safe_moves(self) -> list[str]:
        """The legal moves onto a free cell."""
        return [move for move in self.legal_moves() if self.is_free(self.after(move))]

    def send(self, body: Any, to: int | None = None) -> None:
        """To one teammate's seat, or to them all."""
        # Copied now: a body that cannot be sent must fail at the line that sends it.
        copy = json.loads(json.dumps(body, allow_nan=False))
        self._answer.setdefault("send", []).append({"body": copy, "to": to})


# The hex map


class Tile(NamedTuple):
    floor: str  # "plain", "goal" or "forbidden"
    has_plate: bool
    is_visited: bool
    sides: dict[str, str]  # For each side that has a neighbour, what stands on it.


class Door(NamedTuple):
    tile: int
    side: str
    plates: list[int]


class HexView(Voice):
    """What the team has seen so far. A tile is a number: row * columns + column."""

    def __init__(self, start: Json, message: Json) -> None:
        super().__init__()
        self.rows: int = start["rows"]
        self.columns: int = start["columns"]
        self.ticks: int = start["ticks"]
        self.tick: int = message["tick"]
        self.agents: list[int] = message["agents"]
        self.tiles = {
            it["tile"]: Tile(it["floor"], it["plate"], it["visited"], it["sides"])
            for it in message["tiles"]
        }
        self.goals = [number for number, tile in self.tiles.items() if tile.floor == "goal"]
        self.doors = [Door(it["tile"], it["side"], it["plates"]) for it in message["doors"]]

    def neighbour(self, tile: int, side: str) -> int | None:
        """None off the map. Odd rows are shifted right."""
        row, column = divmod(tile, self.columns)
        east = row % 2
        steps = ((east, -1), (1, 0), (east, 1), (east - 1, 1), (-1, 0), (east - 1, -1))
        dx, dy = steps[SIDES.index(side)]
        is_inside = 0 <= column + dx < self.columns and 0 <= row + dy < self.rows
        return tile + dy * self.columns + dx if is_inside else None

    def exits(self, tile: int) -> list[tuple[str, int]]:
        """Each (side, tile) that an agent could go on to now, opening a door if it must."""
        ways = ("clear", "door", "open-door", "open-plate-door")
        sides = self.tiles[tile].sides if tile in self.tiles else {}
        beyond = [(side, self.neighbour(tile, side)) for side in SIDES if sides.get(side) in ways]
        return [
            (side, to)
            for side, to in beyond
            if to is not None and (to not in self.tiles or self.tiles[to].floor != "forbidden")
        ]

    def order_toward(self, tile: int, side: str) -> str:
        """The order that opens the door on this side if it is shut, and otherwise moves."""
        return f"{'open' if self.tiles[tile].sides[side] == 'door' else 'move'} {side}"


# The search lab


class Problem:
    """A board to cross. Each call of `successors` counts as an expansion."""

    def __init__(
        self, start: Json, message: Json, expand: Callable[[int, int], list[tuple[Cell, float]]]
    ) -> None:
        self._expand = expand
        self.moves: str = start["moves"]  # "4", "8" or "hex"
        self.width: int = start["width"]
        self.height: int = start["height"]
        self.start: Cell = (message["start"][0], message["start"][1])
        self.goal: Cell = (message["goal"][0], message["goal"][1])

    def is_goal(self, cell: Cell) -> bool:
        return cell == self.goal

    def successors(self, cell: Cell) -> list[tuple[Cell, float]]:
        """Each (cell, cost) that is one step away, clockwise from the top."""
        x, y = cell
        if not (0 <= x < self.width and 0 <= y < self.height):
            raise ValueError(f"{cell} is not on the board")
        return self._expand(x, y)
