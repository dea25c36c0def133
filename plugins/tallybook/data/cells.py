"""What every format is read into: the cells below a header, and where each row came from."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

import numpy as np
import polars as pl
from numpy.typing import NDArray

from tallybook.data.passes import each_row, matching
from tallybook.problems import Place, Problem, quoted


@dataclass(frozen=True)
class Dialect:
    """How a table was written."""

    kind: Literal["csv", "gzip", "jsonl", "parquet", "xlsx", "inline"]
    separator: str = ","
    lines_above: int = 0
    encoding: str = "utf-8"
    sheet: str | None = None
    header: tuple[str, ...] = ()
    """The header's cells, untrimmed."""
    spaced: bool = False
    """The header has spaces that start a cell, and `header` leaves them out."""


@dataclass
class RawTable:
    """Columns of cells. Those of a Parquet file keep their types; all others are text."""

    names: list[str]
    """One for each column, trimmed; empty where the header gives none."""
    columns: list[pl.Series]
    dialect: Dialect
    header: Place
    first_line: int
    kept: NDArray[np.intp] | None = field(default=None, repr=False)
    """Once blank rows are gone, the position that each row had among them."""
    written_empty: Sequence[int] = ()
    """In text of two named columns, the positions of the blank rows that hold their separator."""
    faults: dict[int, Problem] = field(default_factory=dict)
    """Why a column cannot be used. That matters only once an example names it."""
    _floats: dict[int, tuple[pl.Series, pl.Series]] = field(default_factory=dict, init=False)

    @property
    def height(self) -> int:
        return len(self.columns[0]) if self.columns else 0

    def cell(self, column: int, row: int) -> str:
        cells = self.columns[column]
        text = cells[row] if cells.dtype == pl.String else as_text(cells.slice(row, 1))[0]
        return str(text or "")

    def floats(self, column: int) -> tuple[pl.Series, pl.Series]:
        """A column's cells, as text unless they are numbers, and each plain one as a double."""
        if column not in self._floats:
            cells = self.columns[column]
            # A 32-bit 0.7 widens to 0.699999988, so it goes by way of its shortest decimal.
            if cells.dtype != pl.Float64 and not cells.dtype.is_integer():
                cells = as_text(cells)
            numbers = each_row(pl.all().cast(pl.Float64, strict=False), cells)
            self._floats[column] = cells, numbers.rechunk()
        return self._floats[column]

    def place(self, row: int) -> Place:
        line = self.first_line + (row if self.kept is None else int(self.kept[row]))
        if self.dialect.kind in ("csv", "gzip", "inline"):
            for cells in self.columns:
                line += int(cells.head(row).str.count_matches("\n", literal=True).sum())
        return Place(self.header.file, line)

    def problem(self, message: str, row: int | None = None) -> Problem:
        """A fault in a row, or else in the header."""
        if self.dialect.sheet is not None:
            message = f"in the sheet {quoted(self.dialect.sheet)}, {message}"
        return Problem(message, self.header if row is None else self.place(row))

    def without_blank_rows(self) -> "RawTable":
        # In CSV, a cell with a line break is never blank here, so that `place` can count it.
        filled = r"\S" if self.dialect.kind == "xlsx" else r"[\S\n]"
        blank = None
        for cells in self.columns:
            suspects = cells if blank is None else cells.gather(blank)
            empty = ~matching(filled, suspects)
            blank = np.flatnonzero(empty) if blank is None else blank[empty]
            if not len(blank):
                return self
        keep = np.ones(self.height, dtype=bool)
        keep[blank] = False
        mask = pl.Series(keep)
        columns = [cells.filter(mask) for cells in self.columns]
        return replace(self, columns=columns, kept=np.flatnonzero(keep))

    def with_written_empty_rows(self) -> "RawTable":
        assert self.kept is not None
        positions = np.concatenate((self.kept, self.written_empty))
        order = np.argsort(positions)
        padded = (cells.extend_constant(None, len(self.written_empty)) for cells in self.columns)
        columns = [cells.gather(order) for cells in padded]
        return replace(self, columns=columns, kept=positions[order], written_empty=())


def as_text(cells: pl.Series) -> pl.Series:
    """Cells of any type as text, with null for what has none."""
    if cells.dtype == pl.String:
        return cells
    if cells.dtype == pl.Float16:
        # Polars would print the 0.9 of this type as 0.89990234. NumPy gives the shortest decimal.
        bits, rows = np.unique(cells.to_numpy().view(np.uint16), return_inverse=True)
        texts = [None if np.isnan(value) else str(value) for value in bits.view(np.float16)]
        return pl.Series(texts, dtype=pl.String).gather(rows)
    if cells.dtype.is_float():
        cells = cells.fill_nan(None)
    try:
        return cells.cast(pl.String)
    except pl.exceptions.PolarsError:
        return pl.Series([None] * len(cells), dtype=pl.String)


def nested_cells(column: str, place: Place) -> Problem:
    return Problem(
        f"the column {quoted(column)} holds lists or records. "
        "Save it with one label or number in each cell.",
        place,
    )
