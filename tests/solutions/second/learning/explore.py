"""Works out each action's probability, and draws once."""

from random import choices


def choose_action(q_values: dict[str, float], epsilon: float) -> str:
    is_best = [value == max(q_values.values()) for value in q_values.values()]
    chances = [epsilon / len(is_best) + (1 - epsilon) * it / sum(is_best) for it in is_best]
    return choices(list(q_values), chances)[0]
