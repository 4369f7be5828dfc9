"""Embeds a turn's new memories with whatever CPU the questions leave over.

A busy worker doesn't think, so the next turn would have to. It still does, for any that this hasn't reached.
"""

import os
import sys
import threading
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from uuid import UUID

from bedside.patient.memory import Memory
from bedside.patient.models import NO_EMBEDDER, ModelError
from bedside.web.interviews.models import StoredMemory
from bedside.web.interviews.threads import Rounds
from bedside.web.site import runtime

MOST_PENDING = 100  # an older one's next turn has most likely come
NICENESS = 10

_pending: deque[tuple[UUID, Memory]] = deque(maxlen=MOST_PENDING)


def embed_soon(interview_id: UUID, memories: Iterable[Memory]) -> None:
    _pending.extend((interview_id, memory) for memory in memories if memory.embedder == NO_EMBEDDER.name)
    _rounds.start()


def _embed_the_latest() -> None:
    if sys.platform == "linux":  # where a thread has a priority of its own
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), NICENESS)
    (interview_id, memory), embedder = _pending.pop(), runtime.engines().models().embedder
    with suppress(ModelError):  # the next turn will say so
        vector = embedder.embed([memory.text])[0]
        stored = StoredMemory.objects.filter(interview_id=interview_id, name=memory.id, embedder=NO_EMBEDDER.name)
        stored.filter(text=memory.text).update(vector=vector.astype("<f4").tobytes(), embedder=embedder.name)


_rounds = Rounds(_embed_the_latest, needed=lambda: _pending, pause=lambda: 0)
