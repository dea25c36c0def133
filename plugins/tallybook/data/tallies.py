"""Telling a table of counts from a table of cases."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

import polars as pl

from tallybook.data.table import Table
from tallybook.problems import Problem

# A larger table in which truths and calls repeat is one of cases.
_MOST_COLUMNS, _MOST_ROWS = 8, 20_000


def tally_columns(table: Table, codes: Sequence[Any], named: Sequence[str]) -> list[str]:
    """The unnamed columns that may say how many cases each row stands for.

    `codes` has the truths, the calls and any groups, as numbers. In a table of counts no two rows
    are alike in those, or else in those and the table's other factors, such as a site or a fold.
    """
    are_distinct = _are_distinct(codes)
    if not are_distinct and (len(table.columns) > _MOST_COLUMNS or table.height > _MOST_ROWS):
        return []
    counts = _unnamed(table.whole_number_columns(), table, named)
    if are_distinct or not counts:
        return counts
    factors = {}
    for name in _unnamed(dict.fromkeys(table.columns), table, named):
        with suppress(Problem):
            if 2 * (cells := table.texts(name)).n_unique() <= table.height:
                factors[name] = cells
    return [
        name
        for name in counts
        if _are_crossed(codes, [cells for other, cells in factors.items() if other != name])
    ]


def share_columns(table: Table, codes: Sequence[Any], named: Sequence[str]) -> list[str]:
    """The same for shares. In two rows, those could as well be the chances of two classes."""
    if table.height > 2 and _are_distinct(codes):
        return _unnamed(table.share_columns(), table, named)
    return []


def score_tally_columns(
    table: Table, codes: Sequence[Any], named: Sequence[str], scores: Any
) -> list[str]:
    """The same for a scale: most of its scores recur, and yet no two rows are alike."""
    is_a_scale = table.height <= _MOST_ROWS and 3 * len(set(scores.tolist())) <= 2 * table.height
    if is_a_scale and _are_distinct([*codes, scores]):
        return _unnamed(table.whole_number_columns(), table, named)
    return []


def _unnamed(columns: Iterable[str], table: Table, named: Sequence[str]) -> list[str]:
    taken = {*map(table.column, named)}
    return [name for name in columns if name not in taken]


def _are_crossed(codes: Sequence[Any], factors: Sequence[pl.Series]) -> bool:
    """Whether each stratum holds a confusion matrix, and not just one case of each class."""
    if not factors or 2 * _distinct_rows(factors) > len(factors[0]):
        return False
    return _are_distinct([*codes, *factors]) and not _are_distinct([codes[0], *factors])


def _are_distinct(columns: Sequence[Any]) -> bool:
    # Most tables give themselves away at once.
    parts = ([cells[:1_000] for cells in columns], columns)
    return all(_distinct_rows(part) == len(part[0]) for part in parts)


def _distinct_rows(columns: Sequence[Any]) -> int:
    return pl.DataFrame({str(index): cells for index, cells in enumerate(columns)}).n_unique()
