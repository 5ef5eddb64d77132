"""95% intervals for shares of games."""

from math import sqrt
from statistics import NormalDist


def _z(compared: int) -> float:
    """Bonferroni's correction: all the intervals of a comparison hold together, 19 times in 20."""
    return NormalDist().inv_cdf(1 - 0.025 / max(compared, 1))


def interval(successes: int, trials: int, compared: int = 1) -> tuple[float, float]:
    """Wilson's."""
    if not trials:
        return 0.0, 1.0
    z, share = _z(compared), successes / trials
    centre = share + z * z / (2 * trials)
    spread = z * sqrt(share * (1 - share) / trials + z * z / (4 * trials**2))
    scale = 1 + z * z / trials
    return max((centre - spread) / scale, 0.0), min((centre + spread) / scale, 1.0)


def paired_interval(gained: int, lost: int, pairs: int, compared: int = 1) -> tuple[float, float]:
    """Agresti and Min's, for the change in a share between the two games of each pair."""
    change, size = (gained - lost) / (pairs + 2), pairs + 2
    spread = _z(compared) * sqrt(gained + lost + 1 - change * change * size) / size
    return max(change - spread, -1.0), min(change + spread, 1.0)
