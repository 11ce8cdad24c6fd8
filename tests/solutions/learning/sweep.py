from vivarium import MDP, Cell


def value_sweep(mdp: MDP, values: dict[Cell, float]) -> dict[Cell, float]:
    new_values = {}
    for state in mdp.states:
        q_values = []
        for action in mdp.actions(state):
            total = 0.0
            for outcome in mdp.outcomes(state, action):
                future = 0 if outcome.done else values[outcome.next_state]
                total += outcome.probability * (outcome.reward + mdp.discount * future)
            q_values.append(total)
        new_values[state] = max(q_values, default=0)
    return new_values
