from vivarium import View, distance


# Describes a move by a few numbers, each from 0 to about 1.
# Training finds a weight for each name. Add features of your own,
# and see whether the snake scores more.
def move_features(view: View, move: str) -> dict[str, float]:
    cell = view.after(move)
    if not view.is_free(cell):
        return {"constant": 1, "blocked": 1}
    steps = [distance(cell, food.at) for food in view.food]
    return {"constant": 1, "food": 1 / (1 + min(steps, default=99))}
