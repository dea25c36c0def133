"""What an author and a reader wait for: a rebuild under `serve`, and a step of a slider."""

import shutil
import statistics
import time
from pathlib import Path

from . import workload
from .interfaces import browsing, serving
from .measure import head, row, run, verdict

ROOT = Path(__file__).parents[2]
_OF_SCORES = ("explorer", "prevalence", "tree")

# From the key press to the end of style and layout.
_TIMER = """() => {
  window.steps = [];
  let start;
  addEventListener("keydown", () => (start = performance.now()), true);
  addEventListener("input", () => {
    document.body.getBoundingClientRect();
    steps.push(performance.now() - start);
  });
}"""


def serve(root):
    skipped = shutil.ignore_patterns(".*", "site", "tests", "plugins")
    shutil.copytree(ROOT, root, ignore=skipped, dirs_exist_ok=True)
    waits = []
    with serving(root) as wait_for:
        for index, lesson in enumerate(sorted(root.glob("lessons/[0-9]*.md"))):
            # Saves fall at every moment of the watcher's cycle.
            time.sleep(1 + index * 0.03)
            lesson.write_text(f"{lesson.read_text()}\nA fresh sentence.\n")
            waits.append(wait_for(f"lessons/{lesson.stem.partition('-')[2]}/", "A fresh sentence."))
    head("Our course under `serve`", "Lessons saved", "Median", "Slowest", "Result")
    times = (f"{wait:.2f} s" for wait in (statistics.median(waits), max(waits)))
    row(len(waits), *times, f"0.5 s {verdict(statistics.median(waits) <= 0.5)}")


def slider(root):
    head("One step of a slider", "Figure", "Cases", "Median", "95th percentile", "Result")
    with browsing() as browser:
        for name, cases, markdown in _sliders():
            run(workload.page(root, markdown))
            page = browser.new_page()
            page.goto((root / "site/lessons/page/index.html").as_uri())
            page.evaluate(_TIMER)
            page.focus("[type=range]")
            for key in (["ArrowLeft"] * 12 + ["ArrowRight"] * 12) * 8:
                page.keyboard.press(key, delay=16)
            steps = page.evaluate("steps")
            median, high = statistics.median(steps), statistics.quantiles(steps, n=20)[-1]
            times = f"{median:.1f} ms", f"{high:.1f} ms"
            row(name, f"{cases:,}", *times, f"8 ms {verdict(high < 8)}")
            page.close()


def _sliders():
    for view, cases in (("explorer", 120), *((view, 10**6) for view in _OF_SCORES)):
        yield (
            view,
            cases,
            f"```example a\npositive: fraud\ncosts: {{fp: 5, fn: 40}}\nshow: [{view}]\n"
            f"simulate: {{positives: {cases // 2}, negatives: {cases // 2}, auc: 0.8, seed: 2}}"
            "\n```",
        )
    grades = [index % 3 for index in range(30)]
    yield "ranking", 30, f"```example a\nranking: {grades}\nrelevant: 20\nshow: [ranking]\n```"
