"""The page's colours and dashes, as plain values. Slide programs know no CSS variables."""

import re
from functools import cache

from tallybook.views.kit.beside import files_ending

_RULE = re.compile(r"([^{}/]+)\{([^{}]*)\}")
_VARIABLE = re.compile(r"--([\w-]+):\s*([^;]+);")
_MIX = re.compile(r"color-mix\(in srgb, (\S+) (\d+)%, (\S+)\)")
WHITE = "#ffffff"


@cache
def _rules() -> list[tuple[str, dict[str, str]]]:
    """Each selector that sets variables, with their values."""
    styles = (path.read_text("utf-8") for path in sorted(files_ending(".css")))
    return [
        (selector.strip(), variables)
        for style in styles
        for selector, body in _RULE.findall(style)
        if (variables := dict(_VARIABLE.findall(body)))
    ]


@cache
def colour(name: str) -> str:
    """A colour of the light scheme, such as "ink" for `--tb-ink`."""
    light = next(variables for selector, variables in _rules() if selector.startswith(":root"))
    return light[f"tb-{name}"]


@cache
def variables(classes: str) -> dict[str, str]:
    """Those of an element with these classes in a chart, such as `ink` and `dash`."""
    own, matching = set(classes.split()), []
    for selector, values in _rules():
        if selector.startswith("."):
            needed = selector.removeprefix(".tb-chart ").split(".")[1:]
            if own.issuperset(needed):
                matching.append((selector.count("."), values))
    matching.sort(key=lambda rule: rule[0])  # The more specific rule comes later, and wins.
    return {name: _plain(value) for _, values in matching for name, value in values.items()}


def _plain(value: str) -> str:
    value = re.sub(r"var\(--tb-(\w+)\)", lambda found: colour(found[1]), value)
    mix = _MIX.fullmatch(value.replace("transparent", WHITE))
    return mixed(mix[1], int(mix[2]) / 100, mix[3]) if mix else value


def mixed(first: str, share: float, second: str = WHITE) -> str:
    """That share of the first colour, and the rest of the second. Each has six digits."""
    channels = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(share * a + (1 - share) * b) for a, b in channels).hex()
