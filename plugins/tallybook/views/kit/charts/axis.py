"""An axis of a chart: its ends, its ticks, and where a value lies along it."""

import math
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from tallybook.arithmetic import Real
from tallybook.problems import Problem
from tallybook.text import language, rounding
from tallybook.text.messages import say

# Beyond this, the distance between an axis's ends may be too large for a float.
_LARGEST = 1e300
_LONGEST_TICK = 9
_ROOM_ACROSS = 30
# The size of each unit, and how far an axis must reach to use it.
_UNITS = {
    "trillions": (10**12, 10**12),
    "billions": (10**9, 10**9),
    "millions": (10**6, 10**6),
    "thousands": (10**3, 10**4),
}


class Axis(NamedTuple):
    label: str
    low: Real = 0
    high: Real = 1
    step: Real = Fraction(1, 4)

    @classmethod
    def around(cls, label: str, low: float, high: float, steps: int = 4) -> "Axis":
        """Round ends that hold the range, with at most about this many steps between them."""
        if not -_LARGEST <= low <= high <= _LARGEST:
            raise Problem(
                f"an axis cannot reach beyond {_LARGEST:g}, and this one would run from {low:g} "
                f"to {high:g}. Divide the numbers by a power of ten, or take their logarithms."
            )
        first, last = Fraction(repr(float(low))), Fraction(repr(float(high)))
        step = round_step((last - first or abs(last) or Fraction(1)) / steps)
        start = math.floor(first / step) * step
        return cls(label, start, max(math.ceil(last / step) * step, start + step), step)

    def holds(self, value: Real) -> bool:
        return self.low <= value <= self.high

    def share(self, values: Any) -> Any:
        return (values - float(self.low)) / float(self.high - self.low)

    def percent(self, value: Real, downward: bool = False) -> str:
        share = self.share(float(value))
        return f"{100 * (1 - share if downward else share):.4g}%"

    def values(self) -> list[Real]:
        """Where the ticks are."""
        return spaced(self.low, self.high, self.step)

    def ticks(self, across: bool = False) -> Sequence[tuple[Real, str]]:
        """Ticks that go `across` and would crowd each other are cut down to the two ends."""
        ticks = _ticks(self, language.current())
        crowded = across and sum(len(text) + 1 for _, text in ticks) > _ROOM_ACROSS
        return [ticks[0], ticks[-1]] if crowded else ticks

    def text(self, value: Real) -> str:
        """As short as a tick needs it."""
        reach = max(self.high, -self.low)
        for unit, (size, least) in _UNITS.items():
            if value and least <= reach < size * 10**6 and self.step * 10 % size == 0:
                return say(f"number.short_{unit}", number=rounding.exact(Fraction(value, size)))
        return rounding.brief(value, _LONGEST_TICK)


@lru_cache(maxsize=256)
def _ticks(axis: Axis, spoken: language.Language) -> Sequence[tuple[Real, str]]:
    """Most charts have the same few axes. The language is given only to keep its ticks apart."""
    return tuple((value, axis.text(value)) for value in axis.values())


def spaced(low: Real, high: Real, step: Real) -> list[Real]:
    return [low + index * step for index in range(int((high - low) / step) + 1)]


def round_step(least: Fraction) -> Fraction:
    """The smallest of 1, 2 or 5 times a power of ten that is at least this."""
    power = Fraction(10) ** math.floor(math.log10(least.numerator) - math.log10(least.denominator))
    return next(power * factor for factor in (1, 2, 5, 10, 20) if power * factor >= least)
