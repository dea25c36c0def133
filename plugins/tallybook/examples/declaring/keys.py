"""The keys that kinds of example share, and how each one's value is read."""

from collections.abc import Iterator
from functools import cache

from tallybook import limits
from tallybook.data.labels import cased_key, label_key
from tallybook.examples.declaring import varying
from tallybook.examples.declaring.nodes import Node, Reader
from tallybook.examples.kind import kinds
from tallybook.problems import quoted

_LONGEST_UNIT = 20


def _labels(node: Node) -> dict[str, str]:
    renames: dict[str, str] = {}
    for label, name in node.entries().items():
        if renames.setdefault(cased_key(label), name.text()) != name.text():
            raise name.fail("is the same label as an earlier one, with another name. Keep one.")
    return renames


def read_classes(node: Node) -> tuple[str, ...]:
    names = tuple(item.text() for item in node.items())
    if not 2 <= len(names) <= limits.CLASSES:
        raise node.fail(f"must list from 2 to {limits.CLASSES} classes, and lists {len(names):,}.")
    keys = [cased_key(name) for name in names]
    if repeated := [name for name, key in zip(names, keys, strict=True) if keys.count(key) > 1]:
        raise node.fail(f"lists {quoted(repeated[0])} twice. Keep one.")
    return names


def _columns(node: Node) -> tuple[str, ...]:
    if isinstance(node.value, str):
        return (node.text(),)
    if not node.items():
        raise node.fail("is empty. Name a column, or remove it.")
    return tuple(item.text() for item in node.items())


def _missing(node: Node) -> tuple[str, ...]:
    """The columns that a row must have, beyond those that the example reads."""
    if isinstance(node.value, str):
        node.choice(["drop"])
        return ()
    if "drop" not in (entries := node.entries(["drop"])):
        raise node.fail("is empty. Write 'missing: drop'.")
    return _columns(entries["drop"])


def read_unit(node: Node) -> str:
    if len(unit := " ".join(node.text().split())) > _LONGEST_UNIT:
        raise node.fail(f"may have at most {_LONGEST_UNIT} characters. Write one like £ or kg.")
    return unit


def _only(node: Node) -> str:
    """The words for the cases that a filter kept. `false` gives none."""
    return "" if node.text().lower() == "false" else node.text().removesuffix(".")


def path_or_rows(node: Node) -> Node:
    node.text()
    return node


def is_one(column: str) -> bool:
    """`count: 1` names no column: it says that rows are single cases."""
    return label_key(column) == "1"


WORDS: dict[str, Reader] = {
    **dict.fromkeys(("cases", "title", "source", "from"), Node.text),
    "only": _only,
    "captions": Node.entries,
    "metrics": Node.items,
    "show": Node.items,
    "blank": Node.items,
    "vary": varying.read,
}
"""Every kind has these."""

TABLE: dict[str, Reader] = {
    "data": path_or_rows,
    **dict.fromkeys(("group", "encoding", "sheet"), Node.text),
    "missing": _missing,
    "labels": _labels,
    "download": Node.flag,
}
"""For any kind that reads a table with `Rows`."""

CASES: dict[str, Reader] = {
    **TABLE,
    **dict.fromkeys(("truth", "count", "weight"), Node.text),
    "id": _columns,
}
"""For a table in which a row is a case."""

CLASSES: dict[str, Reader] = {**CASES, "predicted": Node.text}
"""For a table whose truths and calls are read with `ClassLabels`."""

UNDEFINED: dict[str, Reader] = {"undefined": lambda node: node.choice(["zero", "skip"])}
"""For a kind whose averages may meet a class or a case that has no value."""


def one_source(source: str) -> str:
    """The complaint about a key that belongs to another source of data."""
    return f"does not go with '{source}', which gives this example its data. Remove one of them."


@cache
def readers() -> dict[str, Reader]:
    """Every key of every kind."""
    return WORDS | {key: read for kind in kinds().values() for key, read in kind.keys.items()}


def files_named(example: Node) -> Iterator[str]:
    """The paths among an example's keys, for one that has not been computed."""
    for key, node in example.entries().items():
        if readers().get(key.lower()) is path_or_rows:
            yield node.text().replace("\\", "/")
