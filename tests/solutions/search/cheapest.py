"""Dijkstra's algorithm."""

import heapq

from vivarium import Cell, Problem


def search(problem: Problem) -> "list[Cell] | None":
    open_list, closed = [(0.0, [problem.start])], set()
    while open_list:
        g, path = heapq.heappop(open_list)
        if problem.is_goal(path[-1]):
            return path
        if path[-1] not in closed:
            closed.add(path[-1])
            for neighbour, cost in problem.successors(path[-1]):
                heapq.heappush(open_list, (g + cost, [*path, neighbour]))
    return None
