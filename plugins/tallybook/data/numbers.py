"""A column read as numbers: decimal points or commas, thousands, money and percentages."""

import numpy as np
import polars as pl
from numpy.typing import NDArray

from tallybook.data.cells import RawTable, as_text
from tallybook.data.missing import absent_cells
from tallybook.problems import quoted

_SLICE = 100_000
_NUMBER = r"^[+-]?([0-9]+[.,]?[0-9]*|[.,][0-9]+)([eE][+-]?[0-9]+)?\s*%?$"
# Digits, perhaps in groups of three or with a decimal part of zeros; or R's 1e+05.
_COUNT = r"^([0-9]+([.,]0+)?|[1-9][0-9]{0,2}([,'’\s][0-9]{3})+|[1-9](\.[0-9]+)?[eE]\+[0-9]+)$"
# Papers print a count with its share, as in "40 (28%)".
_ASIDE = r"\s*\(.*\)$"
# Shares that were rounded may miss their whole by this much of it.
_SLACK_OF_SHARES = 0.02
_PLAIN_FORMS = dict(zip("−０１２３４５６７８９．，＋－％", "-0123456789.,+-%", strict=True))
_GROUPED = r"^[+-]?[0-9]{1,3}([.,'’\s][0-9]{2,3})*[.,'’\s][0-9]{3}([.,][0-9]+)?\s*%?$"
_CURRENCY = r"\p{Sc}"
# Where money is written so, a comma is never a decimal mark.
_MONEY_WITH_COMMAS = r"^[+-]?[£$¥₹]"
_MAY_BE_THOUSANDS = r"^[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}\s*%?$"


def read_numbers(raw: RawTable, column: int) -> NDArray[np.float64]:
    """The nearest double to each cell as written, or NaN. Doubtful spellings are refused."""
    cells, numbers = raw.floats(column)
    may_group = cells.dtype == pl.String and _all_may_be_thousands(cells, ".")
    if may_group or numbers.null_count() > cells.null_count():
        _refuse_two_currencies(raw, column, cells)
        cells = _bare(cells)
        # In slices, because each step makes a copy of the text.
        starts = range(0, len(cells), _SLICE)
        numbers = pl.concat([_parse(cells.slice(start, _SLICE)) for start in starts])
        _refuse_doubt(raw, column, cells, numbers)
    return _finite(numbers)


def _finite(numbers: pl.Series) -> NDArray[np.float64]:
    values: NDArray[np.float64] = numbers.to_numpy()
    if np.isinf(values).any():
        values = np.where(np.isinf(values), np.nan, values)
    values.flags.writeable = False
    return values


def holds_counts(cells: pl.Series) -> bool:
    """Whether most cells are whole numbers from 0 up, the rest gaps, and not the rows' numbers."""
    # Most columns give themselves away at once.
    for part in (cells.head(100), cells):
        texts = _trim(as_text(part)).str.replace(_ASIDE, "")
        is_count = texts.str.contains(_COUNT).fill_null(False).to_numpy()
        if is_count.mean() < 0.75 or not (is_count | absent_cells(part, among_numbers=True)).all():
            return False
    numbers = _parse(texts.str.replace_all(r"[,'’\s]([0-9]{3})", "${1}")).to_numpy()
    are_row_numbers = (np.diff(numbers) == 1).all() and (numbers[0] <= 1 or len(numbers) > 3)
    # A column of 0 and 1 says yes or no.
    return not are_row_numbers and bool(np.nanmax(numbers, initial=0) > 1)


def holds_shares(raw: RawTable, column: int) -> bool:
    """Whether its numbers are the parts of a whole: of 1, or of 100."""
    values = loose_numbers(raw, column)[0]
    is_whole = any(abs(values.sum() / whole - 1) <= _SLACK_OF_SHARES for whole in (1, 100))
    return is_whole and bool((values >= 0).all() and (values % 1).any())


def loose_numbers(raw: RawTable, column: int) -> tuple[NDArray[np.float64], pl.Series]:
    """Numbers with no questions asked, and their bare digits, for recognising a row of sums."""
    cells, numbers = raw.floats(column)
    if numbers.null_count() > cells.null_count():
        cells = _bare(cells).str.to_lowercase().replace({"true": "1", "false": "0"})
        numbers = _parse(cells)
    return _finite(numbers), cells


def decimal_mark(raw: RawTable) -> str | None:
    """The mark that most decimals in the first rows use, if any is sure to be a decimal."""
    sample = [cells.head(100) for cells in raw.columns if cells.dtype == pl.String]
    if not sample:
        return None
    cells = _trim(pl.concat(sample))
    cells = cells.filter(cells.str.contains(_NUMBER))
    cells = cells.filter(~cells.str.contains(_MAY_BE_THOUSANDS))
    commas, points = (cells.str.contains(mark, literal=True).sum() for mark in ",.")
    if commas == points:
        return None
    return "," if commas > points else "."


def _marks_thousands(raw: RawTable, mark: str) -> bool:
    """Whether a number in the first rows, such as 1.250,5, can only be grouped by this mark."""
    grouped = rf"^\W*[1-9][0-9]{{0,2}}[{mark}][0-9]{{3}}[.,][0-9]+\W*$"
    texts = (cells.head(100) for cells in raw.columns if cells.dtype == pl.String)
    return any(cells.str.contains(grouped).any() for cells in texts)


def _all_may_be_thousands(cells: pl.Series, mark: str) -> bool:
    """Whether some cells have the mark, and each of those has three digits after it."""
    # Most columns give themselves away at once.
    for part in (cells.head(100), cells):
        marked = _trim(part.filter(part.str.contains(mark, literal=True)))
        if not marked.filter(marked.str.contains(_NUMBER)).str.contains(_MAY_BE_THOUSANDS).all():
            return False
    return bool(marked.str.contains(_MAY_BE_THOUSANDS).any())


def _is_decimal_mark(mark: str, raw: RawTable, column: int, cells: pl.Series) -> bool:
    """Whether the mark in a column of numbers such as 1,250 or 1.250 is beyond doubt."""
    if as_text(raw.columns[column]).str.contains(_CURRENCY).any() or _marks_thousands(raw, mark):
        return False
    if mark == "." and raw.dialect.separator == ",":
        return True
    if usual := decimal_mark(raw):
        return mark == usual
    has_hundreds = cells.str.contains(r"^[+-]?[0-9]{3}$").any()
    return mark == "." and raw.dialect.separator != ";" and not has_hundreds


def _trim(cells: pl.Series) -> pl.Series:
    if not cells.str.contains("[^!-~]").any():
        return cells
    return cells.str.strip_chars().str.replace_many(_PLAIN_FORMS)


def _bare(cells: pl.Series) -> pl.Series:
    """The cells without signs of currency, or thousands separators that can be nothing else."""
    cells = _trim(cells)
    if not cells.str.contains(rf"{_CURRENCY}|[.,].*[.,]|[0-9]['’\s][0-9]").any():
        return cells
    is_money = cells.str.contains(_MONEY_WITH_COMMAS).any()
    cells = cells.str.replace(rf"^([+-]?){_CURRENCY}\s*|\s*{_CURRENCY}$", "${1}")
    for mark, decimal in ((r"['’\s]", "[.,]"), (",", r"\."), (r"\.", ",")):
        groups = rf"^[+-]?[1-9][0-9]{{0,2}}({mark}[0-9]{{2,3}})*{mark}[0-9]{{3}}({decimal}[0-9]*)?$"
        fits = cells.str.contains(groups).fill_null(False)
        is_sure = not cells.filter(fits).str.contains(_MAY_BE_THOUSANDS).all()
        if is_sure or (is_money and mark == "," and fits.any()):
            return cells.str.replace_all(mark, "").zip_with(fits, cells)
    return cells


def sign_of(cells: pl.Series) -> str:
    """The sign of per cent or of a currency that the first rows have, if any."""
    signs = as_text(cells.head(100)).str.extract(f"(%|{_CURRENCY})").drop_nulls()
    return str(signs[0]) if len(signs) else ""


def _refuse_two_currencies(raw: RawTable, column: int, cells: pl.Series) -> None:
    signs = cells.str.extract(f"({_CURRENCY})")
    if len(found := signs.drop_nulls().unique(maintain_order=True)) > 1:
        raise raw.problem(
            f"the column {quoted(raw.names[column])} has {quoted(found[1])} here but "
            f"{quoted(found[0])} above. Convert its amounts to one currency.",
            signs.index_of(found[1]),
        )


def _parse(cells: pl.Series) -> pl.Series:
    cells = cells.str.replace(",", ".", literal=True)
    percent = cells.str.ends_with("%")
    if percent.any():
        # Moving the exponent rounds once. Dividing by 100 would round twice.
        bare = cells.str.strip_suffix("%").str.strip_chars_end()
        parts = bare.str.to_lowercase().str.splitn("e", 2).struct.unnest()
        exponent = parts.to_series(1).fill_null("0").cast(pl.Int32, strict=False).cast(pl.Int64)
        shifted = parts.to_series(0) + "e" + (exponent - 2).cast(pl.String)
        cells = shifted.zip_with(percent, cells)
    return cells.cast(pl.Float64, strict=False)


def _refuse_doubt(raw: RawTable, column: int, cells: pl.Series, numbers: pl.Series) -> None:
    name = quoted(raw.names[column])
    is_number = numbers.is_finite().fill_null(False)

    def rows(mask: pl.Series) -> pl.Series:
        return mask.fill_null(False).arg_true()

    def cell(row: int) -> str:
        return quoted(raw.cell(column, row).strip())

    def refuse_mix(some: pl.Series, others: pl.Series, fix: str) -> None:
        if len(some) and len(others):
            odd, usual = sorted((some, others), key=lambda found: (len(found), -found[0]))
            raise raw.problem(
                f"the column {name} has {cell(odd[0])} here but "
                f"{cell(usual[0])} on line {raw.place(usual[0]).line}. {fix}",
                odd[0],
            )

    unread = rows(~is_number)
    if len(grouped := unread.filter(cells.gather(unread).str.contains(_GROUPED))):
        raise raw.problem(
            f"the column {name} has {cell(grouped[0])}. "
            "Write its numbers without thousands separators.",
            grouped[0],
        )
    commas, points = (rows(is_number & cells.str.contains(mark, literal=True)) for mark in ",.")
    refuse_mix(commas, points, "Use one decimal mark throughout, and no thousands separators.")
    marked, mark = (commas, ",") if len(commas) else (points, ".")
    if _all_may_be_thousands(cells, mark) and not _is_decimal_mark(mark, raw, column, cells):
        raise raw.problem(
            f"{cell(marked[0])} in the column {name} could be a decimal or a number of "
            "thousands. Remove the thousands separators or, for a decimal, add a 0 to this one.",
            marked[0],
        )
    percent = cells.str.ends_with("%")
    refuse_mix(
        rows(is_number & percent),
        rows(is_number & ~percent & (numbers != 0)),
        "Write all of its numbers as percentages, or none.",
    )
