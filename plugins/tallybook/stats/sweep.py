"""The counts at every threshold, and the rules for choosing one."""

import math
from collections.abc import Callable
from fractions import Fraction
from functools import cached_property
from typing import Any

import numpy as np

from tallybook.arithmetic import Real, Undefined, Value, as_written, whole_if_possible
from tallybook.formula.arrays import (
    CLOSE,
    Flags,
    Floats,
    Integers,
    as_float,
    evaluate_arrays,
    running_totals,
)
from tallybook.formula.sums import as_count
from tallybook.formula.tree import CELLS, Lookup, Tree, evaluate, variables

# So many stops with the very same float are one exact value, such as a recall of 1.
_PLATEAU = 1_000

_DRAWN = 40_000


class Sweep:
    """Cases by distinct score, most positive first. Stop `i` flags the first `i` scores.

    With `is_lower`, a lower score is more positive. With fractional `weights`, counts are floats.
    """

    def __init__(
        self, truth: Flags, scores: Floats, weights: Any = None, is_lower: bool = False
    ) -> None:
        self.is_lower = is_lower
        self._sign = -1 if is_lower else 1
        rising = -scores if is_lower else scores
        if weights is None:
            distinct, others = np.unique(rising, return_counts=True)
            found = np.searchsorted(distinct, np.sort(rising[truth]))
            hits = np.bincount(found, minlength=len(others))
            others -= hits
        else:
            distinct, found = np.unique(rising, return_inverse=True)
            hits, others = (
                np.bincount(found, weights * side).astype(weights.dtype) for side in (truth, ~truth)
            )
        self._ascending = distinct
        self.scores: Floats = -distinct[::-1] if is_lower else distinct[::-1]
        self.positives: Integers = hits[::-1]
        self.negatives: Integers = others[::-1]

    @property
    def span(self) -> tuple[float, float]:
        """The lowest score and the highest."""
        low, high = sorted(self.scores[[0, -1]].tolist())
        return low, high

    @cached_property
    def tp(self) -> Integers:
        return running_totals(self.positives)

    @cached_property
    def fp(self) -> Integers:
        return running_totals(self.negatives)

    @property
    def are_probabilities(self) -> bool:
        return not self.is_lower and bool(self.scores[0] <= 1 and self.scores[-1] >= 0)

    def rank(self, scores: Any) -> Any:
        """How many distinct scores each of these thresholds flags."""
        return len(self.scores) - np.searchsorted(self._ascending, self._sign * np.asarray(scores))

    def stop(self, threshold: Real) -> int:
        stop = int(self.rank(as_float(threshold)))
        # A threshold with more digits than a float holds may lie just past the score it equals.
        is_past = stop and self._sign * (threshold - as_written(self.scores[stop - 1])) > 0
        return stop - 1 if is_past else stop

    def flagged(self, scores: Floats, threshold: Real) -> Flags:
        stop = self.stop(threshold)
        last = self._ascending[-stop] if stop else np.inf
        flags: Flags = scores <= -last if self.is_lower else scores >= last
        return flags

    def outline(self) -> Integers:
        """Enough stops to draw a curve by: all, or a spread by score, by positives and by rank."""
        last = len(self.scores)
        if last <= _DRAWN:
            return np.arange(last + 1)
        near = np.geomspace(1, last, _DRAWN // 4).astype(np.int64)
        by_score = self.rank(np.linspace(self.scores[-1], self.scores[0], _DRAWN // 4))
        hits = np.linspace(0, self.tp[-1], _DRAWN // 4).astype(self.tp.dtype)
        by_hits = np.searchsorted(self.tp, hits)
        stops = np.sort(np.concatenate(([0, last], near, last - near, by_score, by_hits)))
        return stops[np.diff(stops, prepend=-1) > 0]

    def cell(self, name: str, stops: Any = slice(None)) -> Any:
        flagged = self.tp if name in ("tp", "fn") else self.fp
        return flagged[stops] if name in ("tp", "fp") else flagged[-1] - flagged[stops]

    def counts(self, stop: int) -> dict[str, Real]:
        total = self.tp[-1] + self.fp[-1]
        return {name: as_count(self.cell(name, stop), total) for name in CELLS}

    def values(self, tree: Tree, rest: Lookup, stops: Any = slice(None)) -> Floats:
        """A formula at these stops. `rest` gives the variables that are not cells."""
        found = evaluate_arrays(
            tree, lambda name: self.cell(name, stops) if name in CELLS else as_float(rest(name))
        )
        return np.broadcast_to(found, self.tp[stops].shape)

    def threshold(self, stop: int) -> Real:
        """The shortest decimal that gives this stop's counts; of several, the most central."""
        falling = self._ascending[::-1]
        if stop == 0:
            return self._sign * (math.floor(as_written(falling[0])) + 1)
        high = as_written(falling[stop - 1])
        if stop == len(falling):
            return self._sign * math.floor(high)
        low, scale = as_written(falling[stop]), 1
        while (first := math.floor(low * scale) + 1) > (last := math.floor(high * scale)):
            scale *= 10
        return self._sign * whole_if_possible(Fraction((first + last + 1) // 2, scale))

    def top(self, most: int) -> int:
        """The stop that flags as many as it can without passing `most` or splitting a tie."""
        return int(np.searchsorted(self.tp + self.fp, most, side="right")) - 1

    def best(self, tree: Tree, sign: int, condition: Tree | None, rest: Lookup) -> int | None:
        """The stop where `sign` times the formula is highest, among those that meet `condition`.

        A tie goes to the fewest errors, and then to the strictest threshold. Floats narrow the
        field and exact arithmetic decides.
        """
        values = sign * self.values(tree, rest)
        allowed = np.ones(len(values)) if condition is None else self.values(condition, rest)
        usable = np.isfinite(values) & (allowed > 0)
        value_at, holds_at = self._exactly(tree, rest), self._exactly(condition or tree, rest)
        errors = self.fp - self.tp
        while usable.any():
            peak = values[usable].max()
            near = np.flatnonzero(usable & (values >= peak - CLOSE * max(1, abs(peak))))
            usable[near] = False
            winner, record = None, None
            plateau = len(near) > _PLATEAU and values[near].min() == peak
            for stop in map(int, near[np.argsort(errors[near], kind="stable")]):
                value = value_at(stop)
                if isinstance(value, Undefined) or (record is not None and sign * value <= record):
                    continue
                if allowed[stop] == 1 or holds_at(stop) is True:
                    winner, record = stop, sign * value
                    if plateau:
                        break
            if winner is not None:
                return winner
            # Settle every doubt now, or each could cost a pass over all the stops.
            doubtful = np.flatnonzero(usable & (allowed < 1))
            usable[doubtful] = [holds_at(stop) is True for stop in doubtful.tolist()]
            allowed = np.ones(len(values))
        return None

    def _exactly(self, tree: Tree, rest: Lookup) -> Callable[[int], Value]:
        """The exact value at a stop, worked out once for each set of the cells that it reads."""
        cells = sorted(variables(tree) & set(CELLS))
        known: dict[tuple[Real, ...], Value] = {}
        total = self.tp[-1] + self.fp[-1]

        def at(stop: int) -> Value:
            key = tuple(as_count(self.cell(name, stop), total) for name in cells)
            if key not in known:
                counts = dict(zip(cells, key, strict=True))
                known[key] = evaluate(
                    tree, lambda name: counts[name] if name in counts else rest(name)
                )
            return known[key]

        return at

    def corners(self) -> list[int]:
        """The stops on the ROC curve's convex hull. Whatever the prices, the cheapest is one."""
        found = {0, len(self.scores)}
        pending = [(0, len(self.scores), side) for side in (1, -1)]
        while pending:
            start, end, side = pending.pop()
            tp, fp = (
                self.tp[start : end + 1] - self.tp[start],
                self.fp[start : end + 1] - self.fp[start],
            )
            height = side * (tp * fp[-1] - fp * tp[-1])
            farthest = int(height.argmax())
            if height[farthest] > 0 and 0 < farthest < end - start:
                found.add(middle := start + farthest)
                pending += [(start, middle, side), (middle, end, side)]
        return sorted(found)
