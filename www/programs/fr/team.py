from vivarium import View, distance


# Chaque serpent exécute sa propre copie, à chaque tour.
def act(view: View) -> str:
    moves = view.safe_moves()
    if not moves or not view.food:
        return (moves or [view.heading])[0]
    cells = [food.at for food in view.food]
    goal = min(cells, key=lambda cell: distance(view.head, cell))
    view.say("Je vais vers", goal)
    view.draw(path=[view.head, goal])
    return min(moves, key=lambda it: distance(view.after(it), goal))
