from __future__ import annotations

import random

from vivarium import View, distance

ALPHA, GAMMA, EPSILON = 0.1, 0.9, 0.05

# Only this dict is kept from one match to the next. Here it holds a
# Q-value for each kind of move.
memory: dict[tuple[bool, int], float] = {}


# Two moves are of one kind if both are free or both are blocked,
# and they end equally far from the nearest food.
def kind_of(view: View, move: str) -> tuple[bool, int]:
    cell = view.after(move)
    steps = [distance(cell, food.at) for food in view.food]
    return view.is_free(cell), min(steps, default=0)


def q_value(view: View, move: str) -> float:
    return memory.get(kind_of(view, move), 0.0)


def act(view: View) -> str:
    moves = view.legal_moves()
    random.shuffle(moves)
    if view.is_training and random.random() < EPSILON:
        view.say("ε")
        return moves[0]
    view.say({it: round(q_value(view, it), 2) for it in moves})
    return max(moves, key=lambda move: q_value(view, move))


# This is called after each move of training, and never in a real
# match. After a crash, next_view is None.
def learn(
    view: View, move: str, reward: int, next_view: View | None
) -> None:
    future = 0.0
    if next_view is not None:
        moves = next_view.legal_moves()
        future = max(q_value(next_view, it) for it in moves)
    old = q_value(view, move)
    target = reward + GAMMA * future
    memory[kind_of(view, move)] = old + ALPHA * (target - old)
