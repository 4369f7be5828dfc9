"""Which of llama.cpp's slots a patient speaks in.

The server empties a slot when the adapter goes on or off, so its own choice would often cost a whole re-reading of the
case. Patients have the first slots, always with the adapter, and every other call has the last.
"""

import random
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout


class Slots:
    def __init__(self, folder: Path, count: int) -> None:
        """`folder` is one machine's. Its workers try the slots in one order, and other machines in other orders."""
        order = random.Random(str(folder)).sample(range(count), count)
        self._locks = {slot: folder / f"speaking-{slot}" for slot in order}

    @contextmanager
    def free(self) -> Iterator[int]:
        """The first that isn't in use, since it is the likeliest to hold the case. If all are, the server queues."""
        for slot, path in self._locks.items():
            with suppress(Timeout, OSError):
                lock = FileLock(path, thread_local=False)
                lock.acquire(blocking=False)
                break
        else:
            yield slot
            return
        try:
            yield slot
        finally:
            lock.release()
