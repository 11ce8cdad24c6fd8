"""Returns a new table, and writes the update as a weighted mean."""

from vivarium import MDP, Cell, Experience

Table = dict[tuple[Cell, str], float]


def q_update(mdp: MDP, q: Table, step: Experience, rate: float) -> Table:
    sample = step.reward
    if not step.done:
        sample += mdp.discount * max(v for (at, _), v in q.items() if at == step.next_state)
    key = (step.state, step.action)
    return {**q, key: (1 - rate) * q[key] + rate * sample}
