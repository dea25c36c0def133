"""Where an example's data comes from, and how labels and missing cells are treated."""

import pytest

from examples.authoring import cells, csv, example, refusal
from sites import text_of

CALLS = "data: d.csv, truth: t, predicted: p"
SCORES = "data: d.csv, truth: t, score: s, positive: 1"


def classes(site, fences):
    page = site.lesson(fences + "```show report a\n```")
    return [text_of(cell) for cell in page.select("tbody tr > :first-child")][:-3]


@pytest.mark.parametrize(
    ("truths", "calls", "keys"),
    [
        (["1", "1", "0"], ["1.0", "0.0", "0.0"], "positive: true"),
        (["True", "TRUE", "false"], ["1", "0", "0"], "positive: 1"),
        ([" Ill", "ILL ", "well"], ["ill", "Well", "well"], "positive: iLL"),
        (["é", "e\u0301", "x"], ["É", "x", "x"], "positive: é"),
        (["no", "no", "None"], ["no", "None", "None"], "positive: no"),
        (["EU", "EU", "NA"], ["EU", "NA", "NA"], "positive: EU, negative: NA, missing: drop"),
        (["1", "1", "0"], ["ill", "well", "well"], "positive: ill, labels: {1: ill, 0: well}"),
        (["1", "1", "0"], ["1", "0", "0"], "positive: 1, labels: {1: ill, 0: well}"),
        (["a", "b", "c"], ["b", "c", "c"], "positive: x, labels: {a: x, b: x}"),
    ],
)
def test_labels_match(site, truths, calls, keys):
    site.write("lessons/d.csv", csv(t=truths, p=calls))
    assert cells(site, example(f"{CALLS}, {keys}")) == (1, 0, 1, 1)


def test_counts_come_from_predicted_and_curves_from_score(site):
    site.write("lessons/d.csv", csv(t=(1, 1, 0), p=(0, 0, 1), s=(0.9, 0.5, 0.1)))
    both = example(f"{SCORES}, predicted: p")
    assert site.values(both, "a.accuracy", "a.auc", "a.at(0.5).accuracy") == [
        "0.00",
        "1.00",
        "1.00",
    ]
    assert cells(site, example(SCORES)) == (2, 0, 0, 1)


def test_typed_rows(site):
    fence = "```example a\npositive: y\ntruth: t\npredicted: p\ndata: |\n  t,p\n  y,y\n  n,y\n```"
    assert cells(site, fence) == (1, 1, 0, 0)


def test_missing_cells_are_dropped_on_request_and_counted(site):
    site.write("lessons/d.csv", "t,s\n1,0.9\n0,0.1\n,0.5\n1,\n0,nan\n1,N/A\nNA,0.2\n")
    fence = example(f"{SCORES}, missing: drop") + "```show matrix a.swapped()\n```"
    assert cells(site, fence) == (1, 0, 0, 1)
    assert "5 rows were left out" in text_of(site.page())


@pytest.mark.parametrize(
    ("row", "keys", "message"),
    [
        ("2,0.5", "", "'2' in column 't' is a third label"),
        ("2,0.5", "missing: drop", "'2' in column 't' is a third label"),
        ("NA,0.5", "", "'NA' in column 't' is a third label"),
        (",0.5", "", "the cell in column 't' is empty"),
        ("1,", "", "the cell in column 's' is not a finite number"),
        ("1,nan", "", "'nan' in column 's' is not a finite number"),
        ("1,1e999", "", "'1e999' in column 's' is not a finite number"),
    ],
)
def test_a_bad_row_gives_both_lines(site, row, keys, message):
    site.write("lessons/d.csv", f"t,s\n1,0.9\n\n0,0.1\n{row}\n0,0.2\n")
    line, said = refusal(site, example(f"{SCORES}, {keys}"))
    assert line == 2 and said.startswith(f"lessons/d.csv:5: {message}")


def test_a_matrix_may_have_either_axis_as_its_rows(site):
    for rows, expected in (("actual", (6, 1, 4, 5)), ("predicted", (6, 4, 1, 5))):
        keys = f"classes: [x, y, z], rows: {rows}, matrix: [[6,3,1], [0,3,0], [1,0,2]]"
        assert cells(site, example(keys), 'a.versus("X")') == expected
    keys = "classes: [no, yes], positive: yes, rows: actual, matrix: [[4, 2], [3, 1]]"
    assert cells(site, example(keys)) == (1, 2, 3, 4)


def test_classes_keep_their_natural_order(site):
    site.write("lessons/d.csv", csv(t=(10, 1, 3, 3, 2), p=(10, 2, 3, 1, 1)))
    assert classes(site, example(CALLS)) == ["1", "2", "3", "10"]
    assert classes(site, example(f"{CALLS}, labels: {{1: z, 10: a}}")) == ["z", "2", "3", "a"]
    assert classes(site, example(f"{CALLS}, classes: [3, 10, 2, 1, 0]")) == [
        "3",
        "10",
        "2",
        "1",
        "0",
    ]


def test_without_tn_the_defaults_leave_out_what_needs_it(site):
    fence = "```example a\n{positive: p, tp: 3, fp: 1, fn: 2}\n```\n"
    text = text_of(site.lesson(fence))
    assert "Precision" in text and "Accuracy" not in text
    assert refusal(site, fence + "{{ a.accuracy }}")[1].startswith("'accuracy' needs 'tn'")


COUNTS = "positive: p\ntp: 1\nfp: 2\nfn: 3\n"
FILE = "data: d.csv\ntruth: t\n"
MATRIX = "classes: [x, y]\npositive: x\nrows: actual\n"


@pytest.mark.parametrize(
    ("keys", "line", "message"),
    [
        ("title: T", 1, "has no data"),
        ("tp: 1\nfp: 2\nfn: 3", 1, "'positive' is missing"),
        ("positive: p\ntp: 1", 1, "'fp', 'fn' are missing"),
        (COUNTS + "tn: -1", 6, "cannot be negative"),
        (COUNTS + "tn: 1.5", 6, "must be a whole number"),
        (COUNTS + "tn: 1.000", 6, "must be a whole number"),
        (COUNTS + "tn: many", 6, "must be a number"),
        (COUNTS + "tp: 1", 6, "given twice, first on line 6"),
        (COUNTS + "tittle: T", 6, "Did you mean 'title'?"),
        (COUNTS + "negative: P", 6, "the same as 'positive'"),
        (COUNTS + "metrics: [recal]", 6, "Did you mean 'recall'?"),
        (COUNTS + "metrics:\n- recall\n- auc", 8, "needs scores, and 'a' has none. "),
        (COUNTS + "metrics: [cost]", 6, "has no costs"),
        (COUNTS + "metrics: [macro.f1]", 6, "for many classes"),
        (COUNTS + "captions: {recal: x}", 6, "Did you mean 'recall'?"),
        (COUNTS + "costs: {fx: 1}", 6, "unknown key 'fx'"),
        (COUNTS + "said: [one]", 6, "needs two phrases"),
        (COUNTS + "rows: truth", 6, "predicted or actual"),
        (COUNTS + "undefined: zero", 6, "for many classes"),
        (COUNTS + "threshold: 0.5", 6, "Remove one of them"),
        (COUNTS + "title: [open", 6, "broken YAML"),
        (COUNTS + FILE, 3, "Remove one of them"),
        ("truth: t\npredicted: p\ndata: e.csv", 4, "Did you mean 'd.csv'?"),
        ("truth: t\npredicted: p\ndata: ../../d.csv", 4, "outside the project"),
        (FILE + "predicted: p", 1, "'positive' is missing"),
        (FILE + "positive: 1", 1, "'predicted' is missing"),
        (FILE + "positive: 1\npredicted: pp", 5, "Did you mean 'p'?"),
        (FILE + "positive: 1\npredicted: T", 5, "names a column twice"),
        (FILE + "predicted: p\npositive: ill", 5, "is nowhere in lessons/d.csv"),
        (FILE + "positive: 1\npredicted: p\nthreshold: 1", 6, "needs 'score'"),
        (FILE + "positive: 1\nscore: id", 5, "no default threshold"),
        (FILE + "positive: 0\nscore: s", 5, "worse than chance"),
        (FILE + "predicted: id", 4, "look like ids"),
        (MATRIX + "matrix: [[1, 2]]", 5, "wrong number of rows"),
        (MATRIX + "matrix:\n- [1, 2]\n- [3]", 7, "wrong length"),
        (MATRIX + "matrix: [[1, 2], [3, 4]]\nnegative: z", 6, "must be 'y'"),
        ("classes: [x, y, z]\nmatrix: [[1]]", 1, "'rows' is missing"),
        ("classes: [1, y, 1.0]", 2, "lists '1' twice"),
        ("simulate: {positives: 1, negatives: 1, auc: 0.9}", 2, "needs 'seed'"),
        ("simulate: {positives: 1, negatives: 1, auc: 1e350, seed: 1}", 2, "from 0.5 to"),
        ("from: nothing", 2, "unknown example"),
        ("from: a", 2, "circle: a → a"),
    ],
)
def test_a_bad_example_is_reported_at_its_line(site, keys, line, message):
    site.write("lessons/d.csv", csv(t=[0, 1] * 9, p=[1, 0] * 9, s=[0.1, 0.9] * 9, id=range(18)))
    found, said = refusal(site, f"---\ntitle: T\n---\n```example a\n{keys}\n```\n")
    assert found == line + 3 and message in said, said


def test_shared_examples_hold_everywhere_and_cannot_be_defined_again(site):
    site.write("lessons/data/d.csv", csv(t=(1, 0), p=(1, 1)))
    site.write(
        "lessons/examples.yml", "\na: {data: data/d.csv, truth: t, predicted: p, positive: 1}"
    )
    assert cells(site, example("from: a.swapped()", "b"), "b") == (0, 0, 1, 1)
    line, said = refusal(site, example("positive: p, tp: 1, fp: 1, fn: 1"))
    assert line == 1 and "already defined at lessons/examples.yml:2" in said
