"""The steps of a worked formula: symbols, numbers put in, sums, result. Each is true as printed."""

from dataclasses import dataclass, replace
from itertools import chain
from typing import NamedTuple

from tallybook.arithmetic import Real, Undefined, Value, size
from tallybook.formula.notation import as_text
from tallybook.formula.tree import (
    Lookup,
    Named,
    Number,
    Operation,
    Tree,
    Variable,
    evaluate,
    is_op,
    rewrite,
    walk,
)
from tallybook.text import rounding

_SHORT_DECIMAL = 4
_MOST_PLACES = 16
_LARGE = 10_000
_MAY_NOT_END = ("/", "sqrt", "log", "log2", "exp")


class Step(NamedTuple):
    sign: str
    tree: Tree


class Working(NamedTuple):
    steps: list[Step]
    sign: str
    value: Value
    result: str


def work(tree: Tree, lookup: Lookup, style: str, live: bool = False) -> Working:
    """With `live`, the steps have a shape that suits any whole counts, not only these."""
    value = evaluate(tree, lookup)
    style = rounding.prose_style(style)
    result = rounding.text(value, style)
    # Numbers are rounded on the way only where they must be, and then keep enough digits that a
    # reader who carries on from them reaches the same result.
    # A fraction is put inside another only if no short decimals lead to that result.
    flat = (_Filler(places, live, stacks=False) for places in range(2, _SHORT_DECIMAL + 1))
    stacked = (_Filler(places, live, stacks=True) for places in range(2, _MOST_PLACES + 1))
    for filler in stacked if live else chain(flat, stacked):
        filled = filler.fill(tree, lookup)
        # A name that is stuck may be another example's, which `lookup` does not know.
        reached = evaluate(filled, lookup) if filler.rounded and not filler.stuck else value
        if not filler.rounded or rounding.text(reached, style) == result:
            steps = [Step("=", tree), Step("≈" if filler.rounded else "=", filled)]
            steps.append(
                Step(
                    "=",
                    _summed(filled if live or filler.stuck else _unstacked(filled), keep_top=True),
                )
            )
            break
    else:
        steps, reached = [Step("=", tree)], value
    if filler.stuck:
        steps, reached = steps[:1], value
    shown, last = [steps[0]], as_text(tree)
    for step in steps[1:]:
        if isinstance(step.tree, Operation) and (text := as_text(step.tree)) != last:
            shown.append(step)
            last = text
    exact = rounding.is_exact(value, style) and (len(shown) == 1 or reached == value)
    return Working(shown, "=" if exact else "≈", value, result)


@dataclass
class _Filler:
    """Puts numbers in place of names."""

    places: int
    live: bool
    stacks: bool
    """Whether a metric may be spelled out as a fraction inside or beside another fraction."""
    rounded: bool = False
    stuck: bool = False

    def fill(self, tree: Tree, lookup: Lookup, near_fraction: bool = False) -> Tree:
        if isinstance(tree, Operation):
            if tree.op == "or_zero" and isinstance(evaluate(tree.args[0], lookup), Undefined):
                return Number(0)
            near_fraction |= any(is_op(each, "/") for each in (tree, *tree.args))
            args = tuple(self.fill(arg, lookup, near_fraction) for arg in tree.args)
            return args[0] if tree.op == "or_zero" else Operation(tree.op, args, tree.reason)
        if isinstance(tree, Number):
            return tree if _is_short(tree.value, 40) else self._number(tree.value, None)
        value = evaluate(tree, lookup)
        if isinstance(tree, Named):
            if not self.live and isinstance(value, Real) and _is_short(value, _SHORT_DECIMAL):
                return Number(value, tree, 2 if tree.style in ("decimal", "percent") else 0)
            inner = _Filler(self.places, self.live, self.stacks)
            scope = tree.subject.variable if tree.subject else lookup
            spelled = _summed(inner.fill(tree.tree, scope))
            simple = not (inner.rounded or inner.stuck) and len(as_text(spelled)) <= 24
            fits = simple and (self.stacks or not near_fraction)
            if self.live or fits or isinstance(value, Undefined):
                self.rounded |= inner.rounded
                self.stuck |= inner.stuck
                return spelled
        if isinstance(value, Undefined):
            self.stuck = True
            return tree
        return self._number(value, tree)

    def _number(self, value: Real, source: Tree | None) -> Number:
        if _is_short(value, 40 if self.live else max(self.places, _SHORT_DECIMAL)):
            return Number(value, source)
        self.rounded = True
        # The decimals of a large number are the last that could matter.
        least = self.places - 2 if size(value) >= _LARGE else self.places
        places = rounding.honest_places(value, least)
        return Number(rounding.rounded(value, places), source, places)


def _is_short(value: Real, most: int) -> bool:
    places = rounding.exact_places(value)
    return places is not None and places <= most


def _unstacked(tree: Tree) -> Tree:
    """Carry out the divisions inside a fraction, if all give short decimals, as 3 ÷ 2 does."""

    def divided(node: Tree) -> Tree:
        value = evaluate(node, lambda name: 0) if is_op(node, "/") else None
        if isinstance(value, Real) and _is_short(value, _SHORT_DECIMAL):
            return Number(value)
        return node

    if not isinstance(tree, Operation) or tree.op != "/":
        return tree
    args = tuple(rewrite(arg, divided) for arg in tree.args)
    is_flat = not any(is_op(node, "/") for arg in args for node in walk(arg))
    return replace(tree, args=args) if is_flat else tree


def _summed(tree: Tree, keep_top: bool = False) -> Tree:
    """Carry out everything that cannot need rounding: all but divisions, roots and the like."""
    if isinstance(tree, Number) and isinstance(tree.source, Variable):
        # A sum of one cell, so that it is no longer drawn as that cell's chip.
        return replace(tree, source=Operation("+", (tree.source,)))
    if not isinstance(tree, Operation):
        return tree
    args = tuple(_summed(arg) for arg in tree.args)
    summed = Operation(tree.op, args, tree.reason)
    numbers = [arg for arg in args if isinstance(arg, Number)]
    if keep_top or len(numbers) < len(args) or is_op(tree, *_MAY_NOT_END):
        return summed
    if tree.op == "**":
        power = numbers[1]
        if power.source or power.value < 0 or power.value.denominator != 1:
            return summed
    value = evaluate(summed, lambda name: 0)
    assert not isinstance(value, Undefined)
    return Number(value, Operation(tree.op, tuple(arg.source or arg for arg in numbers)))
