"""Changes the dict that it is given, after taking a copy, and leaves out states with no action."""

from vivarium import MDP, Cell


def value_sweep(mdp: MDP, values: dict[Cell, float]) -> dict[Cell, float]:
    old = dict(values)
    values.clear()
    for state in reversed(mdp.states):
        if mdp.actions(state):
            values[state] = max(
                sum(p * r + (not done) * p * old[to] * mdp.discount for p, to, r, done in outcomes)
                for outcomes in (mdp.outcomes(state, it) for it in mdp.actions(state))
            )
    return values
