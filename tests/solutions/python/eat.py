"""Breadth-first search to the food that is worth most a step."""

from collections import deque

from vivarium import View


def act(view: View) -> str:
    steps = {view.after(move): (1, move) for move in view.safe_moves()}
    frontier = deque(steps)
    while frontier:
        cell = frontier.popleft()
        for neighbour in view.neighbours(cell):
            if neighbour not in steps:
                steps[neighbour] = (steps[cell][0] + 1, steps[cell][1])
                frontier.append(neighbour)
    reachable = [food for food in view.food if food.at in steps]
    if not reachable:
        return (view.safe_moves() or [view.heading])[0]
    return steps[max(reachable, key=lambda food: food.value / steps[food.at][0]).at][1]
