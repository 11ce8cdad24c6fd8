"""A player that looks three ticks ahead, and expects the worst of the nearest rival's next move."""

from vivarium import Position, View, distance

DEPTH = 3


def worth(position: Position, seat: int) -> float:
    """The score, and a little for being near good food."""
    head = position.snakes[seat].head
    if head is None:
        return position.scores[seat] - 5
    nearness = (food.value / (distance(head, food.at) + 2) for food in position.food)
    return position.scores[seat] + max(nearness, default=0)


def best_worth(position: Position, seat: int, depth: int) -> float:
    """The others go straight on. What is gained sooner counts for a little more."""
    now = worth(position, seat)
    if depth == 0 or not position.snakes[seat].body:
        return now
    moves = position.safe_moves(seat) or position.legal_moves(seat)[:1]
    later = max(best_worth(position.step({seat: move}), seat, depth - 1) for move in moves)
    return 0.1 * now + 0.9 * later


def act(view: View) -> str:
    heads = {seat: it.head for seat, it in enumerate(view.snakes) if it.head and seat != view.seat}
    near = [seat for seat, head in heads.items() if distance(head, view.head) <= 2]
    replies = [{seat: move} for seat in near for move in view.position.legal_moves(seat)] or [{}]

    def worst_case(move: str) -> float:
        outcomes = (view.position.step({view.seat: move, **reply}) for reply in replies)
        return min(best_worth(position, view.seat, DEPTH - 1) for position in outcomes)

    worths = {move: worst_case(move) for move in view.legal_moves()}
    view.draw(labels={view.after(move): f"{it - view.score:.1f}" for move, it in worths.items()})
    return max(worths, key=worths.__getitem__)
