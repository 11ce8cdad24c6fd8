"""Takes the move that gains most, among those after which it outlives a rival's worst reply."""

from vivarium import Cell, Position, View, distance

DEPTH = 7


def survives(position: Position, seat: int, depth: int) -> int:
    """For how many ticks, up to `depth`, while the others take their first safe move."""
    if depth == 0 or not position.snakes[seat].body:
        return 0 if position.snakes[seat].body else -1
    others = {it: (position.safe_moves(it) or ["up"])[0] for it in range(len(position.snakes))}
    others = {
        it: snake.heading if snake.heading in position.safe_moves(it) else others[it]
        for it, snake in enumerate(position.snakes)
    }
    best = 0
    for move in position.safe_moves(seat):
        best = max(best, 1 + survives(position.step({**others, seat: move}), seat, depth - 1))
        if best == depth:
            break
    return best


def steps_from(view: View, start: Cell) -> dict[Cell, int]:
    steps, frontier = {start: 0}, [start]
    for cell in frontier:
        for neighbour in view.neighbours(cell) if steps[cell] < 13 else []:
            if neighbour not in steps:
                steps[neighbour] = steps[cell] + 1
                frontier.append(neighbour)
    return steps


def promise(view: View, cell: Cell, heads: list[Cell]) -> float:
    """Points a step, from the best food that it would reach first. Failing that, the middle."""
    steps = steps_from(view, cell)
    worths = [
        (food.value + 3) / (steps[food.at] + 2)
        for food in view.food
        if food.at in steps and all(steps[food.at] + 1 < distance(it, food.at) for it in heads)
    ]
    return max(worths, default=-distance(cell, (view.size // 2, view.size // 2)))


def act(view: View) -> str:
    rivals = {seat: it.head for seat, it in enumerate(view.snakes) if it.head and seat != view.seat}
    near = [seat for seat, head in rivals.items() if distance(head, view.head) <= 3]
    replies = [{seat: move} for seat in near for move in view.position.safe_moves(seat)] or [{}]
    heads = list(rivals.values())
    moves = view.position.safe_moves(view.seat) or [view.heading]
    moves.sort(key=lambda move: -promise(view, view.after(move), heads))
    lives = {}
    for move in moves:
        outcomes = (view.position.step({**reply, view.seat: move}) for reply in replies)
        lives[move] = min(survives(position, view.seat, DEPTH) for position in outcomes)
        if lives[move] == DEPTH:
            break
    return max(lives, key=lives.__getitem__)
