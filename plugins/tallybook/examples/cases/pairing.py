"""Whether two examples are the same cases, and how they line up if they are."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np

from tallybook.data.labels import label_key
from tallybook.examples.cases.cases import Cases
from tallybook.examples.example import Example
from tallybook.formula.arrays import Flags, Integers
from tallybook.problems import Problem, quoted

_TOO_MANY_FOR_LUCK = 20


def are_paired(a: Example, b: Example) -> bool:
    """True for the same cases, False for separate ones; anything between is a problem."""
    if a.cases and b.cases:
        return line_up(a, b) is not None
    if a.cases or b.cases:
        return False
    if a.origin == b.origin:
        return True
    if a.declared is not None and a.declared is b.declared:
        raise _partly_shared(a, b)
    return False


def line_up(a: Example, b: Example) -> Integers | None:
    """For each of `a`'s cases, its place among `b`'s. None if they are separate cases."""
    if (key := ("lined up", b)) not in a.memo:
        first, second = with_shared_classes(a, b)
        by = _by_id if first.has_ids and second.has_ids else _by_row
        a.memo[key] = by(a, b, first, second)
    order: Integers | None = a.memo[key]
    return order


def with_shared_classes(a: Example, b: Example) -> tuple[Cases, Cases]:
    """Their cases, with each class at one place in both, in whatever order each lists them.

    If each has a class that the other lacks, they may only be called otherwise, and stay put.
    """
    first, second = a.need_cases("pairing"), b.need_cases("pairing")
    ours, theirs = ([*map(label_key, each.class_names)] for each in (a, b))
    fewer, more = sorted((ours, theirs), key=len)
    if ours == theirs or not fewer or not {*fewer} <= {*more}:
        return first, second
    return _recoded(first, ours, more), _recoded(second, theirs, more)


def _recoded(cases: Cases, classes: list[str], wanted: list[str]) -> Cases:
    """A truth is a flag for each class, a flag for the first of two, or a class's place."""
    places = np.array([wanted.index(name) for name in classes])
    truth: Any
    if cases.truth.ndim > 1:
        truth = np.zeros((len(cases), len(wanted)), dtype=bool)
        truth[:, places] = cases.truth
    elif cases.truth.dtype == bool:
        truth = np.where(cases.truth, places[0], places[1])
    else:
        truth = places[cases.truth]
    return replace(cases, truth=truth)


def truths_differ(a: Any, b: Any) -> Flags:
    """Which cases break the match between two lists of truths, whatever each calls its classes."""
    if any(truths.dtype.kind == "f" or truths.ndim > 1 for truths in (a, b)):
        is_alike = a.shape == b.shape
        return (a != b).reshape(len(a), -1).any(axis=1) if is_alike else np.ones(len(a), bool)
    a, b = a.astype(np.int64), b.astype(np.int64)
    table = np.zeros((a.max() + 1, b.max() + 1), dtype=np.int64)
    np.add.at(table, (a, b), 1)
    odd: Flags = (table.argmax(axis=1)[a] != b) | (table.argmax(axis=0)[b] != a)
    return odd


def _by_row(a: Example, b: Example, first: Cases, second: Cases) -> Integers | None:
    if first.origin == second.origin:
        if np.array_equal(first.rows, second.rows):
            return np.arange(len(first))
        if np.isin(first.rows, second.rows).any():
            raise _partly_shared(a, b)
    if _may_be_the_same(first, second, a.dropped + b.dropped) or _agree_by_name(first, second):
        raise Problem(
            f"{quoted(a.name)} and {quoted(b.name)} have the same truths in other rows, so they "
            "may be the same cases or separate ones. Give both an 'id', the column that names "
            "each case: equal ids are paired, and cases that share none are separate."
        )
    return None


def _may_be_the_same(first: Cases, second: Cases, dropped: int) -> bool:
    if not first.table or not second.table or _truths_apart(first, second) > dropped:
        return False
    if first.origin != second.origin:
        return True
    # The halves of a stratified split have the same truths too, but no column of shared ids.
    for column in first.table.columns:
        with suppress(Problem):
            ours, theirs = (first.table.texts(column).gather(c.rows) for c in (first, second))
            are_ids = ours.n_unique() == len(ours) and theirs.n_unique() == len(theirs)
            if are_ids and ours.is_in(theirs.implode()).sum() >= max(1, len(ours) - dropped):
                return True
    return False


def _agree_by_name(first: Cases, second: Cases) -> bool:
    """Whether two files have a column of ids, and the same truth for each id that they share."""
    if not first.table or not second.table or first.origin == second.origin:
        return False
    for column in sorted({*first.table.columns} & {*second.table.columns}):
        with suppress(Problem):
            ours, theirs = (
                table.texts(column).gather(cases.rows)
                for table, cases in ((first.table, first), (second.table, second))
            )
            if not (ours.is_unique().all() and theirs.is_unique().all()):
                continue
            places = _places_among(theirs, ours)
            shared = places >= 0
            if shared.sum() < max(_TOO_MANY_FOR_LUCK, min(len(ours), len(theirs)) / 2):
                continue
            truths, others = first.truth[shared], second.truth[places[shared]]
            if (truths != truths[0]).any() and not truths_differ(truths, others).any():
                return True
    return False


def _truths_apart(first: Cases, second: Cases) -> int:
    """How many cases would have to go for the two to hold the same truths, in any order."""
    if first.truth.shape[1:] != second.truth.shape[1:]:
        return len(first) + len(second)
    both = np.concatenate((first.truth, second.truth))
    codes = np.unique(both, axis=0 if both.ndim > 1 else None, return_inverse=True)[1].ravel()
    signs = np.repeat([1, -1], [len(first), len(second)])
    return int(np.abs(np.bincount(codes, signs)).sum())


def _by_id(a: Example, b: Example, first: Cases, second: Cases) -> Integers | None:
    ours, theirs = unique_ids(a), unique_ids(b)
    order = _places_among(theirs, ours)
    if (order < 0).all():
        if first.origin == second.origin and np.isin(first.rows, second.rows).any():
            raise _partly_shared(a, b)
        if (alike := _loosely(ours).is_in(_loosely(theirs).implode())).any():
            case = alike.arg_true()[0]
            raise Problem(
                f"{first.place(case)}: the id {quoted(ours[case])} is in {quoted(b.name)} too, but "
                "with other zeros or letter case. Write the ids alike or, if these are separate "
                "cases, give one set a prefix."
            )
        return None
    if (order < 0).any() or len(first) != len(second):
        raise _partly_shared(a, b)
    are_same_rows = first.origin == second.origin and np.array_equal(first.rows, second.rows[order])
    if not are_same_rows and (odd := truths_differ(first.truth, second.truth[order])).any():
        case = int(odd.argmax())
        raise Problem(
            f"the case {quoted(ours[case])} has one truth at {first.place(case)} and another at "
            f"{second.place(order[case])}. Correct one, or check the column of ids."
        )
    return order


def _places_among(known: Any, ids: Any) -> Integers:
    """Where each of the ids stands among the `known` ones, or -1."""
    places = ids.replace_strict(known, np.arange(len(known)), default=-1)
    return np.asarray(places.to_numpy(), np.int64)


def _loosely(ids: Any) -> Any:
    """Ids without what a spreadsheet or a typist may change."""
    return ids.str.to_lowercase().str.replace_all(r"(^|\D)0+(\d)", "${1}${2}")


def unique_ids(example: Example) -> Any:
    """Rows that share an id are not independent, and have no one partner in another example."""
    if "ids" in example.memo:
        return example.memo["ids"]
    cases = example.need_cases("pairing")
    ids = cases.ids()
    if len(repeats := np.flatnonzero(~ids.is_first_distinct().to_numpy())):
        case = int(repeats[0])
        raise Problem(
            f"{cases.place(case)}: the id {quoted(ids[case])} comes twice in "
            f"{quoted(example.name)}, so its rows are not separate cases. Keep one row for each "
            "id with .where, or list more columns under 'id'."
        )
    example.memo["ids"] = ids
    return ids


def _partly_shared(a: Example, b: Example) -> Problem:
    return Problem(
        f"{quoted(a.name)} and {quoted(b.name)} share some cases but cannot be paired case by "
        "case. Compare them on the same cases, or on separate ones. If one drops rows that the "
        "other keeps, list both columns for both: 'missing: {drop: [first, second]}'."
    )
