"""Numbers as text: rounded half up, once, on the exact value.

A style says how a quantity is printed. It is one of STYLES, perhaps with the least number of
decimals after a colon, as in "percent:1", and perhaps with a unit after a bar, as in "amount|kg".
An amount is a measurement of any scale, so it keeps three significant digits at least.
"""

import math
import unicodedata
from decimal import MAX_PREC, Context, Decimal
from fractions import Fraction
from functools import cache

from tallybook import limits
from tallybook.arithmetic import Inexact, Infinite, Real, Undefined, Value, size
from tallybook.text import symbols
from tallybook.text.messages import say

STYLES = ("count", "number", "decimal", "percent", "exact", "p", "amount")
MINUS = "−"
WORD_JOINER = "\u2060"
_SUPERSCRIPT = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_UNROUNDED = Context(prec=MAX_PREC)
_TINY = 10**13
_MOST_PLACES = 40
_INEXACT_PLACES = 12
_HUGE_AMOUNT = 10**15


def _units(value: Real, places: int) -> int:
    """The size of the value in units of the last place; a half goes away from zero."""
    scale: int = 10**places
    return (2 * abs(value.numerator) * scale + value.denominator) // (2 * value.denominator)


def rounded(value: Real, places: int) -> Fraction:
    return Fraction(_units(value, places) * (-1 if value < 0 else 1), 10**places)


def fixed(value: Real, places: int) -> str:
    """Exactly this many decimals."""
    marks, units = symbols.current(), _units(value, places)
    before, after = divmod(units, 10**places)
    sign = marks.minus if units and value.numerator < 0 else ""
    decimals = f"{marks.decimal}{after:0{places}}" if places else ""
    return f"{sign}{marks.grouped(before)}{decimals}"


def whole(count: int) -> str:
    return fixed(count, 0)


def as_percent(number: str) -> str:
    return symbols.current().percent.format(number=number)


def honest_places(value: Real, places: int, everything: int = 1) -> int:
    """At least `places`, and enough that nearly nothing or nearly all is not printed as such."""
    while places < _MOST_PLACES:
        units, scale = _units(value, places), 10**places
        if units not in (0, everything * scale) or abs(value) * scale == units:
            break
        places += 1
    return places


def _is_tiny(value: Real) -> bool:
    return 0 < abs(value.numerator) * _TINY < value.denominator


def scientific(value: Real, places: int | None = None) -> str:
    """A value other than 0, with a power of ten. Without `places` it is not rounded."""
    power = math.floor(math.log10(abs(value.numerator)) - math.log10(value.denominator))
    lead = value / Fraction(10) ** power
    if abs(lead if places is None else rounded(lead, places)) >= 10:
        lead, power = lead / 10, power + 1
    number = exact(lead) if places is None else fixed(lead, places)
    return say("number.power_of_ten", number=number, power=str(power).translate(_SUPERSCRIPT))


def decimal(value: Real, places: int, everything: int = 1) -> str:
    """At least this many decimals, or powers of ten where the zeros could not be counted."""
    if _is_tiny(value):
        return scientific(value, 1)
    return fixed(value, honest_places(value, places, everything))


def exact_places(value: Real) -> int | None:
    """How many decimals write the value in full, if any number of them does."""
    if isinstance(value, Inexact):
        return None
    rest, places = value.denominator, 0
    while places < limits.NUMBER_DIGITS and (factor := math.gcd(rest, 10)) > 1:
        rest, places = rest // factor, places + 1
    return places if rest == 1 else None


def exact(value: Real) -> str:
    """Unrounded: a decimal if it ends, otherwise a fraction."""
    places = exact_places(value)
    if places is not None:
        return fixed(value, places)
    return decimal(value, _INEXACT_PLACES) if isinstance(value, Inexact) else fraction(value)


def brief(value: Real, digits: int) -> str:
    """Unrounded, with a power of ten if it has more than this many digits on either side."""
    is_long = abs(value) >= 10**digits or 0 < abs(value) * 10**digits < 1
    return scientific(value) if is_long else exact(value)


def typed(value: Real, places: int | None = None) -> str:
    """As a keyboard gives it, in any language: for a field, a program or an author's error.

    It is rounded only if `places` is given, or if no fraction holds it.
    """
    if places is None and isinstance(value, Inexact):
        places = _INEXACT_PLACES
    places = exact_places(value) if places is None else honest_places(value, places)
    if places is None:
        return f"{value.numerator}/{value.denominator}"
    units = int(rounded(value, places) * 10**places)
    return format(Decimal(units).scaleb(-places, _UNROUNDED), "f")


def as_typed(printed: str) -> str:
    """A printed number as a keyboard gives it, for an expression, a field or a program."""
    return printed.replace(",", "").replace(MINUS, "-")


def fraction(value: Real) -> str:
    top = whole(value.numerator)
    return top if value.denominator == 1 else f"{top}/{whole(value.denominator)}"


@cache
def plain_style(style: str) -> str:
    """Without its digits or its unit."""
    return style.partition("|")[0].partition(":")[0]


@cache
def style_unit(style: str) -> str:
    return style.partition("|")[2]


def with_unit(style: str, unit: str) -> str:
    return f"{style.partition('|')[0]}|{unit}" if unit else style


def is_money(unit: str) -> bool:
    """Whether it ends in a currency's sign, as £ and US$ do."""
    return bool(unit) and unicodedata.category(unit[-1]) == "Sc"


@cache
def style_digits(style: str) -> int | None:
    digits = style.partition("|")[0].partition(":")[2]
    return int(digits) if digits else None


def with_digits(style: str, digits: int | None) -> str:
    """Counts and unrounded values take no digits."""
    if digits is None or style in ("count", "exact"):
        return style
    return with_unit(f"{plain_style(style)}:{digits}", style_unit(style))


def prose_style(style: str) -> str:
    """A share is a percentage in tables, but a decimal in formulas and, unless asked, in prose."""
    if plain_style(style) == "percent":
        return with_digits("decimal", style_digits(style))
    return style


@cache
def scale_of(style: str) -> int:
    """What a value is multiplied by before it is printed."""
    return 100 if plain_style(style) == "percent" else 1


def least_places(value: Real, style: str) -> int:
    if (digits := style_digits(style)) is not None:
        return digits
    if plain_style(style) in ("count", "number", "amount") and value.denominator == 1:
        return 0
    if plain_style(style) == "amount":
        places = 0
        while places < _MOST_PLACES and _units(value, places) < 100:
            places += 1
        return 2 if places == 1 and is_money(style_unit(style)) else places
    places = {"count": 1, "percent": 0}.get(style, 2)
    # A p-value has two significant digits at least, so that 0.046 and 0.054 are not both 0.05.
    while style == "p" and places < 14 and value and _units(value, places) < 10:
        places += 1
    return places


def as_printed(value: Real, style: str) -> Real:
    """The quantity that a reader takes from the text."""
    if style == "exact":
        return rounded(value, _INEXACT_PLACES) if isinstance(value, Inexact) else value
    scale = scale_of(style)
    places = honest_places(value * scale, least_places(value, style), scale)
    return rounded(value * scale, places) / scale


def is_exact(value: Value, style: str) -> bool:
    """Whether the text gives the value in full, so that = and not ≈ stands before it."""
    if isinstance(value, Undefined):
        return True
    if isinstance(value, Inexact):
        return False
    is_in_full = not (_is_tiny(value) or _is_huge(value, style))
    return style == "exact" or (is_in_full and as_printed(value, style) == value)


def _is_huge(value: Real, style: str) -> bool:
    return plain_style(style) == "amount" and size(value) >= _HUGE_AMOUNT


def bare(value: Real, style: str) -> str:
    """The number alone, with no per cent sign or unit."""
    if style == "exact":
        return exact(value)
    if style == "count" and isinstance(value, int):
        return whole(value)
    if _is_huge(value, style):
        return scientific(value, 2)
    scale = scale_of(style)
    return decimal(value if scale == 1 else value * scale, least_places(value, style), scale)


def text(value: Value, style: str) -> str:
    if isinstance(value, Undefined):
        return say("number.infinite" if isinstance(value, Infinite) else "number.undefined")
    number = bare(value, style)
    return as_percent(number) if plain_style(style) == "percent" else in_unit(number, style)


def in_unit(number: str, style: str, plus: str = "") -> str:
    """A bare number with the style's unit, if any. Its sign, or else `plus`, goes first."""
    unit, minus = style_unit(style), symbols.current().minus
    if not unit:
        return plus + number
    sign, digits = minus if number.startswith(minus) else plus, number.removeprefix(minus)
    if not is_money(unit):
        return say("number.with_unit", sign=sign, number=digits, unit=unit)
    # Browsers would break the line between the two signs, and leave the minus behind.
    return say("number.money", sign=sign and sign + WORD_JOINER, number=digits, unit=unit)


def rate(value: Real) -> str:
    """A percentage that someone chose: in full if it is short, and otherwise marked as rounded."""
    places = exact_places(value)
    if places is not None and places <= 10:
        return as_percent(exact(value * 100))
    return say("number.about", number=text(value, "percent:1"))
