"""From results and judgments in any order to ranked lists, by the rules of trec_eval."""

from collections.abc import Callable
from typing import Any

import numpy as np
import polars as pl

from tallybook.formula.arrays import Flags, Integers, running_totals
from tallybook.kinds.ranking.lists import Lists, Results
from tallybook.problems import Place, Problem, quoted


def refuse_repeats(rows: pl.DataFrame, place: Callable[[int], Place], fix: str) -> None:
    """Stop at a document that comes twice in one query."""
    # Sorting hashes is far quicker than comparing ids, which is left for when two hashes meet.
    hashes = np.sort((rows["query"].hash(1) ^ rows["document"].hash(2)).to_numpy())
    if not (hashes[1:] == hashes[:-1]).any():
        return
    pairs = rows.select("query", "document").with_row_index("row")
    repeats = pairs.filter(~pl.struct("query", "document").is_first_distinct())
    if len(repeats):
        row, query, document = repeats.row(0)
        first = pairs.filter(query=query, document=document)["row"][0]
        raise Problem(
            f"the document {quoted(document)} comes twice in the query {quoted(query)}, first "
            f"on line {place(first).line}. {fix}",
            place(row),
        )


def places_among(queries: pl.Series, ids: pl.Series) -> Integers:
    """The place of each id among the queries, or -1."""
    codes = ids.cast(pl.Enum(queries), strict=False).to_physical()
    return codes.cast(pl.Int32).fill_null(-1).to_numpy()


def rank(run: pl.DataFrame, judgments: pl.DataFrame) -> Lists:
    """Both have a `query` and a `document`. The run has a `score`, and the judgments a `grade`."""
    queries = judgments["query"].unique().sort()
    judged = judgments.select(
        "document",
        query=places_among(queries, judgments["query"]),
        grade=pl.col("grade").clip(0).cast(pl.Int32),
    )
    codes = places_among(queries, run["query"])
    left_out = run["query"].filter(codes < 0).unique().to_list()
    run = run.select("document", "score", query=codes)
    if left_out:
        run = run.filter(codes >= 0)
    query = run["query"].to_numpy()
    lengths = np.bincount(query, minlength=len(queries))
    starts = running_totals(lengths)
    places, tied = _places(run, starts)

    candidates = run.with_columns(place=places).filter(
        pl.col("document").is_in(judged["document"].unique().implode())
    )
    found = candidates.join(judged, on=["query", "document"])
    grades = np.zeros(len(run), dtype=np.int32)
    grades[found["place"].to_numpy()] = found["grade"].to_numpy()
    documents = run["document"]

    def first_documents(query: int, count: int) -> list[str]:
        start = starts[query]
        rows = np.flatnonzero((places >= start) & (places < min(start + count, starts[query + 1])))
        return documents.gather(rows[np.argsort(places[rows])]).to_list()

    return Lists(
        queries=queries.to_list(),
        lengths=lengths,
        listed=Results.among(starts, grades),
        ideal=Results.best_first(judged["query"].to_numpy(), judged["grade"].to_numpy()),
        has_unjudged=np.bincount(found["query"].to_numpy(), minlength=len(queries)) < lengths,
        has_ties=_has_telling_ties(tied, grades, starts),
        left_out=left_out,
        documents=first_documents,
    )


def _places(run: pl.DataFrame, starts: Integers) -> tuple[Any, Integers]:
    """Each result's place when the lists lie end to end, and the places tied with the one before.

    Scores rank the results. Only those that tie are sorted by id, from last to first.
    """
    ranks = run.select(pl.col("score").rank("min", descending=True).over("query")).to_series()
    places = (starts[:-1] - 1).astype(np.int32)[run["query"].to_numpy()]
    places += ranks.to_numpy()
    is_taken = np.zeros(len(run) + 1, dtype=bool)
    is_taken[places] = is_taken[-1] = True
    # Results that tie all have the first of their places, which leaves the next one free.
    rows = np.flatnonzero(~is_taken[1:][places])
    ties = pl.DataFrame({"row": rows, "place": places[rows], "id": run["document"].gather(rows)})
    ties = ties.sort("place", "id", descending=[False, True])
    shared = ties["place"].to_numpy()
    places[ties["row"].to_numpy()] += np.arange(len(ties)) - np.searchsorted(shared, shared)
    return places, np.flatnonzero(~is_taken)


def _has_telling_ties(tied: Integers, grades: Any, starts: Integers) -> Flags:
    telling = tied[grades[tied] != grades[tied - 1]]
    return np.diff(np.searchsorted(telling, starts)) > 0
