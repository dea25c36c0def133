"""Has workers compute pages before MkDocs comes to them."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from mkdocs.structure.files import File
from mkdocs.utils import meta

from tallybook.data.signature import signature
from tallybook.examples.declaring import yaml_text
from tallybook.examples.declaring.keys import files_named
from tallybook.hosts.mkdocs import front_matter
from tallybook.hosts.mkdocs.files import SiteFiles
from tallybook.lesson.course import Settings
from tallybook.lesson.page import Source
from tallybook.lesson.scanning.lines import file_lines, numbered
from tallybook.lesson.workers import workers_for
from tallybook.problems import Place, Problem, Problems

# Every worker would hold its own copy, and Polars spreads a large file over the cores anyway.
_MOST_SHARED_BYTES = 10_000_000


def workers_wanted(settings: Settings, folders: Iterable[Path]) -> int:
    count = workers_for(len({path for folder in folders for path in folder.rglob("*.md")}))
    return count if count and _shared_bytes(settings) <= _MOST_SHARED_BYTES else 0


def _shared_bytes(settings: Settings) -> int:
    """The size of the files that the shared examples name. Their faults are found later."""
    named = set()
    for file in settings.example_files:
        with suppress(OSError, ValueError, Problem):
            examples = yaml_text.read(file.read_text("utf-8-sig"), partial(Place, ""), Problems())
            for example in examples.entries().values():
                named |= {file.parent / name for name in files_named(example)}
    return sum(state.size for state in map(signature, named) if state)


def expected_sources(
    pages: Iterable[File], site: SiteFiles, opener: str, guarded: bool
) -> Iterator[Source]:
    """Each page as it will reach the extension, unless a snippet or another plugin changes it."""
    for file in pages:
        with suppress(OSError, ValueError, Problem):
            text = file.content_string
            source = Source(site.name_of(file), text, hides_comments=site.is_ours(file))
            body, values = meta.get_data(text)
            lines = numbered(body.split("\n"))
            yield replace(
                source,
                lines=tuple(map(str, lines)),
                line_numbers=tuple(file_lines(lines, lines, text)),
                guarded=front_matter.page_settings(source, values).get("guard", guarded),
                blurbs=front_matter.take_blurbs(source, values, opener),
            )
