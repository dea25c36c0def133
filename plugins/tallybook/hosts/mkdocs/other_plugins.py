"""What it takes to share a site with other extensions and plugins."""

import html
from collections.abc import Sequence
from typing import Any

from markdown import Extension, Markdown
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File
from mkdocs.structure.pages import Page

from tallybook import assets
from tallybook.lesson.page import ComputedPage
from tallybook.lesson.scanning.markers import INLINE, RESERVED

_NEEDED = ("admonition", "pymdownx.details", "pymdownx.superfences", "pymdownx.tabbed")
_WEASYPRINT = ("to-pdf", "with-pdf", "pdf-export")
# It would box our tables in, and call every figure "Figure 1".
_UNDO_PRINT_SITE = ".tb table{border:0!important}.tb figcaption::before{content:none!important}"


def add_extensions(config: MkDocsConfig, ours: Sequence[Extension]) -> None:
    """An extension that the author has set up keeps the author's settings."""
    extensions: list[Any] = config.markdown_extensions
    given = {str(name).removeprefix("markdown.extensions.") for name in extensions}
    given |= {"pymdownx.superfences"} if "pymdownx.extra" in given else set()
    if "pymdownx.tabbed" not in given:
        config.mdx_configs["pymdownx.tabbed"] = {"alternate_style": True}
    # A site that Zensical also builds names the extension, which the plugin replaces.
    kinds = tuple(map(type, ours))
    extensions[:] = [e for e in extensions if e != "tallybook" and not isinstance(e, kinds)]
    extensions += [*(name for name in _NEEDED if name not in given), *ours]


def macros_take(config: MkDocsConfig, opener: str) -> bool:
    """Whether mkdocs-macros would reach our values first, and put its error in the page."""
    macros = config.plugins.get("macros")
    return bool(
        macros
        and macros.config["render_by_default"]
        and (macros.config["j2_variable_start_string"] or "{{") == opener
    )


def weasyprint_plugin(config: MkDocsConfig) -> str | None:
    """The name of a plugin that will make a PDF with WeasyPrint, which has no MathML."""
    found = (name for name in _WEASYPRINT if name in config.plugins)
    return next((name for name in found if getattr(config.plugins[name], "enabled", True)), None)


def update_print_site(page: Page, content: str) -> None:
    """That plugin keeps a copy of each page from before the course list could be made.

    It joins the copies into a page at another address, so their styles go inside them.
    """
    if hasattr(page, "html"):
        own = assets.for_page(content).stylesheet
        styles = _UNDO_PRINT_SITE + (own.text if own else "")
        vars(page)["html"] = f"{content}<style>{styles}</style>"


def prose_of(page: ComputedPage) -> str:
    """The page's Markdown with its values in place, and without its examples and figures."""
    text = "\n".join(page.lines)
    text = INLINE.sub(lambda found: html.escape(page.markers.plain(found[0])), text)
    return RESERVED.sub("", text)


def file_being_converted(md: Markdown) -> File | None:
    """The page's file, or None for Markdown that a plugin converts for itself.

    A blog converts each post again for its excerpt, outside every page event, and only MkDocs's
    link processor, which is internal, says which post that is.
    """
    if "relpath" not in md.treeprocessors:
        return None
    links: Any = md.treeprocessors["relpath"]
    file: File = links.file
    return file
