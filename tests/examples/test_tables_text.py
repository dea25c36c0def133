"""CSV as people and programs save it gives the clean result, or a located message."""

import csv
import io
import random
from collections import Counter
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest

from tallybook import limits
from tallybook.data.cache import TableCache
from tallybook.data.readers.delimited import read_text
from tallybook.problems import Place, Problem

CLEAN = "truth,score\ncat,0.87\ndog,0.3\ndog,0.125\ncat,1\n"
EUROPEAN = CLEAN.replace(",", ";").replace(".", ",")
BOTH = ("truth", "score")


def typed(text, columns=BOTH):
    return read_text(text, Place("a.md", 1), columns)


def refusal(text, columns=BOTH):
    with pytest.raises(Problem) as caught:
        typed(text, columns).scores(columns[-1])
    return str(caught.value)


@pytest.fixture
def saved(tmp_path):
    def read(data, **options):
        (tmp_path / "a.csv").write_bytes(data)
        return TableCache().read(tmp_path / "a.csv", "a.csv", BOTH, **options)

    return read


SAME = {
    "clean": CLEAN,
    "windows": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "old mac": CLEAN.replace("\n", "\r"),
    "doubled line ends": CLEAN.replace("\n", "\r\r\n"),
    "no last line end": CLEAN.strip(),
    "tabs": CLEAN.replace(",", "\t"),
    "semicolons": EUROPEAN,
    "sep line": "sep=;\n" + EUROPEAN,
    "blank rows": "\n,\n" + CLEAN.replace("dog", " \n,,,\ndog") + ",\n\n",
    "padded": CLEAN.replace(",", " ,  ").replace("truth", " TRUTH").replace("\nd", "\n D"),
    "padded quotes": 'score, truth\n0.87, "cat"\n0.3, "dog" \n0.125, "dog"\n1, "cat"\n',
    "title": '"Truth and score\nThe truth score table; 5" wide\n\n' + CLEAN,
    "trailing separators": CLEAN.replace("\n", ",\n").replace("score,", "score"),
    "pandas": ",truth,score\n0,cat,0.87\n1,dog,0.3\n2,dog,1.25e-1\n3,cat,1.0\n",
    "write.csv2": '"";"truth";"score"\n"1";"cat";0,87\n"2";"dog";0,3\n"3";"dog";0,125\n"4";"cat";1',
    "write.table": '"truth" "score"\n"1" "cat" 0.87\n"2" "dog" 0.3\n"3" "dog" 0.125\n"4" "cat" 1\n',
    "write.table, tabs": "truth\tscore\n1\tcat\t0.87\n2\tdog\t0.3\n5\tdog\t0.125\n9\tcat\t1\n",
    "sheets": 'truth,score\ncat,"0,87"\ndog,"0,3"\ndog,"0,125"\ncat,1',
    "percent": "truth;score\ncat;87%\ndog;30 %\ndog;12,5%\ncat;1e2%\n",
    "inches": 'truth,score,size\ncat,0.87,5"\ndog,0.3,6"\ndog,0.125\ncat,1,\n',
    "markdown": "| truth | score |\n|:--|--:|\n"
    + CLEAN[12:].replace(",", " | ").replace("c", "| c").replace("d", "| d"),
    "markdown, no outer bars": CLEAN.replace(",", "|").replace("score\n", "score\n--- | ---\n"),
    "psql": CLEAN.replace(",", " | ").replace("score\n", "score\n------+------\n"),
    "a NUL in another column": CLEAN.replace("score", "score,x").replace("0.3", "0.3,\0"),
    "full width": CLEAN.replace("0.87", "０．８７"),
}


@pytest.mark.parametrize("text", SAME.values(), ids=SAME)
def test_gives_the_clean_result(saved, text):
    table = saved(text.encode())
    assert table.labels("truth").keys == ["cat", "dog"]
    assert table.labels("truth").codes.tolist() == [0, 1, 1, 0]
    assert table.scores("score").tolist() == [0.87, 0.3, 0.125, 1]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (CLEAN + "Total,2.295\n", 6, "totals"),
        (CLEAN + "\nGrand Total,\n", 7, "totals"),
        (CLEAN + "Average:,0.57\n", 6, "totals"),
        (CLEAN + "TOTAL (n=4),4\n", 6, "totals"),
        (CLEAN + ",2.30\n", 6, "totals"),
        (CLEAN + "Total,2.295\nMean,0.57\n", 6, "totals"),
        (CLEAN + "Total,2.295\ncat,0.9\ndog,0.8\nTotal,1.7\n", 6, "totals"),
        (CLEAN + "Total,Total\ncat,1\n", 6, "totals"),
        (CLEAN.replace("score\n", "score\nSum,2.295\n"), 2, "totals"),
        ("truth,score\n1,1\n0,1\n1,0\n0,1\n2,3\n", 6, "totals"),
        ("truth,score\nTRUE,0.5\nFALSE,0.25\nTRUE,0.75\n2,1.5\n", 5, "totals"),
        ("id,truth,score\n1,1,0.5\n2,0,0.25\n3,1,0.75\n4,2,1.5\n", 5, "totals"),
        (",truth,score\n0,1,0.5\n1,0,0.2\nmean,0.5,0.35\n", 4, "totals"),
        ("truth,score,note\na,0.5,x\nb,0.2,y\n,0.7,Total\n", 4, "totals"),
        (CLEAN + CLEAN, 6, "repeats the header"),
        (CLEAN + "\ufeffScore, Truth\n0.5,cat\n", 6, "repeats the header"),
        ("```csv\n" + CLEAN + "```\n", 7, "code fence"),
        ("truth,score\n1.5,1.4\n2.5,2.7\n4.0,4.1\n", 4, "totals"),
        ("truth,score\n0.1,0.2\n0.3,0.1\n0.2,0.2\n0.6,0.5\n", 5, "totals"),
        ("town,truth,score\nA,10,12\nB,25,21\nC,40,44\nYhteensä,75,77\n", 5, "totals"),
        ("town,truth,score\nA,10,12\nB,25,21\nC,41,45\nMean,25.33,26\n", 5, "totals"),
        ("town,truth,score\nA,10,12\nB,25,21\nC,40,44\nTotal,95,98\n", 5, "totals"),
        ("t,truth,score\nA,1,2\nA,5,3\nA total,6,5\nB,4,4\nB,3,5\nB total,7,9\n", 4, "totals"),
        ("truth,score\n0.5,0.4\n-1.2,-0.9\n1.2,0.9\n0.5,0.4\n", 5, "totals"),
        ("truth;score\nill;1,250\nill;900\nwell;60\n", 2, "thousands"),
        ("truth;score\nill;900\nwell;1.250\n", 3, "thousands"),
        ("truth\tscore\nill\t1.250\nwell\t900\n", 2, "thousands"),
        ("truth\tscore\nill\t1,250\nwell\t2,500\n", 2, "thousands"),
        ("truth,score,Score\na,1,2\n", 1, "'score' is repeated"),
        (CLEAN + "cat,0,5\n", 6, "3 cells, but the header has 2"),
        ("truth,score\ncat,0,87\ndog,0,3\n", 2, "3 cells"),
        ("truth,score,note\ncat,0,87,\ndog,1,\n", 2, "4 cells"),
        ("n,truth,score\n1,cat,0,87\n2,dog,0,3\n3,dog,0,4\n", 2, "4 cells"),
        ("id,truth,score\n1,1,0.8,x\n2,0,0.3,y\n3,0,0.4,z\n", 2, "4 cells"),
        (CLEAN + '"cat,0.5\ndog,0.2\n', 6, "not closed"),
        (CLEAN + '"cat,0.5\ndog,0.2\n"cat,0.1\n', 6, "not closed"),
        (CLEAN + 'cat,"0.5', 6, "not closed"),
        (CLEAN + 'cat,"1,234"\n', 6, "one decimal mark"),
        ('truth,score\na,12\nb,"1,234"\n', 3, "thousands"),
        ("truth;score;x\na;12;0,5\nb;1.234;0,7\n", 3, "thousands"),
        ("truth;score\na;1,250.5\nb;1.250,5\n", 3, "thousands"),
        ("truth;score\na;1,250.5\nb;2.5\nb;0,5\n", 4, "one decimal mark"),
        ("truth,score\na,€900\nb,€1.250\n", 3, "thousands"),
        ('truth,score\n"1.100,5",1.200\n"2.950,5",2.900\n', 2, "thousands"),
        ("truth\tscore\n1.100,5\t1.200\n2.950,5\t2.900\n", 2, "thousands"),
        ("truth,score\na,£900\nb,$950\n", 3, "one currency"),
        ("truth;score\n£801;£852\n£950;£900\n£1,200;£1,100\n£2,951;£2,852\n", 5, "totals"),
        ("truth,score\n412,388\n150,171\n275,301\n640,598\n369,365\n", 6, "totals"),
        ("truth,score\na,87%\nb,30%\na,87\n", 4, "percentages"),
        ("truth,score\n\n", 1, "no rows"),
    ],
)
def test_fault_has_its_line_and_cause(text, line, cause):
    message = refusal(text)
    assert message.startswith(f"a.md:{line}: ")
    assert cause in message


@pytest.mark.parametrize(
    "text",
    [
        "truth,score\ntotal,0.9\npartial,0.2\ntotal,0.7\npartial,0.1\ntotal,\n",
        "truth,score\npoor,poor\ngood,good\naverage,good\n",
        "id,truth,score\n1,poor,0.5\n2,good,0.2\n3,average,0.7\n4,good,0.1\n",
        "word,truth,score\nfree,1,0.5\ntotal,0,0.2\nmean,1,0.6\nhello,0,0.1\n",
        "truth,score\n1,1\n2,2\n3,3\n",
        "procedure,truth,score\npartial,ill,0.9\ntotal,well,0.1\npartial,ill,0.7\n",
        "procedure,truth,score\npartial,10,12\ntotal,31,28\npartial,14,13\ntotal,35,39\n",
        "note,truth,note,score\nx,ill,y,0.9\nx,well,y,0.1\n",
        "truth,score\nwell,10\nwell,20\nill,30\n",
        "truth,score\n0,0.2\n1,0.3\n0,0.4\n1,0.9\n",
        "truth,score,x,X\ntruth,truth,1,2\nlie,truth,3,4\n",
    ],
)
def test_cases_that_resemble_faults_are_kept(text):
    assert typed(text).height == text.count("\n") - 1


def test_numbered_header_is_not_repeated_by_its_cases():
    assert typed("0,1\n1,1\n0,1\n", ["0", "1"]).height == 2


def test_missing_columns():
    assert refusal("Title\n" + CLEAN, ["truth", "scor"]).endswith("Did you mean 'score'?")
    assert "must be a header" in refusal("cat,0.5\ndog,0.2\n")
    assert "is empty" in refusal("\n")
    with pytest.raises(Problem, match="Did you mean 'truth'"):
        typed(CLEAN).labels("truht")


def test_places_count_titles_blank_rows_and_quoted_breaks():
    text = 'Title\n\ntruth,score,"long\nnote"\na,1,"x\n\ny"\n\n,,\nb, 2 ,\n'
    table = read_text(text, Place("a.md", 11), BOTH)
    assert [table.place(row) for row in range(2)] == [("a.md", 15), ("a.md", 20)]
    assert (table.cell("SCORE", 1), table.column("Long note")) == (" 2 ", "long note")


def test_labels_do_not_depend_on_row_order():
    rows = ["10", "2.0", "2", " Cat", "Cat", "cat", "NA", " ", "", "True"]
    for seed in range(5):
        random.Random(seed).shuffle(rows)
        labels = typed("truth,score\n" + "".join(f"{row},0\n" for row in rows)).labels("truth")
        assert labels.keys == ["1", "2", "10", "cat", "na"]
        assert labels.names == ["True", "2", "10", "Cat", "NA"]
        assert labels.spellings[3] == [" Cat", "Cat", "cat"]
        assert [code == -1 for code in labels.codes] == [not row.strip() for row in rows]


def test_ids_are_not_classes():
    table = typed("truth,score\n" + "".join(f"id{row},0.5\n" for row in range(5_000)))
    assert len(table.labels("truth", most=5_000).keys) == 5_000
    with pytest.raises(Problem, match="looks like ids or scores"):
        table.labels("truth", most=4_999)
    with pytest.raises(Problem, match="looks like ids or scores"):
        typed("truth\n" + "\n".join(map(str, range(9_000))), ["truth"]).labels("truth", most=20)


def test_scores_are_the_nearest_doubles():
    chance = random.Random(1)
    texts = [f"{chance.uniform(0, 100):.{chance.randrange(18)}f}" for _ in range(2_000)]
    for suffix, scale in (("", 1), ("%", 100)):
        table = typed("truth,score\n" + "".join(f"a,{text}{suffix}\n" for text in texts))
        assert table.scores("score").tolist() == [float(Fraction(text) / scale) for text in texts]


def test_what_is_not_a_finite_number_is_nan():
    cells = ["", "NA", "inf", "nan", "1e999", "#DIV/0!", "%", "1_0"]
    table = typed("truth,score\n" + "".join(f"a,{cell}\n" for cell in cells) + "a,−2\n")
    assert np.isnan(table.scores("score")[:-1]).all()
    assert table.scores("score")[-1] == -2


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-8-sig", "utf-32"])
def test_usual_encodings_need_no_key(saved, encoding):
    data = (CLEAN + "café €,0.5\n").replace("\n", "\r\n").encode(encoding)
    for options in ({}, {"encoding": encoding}):
        assert saved(data, **options).labels("truth").names == ["café €", "cat", "dog"]


def test_other_encodings_are_named(saved):
    text = CLEAN + "кот,0.5\n"
    for encoding in ("cp1251", "utf-16-le"):
        assert saved(text.encode(encoding), encoding=encoding).labels("truth").names[2] == "кот"
    with pytest.raises(Problem, match=r"a\.csv:6: .*not UTF-8"):
        saved(text.encode("cp1251"), encoding="utf8")
    with pytest.raises(Problem, match=r"a\.csv:1: .*`encoding: utf-16-le`"):
        saved(CLEAN.encode("utf-16-le"))
    for encoding in ("klingon", "hex"):
        with pytest.raises(Problem, match="unknown encoding"):
            saved(text.encode(), encoding=encoding)


@pytest.mark.parametrize(
    ("text", "scores"),
    [
        ("truth;score\na;1,2500\nb;2,125\n", [1.25, 2.125]),
        ("truth;score;x\na;1,250;0,5\nb;900;1\n", [1.25, 900]),
        ("truth\tscore\na\t1.250\nb\t2.125\n", [1.25, 2.125]),
        ("truth,score\na,1.250\nb,900\n", [1.25, 900]),
        ('truth,score\na,"1,250.50"\nb,"2,000"\nc,9.5\n', [1250.5, 2000, 9.5]),
        ('truth,score\na,"£1,250"\nb,-£900\nc,£-3\n', [1250, -900, -3]),
        ("truth;score\na;1.250,50 €\nb;2.000 €\n", [1250.5, 2000]),
        ("truth;score\na;1.250.000\nb;2.000\n", [1_250_000, 2000]),
        ("truth;score\na;1\u202f250,5\nb;12 000\n", [1250.5, 12_000]),
        ("truth;score\na;1'250.5\nb;7\n", [1250.5, 7]),
        ("truth;score\na;₹1,25,000\nb;₹7\n", [125_000, 7]),
    ],
)
def test_decimals_and_thousands_where_the_file_leaves_no_doubt(text, scores):
    assert typed(text).scores("score").tolist() == scores


@pytest.mark.parametrize(
    "rows",
    [
        "Total,,100",
        "Yhteensä,Yhteensä,100",
        ",,100",
        "Sum,a,50\nSum,b,50\na,Sum,30\nb,Sum,70\nSum,Sum,100",
    ],
)
def test_totals_of_a_frequency_table(rows):
    columns = ["truth", "call", "n"]
    table = "truth,call,n\na,a,10\na,b,20\nb,b,20\nb,a,50\n"
    assert typed(table, columns).height == 4
    assert "totals" in refusal(table + rows, columns)
    coded = table.replace("a,", "1,").replace("b,", "0,")
    assert typed(coded, columns).height == 4
    assert "totals" in refusal(coded + "2,2,100", columns)


def test_dashes_can_be_classes():
    assert typed("truth|score\n-|-\n+|-\n").height == 2


def test_faults_far_down_a_long_file(saved):
    data = b"truth,score\r\n" + '"café",0.5\r\n'.encode() * 200_000
    assert saved(data).place(199_999).line == 200_001
    for fault in (b"a,1,2", b'"a,1'):
        with pytest.raises(Problem, match=r"a\.csv:200002: "):
            saved(data + fault)


def test_limits(saved, monkeypatch):
    monkeypatch.setattr(limits, "ROWS", 4)
    assert saved(SAME["doubled line ends"].encode()).height == 4
    for extra in (1, 1_000):
        with pytest.raises(Problem, match="more than 4 rows"):
            saved(CLEAN.encode() + b"cat,0\n" * extra)
    monkeypatch.setattr(limits, "FILE_BYTES", len(CLEAN))
    assert saved(CLEAN.encode()).height == 4
    with pytest.raises(Problem, match="more than 45 bytes"):
        saved(CLEAN.encode() + b"\n")


def test_any_cells_survive_a_csv_writer():
    chance = random.Random(2)
    for _ in range(100):
        rows = [["a" + "".join(chance.choices('b,;"\t\n é', k=4)) for _ in BOTH] for _ in range(5)]
        writer = csv.writer(text := io.StringIO(), delimiter=chance.choice(",;\t|"))
        writer.writerows([BOTH, *rows])
        table = typed(text.getvalue())
        assert [[table.cell(name, row) for name in BOTH] for row in range(table.height)] == rows
        assert table.place(4).line == 6 + sum("".join(row).count("\n") for row in rows[:4])


def test_damaged_text_gives_a_table_or_a_problem():
    chance = random.Random(3)
    outcomes = Counter()
    for _ in range(500):
        text = list(chance.choice(list(SAME.values())))
        for _ in range(chance.randrange(1, 5)):
            at = chance.randrange(len(text))
            text[at : at + chance.randrange(3)] = chance.choice([*'",;\t\n\r %.0e\0', "Total"])
        try:
            table = typed("".join(text))
            assert len(table.labels("truth").codes) == len(table.scores("score")) == table.height
            outcomes["table"] += 1
        except Problem:
            outcomes["problem"] += 1
    assert min(outcomes["table"], outcomes["problem"]) > 50


def test_reference_file():
    path = Path(__file__).parents[3] / "shared/reference/two_class_example.csv"
    if not path.exists():
        pytest.skip("the reference data is not beside the repository")
    table = TableCache().read(path, path.name, ["truth", "Class1"])
    cells = 2 * table.labels("truth").codes + (table.scores("Class1") < 0.5)
    assert np.bincount(cells).tolist() == [227, 31, 50, 192]


def test_a_file_long_enough_to_share_among_cores_keeps_its_order_and_its_faults(saved):
    scores = np.arange(120_000) / 2**17
    rows = [f"{'cat' if index % 3 else 'dog'},{score}\n" for index, score in enumerate(scores)]
    top, rest = "truth,score\n" + "".join(rows[:70_000]) + " ,\n", "".join(rows[70_000:])
    table = saved((top + rest).encode())
    np.testing.assert_array_equal(table.scores("score"), scores)
    np.testing.assert_array_equal(table.labels("truth").codes, np.arange(120_000) % 3 == 0)
    assert table.place(70_000).line == 70_003
    with pytest.raises(Problem, match=":70003: this row repeats the header"):
        saved((top + "truth,score\n" + rest).encode())
    with pytest.raises(Problem, match=":120003: this looks like a row of totals"):
        saved((top + rest + f"Total,{scores.sum()}\n").encode())
