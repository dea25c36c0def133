"""An invented population of queries, each ranked by two systems."""

from functools import partial
from itertools import cycle, product

import numpy as np

from tallybook.formula.arrays import running_totals
from tallybook.kinds.ranking.example import Ranking
from tallybook.kinds.ranking.lists import Lists, Queries, Results
from tallybook.kinds.ranking.sampling import RankingSample

QUERIES, DOCUMENTS, DEPTH = 400, 200, 50
METRICS = (
    *("precision(10)", "recall(10)", "hit_rate(10)", "r_precision"),
    *("mrr", "mrr(10)", "map", "map(10)", "ndcg", "ndcg(10)"),
)


def _system(catalogue, grades, scores):
    """Queries with nothing relevant are skipped."""
    listed = np.take_along_axis(grades, np.argsort(-scores)[:, :DEPTH], axis=1)
    index, nowhere = np.arange(QUERIES), np.zeros(QUERIES, dtype=bool)
    lists = Lists(
        queries=[*map(str, index)],
        lengths=np.full(QUERIES, DEPTH),
        listed=Results.among(running_totals(np.full(QUERIES, DEPTH)), listed.ravel()),
        ideal=Results.best_first(np.repeat(index, DOCUMENTS), grades.ravel()),
        has_unjudged=nowhere,
        has_ties=nowhere,
    )
    cases = Queries(origin=None, truth=index, lists=lists, index=index)
    return Ranking(name="", catalogue=catalogue, cases=cases, undefined="skip")


def settings(catalogue):
    """Each one's name, size, chances, two systems and metrics.

    `skill` is how far a relevant document's score stands out. It varies from query to query.
    """
    random = np.random.RandomState(0)
    sizes, skills, amounts = (10, 25, 50, 250, 1000), (0.5, 1.5, 2.5, 3.5), (1, 8)
    for (skill, relevant), alike in zip(product(skills, amounts), cycle((0.5, 0.95, 0.95))):
        counts = random.geometric(1 / relevant, (QUERIES, 1)) * (random.rand(QUERIES, 1) > 0.03)
        grades = (np.arange(DOCUMENTS) < counts) * random.randint(1, 4, (QUERIES, DOCUMENTS))
        signal = (grades > 0) * random.normal(skill, 0.7, (QUERIES, 1))
        luck, other = random.normal(size=(2, QUERIES, DOCUMENTS))
        first = _system(catalogue, grades, signal + luck)
        second = _system(
            catalogue, grades, 0.9 * signal + alike * luck + (1 - alike**2) ** 0.5 * other
        )
        a, b = (partial(RankingSample, read=e.case_values().column) for e in (first, second))
        metrics = [first.metric(key) for key in METRICS]
        for size in sizes:
            name = f"{size} queries, skill {skill}, {relevant} relevant, alike {alike}"
            yield name, size, np.full(QUERIES, 1 / QUERIES), a, b, metrics
