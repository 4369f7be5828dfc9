"""What the doctor told the patient at a visit, each point in the doctor's own words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bedside.cases.schema import Advice, Case, Language
from bedside.feedback.conversation import Conversation, Sentence
from bedside.feedback.examiner import Examiner
from bedside.follow_up.conditions import Matcher
from bedside.patient.judge import Act
from bedside.patient.last_visit import Told
from bedside.patient.models import Chat
from bedside.patient.prompts import chances_of, prompts
from bedside.patient.record import QUESTIONS
from bedside.patient.text_features import features

MOST_POINTS = 16
_ACTS: tuple[Act, ...] = ("plans", "net", "explains")
_REPEATED = 0.7  # the share of a sentence's words that earlier points had
_SURELY = 0.8  # of the chat model's chances
_FRAGMENT = 5  # words, below which a sentence goes with the one before: "Twice a day."


@dataclass(frozen=True, eq=False)
class Point:
    sentence: Sentence
    words: str
    kind: Told
    gives: tuple[Advice, ...] = ()
    sure: bool = True  # of its kind, and so of whose job it is

    @property
    def turn(self) -> int:
        return self.sentence.turn.number


def points_in(talk: Conversation, case: Case, examiner: Examiner, chat: Chat | None) -> list[Point]:
    """In the order in which they were said. Of too many, explanations are the first to go."""
    statements = [one for one in talk.doctor if _may_tell(one) and not one.turn.dazed]
    advice = case.follow_up.advice if case.follow_up else ()
    matcher = Matcher(statements, case.language, examiner, chat)
    giving = matcher.giving(advice)
    # The case's facts will say that this advice wasn't followed, so no memory may say that it was.
    doubtful = matcher.near([one for one in advice if not giving[one]])
    points: list[Point] = []
    for sentence in statements:
        gives = tuple(one for one in advice if sentence in giving[one])
        last = points[-1] if points and points[-1].sentence.turn is sentence.turn else None
        if not (gives or sentence.shows(*_ACTS)) and (not points or sentence.shows("dismisses")):
            continue  # an order before the plan has begun is about the interview: "Just answer yes or no."
        if last and not gives and len(sentence.words.split()) < _FRAGMENT and not sentence.shows(*_ACTS):
            points[-1] = replace(last, words=f"{last.words} {sentence.words}")
        elif not _is_a_repeat(sentence, gives, points, case.language) and (
            kind := _kind(sentence, bool(gives), case.language, chat)
        ):
            points.append(Point(sentence, sentence.words, kind[0], gives, sure=kind[1] and sentence not in doubtful))
    kept = sorted(points, key=lambda point: (not point.gives, point.kind == "explanation"))[:MOST_POINTS]
    return [point for point in points if point in kept]


def _may_tell(sentence: Sentence) -> bool:
    """Any statement may, since a curt order can look like much else."""
    kinds = {one.kind for one in sentence.asks}
    if sentence.shows(*_ACTS):
        return sentence.counts
    asks = sentence.words.endswith("?") or (
        sentence.is_question and "advice" not in kinds and not kinds.isdisjoint(QUESTIONS)
    )
    return not (asks or sentence.shows("greets", "introduces", "empathy", "recap", "marker"))


def _is_a_repeat(sentence: Sentence, gives: Sequence[Advice], earlier: Sequence[Point], language: Language) -> bool:
    """As in a closing recap."""
    said, known = (features(text, language) for text in (sentence.words, " ".join(one.words for one in earlier)))
    new = set(gives).difference(*(one.gives for one in earlier)) or not said.numbers <= known.numbers
    return not new and len(said.stems & known.stems) >= _REPEATED * len(said.stems)


def _kind(sentence: Sentence, gives_advice: bool, language: Language, chat: Chat | None) -> tuple[Told, bool] | None:
    """The judge knows a plan, but not whose job it is, and misses curt orders. The chat model settles both."""
    if sentence.shows("net") and not gives_advice:
        return "warning", True
    planned = gives_advice or sentence.shows("plans")
    if sentence.shows("explains") and not planned:
        return "explanation", True
    if not (chances := chances_of(prompts(language, "between_visits")["kind"], chat, said=sentence.words)):
        return ("advice", False) if planned else None
    advice, promise, other = chances
    is_a_step = gives_advice or other < (_SURELY if planned else 1 - _SURELY)
    kind: Told = "advice" if advice >= promise else "promise"
    at_odds = gives_advice and kind == "promise"  # the case's advice is the patient's to follow
    return (kind, max(advice, promise) >= _SURELY and planned and not at_odds) if is_a_step else None
