"""From a table to cases with sets of tags. Tags are spelled, renamed and doubted as classes are."""

from collections import Counter
from collections.abc import Collection
from typing import Any, NamedTuple

import numpy as np
import polars as pl

from tallybook import limits
from tallybook.data.categories import places_in, read_labels
from tallybook.data.labels import natural_order
from tallybook.data.missing import absent_cells
from tallybook.examples.cases.class_labels import ClassLabels, LabelColumn
from tallybook.examples.cases.rows import Rows
from tallybook.formula.arrays import Flags, Integers
from tallybook.kinds.multiclass.loading import classes_line
from tallybook.kinds.tags.cases import TagCases
from tallybook.problems import listed, quoted

_RARE = 2
_MOST_SPELLINGS = 10_000
_LIST = r"^(?:\[.*\]|\{.*\}|\(.*\))?$"


class _Mentions(NamedTuple):
    """A column's different cells, and each mention of a tag in one of them."""

    cell_of_row: Any
    cell_of_mention: Integers
    is_split: bool
    """Whether any cell holds the separator."""
    are_lists: bool


class _TagLabels(ClassLabels):
    """Its columns have a code for each mention of a tag, and not for each row."""

    def __init__(self, rows: Rows) -> None:
        self.mentions: dict[str, _Mentions] = {}
        super().__init__(rows, rows.fields.get("classes", ()))

    def _read(self, key: str) -> LabelColumn:
        rows, separator = self._rows, self._rows.fields["separator"]
        texts: pl.Series = rows.read(key, rows.table.texts)
        cells = texts.unique().sort()
        cell_of_row = places_in(cells.to_list(), texts)
        # Programs print a set as ['bug', 'login'].
        are_lists = cells.str.contains(_LIST).all()
        inner = cells.str.slice(1).str.head(-1) if are_lists else cells
        parts = inner.str.split(separator)
        sizes = parts.list.len().to_numpy()
        tags = parts.explode().str.strip_chars(" '\"" if are_lists else None)
        if (labels := read_labels(tags, _MOST_SPELLINGS)) is None:
            raise rows.fields.nodes[key].fail(
                f"names a column with more than {_MOST_SPELLINGS:,} different tags, and there may "
                f"be at most {limits.CLASSES}. Check the column, and the 'separator'."
            )
        owners = np.repeat(np.arange(len(cells)), sizes)
        self.mentions[key] = _Mentions(cell_of_row, owners, bool(sizes.max() > 1), are_lists)
        return LabelColumn(key, labels.text_codes, self._classes_of(labels), labels.texts)

    def rows_with(self, column: LabelColumn, tags: Collection[str]) -> Flags:
        mentions = self.mentions[column.key]
        return np.isin(mentions.cell_of_row, mentions.cell_of_mention[column.holds(tags)])

    def frequencies(self, column: LabelColumn) -> Counter[str]:
        mentions = self.mentions[column.key]
        uses = self._rows.frequencies(mentions.cell_of_row, mentions.cell_of_row.max() + 1)
        counts = np.bincount(column.codes, np.array(uses)[mentions.cell_of_mention])
        found: Counter[str] = Counter()
        for key, count in zip(column.classes, counts.tolist(), strict=False):
            if key and count:
                found[key] += int(count)
        return found

    def flags(self, column: LabelColumn, tags: list[str]) -> Flags:
        """A row for each row of the table, and a column for each tag."""
        mentions = self.mentions[column.key]
        places = {key: index for index, key in enumerate(tags)}
        # One more column takes the empty mentions, and those of rows that are left out.
        by_cell = np.zeros((mentions.cell_of_row.max() + 1, len(tags) + 1), dtype=bool)
        by_code = np.array([places.get(key, len(tags)) for key in column.classes])
        by_cell[mentions.cell_of_mention, by_code[column.codes]] = True
        # Taken tag by tag, so that each tag's flags lie together in memory.
        return np.asarray(by_cell.T[:-1].take(mentions.cell_of_row, axis=1).T)

    def row_codes(self) -> list[Integers]:
        return [mentions.cell_of_row for mentions in self.mentions.values()]


def load(rows: Rows) -> tuple[TagCases, tuple[str, ...]]:
    labels = _TagLabels(rows)
    tags = dict(map(labels.named, rows.fields.get("classes", ())))
    if marks := labels.marks - tags.keys():
        complaint = (
            "marks a missing value. For no tags, leave the cell empty. Or add 'missing: drop' to "
            "leave such rows out or, if it is a tag, list it in 'classes'."
        )
        for column in labels.columns:
            rows.drop(column.key, labels.rows_with(column, marks), complaint)
    found = [labels.frequencies(column) for column in labels.columns]
    if tags:
        strangers = sum(found, Counter()).keys() - tags.keys()
        _refuse(rows, labels, strangers, "is not in 'classes'. Correct it, or add it there.")
    else:
        keys = sorted(sum(found, Counter()), key=lambda key: natural_order(labels.originals[key]))
        tags = {key: labels.names[key] for key in keys}
        _refuse_what_are_not_tags(rows, labels, tags)
        _refuse_doubtful_tags(rows, labels, tags, found)
    rows.check_width("separator", len(tags))
    labels.refuse_a_frequency_table()
    flags = {column.key: labels.flags(column, list(tags)) for column in labels.columns}
    spellings = {text for column in labels.columns for text in column.spellings}
    is_plain = spellings <= {"", *tags.values()} and "labels" not in rows.fields
    is_plain = is_plain and not any(each.are_lists for each in labels.mentions.values())
    return rows.cases(TagCases, **flags, are_spelled_plainly=is_plain), tuple(tags.values())


def _refuse(rows: Rows, labels: _TagLabels, bad: Collection[str], complaint: str) -> None:
    for key in sorted(bad):
        for column in labels.columns:
            holding = labels.rows_with(column, {key}) & rows.usable
            tag = quoted(labels.names[key])
            rows.refuse(column.key, holding, f"holds the tag {tag}, which {complaint}")


def _refuse_what_are_not_tags(rows: Rows, labels: _TagLabels, tags: dict[str, str]) -> None:
    node = rows.fields.nodes["separator"]
    if not any(mentions.is_split for mentions in labels.mentions.values()):
        raise node.fail(
            "is the mark between the tags in one cell, and no cell holds it. If you meant the "
            "mark between the file's columns, remove it: that one is found for you. If each case "
            "happens to have one tag at most, list the tags in 'classes'."
        )
    if not 2 <= len(tags) <= limits.CLASSES:
        raise node.fail(
            f"gives {len(tags):,} different tags, such as {listed(list(tags.values())[:3])}, and "
            f"there must be from 2 to {limits.CLASSES}. Check it, and the columns."
        )


def _refuse_doubtful_tags(
    rows: Rows, labels: _TagLabels, tags: dict[str, str], found: list[Counter[str]]
) -> None:
    if merged := labels.merged_by_case():
        raise rows.fields.nodes["truth"].fail(
            f"and 'predicted' both hold {listed(merged)}, which differ only in letter case. If "
            f"they are one tag, add {classes_line(tags.values())}. If not, list each there."
        )
    fix = f"if it is a tag, add {classes_line(tags.values())}."
    is_blank = absent_cells(pl.Series(list(tags.values())), among_numbers=True)
    blanks = [key for key, flag in zip(tags, is_blank, strict=True) if flag]
    _refuse(rows, labels, blanks, f"may mean no tags. For none, leave the cell empty or, {fix}")
    truths, calls = found
    fix = f"so it may be mistyped. Correct it or, {fix}"
    never_called = [key for key in tags if not calls[key] and truths[key] <= _RARE]
    _refuse(rows, labels, never_called, f"is rare and never predicted, {fix}")
    _refuse(rows, labels, [key for key in tags if not truths[key]], f"is never a truth, {fix}")
