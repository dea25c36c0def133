"""CSV and its relatives: finding the header and the separator, then reading what is below."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from itertools import islice, pairwise
from typing import Any, Literal, NamedTuple

import numpy as np
import polars as pl

from tallybook import limits
from tallybook.data.cells import Dialect, RawTable
from tallybook.data.decoding import PIECE, Text
from tallybook.data.labels import trimmed
from tallybook.data.readers.headers import holds, no_header
from tallybook.data.readers.records import (
    count_lines,
    lines_of,
    records,
    ruler,
    split,
    too_many_cells,
)
from tallybook.data.refusals import check_size
from tallybook.data.table import Table
from tallybook.problems import Place, Problem

_SEPARATORS = ",;\t|"
_LINES_IN_HEADER = 30
# What Markdown and databases draw under a header. A lone dash on each side could be a case.
_RULE = re.compile(r"(?=.*(---|===|:-|-:|--\s*\||^\|\s*-\s*\|))[-=:+|,;\s]+")


class Header(NamedTuple):
    above: int
    lines: int
    separator: str
    cells: tuple[str, ...]


class Delimited:
    """A text file. `read` is called again only for a table under a second header."""

    def __init__(
        self, read: Callable[[], Text], start: Place, kind: Literal["csv", "gzip", "inline"]
    ) -> None:
        text = read()
        self._read = read
        self._unused: bytes | None = text.utf8
        self._start = start
        self._dialect = Dialect(kind, encoding=text.saved_as)
        opening = text.utf8[: 4 * PIECE].decode(errors="ignore").encode()
        self._lines = list(islice(lines_of(opening), limits.ROWS_SEARCHED + _LINES_IN_HEADER))
        if len(text.utf8) > 4 * PIECE and not self._lines[-1].endswith("\n"):
            self._lines.pop()
            if not self._lines:
                raise Problem("this line is too long for a header. Is the file CSV?", start)

    def find(self, columns: Sequence[str]) -> Header:
        declared = self._lines and re.match(r'"?sep=([!#-/:-@^|~\t ])', self._lines[0], re.I)
        separators = declared[1] if declared else _SEPARATORS
        seen = []
        for row in self._rows(separators, 1 if declared else 0):
            if holds(row.cells, columns):
                return row
            seen.append(row.cells)
        # Spaces come last, or a title that mentions the columns would pass for the header.
        for row in self._rows(" ", 0):
            if self._is_spaced_header(row):
                if holds(row.cells, columns):
                    return row
                if self._lines[row.above].startswith('"'):
                    seen.append(row.cells)
        raise no_header(self._start.file, seen, columns)

    def _rows(self, separators: str, first: int) -> Iterator[Header]:
        """Each way to read each line as a header, the one with most cells first."""
        for above in range(first, min(len(self._lines), limits.ROWS_SEARCHED)):
            lines = self._lines[above : above + _LINES_IN_HEADER]
            present = [mark for mark in separators if mark in lines[0] or lines[0].count('"') % 2]
            readings = []
            for separator in present or separators[0]:
                cells = next(_rows_in(lines, separator), [])
                length = 1 + sum(cell.count("\n") for cell in cells)
                if length < len(lines) and _RULE.fullmatch(lines[length]):
                    length += 1
                readings.append(Header(above, length, separator, tuple(cells)))
            yield from sorted(readings, key=lambda reading: -len(reading.cells))

    def _is_spaced_header(self, header: Header) -> bool:
        below = next(_rows_in(self._lines[header.above + header.lines :], " "), [])
        return len(header.cells) > 1 and len(below) - len(header.cells) in (0, 1)

    def below(self, header: Header) -> RawTable:
        name, separator, named = self._start.file, header.separator, len(header.cells)
        place = Place(name, self._start.line + header.above)
        start = Place(name, place.line + header.lines)
        skipped = header.above + header.lines
        width = self._width(header)
        check_size(name, columns=width)
        text = self._text_below(skipped, width, separator)
        columns = split(text, separator, width, named, start)
        names = [*map(trimmed, header.cells), *[""] * (width - named)]
        dialect = replace(
            self._dialect,
            separator=separator,
            lines_above=header.above,
            header=header.cells,
            spaced=f"{separator} " in separator + self._lines[header.above],
        )
        raw = RawTable(names, columns, dialect, place, start.line).without_blank_rows()
        if sum(map(bool, names)) == 2 and raw.kept is not None:
            raw.written_empty = _written_empty(text, separator, columns, raw.kept)
        if width == named or not any(_has_text(cells) for cells in raw.columns[named:]):
            return raw
        is_quoted = all(line.startswith('"') for line in self._lines[header.above : skipped + 1])
        if width == named + 1 and _has_row_names(raw, is_quoted):
            return replace(raw, names=["", *names[:-1]])
        row = min(
            cells.str.contains(r"\S").arg_true()[0]
            for cells in raw.columns[named:]
            if _has_text(cells)
        )
        raise too_many_cells(width, named, separator, raw.place(row))

    def _width(self, header: Header) -> int:
        """The header's number of cells, unless the first rows all agree on a larger one."""
        widths = set()
        for cells in _rows_in(self._lines[header.above + header.lines :], header.separator):
            if "".join(cells).strip():
                if len(cells) <= len(header.cells):
                    return len(header.cells)
                widths.add(len(cells))
        return widths.pop() if len(widths) == 1 else len(header.cells)

    def _text_below(self, skipped: int, width: int, separator: str) -> bytes:
        """A ruler, then the text after the first `skipped` lines."""
        text, self._unused = self._unused or self._read().utf8, None
        offset = len("".join(self._lines[:skipped]).encode())
        lines = count_lines(memoryview(text)[offset:])
        # Some programs leave a blank line after each row, so the exact count comes later.
        rows = lines if lines > 2 * limits.ROWS + limits.ROWS_SEARCHED else 0
        check_size(self._start.file, rows=rows, cells=lines * width)
        end = b"" if text.endswith(b"\n") else b"\n"
        return b"".join((ruler(width, separator), memoryview(text)[offset:], end))


def read_text(text: str, start: Place, columns: Sequence[str]) -> Table:
    """CSV typed in a lesson, whose first line is at `start`."""
    data = re.sub(r"\r\n?", "\n", text).lstrip("\ufeff").encode(errors="replace")
    source = Delimited(lambda: Text(data, "utf-8"), start, "inline")
    raw = source.below(source.find(columns))
    return Table(raw, sha256(data).hexdigest()).having(columns)


def _rows_in(lines: list[str], separator: str) -> Iterator[list[str]]:
    """The rows in a file's opening, as far as they can be read."""
    with suppress(Problem):
        for _, cells in records(lines, separator, Place("", 0)):
            yield cells


def _written_empty(text: bytes, separator: str, columns: list[pl.Series], kept: Any) -> list[int]:
    """Which of the rows that were not `kept` hold a separator, and so are not just blank lines."""
    is_blank = np.ones(len(columns[0]), dtype=bool)
    is_blank[kept] = False
    breaks = sum(c.str.count_matches("\n", literal=True).fill_null(0).to_numpy() for c in columns)
    line_starts = np.flatnonzero(np.frombuffer(text, np.uint8) == ord("\n")) + 1
    rows = np.flatnonzero(is_blank)
    lines = rows + np.cumsum(breaks, dtype=np.int64)[rows]
    # Untidy text is read with one more blank row than it has.
    rows, lines = rows[lines + 1 < len(line_starts)], lines[lines + 1 < len(line_starts)]
    spans = zip(rows.tolist(), line_starts[lines], line_starts[lines + 1], strict=True)
    return [row for row, start, end in spans if separator.encode() in text[start:end]]


def _has_text(cells: pl.Series) -> bool:
    return cells.str.contains(r"\S").any()


def _has_row_names(raw: RawTable, is_quoted: bool) -> bool:
    """Whether the cell that the header lacks is the first, as R's write.table leaves it."""
    first, second, *_ = raw.columns
    if first.has_nulls() or not first.is_unique().all():
        return False
    if is_quoted:
        return True
    # Without R's quotes, rule out a last column with no name and a decimal comma that split.
    names_ids = re.search(r"(?i)(^|[\W_])(id|index|row|case|no)$", raw.names[0])
    if raw.height < 3 or (names_ids and not second.is_unique().all()):
        return False
    digits = [cells.str.contains(r"^-?\d+%?$").all() for cells in raw.columns]
    is_split = raw.dialect.separator == "," and any(a and b for a, b in pairwise(digits[1:]))
    return digits[0] and not is_split
