"""Keeps dated facts in a class, takes the nearest piece, and explores cell by cell."""

from typing import Any

from vivarium import Cell, View, distance


class Memory:
    def __init__(self) -> None:
        self.food: dict[Cell, int] = {}  # The last tick on which each cell was seen with food.
        self.empty: dict[Cell, int] = {}  # The last tick on which each cell was seen without.
        self.heads: dict[int, tuple[int, Cell]] = {}
        self.target: Cell | None = None

    def look_from(self, view: View, head: Cell, tick: int, food: set[Cell]) -> None:
        sight = view.sight or view.size
        for dx in range(-sight, sight + 1):
            for dy in range(abs(dx) - sight, sight - abs(dx) + 1):
                cell = (head[0] + dx, head[1] + dy)
                dates = self.food if cell in food else self.empty
                dates[cell] = max(dates.get(cell, -1), tick)

    def hear(self, view: View, sender: int, sent: int, body: Any) -> None:
        head = (body["head"][0], body["head"][1])
        self.heads[sender] = (sent, head)
        self.look_from(view, head, sent, {(x, y) for x, y, tick in body["food"] if tick == sent})
        for x, y, tick in body["food"]:
            self.food[x, y] = max(self.food.get((x, y), -1), tick)

    def believed(self, now: int) -> dict[Cell, int]:
        return {
            cell: tick
            for cell, tick in self.food.items()
            if tick > max(self.empty.get(cell, -1), now - 25)
        }


memory = Memory()


def route(view: View, moves: list[str]) -> dict[Cell, str]:
    """The first move toward each cell that can be reached, with the nearest cells first."""
    first = {view.after(move): move for move in moves}
    queue = list(first)
    for cell in queue:
        for neighbour in reversed(view.neighbours(cell)):
            if neighbour not in first:
                first[neighbour] = first[cell]
                queue.append(neighbour)
    return first


def act(view: View) -> str:
    for sender, sent, body in view.inbox:
        memory.hear(view, sender, sent, body)
    memory.look_from(view, view.head, view.tick, {food.at for food in view.food})
    believed = memory.believed(view.tick)
    view.send({"head": view.head, "food": [[x, y, tick] for (x, y), tick in believed.items()]})

    mates = [head for tick, head in memory.heads.values() if tick > view.tick - 8]
    rivals = [it.head for it in view.snakes if it.head and it.head != view.head]
    moves = view.safe_moves()[::-1]
    calm = [it for it in moves if all(distance(view.after(it), head) > 1 for head in rivals)]
    first = route(view, calm or moves)

    def is_mine(cell: Cell) -> bool:
        return all(distance(view.head, cell) <= distance(head, cell) for head in mates)

    for cell, move in first.items():
        if cell in believed and is_mine(cell):
            return move
    if memory.target not in first or memory.empty.get(memory.target or view.head) == view.tick:
        inner = [it for it in first if min(it) > 1 and max(it) < view.size - 2 and is_mine(it)]
        memory.target = min(
            inner or first,
            key=lambda cell: memory.empty.get(cell, -40) + 2 * distance(view.head, cell),
            default=None,
        )
    return first[memory.target] if memory.target else view.heading
