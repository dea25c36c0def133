"""The styles and scripts, gathered from beside the views that they belong to.

Every page links one stylesheet. A page with live parts also gets a script and a stylesheet that
hold only those parts: `data-control="explorer"` calls for `explorer.js` and `explorer.css`, and a
line `// Needs: typed` in a script calls for `typed.js` and `typed.css`. The scripts in this folder
are the runtime, which the others share. All are classic, because modules do not run from file://.
"""

import json
import re
from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from tallybook.text import language, messages, symbols
from tallybook.views.kit.beside import files_ending

_HERE = Path(__file__).parent
_CONTROL = re.compile(r' data-control="([\w-]+)"(?=[^<>]*>)')
_NEEDS = re.compile(r"^// Needs: (.+)$", re.MULTILINE)
_MESSAGE = re.compile(r'\bsay\(\s*"([\w.]+)"')
_COMMENT_OR_INDENT = re.compile(
    r"^[ \t]*(?:/\*(?:(?!\*/).)*\*/|//[^\n]*)?\n|^[ \t]+", re.MULTILINE | re.DOTALL
)
_SPARE_IN_STYLES = re.compile(r"(?<=[{};,])\n|(?<=[:,]) | (?=\{)|;\n(?=\})")


class Asset(NamedTuple):
    uri: str
    text: str


class PageAssets(NamedTuple):
    script: Asset | None = None
    stylesheet: Asset | None = None


@cache
def shared_stylesheet() -> Asset:
    """For every page: the base, then each style that has no script beside it, then print."""
    paths = [path for path in files_ending(".css") if not path.with_suffix(".js").exists()]
    paths.sort(key=lambda path: (path.stem == "print", path.parent != _HERE, path.name))
    return _styles(paths)


@cache
def instant_navigation() -> Asset:
    """For the head of every page, on a site that has Material's instant navigation."""
    return _script(_joined([_HERE / "theme/navigation.js"]))


def for_page(html: str) -> PageAssets:
    """What the live parts of this HTML need, besides the shared stylesheet."""
    names = frozenset(_CONTROL.findall(html)).intersection(_scripts())
    if not names:
        return PageAssets()
    code, styles = _gathered(names)
    words = {
        "messages": {key: messages.unfilled(key) for key in _MESSAGE.findall(code)},
        "symbols": symbols.current()._asdict(),
    }
    # A script may be put inside a page, which a message must not be able to end.
    data = json.dumps(words, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    code = code.replace('new Function("PLURAL")', language.current().plural_script)
    return PageAssets(_script(code.replace('JSON.parse("LANGUAGE")', data)), styles)


@cache
def _gathered(names: frozenset[str]) -> tuple[str, Asset | None]:
    """The code and the styles of these controls, which are the same in every language."""
    own = list(dict.fromkeys(path for name in sorted(names) for path in _with_needs(name)))
    start = _HERE / "start.js"
    runtime = sorted(set(_HERE.glob("*.js")) - {start})
    styles = [style for path in own if (style := path.with_suffix(".css")).exists()]
    return _joined([*runtime, *own, start]), _styles(styles) if styles else None


@cache
def _scripts() -> dict[str, Path]:
    """By name. As with templates, no two have one name."""
    paths = (path for path in files_ending(".js") if _HERE not in path.parents)
    return {path.stem: path for path in paths}


def _with_needs(name: str) -> list[Path]:
    path = _scripts()[name]
    needs = " ".join(_NEEDS.findall(path.read_text("utf-8"))).split()
    return [*(each for need in needs for each in _with_needs(need)), path]


def _joined(paths: Iterable[Path]) -> str:
    return "".join(_COMMENT_OR_INDENT.sub("", path.read_text("utf-8")) for path in paths)


def _script(code: str) -> Asset:
    return _asset(f'(() => {{\n"use strict";\n{code}}})();\n', ".js")


def _styles(paths: Iterable[Path]) -> Asset:
    return _asset('@charset "utf-8";' + _SPARE_IN_STYLES.sub("", _joined(paths)), ".css")


def _asset(text: str, suffix: str) -> Asset:
    # The name follows the content, so that no browser pairs new pages with an old script.
    return Asset(f"assets/tallybook.{sha256(text.encode()).hexdigest()[:8]}{suffix}", text)
