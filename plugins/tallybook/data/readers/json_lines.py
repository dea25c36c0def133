"""JSON lines: an object on each line, whose keys are the columns."""

import io
import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import chain
from typing import Any

import numpy as np
import polars as pl

from tallybook.data.cells import Dialect, RawTable, nested_cells
from tallybook.data.decoding import PIECE, Text
from tallybook.data.labels import trimmed
from tallybook.data.refusals import check_size
from tallybook.problems import Place, Problem

# Numbers stay as they were written, so that a long id loses no digits.
_DECODER = json.JSONDecoder(parse_float=str, parse_int=str, parse_constant=str)


class JsonLines:
    """Polars would refuse the file over a key of mixed types, and gives no line for a fault."""

    def __init__(self, read: Callable[[], Text], name: str) -> None:
        self._read = read
        self._name = name

    def find(self, columns: Sequence[str]) -> None:
        """There is no header, so there is nothing to tell apart."""

    def below(self, header: None) -> RawTable:
        parts: dict[str, list[pl.Series]] = {}
        nested: dict[str, Place] = {}
        kept, height = [], 0
        for lines, rows in self._batches():
            keys = dict.fromkeys(chain(parts, chain.from_iterable(rows)))
            check_size(self._name, height + len(rows), len(keys), (height + len(rows)) * len(keys))
            for key in keys:
                cells = [row.get(key) for row in rows]
                for index in _neither_text_nor_null(cells):
                    if isinstance(cells[index], bool):
                        cells[index] = "true" if cells[index] else "false"
                    else:
                        nested.setdefault(key, Place(self._name, lines[index]))
                        cells[index] = None
                if key not in parts:
                    parts[key] = [pl.repeat(None, height, dtype=pl.String, eager=True)]
                parts[key].append(_series(cells))
            kept.append(np.array(lines, np.intp) - 1)
            height += len(rows)
        if not parts:
            raise Problem(f"{self._name} is empty. It needs a line for each case.")
        faults = {
            index: nested_cells(key, nested[key])
            for index, key in enumerate(parts)
            if key in nested
        }
        return RawTable(
            [trimmed(key) for key in parts],
            [pl.concat(column) for column in parts.values()],
            Dialect("jsonl", header=tuple(parts)),
            Place(self._name, 1),
            first_line=1,
            kept=np.concatenate(kept),
            faults=faults,
        )

    def _batches(self) -> Iterator[tuple[list[int], list[dict[str, Any]]]]:
        """The lines that are not blank, and their objects, some at a time."""
        file = io.BytesIO(self._read().utf8)
        first = 1
        while texts := file.readlines(PIECE):
            filled = {line: text for line, text in enumerate(texts, first) if not text.isspace()}
            yield list(filled), self._objects(filled)
            first += len(texts)

    def _objects(self, texts: dict[int, bytes]) -> list[dict[str, Any]]:
        """All in one call, which is quicker. If that fails, one by one finds the line at fault."""
        with suppress(ValueError, RecursionError):
            # A null stands for each line end, so that an object is seen to fill exactly one line.
            found: list[Any] = _DECODER.decode(f"[{b',null,'.join(texts.values()).decode()}]")
            objects, ends = found[::2], found[1::2]
            if ends == [None] * (len(texts) - 1) and [*map(type, objects)] == [dict] * len(texts):
                return objects
        return [self._object(text, line) for line, text in texts.items()]

    def _object(self, text: bytes, line: int) -> dict[str, Any]:
        try:
            found = _DECODER.decode(text.decode())
        except (ValueError, RecursionError):
            found = None
        if not isinstance(found, dict):
            raise Problem(
                "this line is not one whole JSON object. Write each case on a line of its own, "
                'as in {"truth": "ill", "score": 0.9}.',
                Place(self._name, line),
            )
        return found


def _neither_text_nor_null(cells: list[Any]) -> list[int]:
    if {*map(type, cells)} <= {str, type(None)}:
        return []
    return [index for index, cell in enumerate(cells) if not isinstance(cell, str | None)]


def _series(cells: list[str | None]) -> pl.Series:
    try:
        return pl.Series(cells, dtype=pl.String)
    except UnicodeError:
        # Text that was cut short can end in half an emoji, which JSON allows and UTF-8 does not.
        whole = [cell and cell.encode(errors="replace").decode() for cell in cells]
        return pl.Series(whole, dtype=pl.String)
