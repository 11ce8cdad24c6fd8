from vivarium import View, distance


def move_features(view: View, move: str) -> dict[str, float]:
    cell = view.after(move)
    if not view.is_free(cell):
        return {"constant": 1, "blocked": 1}
    heads = [it.head for seat, it in enumerate(view.snakes) if it.head and seat != view.seat]
    food = first = 0.0
    for piece in view.food:
        steps = distance(cell, piece.at)
        attraction = piece.value / 5 * 0.9**steps
        food += attraction
        if all(steps + 1 < distance(head, piece.at) for head in heads):
            first = max(first, attraction)
    is_contested = any(distance(head, cell) == 1 for head in heads)
    return {"constant": 1, "food": food, "first": first, "contested": is_contested}
