"""The sums over scored cases that no formula of one case gives: those of rank, and of bins."""

import math
from collections.abc import Callable
from decimal import localcontext
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np

from tallybook.arithmetic import Real
from tallybook.formula.arrays import Integers
from tallybook.formula.sums import EXACT_UP_TO, UNROUNDED, as_count, as_decimals, as_real
from tallybook.problems import Problem
from tallybook.stats.sweep import Sweep

# A longer fraction would leave an author's arithmetic no room under the limit on digits.
_EXACT_BITS = 3_000


def bin_starts(scores: Any, bins: int) -> Integers:
    """Where each occupied bin starts. Bins are equal, and closed on the right."""
    number = np.searchsorted(np.arange(1, bins) / bins, np.asarray(scores, dtype=float))
    return np.flatnonzero(np.diff(number, prepend=-1))


def bin_gaps(scores: Any, positives: Any, negatives: Any, bins: int) -> Any:
    excess = positives - scores * (positives + negatives)
    return np.add.reduceat(excess, bin_starts(scores, bins))


def _sum_of_precisions(sweep: Sweep) -> Any:
    """At each stop that flags more positives, their number times the precision."""
    stops = np.flatnonzero(sweep.positives) + 1
    found = sweep.tp[stops]
    top, bottom = sweep.positives[stops - 1] * found, found + sweep.fp[stops]
    if top.dtype.kind == "i" and len(stops) <= EXACT_UP_TO:
        tops, bottoms = top.tolist(), bottom.tolist()
        if (common := math.lcm(*bottoms)).bit_length() <= _EXACT_BITS:
            shares = zip(tops, bottoms, strict=True)
            return Fraction(sum(a * (common // b) for a, b in shares), common)
    return (top / bottom).sum()


def _pairs_in_order(sweep: Sweep) -> Any:
    """Each negative is in order with the positives above it."""
    # Not `sweep.tp`, which each of many classes would then keep in memory.
    return (sweep.negatives[1:] * np.cumsum(sweep.positives[:-1])).sum()


def _sum_of_gaps(sweep: Sweep, bins: int) -> Any:
    return np.abs(bin_gaps(_probabilities(sweep), sweep.positives, sweep.negatives, bins)).sum()


_SUMS: dict[str, Callable[..., Any]] = {
    "pairs_in_order": _pairs_in_order,
    "tied_pairs": lambda sweep: (sweep.positives * sweep.negatives).sum(),
    "sum_of_precisions": _sum_of_precisions,
    "sum_of_gaps": _sum_of_gaps,
}


def require_probabilities(sweep: Sweep) -> None:
    if sweep.is_lower:
        raise Problem(
            "this needs probabilities, and scores with 'direction: lower' are not. "
            "Use a metric of ranking, such as auc, or a column of probabilities."
        )
    if not sweep.are_probabilities:
        low, high = sweep.span
        raise Problem(
            f"this needs scores from 0 to 1, and these run from {low:g} to {high:g}. "
            "Use a column of probabilities."
        )


def _probabilities(sweep: Sweep) -> Any:
    """The scores, as exact decimals unless they are too many or the counts are floats."""
    require_probabilities(sweep)
    if len(sweep.scores) > EXACT_UP_TO or sweep.positives.dtype.kind == "f":
        return sweep.scores
    return as_decimals(sweep.scores)


def score_sum(sweep: Sweep, name: str) -> Real:
    """A variable such as `tied_pairs` or `sum_of_gaps@10`: exact or, of many, to 13 digits."""
    stem, *bins = name.split("@")
    with localcontext(UNROUNDED):
        return as_real(_SUMS[stem](sweep, *map(int, bins)))


class Bin(NamedTuple):
    cases: Real
    positives: Real
    mean_score: Fraction


def calibration(sweep: Sweep, bins: int) -> list[Bin]:
    """The bins that hold a case, lowest first."""
    scores, starts = _probabilities(sweep), bin_starts(sweep.scores, bins)
    cases = sweep.positives + sweep.negatives
    with localcontext(UNROUNDED):
        columns = (cases, sweep.positives, cases * scores)
        sums = zip(*(np.add.reduceat(column, starts) for column in columns), strict=True)
    return [
        Bin(as_count(size, size), as_count(hits, size), Fraction(as_real(total), as_real(size)))
        for size, hits, total in sums
    ][::-1]
