"""What a row of a file means: its count, its weight, its id, and which way its score points."""

import numpy as np
import pytest
from sklearn import metrics as sklearn

from examples.authoring import cells, csv, ends, example, numbers, refusal
from sites import text_of

CALLS = "data: d.csv, truth: t, predicted: p"
SCORES = "data: d.csv, truth: t, score: s, positive: 1"
TALLIES = '"","t","p","Freq"\n"1",ham,ham,870\n"2",spam,ham,10\n"3",ham,spam,30\n"4",spam,spam,90\n'


def test_a_frequency_table_is_refused_until_count_decides(site):
    site.write("lessons/d.csv", TALLIES)
    keys = f"{CALLS}, positive: spam"
    assert "Add 'count: Freq'" in refusal(site, example(keys))[1]
    assert cells(site, example(f"{keys}, count: Freq")) == (90, 30, 10, 870)
    assert cells(site, example(f"{keys}, count: 1")) == (1, 1, 1, 1)


@pytest.mark.parametrize(
    "shares", [".87 .01 .03 .09", "86.9 1.0 3.0 9.0", "87% 1% 3% 9%", "0.435 0.005 0.14 0.42"]
)
def test_a_table_of_shares_is_refused_until_weight_decides(site, shares):
    site.write("lessons/d.csv", csv(t=(0, 1, 0, 1), p=(0, 0, 1, 1), part=shares.split()))
    keys = f"{CALLS}, positive: 1"
    assert "Add 'weight: part'" in refusal(site, example(keys))[1]
    assert site.values(example(f"{keys}, weight: part"), "a.precision") == ["0.75"]
    assert cells(site, example(f"{keys}, count: 1")) == (1, 1, 1, 1)


def test_counts_that_are_printed_with_their_shares_are_not_taken_for_cases(site):
    printed = ("870 (87%)", "10 (1%)", "30 (3%)", "90 (9%)")
    site.write("lessons/d.csv", csv(t=(0, 1, 0, 1), p=(0, 0, 1, 1), n=printed))
    assert "looks like a table of counts" in refusal(site, example(f"{CALLS}, positive: 1"))[1]


def test_a_frequency_table_of_many_classes_in_groups_is_refused_too(site):
    rows = [(t, p, g) for t in "xyz" for p in "xyz" for g in "uv"]
    t, p, g = zip(*rows, strict=True)
    site.write("lessons/d.csv", csv(t=t, p=p, g=g, n=[7, 3] * 9))
    assert "Add 'count: n'" in refusal(site, example(f"{CALLS}, group: g"))[1]


@pytest.mark.parametrize(
    ("keys", "cell", "message"),
    [
        ("count: n", "-1", "is negative"),
        ("count: n", "1.5", "is not whole"),
        ("count: n, missing: drop", "", "is not a number"),
        ("count: n", "30000000", "may stand for at most"),
        ("count: n, id: s", "1", "Remove one"),
        ("weight: n", "-0.5", "is negative"),
        ("weight: s", "1", "names a column twice"),
    ],
)
def test_a_bad_count_or_weight(site, keys, cell, message):
    site.write("lessons/d.csv", f"t,s,n\n1,0.9,2\n0,0.1,{cell}\n0,0.6,5\n")
    assert message in refusal(site, example(f"{SCORES}, {keys}"))[1]


def test_dropped_rows_are_counted_as_the_cases_that_they_stand_for(site):
    site.write("lessons/d.csv", "t,s,n\n1,0.9,2\n0,,40\n0,0.2,5\n")
    page = site.lesson(example(f"{SCORES}, count: n, missing: drop") + "{{ a.total }}")
    assert "40 cases were left out" in text_of(page)


def test_weights_agree_with_scikit_learn(site):
    draw = np.random.RandomState(1)
    t, w = draw.rand(300) < 0.4, draw.gamma(1, 0.3, 300).round(5)
    s = (0.3 * t + 0.69 * draw.rand(300) + 0.005).round(2).clip(0.01, 0.99)
    site.write("lessons/d.csv", csv(t=t, s=s, w=w))
    expected = {
        "f1": sklearn.f1_score(t, s >= 0.5, sample_weight=w),
        "mcc": sklearn.matthews_corrcoef(t, s >= 0.5, sample_weight=w),
        "auc": sklearn.roc_auc_score(t, s, sample_weight=w),
        "average_precision": sklearn.average_precision_score(t, s, sample_weight=w),
        "brier": sklearn.brier_score_loss(t, s, sample_weight=w),
        "log_loss": sklearn.log_loss(t, s, sample_weight=w),
    }
    fence = example(f"{SCORES}, weight: w")
    found = numbers(site, fence, *(f"a.{key}" for key in expected))
    assert found == pytest.approx(list(expected.values()), rel=1e-9)
    for value in ("interval(a.recall)", "a.top(3).recall"):
        assert "weighted" in refusal(site, f"{fence}{{{{ {value} }}}}")[1]


def test_a_lower_score_can_mean_more_positive(site):
    site.write("lessons/d.csv", csv(t=(1, 1, 1, 0, 0, 0), s=(5, 12, 40, 30, 90, 200)))
    said = refusal(site, example(f"{SCORES}, threshold: 12"))[1]
    assert said.index("'direction: lower'") < said.index("worse_than_chance")
    fence = example(f"{SCORES}, threshold: 12, direction: lower")
    assert cells(site, fence) == (2, 0, 1, 3)
    asked = ("a.auc | fraction", "a.at(11.9).tp", "a.top(3).fp", 'a.best("f1").threshold')
    assert site.values(fence, *asked, "a.top(0).flagged") == ["8/9", "1", "1", "64", "0"]
    for key in ("brier", "log_loss", "ece", "net_benefit"):
        assert "needs probabilities" in refusal(site, f"{fence}{{{{ a.{key} }}}}")[1]


def test_two_models_keep_the_same_cases_when_both_columns_are_listed(site):
    site.write("lessons/d.csv", "t,p,q\n1,1,1\n1,0,NA\n0,0,1\n0,,0\n1,0,1\n0,0,0\n")
    fences = example(f"{CALLS}, positive: 1, missing: {{drop: [p, q]}}")
    fences += example("from: a, predicted: q", "b")
    assert site.values(fences, "a.total", "b.total", "mcnemar(a, b).only_b") == ["4", "4", "1"]


@pytest.fixture
def two_models(site):
    """The same cases in one file, in two files in other orders, and in one long file."""
    draw = np.random.RandomState(2)
    t = draw.rand(200) < 0.4
    shared, order, ids = draw.randn(200), draw.permutation(200), np.arange(200) * 3 + 50
    s, r = (1 / (1 + np.exp(-(gap * t + shared + draw.randn(200) / 3))) for gap in (1.5, 1))
    site.write("lessons/both.csv", csv(t=t, s=s, r=r))
    site.write("lessons/d.csv", csv(case=ids, t=t, s=s))
    site.write("lessons/e.csv", csv(case=ids[order] * 1.0, t=t[order], s=r[order]))
    long = {"case": (ids, ids[order]), "t": (t, t[order]), "s": (s, r[order])}
    columns = {key: np.concatenate(parts) for key, parts in long.items()}
    site.write("lessons/long.csv", csv(**columns, model=["x"] * 200 + ["y"] * 200))
    return site


def test_ids_pair_cases_in_any_order(two_models):
    fences = example("data: both.csv, truth: t, score: s, positive: 1", "x")
    fences += example("from: x, score: r", "y")
    fences += example(f"{SCORES}, id: case") + example("from: a, data: e.csv", "b")
    fences += example("from: a, data: long.csv", "long")
    pairs = [("x", "y"), ("a", "b"), ('long.where("model", "x")', 'long.where("model", "y")')]
    for key in ("auc", "accuracy", "brier"):
        first, *others = ends(two_models, fences, *(f"{a}.{key} - {b}.{key}" for a, b in pairs))
        assert others == [pytest.approx(first, rel=1e-9)] * 2
    assert len(set(two_models.values(fences, *(f"mcnemar({a}, {b})" for a, b in pairs)))) == 1


@pytest.mark.parametrize(
    ("first", "second", "keys", "message"),
    [
        ("a", "b", "", "Give both an 'id'"),
        ('long.where("model", "x")', 'long.where("model", "y")', "", "Give both an 'id'"),
        ("a", "long", "id: case", "long.csv:202: the id"),
        ("a", "odd", "id: case", "has one truth at lessons/d.csv:2 and another at"),
        ("a", "short", "id: case", "share some cases"),
    ],
)
def test_doubtful_pairs_are_refused(two_models, first, second, keys, message):
    head, row, *rest = (two_models.root / "lessons/d.csv").read_text().splitlines()
    flipped = row.replace("True", "0").replace("False", "1")
    two_models.write("lessons/odd.csv", "\n".join([head, flipped, *rest]))
    two_models.write("lessons/short.csv", "\n".join([head, *rest]))
    fences = example(f"{SCORES}, {keys}") + example("from: a, data: e.csv", "b")
    fences += "".join(example(f"from: a, data: {n}.csv", n) for n in ("long", "odd", "short"))
    value = f"{{{{ interval({first}.auc - {second}.auc) }}}}"
    assert message in refusal(two_models, fences + value)[1]


def test_the_halves_of_a_stratified_split_are_separate_cases(site):
    t = [1, 1, 0, 0] * 20
    site.write("lessons/d.csv", csv(n=range(80), t=t, p=t[3:] + t[:3], half="xy" * 40))
    difference = 'a.where("half", "x").accuracy - a.where("half", "y").accuracy'
    assert len(ends(site, example(f"{CALLS}, positive: 1"), difference)) == 1
