"""Weighted A*, whose path costs at most WEIGHT times the least."""

import heapq
import math

from vivarium import Cell, Problem

WEIGHT = 1.5


def estimate(cell: Cell, problem: Problem) -> float:
    (x, y), (goal_x, goal_y) = cell, problem.goal
    across, down = abs(x - goal_x), abs(y - goal_y)
    if problem.moves == "8":
        return max(across, down) + (math.sqrt(2) - 1) * min(across, down)
    return across + down


def search(problem: Problem) -> "list[Cell] | None":
    open_list = [(0.0, 0.0, problem.start)]
    costs, paths = {problem.start: 0.0}, {problem.start: [problem.start]}
    closed = set()
    while open_list:
        *_, cell = heapq.heappop(open_list)
        if problem.is_goal(cell):
            return paths[cell]
        if cell in closed:
            continue
        closed.add(cell)
        for neighbour, cost in problem.successors(cell):
            g, h = costs[cell] + cost, estimate(neighbour, problem)
            if neighbour not in closed and g < costs.get(neighbour, math.inf):
                costs[neighbour], paths[neighbour] = g, [*paths[cell], neighbour]
                heapq.heappush(open_list, (round(g + WEIGHT * h, 6), h, neighbour))
    return None
