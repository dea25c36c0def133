"""Splitting delimited text into cells.

Polars is quick, but takes only tidy text and gives no line for a fault. Anything else goes
through `csv` first, which either tidies it or says where it is wrong.
"""

import csv
import io
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain

import numpy as np
import polars as pl

from tallybook.data.decoding import PIECE
from tallybook.problems import Place, Problem

# The limit belongs to the process, and its default is shorter than some documents.
csv.field_size_limit(max(csv.field_size_limit(), 10_000_000))


def records(lines: Iterable[str], separator: str, start: Place) -> Iterator[tuple[int, list[str]]]:
    """Each row's first line and its cells."""
    taken: list[str] = []

    def feed() -> Iterator[str]:
        # With one more line, a quote left open on the last line spans lines like any other.
        for text in chain(lines, ["\n"]):
            taken.append(text)
            yield text

    line = start.line
    try:
        for cells in csv.reader(feed(), delimiter=separator, skipinitialspace=True):
            if len(taken) > 1:
                # A lenient reading would let two stray quotes swallow the rows between them.
                list(csv.reader(taken, delimiter=separator, skipinitialspace=True, strict=True))
            if separator == " " and taken[-1].endswith(" \n"):
                cells.pop()
            yield line, cells
            line += len(taken)
            taken.clear()
    except csv.Error:
        raise Problem(
            'a quote (") opens a cell in this row and is not closed at the end of the cell. '
            'Close it or remove it; inside a quoted cell, write a quote as "".',
            Place(start.file, line),
        ) from None


def lines_of(text: bytes) -> Iterator[str]:
    return map(bytes.decode, io.BytesIO(text))


def count_lines(text: memoryview) -> int:
    """Several times as quick as `bytes.count`."""
    characters = np.frombuffer(text, np.uint8)
    pieces = (characters[start : start + PIECE] for start in range(0, len(text), PIECE))
    return sum(int(np.count_nonzero(piece == ord("\n"))) for piece in pieces)


def ruler(width: int, separator: str) -> bytes:
    """A stand-in header, from which Polars takes the width."""
    return separator.join(map(str, range(width))).encode() + b"\n"


def too_many_cells(count: int, width: int, separator: str, place: Place) -> Problem:
    mark = {"\t": "tab", " ": "space"}.get(separator, f"'{separator}'")
    return Problem(
        f"this row has {count:,} cells, but the header has {width:,}. Put quotes round any "
        f"cell that holds a {mark}, or remove the extra cells, or name every column.",
        place,
    )


def split(text: bytes, separator: str, width: int, named: int, start: Place) -> list[pl.Series]:
    """The columns of text that opens with a `ruler`. Blank lines give rows of empty cells.

    The header has `named` cells, and `start` is the place of the line after it.
    """
    if separator != " " and _quotes_are_tidy(text, separator):
        with suppress(pl.exceptions.PolarsError):
            return _read(text, separator, width)
    tidy = io.TextIOWrapper(buffer := io.BytesIO(), "utf-8", newline="")
    writer = csv.writer(tidy, lineterminator="\n")
    before = Place(start.file, start.line - 1)
    for line, cells in records(lines_of(text), separator, before):
        if len(cells) > width and "".join(cells).strip():
            raise too_many_cells(len(cells), named, separator, Place(start.file, line))
        writer.writerow(cells[:width])
    tidy.flush()
    return _read(buffer.getvalue(), ",", width)


def _read(text: bytes, separator: str, width: int) -> list[pl.Series]:
    schema = dict.fromkeys(map(str, range(width)), pl.String)
    return pl.read_csv(text, separator=separator, schema=schema).get_columns()


def _quotes_are_tidy(text: bytes, separator: str) -> bool:
    """Whether every quote opens a cell, closes one or is doubled. The text ends in a line end."""
    if b'"' not in text:
        return True
    characters = np.frombuffer(text, np.uint8)
    is_edge = np.zeros(256, dtype=bool)
    is_edge[list(f'"\n{separator}'.encode())] = True
    inside = 0
    for offset in range(0, len(characters), PIECE):
        quotes = np.flatnonzero(characters[offset : offset + PIECE] == ord('"')) + offset
        opening, closing = quotes[inside::2], quotes[1 - inside :: 2]
        if not (is_edge[characters[opening - 1]].all() and is_edge[characters[closing + 1]].all()):
            return False
        inside = (inside + len(quotes)) % 2
    return not inside
