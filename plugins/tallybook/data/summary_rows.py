"""Rows that are not cases: totals, means, and a header that comes again.

Only the columns that an example names can condemn a row. A word such as Total, in any column,
says where to look.
"""

import math
import re
from collections.abc import Sequence
from functools import cache

import numpy as np
import polars as pl
from numpy.typing import NDArray

from tallybook.data.cells import RawTable, as_text
from tallybook.data.labels import label_key
from tallybook.data.numbers import loose_numbers
from tallybook.data.passes import matching

_TOTALS = (
    "(?:sub-?)?totals?|sums?|totaal|totale|totalt|totaux|total g[eé]n[eé]ral|summe|gesamt"
    "|gesamtergebnis|somme|suma|итого|合計|合计"
)
_MEANS = "average|avg|mean|mittelwert|moyenne"
# Such as "Total", "North total", "Mean:" and "TOTAL (n=4)".
_WORDING = r"(?i)^[ *]*(?:\w+ )?(?:{})(?: rows| cases)?(?: ?[(:=].*)?[ *.]*$"
_TOTAL, _MEAN = _WORDING.format(_TOTALS), _WORDING.format(_MEANS)
_MARK = _WORDING.format(f"{_TOTALS}|{_MEANS}|overall|all")
_NUMBER = r"\W*\d[\W\deE]*"
# A match is put down to luck above these chances: for any row, and for one that looks different.
_LUCK, _LUCK_IF_SET_APART = 0.001, 0.05


def marked_rows(raw: RawTable) -> NDArray[np.bool_]:
    """Whether each row holds a word for a summary."""
    texts = [as_text(c) for c in raw.columns if c.dtype in (pl.String, pl.Categorical, pl.Enum)]
    return matching(_MARK, *texts) if texts else np.zeros(raw.height, dtype=bool)


def refuse_summaries(raw: RawTable, named: Sequence[int], marked: NDArray[np.bool_]) -> None:
    last = raw.height - 1
    if raw.cell(0, last).strip() == "```":
        raise raw.problem("this line closes a Markdown code fence. Delete it.", last)
    if (row := _repeated_header(raw, named)) is not None:
        raise raw.problem(
            "this row repeats the header, as when files are joined. Delete it, and check that "
            "the columns below it are in the same order as those above.",
            row,
        )
    suspects, rows = _Suspects(raw, named, marked), np.flatnonzero(marked).tolist()
    for row in sorted({*rows[:3], *rows[-3:], last}):
        if suspects.is_summary(row):
            raise raw.problem(
                "this looks like a row of totals or averages, and not a case. Delete it. If it is "
                "a case, make it the first row, with no word such as Total in it.",
                row,
            )


def _repeated_header(raw: RawTable, named: Sequence[int]) -> int | None:
    """The first row whose named cells are different names of columns."""
    columns = [raw.columns[index] for index in named]
    if len(columns) < 2 or any(cells.dtype != pl.String for cells in columns):
        return None
    # Under a header such as 0,1 the same cells are an ordinary case.
    if all(label_key(raw.names[index]).isdigit() for index in named):
        return None
    names = "|".join(pl.escape_regex(raw.names[index]) for index in named)
    pattern = rf'(?i)^[\s\ufeff"]*(?:{names})[\s"]*$'
    rows = np.flatnonzero(matching(pattern, columns[0]))
    if not len(rows):
        return None
    for cells in columns[1:]:
        rows = rows[matching(pattern, cells.gather(rows))]
    rows = rows[(columns[0].gather(rows) != columns[1].gather(rows)).to_numpy()]
    return int(rows[0]) if len(rows) else None


class _Suspects:
    def __init__(self, raw: RawTable, named: Sequence[int], marked: NDArray[np.bool_]) -> None:
        self._raw, self._named, self._marked = raw, named, marked
        self._numbers = cache(lambda column: loose_numbers(raw, column))

    def is_summary(self, row: int) -> bool:
        """Whether it has no case's label, and its numbers sum up the cases too well for luck."""
        raw = self._raw
        texts = [raw.cell(column, row) for column in range(len(raw.columns))]
        marks = [column for column, text in enumerate(texts) if re.match(_MARK, text)]
        filled = [c for c in self._named if texts[c].strip(" -–—") and c not in marks]
        numeric = [column for column in filled if re.fullmatch(_NUMBER, texts[column])]
        if not all(self._is_alone(column, row) for column in filled if column not in numeric):
            return False
        # A word that other rows have too may be a class, or a kind of case.
        marks = [column for column in marks if self._is_alone(column, row)]
        is_beyond = filled == numeric and all(self._is_beyond_cases(c, row) for c in numeric)
        totals = [column for column in marks if re.match(_TOTAL, texts[column])]
        if is_beyond and any(
            c in self._named or (numeric and row == raw.height - 1) for c in totals
        ):
            return True
        has_gap = any(not text.strip() and raw.cell(c, row - 1) for c, text in enumerate(texts))
        is_set_apart = marks or has_gap or (is_beyond and len(numeric) > 1)
        may_sum = not any(re.match(_MEAN, texts[column]) for column in marks)
        above = np.arange(raw.height) < row
        spans = [above, above & ~self._marked, ~self._marked] if self._marked.any() else [above]
        with np.errstate(all="ignore"):
            luck = min(math.prod(self._luck(c, row, s, may_sum) for c in numeric) for s in spans)
        if marks and numeric and row == raw.height - 1:
            return luck < math.inf
        return luck < (_LUCK_IF_SET_APART if is_set_apart else _LUCK)

    def _is_alone(self, column: int, row: int) -> bool:
        return (as_text(self._raw.columns[column]) == self._raw.cell(column, row)).sum() == 1

    def _is_beyond_cases(self, column: int, row: int) -> bool:
        values = self._numbers(column)[0]
        cases = values[~self._marked]
        return bool(len(cases) and values[row] > np.nanmax(cases, initial=1))

    def _luck(self, column: int, row: int, cases: NDArray[np.bool_], may_sum: bool) -> float:
        """The chance that one more case has the row's number. Infinite if it is no sum or mean."""
        values, texts = self._numbers(column)
        terms = values[cases & ~np.isnan(values) & (np.arange(len(values)) != row)]
        value, count = values[row], len(terms)
        if (np.diff(values) == 1).all():
            return 1  # These are the rows' numbers, which a summary may carry on.
        if count < 2:
            return math.inf
        # A program may print more digits than its arithmetic kept.
        unit = max(_last_digit(str(texts[row])), 1e-6 * abs(value))
        # Small whole numbers are counts or classes, which no one has rounded.
        slack = 0 if unit == 1 and abs(value) < 100 and not (terms % 1).any() else unit * 0.501
        # The terms may have been rounded after they were summed. Only a number far from any
        # case's is allowed that error, or an ordinary case could fall within it.
        is_far = abs(value) > 1.5 * np.abs(terms).max()
        slack_of_sum = slack * (2 * count**0.5 if is_far else 1) + 1e-9 * np.abs(terms).sum()
        is_mean = abs(value - terms.mean()) <= slack
        if not is_mean and not (may_sum and abs(value - terms.sum()) <= slack_of_sum):
            return math.inf
        if not is_mean and np.count_nonzero(terms) < 2:
            return 1
        # Student's density, as a few cases say little of how far the next may stray.
        spread = max(terms.std(ddof=1), unit / 2)
        distance = (value - terms.mean()) / spread
        return float(unit / (3 * spread) * (1 + distance**2 / (count - 1)) ** (-count / 2))


def _last_digit(text: str) -> float:
    """What the last digit of a number is worth."""
    decimals = re.search(r"[.,](\d+)", text)
    places = len(decimals[1]) if decimals else 0
    if power := re.search(r"[eE]([+-]?\d{1,3})", text):
        places -= min(int(power[1]), 300)
    return 0.1 ** (places + 2) if "%" in text else 0.1**places
