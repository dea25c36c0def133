"""Columns of truths and calls: which spellings are one class, and which mark a missing value."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import numpy as np

from tallybook.data.categories import Labels
from tallybook.data.labels import cased_key, find_label, label_key, trimmed
from tallybook.data.tallies import score_tally_columns, share_columns, tally_columns
from tallybook.examples.cases.rows import CORRECT_OR_DROP, Rows
from tallybook.formula.arrays import Flags, Floats
from tallybook.problems import listed, quoted


class LabelColumn(NamedTuple):
    key: str
    """The example's key that names the column."""
    codes: Any
    classes: list[str]
    """The class of each code, after renaming. It is "" for an empty cell."""
    spellings: list[str]

    def holds(self, classes: Collection[str]) -> Flags:
        flags: Flags = np.array([each in classes for each in self.classes])[self.codes]
        return flags


class ClassLabels:
    """A class is known by a key that its spellings share.

    Letter case counts only between labels that the author has written in two ways, in `declared`
    or under `labels`.
    """

    def __init__(self, rows: Rows, declared: Sequence[str]) -> None:
        self._rows = rows
        renames: dict[str, str] = rows.fields.get("labels", {})
        self._sources, self._targets = list(renames), list(renames.values())
        self._cased = _written_two_ways(declared) | _written_two_ways(self._sources)
        self.names: dict[str, str] = {}
        self.originals: dict[str, str] = {}
        """The label that each class has in the file. Classes are listed in the order of these."""
        self.marks: set[str] = set()
        """The classes, such as NA, that usually mark a missing value."""
        self.columns = [self._read(key) for key in ("truth", "predicted") if key in rows.fields]

    def key(self, name: str) -> str:
        return cased_key(name) if label_key(name) in self._cased else label_key(name)

    def named(self, name: str) -> tuple[str, str]:
        """The key and the name of a class that the author names, before or after renaming."""
        if self.key(name) not in self.names:
            name = self._renamed(name) or name
        return self.key(name), name

    def frequencies(self, column: LabelColumn) -> Counter[str]:
        found: Counter[str] = Counter()
        counts = self._rows.frequencies(column.codes, len(column.classes))
        for key, count in zip(column.classes, counts, strict=True):
            found[key] += count
        return +found

    def drop_marks(self, classes: Collection[str], complaint: str) -> None:
        """Treat as missing the marks that are not among the classes."""
        if marks := self.marks.difference(classes):
            for column in self.columns:
                self._rows.drop(column.key, column.holds(marks), complaint)

    def merged_by_case(self) -> list[str]:
        """Spellings that were taken for one class, though each is both a truth and a call."""
        shared = set.intersection(*({*map(cased_key, c.spellings)} for c in self.columns))
        times = Counter(map(self.key, shared))
        return sorted(s for s in shared if times[self.key(s)] > 1 and not self._renamed(s))

    def row_codes(self) -> list[Any]:
        """For each column, numbers that are equal where rows have the same cell."""
        return [column.codes for column in self.columns]

    def refuse_a_frequency_table(self, scores: Floats | None = None) -> None:
        """Rows that are all different, beside a column of counts or shares, may be tallies."""
        rows, fields = self._rows, self._rows.fields
        if fields.keys() & {"count", "weight", "id"}:
            return
        codes = self.row_codes()
        if "group" in fields:
            codes.append(rows.table.labels(fields["group"]).codes + 1)
        if scores is None:
            what, tallies = "call", tally_columns(rows.table, codes, rows.columns)
        else:
            what, tallies = "score", score_tally_columns(rows.table, codes, rows.columns, scores)
        if tallies:
            raise fields.nodes["data"].fail(
                f"has each truth and {what} only once, or once in each group, and whole numbers "
                f"in {listed(tallies)}, so it looks like a table of counts. Add "
                f"{quoted(f'count: {tallies[-1]}')} or, if each row is one case, 'count: 1'."
            )
        if scores is None and (shares := share_columns(rows.table, codes, rows.columns)):
            raise fields.nodes["data"].fail(
                f"has each truth and call only once, and the parts of a whole in {listed(shares)}, "
                f"so it looks like a table of shares. Add {quoted(f'weight: {shares[-1]}')} or, if "
                "each row is one case, 'count: 1'."
            )

    def _renamed(self, text: str) -> str:
        index = find_label(text, self._sources)
        return "" if index is None else self._targets[index]

    def _read(self, key: str) -> LabelColumn:
        labels: Labels = self._rows.read(key, self._rows.table.labels)
        self._rows.drop(key, labels.codes < 0, f"is empty. {CORRECT_OR_DROP}")
        return LabelColumn(key, labels.text_codes, self._classes_of(labels), labels.texts)

    def _classes_of(self, labels: Labels) -> list[str]:
        """The class of each spelling, and last "" for an empty cell."""
        classes: dict[str, str] = {}
        for code, spellings in enumerate(labels.spellings):
            for text in spellings:
                usual = trimmed(text) if labels.keys[code] in self._cased else labels.names[code]
                name = self._renamed(text) or usual
                classes[text] = found = self.key(name)
                self.names.setdefault(found, name)
                self.originals.setdefault(found, labels.keys[code])
                if labels.are_marks[code] and not self._renamed(text):
                    self.marks.add(found)
        return [classes.get(text, "") for text in (*labels.texts, "")]


def _written_two_ways(names: Sequence[str]) -> set[str]:
    times = Counter(map(label_key, {*map(cased_key, names)}))
    return {key for key, count in times.items() if count > 1}
