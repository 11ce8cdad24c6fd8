from vivarium import View, distance


# Essaie chaque coup sur une copie de la position.
def act(view: View) -> str:
    def worth(move: str) -> int:
        position = view.position.step({view.seat: move})
        cell = view.after(move)
        steps = [distance(cell, food.at) for food in view.food]
        score = position.scores[view.seat]
        return 100 * score - min(steps, default=0)

    worths = {move: worth(move) for move in view.legal_moves()}
    view.say(worths)
    return max(worths, key=worths.__getitem__)
