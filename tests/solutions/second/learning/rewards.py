def far_and_risky() -> dict[str, float]:
    return {"discount": 1, "noise": 0.02, "step": -0.5}


def near_and_risky() -> dict[str, float]:
    return {"discount": 1, "noise": 0, "step": -5}


def near_and_safe() -> dict[str, float]:
    return {"discount": 0.4, "noise": 0.1, "step": 0}
