"""Cells that say that there is no value."""

import numpy as np
import polars as pl
from numpy.typing import NDArray

from tallybook.data.cells import as_text
from tallybook.data.passes import each_row

_MARKS = ["", ".", "na", "n/a", "n.a.", "<na>", "nan", "-nan", "null", "\\n"]
_SPREADSHEET_ERRORS = ["#n/a", "#nv", "#null!", "#div/0!", "#value!", "#num!", "#ref!", "#name?"]
# Each of these can be the name of a class.
_MARKS_AMONG_NUMBERS = ["none", "nil", "missing", "?", "-", "--", "–", "—", ".."]


def is_mark(label: str) -> bool:
    return label.lower() in _MARKS + _SPREADSHEET_ERRORS


def absent_cells(cells: pl.Series, among_numbers: bool) -> NDArray[np.bool_]:
    if cells.dtype.is_float():
        return cells.is_nan().fill_null(True).to_numpy()
    if cells.dtype.is_numeric():
        return cells.is_null().to_numpy()
    marks = _MARKS + _SPREADSHEET_ERRORS + (_MARKS_AMONG_NUMBERS if among_numbers else [])
    is_absent = pl.all().str.strip_chars().str.to_lowercase().is_in(marks).fill_null(True)
    return each_row(is_absent, as_text(cells)).to_numpy()
