"""Examples for the tests of views, and ways to read a built figure."""

import io
import re
import warnings
from contextlib import chdir, redirect_stdout

from sites import LESSON, text_of

# Invented. Of the 15 pairs of an ill and a well patient, 12 are in order.
PATIENTS = """\
name,ward,truth,score
Ada,east,ill,0.9
Bo,east,well,0.8
Cy,west,ill,0.7
Di,west,well,0.6
Ed,east,ill,0.4
Flo,west,well,0.3
Gus,east,well,0.2
Hal,west,well,0.1
"""


def example(name="e", show="[]", **keys):
    lines = "".join(f"{key.rstrip('_')}: {value}\n" for key, value in keys.items())
    return f"```example {name}\n{lines}show: {show}\n```\n\n"


def patients(site, **keys):
    site.write("lessons/patients.csv", PATIENTS)
    columns = {"data": "patients.csv", "truth": "truth", "score": "score"}
    return example(positive="ill", cases="patients", **columns | keys)


def draw(site, examples, view, options=""):
    """The figure that `show VIEW` draws after these examples."""
    return site.lesson(f"{examples}\n```show {view}\n{options}\n```\n").select("figure")[-1]


def unreported(site, examples, misuses):
    """The misuses, each a view, its options and a message, that one build fails to report so."""
    source, expected = examples, []
    for view, options, message in misuses:
        line = source.count("\n") + 1 + bool(options)
        expected.append((f"{LESSON}:{line}:", message))
        source += f"```show {view}\n{options}\n```\n"
    return [
        (place, message, problem)
        for (place, message), problem in zip(expected, site.problems(source), strict=True)
        if not (problem.startswith(place) and message in problem)
    ]


def rows(figure):
    """Each table row's cells, between bars."""
    return [" | ".join(map(text_of, row.select("th, td"))) for row in figure.select("tr")]


def texts(figure, selector):
    return [text_of(element) for element in figure.select(selector)]


def notes(figure):
    return " ".join(texts(figure, ".tb-notes"))


def run_code(site):
    """The lesson's first snippet, and the lines that it prints, which must be its own comments."""
    code = site.page().select_one("figure .highlight code").get_text()
    quiet = warnings.catch_warnings(action="ignore")
    with quiet, chdir(site.root / "lessons"), redirect_stdout(io.StringIO()) as output:
        exec(code, {})
    printed = output.getvalue().splitlines()
    assert printed == re.findall(r"(?m)^print\(.*\)  # (.*)$", code)
    return code, printed
