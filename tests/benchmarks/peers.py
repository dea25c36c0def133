"""Tallybook beside the floor, markdown-exec and mkdocs-macros."""

from . import workload
from .measure import compare, head, row, verdict

PEERS = ("markdown-exec", "macros")


def against_peers(costs):
    return min(costs[name].seconds for name in PEERS) / costs["Tallybook"].seconds


def _require_same_work(projects):
    """A peer that failed quietly would look fast, or slow."""
    for name in PEERS:
        html = next((projects[name] / "site/lessons").glob("*/index.html")).read_text()
        assert html.count("<table") >= 6 and html.count("Chance level") == 2, name
        assert "Traceback" not in html and "counts(" not in html, name


def courses(root):
    tools = ("floor", "Tallybook", *PEERS)
    head("A generated course", "Lessons", *tools, "Result")
    for lessons, target in ((16, 6), (100, 10)):
        projects = workload.course(root / str(lessons), tools, lessons)
        costs = compare(projects)
        _require_same_work(projects)
        ratio = against_peers(costs)
        met = ratio >= target
        row(lessons, *costs.values(), f"{ratio:.1f}× the faster peer; {target}× {verdict(met)}")
    costs = compare(projects := workload.course(root / "500", ("floor", "Tallybook"), 500))
    ratio = costs["Tallybook"].seconds / costs["floor"].seconds
    row(500, *costs.values(), "", "", f"{ratio:.2f}× the floor; 1.5× {verdict(ratio <= 1.5)}")
    for project in projects.values():
        workload.prune(project)
    costs = compare(projects)
    ratio = costs["Tallybook"].seconds / costs["floor"].seconds
    row("500, pruned", *costs.values(), "", "", f"{ratio:.2f}× the floor")


def rows(root):
    names = ("Tallybook", *PEERS)
    head("One lesson on a large file", "Rows", *names, "Result")
    projects = workload.course(root / "million", names, 1, 10**6)
    larger = workload.course(root / "ten", ["Tallybook"], 1, 10**7)["Tallybook"]
    costs = compare(projects | {"larger": larger})
    _require_same_work(projects)
    ten, ratio = costs.pop("larger"), against_peers(costs)
    row("1,000,000", *costs.values(), f"{ratio:.1f}× the faster peer; 4× {verdict(ratio >= 4)}")
    ratio = ten.seconds / costs["Tallybook"].seconds
    met = ratio <= 12 and ten.megabytes < 2000
    row("10,000,000", ten, "", "", f"{ratio:.1f}× the time; 12× and 2 GB {verdict(met)}")
