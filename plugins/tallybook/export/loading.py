"""A course's pages, read by the first half of a build, so that plugins and snippets apply."""

from collections.abc import Callable, Sequence
from functools import cache
from html import unescape
from pathlib import Path
from typing import Any, NamedTuple

from markdown import Extension, Markdown
from markdown.postprocessors import Postprocessor
from markupsafe import Markup
from mkdocs.config import load_config
from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page as SitePage

from tallybook.export.job import Page, Stopped
from tallybook.hosts.mkdocs import half_build
from tallybook.hosts.mkdocs.walking import walk
from tallybook.lesson.extension import HostedPage, TallybookExtension, page_in
from tallybook.lesson.page import ComputedPage
from tallybook.lesson.scanning.markers import INLINE
from tallybook.problems import Problem, Problems, quoted

# Snippets are in the lines already, and a handout has no use for links to its own headings.
_LEFT_OUT = ("toc", "markdown.extensions.toc", "pymdownx.snippets")


class Loaded(NamedTuple):
    pages: list[Page]
    published: list[Path]
    """The folders that are the site, or that it is built from."""


def load(settings: Path, named: Sequence[Path]) -> Loaded:
    """The named pages, even if the site leaves them out; or else every page of the site."""
    if not settings.is_file():
        raise Problem(f"there is no {settings}. Run this in the course's folder.")
    half_build.silence_mkdocs()
    try:
        return _load(load_config(str(settings), strict=False), named)
    except MkDocsException as error:
        raise Problem(f"MkDocs cannot build this course. Run 'tallybook check'. {error}") from None


def _load(config: MkDocsConfig, named: Sequence[Path]) -> Loaded:
    plugin, reader, found = half_build.plugin_of(config), _Reader(named), Problems()
    config.plugins["tallybook-export"] = reader

    def collect(files: Files) -> None:
        for problem in plugin.build.problems:
            found.add(problem)

    # An export computes its pages again in this process, which should have their data already.
    half_build.convert_pages(config, collect, workers=False)
    if given := next(iter(reader.unmet.values()), None):
        raise Problem(
            f"{quoted(str(given))} is not a page of this course. Give the path of a Markdown file "
            "in the lessons folder or the docs folder, with that folder, as in docs/sheet.md."
        )
    # A problem in another page does not hold these up.
    others = {hosted.source.file for hosted in reader.skipped}
    if problems := [p for p in found if not p.place or p.place.file not in others]:
        raise Stopped(problems)
    to_html = _converter(config)
    pages = [
        Page(
            name=name,
            title=_title(page, hosted.computed, to_html),
            source=hosted.source,
            course=hosted.course,
            computed=hosted.computed,
            html=html,
            to_html=to_html,
            is_named=bool(named),
        )
        for name, (page, hosted, html) in reader.pages.items()
    ]
    theme = [Path(config.theme.custom_dir)] if config.theme.custom_dir else []
    sources = [*plugin.build.folders, *theme]
    return Loaded(pages, [Path(config.site_dir), *sources, *_linked_from(sources)])


def _linked_from(folders: Sequence[Path]) -> list[Path]:
    """The links to other folders, whose files are published as if they were in these."""
    links = []

    def note(link: Path) -> bool:
        links.append(link)
        return True

    for folder in folders:
        list(walk(folder, may_enter=note))
    return links


def _title(page: SitePage, computed: ComputedPage, to_html: Callable[[str], str]) -> str:
    """All variants share it, so a heading that varies has dots in place of its values."""
    heading = next((line for line in computed.lines if line.startswith("# ")), "")
    if computed.varies and "title" not in page.meta and INLINE.search(heading):
        return Markup(to_html(INLINE.sub("…", heading))).striptags()
    # MkDocs escapes one that it takes from the heading, and not one from the front matter.
    return unescape(str(page.title))


def _converter(config: MkDocsConfig) -> Callable[[str], str]:
    kept = [
        each
        for each in config.markdown_extensions
        if each not in _LEFT_OUT and not isinstance(each, TallybookExtension | _Watch)
    ]
    markdown = Markdown(extensions=kept, extension_configs=config.mdx_configs)
    # Values are markers, so most variants of a page are the same Markdown.
    return cache(lambda text: markdown.reset().convert(text))


class _Watch(Extension, Postprocessor):
    """Remembers the page that was converted last."""

    latest: HostedPage | None = None

    def extendMarkdown(self, md: Markdown) -> None:
        self.md = md
        md.postprocessors.register(self, "tallybook-export", 0)

    def run(self, text: str) -> str:
        self.latest = page_in(self.md)
        return text


class _Reader(BasePlugin[LegacyConfig]):
    def __init__(self, named: Sequence[Path]) -> None:
        self._named = {path.resolve(): path for path in named}
        self.unmet = dict(self._named)
        self._watch = _Watch()
        self.pages: dict[str, tuple[SitePage, HostedPage, str]] = {}
        self.skipped: list[HostedPage] = []

    def _is_wanted(self, file: File) -> bool:
        return not self._named or Path(file.abs_src_path or "").resolve() in self._named

    @event_priority(-100)
    def on_config(self, config: MkDocsConfig) -> None:
        extensions: list[Any] = config.markdown_extensions
        extensions.append(self._watch)

    @event_priority(-100)
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        for file in files if self._named else ():
            if file.is_documentation_page() and self._is_wanted(file):
                file.inclusion = InclusionLevel.INCLUDED
                self.unmet.pop(Path(file.abs_src_path or "").resolve(), None)

    @event_priority(-200)
    def on_page_markdown(self, markdown: str, /, *, page: SitePage, **_: Any) -> str:
        self._watch.latest = None
        return markdown if self._is_wanted(page.file) else "-"

    @event_priority(-100)
    def on_page_content(self, html: str, /, *, page: SitePage, **_: Any) -> None:
        if not (hosted := self._watch.latest):
            return
        if not self._is_wanted(page.file):
            self.skipped.append(hosted)
            return
        # A page that is not translated is built again for each language.
        if any(each.source.file == hosted.source.file for _, each, _ in self.pages.values()):
            return
        name = page.file.src_uri.rpartition(".")[0].removeprefix("lessons/").replace("/", "-")
        while name in self.pages:
            name += "-2"
        self.pages[name] = page, hosted, html
