"""The prompt of a turn: first what never changes, then the conversation, and last what was recalled."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise

from bedside.cases.schema import Mood, Plan
from bedside.patient.cognition.planning import ROUTINE, first_plans
from bedside.patient.knowledge import Entry
from bedside.patient.models import Message, Prompt
from bedside.patient.prompts import clipped, prompts
from bedside.patient.record import Recalled, Turn
from bedside.patient.text import sentences
from bedside.patient.text_features import features
from bedside.patient.visit import Visit

_MOST_WORDS = 200  # of a question
_MOST_TOKENS = 80
_ATTITUDE_WORDS = 60
_CASE_SHARE = 0.4  # of the prompt: the facts of a longer case come by recall alone
_ROOM = 2500  # characters, for the question, its cue and the answer
_KEPT = 4  # exchanges, when the conversation has outgrown the prompt


@dataclass(frozen=True)
class Prompter:
    visit: Visit
    plan: Plan
    time: str | None  # the door note's
    most_characters: int
    most_in_view: int | None = None

    def prompt(self, question: str, cue: str = "", teach_back: bool = False) -> Prompt:
        talk = [
            message
            for turn in self._in_view
            for message in (_ask(turn.question, turn.cue), Message("assistant", turn.answer))
        ]
        heard = teach_back and any(turn.heard for turn in self.visit.turns)
        start = prompts(self.visit.knowledge.language, "speaking")["said_back"] if heard else ""
        messages = (*self._fixed, *talk, _ask(question, cue))
        return Prompt(messages, _MOST_TOKENS, start=start, in_character=True, fixed=len(self._fixed))

    def cue(self, recalled: Sequence[Recalled], mood: Mood, teach_back: bool = False) -> str:
        """What the model is shown beside the question: recalled memories, and a change of mood."""
        knowledge = self.visit.knowledge
        strings = prompts(knowledge.language, "speaking")
        in_view = {f"{source}:{turn.number}" for turn in self._in_view for source in ("said", "heard", "plan:revision")}
        lines = [one.text for one in recalled if one.id not in in_view]
        if teach_back:  # however long the visit, the plan isn't lost
            turns = self.visit.turns
            lines += [clipped(turn.advice, 40) for turn in turns if turn.advice and turn not in self._in_view]
        memories = [strings["recalled"].format(memories=" ".join(dict.fromkeys(lines)))] if lines else []
        marked = mood in ("irritated", "angry", "shocked") or knowledge.person.mood == "angry"
        changed = [strings["moods"][mood]] if marked and mood != knowledge.person.mood else []
        return " ".join([*memories, *changed])

    @cached_property
    def _known(self) -> list[Entry]:
        """The lines that are always in view: no `trust` fact, and no reaction."""
        known = [entry for entry in self.visit.knowledge.entries if entry.answers and entry.reveal != "trust"]
        sizes = accumulate(len(entry.line) for entry in known)
        return [entry for entry, size in zip(known, sizes, strict=True) if size < _CASE_SHARE * self.most_characters]

    @cached_property
    def _fixed(self) -> tuple[Message, ...]:
        knowledge = self.visit.knowledge
        strings, person = prompts(knowledge.language, "speaking"), knowledge.person
        routine = [text for id_, text in first_plans(self.plan, knowledge.language) if id_.startswith(ROUTINE)]
        if self.time:  # a small model can't tell from the clock what is done
            passed = (habit.at.zfill(5) <= self.time.zfill(5) for habit in self.plan.routine)
            routine = [
                strings["done" if done else "due"].format(habit=text)
                for text, done in zip(routine, passed, strict=True)
            ]
        lines = [
            *(entry.line for entry in self._known),
            *routine,
            *([strings["time"].format(time=self.time)] if self.time else []),
        ]
        secret = knowledge.own_words(entry for entry in knowledge.entries if entry.hidden)
        directions = sentences(person.attitude or "")
        attitude = " ".join(one for one in directions if secret.isdisjoint(features(one, knowledge.language).stems))
        relation = person.carer.relation if person.carer else None
        system = strings["system"].format(
            who=strings["who_carer" if relation else "who"].format(name=person.name, age=person.age, relation=relation),
            manner=strings["manners"][person.manner],
            mood=strings["moods"][person.mood],
            attitude=strings["attitude"].format(attitude=clipped(attitude, _ATTITUDE_WORDS)) if attitude else "",
            facts="\n".join(" ".join(line.split()) for line in lines),
        )
        return (Message("system", system),)

    @cached_property
    def _in_view(self) -> list[Turn]:
        """The turns that the model has read: its own, the one before each, and whatever the patient was told.

        The others told only what it knows. Old turns are dropped many at a time, since each drop voids the cache.
        """
        room = self.most_characters - sum(len(message.text) for message in self._fixed) - _ROOM
        kept: list[Turn] = []
        for turn, following in pairwise([*self.visit.turns, None]):
            if turn and (turn.heard or turn.cue is not None or following is None or following.cue is not None):
                kept.append(turn)
                if sum(len(one.question) + len(one.cue or "") + len(one.answer) for one in kept) > room:
                    kept = kept[-_KEPT:]
        return kept[-self.most_in_view :] if self.most_in_view else kept


def _ask(question: str, cue: str | None) -> Message:
    """Brackets hold the patient's thoughts, so the doctor can't write any.

    They come first: a small model repeats whatever it read last, whether or not that answers the question.
    """
    words = clipped(question, _MOST_WORDS).replace("[", "(").replace("]", ")")
    return Message("user", f"[{cue}]\n{words}" if cue else words)
