from vivarium import MDP, Cell, Experience


def q_update(
    mdp: MDP, q: dict[tuple[Cell, str], float], experience: Experience, alpha: float
) -> None:
    state, action, reward, next_state, done, _ = experience
    future = 0 if done else max(q[next_state, it] for it in mdp.actions(next_state))
    target = reward + mdp.discount * future
    q[state, action] += alpha * (target - q[state, action])
