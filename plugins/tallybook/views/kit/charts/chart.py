"""Charts as inline SVG. Every label is in a margin or in the key, so none can meet another."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from markupsafe import Markup

from tallybook.arithmetic import Real, Undefined, Value
from tallybook.formula.arrays import running_totals
from tallybook.text.messages import say
from tallybook.views.kit.charts.axis import Axis
from tallybook.views.kit.drawings import DRAWINGS
from tallybook.views.kit.templates import render

UNITS = 1000
_DRAWN_IN_FULL = 800
_COLUMN = 4
# Beyond this many series, dashes and colours are not enough, and each gets a number too.
_MOST_UNNUMBERED = 4
_BADGE_ROOM = 70


class Line(NamedTuple):
    path: str
    kind: str


class Point(NamedTuple):
    x: str
    y: str
    kind: str
    radius: float = 6
    attributes: Markup = Markup()


class Key(NamedTuple):
    kind: str
    text: str
    is_point: bool = False
    number: int = 0


class Badge(NamedTuple):
    """A series's number, on its line. Its place is in thousandths from the top left."""

    x: int
    y: int
    kind: str
    number: int


@dataclass
class Chart:
    name: str
    """What it is, in mid-sentence."""
    x: Axis
    y: Axis
    heading: str = ""
    series_count: int = 1
    badges: list[Badge] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    points: list[Point] = field(default_factory=list)
    keys: list[Key] = field(default_factory=list)
    readings: list[str] = field(default_factory=list)
    """The numbers along each curve, for a reader who cannot see it."""
    is_clipped: bool = False

    @property
    def description(self) -> str:
        x, y, readings = self.x.label, self.y.label, " ".join(self.readings)
        return say("chart.description", name=self.name, x=x, y=y, readings=readings)

    def key(self, index: int, text: str) -> None:
        """The entry in the key for a series's line."""
        number = index + 1 if self.series_count > _MOST_UNNUMBERED else 0
        self.keys.append(Key(series(index), text, number=number))

    def line(self, xs: Any, ys: Any, index: int) -> None:
        """The line of the series with this index. `xs` must not turn back."""
        x, y = _thinned(*self._placed(xs, ys))
        self.lines.append(Line(_path(x, y), series(index)))
        if len(x) and self.series_count > _MOST_UNNUMBERED:
            self._number(x, y, index)

    def steps(self, edges: Any, heights: Any, index: int) -> None:
        """Level from each edge to the next, at that stretch's height."""
        self.line(np.repeat(edges, 2)[1:-1], np.repeat(heights, 2), index)

    def within(self, xs: Any, ys: Any) -> tuple[Any, Any]:
        """The stretch of a rising line from the bottom of the chart to its right side."""
        bottom, right = float(self.y.low), float(self.x.high)
        along = np.arange(len(xs))
        first, last = np.searchsorted(ys, bottom), np.searchsorted(xs, right, side="right") - 1
        enters = np.interp(bottom, ys[: first + 1][-2:], along[: first + 1][-2:])
        leaves = np.interp(right, xs[last:][:2], along[last:][:2])
        kept = [enters, *along[first : last + 1], leaves] if enters <= leaves else []
        return np.interp(kept, along, xs), np.interp(kept, along, ys)

    def _placed(self, xs: Any, ys: Any) -> tuple[Any, Any]:
        """In thousandths from the top left."""
        x = self.x.share(np.asarray(xs, dtype=float))
        y = np.clip(1 - self.y.share(np.asarray(ys, dtype=float)), -1, 2)
        return np.rint(x * UNITS).astype(np.int32), np.rint(y * UNITS).astype(np.int32)

    def _number(self, x: Any, y: Any, index: int) -> None:
        """Put a badge on the line, near its turn along the way, and clear of the other badges."""
        lengths = running_totals(np.hypot(np.diff(x), np.diff(y)))
        shares = np.linspace(0.05, 0.95, 91)
        xs, ys = (np.interp(shares * lengths[-1], lengths, each) for each in (x, y))
        room = np.where((ys >= 0) & (ys <= UNITS), _BADGE_ROOM, -1)
        for badge in self.badges:
            room = np.minimum(room, np.hypot(xs - badge.x, ys - badge.y))
        turn = 0.3 + 0.4 * index / (self.series_count - 1)
        best = np.argmax(room - np.abs(shares - turn))
        self.badges.append(Badge(round(xs[best]), round(ys[best]), series(index), index + 1))

    def point(self, x: Value, y: Value, kind: str, radius: float = 6) -> bool:
        """Whether it has a place on the chart."""
        if isinstance(x, Undefined) or isinstance(y, Undefined):
            return False
        if not (self.x.holds(x) and self.y.holds(y)):
            return False
        self.points.append(Point(self.x.percent(x), self.y.percent(y, True), kind, radius))
        return True

    def baseline(self, heights: Sequence[Real], text: str, whose: str = "") -> None:
        """A straight line. `whose` is the series that it belongs to, if not all.

        Unless it is level, it rises from the first of the `heights` at 0 to the second at 1.
        """
        kind = f"tb-base {whose}".strip()
        xs, ys = np.array([self.x.low, self.x.high], float), np.array(heights, float)
        if heights[0] != heights[1]:
            xs, ys = self.within(np.array([0.0, 1.0]), ys)
        if not len(xs) or xs[0] == xs[-1]:
            return
        x, y = self._placed(xs, ys)
        self.lines.append(Line(f"M{x[0]} {y[0]}L{x[-1]} {y[-1]}", kind))
        self.keys.append(Key(kind, text))

    def reference(self, xs: Any, ys: Any, text: str, kind: str) -> None:
        """A curved baseline."""
        self.lines.append(Line(_path(*self._placed(xs, ys)), f"tb-base {kind}"))
        self.keys.append(Key(f"tb-base {kind}", text))

    def html(self, compact: bool = False) -> Markup:
        """A `compact` chart carries its own heading, and sits beside others."""
        DRAWINGS.record(self)
        margin = 2.2 + 0.55 * max(len(text) for _, text in self.y.ticks())
        return render("chart", chart=self, compact=compact, margin=round(margin, 1))


def labelled(text: str, labels: Sequence[str], index: int) -> str:
    """Led by the label of its series, if there are several."""
    return say("figure.labelled", label=labels[index], text=text) if len(labels) > 1 else text


def series(index: int) -> str:
    return f"tb-s{index}"


def _thinned(x: Any, y: Any) -> tuple[Any, Any]:
    """In each narrow column keep where the line enters, its extremes, and where it leaves."""
    if len(x) <= _DRAWN_IN_FULL:
        return x, y
    starts = np.flatnonzero(np.diff(x // _COLUMN, prepend=-UNITS))
    ends = np.append(starts[1:], len(x)) - 1
    low, high = np.minimum.reduceat(y, starts), np.maximum.reduceat(y, starts)
    rising = y[starts] <= y[ends]
    heights = (y[starts], np.where(rising, low, high), np.where(rising, high, low), y[ends])
    return np.column_stack((x[starts], x[starts], x[ends], x[ends])).ravel(), np.column_stack(
        heights
    ).ravel()


def _path(x: Any, y: Any) -> str:
    if not len(x):
        return ""
    moves: list[list[int]] = []
    for dx, dy in zip(np.diff(x).tolist(), np.diff(y).tolist(), strict=True):
        last = moves[-1] if moves else [1, 1]
        if (dx == last[0] == 0 and dy * last[1] >= 0) or dy == last[1] == 0:
            last[:] = last[0] + dx, last[1] + dy
        elif dx or dy:
            moves.append([dx, dy])
    steps = (f"l{dx} {dy}" if dx and dy else f"h{dx}" if dx else f"v{dy}" for dx, dy in moves)
    return f"M{x[0]} {y[0]}{''.join(steps)}"
