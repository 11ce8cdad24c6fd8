"""Plans for the whole team at once, by breadth-first search over who stands where.

One step of a plan is one agent's whole walk: to a plate, a goal or something to look at.
"""

from collections import deque
from collections.abc import Callable

from vivarium import SIDES, HexView

Team = tuple[int, ...]
Walk = list[tuple[str, int]]  # Each step's side, and the tile that it leads to.
MOST_TEAMS = 1500

plan: list[tuple[int, Walk]] = []
known = [0]
# For a tile, and the plates that are stood on. They hold while one plan is being made.
known_exits: dict[tuple[int, frozenset[int]], Walk] = {}


def exits(view: HexView, tile: int, held: frozenset[int]) -> Walk:
    """With these plates stood on."""
    if (tile, held) in known_exits:
        return known_exits[tile, held]
    ways = known_exits[tile, held] = []
    for side, barrier in view.tiles[tile].sides.items() if tile in view.tiles else ():
        to = view.neighbour(tile, side)
        if to is None or (to in view.tiles and view.tiles[to].floor == "forbidden"):
            continue
        back = SIDES[SIDES.index(side) - 3]
        doors = (it for it in view.doors if (it.tile, it.side) in ((tile, side), (to, back)))
        is_held = "plate" in barrier and any({tile, *held} & set(it.plates) for it in doors)
        if barrier in ("clear", "door", "open-door") or is_held:
            ways.append((side, to))
    return ways


def walks(view: HexView, team: Team, agent: int) -> dict[int, Walk]:
    others = set(team) - {team[agent]}
    held = frozenset(it for it in others if it in view.tiles and view.tiles[it].has_plate)
    found: dict[int, Walk] = {team[agent]: []}
    frontier = deque(found)
    while frontier:
        tile = frontier.popleft()
        for side, to in exits(view, tile, held):
            if to not in found and to not in others:
                found[to] = [*found[tile], (side, to)]
                frontier.append(to)
    return found


def search(
    view: HexView, is_done: Callable[[Team], bool], stops: set[int]
) -> list[tuple[int, Walk]]:
    plans: dict[Team, list[tuple[int, Walk]]] = {tuple(view.agents): []}
    frontier, seen = deque(plans), {frozenset(view.agents)}
    while frontier and len(plans) < MOST_TEAMS:
        team = frontier.popleft()
        for agent in range(len(team)):
            for to, walk in walks(view, team, agent).items():
                after = (*team[:agent], to, *team[agent + 1 :])
                if to in stops and frozenset(after) not in seen:
                    seen.add(frozenset(after))
                    plans[after] = [*plans[team], (agent, walk)]
                    if is_done(after):
                        return plans[after]
                    frontier.append(after)
    return []


def hiding_walls(view: HexView) -> dict[int, str]:
    """For each tile that has one: a wall with something behind it that there is no other way to."""
    reached = {it for agent in view.agents for it in walks(view, (agent,), 0)}
    return {
        tile: side
        for tile, seen in view.tiles.items()
        for side, it in seen.sides.items()
        if it == "wall" and view.neighbour(tile, side) not in reached
    }


def next_plan(view: HexView) -> list[tuple[int, Walk]]:
    goals = set(view.goals)
    plates = {tile for tile, it in view.tiles.items() if it.has_plate}
    doorsteps = {
        it for door in view.doors for it in (door.tile, view.neighbour(door.tile, door.side))
    }
    stops = goals | plates | {it for it in doorsteps if it is not None}
    unseen = set(range(view.rows * view.columns)) - set(view.tiles)
    found = search(view, goals.issuperset, stops) if len(goals) >= len(view.agents) else []
    found = found or search(view, lambda team: not unseen.isdisjoint(team), stops | unseen)
    walled = set(hiding_walls(view))
    if found or not walled.isdisjoint(view.agents):
        return found
    return search(view, lambda team: not walled.isdisjoint(team), stops | walled)


def orders_for(view: HexView) -> list[str]:
    orders = ["wait"] * len(view.agents)
    if not plan:
        walls = hiding_walls(view)
        return [f"search {walls[it]}" if it in walls else "wait" for it in view.agents]
    agent, walk = plan[0]
    orders[agent] = view.order_toward(view.agents[agent], walk[0][0])
    if orders[agent].startswith("move"):
        del walk[0]
    if not walk:
        del plan[0]
    return orders


def act(view: HexView) -> "list[str] | None":
    if not plan or len(view.tiles) != known[0]:
        known_exits.clear()
        plan[:], known[0] = next_plan(view), len(view.tiles)
    orders = orders_for(view)
    return None if set(orders) == {"wait"} else orders
