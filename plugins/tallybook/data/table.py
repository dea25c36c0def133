"""A checked table of cases, whose columns are read as labels or scores when first asked for."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import Self

import numpy as np
import polars as pl
from numpy.typing import NDArray

from tallybook.data.categories import Labels, read_labels
from tallybook.data.cells import RawTable, as_text
from tallybook.data.labels import folded
from tallybook.data.missing import absent_cells
from tallybook.data.numbers import holds_counts, holds_shares, read_numbers, sign_of
from tallybook.data.passes import each_row
from tallybook.data.readers.headers import no_column
from tallybook.data.refusals import check_size
from tallybook.data.summary_rows import marked_rows, refuse_summaries
from tallybook.problems import Place, Problem, quoted


class Table:
    """Rows are numbered from 0. The arrays that it gives are shared, and so are read-only."""

    def __init__(self, raw: RawTable, content: str) -> None:
        self.name = raw.header.file
        self.height = raw.height
        self.columns = list(dict.fromkeys(name for name in raw.names if name))
        self.digest = f"{content}:{raw.dialect.sheet or ''}:{raw.dialect.lines_above}"
        self.format, self.sheet = raw.dialect.kind, raw.dialect.sheet
        self._raw = raw
        self._labels: dict[int, Labels] = {}
        self._scores: dict[int, NDArray[np.float64]] = {}
        self._checked: set[tuple[int, ...]] = set()
        self._indices: dict[str, list[int]] = defaultdict(list)
        for index, name in enumerate(raw.names):
            if name:
                self._indices[folded(name)].append(index)

        check_size(self.name, rows=self.height)

    @cached_property
    def _marked_rows(self) -> NDArray[np.bool_]:
        return marked_rows(self._raw)

    @cached_property
    def with_empty_rows(self) -> "Table":
        """For a reader to whom empty cells are values: a row of two, and no more, is a case.

        In a wider table, a case would have something in another column, such as its id.
        """
        raw = self._raw
        if len(self.columns) > 2 or raw.kept is None:
            return self
        if raw.dialect.kind == "xlsx" and raw.kept[-1] >= self.height:
            raise raw.problem(
                "there are empty rows, which may be gaps or cases with two empty cells. Add a "
                "column of ids, filled in for every case."
            )
        return Table(raw.with_written_empty_rows(), self.digest) if raw.written_empty else self

    def having(self, columns: Sequence[str]) -> Self:
        """The table itself, once each name means one column and each row is a case in those."""
        named = tuple(sorted({self._index(column) for column in columns}))
        if not self.height:
            raise self._raw.problem("there are no rows below the header. Add a row for each case.")
        if named not in self._checked:
            refuse_summaries(self._raw, named, self._marked_rows)
            self._checked.add(named)
        return self

    def column(self, name: str) -> str:
        """The header's own spelling of a column's name."""
        return self._raw.names[self._index(name)]

    def labels(self, column: str, most: int = 10_000) -> Labels:
        index = self._index(column)
        labels = self._labels.get(index) or read_labels(self._raw.columns[index], most)
        if labels is None or len(labels.keys) > most:
            raise Problem(
                f"the column {quoted(self.column(column))} of {self.name} has more than "
                f"{most:,} different values, so it looks like ids or scores. "
                "Name a column of classes."
            )
        self._labels[index] = labels
        return labels

    def scores(self, column: str) -> NDArray[np.float64]:
        """A number for each row; NaN where the cell is empty or not a finite number."""
        index = self._index(column)
        if index not in self._scores:
            self._scores[index] = read_numbers(self._raw, index)
        return self._scores[index]

    def sign(self, column: str) -> str:
        """The % or the currency that a column's numbers are written with, if any."""
        return sign_of(self._raw.columns[self._index(column)])

    def absent(self, column: str, among_numbers: bool = False) -> NDArray[np.bool_]:
        """Whether each cell is empty, or is a usual mark of a missing value such as NA.

        Marks that could be a class, such as None and a dash, count only `among_numbers`.
        """
        return absent_cells(self._raw.columns[self._index(column)], among_numbers)

    def texts(self, column: str) -> pl.Series:
        """Each cell without its padding. An empty cell is the empty string."""
        cells = as_text(self._raw.columns[self._index(column)])
        return each_row(pl.all().str.strip_chars().fill_null(""), cells)

    def whole_number_columns(self) -> list[str]:
        """The columns that could be counts: whole numbers from 0 up, but not row numbers."""
        columns = zip(self._raw.names, self._raw.columns, strict=True)
        return [name for name, cells in columns if name and holds_counts(cells)]

    def share_columns(self) -> list[str]:
        """The columns that could be each row's share of all the cases."""
        raw = self._raw
        return [name for index, name in enumerate(raw.names) if name and holds_shares(raw, index)]

    def is_plain(self, numbers: Sequence[str]) -> bool:
        """Whether any program would read it so, unaided, with numbers in these columns."""
        raw, dialect = self._raw, self._raw.dialect
        is_csv = self.format in ("csv", "inline") and not dialect.spaced
        is_csv = is_csv and (dialect.separator, dialect.encoding) == (",", "utf-8")
        cells = (raw.columns[self._index(column)] for column in numbers)
        return (
            (is_csv or self.format in ("parquet", "xlsx"))
            and dialect.lines_above == 0
            and list(dialect.header) == raw.names
            and raw.first_line <= raw.header.line + 1
            and raw.kept is None
            and not any(each.cast(float, strict=False).has_nulls() for each in cells)
        )

    def cell(self, column: str, row: int) -> str:
        """The text of a cell, as the file has it."""
        return self._raw.cell(self._index(column), int(row))

    def place(self, row: int) -> Place:
        """A row's line in the file. This takes a pass over the rows above it."""
        return self._raw.place(int(row))

    def _index(self, name: str) -> int:
        indices = self._indices.get(folded(name))
        if not indices:
            raise no_column(self.name, name, self.columns)
        if len(indices) > 1:
            raise self._repeated(name)
        if fault := self._raw.faults.get(indices[0]):
            raise Problem(fault.message, fault.place)
        return indices[0]

    def _repeated(self, name: str) -> Problem:
        first, second, *_ = self._indices[folded(name)]
        return self._raw.problem(
            f"the column name {quoted(name)} is repeated, in columns {first + 1} and "
            f"{second + 1}. Rename or delete one of them."
        )
