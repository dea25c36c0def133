"""Parquet, workbooks, JSON lines and gzip."""

import gzip
import os
import zipfile
from decimal import Decimal

import numpy as np
import openpyxl
import polars as pl
import pytest
import xlsxwriter
import xlwt

from tallybook import limits
from tallybook.data.cache import TableCache
from tallybook.data.downloads import refuse_unseen
from tallybook.data.readers.isolation import read_isolated
from tallybook.problems import Problem

ROWS = [["truth", "score"], ["cat", 0.87], ["dog", 0.3]]


def read(path, **options):
    return TableCache().read(path, path.name, ["truth", "score"], **options)


@pytest.fixture
def parquet(tmp_path):
    def write(**columns):
        pl.DataFrame(columns).write_parquet(tmp_path / "a[1].parquet")
        return tmp_path / "a[1].parquet"

    return write


@pytest.fixture
def workbook(tmp_path):
    def write(**sheets):
        with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
            for title, rows in sheets.items():
                sheet = book.add_worksheet(title)
                for number, row in rows.items() if isinstance(rows, dict) else enumerate(rows):
                    sheet.write_row(number, 1, row)
        return tmp_path / "a.xlsx"

    return write


def test_parquet_types(parquet):
    scores = {
        "half": pl.Series([0.7, None, 0.3], dtype=pl.Float16),
        "single": pl.Series([0.7, None, 0.3], dtype=pl.Float32),
        "score": [0.7, float("inf"), 0.3],
        "decimal": [Decimal("0.7"), None, Decimal("0.3")],
        "text": ["70%", "", "30%"],
    }
    truths = {
        "Truth": [True, None, False],
        "whole": [1, None, 0],
        "real": [1.0, float("nan"), 0.0],
        "category": pl.Series(["1", None, "0"], dtype=pl.Categorical),
    }
    table = read(parquet(**truths, **scores, vector=[[1], [2], [3]], **{"^a$": ["x"] * 3}))
    for truth in truths:
        assert table.labels(truth).codes.tolist() == [1, -1, 0]
        assert table.labels(truth).keys == ["0", "1"]
        assert (table.place(2).line, table.cell(truth, 1)) == (3, "")
    for score in scores:
        np.testing.assert_array_equal(table.scores(score), [0.7, np.nan, 0.3])
    assert table.whole_number_columns() == []


def test_parquet_faults(parquet, monkeypatch):
    with pytest.raises(Problem, match="no column 'score'"):
        read(parquet(truth=[1]))
    with pytest.raises(Problem, match="lists"):
        read(parquet(truth=[1], score=[[0.2, 0.8]]))
    with pytest.raises(Problem, match=r":3: .*totals"):
        read(parquet(truth=["a", "b", "Total"], score=[0.2, 0.3, 0.5]))
    numbers = np.array([[1.1, 2.7, 5.3], [1.2, 2.2, 4.9]], dtype=np.float32)
    truths, estimates = np.column_stack((numbers, numbers.mean(axis=1)))
    with pytest.raises(Problem, match=r":4: .*averages"):
        read(parquet(truth=truths, score=estimates))
    monkeypatch.setattr(limits, "ROWS", 1)
    with pytest.raises(Problem, match="more than 1 rows"):
        read(parquet(truth=[1, 0], score=[0.2, 0.3]))


def test_workbook_keeps_digits_text_and_row_numbers(workbook):
    rows = [[], ["Results"], [], [" Truth", "score"], [True, 0.1234567890123456], [], [1, 1e-12]]
    table = read(workbook(Notes=[["About"]], Empty=[], Data=[*rows, ["007", "0.5"], ["1.10", 3]]))
    assert table.scores("score").tolist() == [0.1234567890123456, 1e-12, 0.5, 3]
    assert table.labels("truth").keys == ["1", "1.10", "007"]
    assert [table.place(row).line for row in range(4)] == [5, 7, 8, 9]
    assert table.sheet == "Data"


def test_choosing_a_sheet(workbook):
    path = workbook(Train=ROWS, Test=ROWS[:2], Notes=[["About"]])
    with pytest.raises(Problem, match=r"'Train', 'Test'\. Choose one with `sheet:`"):
        read(path)
    with pytest.raises(Problem, match="Did you mean 'Test'"):
        read(path, sheet="Tests")
    with pytest.raises(Problem, match=r"sheet 'Notes' of a\.xlsx has no column"):
        read(path, sheet="Notes")
    train, test = read(path, sheet="Train"), read(path, sheet="test")
    assert (train.height, test.height) == (2, 1)
    assert train.digest != test.digest


def test_workbook_faults(workbook):
    with pytest.raises(Problem, match=r"a\.xlsx:4: in the sheet 'Data', .*totals"):
        read(workbook(Data=[*ROWS, ["Total", 1.17]]))
    with pytest.raises(Problem, match="cells, which is the limit"):
        read(workbook(Data={0: ROWS[0], 1_000_000: [*[None] * 16_000, "stray"]}))


def test_damaged_files(workbook, parquet):
    for path in (workbook(Data=ROWS), parquet(truth=[1], score=[0.5])):
        for data in (path.read_bytes()[:-30], b"truth,score\n1,0.5\n", b""):
            path.write_bytes(data)
            with pytest.raises(Problem, match="cannot be read as"):
                read(path)


def test_a_reader_that_aborts_does_not_end_the_build():
    with pytest.raises(Problem, match="damaged"):
        list(read_isolated(os.abort, on_failure=Problem("damaged")))


def write_ods(path, rows):
    """`rows` is the XML inside the one table."""
    spaces = " ".join(
        f'xmlns:{space}="urn:oasis:names:tc:opendocument:xmlns:{space}:1.0"'
        for space in ("office", "table", "text")
    )
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Data">{rows}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return path


def ods_cell(text, more=""):
    opening = f'<table:table-cell office:value-type="string" {more}>'
    return f"{opening}<text:p>{text}</text:p></table:table-cell>"


def ods_row(*cells, more=""):
    return f"<table:table-row {more}>{''.join(cells)}</table:table-row>"


ODS_HEADER = ods_row(ods_cell("truth"), ods_cell("score"))


def test_merged_cells_are_filled_in_each_kind_of_workbook(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.merge_range("A1:B1", "A title")
        sheet.write_column("B2", ["score", 0.9, 0.8, 0.1])
        sheet.write_column("A2", ["truth", None, None, "well"])
        sheet.merge_range("A3:A4", "ill")
    book = xlwt.Workbook()
    sheet = book.add_sheet("Data")
    for row, value in enumerate(["score", 0.9, 0.8, 0.1], 1):
        sheet.write(row, 1, value)
    sheet.write(1, 0, "truth")
    sheet.write_merge(2, 3, 0, 0, "ill")
    sheet.write(4, 0, "well")
    book.save(tmp_path / "a.xls")
    rows = [
        ods_row("<table:table-cell/>"),
        ODS_HEADER,
        ods_row(ods_cell("ill", 'table:number-rows-spanned="2"'), ods_cell(0.9)),
        ods_row("<table:covered-table-cell/>", ods_cell(0.8)),
        ods_row(ods_cell("well"), ods_cell(0.1)),
        ods_row("<table:table-cell/>", more='table:number-rows-repeated="1048570"'),
    ]
    write_ods(tmp_path / "a.ods", "".join(rows))
    for name in ("a.xlsx", "a.xls", "a.ods"):
        table = read(tmp_path / name)
        assert table.texts("truth").to_list() == ["ill", "ill", "well"]
        assert table.scores("score").tolist() == [0.9, 0.8, 0.1]
        assert table.place(2).line == 5


def test_cells_merged_across_a_named_column(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row("A1", ROWS[0])
        sheet.merge_range("A2:B2", "Ward 1")
        sheet.write_row("A3", ROWS[1])
    with pytest.raises(Problem, match=r"a\.xlsx:2: .*merged"):
        read(tmp_path / "a.xlsx")


def test_formulas_that_were_never_calculated(workbook, tmp_path):
    path = workbook(Data=[[*ROWS[0], "double"], [*ROWS[1], "=2*C2"]])
    table = read(path)
    assert table.scores("score").tolist() == [0.87]
    with pytest.raises(Problem, match=r"a\.xlsx:2: .*'double' holds a formula"):
        table.scores("double")

    book = openpyxl.Workbook()
    book.calculation.fullCalcOnLoad = False
    for row in (*ROWS, ["cat", "=B2/2"]):
        book.active.append(row)
    book.save(path)
    with pytest.raises(Problem, match=r"a\.xlsx:4: .*'score' holds a formula"):
        read(path)

    with xlsxwriter.Workbook(path) as book:
        book.set_calc_mode("manual")
        book.calc_on_load = False
        sheet = book.add_worksheet()
        sheet.write_row("A1", ROWS[0])
        sheet.write("A2", "cat")
        sheet.write_formula("B2", "=1/4", None, 0.25)
    assert read(path).scores("score").tolist() == [0.25]


def test_small_files_that_unpack_to_too_much(tmp_path, monkeypatch):
    wide = ods_cell("x", 'table:number-columns-repeated="16000"')
    rows = ODS_HEADER + ods_row(wide, more='table:number-rows-repeated="1000000"')
    with pytest.raises(Problem, match="cells, which is the limit"):
        read(write_ods(tmp_path / "a.ods", rows))
    monkeypatch.setattr(limits, "TEXT_BYTES", 1_000)
    (tmp_path / "a.csv.gz").write_bytes(gzip.compress(b"truth,score\n" + b"a,1\n" * 1_000))
    with pytest.raises(Problem, match="more than 1,000 bytes of text"):
        read(tmp_path / "a.csv.gz")


JSON_LINES = b"""\
{"truth": true, "score": 0.87, "id": 12345678901234567890123, "note": 1}

{"score": "0.3", "truth": false, "note": {"a": [1]}, "late": "half \\ud83d"}
{"truth": null, "score": NaN, "note": "text"}
"""


@pytest.mark.parametrize("name", ["a.jsonl", "a.JSONL.gz"])
def test_json_lines(tmp_path, name):
    path = tmp_path / name
    path.write_bytes(gzip.compress(JSON_LINES) if name.endswith("gz") else JSON_LINES)
    table = read(path)
    assert table.labels("truth").codes.tolist() == [1, 0, -1]
    np.testing.assert_array_equal(table.scores("score"), [0.87, 0.3, np.nan])
    assert table.texts("id").to_list() == ["12345678901234567890123", "", ""]
    assert [table.place(row).line for row in range(3)] == [1, 3, 4]
    with pytest.raises(Problem, match=":3: the column 'note' holds lists"):
        table.labels("note")


@pytest.mark.parametrize("line", [b'{"truth": 1,', b"[1, 2]", b"{}, {} ", b"[" * 100_000], ids=len)
def test_a_line_that_is_no_object(tmp_path, line):
    (tmp_path / "a.jsonl").write_bytes(JSON_LINES + line)
    with pytest.raises(Problem, match=r"a\.jsonl:5: .*JSON object"):
        read(tmp_path / "a.jsonl")


def test_two_objects_on_one_line_do_not_make_up_for_one_on_two_lines(tmp_path):
    (tmp_path / "a.jsonl").write_bytes(JSON_LINES + b'{}, {}\n{"note": [1\n2]}\n')
    with pytest.raises(Problem, match=r"a\.jsonl:5: .*JSON object"):
        read(tmp_path / "a.jsonl")


def test_gzipped_text(tmp_path):
    data = gzip.compress("truth;score\r\ncafé;0,5\r\n".encode("cp1252"))
    (path := tmp_path / "a.csv.gz").write_bytes(data)
    table = read(path)
    assert (table.cell("truth", 0), table.scores("score")[0]) == ("café", 0.5)
    path.write_bytes(data[:-9])
    with pytest.raises(Problem, match="cannot be read as gzip"):
        read(path)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda book, sheet: book.add_worksheet("Empty"), None),
        (lambda book, sheet: book.add_worksheet("Names").hide(), "hidden sheets .'Names'"),
        (lambda book, sheet: book.add_worksheet().write("A1", "x"), "more than one sheet"),
        (lambda book, sheet: sheet.set_column("B:B", options={"hidden": 1}), "hidden rows or col"),
        (lambda book, sheet: sheet.write_comment("A1", "Mrs Roe"), "comments"),
    ],
)
def test_a_download_holds_nothing_unseen(tmp_path, change, cause):
    with xlsxwriter.Workbook(path := tmp_path / "a.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row("A1", ROWS[0])
        change(book, sheet)
    if cause is None:
        assert refuse_unseen(path, path.name) is None
    else:
        with pytest.raises(Problem, match=cause):
            refuse_unseen(path, path.name)


def test_a_download_with_a_filtered_row(tmp_path):
    rows = ODS_HEADER + ods_row(ods_cell("ill"), more='table:visibility="filter"')
    with pytest.raises(Problem, match="hidden rows"):
        refuse_unseen(write_ods(tmp_path / "a.ods", rows), "a.ods")
