from adversary import decide

from vivarium import Game


def game_search(game: Game, rounds: int) -> "tuple[float, str]":
    return decide(game, rounds)
