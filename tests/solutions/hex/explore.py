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


def exits(view: HexView, tile: int, held: set[int]) -> Walk:
    """With these plates stood on."""
    ways = []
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
    found: dict[int, Walk] = {team[agent]: []}
    frontier = deque(found)
    while frontier:
        tile = frontier.popleft()
        for side, to in exits(view, tile, others):
            if to not in found and to not in others:
                found[to] = [*found[tile], (side, to)]
                frontier.append(to)
    return found


def search(view: HexView, is_done: Callable[[Team], bool], stops: set[int]) -> list[tuple[int, Walk]]:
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


def hiding_walls(view: HexView, tile: int) -> list[str]:
    """Those with something behind them that the team has no other way to."""
    reached = {it for agent in view.agents for it in walks(view, (agent,), 0)}
    sides = view.tiles[tile].sides.items()
    return [side for side, it in sides if it == "wall" and view.neighbour(tile, side) not in reached]


def next_plan(view: HexView) -> list[tuple[int, Walk]]:
    goals = set(view.goals)
    plates = {tile for tile, it in view.tiles.items() if it.has_plate}
    doorsteps = {it for door in view.doors for it in (door.tile, view.neighbour(door.tile, door.side))}
    stops = goals | plates | {it for it in doorsteps if it is not None}
    unseen = set(range(view.rows * view.columns)) - set(view.tiles)
    found = search(view, goals.issuperset, stops) if len(goals) >= len(view.agents) else []
    found = found or search(view, lambda team: not unseen.isdisjoint(team), stops | unseen)
    if found or any(hiding_walls(view, tile) for tile in view.agents):
        return found
    walled = {tile for tile in view.tiles if hiding_walls(view, tile)}
    return search(view, lambda team: not walled.isdisjoint(team), stops | walled)


def orders_for(view: HexView) -> list[str]:
    orders = ["wait"] * len(view.agents)
    if not plan:
        walls = [hiding_walls(view, tile) for tile in view.agents]
        return [f"search {it[0]}" if it else "wait" for it in walls]
    agent, walk = plan[0]
    orders[agent] = view.order_toward(view.agents[agent], walk[0][0])
    if orders[agent].startswith("move"):
        del walk[0]
    if not walk:
        del plan[0]
    return orders


def act(view: HexView) -> list[str]:
    if not plan or len(view.tiles) != known[0]:
        plan[:], known[0] = next_plan(view), len(view.tiles)
    return orders_for(view)
