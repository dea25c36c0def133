"""What MkDocs warns of, such as a broken link, as problems with their places.

They fail only a strict build, but `check` lists them and `serve` shows them.
"""

import logging
import re
from collections.abc import Iterator

from mkdocs.structure.pages import Page
from mkdocs.utils import CountHandler

from tallybook.lesson.page import Source
from tallybook.problems import Place, Problem, Problems, place_of, quoted

_DESTINATION = re.compile(r"(?<=\]\()<[^>\n]+|(?:(?<=\]\()|(?<=\]: ))[^\s)]+")
_LOG = logging.getLogger("mkdocs")


class Warnings(logging.Handler):
    """MkDocs offers them only through its log. Each belongs to the file being read at the time."""

    def __init__(self, reading: Source) -> None:
        super().__init__(logging.WARNING)
        self.reading = reading
        self.found = Problems()

    def listen(self) -> None:
        _LOG.addHandler(self)
        # A 404 that the server logs in the midst of a strict rebuild would stall the server.
        for handler in _LOG.handlers:
            if isinstance(handler, Warnings | CountHandler):
                handler.addFilter(_is_of_the_build)

    def stop(self) -> None:
        _LOG.removeHandler(self)

    def emit(self, record: logging.LogRecord) -> None:
        message, source = record.getMessage(), self.reading
        links = (link.removeprefix("<") for link in _DESTINATION.findall(source.text))
        link = next((link for link in links if f"'{link}'" in message), None)
        place = place_of(link, source.file, source.text) if link else Place(source.file, 1)
        self.found.add(Problem(message, place))


def _is_of_the_build(record: logging.LogRecord) -> bool:
    return not record.name.endswith(".livereload")


def broken_anchors(page: Page, source: Source) -> Iterator[Problem]:
    """MkDocs looks for these only after the pages are written, which is too late to show them."""
    for target, links in (page.links_to_anchors or {}).items():
        present = target.page.present_anchor_ids if target.page else None
        for anchor, link in links.items():
            if present is not None and anchor not in present:
                yield Problem(
                    f"the link {quoted(link)} leads to no heading of that page. Correct it.",
                    place_of(link, source.file, source.text),
                )
