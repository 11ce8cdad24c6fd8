from vivarium import Cell


# Estime le coût d’une case au but, pour notre A*.
def heuristic(cell: Cell, goal: Cell) -> float:
    across, down = abs(cell[0] - goal[0]), abs(cell[1] - goal[1])
    return max(across, down)
