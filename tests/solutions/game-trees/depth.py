"""Minimax with a depth limit."""

import math
from typing import Any

from vivarium import Game


def game_search(game: Game, rounds: int) -> "tuple[float, str | None]":
    return search_from(game, game.start, rounds)


def search_from(game: Game, state: Any, rounds: int) -> "tuple[float, str | None]":
    is_max = game.turn(state) == "max"
    if game.is_over(state) or (is_max and rounds == 0):
        return game.evaluate(state), None
    best, best_move = -math.inf if is_max else math.inf, None
    for move in game.moves(state):
        child = game.result(state, move)
        value, _ = search_from(game, child, rounds - is_max)
        if (value > best) if is_max else (value < best):
            best, best_move = value, move
    return best, best_move
