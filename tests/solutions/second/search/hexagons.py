"""Doubles the columns, so that each row is shifted by a whole number."""

from vivarium import Cell


def heuristic(cell: Cell, goal: Cell) -> float:
    across = abs((2 * cell[0] + cell[1] % 2) - (2 * goal[0] + goal[1] % 2))
    down = abs(cell[1] - goal[1])
    return down + max(0, (across - down) / 2)
