"""A team that shares out the food. Each snake claims a piece, and leaves the others' claims alone.

Run it with `--messages off` to see what the claims are worth.
"""

from collections import deque

from vivarium import Cell, View

# Each teammate's last claim: its cell, and how far away the teammate was.
claims: dict[int, tuple[Cell, int]] = {}


def paths_from(view: View) -> dict[Cell, list[Cell]]:
    """A shortest path to every cell that can be reached, by breadth-first search."""
    paths, frontier = {view.head: [view.head]}, deque([view.head])
    while frontier:
        cell = frontier.popleft()
        for neighbour in view.neighbours(cell):
            if neighbour not in paths:
                paths[neighbour] = [*paths[cell], neighbour]
                frontier.append(neighbour)
    return paths


def act(view: View) -> str:
    for message in view.inbox:
        claims[message.sender] = (message.body["claim"], message.body["steps"])

    paths = paths_from(view)

    def is_taken(cell: Cell) -> bool:
        mine = (len(paths[cell]), view.seat)
        return any(at == cell and (steps, seat) < mine for seat, (at, steps) in claims.items())

    reachable = [food for food in view.food if food.at in paths]
    if not reachable:
        return (view.safe_moves() or [view.heading])[0]
    food = min(reachable, key=lambda food: (is_taken(food.at), len(paths[food.at]) / food.value))
    view.send({"claim": food.at, "steps": len(paths[food.at])})
    view.draw(path=paths[food.at])
    return view.move_to(paths[food.at][1])
