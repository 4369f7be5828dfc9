"""Planning (section 2.1.5): a daily routine, an agenda for the visit, and what to do about the doctor's advice."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import time

from bedside.cases.schema import Habit, Language, Plan
from bedside.patient.evidence import related
from bedside.patient.language.acts import acts
from bedside.patient.language.grammar import grammar
from bedside.patient.language.reading import Reading, read
from bedside.patient.language.text import sentences
from bedside.patient.memory import MemoryStream
from bedside.patient.models import Chat, Prompt
from bedside.patient.mood import Feeling
from bedside.patient.prompts import clipped, reply_to, templates, with_examples
from bedside.patient.reply import Line, Reply, stock
from bedside.patient.understanding import Ask
from bedside.patient.visit import Visit

ROUTINE, AGENDA, REVISION = "plan:routine:", "plan:agenda:", "plan:revision:"
OWN_ROUTINE, OWN_AGENDA = f"{ROUTINE}own", f"{AGENDA}own"  # made by the model, for a case that gives none
_CUE = "cue"
_QUIET_TURNS = 6  # between two things that the patient brings up
_SHORT_ANSWER = 25


def first_plans(plan: Plan, language: Language) -> Iterator[tuple[str, str]]:
    """The ids and texts of the plans that a case starts with."""
    listed = templates(language)["memory"]
    for at, habit in enumerate(plan.routine):
        yield f"{ROUTINE}{at}", listed["habit"].format(at=habit.at, does=habit.does.rstrip("."))
    for at, question in enumerate(plan.agenda):
        yield f"{AGENDA}{at}", listed["agenda"].format(question=question)


def _part_of_day(habit: Habit, language: Language) -> str:
    """Morning, afternoon or evening, as the grammar names them."""
    parts = dict.fromkeys(part for kind, part in grammar(language).contrasts.values() if kind == "time_of_day")
    return str(list(parts)[bisect((12, 18), int(habit.at.split(":")[0]))])


def draw_up(what: str, language: Language, chat: Chat, **values: str) -> str:
    """One sentence of a plan from the model. `what` names the prompt: routine, agenda or revision."""
    listed = templates(language)["planning"]
    examples = [(example["ask"], example["answer"]) for example in listed["examples"]]
    messages = with_examples(listed["system"], examples, listed[what].format(**values))
    reply = reply_to(Prompt(messages, 48, start=listed.get(f"{what}_start", ""), background=True), chat)
    return next(iter(sentences(reply)), "")


@dataclass(frozen=True)
class Intentions:
    """The plans at work in a turn."""

    plan: Plan
    stream: MemoryStream
    planning: bool

    def consult(self, ask: Ask, visit: Visit) -> Reply | None:
        """The answer to a question about the patient's day, their plan, or what they make of the visit."""
        cues, plain = acts(visit.knowledge.language), ask.reading.plain
        if cues.shows("about_visit", plain) and (insights := self.stream.of("reflection")):
            return Reply("inferred", [Line(insights[-1].text, verbatim=True)])
        if not self.planning:
            return None
        if cues.shows("teach_back", plain):
            return self._teach_back(visit)
        if cues.shows("today", plain) and not ask.aspects - {"clock", "dose", "treatment", "latest"}:
            return self._today(ask.reading, visit)
        # "What do you eat on a normal day?" asks about food, and not for the timetable.
        of_the_day = ask.reading.topics.keys() - {"medicines"} == {"routine"}
        if of_the_day and not any("routine" in entry.affirmed for entry in visit.knowledge.entries):
            day = [memory.text for memory in self.stream.of("plan") if memory.id.startswith(ROUTINE)]
            return Reply("inferred", [Line(text) for text in day[:4]]) if day else None
        return None

    def raise_next(self, visit: Visit) -> Reply | None:
        """The next thing on the agenda, for a doctor who invites questions."""
        own = [memory.text for memory in self.stream.of("plan") if memory.id == OWN_AGENDA]
        agenda = self.plan.agenda or own or [stock("usual_question", visit).text]
        question = next((question for question in agenda if question not in visit.raised), None)
        if not self.planning or question is None or (visit.raised - {_CUE} and not self.plan.agenda):
            return None
        return Reply("social", [Line(question, verbatim=True)], raised=[question])

    def cue(self, replies: Sequence[Reply], visit: Visit, feeling: Feeling) -> Reply | None:
        """Now and then the patient adds something unasked: a question of their own, or a hint of a worry."""
        person = visit.knowledge.person
        lately = visit.turns[-_QUIET_TURNS:]
        busy = sum(len(line.text.split()) for reply in replies for line in reply.lines) > _SHORT_ANSWER
        if (
            not self.planning
            or feeling.closed
            or busy
            or len(lately) < _QUIET_TURNS
            or any(turn.raised for turn in lately)
        ):
            return None
        if any(reply.raised or reply.outcome != "told" for reply in replies):
            return None
        if not any(entry.section == "illness" and entry.affirmed for reply in replies for entry in reply.entries):
            return None
        worried = any(
            "concerns" in entry.affirmed and entry not in visit.told for entry in visit.knowledge.facts.values()
        )
        # After a dark thought, "It's been on my mind" would add to the case's risk.
        if worried and _CUE not in visit.raised and person.mood != "low" and person.manner != "terse":
            return Reply("social", [Line(stock("cue", visit).text, verbatim=True)], raised=[_CUE])
        forward = person.manner in ("anxious", "talkative") or feeling.confides
        return self.raise_next(visit) if forward and self.plan.agenda else None

    def _teach_back(self, visit: Visit) -> Reply:
        revised = {memory.id: memory for memory in self.stream.of("plan")}
        lines = []
        for turn in visit.turns:
            if turn.advice:
                plan = revised.get(f"{REVISION}{turn.number}")
                quoted = stock("advised", visit, advice=clipped(turn.advice, 25)).text
                lines.append(Line(plan.text if plan and plan.rated else quoted, verbatim=True))
        return Reply("inferred", list(dict.fromkeys(lines))[-3:] or [stock("no_plan", visit)])

    def _today(self, asked: Reading, visit: Visit) -> Reply | None:
        """The 8 a.m. dose has been taken by 10, and the evening one hasn't."""
        language = visit.knowledge.language

        def likeness(habit: Habit) -> int:
            does = read(habit.does, language)
            topics = sum(related(visit.knowledge.bank, does.topics, topic) for topic in asked.topics)
            words = (asked.stems & does.stems) - grammar(language).harmless
            same_part = any(kind == "time_of_day" for kind, _ in asked.details.keys() & does.details.keys())
            return 2 * topics + max(len(words) - same_part, 0)

        parts = {part for kind, part in asked.details if kind == "time_of_day"}
        habit = max(
            self.plan.routine, key=lambda one: (likeness(one), _part_of_day(one, language) in parts), default=None
        )
        if habit is None or likeness(habit) < 1:
            return None
        done = time.fromisoformat(habit.at.zfill(5)) <= visit.now.time()
        line = stock(
            "habit_done" if done else "habit_due", visit, does=habit.does.rstrip("."), at=habit.at.removeprefix("0")
        )
        return Reply("inferred", [line])
