"""What a view is given, and what it gives back."""

import pkgutil
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, TypeVar
from zlib import crc32

from markupsafe import Markup

from tallybook import limits
from tallybook.arithmetic import Real
from tallybook.examples.declaring.nodes import Fields, Node, Reader
from tallybook.examples.example import Example
from tallybook.examples.expressions.scope import Scope
from tallybook.examples.kind import kinds
from tallybook.formula import parsing
from tallybook.formula.tree import CELLS, Tree
from tallybook.metrics.catalogue import Catalogue
from tallybook.metrics.metric import Metric
from tallybook.problems import Problem, located, quoted, unknown
from tallybook.text import rounding
from tallybook.views.kit.blanks import NONE, Blanks
from tallybook.views.kit.labels import labels_for

SomeExample = TypeVar("SomeExample", bound=Example)


@dataclass
class PageContext:
    """The page that figures are drawn on."""

    scope: Scope
    catalogue: Catalogue
    fill: Callable[[Node], str]
    """The text of a title or caption, with its values computed."""
    link: Callable[[Path], str]
    """The address of a file that readers may download."""
    heading_level: int = 1
    file: str = ""
    _uses: dict[str, int] = field(default_factory=dict)

    def unique(self, stem: str) -> str:
        """The stem itself the first time, and then with a number."""
        self._uses[stem] = uses = self._uses.get(stem, 0) + 1
        return stem if uses == 1 else f"{stem}-{uses}"

    def repeats(self, text: str) -> bool:
        """Whether this was asked of the same text before."""
        return self.unique(text) != text

    def unique_in_site(self, stem: str) -> str:
        """For a name that must hold when pages are shown together, as a blog's excerpts are."""
        return self.unique(f"{stem}-{crc32(self.file.encode()):08x}")


@dataclass(frozen=True)
class Request:
    view: str
    page: PageContext
    examples: Sequence[Example] = ()
    options: Fields = field(default_factory=Fields)
    words: Sequence[str] = ()
    """What follows the view's name, for a view that takes metrics instead of examples."""
    blanks: Blanks = NONE
    is_exported: bool = False
    """If so, a view that asks questions draws only what is given, and the export asks them."""
    has_styles: bool = True
    """False in a question bank, where marks that need our stylesheet are not seen."""
    is_invented: bool = False
    """Whether its example has been given new numbers, for a sheet."""

    @property
    def example(self) -> Example:
        return self.examples[0]

    def as_a(self, kind: type[SomeExample], example: Example | None = None) -> SomeExample:
        """The example, or a problem if this view cannot draw its kind."""
        return (example or self.example).as_a(kind, f"the view '{self.view}'")

    def all_as(self, kind: type[SomeExample]) -> list[SomeExample]:
        return [self.as_a(kind, example) for example in self.examples]

    def style(self, style: str) -> str:
        """With the digits that the author asked for, if any."""
        return rounding.with_digits(style, self.options.get("digits"))

    def styled(self, metric: Metric) -> Metric:
        style = self.style(metric.style)
        return metric if style == metric.style else replace(metric, style=style)

    def metrics(self, example: Example, usual: Sequence[str] = ()) -> list[Metric]:
        """Those asked for here; else the example's own choice; else what the view usually shows."""
        if "metrics" in self.options:
            chosen = example.read_metrics(self.options["metrics"])
        elif usual and example.metrics is None:
            chosen = [example.metric(key) for key in usual]
        else:
            chosen = example.shown_metrics()
        return [self.styled(metric) for metric in chosen]

    def count_metrics(
        self, example: Example, usual: Sequence[str], changing: Collection[str] = ()
    ) -> list[Metric]:
        """As `metrics`, for a view in which only the four counts change, and these variables."""
        metrics = self.metrics(example, usual)
        fixed = [m for m in metrics if m.needs_scores and m.variables - {*CELLS, *changing}]
        if fixed and "metrics" in self.options:
            raise self.options.nodes["metrics"].fail(
                f"lists {quoted(fixed[0].key)}, but '{self.view}' shows only metrics of the four "
                "counts. Remove it."
            )
        moving = [metric for metric in metrics if metric not in fixed]
        return moving or [self.styled(example.metric(key)) for key in usual]

    def shared_metrics(self, examples: Sequence[Example], usual: Sequence[str] = ()) -> list[str]:
        """The keys of `metrics`, less any that was not asked for and that an example lacks."""
        keys = [metric.key for metric in self.metrics(examples[0], usual)]
        if "metrics" not in self.options:
            keys = [key for key in keys if all(_has(example, key) for example in examples)] or keys
        for key in keys:
            if len({rounding.style_unit(example.metric(key).style) for example in examples}) > 1:
                raise Problem(
                    f"these examples give {quoted(key)} in different units. Give them the same "
                    "'unit', or list only metrics that have none."
                )
        return keys

    def numbers(self, key: str) -> list[Real]:
        """An option's list of numbers, each of which may be an expression."""
        if not 1 <= len(nodes := self.options[key]) <= limits.TABLE_ROWS:
            raise self.options.nodes[key].fail(
                f"must list from 1 to {limits.TABLE_ROWS:,} numbers."
            )
        found = []
        for node in nodes:
            with located(node.place):
                is_plain = parsing.number(node.text().removesuffix("%")) is not None
                scope = self.page.scope
                found.append(
                    node.number() if is_plain else scope.number(parsing.syntax(node.text()))
                )
        return found

    def title(self, example: Example) -> str:
        return self.page.fill(example.title) if example.title else ""

    def labels(self) -> list[str]:
        """A heading for each example."""
        if "labels" in self.options:
            if len(nodes := self.options["labels"]) != len(self.examples):
                raise self.options.nodes["labels"].fail(
                    f"must list {len(self.examples)} names, one for each example. Match them up."
                )
            return [self.page.fill(node) for node in nodes]
        return labels_for(self.examples, [self.title(example) for example in self.examples])

    def inner(self, view: str, example: Example) -> "Request":
        """For another view, as a part of this one."""
        options = self.options.only(self.options.keys() & {"digits"}) if self.options else Fields()
        return Request(view, self.page, [example], options)

    def draw(self, view: str, example: Example) -> "Part":
        return draw(self.inner(view, example))


def _has(example: Example, key: str) -> bool:
    try:
        example.value(key)
    except Problem:
        return False
    return True


@dataclass(frozen=True)
class Part:
    html: Markup
    title: str = ""
    """For a figure whose author gave none."""
    notes: Sequence[str] = ()
    notes_each_example: bool = False
    """Whether it says for itself what is true of only some of its examples."""
    derived: Sequence[Example] = ()
    """Examples that it made and shows, such as groups. The prose may quote them."""
    tasks: Sequence[str] = ()
    """The ids of its exercises, which a reader's progress refers to."""
    anchors: Sequence[str] = ()
    formulas: Sequence[Tree] | None = None
    """Those whose values it shows, if it shows nothing else that a threshold could change."""

    @classmethod
    def holding(cls, parts: Sequence["Part"], html: Markup, **own: Any) -> "Part":
        """A part made of others, which passes on all that they made."""
        return cls(
            html,
            derived=[example for part in parts for example in part.derived],
            tasks=[task for part in parts for task in part.tasks],
            anchors=[anchor for part in parts for anchor in part.anchors],
            **own,
        )


@dataclass(frozen=True)
class View:
    draw: Callable[[Request], Part]
    keys: Mapping[str, Reader] = field(default_factory=dict)
    least: int = 1
    most: int = 1
    """How many examples it takes."""
    takes_metrics: bool = False
    facts: tuple[str, ...] = ("total", "threshold")
    """Which of these the heading can state. A view that varies one leaves it out."""
    searchable: bool = False
    stills: Callable[[Request], Sequence[tuple[str, Request]] | None] = lambda request: None
    """The views that stand for it in a slide, where nothing moves, each with its label if any.
    None means that it stands for itself."""
    questions: Callable[[Request], Sequence[Metric]] = lambda request: ()
    """The metrics that it asks the reader to work out."""
    invent: Callable[[Request], Example] | None = None
    """Its example with new numbers, for a sheet on which the old answers are printed."""

    @property
    def readers(self) -> dict[str, Reader]:
        """Its own keys, and those that every view takes."""
        return {
            "title": Node.text,
            "digits": lambda node: node.count(0, limits.DECIMALS),
            **self.keys,
        }


METRICS: dict[str, Reader] = {"metrics": Node.items}
LABELS: dict[str, Reader] = {"labels": Node.items}


_SHARED = ""


@cache
def _modules() -> dict[str, dict[str, str]]:
    """For each view, its module in the shared folder and in each kind's that has one."""
    package = Path(__file__).parents[2]
    folders = {_SHARED: package / "views"}
    folders |= {folder.parent.name: folder for folder in sorted(package.glob("kinds/*/views"))}
    found: dict[str, dict[str, str]] = {}
    for kind, folder in folders.items():
        prefix = ".".join(folder.relative_to(package.parent).parts)
        for module in pkgutil.iter_modules([str(folder)]):
            if not module.ispkg:
                found.setdefault(module.name, {})[kind] = f"{prefix}.{module.name}"
    return found


def names() -> list[str]:
    return sorted(_modules())


def find(name: str, example: Example | None = None) -> View:
    """The view of the example's own kind; else the shared one; else one that `draw` refuses."""
    if name not in _modules():
        raise unknown("view", name, names())
    modules = _modules()[name]
    own = modules.get(example.kind.name) if example else None
    view: View = import_module(own or next(iter(modules.values()))).VIEW
    return view


def view_of(request: Request) -> View:
    return find(request.view, request.example if request.examples else None)


def draw(request: Request) -> Part:
    view = view_of(request)
    given = len(request.words if view.takes_metrics else request.examples)
    if not view.least <= given <= view.most:
        noun = "metric" if view.takes_metrics else "example"
        nouns = noun if view.most == 1 else f"{noun}s"
        wanted = f"{view.least} to {view.most}" if view.least < view.most else view.most or "no"
        examples = ["a", "b"][: max(view.least, 1)] if view.most else []
        sample = " ".join([request.view, *(["recall"] if view.takes_metrics else examples)])
        raise Problem(
            f"the view '{request.view}' takes {wanted} {nouns}, and has {given}. "
            f"Write it like: show {sample}"
        )
    drawn_for = _modules()[request.view]
    if request.examples and not drawn_for.keys() & {_SHARED, request.example.kind.name}:
        purpose = f"the view '{request.view}'"
        raise request.example.wrong_kind(purpose, [kinds()[kind] for kind in drawn_for])
    part = view.draw(request)
    return part if "threshold" in view.facts else replace(part, formulas=())
