"""Runs a student's functions for grid worlds, and trains their snake. Programs do not import this.

The other end is in src/tools/lab/mdp/own.rs and src/games/snake/learning/own.rs.
"""

from __future__ import annotations

import ast
import math
from collections.abc import Mapping
from numbers import Real
from typing import Any

from vivarium import MDP, Experience, Json, View
from vivarium_games import LEFT, RIGHT, Refusal

MOST_NAME = 60


def is_number(value: object) -> bool:
    return isinstance(value, Real) and math.isfinite(value)


# Grid worlds


def sweeps_of(value_sweep: Any, mdp: MDP, count: int) -> list[list[Any]]:
    """Calls `value_sweep` this many times. For each call, lists every state with its new value."""
    states = list(mdp.states)
    values, steps = dict.fromkeys(states, 0.0), []
    for _ in range(count):
        found = value_sweep(mdp, values)
        if not isinstance(found, Mapping):
            raise Refusal("returned-no-values", repr(found))
        for state, value in found.items():
            if state not in states or not is_number(value):
                raise Refusal("returned-bad-value", f"{state!r}: {value!r}")
        # A state that is left out is worth 0, as an exit with no actions is.
        values = {state: float(found.get(state, 0)) for state in states}
        steps.append([[state, None, value] for state, value in values.items()])
    return steps


def updates_of(q_update: Any, mdp: MDP, message: Json) -> list[list[Any]]:
    """Calls `q_update` on each experience. For each call, lists the entries that it changed."""
    q = {(state, action): 0.0 for state in mdp.states for action in mdp.actions(state)}
    steps = []
    for (x, y), action, reward, to, done, next_action in message["experiences"]:
        before = dict(q)
        experience = Experience((x, y), action, reward, (to[0], to[1]), done, next_action)
        returned = q_update(mdp, q, experience, message["alpha"])
        q = dict(returned) if isinstance(returned, Mapping) else q
        changed = [(key, value) for key, value in q.items() if before.get(key) != value]
        for key, value in changed:
            if key not in before or not is_number(value):
                raise Refusal("wrote-bad-entry", f"q[{key!r}] = {value!r}")
        steps.append([[*key, float(value)] for key, value in changed])
    return steps


# Snake


def features_of(move_features: Any, view: View) -> dict[str, dict[str, float]]:
    """Returns the features of going straight on, of turning left and of turning right."""
    moves = {}
    for move in (view.heading, LEFT[view.heading], RIGHT[view.heading]):
        found = move_features(view, move)
        if not isinstance(found, Mapping) or not all(map(is_number, found.values())):
            raise Refusal("returned-no-features", repr(found))
        moves[move] = {str(name)[:MOST_NAME]: float(value) for name, value in found.items()}
    return moves


def move_by_weights(move_features: Any, learnt: Json | None, view: View) -> str:
    """Returns the move with the highest Q-value, and has the view say how that value is made up."""
    if learnt is None or "weights" not in learnt:
        raise Refusal("untrained")
    weights = dict(zip(learnt["features"], learnt["weights"]))
    moves, values = features_of(move_features, view), {}
    for move, features in moves.items():
        values[move] = sum(weights.get(name, 0) * value for name, value in features.items())
    best = max(values, key=lambda move: values[move])
    terms = [f"{weights.get(k, 0):.2f} × {v:.2f} ({k})" for k, v in moves[best].items() if v]
    others = [f"Q({move}) ≈ {value:.2f}" for move, value in values.items() if move != best]
    view.say("; ".join([f"Q({best}) ≈ {values[best]:.2f} ≈ {' + '.join(terms) or 0}", *others]))
    return best


def memory_of(program: Json) -> dict[Any, Any]:
    memory = program.get("memory")
    if not isinstance(memory, dict):
        raise Refusal("no-memory")
    return memory


def recall(program: Json, written: str) -> None:
    """Fills the program's `memory` with what was saved, without replacing that object."""
    if written:
        memory = memory_of(program)
        memory.clear()
        dict.update(memory, ast.literal_eval(written))


def written_memory(program: Json) -> str:
    return repr(plain(dict(memory_of(program))))


def plain(value: object) -> object:
    """Returns an equal value that a Python literal can hold, and refuses any other."""
    if value is None or type(value) in (bool, int, str):
        return value
    if isinstance(value, float):
        if not math.isfinite(value):
            raise Refusal("memory-diverged", value)
        return float(value)
    if isinstance(value, tuple):
        return tuple(map(plain, value))
    if type(value) is list:
        return list(map(plain, value))
    # A `defaultdict` in here would come back as a dict, and fail only in the next match.
    if type(value) is dict:
        return {plain(key): plain(item) for key, item in value.items()}
    raise Refusal("memory-not-plain", type(value).__name__)
