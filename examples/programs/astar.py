"""Each snake goes for the nearest food that A* can reach."""

import heapq

from vivarium import Cell, View, distance


def a_star(view: View, goal: Cell) -> list[Cell]:
    """From the head to the goal, or empty if there is no way."""
    open_list = [(distance(view.head, goal), 0, view.head)]
    paths = {view.head: [view.head]}
    while open_list:
        _, _, cell = heapq.heappop(open_list)
        if cell == goal:
            return paths[cell]
        for neighbour in view.neighbours(cell):
            g = len(paths[cell])
            if neighbour not in paths or g < len(paths[neighbour]) - 1:
                paths[neighbour] = [*paths[cell], neighbour]
                h = distance(neighbour, goal)
                heapq.heappush(open_list, (g + h, h, neighbour))
    return []


def act(view: View) -> str:
    cells = [food.at for food in view.food]
    for goal in sorted(cells, key=lambda cell: distance(view.head, cell)):
        path = a_star(view, goal)
        if len(path) > 1:
            view.say(f"{goal} is {len(path) - 1} steps away.")
            view.draw(path=path, blocked=view.blocked)
            return view.move_to(path[1])
    view.say("No food can be reached.")
    return (view.safe_moves() or [view.heading])[0]
