"""What Bedside needs of the reader: the small model that says what a doctor's turn or a script's sentence is."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from bedside.cases.schema import Manner, Mood, Reveal, Section

AskKind = Literal[
    "greeting", "open", "closed", "leading", "empathy", "apology", "thanks", "summary", "advice", "explanation",
    "examination", "consent", "acknowledgement", "rudeness", "farewell", "off_topic", "small_talk", "framing",
    "declining", "teach_back", "invitation", "pressing", "chaperone",
]  # fmt: skip
# What only some stations heed. The reader knows all but the news itself, which takes the case's key.
Move = Literal["news", "warning", "pause", "excuse", "owning"]
SentenceKind = Literal[
    "title", "heading", "identity", "opening", "fact", "cue", "manner", "reaction", "question", "door", "task",
    "vitals", "finding", "result", "checklist", "diagnosis", "differential", "tests", "plan", "note", "credit",
]  # fmt: skip
SpanKind = Literal[
    "none", "name", "age", "born", "job", "carer", "relation", "if", "about", "setting", "complaint", "minutes",
    "diagnosis",
]  # fmt: skip


@dataclass(frozen=True)
class Part:
    """A stretch of the doctor's turn that does one thing."""

    start: int
    end: int
    kind: AskKind
    certainty: float
    relevance: Sequence[float]  # for each of the lines given, the chance that it answers this part
    move: Move | None = None


@dataclass(frozen=True)
class Layout:
    """How a sentence is set on its page."""

    opens_line: bool = True
    opens_paragraph: bool = False
    whole_line: bool = False
    bullet: bool = False
    set_off: bool = False  # as a heading is: by #, brackets, bold or a ruler
    capitals: bool = False
    in_table: bool = False


@dataclass(frozen=True)
class Span:
    kind: SpanKind
    text: str
    certainty: float


@dataclass(frozen=True)
class Labels:
    """What one sentence of a script is."""

    kinds: Mapping[SentenceKind, float]
    reveals: Mapping[Reveal, float]
    section: Section
    spans: Sequence[Span] = ()


@dataclass(frozen=True)
class ScriptLabels:
    sentences: Sequence[Labels]
    sex: Literal["female", "male"] | None = None
    manner: Manner = "plain"
    mood: Mood = "calm"


class Reader(Protocol):
    def read_turn(
        self, utterance: str, before: tuple[str, str], lines: tuple[str, ...], told: Collection[int]
    ) -> list[Part]:
        """`before` is the last question and its answer, and `told` the places in `lines` of what that answer told."""

    def keep(self, lines: tuple[str, ...]) -> None:
        """Store the reading of a case's lines, for every other process. `read_turn` stores nothing."""

    def speech(self, lines: tuple[str, ...]) -> list[float]:
        """For each line, the chance that a patient could say it as it stands. Its reading is stored."""

    def read_script(self, sentences: Sequence[tuple[str, str, Layout]]) -> ScriptLabels:
        """Each is its text, what it stands under, and how it is set."""
