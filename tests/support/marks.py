import pytest


def few_when_quick(values, few):
    """Parameters of which `make quick` runs only the first few."""
    return [
        pytest.param(value, marks=[pytest.mark.slow] * (place >= few))
        for place, value in enumerate(values)
    ]
