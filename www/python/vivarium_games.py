"""The two games that `game_search` is given: an exam tree, and Snake.

Programs do not import this. `SnakeGame` is the model in src/games/snake/look_ahead/, which explains
it, and tests check that the two give the same values.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from vivarium import LENGTH, MOVES, Cell, Food, Game, Json, Snake, View, after, distance


class Refusal(Exception):
    """A mistake that the host puts into words. `cause` names the message."""

    def __init__(self, cause: str, found: object = "") -> None:
        self.cause, self.found = cause, str(found)


class Node:
    """A state of an exam tree. It prints as its name."""

    def __init__(self, data: Json) -> None:
        self._data = data
        # For each move, the number of the node that it leads to, and its probability.
        self._edges = {name: (number, chance) for name, number, chance in data["moves"]}

    def __repr__(self) -> str:
        return str(self._data["name"])


def node_in(state: object) -> Node:
    if not isinstance(state, Node):
        raise TypeError(f"{state!r} is not a state. Use game.result(state, move) to make one.")
    return state


class ExamGame(Game):
    def __init__(self, root: Json, generate: Callable[[int], Json]) -> None:
        self.start, self._generate = Node(root), generate

    def turn(self, state: Node) -> str:
        return str(node_in(state)._data["turn"])

    def moves(self, state: Node) -> list[str]:
        return list(node_in(state)._edges)

    def result(self, state: Node, move: str) -> Node:
        return Node(self._generate(self._edge(state, move)[0]))

    def evaluate(self, state: Node) -> float:
        value: float | None = node_in(state)._data["value"]
        if value is None:
            raise ValueError(f"{state} has no estimate, so the search must not stop there")
        return int(value) if value == int(value) else value

    def chance(self, state: Node, move: str) -> float:
        return self._edge(state, move)[1]

    def _edge(self, state: Node, move: str) -> tuple[int, float]:
        if move not in node_in(state)._edges:
            raise ValueError(f"{move!r} is not one of the moves at {state}")
        return state._edges[move]


MOST_MOVERS, MOST_FOOD = 3, 12
# The number of steps to a cell that is walled off.
UNREACHABLE = 65535
LEFT = {"up": "left", "left": "down", "down": "right", "right": "up"}
RIGHT = {turned: heading for heading, turned in LEFT.items()}


class Mover(NamedTuple):
    body: tuple[Cell, ...]
    heading: str
    eaten: int = 0
    has_crashed: bool = False


class Future(NamedTuple):
    """A state of Snake. The searching snake is the first mover, and `chooser` moves next."""

    movers: tuple[Mover, ...]
    food: tuple[Food, ...]
    ticks: int = 0
    chooser: int = 0


class SnakeGame(Game):
    def __init__(self, view: View, depth: int) -> None:
        self._view, self._floods = view, dict[Cell, dict[Cell, int]]()
        self._generated = 0

        def away(cell: Cell) -> int:
            return distance(view.head, cell)

        snakes = {seat: self._completed(it) for seat, it in enumerate(view.snakes) if it.body}
        near = [it for it in snakes if it != view.seat and away(snakes[it].body[0]) <= 2 * depth]
        near.sort(key=lambda seat: away(snakes[seat].body[0]))
        seats = [view.seat, *near][:MOST_MOVERS]

        self._free_from: dict[Cell, int] = {}
        for seat, snake in snakes.items():
            for index, cell in enumerate(snake.body):
                self._free_from.setdefault(cell, 0 if seat in seats else LENGTH - index)
        food = sorted(view.food, key=lambda piece: (away(piece.at), piece.at))[:MOST_FOOD]
        self.start = Future(tuple(snakes[seat] for seat in seats), tuple(food))

    def _completed(self, snake: Snake) -> Mover:
        """Guesses what is out of sight: the body is coiled where it leaves, and faces us."""
        head, mine = snake.body[0], self._view.head
        heading = snake.heading or min(MOVES, key=lambda way: distance(after(head, way), mine))
        return Mover(snake.body + snake.body[-1:] * (LENGTH - len(snake.body)), heading)

    def turn(self, state: Future) -> str:
        return "min" if state.chooser else "max"

    def is_over(self, state: Future) -> bool:
        return state.movers[0].has_crashed or self._view.tick + state.ticks >= self._view.ticks

    def moves(self, state: Future) -> list[str]:
        if self.is_over(state):
            return []
        body, heading, _, has_crashed = state.movers[state.chooser]
        ways = () if has_crashed else (heading, LEFT[heading], RIGHT[heading])
        return [it for it in ways if not self._is_deadly(state, after(body[0], it))] or [heading]

    def result(self, state: Future, move: str) -> Future:
        body, heading, eaten, has_crashed = state.movers[state.chooser]
        if move not in (heading, LEFT[heading], RIGHT[heading]):
            raise ValueError(f"{move!r} is not one of the moves in this state")
        self._generated += 1
        movers = list(state.movers)
        movers[state.chooser] = Mover(body, move, eaten, has_crashed)
        chosen = Future(tuple(movers), state.food, state.ticks, state.chooser + 1)
        return chosen if chosen.chooser < len(movers) else self._after_tick(chosen)

    def evaluate(self, state: Future) -> float:
        me, *rivals = state.movers
        pieces = () if self.is_over(state) else state.food
        nearby = max((it.value / (1 + self._steps(it.at, me.body[0])) for it in pieces), default=0)
        return (
            me.eaten
            - 10 * me.has_crashed
            - 0.5 * sum(rival.eaten for rival in rivals)
            + 3 * sum(rival.has_crashed for rival in rivals)
            + 1.5 * nearby
        )

    def _is_deadly(self, state: Future, cell: Cell) -> bool:
        if not self._view.is_free(cell) and state.ticks + 1 < self._free_from.get(cell, 999):
            return True
        return any(not it.has_crashed and cell in it.body[:-1] for it in state.movers)

    def _after_tick(self, before: Future) -> Future:
        targets = [
            None if it.has_crashed else after(it.body[0], it.heading) for it in before.movers
        ]
        movers, food = list(before.movers), before.food
        for place, cell in enumerate(targets):
            if cell is None:
                continue
            body, heading, eaten, _ = movers[place]
            has_crashed = targets.count(cell) > 1 or self._is_deadly(before, cell)
            meal = 0 if has_crashed else sum(piece.value for piece in food if piece.at == cell)
            food = tuple(piece for piece in food if piece.at != cell) if meal else food
            movers[place] = Mover((cell, *body[:-1]), heading, eaten + meal, has_crashed)
        return Future(tuple(movers), food, before.ticks + 1)

    def _steps(self, start: Cell, end: Cell) -> int:
        """Returns the steps between two cells, going round walls but ignoring snakes."""
        if not self._view.walls:
            return distance(start, end)
        if start not in self._floods:
            steps, frontier = {start: 0}, deque([start])
            while frontier:
                cell = frontier.popleft()
                for beside in (after(cell, way) for way in MOVES):
                    if beside not in steps and self._view.position.board.is_floor(beside):
                        steps[beside] = steps[cell] + 1
                        frontier.append(beside)
            self._floods[start] = steps
        return self._floods[start].get(end, UNREACHABLE)
