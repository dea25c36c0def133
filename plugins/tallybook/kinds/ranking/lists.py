"""The ranked lists of an example, as arrays, and its queries as cases."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, Self

import numpy as np

from tallybook.examples.cases.cases import Cases, as_ids
from tallybook.formula.arrays import Flags, Integers, running_totals
from tallybook.problems import Place, Problem, quoted

if TYPE_CHECKING:
    from tallybook.data.categories import Labels


class Results(NamedTuple):
    """The results that have a grade above 0, by query and then by rank. No other adds to a sum."""

    query: Integers
    rank: Integers
    grade: Integers

    @classmethod
    def among(cls, starts: Integers, grades: Any) -> "Results":
        """`grades` are those of every list, end to end, and each list begins at one of `starts`."""
        places = np.flatnonzero(grades > 0)
        query = np.searchsorted(starts, places, side="right") - 1
        return cls(query, places - starts[query] + 1, grades[places].astype(np.int64))

    @classmethod
    def best_first(cls, query: Integers, grade: Integers) -> "Results":
        order = np.lexsort((-grade, query))
        return cls.among(running_totals(np.bincount(query)), grade[order])

    def of(self, query: int) -> "Results":
        start, end = np.searchsorted(self.query, [query, query + 1])
        return Results(*(column[start:end] for column in self))


@dataclass(frozen=True, eq=False, kw_only=True)
class Lists:
    """A query is known by its place in `queries`, and each array here has an entry for each."""

    queries: Sequence[str]
    lengths: Integers
    listed: Results
    ideal: Results
    has_unjudged: Flags
    has_ties: Flags
    """Whether the order of some results with different grades was settled by their ids."""
    left_out: Sequence[str] = ()
    """The queries that have results and no judgments."""
    documents: Callable[[int, int], list[str]] | None = None
    """The ids of so many of a query's first results."""
    sums: dict[int, Any] = field(default_factory=dict)
    """What has been summed for each `relevant_from`, which all parts of an example share."""

    @cached_property
    def places(self) -> dict[str, int]:
        return {query: index for index, query in enumerate(self.queries)}


@dataclass(frozen=True, eq=False, kw_only=True)
class Queries(Cases):
    """A query's truth is a fingerprint of its judgments, and its row is the first of theirs."""

    lists: Lists
    index: Integers
    """Each one's place among the lists."""
    line_of: Callable[[int], Place] | None = None
    query_of_row: Callable[[], Integers] | None = None
    """For a table, the place among the lists of each row's query, or -1."""
    query_column: str = ""

    @classmethod
    def single(cls, grades: Sequence[int], judged: Sequence[int]) -> "Queries":
        """One typed list, and the grades of all its query's documents."""
        first = np.array([0])
        lists = Lists(
            queries=[""],
            lengths=np.array([len(grades)]),
            listed=Results.among(first, np.array(grades)),
            ideal=Results.among(first, np.array(sorted(judged, reverse=True))),
            has_unjudged=np.array([False]),
            has_ties=np.array([False]),
        )
        return cls(origin=lists, truth=np.zeros(1), lists=lists, index=first)

    @property
    def has_ids(self) -> bool:
        return self.line_of is not None

    def ids(self) -> Any:
        import polars as pl

        return pl.Series(self.lists.queries).gather(self.index)

    def place(self, case: Any) -> Place:
        assert self.line_of is not None
        return self.line_of(int(self.rows[case]))

    def alone(self, found: Integers) -> Self:
        """One query, with the dropped rows that name it or that name no query."""
        one = self.take(found)
        if not (self.left_out and self.table):
            return one
        names = as_ids(self.table.texts(self.query_column).gather(self.left_out.rows))
        may_belong = names.is_in([*one.ids(), ""]).to_numpy()
        return replace(one, left_out=self.left_out.among(may_belong))

    def alike(self, columns: Sequence[Any]) -> list[tuple[int, int]]:
        """One query for each set of values in these columns, and how many queries have it."""
        values = np.column_stack(columns)[self.index]
        _, first, sizes = np.unique(values, axis=0, return_index=True, return_counts=True)
        return list(zip(self.index[first].tolist(), sizes.tolist(), strict=True))

    def _column(self, column: str) -> "Labels":
        """A column can choose or group queries only if it says one thing of each."""
        labels = super()._column(column)
        assert self.table and self.query_of_row
        codes, queries = self.table.labels(column).codes, self.query_of_row()
        expected = np.zeros(len(self.lists.queries), dtype=codes.dtype)
        expected[self.index] = labels.codes
        if (odd := np.isin(queries, self.index) & (codes != expected[queries])).any():
            row = int(odd.argmax())
            raise Problem(
                f"{self.table.place(row)}: {quoted(column)} changes within the query "
                f"{quoted(self.lists.queries[queries[row]])}, so it cannot choose or group "
                "queries. Name a column that is the same in all of a query's rows."
            )
        return labels
