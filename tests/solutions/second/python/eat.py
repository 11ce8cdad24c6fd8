"""Searches back from each piece of food, and tries the moves anticlockwise."""

from vivarium import Cell, View


def steps_to(view: View, goal: Cell) -> dict[Cell, int]:
    steps, layer = {goal: 0}, [goal]
    while layer:
        count = steps[layer[0]] + 1
        layer = sorted({it for cell in layer for it in view.neighbours(cell) if it not in steps})
        steps.update(dict.fromkeys(layer, count))
    return steps


def act(view: View) -> str:
    moves = view.safe_moves()[::-1]
    best_move, best_worth = (moves or [view.heading])[0], 0.0
    for food in view.food:
        steps = steps_to(view, food.at)
        for move in moves:
            if (
                view.after(move) in steps
                and food.value / (steps[view.after(move)] + 1) > best_worth
            ):
                best_move, best_worth = move, food.value / (steps[view.after(move)] + 1)
    return best_move
