"""The first half of a build, which converts every page. It fills no template and writes no site."""

import logging
from collections.abc import Callable
from tempfile import TemporaryDirectory
from typing import Any

from mkdocs.commands.build import build
from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import Files

from tallybook.hosts.mkdocs import i18n
from tallybook.hosts.mkdocs.plugin import TallybookPlugin
from tallybook.problems import Problem


def silence_mkdocs() -> None:
    """With no handler at all, Python would print each of its warnings."""
    logging.getLogger("mkdocs").addHandler(logging.NullHandler())


def plugin_of(config: MkDocsConfig) -> TallybookPlugin:
    plugin = config.plugins.get("tallybook")
    if not isinstance(plugin, TallybookPlugin):
        raise Problem("the plugin is off. Add 'tallybook' under 'plugins'.")
    return plugin


def convert_pages(config: MkDocsConfig, then: Callable[[Files], None], *, workers: bool) -> None:
    """`then` is called once for each language of the site, when its pages are converted."""
    config.plugins["tallybook-half-build"] = _StopBeforeTemplates()
    site = config.site_dir
    # A build starts by emptying the site's folder, so it is given one that does not matter.
    with TemporaryDirectory() as config.site_dir:
        config.plugins.on_startup(command="build", dirty=False)
        plugin_of(config).may_have_workers = workers
        try:
            for _ in i18n.each_language(config):
                try:
                    build(config)
                except _PagesConverted as stop:
                    then(stop.files)
        finally:
            config.plugins.on_shutdown()
            config.site_dir = site


class _PagesConverted(Exception):
    def __init__(self, files: Files) -> None:
        self.files = files


class _StopBeforeTemplates(BasePlugin[LegacyConfig]):
    @event_priority(1000)
    def on_env(self, env: Any, /, *, config: MkDocsConfig, files: Files) -> None:
        raise _PagesConverted(files)
