from vivarium import Cell


# Estimates the cost from a cell to the goal, for our A* to use.
def heuristic(cell: Cell, goal: Cell) -> float:
    across, down = abs(cell[0] - goal[0]), abs(cell[1] - goal[1])
    return max(across, down)
