from collections import deque

from vivarium import Cell, Problem


# Parcours en largeur. Il ignore les coûts, et où est le but.
def search(problem: Problem) -> "list[Cell] | None":
    frontier = deque([problem.start])
    paths = {problem.start: [problem.start]}
    while frontier:
        cell = frontier.popleft()
        if problem.is_goal(cell):
            return paths[cell]
        for neighbour, _cost in problem.successors(cell):
            if neighbour not in paths:
                paths[neighbour] = [*paths[cell], neighbour]
                frontier.append(neighbour)
    return None
