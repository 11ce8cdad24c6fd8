from collections import Counter

from vivarium import HexView

visits: Counter[int] = Counter()


# One order for each agent: to its least visited neighbour.
def act(view: HexView) -> list[str]:
    orders, taken = [], set(view.agents)
    for tile in view.agents:
        visits[tile] += 1
        ways = {to: side for side, to in view.exits(tile)}
        free = [to for to in ways if to not in taken]
        if tile in view.goals or not free:
            orders.append("wait")
            continue
        goals = [to for to in free if to in view.goals]
        to = min(goals or free, key=lambda to: visits[to])
        taken.add(to)
        view.draw(path=[tile, to])
        orders.append(view.order_toward(tile, ways[to]))
    view.draw(labels=visits)
    return orders
