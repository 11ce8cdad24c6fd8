"""Goes only for food that it would reach first, and keeps clear of pockets and of other heads."""

from vivarium import Cell, View, distance


def has_room(view: View, cell: Cell) -> bool:
    reached = [cell]
    for at in reached:
        reached += [it for it in view.neighbours(at) if it not in reached]
        if len(reached) >= 11:
            return True
    return False


def first_steps(view: View, moves: list[str]) -> dict[Cell, tuple[int, str]]:
    """For each piece of food that can be reached: the steps to it, and the first of them."""
    steps = {view.after(move): (1, move) for move in moves}
    frontier, wanted = list(steps), {food.at for food in view.food}
    for cell in frontier:
        wanted.discard(cell)
        if not wanted or steps[cell][0] > 16:
            break
        for neighbour in view.neighbours(cell):
            if neighbour not in steps:
                steps[neighbour] = (steps[cell][0] + 1, steps[cell][1])
                frontier.append(neighbour)
    return steps


def act(view: View) -> str:
    heads = [it.head for seat, it in enumerate(view.snakes) if it.head and seat != view.seat]
    roomy = [it for it in view.safe_moves() if has_room(view, view.after(it))]
    calm = [it for it in roomy if all(distance(view.after(it), head) > 1 for head in heads)]
    moves = calm or roomy or view.safe_moves() or [view.heading]
    steps = first_steps(view, moves)
    mine = [
        food
        for food in view.food
        if food.at in steps and all(steps[food.at][0] < distance(it, food.at) for it in heads)
    ]
    if mine:
        return steps[max(mine, key=lambda food: food.value / steps[food.at][0]).at][1]
    middle = (view.size // 2, view.size // 2)
    return min(moves, key=lambda move: distance(view.after(move), middle))
