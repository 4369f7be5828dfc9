"""Which of llama.cpp's slots a patient speaks in.

The server empties a slot when the adapter goes on or off, so its own choice would often cost a whole re-reading of the
case. Patients have the first slots, always with the adapter, and every other call has the last.
"""

import random
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock


class Slots:
    def __init__(self, folder: Path, count: int) -> None:
        """`folder` is one machine's. Its workers try the slots in one order, and other machines in other orders."""
        self._folder, self.order = folder, random.Random(str(folder)).sample(range(count), count)

    @contextmanager
    def free(self) -> Iterator[int]:
        """The first that isn't in use, since it is the likeliest to hold the case. If all are, the server queues."""
        with ExitStack() as held:
            yield next((slot for slot in self.order if self._take(slot, held)), random.choice(self.order))

    def _take(self, slot: int, held: ExitStack) -> bool:
        with suppress(OSError):  # filelock's Timeout is one
            held.enter_context(FileLock(self._folder / f"speaking-{slot}", blocking=False, thread_local=False))
            return True
        return False
