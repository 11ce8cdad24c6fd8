"""Scores each move by a sum of penalties. It races for food when it is no farther than a rival."""

from vivarium import Cell, View, distance


def flood(view: View, start: Cell) -> dict[Cell, int]:
    steps, queue = {start: 1}, [start]
    for cell in queue:
        for neighbour in view.neighbours(cell) if steps[cell] < 14 else []:
            if neighbour not in steps:
                steps[neighbour] = steps[cell] + 1
                queue.append(neighbour)
    return steps


def act(view: View) -> str:
    heads = [snake.head for snake in view.snakes if snake.head and snake.head != view.head]
    scores = {}
    for move in reversed(view.safe_moves()):
        cell = view.after(move)
        steps = flood(view, cell)
        score = -0.001 * distance(cell, (view.size // 2, view.size // 2))
        worths = [0.0]
        for food in view.food:
            nearest_rival = min((distance(head, food.at) for head in heads), default=999)
            if steps.get(food.at, 1000) <= nearest_rival:
                worths.append((food.value + 2) / steps[food.at])
        if any(distance(cell, head) == 1 for head in heads):
            score -= 100
        if len(steps) < 11:
            score -= 200
        scores[move] = score + max(worths)
    return max(scores, key=scores.__getitem__, default=view.heading)
