"""Cases with sets of tags. Truths and calls have a row for each case, and a flag for each tag."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tallybook.arithmetic import Real
from tallybook.examples.cases.cases import Cases
from tallybook.formula.arrays import Flags, Integers
from tallybook.formula.tree import CELLS
from tallybook.kinds.binary.cases import BinaryCases


@dataclass(frozen=True, eq=False, kw_only=True)
class TagCases(Cases):
    are_spelled_plainly: bool = True
    """Whether splitting a cell and trimming its parts gives the tags' very names."""

    @cached_property
    def is_right(self) -> Flags:
        return np.asarray((self.truth == self.predicted).all(axis=1))

    def of_tag(self, index: int) -> BinaryCases:
        truth, predicted = self.truth[:, index], self.predicted[:, index]
        return self.recast(BinaryCases, truth=truth, predicted=predicted)

    def counts_by_tag(self) -> list[dict[str, Real]]:
        return [self.of_tag(index).counts(None) for index in range(self.truth.shape[1])]

    @cached_property
    def own_counts(self) -> dict[str, Integers]:
        """Each case's four counts, of its own tags."""
        tp = np.count_nonzero(self.truth & self.predicted, axis=1)
        fp, fn = (np.count_nonzero(each, axis=1) - tp for each in (self.predicted, self.truth))
        return dict(zip(CELLS, (tp, fp, fn, self.truth.shape[1] - tp - fp - fn), strict=True))

    @cached_property
    def counts_by_case(self) -> list[tuple[dict[str, int], Real]]:
        """Each set of four counts that some case has, and how many cases have it."""
        own, base = self.own_counts, self.truth.shape[1] + 1
        codes = (own["tp"] * base + own["fp"]) * base + own["fn"]
        found, counts = np.unique(codes), []
        for code in found.tolist():
            tp, fp, fn = code // base**2, code // base % base, code % base
            counts.append(dict(zip(CELLS, (tp, fp, fn, base - 1 - tp - fp - fn), strict=True)))
        cases = self.tally(np.searchsorted(found, codes), len(found))
        return list(zip(counts, cases, strict=True))
