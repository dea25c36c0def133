"""Spares the search plugin our figures and, under a server, the pages that it has read before."""

import re
from copy import deepcopy
from functools import partial
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.pages import Page

_UNSEARCHED = re.compile(
    r'<(\w+) class="tb tb-[^<>]* data-search-exclude[^<>]*>(?:[^<]++|<(?!/\1>))*+</\1>'
)
_STAND_IN = re.compile(r"<!--tallybook:unsearched (\d+)-->")


class Unsearched:
    """Takes figures out of a page while the search plugin reads it, and then puts them back.

    MkDocs's own search ignores data-search-exclude. Material's obeys it, but only after parsing
    the figures, which takes about as long as drawing them.
    """

    def __init__(self) -> None:
        self._held: list[str] = []

    def take_out(self, content: str) -> str:
        def hold(found: re.Match[str]) -> str:
            self._held.append(found[0])
            return f"<!--tallybook:unsearched {len(self._held) - 1}-->"

        self._held = []
        return _UNSEARCHED.sub(hold, content)

    def put_back(self, content: str) -> str:
        if not self._held:
            return content
        return _STAND_IN.sub(lambda found: self._held[int(found[1])], content)


class KeptEntries:
    """The entries that Material's search made of each page. Other searches index pages afresh."""

    def __init__(self) -> None:
        self._by_url: dict[str, tuple[object, list[Any]]] = {}

    def use_in(self, config: MkDocsConfig) -> None:
        for plugin in config.plugins.values():
            index: Any = getattr(plugin, "search_index", None)
            if type(index).__module__ == "material.plugins.search.plugin":
                vars(index)["add_entry_from_context"] = partial(self._add, index)

    def _add(self, index: Any, page: Page) -> None:
        read = page.content, page.title, repr(page.meta), str(page.toc), repr(index.config)
        if (earlier := self._by_url.get(page.url)) and earlier[0] == read:
            index.entries += deepcopy(earlier[1])
            return
        start = len(index.entries)
        type(index).add_entry_from_context(index, page)
        self._by_url[page.url] = read, deepcopy(index.entries[start:])
