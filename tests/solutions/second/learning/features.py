"""Has other names, another way of fading with distance, and a feature for tight corners."""

from vivarium import View, distance


def move_features(view: View, move: str) -> dict[str, float]:
    to = view.after(move)
    if move not in view.safe_moves():
        return {"Crash!": True}
    rivals = [it.body[0] for it in view.snakes if it.body and it.head != view.head]
    mine, theirs = [0.0], [0.0]
    for at, value in view.food:
        lead = min((distance(it, at) for it in rivals), default=99) - distance(to, at)
        (mine if lead > 1 else theirs).append(value / (4 + distance(to, at)))
    return {
        "Bias": 1,
        "Mine": max(mine),
        "All": (sum(mine) + sum(theirs)) / 2,
        "Danger": min((distance(it, to) for it in rivals), default=99) == 1,
        "Tight": len(view.neighbours(to)) < 2,
    }
