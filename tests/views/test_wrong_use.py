"""A view that cannot be drawn says where, why, and what to write instead."""

from figures import example, patients, unreported
from sites import FRAUD

MISUSES = [
    ("matrx fraud", "", "matrix"),
    ("matrix", "", "takes 1 example, and has 0"),
    ("compare fraud", "", "takes 2 to 20 examples, and has 1"),
    ("glossary fraud", "", "takes no examples"),
    ("definition recal", "", "recall"),
    ("roc fraud", "", "needs scores"),
    ("explorer e.swapped()", "", "swapping or changing the counts drops them"),
    ("cases fraud", "", "has only counts"),
    ("cost e", "", "has no costs"),
    ("groups e", "", "has no groups"),
    ("pr pets", "", "needs scores"),
    ("calibration pets", "", "pets.versus("),
    ("report partial", "", "needs 'tn'"),
    ("prevalence partial", "", "needs 'tn'"),
    ("sandbox e.at_prevalence(0.01)", "", "needs whole counts"),
    ("metrics partial", "metrics: [accuracy]", "needs 'tn'"),
    ("metrics fraud", "metrix: [recall]", "metrics"),
    ("explorer e", "metrics: [auc]", "only metrics of the four counts"),
    ("explorer e", "show: [rock]", "roc"),
    ("switch fraud e", "labels: [one]", "must list 2 names"),
    ("compare e e e", "difference: true", "exactly two examples"),
    ("calibration e", "bins: 0", "at least 1"),
    ("cases e", "columns: [nmae]", "name"),
    ("thresholds e", "at: []", "must list from 1 to"),
]


def test_one_build_reports_each_misuse_at_its_line(site):
    source = FRAUD + patients(site) + example("partial", positive="a", tp=1, fp=1, fn=1)
    source += example("pets", classes="[a, b, c]", matrix=[[1, 0, 0]] * 3, rows="actual")
    assert unreported(site, source, MISUSES) == []
