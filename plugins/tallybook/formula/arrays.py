"""A formula's value for many sets of counts at once, in floats. NaN stands for undefined."""

import sys
from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tallybook.arithmetic import COMPARISONS, Undefined, Value
from tallybook.formula.tree import Named, Operation, Sum, Tree, Variable, evaluate

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]
Flags = NDArray[np.bool_]
ArrayLookup = Callable[[Any], Any]

CLOSE = 1e-12


def running_totals(values: NDArray[Any]) -> NDArray[Any]:
    """From 0 to their sum: where each begins if they lie end to end, and where the last ends."""
    totals = np.zeros(len(values) + 1, np.promote_types(values.dtype, np.int64))
    np.cumsum(values, out=totals[1:])
    return totals


def _round(values: Any, places: Any = 0) -> Any:
    scale = 10.0**places
    # A float may lie a hair under the half that it stands for.
    return np.sign(values) * np.floor(np.abs(values) * scale * (1 + CLOSE) + 0.5) / scale


_OPERATIONS: dict[str, Callable[..., Any]] = {
    "+": lambda *x: reduce(np.add, x),
    "-": np.subtract,
    "*": lambda *x: reduce(np.multiply, x),
    "/": lambda a, b: np.where(b == 0, np.nan, np.divide(a, b)),
    "**": lambda a, b: np.where(np.isnan(a + b) | ((a == 0) & (b < 0)), np.nan, np.power(a, b)),
    "neg": np.negative,
    "abs": np.abs,
    "sqrt": np.sqrt,
    "log": np.log,
    "log2": np.log2,
    "exp": np.exp,
    "round": _round,
    "min": lambda *x: reduce(np.minimum, x),
    "max": lambda *x: reduce(np.maximum, x),
    "or_zero": np.nan_to_num,
    "defined": lambda x: 1.0 - np.isnan(x),
    "and": lambda *x: reduce(np.minimum, x),
    "or": lambda *x: reduce(np.maximum, x),
    "not": lambda x: 1 - x,
}


def as_float(value: Value) -> float:
    if isinstance(value, Undefined):
        return np.nan
    return float(max(-sys.float_info.max, min(value, sys.float_info.max)))


def evaluate_arrays(tree: Tree, lookup: ArrayLookup) -> Any:
    """A condition gives 1 or 0, or 0.5 where floats cannot tell and exact arithmetic must."""
    if isinstance(tree, Variable):
        return np.asarray(lookup(tree.name), dtype=float)
    if isinstance(tree, Sum):
        return np.asarray(lookup(tree), dtype=float)
    if isinstance(tree, Named) and not tree.subject:
        return evaluate_arrays(tree.tree, lookup)
    if not isinstance(tree, Operation):
        return np.float64(as_float(evaluate(tree, lookup)))
    args = [evaluate_arrays(arg, lookup) for arg in tree.args]
    with np.errstate(all="ignore"):
        if tree.op not in COMPARISONS:
            return _OPERATIONS[tree.op](*args)
        clear = np.abs(args[0] - args[1]) > CLOSE * np.maximum(1, np.abs(args[0]))
        return np.where(clear, COMPARISONS[tree.op](*args), 0.5)
