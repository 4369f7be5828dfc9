"""The agent's constants: ours, and the paper's as a reference."""

from dataclasses import dataclass

from bedside.patient.cognition.retrieval import Retriever


@dataclass(frozen=True)
class Profile:
    name: str
    retriever: Retriever
    long_term: Retriever  # for the memories of an earlier visit
    constrained: bool  # the case chooses what may be told; otherwise the model has the paper's prompt and a free hand
    checks: bool
    most_in_view: int | None = None  # exchanges in the prompt; the earlier ones come by recall alone
    reflects: bool = True
    plans: bool = True
    reflection_threshold: int = 20
    reflection_window: int = 100  # Park et al.'s sizes; the paper gives none
    reflection_questions: int = 3
    reflection_insights: int = 5


PROFILES = {
    "default": Profile(
        "default",
        # Recency ranks nothing inside one visit and importance crowds out what was asked, so both only break ties.
        Retriever(recency=0.05, importance=0.05, k=6, least_relevance=0.5),
        Retriever(recency=0.25, importance=0.25, k=12, least_relevance=0.5),
        constrained=True,
        checks=True,
        reflection_window=4,
        reflection_questions=1,
        reflection_insights=1,
    ),
    "paper": Profile("paper", Retriever(), Retriever(), constrained=False, checks=False),
}
