"""One function for each kind of node. It cuts only strictly, and takes the last best move."""

from typing import Any

from vivarium import Game

INFINITY = float("inf")


def decide(game: Game, rounds: int) -> "tuple[float, str]":
    scored, alpha = [], -INFINITY
    for place, move in enumerate(game.moves(game.start)):
        score = value(game, game.result(game.start, move), rounds - 1, alpha, INFINITY)
        scored.append((score, place, move))
        alpha = max(alpha, score)
    score, _, move = max(scored)
    return score, move


def value(game: Game, state: Any, rounds: int, alpha: float, beta: float) -> float:
    turn = game.turn(state)
    if not game.moves(state) or (turn == "max" and rounds < 1):
        return game.evaluate(state)
    if turn == "chance":
        return sum(
            value(game, game.result(state, it), rounds, -INFINITY, INFINITY)
            * game.chance(state, it)
            for it in game.moves(state)
        )
    return (highest if turn == "max" else lowest)(game, state, rounds, alpha, beta)


def highest(game: Game, state: Any, rounds: int, alpha: float, beta: float) -> float:
    v = -INFINITY
    for move in game.moves(state):
        v = max(v, value(game, game.result(state, move), rounds - 1, max(alpha, v), beta))
        if v > beta:
            break
    return v


def lowest(game: Game, state: Any, rounds: int, alpha: float, beta: float) -> float:
    v = INFINITY
    for move in game.moves(state):
        v = min(v, value(game, game.result(state, move), rounds, alpha, min(beta, v)))
        if v < alpha:
            break
    return v
