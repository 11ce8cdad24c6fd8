from typing import Any

from vivarium import Game


# Returns the value of game.start and the best move there. A round
# is a move by Max, with all the replies to it, and the search may
# look this many rounds ahead.
def game_search(game: Game, rounds: int) -> tuple[float, Any]:
    best_value, best_move = float("-inf"), None
    for move in game.moves(game.start):
        child = game.result(game.start, move)
        value = value_of(game, child, rounds - 1)
        if value > best_value:
            best_value, best_move = value, move
    return best_value, best_move


# This is not minimax yet: it supposes that every player always
# makes their first move.
def value_of(game: Game, state: Any, rounds: int) -> float:
    while not game.is_over(state):
        if game.turn(state) == "max":
            if rounds == 0:
                break
            rounds -= 1
        state = game.result(state, game.moves(state)[0])
    return game.evaluate(state)
