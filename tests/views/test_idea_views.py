"""The tree, the pairs, intervals, samples, pilots and groups' thresholds, as Python draws them."""

import json
import random
import re
from itertools import product

import numpy as np
import pytest
from scipy.stats import binomtest
from sklearn.metrics import f1_score, roc_auc_score

from figures import draw, example, notes, patients, texts, unreported
from sites import FRAUD


def model(figure):
    return json.loads(figure.select_one("[data-model]")["data-model"])


def places(element):
    return {
        name: float(value) for name, value in re.findall(r"--(\w+):([-\d.]+)", element["style"])
    }


def scored(site, name, rows, **keys):
    site.write(f"lessons/{name}.csv", "t,s,w\n" + "".join(f"{t},{s},{w}\n" for t, s, w in rows))
    return example(name, data=f"{name}.csv", truth="t", score="s", positive=1, **keys)


def tied_rows(count):
    chance = random.Random(3)
    truths = [int(index % 3 == 0) for index in range(count)]
    return [(t, chance.randint(1, 6) + 3 * t, chance.randint(1, 4)) for t in truths]


def test_the_tree_has_whole_people_who_add_up(site):
    tree = draw(site, FRAUD, "tree fraud", "start: 0.015")
    assert texts(tree, ".tb-node > b") == [
        *["1,000", "15", "about 1", "about 14"],
        *["985", "about 33", "about 952"],
    ]
    assert texts(tree, ".tb-node > small") == ["1.5%", "10.0%", "90.0%", "98.5%", "3.3%", "96.7%"]
    assert texts(tree, ".tb-queue > p b") == ["about 47"]


@pytest.mark.parametrize(("sign", "direction"), [(1, "higher"), (-1, "lower")])
def test_each_tile_is_a_pair_and_their_share_is_the_area(site, sign, direction):
    rows = tied_rows(15)
    flipped = [(t, sign * s, w) for t, s, w in rows]
    source = scored(site, "e", flipped, direction=direction, threshold=sign * 5)
    figure = draw(site, source, "pairs e", "digits: 4")
    positives, negatives = (sorted((s for t, s, _ in rows if t == c), reverse=True) for c in (1, 0))
    tiles = {
        (places(tile)["y"], places(tile)["x"]): tile["class"][1]
        for tile in figure.select(".tb-board > .tb-pair")
    }
    assert tiles == {
        (y, x): "tb-right" if a > b else "tb-tied" if a == b else "tb-wrong"
        for (y, a), (x, b) in product(enumerate(positives), enumerate(negatives))
    }
    assert "tb-tied" in tiles.values()
    area = roc_auc_score([row[0] for row in rows], [row[1] for row in rows])
    assert texts(figure, ".tb-reckoned b")[-1] == f"{area:.4f}"
    assert f"scores {direction}" in figure.get_text()


def test_weighted_pairs_are_one_area_of_the_right_size(site):
    rows = tied_rows(15)
    figure = draw(site, scored(site, "e", rows, weight="w", threshold=5), "pairs e")
    corners = np.array(re.findall(r"\d+", figure.select(".tb-board path")[-1]["d"]), float) / 600
    truths, scores, weights = zip(*rows, strict=True)
    area = roc_auc_score(truths, scores, sample_weight=weights)
    assert np.trapezoid(1 - corners[1::2], corners[::2]) == pytest.approx(area, abs=0.002)
    assert not figure.select(".tb-board > .tb-pair, .tb-row") and "weighted" in figure.get_text()


def test_a_difference_is_drawn_under_its_example_and_to_the_same_scale(site):
    source = example("a", positive="x", tp=56, fn=14, fp=1) + example(
        "b", positive="x", tp=48, fn=32, fp=1
    )
    figure = draw(site, source, "intervals a b", "metrics: [recall]\nlabels: [New, Old]")
    # Newcombe's first worked example: 56/70 against 48/80 gives 0.0524 to 0.3339.
    assert texts(figure, ".tb-estimate") == [
        "New 80% 69% to 88%",
        "Old 60% 49% to 70%",
        "New − Old +20 points 5 to 33",
    ]
    new, old, gap = map(places, figure.select(".tb-span"))
    per_point = (new["at"] - old["at"]) / 20
    assert gap["at"] == new["at"]
    assert (gap["from"] - old["at"]) / per_point == pytest.approx(5.24, abs=0.1)
    assert "Wilson, Newcombe" in notes(figure)


def test_intervals_are_for_any_kind(site):
    pets = example("pets", classes="[a, b, c]", matrix=[[40, 5, 5]] * 3, rows="actual")
    figure = draw(site, pets, "intervals pets", "metrics: [accuracy, macro.f1]\nlevel: 0.9")
    assert len(figure.select(".tb-intervals")) == 2 and "90% confidence" in notes(figure)


def test_each_sample_has_its_wilson_interval_and_the_tally_is_true(site):
    figure = draw(site, FRAUD, "sampling fraud", "metric: recall\ndigits: 3\nsizes: [20, 500]")
    for size, draws in model(figure)["rounds"]:
        held = 0
        for _, is_marked, _, (_, tally, hits, _, span) in draws:
            low, high = binomtest(int(hits), int(size)).proportion_ci(method="wilson")
            held += low <= 0.9 <= high
            assert is_marked != (low <= 0.9 <= high) and int(tally) == held
            assert span == f"{low:.3%} to {high:.3%}"
        assert len(draws) == 100 and held >= 88
    # The first sample's recipe, which published lessons rely on.
    chance = random.Random(100)
    assert int(draws[0][3][2]) == sum(chance.random() < 0.9 for _ in range(500))


def test_pilots_match_a_search_of_every_threshold_however_the_cases_are_written(site):
    rows = tied_rows(60)
    expanded = [(t, s, 1) for t, s, w in rows for _ in range(w)]
    source = scored(site, "plain", expanded, threshold=5)
    source += scored(site, "weighted", rows[::-1], weight="w", threshold=5)
    lowered = [(t, -s, w) for t, s, w in expanded]
    source += scored(site, "lower", lowered, direction="lower", threshold=-5)
    for name in ("plain", "weighted", "lower"):
        source += f"```show pilots {name}\nsizes: [12]\ndigits: 6\n```\n"
    plain, weighted, lower = (
        model(each)["rounds"] for each in site.lesson(source).select("figure")
    )
    assert plain == weighted == lower
    truths, scores, _ = np.array(expanded).T
    pools = [np.sort(scores[truths == side])[::-1] for side in (1, 0)]
    is_positive = np.arange(12) < round(12 * truths.mean())
    on_all = {f"{f1_score(truths, scores >= cut):.6f}" for cut in range(11)}
    chances = np.random.RandomState([1, 12]).random_sample((10, 12))
    for drawn, (*_, said) in zip(chances, plain[0][1], strict=False):
        seen = np.where(is_positive, *(pool[(drawn * len(pool)).astype(int)] for pool in pools))
        assert said[4] == f"{max(f1_score(is_positive, seen >= cut) for cut in seen):.6f}"
        assert said[5] in on_all


def test_each_group_has_its_own_threshold_and_no_other_column_is_published(site):
    figure = draw(site, patients(site), "explorer e", "by: ward")
    assert texts(figure, ".tb-levels > div") == [
        "Recall east 50% west 100% 50.0 points apart",
        "False positive rate east 50% west 33% 16.7 points apart",
        "Precision east 50% west 50% ✓ Level: 0.0 points",
    ]
    assert "Ada" not in str(figure)


MISUSES = [
    ("tree fraud", "total: 0", "at least 1"),
    ("pairs fraud", "", "needs scores"),
    ("intervals e.best('f1')", "", "flatters it"),
    ("intervals fraud", "level: 95", "Write 90% as 0.9"),
    ("intervals fraud", "target: 80", "Write 80% as 0.8"),
    ("intervals fraud", "difference: true", "two examples or more"),
    ("sampling fraud", "metric: f1", "must be a share of cases"),
    ("sampling fraud", "metric: recal", "Did you mean 'recall'"),
    ("sampling fraud", "sizes: [10, 20000]", "at most 10,000"),
    ("sampling fraud", "sizes: []", "from 1 to 8 sizes"),
    ("pilots fraud", "", "needs scores"),
    ("pilots e", "metric: auc", "a threshold can be tuned for"),
    ("pilots e", "metric: cost", "must not grow with the number of cases"),
    ("pilots rare", "sizes: [4]", "only one class"),
    ("explorer e", "by: wrad", "Did you mean 'ward'"),
    ("explorer e", "within: 0.1", "is for groups"),
    ("explorer e e.at(0.2)", "show: [roc]", "is for one threshold"),
    ("explorer e e.at(0.2)", "metrics: [mcc]", "from 0 to 1"),
]


def test_each_misuse_is_reported_at_its_line(site):
    source = FRAUD + patients(site, costs="{fp: 1, fn: 5}")
    source += example(
        "rare", positive="x", simulate={"positives": 9, "negatives": 99, "auc": 0.9, "seed": 1}
    )
    assert unreported(site, source, MISUSES) == []
