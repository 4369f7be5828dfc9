"""The retriever (section 2.1.3): recency + importance + relevance."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from types import MappingProxyType

import numpy as np

from bedside.patient.cognition.memory import Memory
from bedside.patient.models import Vectors
from bedside.patient.record import Recalled


@dataclass(frozen=True)
class Retriever:
    """The defaults are the paper's."""

    decay: float = 0.01  # an hour
    recency: float = 1.0
    importance: float = 1.0
    relevance: float = 1.0
    k: int = 4
    least_relevance: float = -1.0  # a memory below it would only mislead

    def retrieve(
        self,
        memories: Sequence[Memory],
        query: Vectors,
        now: datetime,
        known: Mapping[str, float] = MappingProxyType({}),
    ) -> list[Recalled]:
        """The best `k` by Eq. 2. Relevance is the cosine, but for memories whose relevance is `known` better."""
        if not memories:
            return []
        hours = np.array([max((now - memory.accessed_at).total_seconds(), 0) / 3600 for memory in memories])
        cosines = np.stack([memory.vector for memory in memories]) @ query
        recency = self.recency * (1 - self.decay) ** hours  # Eq. 1
        importance = self.importance * np.array([memory.importance / 10 for memory in memories])
        relevance = self.relevance * np.array(
            [known.get(memory.id, float(cosine)) for memory, cosine in zip(memories, cosines, strict=True)]
        )
        scores = recency + importance + relevance
        return [
            Recalled(
                id=memories[at].id,
                text=memories[at].text,
                recency=recency[at],
                importance=importance[at],
                relevance=relevance[at],
                score=scores[at],
            )
            for at in np.argsort(-scores, kind="stable")[: self.k]
            if relevance[at] >= self.relevance * self.least_relevance
        ]
