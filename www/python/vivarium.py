"""Vivarium's side of a Python program: what `act` and the searches are given.

It is the same file in the sandbox and under your own Python. The reference beside the page's code
editor is made from the docstrings that have an example, under the headings such as `# Snake`.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple

Json = dict[str, Any]


class Voice:
    """How a program explains itself. None of it changes the match."""

    def __init__(self) -> None:
        self._answer: Json = {}

    def say(self, *words: object) -> None:
        """Adds words to what the Why tab says about this tick. It does not change the match.

        >>> view.say("It is tick", view.tick)
        """
        said = [self._answer["say"]] if "say" in self._answer else []
        self._answer["say"] = " ".join([*said, *map(str, words)])

    def draw(self, path: Iterable[Any] = (), blocked: Iterable[Any] = (), labels: Any = ()) -> None:
        """Draws a path, red cells, and labels (a dict from cell to text) on this tick's board.

        >>> view.draw(path=[(0, 0), (3, 0)])
        >>> view.draw(labels={(4, 2): "goal"})
        """
        drawing = self._answer.setdefault("draw", {"paths": [], "blocked": [], "labels": []})
        drawing["paths"].append(list(path or ()))
        drawing["blocked"].extend(blocked)
        for *place, text in labels.items() if isinstance(labels, Mapping) else labels:
            flat = place[0] if isinstance(place[0], (tuple, list)) else place
            drawing["labels"].append([*flat, str(text)])


# Square cells

Cell = tuple[int, int]
"""A cell is a pair `(x, y)`. The top left cell is `(0, 0)`, and y grows downwards.

>>> x, y = (4, 9)
>>> y
9
"""

MOVES: dict[str, Cell] = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}
"""The four moves, each with what it adds to x and to y.

>>> MOVES["up"]
(0, -1)
"""


def after(cell: Cell, move: str) -> Cell:
    """Returns the cell that a move leads to from this cell.

    >>> after((4, 9), "up")
    (4, 8)
    """
    dx, dy = MOVES[move]
    return cell[0] + dx, cell[1] + dy


def distance(a: Cell, b: Cell) -> int:
    """Returns the Manhattan distance: the steps across plus the steps down, ignoring walls.

    >>> distance((1, 1), (4, 3))
    5
    """
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


class Cells(set[Cell]):
    """A set that loops in order. A plain one's order differs from one Python to another."""

    def __iter__(self) -> Iterator[Cell]:
        return iter(sorted(super().__iter__()))


# Snake

OPPOSITE = {"up": "down", "right": "left", "down": "up", "left": "right"}
"""For each move, the move that goes the other way.

>>> OPPOSITE["up"]
'down'
"""

LENGTH = 11
"""The number of cells in every snake's body.

>>> LENGTH
11
"""

CRASH_PENALTY = 3
"""The points that a snake loses when it crashes.

>>> CRASH_PENALTY
3
"""

RESPAWN = 8
"""The least number of ticks that a snake stays off the board after a crash.

>>> RESPAWN
8
"""


class Food(NamedTuple):
    """A piece of food, with its cell `at` and its `value` in points.

    >>> view.food[0].at
    (7, 11)
    """

    at: Cell
    value: int


class Snake(NamedTuple):
    """A snake, with its `body`, `head`, `heading` and `score`. The body starts at the head. It is
    empty, and `head` is `None`, if the snake is off the board or out of sight.

    >>> view.snakes[0].head
    (0, 16)
    """

    body: tuple[Cell, ...]
    heading: str
    score: int

    @property
    def head(self) -> Cell | None:
        return self.body[0] if self.body else None


class Message(NamedTuple):
    """A teammate's message, with the seat of its `sender`, the tick on which it was `sent`, and its
    `body`.

    >>> view.inbox[0].sender
    2
    """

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
    """What stays the same for the whole match: its `size`, `ticks`, `walls` and `starts`.

    >>> position.board.size
    20
    """

    tick: int
    """The number of ticks that have been played in this position.

    >>> position.tick
    3
    """

    snakes: list[Snake]
    """Every snake in this position, in the order of their seats.

    >>> position.snakes[1].head
    (2, 5)
    """

    food: list[Food]
    """The food that is left in this position.

    >>> len(position.food)
    5
    """

    crashed_on: dict[int, int]
    """For each seat that is waiting to come back, the tick of its crash.

    >>> position.crashed_on
    {}
    """

    @property
    def is_over(self) -> bool:
        """Whether the match has ended in this position.

        >>> position.is_over
        False
        """
        return self.tick >= self.board.ticks

    @property
    def scores(self) -> list[int]:
        """The score of every seat.

        >>> position.scores
        [0, 5, 0, 0]
        """
        return [snake.score for snake in self.snakes]

    @property
    def blocked(self) -> Cells:
        """The set of cells under a wall or a snake.

        >>> view.head in position.blocked
        True
        """
        return Cells(self.board.walls.union(*(snake.body for snake in self.snakes)))

    def legal_moves(self, seat: int) -> list[str]:
        """Lists this seat's moves, except turning back. A snake that is off the board has none.

        >>> position.legal_moves(0)
        ['up', 'down', 'left']
        """
        snake = self.snakes[seat]
        return [move for move in MOVES if snake.body and move != OPPOSITE.get(snake.heading)]

    def safe_moves(self, seat: int) -> list[str]:
        """Lists the legal moves that hit no wall and no body. Two heads may still meet.

        >>> position.safe_moves(0)
        ['up', 'down']
        """

        def is_safe(cell: Cell) -> bool:
            is_body = any(cell in snake.body[: LENGTH - 1] for snake in self.snakes)
            return self.board.is_floor(cell) and not is_body

        body = self.snakes[seat].body
        return [move for move in self.legal_moves(seat) if is_safe(after(body[0], move))]

    def step(self, moves: Mapping[int, str]) -> Position:
        """Returns the position one tick later, given a move for each seat. A seat with no move goes
        straight on. New food cannot be foreseen, so none appears.

        >>> later = position.step({1: "left"})
        >>> later.snakes[1].head
        (1, 5)
        """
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

    head: Cell
    """The cell of your snake's head.

    >>> view.head
    (2, 5)
    """

    heading: str
    """The direction in which your snake is going.

    >>> view.heading
    'down'
    """

    score: int
    """Your snake's points.

    >>> view.score
    5
    """

    seat: int
    """Your snake's number, which is its place in `view.snakes`.

    >>> view.seat
    1
    """

    team: list[int]
    """The seats of your team, including your own.

    >>> view.team
    [1, 2, 3]
    """

    size: int
    """The number of cells along each side of the board.

    >>> view.size
    20
    """

    tick: int
    """The number of ticks that have been played.

    >>> view.tick
    3
    """

    ticks: int
    """The number of ticks in the whole match.

    >>> view.ticks - view.tick
    57
    """

    sight: int | None
    """How many steps away your snake can see, or `None` if it sees everything.

    >>> view.sight is None
    True
    """

    walls: Cells
    """The set of wall cells inside the board.

    >>> (4, 9) in view.walls
    False
    """

    is_training: bool
    """Whether this match is one of training. A learner should explore only then.

    >>> view.is_training
    False
    """

    def __init__(self, start: Json, board: Board, message: Json) -> None:
        super().__init__()
        # The lists and the set are copied, so that changing them does not affect a later tick.
        board = Board(board.size, board.ticks, Cells(board.walls), list(board.starts))
        self._board, self._message = board, message
        self.seat = start["seat"]
        self.team = list(start["team"])
        self.size, self.ticks, self.walls = board.size, board.ticks, board.walls
        self.tick = message["tick"]
        self.sight = message.get("sight")
        self.is_training = "training" in start
        me = message["snakes"][self.seat]
        self.head = (me["body"][0][0], me["body"][0][1])
        self.heading = me["heading"]
        self.score = me["score"]

    @cached_property
    def snakes(self) -> list[Snake]:
        """Every `Snake`, in the order of their seats.

        >>> view.snakes[0].heading
        'left'
        """
        return [
            Snake(tuple([(x, y) for x, y in it["body"]]), it["heading"] or "", it["score"])
            for it in self._message["snakes"]
        ]

    @property
    def body(self) -> tuple[Cell, ...]:
        """The cells of your snake, starting from its head.

        >>> view.body[:2]
        ((2, 5), (2, 4))
        """
        return self.snakes[self.seat].body

    @cached_property
    def food(self) -> list[Food]:
        """The pieces of `Food` that your snake can see.

        >>> view.food[0]
        Food(at=(7, 11), value=1)
        """
        return [Food((it["at"][0], it["at"][1]), it["value"]) for it in self._message["food"]]

    @cached_property
    def inbox(self) -> list[Message]:
        """Each `Message` that has arrived since your snake last moved.

        >>> view.inbox[0].body
        {'claim': (7, 11)}
        """
        letters = self._message["inbox"]
        return [Message(it["from"], it["sent"], _received(it["body"])) for it in letters]

    @cached_property
    def position(self) -> Position:
        """A copy of the match that you can play on, to look ahead.

        >>> position = view.position
        >>> position.step({}).tick
        4
        """
        crashed_on = dict(self._message.get("waiting", ()))
        return Position(self._board, self.tick, list(self.snakes), list(self.food), crashed_on)

    @cached_property
    def blocked(self) -> Cells:
        """The set of wall cells, and of the cells that your snake sees under a snake.

        >>> view.head in view.blocked
        True
        """
        blocked = self.position.blocked
        blocked.update((x, y) for x, y in self._message.get("glimpsed", ()))
        return blocked

    def is_free(self, cell: Cell) -> bool:
        """Says whether a cell is on the board and not blocked.

        >>> view.is_free((-1, 0))
        False
        """
        return 0 <= cell[0] < self.size and 0 <= cell[1] < self.size and cell not in self.blocked

    def neighbours(self, cell: Cell) -> list[Cell]:
        """Lists the free cells beside a cell, clockwise from the top.

        >>> view.neighbours((0, 0))
        [(1, 0), (0, 1)]
        """
        x, y = cell
        return [it for it in ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)) if self.is_free(it)]

    def after(self, move: str) -> Cell:
        """Returns the cell that a move takes your snake's head to.

        >>> view.head, view.after("left")
        ((2, 5), (1, 5))
        """
        return after(self.head, move)

    def move_to(self, cell: Cell) -> str:
        """Returns the move onto a cell that is beside your snake's head.

        >>> x, y = view.head
        >>> view.move_to((x - 1, y))
        'left'
        """
        for move in MOVES:
            if self.after(move) == tuple(cell):
                return move
        raise ValueError(f"{cell} is not beside the head, which is at {self.head}")

    def legal_moves(self) -> list[str]:
        """Lists every move except turning back.

        >>> view.legal_moves()
        ['right', 'down', 'left']
        """
        return [move for move in MOVES if move != OPPOSITE[self.heading]]

    def safe_moves(self) -> list[str]:
        """Lists the legal moves that lead to a free cell.

        >>> view.safe_moves()
        ['right', 'down', 'left']
        """
        return [move for move in self.legal_moves() if self.is_free(self.after(move))]

    def send(self, body: Any, to: int | None = None) -> None:
        """Sends a message to the teammate in seat `to`, or to the whole team. The body can be
        anything that JSON can hold.

        >>> view.send({"claim": (4, 9)})
        >>> view.send("help", to=2)
        """
        # Copied now: a body that cannot be sent must fail at the line that sends it.
        copy = json.loads(json.dumps(body, allow_nan=False))
        self._answer.setdefault("send", []).append({"body": copy, "to": to})


# The hex map

SIDES = ("NE", "E", "SE", "SW", "W", "NW")
"""The six sides of a tile, clockwise from the top right.

>>> SIDES[0]
'NE'
"""


class Tile(NamedTuple):
    """A tile that has been seen, with its `floor` ("plain", "goal" or "forbidden"), `has_plate`,
    `is_visited`, and `sides`, which says what stands on each side.

    >>> view.tiles[7].sides["E"]
    'clear'
    """

    floor: str
    has_plate: bool
    is_visited: bool
    sides: dict[str, str]


class Door(NamedTuple):
    """A door that plates open, with its `tile`, its `side`, and the tiles of the `plates` that are
    known.

    >>> view.doors[0].side
    'E'
    """

    tile: int
    side: str
    plates: list[int]


class HexView(Voice):
    """What the team has seen so far. A tile is a number: row * columns + column."""

    agents: list[int]
    """The tile of each agent. A tile is a number: row × columns + column.

    >>> view.agents
    [7, 29]
    """

    goals: list[int]
    """The goal tiles that the team has seen.

    >>> view.goals
    [13, 28]
    """

    tiles: dict[int, Tile]
    """A dict from number to `Tile`, of only the tiles that the team has seen.

    >>> view.tiles[7].floor
    'plain'
    """

    doors: list[Door]
    """Each `Door` with plates that the team has seen.

    >>> view.doors[0]
    Door(tile=10, side='E', plates=[33])
    """

    rows: int
    """The number of rows of the map.

    >>> view.rows
    5
    """

    columns: int
    """The number of columns of the map.

    >>> divmod(7, view.columns)
    (1, 0)
    """

    tick: int
    """The number of turns that have been played.

    >>> view.tick
    0
    """

    ticks: int
    """The most turns that the team may take.

    >>> view.ticks
    30
    """

    def __init__(self, start: Json, message: Json) -> None:
        super().__init__()
        self.rows = start["rows"]
        self.columns = start["columns"]
        self.ticks = start["ticks"]
        self.tick = message["tick"]
        self.agents = message["agents"]
        self.tiles = {
            it["tile"]: Tile(it["floor"], it["plate"], it["visited"], it["sides"])
            for it in message["tiles"]
        }
        self.goals = [number for number, tile in self.tiles.items() if tile.floor == "goal"]
        self.doors = [Door(it["tile"], it["side"], it["plates"]) for it in message["doors"]]

    def neighbour(self, tile: int, side: str) -> int | None:
        """Returns the tile beyond a side, or `None` off the map. Odd rows are shifted right.

        >>> view.neighbour(0, "E")
        1
        """
        row, column = divmod(tile, self.columns)
        east = row % 2
        steps = ((east, -1), (1, 0), (east, 1), (east - 1, 1), (-1, 0), (east - 1, -1))
        dx, dy = steps[SIDES.index(side)]
        is_inside = 0 <= column + dx < self.columns and 0 <= row + dy < self.rows
        return tile + dy * self.columns + dx if is_inside else None

    def exits(self, tile: int) -> list[tuple[str, int]]:
        """Lists each `(side, tile)` that an agent could go on to now, opening a door if it must.

        >>> view.exits(7)[0]
        ('NE', 1)
        """
        ways = ("clear", "door", "open-door", "open-plate-door")
        sides = self.tiles[tile].sides if tile in self.tiles else {}
        beyond = [(side, self.neighbour(tile, side)) for side in SIDES if sides.get(side) in ways]
        return [
            (side, to)
            for side, to in beyond
            if to is not None and (to not in self.tiles or self.tiles[to].floor != "forbidden")
        ]

    def order_toward(self, tile: int, side: str) -> str:
        """Returns the order that opens the door on this side if it is shut, and otherwise moves.

        >>> view.order_toward(7, "E")
        'move E'
        """
        return f"{'open' if self.tiles[tile].sides[side] == 'door' else 'move'} {side}"


# The search lab


class Problem:
    """A board to cross. Each call of `successors` counts as an expansion."""

    start: Cell
    """The cell that the search starts from.

    >>> problem.start
    (2, 7)
    """

    goal: Cell
    """The cell that the search must reach.

    >>> problem.goal
    (17, 7)
    """

    moves: str
    """The ways to move: "4" without diagonals, "8" with them, or "hex".

    >>> problem.moves
    '4'
    """

    width: int
    """The number of columns of the board.

    >>> problem.width
    20
    """

    height: int
    """The number of rows of the board.

    >>> problem.height
    15
    """

    def __init__(
        self, start: Json, message: Json, expand: Callable[[int, int], list[tuple[Cell, float]]]
    ) -> None:
        self._expand = expand
        self.moves = start["moves"]
        self.width = start["width"]
        self.height = start["height"]
        self.start = (message["start"][0], message["start"][1])
        self.goal = (message["goal"][0], message["goal"][1])

    def is_goal(self, cell: Cell) -> bool:
        """Says whether a cell is the goal.

        >>> problem.is_goal(problem.start)
        False
        """
        return cell == self.goal

    def successors(self, cell: Cell) -> list[tuple[Cell, float]]:
        """Lists each `(cell, cost)` that is one step away, clockwise from the top. Each call counts
        as one expansion.

        >>> problem.successors((0, 0))
        [((1, 0), 1), ((0, 1), 1)]
        """
        x, y = cell
        if not (0 <= x < self.width and 0 <= y < self.height):
            raise ValueError(f"{cell} is not on the board")
        return self._expand(x, y)


# Game trees


class Game:
    """The rules of a game, for `game_search`. The game is an exam tree, or Snake."""

    start: Any
    """The state that the search starts from, which is the root of the game tree.

    >>> game.start
    A
    """

    def turn(self, state: Any) -> str:
        """Says who moves in a state: "max", "min" or "chance". The turns need not alternate.

        >>> game.turn(game.start)
        'max'
        """
        raise NotImplementedError

    def moves(self, state: Any) -> list[str]:
        """Lists the moves in a state, in the order in which to search them.

        >>> game.moves(game.start)
        ['B', 'C', 'D']
        """
        raise NotImplementedError

    def result(self, state: Any, move: str) -> Any:
        """Returns the state that a move leads to. Each call counts as generating one node.

        >>> child = game.result(game.start, "B")
        >>> game.turn(child)
        'min'
        """
        raise NotImplementedError

    def is_over(self, state: Any) -> bool:
        """Says whether the game has ended in a state, which then has no moves.

        >>> game.is_over(game.start)
        False
        """
        return not self.moves(state)

    def evaluate(self, state: Any) -> float:
        """Returns what a state is worth to Max. If the game is not over, this is an estimate.

        >>> game.evaluate(game.result(game.result(game.start, "B"), "B.1"))
        3
        """
        raise NotImplementedError

    def chance(self, state: Any, move: str) -> float:
        """Returns the probability of a move at a chance node. Anywhere else, the moves count as
        equally likely.

        >>> game.chance(game.result(game.start, "D"), "G")
        0.25
        """
        return 1 / len(self.moves(state))


# Grid worlds


class Outcome(NamedTuple):
    """One thing that may happen after an action: its `probability`, the `next_state`, the `reward`,
    and whether the episode is then `done`. Nothing is earned after that.

    >>> mdp.outcomes((3, 0), "exit")
    [Outcome(probability=1.0, next_state=(3, 0), reward=1.0, done=True)]
    """

    probability: float
    next_state: Cell
    reward: float
    done: bool


class Experience(NamedTuple):
    """One step of an agent: its `state`, its `action`, the `reward`, the `next_state`, and whether
    the episode is then `done`. Sarsa also gets its `next_action`, unless the episode is done.

    >>> experience.state, experience.action
    ((0, 2), 'up')
    """

    state: Cell
    action: str
    reward: float
    next_state: Cell
    done: bool
    next_action: str | None


class MDP:
    """The rules of a grid world, which is a Markov decision process. A state is a cell."""

    states: list[Cell]
    """Every cell that the agent can be in, row by row. Walls and cliffs are left out.

    >>> mdp.states[:2]
    [(0, 0), (1, 0)]
    """

    start: Cell
    """The state in which every episode begins.

    >>> mdp.start
    (0, 2)
    """

    discount: float
    """The discount γ: how much a reward counts if it comes one step later.

    >>> mdp.discount
    0.9
    """

    def __init__(self, start: Json) -> None:
        self._outcomes = {
            (x, y): {
                action: [Outcome(p, (to[0], to[1]), r, done) for p, to, r, done in outcomes]
                for action, outcomes in actions
            }
            for (x, y), actions in start["states"]
        }
        self.states = list(self._outcomes)
        self.start = (start["start"][0], start["start"][1])
        self.discount = start["discount"]

    def actions(self, state: Cell) -> list[str]:
        """Lists the actions in a state. An exit has the one action "exit", or none at all if it
        pays on arrival.

        >>> mdp.actions(mdp.start)
        ['up', 'right', 'down', 'left']
        """
        return list(self._outcomes[state])

    def outcomes(self, state: Cell, action: str) -> list[Outcome]:
        """Lists each `Outcome` of an action. The same next state may be listed more than once.

        >>> [it.probability for it in mdp.outcomes(mdp.start, "up")]
        [0.8, 0.1, 0.1]
        """
        if action not in self._outcomes[state]:
            raise ValueError(f"{action!r} is not one of the actions in {state}")
        return list(self._outcomes[state][action])
