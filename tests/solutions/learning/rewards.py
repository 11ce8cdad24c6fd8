def far_and_risky() -> dict[str, float]:
    return {"discount": 0.9, "noise": 0, "step": 0}


def near_and_risky() -> dict[str, float]:
    return {"discount": 0.3, "noise": 0, "step": 0}


def near_and_safe() -> dict[str, float]:
    return {"discount": 0.3, "noise": 0.2, "step": 0}
