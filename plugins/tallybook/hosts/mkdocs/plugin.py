"""The MkDocs plugin: its events, in the order that they run."""

import atexit
import gc
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Literal

from jinja2 import Environment
from markdown import Extension
from mkdocs.config.base import ConfigErrors, ConfigWarnings
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority, get_plugin_logger
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import clean_directory

from tallybook.examples.project import Dependencies
from tallybook.hosts.mkdocs import addresses, navigation, other_plugins, search
from tallybook.hosts.mkdocs.build import Build, count_to_fix
from tallybook.hosts.mkdocs.config import TallybookConfig, mistakes
from tallybook.hosts.mkdocs.conversions import Conversions
from tallybook.hosts.mkdocs.courses import BetweenBuilds
from tallybook.hosts.mkdocs.theme_templates import CompiledTemplates
from tallybook.hosts.mkdocs.watching import Watcher
from tallybook.lesson.extension import TallybookExtension

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer

log = get_plugin_logger(__name__)


class TallybookPlugin(BasePlugin[TallybookConfig]):
    build: Build

    def __init__(self) -> None:
        self._kept = BetweenBuilds()
        self._read_by_language: dict[str, Dependencies] = {}
        self._written_nav: Any = None
        self._written_markdown: str | None = None
        self._unsearched = search.Unsearched()
        self._entries = search.KeptEntries()
        self._conversions: Conversions | None = None
        self._bad_options: dict[str, str] = {}
        self._templates = CompiledTemplates()
        self._serving = self.may_have_workers = False
        self._withheld: list[str] = []
        self._watcher: Watcher | None = None

    def load_config(
        self, options: dict[str, Any], config_file_path: str | None = None
    ) -> tuple[ConfigErrors, ConfigWarnings]:
        """A bad option is a problem like any other. Left to MkDocs, it would stall the server."""
        self._bad_options = dict(mistakes(options))
        sound = {key: value for key, value in options.items() if key not in self._bad_options}
        return super().load_config(sound, config_file_path)

    def on_startup(self, *, command: Literal["build", "gh-deploy", "serve"], dirty: bool) -> None:
        if dirty:
            raise PluginError(
                "--dirty would keep pages whose numbers are out of date. Run it without --dirty."
            )
        self._serving = command == "serve"
        # A server keeps its pages and its tables for the next build.
        self.may_have_workers = not self._serving
        _collect_garbage_rarely()

    @event_priority(1000)
    def _share_templates(self, config: MkDocsConfig) -> None:
        self._templates.use_in(config.theme)

    def _start_build(self, config: MkDocsConfig) -> None:
        self.build = build = Build(config, self.config, self._kept, self.may_have_workers)
        if notice := build.course.language_notice:
            log.info(notice)
        build.warnings.listen()
        for key, message in self._bad_options.items():
            build.refuse_setting(f"{key}:", message)
        if self._serving and not self._watcher:
            self._watcher = Watcher(build.folders)
        ours: list[Extension] = [TallybookExtension(build.open_page)]
        if self._serving:
            kept = self._kept.converted.setdefault(build.course.settings.language, {})
            self._conversions = Conversions(kept, build.count_complaints)
            ours.append(self._conversions)
        other_plugins.add_extensions(config, ours)

    on_config = CombinedEvent(_share_templates, _start_build)

    @event_priority(50)
    def _add_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        self.build.gather(files)

    # The i18n and literate-nav plugins take their turns at -100, between these two.
    @event_priority(-99)
    def _add_other_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        self.build.files.add_the_rest(files)

    @event_priority(-101)
    def _arrange_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        self._written_nav = config.nav
        self.build.arrange(files)
        if self.build.workers:
            self._templates.compile_while(self.build.workers.are_starting, config.theme.get_env())

    on_files = CombinedEvent(_add_files, _add_other_files, _arrange_files)

    @event_priority(101)
    def _restore_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        """Other plugins, and the next language's build, should find what the author wrote."""
        config.nav = self._written_nav

    @event_priority(-100)
    def _note_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        navigation.let_lessons_name_themselves(nav)
        self.build.nav = nav

    on_nav = CombinedEvent(_restore_nav, _note_nav)

    def on_pre_page(self, page: Page, /, *, config: MkDocsConfig, files: Files) -> None:
        self.build.read(page.file)

    @event_priority(-100)
    def _read_front_matter(self, markdown: str, /, *, page: Page, **_: Any) -> None:
        self.build.read_front_matter(page)

    @event_priority(-1000)
    def _before_markdown(self, markdown: str, /, *, page: Page, **given: Any) -> None:
        if self._conversions:
            self._conversions.begin(page, given["config"], given["files"])

    on_page_markdown = CombinedEvent(_read_front_matter, _before_markdown)

    @event_priority(1000)
    def _after_markdown(self, html: str, /, *, page: Page, **given: Any) -> str | None:
        """If Markdown was skipped, `html` is empty, and the page gets its earlier content."""
        if self._conversions:
            self._conversions.end(page, given["files"])
        return html or page.content

    @event_priority(100)
    def _before_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        """Feeds and the like quote the Markdown at this point, so they get it computed."""
        self._written_markdown = page.markdown
        if (prose := self.build.prose_of(page.file)) is not None:
            page.markdown = prose
        return addresses.without_comments(html) if self.build.files.is_ours(page.file) else html

    @event_priority(-101)
    def _after_content(self, html: str, /, *, page: Page, **_: Any) -> None:
        page.markdown = self._written_markdown

    on_page_content = CombinedEvent(_after_markdown, _before_content, _after_content)

    @event_priority(100)
    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        self.build.finish(files)
        if not self._serving:
            self._stop_for_problems(config)
            return
        self._entries.use_in(config)
        self._follow_data()
        self.build.show_problems(files)
        if self.build.problems:
            # Raising would stall the server, and so would logging an error in strict mode.
            (log.info if config.strict else log.error)(self._report())

    # Search plugins read a page at priority 0.
    @event_priority(0.1)
    def _before_search(self, context: Any, /, *, page: Page, **_: Any) -> None:
        page.content = self._unsearched.take_out(page.content or "")

    @event_priority(-0.1)
    def _after_search(self, context: Any, /, *, page: Page, **_: Any) -> None:
        page.content = self._unsearched.put_back(page.content or "")

    on_page_context = CombinedEvent(_before_search, _after_search)

    @event_priority(-100)
    def on_post_template(self, output: str, /, *, template_name: str, **_: Any) -> None:
        self.build.publisher.follow_theme(output, template_name)

    @event_priority(-100)
    def on_post_page(self, output: str, /, *, page: Page, **_: Any) -> str:
        return self.build.finish_output(output, page.file)

    # At -100, the i18n plugin starts the builds of the other languages.
    @event_priority(-99)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        # Another plugin may convert Markdown late, as a blog does for its excerpts.
        if not self._serving:
            self._stop_for_problems(config)
        self.build.publisher.copy_late_files()
        if (withheld := self.build.publisher.withheld()) and withheld != self._withheld:
            log.info(
                "These files are withheld, as they are data or no page uses them. The option "
                "'publish' overrides that.%s",
                "".join(f"\n  - {name}" for name in withheld),
            )
        self._withheld = withheld if self._serving else []

    def on_build_error(self, *, error: Exception) -> None:
        if hasattr(self, "build"):
            self.build.warnings.stop()
            self.build.workers.stop()

    def on_serve(
        self, server: "LiveReloadServer", /, *, config: MkDocsConfig, builder: Callable[..., Any]
    ) -> None:
        # Under `serve --clean`, MkDocs has called the command a build until now.
        self._serving, self.may_have_workers = True, False
        self._watcher = self._watcher or Watcher(self.build.folders)
        self._follow_data()
        self._watcher.start(server, config.docs_dir)

    def on_shutdown(self) -> None:
        # After Ctrl-C there has been no `on_build_error`.
        if hasattr(self, "build"):
            self.build.workers.stop()
        if self._watcher:
            self._watcher.stop()
            self._watcher = None

    def _follow_data(self) -> None:
        self._read_by_language[self.build.course.settings.language] = self.build.dependencies()
        read = self._read_by_language.values()
        dependencies = {path: state for each in read for path, state in each.items()}
        self._kept.data_files.keep_only(dependencies)
        if self._watcher:
            self._watcher.follow(self.build.folders, dependencies)

    def _stop_for_problems(self, config: MkDocsConfig) -> None:
        if self.build.problems:
            clean_directory(config.site_dir)
            raise PluginError(self._report())

    def _report(self) -> str:
        problems = self.build.problems
        return "\n".join([f"{count_to_fix(len(problems))}:", *map(str, problems)])


def _collect_garbage_rarely() -> None:
    """Polars and NumPy add many objects that never die. Scanning them is a tenth of a build."""
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
