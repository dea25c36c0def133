"""Lets a server skip Markdown for the pages that an edit cannot have changed.

A page still goes as far as our extension, so its snippets are read and its data is looked at. If
that gives the very page that was computed before, Markdown is left nothing to convert, and the page
gets back what the earlier conversion gave it.
"""

import json
import pickle
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import Any, NamedTuple

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from tallybook.hosts.mkdocs import other_plugins
from tallybook.lesson.extension import page_in
from tallybook.lesson.page import ComputedPage

# Code from anywhere else might read a file, run a program or note the page in an index.
_PURE = (
    "markdown.",
    "pymdownx.",
    "mkdocs.",
    "properdocs.",
    "tallybook.",
    "material.extensions.emoji",
)
_IMPURE = ("pymdownx.b64",)


class Converted(NamedTuple):
    computed: ComputedPage
    site: object
    """All else that the conversion read."""
    attributes: bytes
    """What it set on the page. They are pickled, as plugins change a table of contents in place."""
    links: dict[str, dict[str, str]]
    """The page's `links_to_anchors`, by `src_uri`, as each build has new files."""


@dataclass
class _Underway:
    page: Page
    attributes_before: dict[str, Any]
    computed: ComputedPage | None = None
    """Set once it is known that the conversion can be kept."""
    complaints_before: int = 0
    recalled: Converted | None = None


class Conversions(Extension):
    """Those of one build. `kept` outlives it, and `complaints` counts its problems and warnings."""

    def __init__(self, kept: dict[str, Converted], complaints: Callable[[], int]) -> None:
        super().__init__()
        self._kept, self._complaints = kept, complaints
        self._site: object = None
        self._underway: _Underway | None = None

    def extendMarkdown(self, md: Markdown) -> None:
        # Just after our extension has had the page computed.
        md.preprocessors.register(_Skip(md, self._recall), "tallybook-conversions", 31.4)

    def begin(self, page: Page, config: MkDocsConfig, files: Files) -> None:
        """Call it just before the page is converted."""
        self._site = self._site or _describe_site(config, files)
        is_usual = type(page).render is Page.render and "render" not in vars(page)
        self._underway = _Underway(page, dict(vars(page))) if is_usual else None

    def _recall(self, md: Markdown) -> bool:
        underway, hosted = self._underway, page_in(md)
        if not (underway and hosted and self._site and _is_pure(md)):
            return False
        if other_plugins.file_being_converted(md) is not underway.page.file:
            return False
        underway.computed, underway.complaints_before = hosted.computed, self._complaints()
        earlier = self._kept.get(underway.page.file.src_uri)
        if earlier and earlier.computed is hosted.computed and earlier.site == self._site:
            underway.recalled = earlier
        return underway.recalled is not None

    def end(self, page: Page, files: Files) -> None:
        """Call it just after. A page that Markdown complained of is never kept."""
        underway, self._underway = self._underway, None
        if not underway or underway.page is not page or not underway.computed:
            return
        if recalled := underway.recalled:
            vars(page).update(pickle.loads(recalled.attributes))
            page.links_to_anchors = {files.src_uris[uri]: to for uri, to in recalled.links.items()}
        elif self._complaints() == underway.complaints_before:
            before = underway.attributes_before
            new = {key: value for key, value in vars(page).items() if value is not before.get(key)}
            links = {file.src_uri: to for file, to in new.pop("links_to_anchors", {}).items()}
            self._kept[page.file.src_uri] = Converted(
                underway.computed, self._site, pickle.dumps(new), links
            )


class _Skip(Preprocessor):
    def __init__(self, md: Markdown, is_recalled: Callable[[Markdown], bool]) -> None:
        super().__init__(md)
        self._is_recalled = is_recalled

    def run(self, lines: list[str]) -> list[str]:
        return [""] if self._is_recalled(self.md) else lines


def _describe_site(config: MkDocsConfig, files: Files) -> object:
    """The settings, and the files that links may lead to. None if they name impure code."""
    codes = []

    def describe(code: Any) -> object:
        if isinstance(code, partial):
            return [code.func, code.args, code.keywords]
        codes.append(code)
        return getattr(code, "__qualname__", type(code).__qualname__)

    names = [each for each in config.markdown_extensions if isinstance(each, str)]
    settings = json.dumps([names, config.mdx_configs], default=describe, skipkeys=True)
    if not all(map(_is_pure_code, codes)):
        return None
    addresses = [(file.src_uri, file.url, file.inclusion) for file in files]
    return settings, dict(config.validation.links), addresses


def _is_pure(md: Markdown) -> bool:
    steps = chain(
        md.parser.blockprocessors,
        *(md.preprocessors, md.inlinePatterns, md.treeprocessors, md.postprocessors),
    )
    return all(map(_is_pure_code, steps))


def _is_pure_code(code: object) -> bool:
    module = str(getattr(code, "__module__", ""))
    return module.startswith(_PURE) and module not in _IMPURE
