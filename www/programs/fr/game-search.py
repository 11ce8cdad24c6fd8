from typing import Any

from vivarium import Game


# Renvoie la valeur de game.start et le meilleur coup. Une manche
# est un coup de Max, avec toutes les réponses, et la recherche peut
# anticiper ce nombre de manches.
def game_search(game: Game, rounds: int) -> tuple[float, Any]:
    best_value, best_move = float("-inf"), None
    for move in game.moves(game.start):
        child = game.result(game.start, move)
        value = value_of(game, child, rounds - 1)
        if value > best_value:
            best_value, best_move = value, move
    return best_value, best_move


# Ce n’est pas encore minimax : on suppose que chaque joueur joue
# toujours son premier coup.
def value_of(game: Game, state: Any, rounds: int) -> float:
    while not game.is_over(state):
        if game.turn(state) == "max":
            if rounds == 0:
                break
            rounds -= 1
        state = game.result(state, game.moves(state)[0])
    return game.evaluate(state)
