"""One search for three parts. It keeps parents instead of paths, and breaks ties by age."""

import math
from itertools import count
from queue import PriorityQueue

from vivarium import Cell, Problem


def best_first(problem: Problem, weight: float) -> "list[Cell] | None":
    def heuristic(cell: Cell) -> float:
        short, long = sorted(abs(cell[axis] - problem.goal[axis]) for axis in (0, 1))
        return long - short + short * (math.sqrt(2) if problem.moves == "8" else 2)

    frontier: PriorityQueue[tuple[float, int, float, Cell]] = PriorityQueue()
    frontier.put((0, 0, 0, problem.start))
    cost_so_far, came_from, age = {problem.start: 0.0}, {problem.start: problem.start}, count(1)
    while not frontier.empty():
        _, _, cost, current = frontier.get()
        if cost > cost_so_far[current]:
            continue
        successors = problem.successors(current)
        if current == problem.goal:
            path = [current]
            while path[-1] != problem.start:
                path.append(came_from[path[-1]])
            return path[::-1]
        for cell, step in reversed(successors):
            if cost + step < cost_so_far.get(cell, math.inf):
                cost_so_far[cell], came_from[cell] = cost + step, current
                frontier.put((cost + step + weight * heuristic(cell), next(age), cost + step, cell))
    return None
