from vivarium import View, distance


# Décrit un coup par quelques nombres, chacun entre 0 et 1 environ.
# L’entraînement trouve un poids pour chaque nom. Ajoutez vos
# propres caractéristiques, et voyez si le serpent marque davantage.
def move_features(view: View, move: str) -> dict[str, float]:
    cell = view.after(move)
    if not view.is_free(cell):
        return {"constant": 1, "blocked": 1}
    steps = [distance(cell, food.at) for food in view.food]
    return {"constant": 1, "food": 1 / (1 + min(steps, default=99))}
