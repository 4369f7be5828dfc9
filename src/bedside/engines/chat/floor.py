"""Who has the floor. A small machine computes one call at a time, and a student's question comes first.

Each call in progress keeps an empty file in one folder, so that worker processes see each other's calls.
"""

import os
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path

STALE_S = 5.0  # a claim that is no longer renewed was left by a killed worker


class Rank(IntEnum):
    THINKING = 0
    WORDING = 1  # a script or a case, a line to a call
    WARMING = 2
    SPEAKING = 3


@dataclass(frozen=True)
class Claim:
    rank: Rank
    path: Path

    def holds(self) -> bool:
        """Renew the claim, and say whether the call may go on."""
        try:
            os.utime(self.path)
        except OSError:  # taken away by a call that outranks it
            return self.rank is Rank.SPEAKING
        return True


class Floor:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    @contextmanager
    def claim(self, rank: Rank) -> Iterator[Claim]:
        path = self._folder / f"{rank}-{time.time_ns():020}-{uuid.uuid4().hex}"
        with suppress(OSError):  # a full disk may cost a question its priority, but not its answer
            self._folder.mkdir(parents=True, exist_ok=True)
            path.touch()
            for other in self._folder.iterdir():
                with suppress(OSError):  # it has just ended
                    _settle(path, other)
        try:
            yield Claim(rank, path)
        finally:
            # Wording's claim is left to go stale. A thought between two lines would push the script out of its slot.
            if rank is not Rank.WORDING:
                with suppress(OSError):
                    path.unlink()


def _settle(ours: Path, other: Path) -> None:
    """Remove the claim that must give way. Two calls of one rank queue at the server, unless they are warmings."""
    # Names sort by rank and then by age: a newer warming has more of the student's question in it.
    lower, higher = sorted((ours, other))
    if time.time() - other.stat().st_mtime > STALE_S:
        other.unlink()
    elif lower != higher and (lower.name[0] < higher.name[0] or int(lower.name[0]) == Rank.WARMING):
        lower.unlink()
