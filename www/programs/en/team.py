from vivarium import View, distance


# Each snake of the team runs its own copy, once a tick.
def act(view: View) -> str:
    moves = view.safe_moves()
    if not moves or not view.food:
        return (moves or [view.heading])[0]
    cells = [food.at for food in view.food]
    goal = min(cells, key=lambda cell: distance(view.head, cell))
    view.say("I am going for", goal)
    view.draw(path=[view.head, goal])
    return min(moves, key=lambda it: distance(view.after(it), goal))
