"""Every feature through each interface, against a page that only defines the data."""

import itertools
import statistics

import numpy as np
import polars as pl

from . import kinds, workload
from .interfaces import browsing, load_time, serving
from .measure import compare, head, row, run

_SIZES = (500, 5_000, 10**6)
_DATA = """\
```example a
data: cases.{}
truth: truth
score: score
positive: fraud
group: region
costs: {{fp: 5, fn: 40}}
show: []
```
"""
# An export needs something to draw.
_FIGURE = "\n\n```example z\npositive: ill\ntp: 8\nfp: 2\nfn: 2\ntn: 8\nshow: [matrix]\n```\n"
# The build comes last, so that the browser finds its site.
_COMMANDS = {
    "check": ("tallybook", "check"),
    "export": ("tallybook", "export", "figures", "--out", "slides"),
    "build": ("mkdocs", "build", "--quiet"),
}
_OTHER = "```example b\nfrom: a\nscore: rival\nshow: []\n```\n"
_MANY = "```example m\ndata: cases.csv\ntruth: kind\npredicted: guess\nshow: []\n```\n"
_VIEWS = """matrix metrics worked cases thresholds roc pr calibration cost report groups code
explorer prevalence sandbox practice decision odds tree pairs pilots sampling"""
_FEATURES = {
    **{view: f"```show {view} a\n```" for view in _VIEWS.split()},
    **{view: f"{_OTHER}```show {view} a b\n```" for view in ("switch", "compare", "intervals")},
    "definition, glossary": "```show definition recall\n```\n```show glossary\n```",
    "metrics of scores": "{{ a.auc }} {{ a.average_precision }} {{ a.brier }} {{ a.ece(10) }}",
    ".best, .top": '{{ a.best("mcc").tp }} {{ a.best("recall", "precision >= 0.6").top(50).tp }}',
    "interval of F1": "{{ interval(a.f1) }}",
    "interval of AP": "{{ interval(a.average_precision) }}",
    "paired AUC, mcnemar": _OTHER + "{{ interval(a.auc - b.auc) }} {{ mcnemar(a, b) }}",
    "100 classes": _MANY + "```show matrix m\n```\n```show report m\n```",
    "interval of macro F1": _MANY.replace("show", "undefined: zero\nshow")
    + "{{ interval(m.macro.f1) }}",
    "mistakes": "```show cases a\nmistakes: true\n```",
    "explorer by group": "```show explorer a\nby: half\n```",
    "100 folds": _OTHER
    + '{{ sd(a.by("region").auc - b.by("region").auc) }}\n\n'
    + "```show groups a b\nby: region\nmetrics: [auc]\nsummary: [mean, sd]\n```",
    "weights": "```example w\nfrom: a\nweight: rival\nshow: [matrix, roc]\n```",
    "paired by id": "```example x\nfrom: a\nid: case\nshow: []\n```\n"
    "```example y\nfrom: x\ndata: shuffled.csv\nscore: rival\nshow: []\n```\n"
    "{{ interval(x.auc - y.auc) }}",
    "rankings, with an interval": "```example r\ndata: cases.csv\nquery: region\ndocument: case\n"
    "relevance: half\nscore: score\nmetrics: [ndcg(10), map]\n```\n{{ interval(r.map) }}",
    "counted rows": "```example n\nfrom: a\ncount: half\nshow: [matrix, roc]\n```",
    "typed question": "```quiz\nWhat is the recall?\n\n= {{ a.recall }}\n```",
    "prose guard": "We aim for recall above 95%. Its prevalence is 0.3 here.\n\n" * 200,
}
_INTERVALS = {
    "classes": "kappa",
    "class_scores": "macro.auc",
    "tags": "macro.f1",
    "estimates": "r2",
}
_FORMATS = {
    "decimal commas": "txt",
    "gzip": "csv.gz",
    "JSON lines": "jsonl",
    "Parquet": "parquet",
    "xlsx (100,000 rows at most)": "xlsx",
}


def _cases(rows):
    generator = np.random.default_rng(1)
    kind = np.arange(rows) % 100
    return workload.scores(rows).with_columns(
        rival=pl.col("score") * 0.8 + pl.Series(generator.random(rows) * 0.2),
        region=pl.Series(np.arange(rows) // 3 % 100).cast(pl.String) + "th",
        half=pl.Series(np.arange(rows) % 2),
        case=pl.Series(np.arange(rows)),
        kind=pl.Series(kind),
        guess=pl.Series(np.where(generator.random(rows) < 0.7, kind, generator.permutation(kind))),
    )


def _project(root, rows):
    folder = workload.page(root, "") / "lessons"
    cases = _cases(rows)
    cases.write_csv(folder / "cases.csv")
    cases.write_csv(folder / "cases.txt", separator=";", decimal_comma=True)
    cases.sample(fraction=1, shuffle=True, seed=1).write_csv(folder / "shuffled.csv")
    cases.write_ndjson(folder / "cases.jsonl")
    cases.write_csv(folder / "cases.csv.gz", compression="gzip")
    for kind in kinds.KINDS:
        kinds.write(kind, folder / f"{kind}.csv", rows)
    cases.write_parquet(folder / "cases.parquet")
    cases.head(10**5).write_excel(folder / "cases.xlsx")
    return root


def _pages():
    for name, markdown in _FEATURES.items():
        yield name, _DATA.format("csv") + markdown
    for kind, metric in _INTERVALS.items():
        yield kind, (fence := kinds.fence(kind, f"{kind}.csv"))
        yield f"{kind}, with an interval", f"{fence}{{{{ interval(a.{metric}) }}}}"
    for name, suffix in _FORMATS.items():
        yield name, _DATA.format(suffix)


def _times(project, browser):
    """For each page, its seconds through each interface. The plain page is under None."""
    saves = itertools.count()

    def cold(markdown):
        workload.page(project, markdown + _FIGURE)
        times = [run(project, command).seconds for command in _COMMANDS.values()]
        return [*times, load_time(browser, project / "site/lessons/page/index.html")]

    def saved(markdown, wait_for):
        """The second save, as the first also reads the page's data files."""
        for number in (next(saves), next(saves)):
            text = f"{markdown}{_FIGURE}\nThis is save {number}, no other.\n"
            (project / "lessons/1-page.md").write_text(text)
            waited = wait_for("lessons/page/", f"save {number},")
        return waited

    pages = [*((index, _DATA.format("csv")) for index in range(3)), *_pages()]
    times = {name: cold(markdown) for name, markdown in pages}
    with serving(project) as wait_for:
        for name, markdown in pages:
            times[name].append(saved(markdown, wait_for))
    plain = zip(*(times.pop(index) for index in range(3)), strict=True)
    return {None: [*map(statistics.median, plain)], **times}


def features(root):
    for rows in _SIZES:
        with browsing() as browser:
            times = _times(_project(root / str(rows), rows), browser)
        head(f"Each feature on {rows:,} rows", "Page", *_COMMANDS, "browser", "serve")
        row("the CSV file alone", *(f"{seconds:.2f} s" for seconds in times[None]))
        for name in filter(None, times):
            ratios = (own / plain for own, plain in zip(times[name], times[None], strict=True))
            row(name, *(f"{ratio:.1f}×" for ratio in ratios))


def scaling(root):
    head("One very long page", "Holding", "Time", "With ten times as many", "Ratio")
    tool = workload.TOOLS["Tallybook"]

    def examples(count):
        return "\n\n".join(tool.example(f"e{i}", (i + 1, 7, 9, 40)) for i in range(count))

    def values(count):
        lines = (f"That makes {{{{ e0.recall * {i} }}}} in all." for i in range(count))
        return "\n\n".join([examples(1), *lines])

    for write, count in ((examples, 1000), (values, 10_000)):
        folder, sizes = root / write.__name__, (count, 10 * count)
        pages = {size: workload.page(folder / str(size), write(size)) for size in sizes}
        usual, larger = (cost.seconds for cost in compare(pages).values())
        times = f"{usual:.2f} s", f"{larger:.2f} s"
        row(f"{count:,} {write.__name__}", *times, f"{larger / usual:.1f}×")
