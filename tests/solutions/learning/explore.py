import random


def choose_action(q_values: dict[str, float], epsilon: float) -> str:
    actions = list(q_values)
    best = max(q_values.values())
    ties = [it for it in actions if q_values[it] == best]
    if random.random() < epsilon:
        return random.choice(actions)
    return random.choice(ties)
