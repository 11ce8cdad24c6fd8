"""Each message says where its sender is, and all that it knows of the food, with when it knew.

So a message that is lost, or late, costs nothing that the next one does not make up for.
"""

from vivarium import Cell, View, distance

# For each cell that has held food: the tick of the last look, and the value then, or 0.
seen: dict[Cell, tuple[int, int]] = {}
# For each teammate: the tick, and its head then.
heads: dict[int, tuple[int, Cell]] = {}
# When somebody was last near each of a few spots.
looked: dict[Cell, int] = {}


def learn(view: View) -> None:
    for sender, sent, (head, sightings) in view.inbox:
        heads[sender] = max(heads.get(sender, (-1, head)), (sent, (head[0], head[1])))
        for x, y, tick, value in sightings:
            seen[x, y] = max(seen.get((x, y), (-1, 0)), (tick, value))
    for cell, (_, value) in seen.items():
        if value and distance(cell, view.head) <= (view.sight or view.size):
            seen[cell] = (view.tick, 0)
    seen.update({food.at: (view.tick, food.value) for food in view.food})
    for cell in [it for it, (tick, value) in seen.items() if not value and tick < view.tick - 15]:
        del seen[cell]
    for seat, snake in enumerate(view.snakes):
        if snake.head and seat != view.seat:
            heads[seat] = (view.tick, snake.head)
    for seat in [it for it, (tick, _) in heads.items() if tick < view.tick - (9 if it else 0)]:
        del heads[seat]
    everyone = [view.head, *(head for seat, (_, head) in heads.items() if seat)]
    for spot in [(x, y) for x in range(2, view.size, 5) for y in range(2, view.size, 5)]:
        is_near = any(distance(spot, head) <= 2 for head in everyone)
        looked[spot] = view.tick if is_near else looked.get(spot, -30)


def goal_of(view: View) -> Cell:
    def is_mine(cell: Cell) -> bool:
        mine = (distance(view.head, cell), view.seat)
        return all(mine < (distance(head, cell), seat) for seat, (_, head) in heads.items())

    fresh = {cell: value for cell, (tick, value) in seen.items() if tick > view.tick - 30}
    food = [cell for cell, value in fresh.items() if value and is_mine(cell)]
    if food:
        return max(food, key=lambda cell: (fresh[cell] + 3) / (distance(view.head, cell) + 1))
    spots = [spot for spot in looked if looked[spot] < view.tick and is_mine(spot)] or list(looked)
    return min(spots, key=lambda it: 500 / (view.tick - looked[it] + 20) + distance(view.head, it))


def has_room(view: View, cell: Cell) -> bool:
    reached = [cell]
    for at in reached:
        reached += [it for it in view.neighbours(at) if it not in reached]
        if len(reached) > 12:
            return True
    return False


def act(view: View) -> str:
    learn(view)
    latest = sorted(seen.items(), key=lambda it: -it[1][0])[:20]
    view.send([view.head, [[*cell, *sighting] for cell, sighting in latest]])
    goal = goal_of(view)
    rivals = [it.head for seat, it in enumerate(view.snakes) if it.head and seat != view.seat]

    def drawback(move: str) -> tuple[bool, bool, int, int]:
        cell = view.after(move)
        is_contested = any(distance(cell, head) == 1 for head in rivals)
        onward = [it for it in view.neighbours(cell) if distance(it, goal) < distance(cell, goal)]
        return not has_room(view, cell), is_contested, distance(cell, goal), -len(onward)

    return min(view.safe_moves() or [view.heading], key=drawback)
