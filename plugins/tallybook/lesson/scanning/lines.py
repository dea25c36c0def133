"""From a line that Markdown hands us to the line of the author's file.

Front matter is gone by then, and snippets or another plugin may have added lines.
"""

from collections.abc import Sequence
from difflib import SequenceMatcher


class Line(str):
    """Text that keeps its position while snippets are pulled in round it."""

    __slots__ = ("position",)
    position: int


def numbered(lines: Sequence[str]) -> list[str]:
    marked = [Line(line) for line in lines]
    for position, line in enumerate(marked):
        line.position = position
    return [*marked]


def file_lines(lines: Sequence[str], before: Sequence[str], source: str) -> Sequence[int]:
    """The number of each line in `source`. A snippet's lines get that of the line that names it.

    `before` is what `numbered` returned, and `lines` is that with the snippets in it.
    """
    known = _matched(before, source.split("\n"))
    numbers, following = [], 0
    for line in lines:
        position = following
        if isinstance(line, Line):
            position, following = line.position, line.position + 1
        numbers.append(known[min(position, len(known) - 1)])
    return numbers


def included(lines: Sequence[str], numbers: Sequence[int], source: str) -> set[int]:
    """The numbers of the lines in `source` that stand for text from somewhere else.

    A line that a plugin has only filled in, as macros does, still starts with the same word.
    """
    own = source.split("\n")
    return {
        number
        for line, number in zip(lines, numbers, strict=True)
        if line != own[number - 1] and line.split()[:1] != own[number - 1].split()[:1]
    }


def _matched(lines: Sequence[str], source: list[str]) -> Sequence[int]:
    skipped = len(source) - len(lines)
    if skipped >= 0 and source[skipped:] == list(lines):
        return range(skipped + 1, len(source) + 1)
    numbers: list[int] = []
    matcher = SequenceMatcher(None, source, lines, autojunk=len(lines) > 500)
    for _, first, last, start, end in matcher.get_opcodes():
        numbers += (1 + max(0, min(first + i, last - 1)) for i in range(end - start))
    return numbers
