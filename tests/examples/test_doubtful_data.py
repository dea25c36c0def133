"""Data that could mean two things is refused, and the key that the error offers settles it."""

import re

import pytest

from examples.authoring import cells, counts, csv, example, refusal
from sites import text_of

CALLS = "data: d.csv, truth: t, predicted: p"
SCORES = "data: d.csv, truth: t, score: s, positive: 1"
PETS = "t,p\n" + "cat,cat\ndog,dog\nfox,fox\n" * 3 + "cat,dog\n"


def offered_classes(site):
    return re.findall(r"'(classes: \[.*?\])'", refusal(site, example(CALLS))[1])


@pytest.mark.parametrize("mark", ["NA", "N/A", "#N/A", "nan", "NULL", "."])
def test_a_mark_of_a_missing_value_is_no_class(site, mark):
    site.write("lessons/d.csv", f"{PETS}{mark},cat\ndog,{mark}\n{mark},{mark}\n")
    assert "d.csv:12: " in refusal(site, example(CALLS))[1]
    assert site.values(example(f"{CALLS}, missing: drop"), "a.accuracy | out_of") == ["9 of 10"]
    listed = example(f"{CALLS}, classes: [cat, dog, fox, '{mark}']")
    assert site.values(listed, "a.accuracy | out_of") == ["10 of 13"]


def test_nor_is_it_a_group(site):
    site.write("lessons/d.csv", csv(t=[1, 0] * 3, p=[1, 1] * 3, g=["EU"] * 4 + ["NA"] * 2))
    keys = f"{CALLS}, positive: 1, group: g"
    assert "gives no group" in refusal(site, example(keys))[1]
    assert site.values(example(f"{keys}, labels: {{NA: NA}}"), 'min(a.by("g").total)') == ["2"]


@pytest.mark.parametrize("row", ["dgo,dog", "dog,dgo", "dgo,dog\ndgo,cat"])
def test_a_stray_label_needs_the_line_that_the_error_prints(site, row):
    site.write("lessons/d.csv", f"{PETS}{row}\n")
    (line,) = offered_classes(site)
    assert line == "classes: [cat, dgo, dog, fox]"
    assert site.values(example(f"{CALLS}, {line}"), 'a.versus("dgo").tp') == ["0"]


def test_labels_that_differ_in_case_wait_for_classes(site):
    site.write("lessons/d.csv", csv(t="cCcoOoOsSs", p="CCcOooOSSs"))
    apart, merged = (example(f"{CALLS}, {line}") for line in offered_classes(site))
    asked = ("a.accuracy | percent", 'a.versus("C").flagged')
    assert site.values(apart, *asked) == ["60%", "2"]
    assert site.values(merged, *asked) == ["100%", "3"]


def test_two_classes_that_differ_only_in_case(site):
    site.write("lessons/d.csv", csv(t="bbBBB", p="bBbBB"))
    assert "name the other one" in refusal(site, example(f"{CALLS}, positive: b"))[1]
    assert cells(site, example(f"{CALLS}, positive: b, negative: B")) == (1, 1, 1, 2)


def test_zero_as_spss_writes_it(site):
    site.write("lessons/d.csv", "t;p\n0;.00\n0;,00\n1;1.00\n2;2.00\n")
    assert site.values(example(CALLS), "a.accuracy | percent") == ["100%"]


@pytest.mark.parametrize(
    ("truths", "calls", "key"),
    [
        (["bug;login", "bug", "login"], ["login;bug", "bug", "login"], "separator"),
        (["a|b", "a", "b"] * 5, ["a|b", "b", "a"] * 5, "separator"),
        ([3, -0.5, 2, 7], [2.5, 0, 2, 8], "estimate"),
        ([31, 45, 28, 60], [30, 45, 33, 58], "estimate"),
    ],
)
def test_tags_and_measurements_are_not_classes(site, truths, calls, key):
    site.write("lessons/d.csv", csv(t=truths, p=calls))
    assert f"'{key}" in refusal(site, example(CALLS))[1]


def test_calls_are_not_scores(site):
    site.write("lessons/d.csv", csv(t=(1, 1, 1, 0, 0), s=(1, 1, 0, 1, 0)))
    assert "'predicted'" in refusal(site, example(SCORES))[1]
    assert site.values(example(f"{SCORES}, hard_scores: true"), "a.auc | fraction") == ["7/12"]


@pytest.mark.parametrize("cell", [">0.99", "inf", "high"])
def test_a_value_that_is_there_is_never_dropped(site, cell):
    site.write("lessons/d.csv", f"t,s\n1,0.9\n1,{cell}\n0,0.1\n")
    assert "d.csv:3: " in refusal(site, example(f"{SCORES}, missing: drop"))[1]


@pytest.mark.parametrize(
    ("scores", "keys", "message"),
    [
        ((95, 40, 1), "threshold: 50%", "Write 50."),
        ((95, 40, 0.3), "threshold: 50%", "Write 50."),
        ((95, 40, 0), "threshold: 0.5", "Write 50."),
        ((1.55, 1.1, 0.3), "threshold: '1,250'", "Write 1250, or else 1.250."),
        ((0.9, 0.4, 0.1), "threshold: 0.3, predicted: p", "would be ignored"),
    ],
)
def test_a_threshold_that_cannot_mean_what_it_says(site, scores, keys, message):
    site.write("lessons/d.csv", csv(t=(1, 1, 0), p=(1, 0, 0), s=scores))
    assert message in refusal(site, example(f"{SCORES}, {keys}"))[1]


def test_a_group_of_one_is_refused(site):
    site.write("lessons/d.csv", csv(t=(1, 0, 1), p=(1, 1, 0), g="xxy"))
    fences = example(f"{CALLS}, positive: 1, group: g") + "```show groups a\n```"
    assert "d.csv:4: this case is alone" in refusal(site, fences)[1]


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("youden", "write 'informedness'"),
        ("dor", "write 'odds_ratio'"),
        ("roc_auc", "write 'auc'"),
        ("f1_score", "write 'f1'"),
        ("perplexity", "'glossary' lists every metric"),
    ],
)
def test_a_name_that_we_lack_gets_a_pointer(site, name, advice):
    assert advice in refusal(site, counts(9, 5, 1, 5) + f"{{{{ a.{name} }}}}")[1]


def test_a_metric_is_called_what_the_author_called_it(site):
    views = ("metrics a", "worked a", "practice a", "compare a a.swapped()", "sandbox a")
    fences = "".join(f"```show {view}\n```\n" for view in views)
    named = counts(9, 5, 1, 5, more="metrics: [sensitivity, ppv, balanced_accuracy]")
    figures = site.lesson(named + fences).select("figure")
    assert all("sensitivity" in text_of(figure).lower() for figure in figures)
    assert not any(re.search("recall|precision", text_of(f).lower()) for f in figures[:4])


STRATA = "t,p,site,n\n" + "".join(
    f"{t},{p},{site},{9 + 2 * t * p + len(site)}\n"
    for site in ("x", "yy")
    for t in (0, 1)
    for p in (0, 1)
)


def test_counts_for_each_site_are_not_cases(site):
    site.write("lessons/d.csv", STRATA)
    assert "Add 'count: n'" in refusal(site, example(f"{CALLS}, positive: 1"))[1]
    assert cells(site, example(f"{CALLS}, positive: 1, count: n")) == (25, 21, 21, 21)


def test_counts_for_each_grade_of_a_scale_are_not_cases(site):
    """The ratings of 109 scans in Hanley and McNeil (1982), whose AUC is 0.893."""
    tallies = [33, 6, 6, 11, 2, 3, 2, 2, 11, 33]
    site.write("lessons/d.csv", csv(t="0000011111", s="1234512345", n=tallies))
    keys = f"{SCORES}, threshold: 3"
    assert "Add 'count: n'" in refusal(site, example(keys))[1]
    assert site.values(example(f"{keys}, count: n"), "a.auc | decimal(3)") == ["0.893"]


def test_matched_pairs_are_cases(site):
    columns = {"t": [1, 0] * 4, "p": [1, 0, 1, 1, 0, 0, 1, 0], "pair": "aabbccdd"}
    site.write("lessons/d.csv", csv(**columns, age=[31, 32, 45, 44, 60, 62, 28, 27]))
    assert cells(site, example(f"{CALLS}, positive: 1")) == (3, 1, 1, 3)


def test_a_mark_is_not_the_other_class_until_named(site):
    site.write("lessons/d.csv", "t,p\nill,ill\nill,NA\nNA,NA\n")
    dropping = f"{CALLS}, positive: ill, missing: drop"
    assert "'negative'" in refusal(site, example(dropping))[1]
    assert cells(site, example(f"{dropping}, negative: well")) == (1, 0, 0, 0)
    assert cells(site, example(f"{CALLS}, positive: ill, negative: NA")) == (1, 0, 1, 1)


def test_calls_in_the_labels_of_the_truth_are_not_scores(site):
    site.write("lessons/d.csv", csv(t=(1, 1, -1, -1), s=(1, 1, 1, -1)))
    assert "only -1 and 1" in refusal(site, example(f"{SCORES}, threshold: 0"))[1]


def test_a_part_of_the_cases_counts_only_its_own_dropped_rows(site):
    site.write("lessons/d.csv", "t,p,g\n1,1,x\n0,0,x\n1,,x\n1,,x\n1,1,y\n0,1,y\n1,,\n")
    fence = example(f"{CALLS}, positive: 1, missing: drop")
    views = "".join(f'```show matrix a.where("g", "{g}")\n```\n' for g in "xy")
    of_x, of_y = map(text_of, site.lesson(fence + views).select("figure"))
    assert "3 rows were left out" in of_x and "1 row was left out" in of_y


def test_groups_are_headed_by_their_column_only_if_they_need_it(site):
    site.write("lessons/d.csv", csv(t=(1, 0, 1, 0), p=(1, 1, 0, 0), g_1="xxyy", has_cough="1100"))
    keys = ("by: g_1", "by: has_cough", "by: g_1\nheading: Ward")
    views = "".join(f"```show groups a\n{each}\n```\n" for each in keys)
    tables = site.lesson(example(f"{CALLS}, positive: 1") + views).select("table")
    assert [text_of(table.select_one("th")) for table in tables] == ["Group", "Has cough", "Ward"]


@pytest.mark.parametrize("rows", ["12%,11\n30%,33\n8%,9", "£12,€11\n£30,€33\n£8,€9"])
def test_truths_and_estimates_on_two_scales(site, rows):
    fence = example("data: d.csv, truth: t, estimate: e")
    site.write("lessons/d.csv", f"t,e\n{rows}\n")
    assert "in one unit" in refusal(site, fence)[1]
    site.write("lessons/d.csv", "t,e\n12%,0.11\n30%,0.33\n8%,0.1\n")
    assert site.values(fence, "a.mae | decimal(2)") == ["0.02"]


def test_numbered_cases_are_not_counts(site):
    site.write("lessons/d.csv", csv(case=range(101, 105), t="1100", p="1010"))
    assert cells(site, example(f"{CALLS}, positive: 1")) == (1, 1, 1, 1)


@pytest.mark.parametrize(
    ("order", "wrong", "right"), [((1, 2, 3), "score", "rank"), ((0.9, 0.5, 0.2), "rank", "score")]
)
def test_ranks_and_scores_are_not_taken_for_each_other(site, order, wrong, right):
    site.write("lessons/d.csv", csv(q="xxxyyy", d="abcabc", r="100100", o=order * 2))
    keys = "data: d.csv, query: q, document: d, relevance: r, {}: o"
    assert f"'{right}' for '{wrong}'" in refusal(site, example(keys.format(wrong)))[1]
    assert site.values(example(keys.format(right)), "a.map | decimal(2)") == ["1.00"]
