"""The templates, styles and scripts, which lie beside the code that uses them."""

import os
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parents[2]


def files_ending(suffix: str) -> list[Path]:
    return [Path(folder, name) for folder, name in _all_files() if name.endswith(suffix)]


@cache
def _all_files() -> list[tuple[str, str]]:
    found = []
    for folder, folders, names in os.walk(_PACKAGE):
        folders[:] = [name for name in folders if name != "__pycache__"]
        found += [(folder, name) for name in names]
    return found
