"""The exact distance on an empty board of hexagons, whose odd rows are shifted right."""

from vivarium import Cell


def heuristic(cell: Cell, goal: Cell) -> float:
    q = (cell[0] - cell[1] // 2) - (goal[0] - goal[1] // 2)
    r = cell[1] - goal[1]
    return max(abs(q), abs(r), abs(q + r))
