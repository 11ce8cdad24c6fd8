from vivarium import MDP, Cell, Experience

Values = dict[Cell, float]
QTable = dict[tuple[Cell, str], float]


# Fait un balayage de l’itération sur les valeurs, et renvoie les
# nouvelles valeurs. Ce n’est pas encore juste : elle prend toujours
# la première action.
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


# Apprend d’une expérience, en modifiant une entrée de q. Ce n’est
# pas encore juste : sa cible oublie l’état suivant.
def q_update(
    mdp: MDP, q: QTable, experience: Experience, alpha: float
) -> None:
    entry = (experience.state, experience.action)
    target = experience.reward
    q[entry] += alpha * (target - q[entry])
