"""What to tell an author who names a metric that we lack."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from tallybook.problems import Problem, quoted, suggestion

_OTHERWISE = (
    "The view 'glossary' lists every metric. Add one of your own under 'metrics' in mkdocs.yml."
)
_AREA_UNDER_PR = ("prauc", "aucpr", "auprc", "aupr")
_AVERAGES = ("macro", "micro", "weighted")
_AVERAGED = ("precision", "recall", "f1", "jaccard", "auc")


def unknown_metric(name: str, entries: Mapping[str, Mapping[str, Any]]) -> Problem:
    """Point to a metric that goes by this name elsewhere, or else to one that is spelled alike."""
    typed = "".join(_words(name))
    if spelling := _our_spelling(name, entries):
        return Problem(f"unknown metric {quoted(name)}. {spelling}")
    for key, entry in entries.items():
        for title in (entry.get("name", key), *entry.get("other_names", ())):
            if typed in _short_forms(title):
                return Problem(f"unknown metric {quoted(name)}. For {title}, write '{key}'.")
    aliases = [alias for entry in entries.values() for alias in entry.get("aliases", ())]
    advice = suggestion(name, [*entries, *aliases], _OTHERWISE)
    return Problem(f"unknown metric {quoted(name)}. {advice}")


def _our_spelling(name: str, entries: Mapping[str, Mapping[str, Any]]) -> str | None:
    """For names from papers and scikit-learn, whose nearest spelling is another metric."""
    words = _words(name)
    if "@" in name:
        return "Write a cut-off in brackets, like ndcg(10) or precision(5)."
    if "".join(words) in _AREA_UNDER_PR and "average_precision" in entries:
        return "For the area under the precision-recall curve, write 'average_precision'."
    for average in _AVERAGES:
        rest = "_".join(word for word in words if word != average)
        if average in words and rest in _AVERAGED:
            return f"Write '{average}.{rest}'."
    return None


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub(r"'s\b", "", text.casefold()))


def _short_forms(title: str) -> Iterator[str]:
    """How people shorten a title: run together, as initials, or to the name of its inventor."""
    words = _words(title)
    yield "".join(words)
    yield "".join(re.findall(r"[^\W_]+", title.casefold()))
    if len(words) > 2:
        yield "".join(word[0] for word in words)
    if "'s " in title or title.endswith((" coefficient", " correlation")):
        yield words[0]
