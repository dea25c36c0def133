"""One pass down some columns, shared among the cores if they are long."""

import numpy as np
import polars as pl
from numpy.typing import NDArray

# Sharing out fewer rows than this costs more than it saves.
_LONG = 50_000


def each_row(formula: pl.Expr, *columns: pl.Series) -> pl.Series:
    """A value for each row. The formula reads the columns as `pl.all()`."""
    frame = pl.DataFrame([cells.alias(str(index)) for index, cells in enumerate(columns)])
    if frame.height < _LONG:
        return frame.select(formula).to_series()
    return frame.lazy().select(formula).collect(engine="streaming").to_series()


def matching(pattern: str, *columns: pl.Series) -> NDArray[np.bool_]:
    """Whether the pattern is in any cell of each row."""
    is_found = pl.any_horizontal(pl.all().str.contains(pattern)).fill_null(False)
    return each_row(is_found, *columns).to_numpy()
