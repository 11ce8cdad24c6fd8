"""A hex team that explores, opens doors and searches walls. It knows nothing of plates."""

from collections import deque
from itertools import permutations

from vivarium import HexView

Route = list[tuple[str, int]]  # Each step's side, and the tile that it leads to.


def routes_from(view: HexView, start: int) -> dict[int, Route]:
    """To every tile that can be reached, the nearest first."""
    routes: dict[int, Route] = {start: []}
    frontier = deque([start])
    while frontier:
        tile = frontier.popleft()
        for side, beyond in view.exits(tile):
            if beyond not in routes:
                routes[beyond] = [*routes[tile], (side, beyond)]
                frontier.append(beyond)
    return routes


def walls_to_search(view: HexView, tile: int, reached: dict[int, Route]) -> list[str]:
    sides = view.tiles[tile].sides.items()
    return [
        side for side, it in sides if it == "wall" and view.neighbour(tile, side) not in reached
    ]


def choose(view: HexView, routes: list[dict[int, Route]]) -> dict[int, int]:
    """A tile for each agent: a goal, or else an unseen tile, or else one with a wall to search."""
    targets: dict[int, int] = {}
    for is_wanted in (
        lambda tile, _: tile in view.goals,
        lambda tile, _: tile not in view.tiles,
        lambda tile, reached: tile in view.tiles and walls_to_search(view, tile, reached),
    ):
        trips = [
            (len(route), agent, tile)
            for agent, reached in enumerate(routes)
            for tile, route in reached.items()
            if is_wanted(tile, reached)
        ]
        for _, agent, tile in sorted(trips):
            if agent not in targets and tile not in targets.values():
                targets[agent] = tile
    return targets


def act(view: HexView) -> list[str]:
    routes = [routes_from(view, tile) for tile in view.agents]
    chosen, orders = choose(view, routes), ["wait"] * len(view.agents)

    # By squares, two short trips beat a long one, so an agent in another's way moves on instead.
    def effort(targets: tuple[int, ...]) -> int:
        return sum(len(it[to]) ** 2 if to in it else 10**6 for it, to in zip(routes, targets))

    targets = min(permutations(chosen.get(*it) for it in enumerate(view.agents)), key=effort)
    taken = set(view.agents)
    for agent, target in enumerate(targets):
        tile, route = view.agents[agent], routes[agent].get(target)
        if route and route[0][1] not in taken:
            taken.add(route[0][1])
            orders[agent] = view.order_toward(tile, route[0][0])
            view.draw(path=[tile, *(beyond for _, beyond in route)])
        elif tile == target and tile not in view.goals:
            walls = walls_to_search(view, tile, routes[agent])
            orders[agent] = f"search {walls[0]}" if walls else "wait"
    return orders
