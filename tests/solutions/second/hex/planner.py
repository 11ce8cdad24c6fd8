"""Searches over the team's positions, one step of one agent at a time, from the last side first."""

import heapq
from collections.abc import Callable, Iterator

from vivarium import SIDES, HexView

Team = tuple[int, ...]
Step = tuple[int, str]  # The tile of the agent that moves, and the side by which it leaves.


class Planner:
    def __init__(self, view: HexView) -> None:
        self.view = view
        self.plates = {(door.tile, door.side): set(door.plates) for door in view.doors}
        for door in view.doors:
            beyond = view.neighbour(door.tile, door.side)
            if beyond is not None:
                self.plates[beyond, SIDES[SIDES.index(door.side) - 3]] = set(door.plates)
        self.ways = {tile: list(self.ways_from(tile)) for tile in view.tiles}

    def ways_from(self, tile: int) -> Iterator[tuple[str, int]]:
        for side, barrier in reversed(self.view.tiles[tile].sides.items()):
            to = self.view.neighbour(tile, side)
            is_forbidden = to in self.view.tiles and self.view.tiles[to].floor == "forbidden"
            if to is not None and not is_forbidden and (barrier == "clear" or "door" in barrier):
                yield side, to

    def spread(self, starts: set[int]) -> dict[int, int]:
        """The steps from the nearest of these tiles, as if every door were open."""
        steps = dict.fromkeys(starts, 0)
        queue = list(steps)
        for tile in queue:
            for _, to in self.ways.get(tile, []):
                if to not in steps:
                    steps[to] = steps[tile] + 1
                    queue.append(to)
        return steps

    def search(self, estimate: Callable[[Team], int]) -> list[Step]:
        """Best-first search for a position whose estimate is 0."""
        start = tuple(sorted(self.view.agents))
        plans: dict[Team, list[Step]] = {start: []}
        frontier = [(0, start)]
        while frontier and len(plans) < 4000:
            _, team = heapq.heappop(frontier)
            if estimate(team) == 0:
                return plans[team]
            for tile in team:
                for side, to in self.ways.get(tile, []):
                    after = tuple(sorted({*team, to} - {tile}))
                    is_open = not self.plates.get((tile, side), {tile}).isdisjoint(team)
                    if is_open and to not in team and after not in plans:
                        plans[after] = [*plans[team], (tile, side)]
                        heapq.heappush(frontier, (len(plans[after]) + 2 * estimate(after), after))
        return []

    def bring(self, tiles: set[int], combine: Callable[[list[int]], int]) -> list[Step]:
        steps = self.spread(tiles)
        if combine([steps.get(tile, 999) for tile in self.view.agents]) >= 999:
            return []
        return self.search(lambda team: combine([steps.get(tile, 999) for tile in team]))

    def edge_of_the_fog(self) -> dict[int, str]:
        tiles = self.view.tiles
        return {tile: side for tile in tiles for side, to in self.ways[tile] if to not in tiles}

    def walls_worth_a_search(self) -> dict[int, str]:
        reached = self.spread(set(self.view.agents))
        return {
            tile: side
            for tile, seen in self.view.tiles.items()
            for side in reversed(seen.sides)
            if seen.sides[side] == "wall" and self.view.neighbour(tile, side) not in reached
        }


plan: list[Step] = []
tiles_seen = [0]


def act(view: HexView) -> "list[str] | None":
    if not plan or tiles_seen[0] != len(view.tiles):
        planner, tiles_seen[0] = Planner(view), len(view.tiles)
        has_goals = len(view.goals) >= len(view.agents)
        plan[:] = planner.bring(set(view.goals), sum) if has_goals else []
        fog = planner.edge_of_the_fog()
        if not plan and fog:
            near = planner.spread(set(fog))
            plan[:] = planner.search(
                lambda team: min(near.get(it, 999) + 1 if it in view.tiles else 0 for it in team)
            )
        walls = planner.walls_worth_a_search()
        if not plan and not walls.keys().isdisjoint(view.agents):
            return [f"search {walls[it]}" if it in walls else "wait" for it in view.agents]
        plan[:] = plan or planner.bring(set(walls), min)
    if not plan:
        return None
    tile, side = plan[0]
    order = view.order_toward(tile, side)
    if order.startswith("move"):
        del plan[0]
    return [order if it == tile else "wait" for it in view.agents]
