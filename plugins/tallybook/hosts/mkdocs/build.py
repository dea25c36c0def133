"""One build of the site, from its configuration to its finished pages."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from markdown import Markdown
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from tallybook.data.signature import Signature
from tallybook.hosts.mkdocs import addresses, ahead, folder, front_matter, i18n, other_plugins
from tallybook.hosts.mkdocs.config import TallybookConfig
from tallybook.hosts.mkdocs.contents import Contents, lesson_id
from tallybook.hosts.mkdocs.courses import BetweenBuilds, Courses
from tallybook.hosts.mkdocs.files import SiteFiles, path_of
from tallybook.hosts.mkdocs.page_assets import PageAssets
from tallybook.hosts.mkdocs.publishing import Publisher
from tallybook.hosts.mkdocs.warnings import Warnings, broken_anchors
from tallybook.lesson.course import Course, Settings
from tallybook.lesson.extension import HostedPage
from tallybook.lesson.fences import idle_data
from tallybook.lesson.page import Source
from tallybook.lesson.workers import Workers
from tallybook.problems import Problem, Problems, place_of, quoted
from tallybook.views.course import PLACEHOLDER
from tallybook.views.kit.templates import render


class Build:
    nav: Navigation

    def __init__(
        self,
        config: MkDocsConfig,
        options: TallybookConfig,
        kept: BetweenBuilds,
        may_have_workers: bool,
    ) -> None:
        self._config, self._options = config, options
        path = Path(config.config_file_path or "mkdocs.yml").absolute()
        self._settings = Source(path.name, path.read_text("utf-8-sig") if path.is_file() else "")
        root, docs = path.parent.resolve(), Path(config.docs_dir).resolve()
        lessons = (root / options.lessons).resolve()
        if holds_docs := docs.is_relative_to(lessons):
            lessons /= folder.URL
        self.folders = (docs, lessons)
        settings = Settings(
            root,
            example_files=tuple(sorted(lessons.glob("examples.y*ml"))),
            metrics=options.metrics,
            names=options.names,
            markers=options.markers,
            file=path.name,
            text=self._settings.text,
            language=i18n.language_of_build(config, options.language),
            translations=tuple(root / name for name in options.translations),
        )
        count = ahead.workers_wanted(settings, self.folders) if may_have_workers else 0
        self.workers = Workers(settings, count)
        self._courses = Courses(settings, kept)
        self.course = self._courses.main
        self._project = self.course.project
        self.problems = self._project.problems
        self.warnings = Warnings(self._settings)
        self.files = SiteFiles(self._project, config, lessons)
        self.publisher = Publisher(self._project, self.files, config, options.publish)
        # Each of these is by a page's `src_uri`.
        self._written: dict[str, Path | None] = {}
        self._sources: dict[str, Source] = {}
        self._page_settings: dict[str, Mapping[str, Any]] = {}
        self._pages: dict[str, HostedPage] = {}
        self._conversions: list[HostedPage] = []
        self._current: File | None = None
        self._assets = PageAssets(config)
        self._converted_in_time = 0
        self._check_options(lessons, holds_docs)

    def refuse_setting(self, near: str, message: str) -> None:
        place = place_of(near, self._settings.file, self._settings.text)
        self.problems.add(Problem(message, place))

    def count_complaints(self) -> int:
        return self.problems.failures + self.warnings.found.failures

    def _check_options(self, lessons: Path, holds_docs: bool) -> None:
        given, opener = self._options.lessons, self._options.markers[0]
        if holds_docs:
            message = "the lessons folder cannot be, or hold, the docs folder. Give it its own."
            self.refuse_setting("lessons:", message)
        elif given != folder.URL and not lessons.is_dir():
            self.refuse_setting("lessons:", f"the folder {quoted(given)} does not exist. Make it.")
        if other_plugins.macros_take(self._config, opener):
            self.refuse_setting(
                "macros",
                f"macros and tallybook both take {opener} to start a value. "
                'Give tallybook others, like markers: ["[[", "]]"].',
            )

    def gather(self, files: Files) -> None:
        with self.course.speaking():
            self.files.add_lessons(files)
        self._written = {f.src_uri: path_of(f) for f in files if f.is_documentation_page()}
        plugin = i18n.plugin_of(self._config)
        if plugin and self.files.index and plugin.config.docs_structure == "folder":
            self.refuse_setting(
                "docs_structure",
                "lessons are translated by suffix, as in 01-spam.fr.md. Write 'docs_structure: "
                "suffix', or move the lessons into each language's folder in docs.",
            )

    def arrange(self, files: Files) -> None:
        with self.course.speaking():
            self.files.arrange(files)
        self._add_assets(files)
        if self.workers:
            pages = (f for f in files.documentation_pages() if self._course_of(f) is self.course)
            opener, guarded = self.course.finder.opener, self._options.guard
            self.workers.expect(list(ahead.expected_sources(pages, self.files, opener, guarded)))

    def _add_assets(self, files: Files) -> None:
        for file in self._assets.new_files():
            if file.src_uri not in files.src_uris:
                files.append(file)

    def _course_of(self, file: File | None) -> Course:
        return self._courses.in_language(i18n.language_of(file) if file else None)

    def read(self, file: File) -> None:
        """Note the page's own text, which the lines of its problems are counted against."""
        try:
            text = self._project.read_text(path) if (path := path_of(file)) else file.content_string
        except Problem as problem:
            self.problems.add(problem)
            file.content_string = text = ""
        source = Source(self.files.name_of(file), text, hides_comments=self.files.is_ours(file))
        self._current = file
        self._sources[file.src_uri] = self.warnings.reading = source
        opener = self.course.finder.opener
        for mistake in front_matter.mistakes(source, opener, self.files.is_ours(file)):
            self.problems.add(mistake)

    def read_front_matter(self, page: Page) -> None:
        uri = page.file.src_uri
        source = self._sources[uri]
        blurbs = front_matter.take_blurbs(source, page.meta, self.course.finder.opener)
        with self.problems.collect():
            self._page_settings[uri] = front_matter.page_settings(source, page.meta)
        guarded = self._page_settings.get(uri, {}).get("guard", self._options.guard)
        self._sources[uri] = replace(source, guarded=guarded, blurbs=blurbs)

    def open_page(self, md: Markdown, text: str) -> HostedPage:
        """Another plugin may convert a page again, or other Markdown in the midst of a page."""
        converted = other_plugins.file_being_converted(md)
        file = converted if converted and converted.src_uri in self._sources else self._current
        source = self._sources[file.src_uri] if file else Source(self._settings.file, text)
        link = partial(self._download_address, file)
        course = self._course_of(file)
        compute = partial(self._courses.cache_of(course).compute, afresh=self.workers.compute)
        page = HostedPage(source, course, compute, link, self.problems)
        self._conversions.append(page)
        if converted:
            self._pages.setdefault(converted.src_uri, page)
        return page

    def prose_of(self, file: File) -> str | None:
        if not (page := self._pages.get(file.src_uri)):
            return None
        prose = other_plugins.prose_of(page.computed)
        return addresses.without_comments(prose) if self.files.is_ours(file) else prose

    def _download_address(self, seen_from: File | None, path: Path) -> str:
        return get_relative_url(
            self.files.download_of(path).url, seen_from.url if seen_from else ""
        )

    def dependencies(self) -> dict[Path, Signature | None]:
        """Every file that an example names, with the file of shared examples."""
        found = self._courses.dependencies()
        for page in self._conversions:
            found.update(page.computed.dependencies)
        return found

    def finish(self, files: Files) -> None:
        """Add what needs every page. Then choose the files to publish."""
        self.warnings.stop()
        self.workers.stop()
        built = {f.src_uri: f.page for f in files if f.page and f.page.content is not None}
        listed = dict.fromkeys(page.file.src_uri for page in self.nav.pages)
        own = {uri for uri, page in built.items() if self.files.is_lesson(page.file)}
        uris = [uri for uri in listed if uri in own] or folder.in_order(own)
        contents = Contents([built[uri] for uri in uris], self._questions)
        for page in built.values():
            with self._course_of(page.file).speaking():
                self._finish_page(page, contents)
        self._add_assets(files)
        self._converted_in_time = len(self._conversions)
        if self._config.validation.links.anchors >= logging.WARNING:
            for uri in built.keys() & self._sources.keys():
                for problem in broken_anchors(built[uri], self._sources[uri]):
                    self.warnings.found.add(problem)
        downloads = dict(self._project.downloads)
        for conversion in self._conversions:
            downloads.update(conversion.computed.downloads)
        self.publisher.select(files, [*self.dependencies(), *self._idle_data()], downloads)

    def _idle_data(self) -> Iterator[Path]:
        """The data of a draft, or of an example that is commented out, is as private as any."""
        for uri, path in self._written.items():
            with Problems().collect():
                if path and uri in self._pages:
                    yield from idle_data(path, self._sources[uri].text, self.course.finder)
                elif path:
                    yield from idle_data(path, self._project.read_text(path))

    def _questions(self, file: File) -> Sequence[str]:
        page = self._pages.get(file.src_uri)
        return page.computed.questions if page else ()

    def _finish_page(self, page: Page, contents: Contents) -> None:
        file, content = page.file, page.content or ""
        if (ours := self._pages.get(file.src_uri)) and page.present_anchor_ids is not None:
            page.present_anchor_ids |= ours.computed.anchors
        lists_lessons = self._page_settings.get(file.src_uri, {}).get("course", True)
        if self.files.is_index(file) and lists_lessons and PLACEHOLDER not in content:
            content += f"\n{PLACEHOLDER}"
        if PLACEHOLDER in content:
            content = content.replace(PLACEHOLDER, contents.course_list(file))
        other_plugins.update_print_site(page, content)
        if '<figure class="tb' in content and (
            name := other_plugins.weasyprint_plugin(self._config)
        ):
            self.refuse_setting(
                name,
                f"the plugin {name} cannot draw figures, and would print 9/10 as 910. Use the "
                "print-site plugin instead, and save its page as a PDF from a browser.",
            )
        if self.files.index and self.files.is_lesson(file):
            content += f"\n{contents.pager(file, self.files.index)}"
        page.content = self._assets.add_to_content(content, file, self._lesson_id(file))

    def _lesson_id(self, file: File) -> str:
        return lesson_id(file) if self.files.is_lesson(file) else ""

    def finish_output(self, output: str, file: File) -> str:
        """A plugin may convert more Markdown for a page as its template is filled."""
        if len(self._conversions) > self._converted_in_time:
            self._converted_in_time = len(self._conversions)
            with self._course_of(file).speaking():
                output = self._assets.add_to_output(output, file, self._lesson_id(file))
            for asset in self._assets.new_files():
                asset.copy_file()
        self.publisher.follow_theme(output, file.dest_uri)
        return output

    def show_problems(self, files: Files) -> None:
        """Each page gets its own problems, and those of the files that all pages share."""
        pages = {
            self._sources[file.src_uri].file: file.page
            for file in files
            if file.page and file.src_uri in self._sources
        }
        found = [*self.problems, *self.warnings.found]
        for name, page in pages.items():
            own = [
                p for p in found if not p.place or p.place.file == name or p.place.file not in pages
            ]
            if own:
                box = render("problems", problems=own, heading=count_to_fix(len(own)))
                page.content = f"{page.content or ''}\n{box}"


def count_to_fix(count: int) -> str:
    return "1 problem to fix" if count == 1 else f"{count} problems to fix"
