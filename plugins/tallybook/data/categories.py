"""A column read as class labels."""

from collections import Counter, defaultdict
from collections.abc import Collection
from typing import NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray

from tallybook.data.cells import as_text
from tallybook.data.labels import label_key, natural_order, trimmed
from tallybook.data.missing import is_mark
from tallybook.data.passes import each_row


class Labels(NamedTuple):
    """A code for each row, -1 where the cell is empty, and what each code stands for."""

    codes: NDArray[np.int32]
    keys: list[str]
    names: list[str]
    spellings: list[list[str]]
    are_marks: list[bool]
    """Whether each label, such as NA, usually marks a missing value."""
    texts: list[str]
    """Every spelling in the column."""
    text_codes: NDArray[np.int32]
    """Each row's place in `texts`, or one past the last where the cell holds nothing."""

    def lacking(self, real: Collection[str]) -> NDArray[np.bool_]:
        """For each code, and last for -1: whether it is a missing value, and not a `real` label."""
        known = {*map(label_key, real)}
        marks = zip(self.keys, self.are_marks, strict=True)
        return np.array([*(is_mark and key not in known for key, is_mark in marks), True])


def places_in(texts: list[str], cells: pl.Series) -> NDArray[np.int32]:
    """Each cell's place among the column's texts, or one past the last if it holds nothing."""
    place = pl.all().cast(pl.Enum(texts)).to_physical().cast(pl.Int32).fill_null(len(texts))
    return each_row(place, cells).to_numpy()


def read_labels(cells: pl.Series, most: int) -> Labels | None:
    """The column's labels, or None if it has far more than `most`."""
    most_spellings = 2 * most + 1_000
    # A column of ids gives itself away long before its end.
    if len(cells) > 4 * most_spellings and (
        as_text(cells.head(2 * most_spellings)).n_unique() > most_spellings
    ):
        return None
    cells = as_text(cells)
    distinct = cells.unique().drop_nulls()
    if len(distinct) > most_spellings:
        return None
    texts: list[str] = sorted(distinct.to_list())
    rows = places_in(texts, cells)

    by_key: dict[str, list[int]] = defaultdict(list)
    for index, text in enumerate(texts):
        by_key[label_key(text)].append(index)
    by_key.pop("", None)
    keys = sorted(by_key, key=natural_order)

    uses = np.bincount(rows, minlength=len(texts))
    code_of = np.full(len(texts) + 1, -1, dtype=np.int32)
    names = []
    for code, key in enumerate(keys):
        code_of[by_key[key]] = code
        votes: Counter[str] = Counter()
        for index in by_key[key]:
            votes[trimmed(texts[index])] += int(uses[index])
        names.append(min(votes.items(), key=lambda vote: (-vote[1], len(vote[0]), vote[0]))[0])
    codes = code_of[rows]
    codes.flags.writeable = False
    spellings = [[texts[index] for index in by_key[key]] for key in keys]
    marks = [is_mark(name) for name in names]
    return Labels(codes, keys, names, spellings, marks, texts, rows)
