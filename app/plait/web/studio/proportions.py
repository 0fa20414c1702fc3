"""Shares of customers, with 95% confidence intervals that hold for small counts too."""

from dataclasses import dataclass
from math import hypot, sqrt

Z = 1.959964


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float


def share(count: int, total: int) -> Estimate:
    """Wilson's score interval."""
    value, weight = count / total, Z**2 / total
    middle = (value + weight / 2) / (1 + weight)
    reach = sqrt(weight * value * (1 - value) + weight**2 / 4) / (1 + weight)
    return Estimate(value, max(0, middle - reach), min(1, middle + reach))


def gain(old: Estimate, new: Estimate) -> Estimate:
    """Newcombe's interval for the difference between two independent shares."""
    value = new.value - old.value
    return Estimate(
        value,
        value - hypot(new.value - new.low, old.high - old.value),
        value + hypot(new.high - new.value, old.value - old.low),
    )
