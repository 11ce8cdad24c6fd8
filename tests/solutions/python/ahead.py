"""Minimax on the number of ticks that it is sure to survive, and then the way to food."""

from vivarium import Position, View, distance

DEPTH = 4


def life_after(position: Position, seat: int, move: str, depth: int) -> int:
    """The ticks, up to `depth`, that this move survives if the rival always replies worst."""
    rivals = [it for it, snake in enumerate(position.snakes) if it != seat and snake.body]
    replies = [{it: reply} for it in rivals for reply in position.legal_moves(it)]
    worst = depth
    for reply in replies or [{}]:
        after = position.step({**reply, seat: move})
        if not after.snakes[seat].body:
            return 0
        worst = min(worst, 1 + life(after, seat, worst - 1))
    return worst


def life(position: Position, seat: int, depth: int) -> int:
    best = 0
    for move in position.legal_moves(seat):
        if best < depth:
            best = max(best, life_after(position, seat, move, depth))
    return best


def act(view: View) -> str:
    def merit(move: str) -> tuple[int, float]:
        worths = [food.value / (1 + distance(view.after(move), food.at)) for food in view.food]
        return life_after(view.position, view.seat, move, DEPTH), max(worths, default=0)

    return max(view.legal_moves(), key=merit)
