"""Deepens a yes-or-no search, one tick at a time, to 5 ticks. It tries the moves anticlockwise."""

from itertools import product

from vivarium import Position, View, distance


def is_safe(position: Position, me: int, move: str, ticks: int) -> bool:
    options = [
        [move] if seat == me else position.legal_moves(seat) or ["up"]
        for seat in range(len(position.snakes))
    ]
    for moves in product(*options):
        after = position.step(dict(enumerate(moves)))
        if not after.snakes[me].body:
            return False
        if ticks > 1 and not any(is_safe(after, me, it, ticks - 1) for it in after.safe_moves(me)):
            return False
    return True


def act(view: View) -> str:
    moves = view.legal_moves()[::-1]
    for ticks in range(1, 6):
        moves = [move for move in moves if is_safe(view.position, view.seat, move, ticks)] or moves
    cells = [food.at for food in view.food] or [view.head]
    return min(moves, key=lambda move: min(distance(view.after(move), cell) for cell in cells))
