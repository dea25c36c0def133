"""The rows behind an example, as arrays. A kind adds its own arrays in a subclass."""

from collections.abc import Collection, Hashable
from dataclasses import dataclass, fields, replace
from functools import cached_property, reduce
from typing import TYPE_CHECKING, Any, NamedTuple, Self, TypeVar

import numpy as np

from tallybook import limits
from tallybook.arithmetic import Real
from tallybook.data.labels import find_label
from tallybook.formula.arrays import Flags, Integers
from tallybook.formula.sums import as_count
from tallybook.problems import Place, Problem, listed, quoted

if TYPE_CHECKING:
    import polars as pl

    from tallybook.data.categories import Labels
    from tallybook.data.table import Table

Other = TypeVar("Other", bound="Cases")


def as_ids(texts: "pl.Series") -> "pl.Series":
    """A whole number is one id however a program printed it: 7.0 is 7."""
    if not texts.str.contains(".0", literal=True).any():
        return texts
    return texts.str.replace(r"^(\d+)\.0+$", "${1}")


class LeftOut(NamedTuple):
    """The table's rows that lack a value, and how many cases each stands for."""

    rows: Integers
    counts: Integers

    def among(self, chosen: Flags) -> "LeftOut":
        return LeftOut(self.rows[chosen], self.counts[chosen])


@dataclass(frozen=True, eq=False, kw_only=True)
class Cases:
    """Every array here has one entry for each case."""

    origin: Hashable
    """Equal for cases of one file or one simulation."""
    truth: Any
    predicted: Any = None
    scores: Any = None
    weights: Any = None
    """Above zero: integers if all are whole, and otherwise floats."""
    table: "Table | None" = None
    kept: Integers | None = None
    """Each case's row in the table, unless the cases are just its rows."""
    truth_column: str = ""
    id_columns: tuple[str, ...] = ()
    group: str = ""
    renamed: Collection[str] = ()
    """Labels that the author has named. One such as NA is then a label, not a missing value."""
    filters: tuple[tuple[str, str], ...] = ()
    """The column and the label's key of each `.where` that chose these rows."""
    left_out: LeftOut | None = None
    is_call_tied: Flags | None = None
    """Where each call is the class with the highest score: whether several classes share it."""

    def __len__(self) -> int:
        return len(self.truth)

    @property
    def rows(self) -> Integers:
        return np.arange(len(self)) if self.kept is None else self.kept

    @cached_property
    def tied_calls(self) -> int:
        return 0 if self.is_call_tied is None else int(self.is_call_tied.sum())

    @property
    def has_ids(self) -> bool:
        return bool(self.id_columns)

    def ids(self) -> Any:
        """A Polars series of texts."""
        assert self.table is not None
        parts = (as_ids(self.table.texts(column).gather(self.rows)) for column in self.id_columns)
        return reduce(lambda left, right: left + " \x1f " + right, parts)

    def overlaps(self, other: "Cases") -> bool:
        """Whether they are known to share a case."""
        if self.origin == other.origin and np.isin(self.rows, other.rows).any():
            return True
        return self.has_ids and other.has_ids and self.ids().is_in(other.ids().implode()).any()

    def place(self, case: Any) -> Place:
        """A case's line in its file."""
        assert self.table is not None
        return self.table.place(int(self.rows[case]))

    def weights_or_ones(self) -> Any:
        return np.ones(len(self), dtype=np.int64) if self.weights is None else self.weights

    def tally(self, codes: Any, size: int) -> list[Real]:
        """How many cases have each code, from 0 up to `size`, by weight if they have weights."""
        sums = np.bincount(codes, self.weights, size)
        counts: list[Real] = sums.tolist()
        if self.weights is None:
            return counts
        total = sums.sum()
        return [as_count(count, total) for count in counts]

    def recast(self, kind: type[Other], **changes: Any) -> Other:
        """The same rows, as the cases of another kind."""
        shared = {field.name: getattr(self, field.name) for field in fields(Cases)}
        return kind(**(shared | changes))

    def take(self, indices: Integers) -> Self:
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        taken = {k: value[indices] for k, value in values.items() if isinstance(value, np.ndarray)}
        changes: dict[str, Any] = {"kept": indices} | taken
        return replace(self, **changes)

    def _column(self, column: str) -> "Labels":
        if self.table is None:
            raise Problem("these cases have no columns. Use an example with 'data'.")
        labels = self.table.labels(column)
        return labels if self.kept is None else labels._replace(codes=labels.codes[self.kept])

    def where(self, column: str, value: str) -> Self:
        labels = self._column(column)
        code = find_label(value, labels.names)
        if code is None or not len(indices := np.flatnonzero(labels.codes == code)):
            found = listed(labels.names[each] for each in np.unique(labels.codes) if each >= 0)
            raise Problem(f"no case has {quoted(value)} in {quoted(column)}. Use one of {found}.")
        left_out = self.left_out
        if left_out and self.table:
            # A row that lacks this column too may have been one of them.
            codes = self.table.labels(column).codes[left_out.rows]
            may_belong = (codes == code) | labels.lacking(self.renamed)[codes]
            left_out = left_out.among(may_belong)
        filters = (*self.filters, (column, labels.keys[code]))
        return replace(self.take(indices), filters=filters, left_out=left_out)

    def split(self, column: str) -> dict[str, Self]:
        labels = self._column(column)
        if (lacking := labels.lacking(self.renamed)[labels.codes]).any():
            place = self.place(lacking.argmax())
            raise Problem(
                f"{place}: the cell in {quoted(column)} is empty, or marks a missing value. Give "
                f"it a group, or add 'missing: {{drop: [{column}]}}' to leave such rows out."
            )
        sizes = np.bincount(labels.codes)
        if (found := np.count_nonzero(sizes)) > limits.GROUPS:
            raise Problem(
                f"{quoted(column)} has {found:,} different values, and there may be at most "
                f"{limits.GROUPS} groups. Is it a column of ids? Name the column of groups."
            )
        if (alone := (sizes == 1)[labels.codes]).any():
            place = self.place(alone.argmax())
            raise Problem(
                f"{place}: this case is alone in its group, so {quoted(column)} would publish one "
                "case's result. Is it a column of ids? Name a column of groups, or merge the "
                "smallest groups in the file."
            )
        order = np.argsort(labels.codes.astype(np.int16), kind="stable")
        parts = zip(labels.names, np.split(order, np.cumsum(sizes)), strict=False)
        return {name: self.take(indices) for name, indices in parts if len(indices)}
