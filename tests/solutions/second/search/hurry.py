from best_first import best_first

from vivarium import Cell, Problem


def search(problem: Problem) -> "list[Cell] | None":
    return best_first(problem, weight=1.5)
