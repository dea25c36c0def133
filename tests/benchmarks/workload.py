"""One generated course, written for each tool. All of it is invented."""

import random
import shutil
from pathlib import Path

import numpy as np
import polars as pl
import yaml

WORDS = """a alert an and bank between by call card case class count each every false flag for
from in is it lesson miss model more of on or payment real review rule score shop that the
then they this threshold to we when which with wrong""".split()  # noqa: SIM905
METRICS = ("accuracy", "precision", "recall", "f1")
THEME = "site_name: Benchmark\ntheme: {name: material, font: false}\n"


class Floor:
    """The same prose with nothing to compute."""

    settings = "plugins: [search]\n"
    folder = "docs/lessons"
    opening = ""

    def example(self, name, counts):
        return ""

    def value(self, name, counts, metric):
        return "0.75"

    def passage(self, text):
        return text

    def scored(self, path, tables):
        return ""


class Tallybook(Floor):
    settings = "plugins: [search, tallybook]\n"
    folder = "lessons"

    def example(self, name, counts):
        cells = "tp: {}\nfp: {}\nfn: {}\ntn: {}".format(*counts)
        return f"```example {name}\npositive: fraud\nnegative: legitimate\n{cells}\n```"

    def value(self, name, counts, metric):
        return f"{{{{ {name}.{metric} }}}}"

    def scored(self, path, tables):
        return (
            f"```example scored\ndata: ../{path}\ntruth: truth\nscore: score\npositive: fraud\n"
            f"show: [{'matrix, metrics' * tables}]\n```\n\n"
            "```show pr scored\n```\n\n```show roc scored\n```"
        )


class Macros(Floor):
    settings = "plugins: [search, {macros: {module_name: peer, on_error_fail: true}}]\n"

    def block(self, call):
        return f"{{{{ {call} }}}}"

    def example(self, name, counts):
        return self.block(f"counts{counts}.tables()")

    def value(self, name, counts, metric):
        return f"{{{{ '%.2f' % counts{counts}.{metric} }}}}"

    def scored(self, path, tables):
        calls = [f"file_tables('{path}')"] * tables
        calls += [f"curve('{path}', '{kind}')" for kind in ("pr", "roc")]
        return "\n\n".join(map(self.block, calls))


class Exec(Macros):
    settings = (
        "plugins: [search, markdown-exec]\nstrict: true\n"
        "markdown_extensions: [pymdownx.superfences]\n"
    )
    opening = (
        '```python exec="on" session="all"\nimport sys\nsys.path[:0] = ["."]\n'
        "from peer import *\n```"
    )

    def block(self, call):
        return f'```python exec="on" html="on" session="all"\nprint({call})\n```'

    def value(self, name, counts, metric):
        return f"{{counts{counts}.{metric}:.2f}}"

    def passage(self, text):
        """It has no inline form, so paragraphs that hold values are printed by one block."""
        return f'```python exec="on" session="all"\nprint(f"""{text}""")\n```'


class Quarto(Macros):
    folder = "."
    opening = "```{python}\nfrom IPython.display import HTML\nfrom peer import *\n```"

    def block(self, call):
        return f"```{{python}}\nHTML({call})\n```"

    def value(self, name, counts, metric):
        return f"`{{python}} '%.2f' % counts{counts}.{metric}`"


TOOLS = {
    "floor": Floor(),
    "Tallybook": Tallybook(),
    "markdown-exec": Exec(),
    "macros": Macros(),
    "Quarto": Quarto(),
}


def scores(rows, seed=0):
    generator = np.random.default_rng(seed)
    truth = generator.random(rows) < 0.3
    score = 1 / (1 + np.exp(1 - 2 * truth - generator.standard_normal(rows)))
    labels = pl.Series(["legitimate", "fraud"]).gather(truth.astype(np.uint8))
    return pl.DataFrame({"truth": labels, "score": score})


def _sentences(chance, words):
    starts = range(0, words, 15)
    return " ".join(" ".join(chance.choices(WORDS, k=15)).capitalize() + "." for _ in starts)


def _lesson(tool, number, tables):
    chance = random.Random(number)
    parts = [f"# Lesson {number}", tool.opening]
    for name in ("first", "second", "third"):
        counts = tuple(chance.randint(5, 300) for _ in range(4))
        parts += [f"## The {name} model", _sentences(chance, 90), tool.example(name, counts)]
        paragraphs = [
            f"{_sentences(chance, 45)} Its {metric} is {tool.value(name, counts, metric)}."
            for metric in METRICS
        ]
        parts.append(tool.passage("\n\n".join(paragraphs)))
    parts += ["## Its scores", _sentences(chance, 45), tool.scored(f"data/{number}.csv", tables)]
    return "\n\n".join(parts) + "\n"


def course(root, names, lessons, rows=300):
    """A project for each named tool. A lesson on a large file shows its metrics too."""
    data = root / "data"
    data.mkdir(parents=True)
    for number in range(1, lessons + 1):
        scores(rows, number).write_csv(data / f"{number}.csv")
    projects = {}
    for name in names:
        tool, project = TOOLS[name], root / name
        for folder in (tool.folder, "docs"):
            (project / folder).mkdir(parents=True, exist_ok=True)
        shutil.copytree(data, project / "data", copy_function=lambda a, b: Path(b).hardlink_to(a))
        shutil.copy(Path(__file__).with_name("peer.py"), project)
        (project / "mkdocs.yml").write_text(THEME + tool.settings)
        (project / "docs/index.md").write_text("# Home\n")
        for number in range(1, lessons + 1):
            text = _lesson(tool, number, tables=rows > 300)
            (project / tool.folder / f"{number:03}-lesson-{number}.md").write_text(text)
        projects[name] = project
    return projects


def prune(project, lessons_in_a_part=25):
    """Put a course's lessons in parts, and have the theme list only those of the open part."""
    names = [f"lessons/{path.name}" for path in sorted(project.glob("**/*-lesson-*.md"))]
    starts = range(0, len(names), lessons_in_a_part)
    parts = [{f"From {start + 1}": names[start : start + lessons_in_a_part]} for start in starts]
    settings = yaml.safe_load((project / "mkdocs.yml").read_text())
    settings["theme"]["features"] = ["navigation.prune"]
    (project / "mkdocs.yml").write_text(yaml.safe_dump(settings | {"nav": ["index.md", *parts]}))


def page(project, markdown, settings=Tallybook.settings):
    """A Tallybook project of one lesson."""
    for folder in ("docs", "lessons"):
        (project / folder).mkdir(parents=True, exist_ok=True)
    (project / "mkdocs.yml").write_text(THEME + settings)
    (project / "docs/index.md").write_text("# Home\n")
    (project / "lessons/1-page.md").write_text(markdown)
    return project
