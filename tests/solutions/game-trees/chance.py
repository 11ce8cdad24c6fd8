"""Alpha-beta with chance nodes."""

import math
from typing import Any

from vivarium import Game


def game_search(game: Game, rounds: int) -> "tuple[float, str | None]":
    return search_from(game, game.start, rounds, -math.inf, math.inf)


def search_from(
    game: Game, state: Any, rounds: int, alpha: float, beta: float
) -> "tuple[float, str | None]":
    is_max = game.turn(state) == "max"
    if game.is_over(state) or (is_max and rounds == 0):
        return game.evaluate(state), None
    if game.turn(state) == "chance":
        shares = []
        for move in game.moves(state):
            exact, _ = search_from(game, game.result(state, move), rounds, -math.inf, math.inf)
            shares.append(game.chance(state, move) * exact)
        return sum(shares), None
    best, best_move = -math.inf if is_max else math.inf, None
    for move in game.moves(state):
        child = game.result(state, move)
        value, _ = search_from(game, child, rounds - is_max, alpha, beta)
        if (value > best) if is_max else (value < best):
            best, best_move = value, move
        if is_max:
            alpha = max(alpha, best)
        else:
            beta = min(beta, best)
        if alpha >= beta:
            break
    return best, best_move
