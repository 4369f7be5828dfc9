"""From a first visit to what the patient remembers, does and becomes by the second."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal

from bedside.cases.schema import Advice, Case, Outcome
from bedside.feedback.conversation import conversation_of
from bedside.feedback.examiner import Examiner
from bedside.feedback.quote import Quote
from bedside.feedback.thread import Thread
from bedside.follow_up.points import Point, points_in
from bedside.follow_up.recollections import Wording
from bedside.follow_up.reflection import Reflection, is_settled
from bedside.patient.last_visit import Fate, LastVisit, Recollection
from bedside.patient.models import Chat
from bedside.patient.profiles import PROFILES, Profile
from bedside.patient.record import Record, Turn

Condition = Literal["followed", "not_followed", "never_told"]


class Interval(Record):
    last_visit: LastVisit
    conditions: dict[str, Condition]  # by the id of each piece of the case's advice
    settled_rules: tuple[str, ...]  # reactions that the patient won't have twice
    threads: tuple[Thread, ...]


def outcome_of(advice: Advice, condition: Condition) -> Outcome:
    if condition == "followed":
        return advice.followed
    return (advice.never_told if condition == "never_told" else None) or advice.not_followed


def live_through(
    case: Case,
    turns: Sequence[Turn],
    doctor: str,
    examiner: Examiner,
    chat: Chat | None,
    *,
    profile: Profile = PROFILES["default"],
    on_progress: Callable[[float], object] = lambda _: None,
) -> Interval:
    """The case must have a follow-up. Raises ModelError if a judge or the embedder fails."""
    assert case.follow_up
    talk, days = conversation_of(turns, examiner), case.follow_up.after_days
    chat = chat if chat and case.language in chat.languages else None
    on_progress(0)
    points = points_in(talk, case, examiner, chat)
    reflection = Reflection(case, talk, points)
    wording = Wording(case.language, chat)

    def decided(fate: Fate) -> Fate:
        """A patient who doesn't reflect takes all advice as it comes, and one who doesn't plan acts on none."""
        fate = fate if profile.reflects else "followed"
        return "lapsed" if fate == "followed" and not profile.plans else fate

    fates = {one: decided(fate) for one in case.follow_up.advice if (fate := reflection.fate_of(one))}
    conditions: dict[str, Condition] = {
        one.id: "never_told" if one not in fates else "followed" if fates[one] == "followed" else "not_followed"
        for one in case.follow_up.advice
    }
    remembered: dict[Point, Recollection] = {}
    own_fates = {point: decided(reflection.fate(point)) for point in points}
    for at, point in enumerate(points):
        on_progress((1 + 2 * at / len(points)) / 3)
        if own_fates[point] != "muddled":
            remembered[point] = wording.understood(point)
        elif not point.gives or any(fates[one] == "muddled" for one in point.gives):  # else it was put plainly too
            remembered[point] = wording.muddled(point)

    recollections = [wording.of_the_doctor(doctor, days)]
    for point, memory in remembered.items():
        recollections += _with_what_came_of_it(
            point, memory, {fates[one] for one in point.gives} or {own_fates[point]}, wording
        )
    recollections += (wording.of_a_feeling(*one) for one in reflection.insights() if profile.reflects)
    return Interval(
        last_visit=LastVisit(
            days_ago=days,
            trust=reflection.trust_left if turns and profile.reflects else None,
            told=tuple(dict.fromkeys(id_ for turn in turns for id_ in turn.facts)),
            since=tuple(fact.id for course in case.follow_up.courses.values() for fact in course.facts),
            recollections=tuple({one.line: one for one in recollections}.values()),
        ),
        conditions=conditions,
        settled_rules=tuple(rule.id for rule in case.rules if rule.when != "rudeness" and is_settled(rule, turns)),
        threads=(
            *(_of_advice(one, fates.get(one), conditions[one.id], remembered) for one in case.follow_up.advice),
            *(_of_a_point(point, one, own_fates[point]) for point, one in remembered.items() if not point.gives),
        ),
    )


def _with_what_came_of_it(
    point: Point, memory: Recollection, fates: set[Fate], wording: Wording
) -> Iterator[Recollection]:
    """Only advice has a sequel, and only if all that was advised in one sentence fared alike."""
    fate = fates.pop() if len(fates) == 1 else None
    known_to_be_advice = point.gives or (point.sure and memory.kind == "advice")
    if fate in (None, "muddled") or not known_to_be_advice:
        yield memory
        return
    sequel = "" if (fate, memory.kind) == ("followed", "promise") else wording.texts["sequels"][fate]
    yield memory.model_copy(update={"fate": fate, "sequel": sequel})
    if fate == "followed" and memory.kind == "advice" and not point.gives and (habit := wording.habit(memory)):
        yield habit


def _of_advice(
    advice: Advice, fate: Fate | None, condition: Condition, remembered: dict[Point, Recollection]
) -> Thread:
    own = {point: memory for point, memory in remembered.items() if advice in point.gives}
    return Thread(
        advice=advice.text,
        said=tuple(Quote(turn=point.turn, words=point.words) for point in own),
        understood=" ".join(dict.fromkeys(memory.line for memory in own.values())),
        did=fate or "never_told",
        happened=outcome_of(advice, condition).summary,
    )


def _of_a_point(point: Point, memory: Recollection, fate: Fate) -> Thread:
    acts = (point.sure and memory.kind == "advice") or fate == "muddled"
    said = Quote(turn=point.turn, words=point.words)
    return Thread(said=(said,), understood=memory.line, did=fate if acts else "remembered")
