"""Agreement between raters, by Krippendorff's alpha."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Literal, NamedTuple

import krippendorff
import numpy as np

Undefined = Literal["one_rater", "no_overlap", "no_variation"]


class Agreement(NamedTuple):
    alpha: float | None
    units: int  # those that at least two raters judged: no other counts
    undefined: Undefined | None = None


def agreement(
    units: Iterable[Sequence[Hashable]], scale: Sequence[Hashable], level: Literal["nominal", "ordinal"], raters: int
) -> Agreement:
    """A unit is the values that its raters gave it. One that isn't on the scale, such as None, is missing."""
    if raters < 2:
        return Agreement(None, 0, "one_rater")
    counts = np.array([[unit.count(value) for value in scale] for unit in units], dtype=int).reshape(-1, len(scale))
    counts = counts[counts.sum(axis=1) > 1]
    if not len(counts):
        return Agreement(None, 0, "no_overlap")
    if np.count_nonzero(counts.sum(axis=0)) < 2:
        return Agreement(None, len(counts), "no_variation")
    return Agreement(float(krippendorff.alpha(value_counts=counts, level_of_measurement=level)), len(counts))
