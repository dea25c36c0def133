"""The templates. Everything put into one is escaped, so an author's text stays text."""

from typing import Any, NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from tallybook.text import rounding
from tallybook.text.lists import joined
from tallybook.text.messages import say
from tallybook.views.kit.beside import files_ending
from tallybook.views.kit.drawings import Recorder


def say_html(key: str, number: object = None, /, **values: object) -> Markup:
    """A message whose blanks may hold markup. Everything else is escaped."""
    message = say(key, number, **{name: f"{{{name}}}" for name in values})
    return Markup(str(escape(message)).format(**{k: escape(v) for k, v in values.items()}))


# A template lies beside the code that renders it, and no two have one name.
_FOLDERS = sorted({path.parent for path in files_ending(".html")})
_ENVIRONMENT = Environment(
    loader=FileSystemLoader(_FOLDERS),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_ENVIRONMENT.globals.update(say=say, say_html=say_html, joined=joined, whole=rounding.whole)
_ENVIRONMENT.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}


class Rendering(NamedTuple):
    template: str
    context: dict[str, Any]
    html: Markup


RENDERINGS: Recorder[Rendering] = Recorder()
"""An export draws some views as SVG, from what their templates were given."""


def render(template: str, /, **context: Any) -> Markup:
    html = Markup(_ENVIRONMENT.get_template(f"{template}.html").render(context))
    RENDERINGS.record(Rendering(template, context, html))
    return html


def sentence(text: str) -> str:
    """An author's phrase, with a capital to start."""
    return text[:1].upper() + text[1:]
