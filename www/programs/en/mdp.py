from vivarium import MDP, Cell, Experience

Values = dict[Cell, float]
QTable = dict[tuple[Cell, str], float]


# Makes one sweep of value iteration, and returns the new values.
# This is not right yet: it always takes the first action.
def value_sweep(mdp: MDP, values: Values) -> Values:
    new_values = {}
    for state in mdp.states:
        total = 0.0
        for action in mdp.actions(state)[:1]:
            for it in mdp.outcomes(state, action):
                future = 0 if it.done else values[it.next_state]
                worth = it.reward + mdp.discount * future
                total += it.probability * worth
        new_values[state] = total
    return new_values


# Learns from one experience, by changing one entry of q. This is
# not right yet: its target leaves out the next state.
def q_update(
    mdp: MDP, q: QTable, experience: Experience, alpha: float
) -> None:
    entry = (experience.state, experience.action)
    target = experience.reward
    q[entry] += alpha * (target - q[entry])
