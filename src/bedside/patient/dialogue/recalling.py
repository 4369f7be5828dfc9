"""Questions about the last visit. The patient says only what the retriever brings back, and in so many words.

A model that was asked "I told you to stop it, didn't I?" would agree, so none words these answers.
"""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import groupby
from typing import get_args

import numpy as np

from bedside.cases.schema import Language
from bedside.patient.caching import locked_cache
from bedside.patient.dialogue.follow_up_topics import Topic, subject_of, topic_of
from bedside.patient.dialogue.replying import FAINT, LIKELY, POSSIBLE, SURE, Reply
from bedside.patient.dialogue.understanding import Ask
from bedside.patient.knowledge import Entry
from bedside.patient.last_visit import Recollection, Told, memory_id
from bedside.patient.models import Chat, Embedder, ModelError, Models, Vectors
from bedside.patient.prompts import chances_of, prompts
from bedside.patient.reader import AskKind
from bedside.patient.record import Recalled
from bedside.patient.text_features import features
from bedside.patient.visit import Visit

_QUESTIONS: tuple[AskKind, ...] = ("open", "closed", "leading", "teach_back", "small_talk", "invitation")
_LEAD_INS: tuple[AskKind, ...] = ("advice", "explanation", "summary", "leading")  # "I told you to rest."
_NEVER: tuple[AskKind, ...] = ("rudeness", "examination", "pressing", "chaperone")
# Of a memory's match with a question, which is the mean of their cosine and the reader's chance: too far to consider,
# as likely as not, and too near to be worth asking the chat model.
_FAR, _EVEN, _NEAR = 0.12, 0.28, 0.5
_CANDIDATES = 3
_SURELY = 0.6  # the chat model's chance that a question is about a memory


@dataclass(frozen=True)
class _Question:
    """One question of the turn, with the statements that lead into it."""

    asks: Sequence[Ask]
    topic: Topic
    relevance: dict[str, float]  # by memory


class Recall:
    """For one turn. At a first visit it changes nothing."""

    def __init__(self, asks: Sequence[Ask], visit: Visit, models: Models, chat: Chat | None) -> None:
        self._visit, self._models, self._chat, self._language = visit, models, chat, visit.knowledge.language
        remembered = visit.last_visit.recollections if visit.last_visit else ()
        self._memories = {memory_id(at): one for at, one in enumerate(remembered)}
        self.asks = list(asks)
        self._questions: list[_Question] = []
        with suppress(ModelError):  # the turn says so, and goes on with the case alone
            for own in _questions_in(asks) if remembered else ():
                self._read(own)

    @property
    def relevance(self) -> dict[str, float]:
        """Of each memory to the turn, for the retriever."""
        return {
            id_: max((one.relevance.get(id_, 0.0) for one in self._questions), default=0.0) for id_ in self._memories
        }

    def amended(self, replies: Sequence[Reply], recalled: Sequence[Recalled]) -> list[Reply]:
        """With the patient's memory in place of the replies to each question that it answers."""
        for question in self._questions:
            own = [reply for reply in replies if reply.ask in question.asks]
            if question.topic == "did":  # "and any chest pain?" keeps its own answer
                own = [reply for reply in own if reply.ask.best < SURE] or own[:1]
            found = [self._memories[one.id] for one in recalled if question.relevance.get(one.id, 0) >= LIKELY]
            if not any(reply.outcome == "hesitated" for reply in own) and (
                answer := self._answer(question, own, found)
            ):
                replies = [one if one not in own else answer if one is own[-1] else Reply(one.ask) for one in replies]
        return list(replies)

    def _read(self, asks: Sequence[Ask]) -> None:
        words, last = " ".join(ask.words for ask in asks), asks[-1]
        topic = topic_of(words, self._language, self._models.embedder)
        if last.kind == "teach_back" and topic not in ("plan", "said"):
            topic = "other" if any(turn.heard for turn in self._visit.turns) else "plan"
        if topic == "progress" and last.kind != "invitation":
            self.asks = [replace(one, kind="open", relevance={}) if one in asks else one for one in self.asks]
        elif topic in ("plan", "doctor", "feeling"):
            kinds = get_args(Told) if topic == "plan" else (topic,)
            self._questions.append(_Question(asks, topic, self._all_of(*kinds)))
        elif topic in ("said", "did", "why") or (last.kind == "closed" and last.best < LIKELY):
            found = self._matching(words, topic)
            if topic == "why" and not found and self._has_just_told_what_was_done():
                topic, found = "feeling", self._all_of("feeling")
            self._questions.append(_Question(asks, topic, found))

    def _all_of(self, *kinds: str) -> dict[str, float]:
        return {id_: 1 for id_, one in self._memories.items() if one.kind in kinds}

    def _has_just_told_what_was_done(self) -> bool:
        return any(
            topic_of(turn.question, self._language, self._models.embedder) == "did" for turn in self._visit.turns[-1:]
        )

    def _matching(self, asked: str, topic: Topic) -> dict[str, float]:
        """The memories of the one subject that a question is about, if any."""
        if topic == "why":  # of what has just been said
            asked = " ".join([*(f"{turn.question} {turn.answer}" for turn in self._visit.turns[-1:]), asked])
        among = {id_: one for id_, one in self._memories.items() if one.subject and (topic != "why" or _reason(one))}
        if not (subjects := tuple(dict.fromkeys(one.subject for one in among.values()))):
            return {}
        embedder, parts = self._models.embedder, self._models.reader.read_turn(asked, ("", ""), subjects, ())
        cosines = _vectors(subjects, embedder) @ embedder.embed([asked])[0]
        matches = (cosines + np.max([part.relevance for part in parts], axis=0)) / 2
        for at in np.argsort(-matches)[:_CANDIDATES]:
            if (matches[at] >= _NEAR and topic != "said") or (
                topic != "other" and self._is_about(asked, subjects[at], matches[at])
            ):
                return {id_: (1 + float(matches[at])) / 2 for id_, one in among.items() if one.subject == subjects[at]}
        return {}

    def _is_about(self, asked: str, subject: str, match: float) -> bool:
        named, known = subject_of(asked, self._language), features(subject, self._language).stems
        if 2 * len(named & known) >= len(named) > 0:
            return True
        question = prompts(self._language, "between_visits")["about"]
        chances = chances_of(question, self._chat, asked=asked, said=subject) if match >= _FAR else None
        return chances[1] >= _SURELY if chances else match >= _EVEN

    def _answer(self, question: _Question, replies: Sequence[Reply], found: Sequence[Recollection]) -> Reply | None:
        """None leaves it to the case, and to the model."""
        ask, topic, stock = question.asks[-1], question.topic, self._visit.stock
        facts: list[Entry] = []
        if topic == "plan":  # in the order in which it was said, and explanations only if there was nothing to do
            told = [one for one in self._memories.values() if one in found]
            steps = [one for one in told if one.kind != "explanation"] or told
            said = _listed([one.line for one in steps], self._language) or stock("nothing_agreed")
        elif topic in ("doctor", "feeling"):
            said = " ".join(one.line for one in found) or stock("cannot_say")
        elif topic in ("said", "did"):
            facts = _facts_for([reply.ask for reply in replies], topic, self._visit, remembered=bool(found))
            if not found and (topic == "said" or not (facts or any(reply.entries for reply in replies))):
                return Reply(ask, "told" if facts else "unsure", stock("not_recalled"), facts, fixed=True)
            if not (found or facts):
                return None
            said = _what_came_of(found, topic, case_has_said=bool(facts)) if found else ""
        elif found:
            said = _reason(found[0]) if topic == "why" else found[0].in_full
        else:
            return None
        return Reply(ask, "told", entries=facts, after=said, fixed=True)


def _questions_in(asks: Sequence[Ask]) -> Iterator[list[Ask]]:
    """The reader cuts a sentence at its commas, so its parts are put together again."""
    own: list[Ask] = []
    for ask in asks:
        asked = ask.words.endswith("?") or ask.kind in _QUESTIONS
        if (asked or ask.kind in _LEAD_INS) and ask.kind not in _NEVER and not ask.pinned:
            own.append(ask)
        if ask is asks[-1] or (asked and ask.words[-1] in ".?!"):
            if any(one.words.endswith("?") or one.kind in _QUESTIONS for one in own):
                yield own
            own = []


def _facts_for(asks: Sequence[Ask], topic: Topic, visit: Visit, *, remembered: bool) -> list[Entry]:
    """The one that answers it best. One on another subject would seem to say that the thing was done."""
    chances = {entry: chance for ask in asks for entry, chance in ask.relevance.items() if entry.kind == "fact"}
    named = subject_of(" ".join(ask.words for ask in asks), visit.knowledge.language)

    def least(fact: Entry) -> float:
        if remembered and visit.last_visit and fact.id not in visit.last_visit.since:
            return math.inf  # "I used to take it" says nothing of what was done with the advice
        if named and named <= fact.features.stems:
            return FAINT
        if remembered and named and named.isdisjoint(fact.features.stems):
            return math.inf  # the memory is known to be on the subject, and answers alone
        return SURE if fact.hidden or (topic == "said" and not remembered) else POSSIBLE

    likely = [one for one, chance in chances.items() if one.reveal != "trust" and chance >= least(one)]
    return sorted(likely, key=lambda one: (one.hidden, -chances[one]))[:1]  # what is new is seldom hidden


def _what_came_of(found: Sequence[Recollection], topic: Topic, *, case_has_said: bool) -> str:
    """The case's facts say what was done, wherever it has any. The memory then adds only why it wasn't."""
    best = next((one for one in found if (one.kind == "habit") == (topic == "did")), found[0])
    if not case_has_said:
        return best.in_full
    return _reason(best) or (best.line if topic == "said" else "")


def _listed(lines: Sequence[str], language: Language) -> str:
    """As "You told me to rest, to drink, and to ring", and not three sentences that begin alike."""
    texts, said = prompts(language, "between_visits"), []
    starts = texts["remember"]["starts"].values()
    for start, alike in groupby(lines, lambda line: next((one for one in starts if line.startswith(f"{one} ")), None)):
        first, *rest = alike
        if start and rest:
            stem = start.removesuffix(texts["repeated"])
            *middle, last = (line.removeprefix(stem).strip().rstrip(".") for line in rest)
            said.append("; ".join([first.rstrip("."), *middle, f"{texts['and']} {last}."]))
        else:
            said += [first, *rest]
    return " ".join(said)


def _reason(memory: Recollection) -> str:
    """Why the advice was not followed, if it wasn't."""
    return memory.line if memory.fate == "muddled" else "" if memory.fate == "followed" else memory.sequel


@locked_cache
def _vectors(subjects: tuple[str, ...], embedder: Embedder) -> Vectors:
    return embedder.embed(subjects)
