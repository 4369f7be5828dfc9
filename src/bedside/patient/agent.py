"""The patient: one generative agent, whose turn is Understand, Recall, Decide, Say, Check and Remember."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from typing import TypeVar

from bedside.cases.library import shipped
from bedside.cases.schema import Case, Mood, Plan
from bedside.patient import interview, remembering
from bedside.patient.checking import Check
from bedside.patient.decision import Decider, Decision
from bedside.patient.examination.examiner import Examiner
from bedside.patient.knowledge import knowledge_of
from bedside.patient.likeness import index
from bedside.patient.limits import check_question
from bedside.patient.memory import Memory, MemoryStream, blend, of_fact
from bedside.patient.models import NO_EMBEDDER, Chat, Embedder, ModelError, Models, Vectors
from bedside.patient.mood import Feeling, react
from bedside.patient.planning import Intentions
from bedside.patient.profiles import PROFILES, Profile
from bedside.patient.record import Recalled, Turn
from bedside.patient.reply import Reply
from bedside.patient.speech import Spoken, Voice, speak
from bedside.patient.thinking import Thinker, Thinking
from bedside.patient.understanding import Ask, understand
from bedside.patient.visit import Visit

_Result = TypeVar("_Result")


@dataclass(frozen=True)
class Step:
    """What one turn or one thought changed. Whoever stores the interview commits it whole."""

    turn: Turn | None = None
    memories: tuple[Memory, ...] = ()  # new or changed
    thinking: Thinking | None = None


class Patient:
    def __init__(
        self,
        case: Case,
        models: Models,
        *,
        doctor: str,
        began_at: datetime,
        clock: Callable[[], datetime],
        profile: Profile = PROFILES["default"],
        turns: Iterable[Turn] = (),
        memories: Iterable[Memory] = (),
        thinking: Thinking | None = None,
    ) -> None:
        self.case, self.profile, self.doctor = case, profile, doctor
        self.turns = list(turns)
        self.thinking = thinking or Thinking()
        self._models, self._began_at, self._clock = models, began_at, clock
        self._knowledge = knowledge_of(case)
        self._embedder = models.embedder
        self._stored = {memory.id: memory for memory in memories}
        self._stream: MemoryStream | None = None
        self._renewed: list[Memory] = []

    @property
    def stream(self) -> MemoryStream:
        if self._stream is None or self._stream.embedder is not self._embedder:
            plan = self.case.plan if self.profile.plans else Plan()
            models = replace(self._models, embedder=self._embedder)
            first = remembering.first_memories(self._knowledge, plan, models, self._began_at)
            self._stream, self._renewed = MemoryStream(self._embedder, [*first, *self._stored.values()]), []
        return self._stream

    def answer(self, question: str) -> Generator[str | Step, None, None]:
        """The answer a sentence at a time, each checked before it is given, and then the step to commit."""
        check_question(question, len(self.turns))
        self._embedder = self._models.embedder
        now, spoken, said = self._clock(), Spoken(), []
        examiner = Examiner(self.case, self._knowledge, self.turns, question)
        asks = examiner.asks
        feeling = react(self.case.patient, self.turns, asks, self.case.language)
        decide = partial(self._decide, asks, feeling, examiner.settle(feeling.closed))
        visit, decision = self._despite_embedder(decide, spoken)
        recall = partial(self._recall, question, asks, visit, decision, now)
        decided = self.profile.decides or examiner.involved  # left to itself, a model would invent findings
        if decided:
            sentences = self._say(decision, visit, feeling.mood, spoken)
        else:
            query, recalled = self._despite_embedder(recall, spoken)
            prompt = interview.prompt(question, recalled, visit, self.doctor, feeling.mood)
            sentences = interview.say(prompt, self._models.chat, decision, spoken)
        for sentence in sentences:
            said.append(sentence)
            yield sentence
        if decided:  # the answer didn't need it, and so hasn't waited for it
            query, recalled = self._despite_embedder(recall, spoken)
        elif spoken.by_model:
            decision = interview.as_told(decision, recalled, " ".join(said), self._knowledge)
        turn = Turn(
            number=len(self.turns) + 1,
            at=now,
            question=question,
            answer=" ".join(said),
            asks=tuple(decision.asks),
            facts=decision.facts,
            rules=tuple(rule for reply in decision.replies for rule in reply.rules),
            raised=tuple(raised for reply in decision.replies for raised in reply.raised),
            improvised=tuple(one for reply in decision.replies for one in reply.improvised),
            findings=examiner.findings,
            guidance=examiner.guidance,
            awaiting=examiner.awaiting,
            wording="model" if spoken.by_model else "case",
            rejected=tuple(spoken.rejected),
            trouble=spoken.trouble,
            mood=feeling.mood,
            trust=feeling.trust,
            memories=tuple(recalled),
            model=self._models.chat.name if self._models.chat else "none",
            profile=self.profile.name,
        )
        yield self.apply(Step(turn, self._remember(turn, query)))

    def think(self) -> Step | None:
        """One short step of rating, reflecting or planning, or None when there is nothing left to think about."""
        step = self.ponder()
        return self.apply(step) if step else None

    def ponder(self) -> Step | None:
        """The next thought, not yet applied, for a caller who may have to drop it for a question."""
        chat, visit = self._models.chat, self._visit()
        if chat is None:
            return None
        self._embed_memories()
        memories, ratings = self._open_memories(visit), self._models.ratings
        thought = Thinker(
            self.stream, memories, self.thinking, visit, self.profile, chat, ratings, self._clock()
        ).step()
        return Step(memories=tuple(thought[0]), thinking=thought[1]) if thought else None

    def apply(self, step: Step) -> Step:
        """Take a step in. What comes back also holds the memories that have been embedded since the last."""
        self.stream.put(step.memories)
        changed = {memory.id: memory for memory in (*self._renewed, *step.memories)}
        self._renewed = []
        self._stored |= changed
        self.turns += [step.turn] if step.turn else []
        self.thinking = step.thinking or self.thinking
        return replace(step, memories=tuple(changed.values()))

    def warm(self, draft: str = "") -> None:
        """Do ahead of time whatever the next question will need. `draft` is what the student has typed so far."""
        understand(draft or "zzz", self._knowledge)  # an unknown word loads the dictionary
        with suppress(ModelError):  # the turn itself will say so
            voice = self._voice(self.turns[-1].mood if self.turns else self.case.patient.mood)
            if chat := self._speaker():
                chat.warm(voice.ahead(draft) if self.profile.decides else [interview.summary(self._visit())])

    def _decide(self, asks: Sequence[Ask], feeling: Feeling, settled: dict[str, Reply]) -> tuple[Visit, Decision]:
        visit = self._visit()
        intentions = Intentions(self.case.plan, self.stream, self.profile.plans)
        return visit, Decider(visit, feeling, intentions, self._embedder, self.doctor).decide(asks, settled)

    def _recall(
        self, question: str, asks: Sequence[Ask], visit: Visit, decision: Decision, now: datetime
    ) -> tuple[Vectors, list[Recalled]]:
        self._embed_memories()
        # Deciding has embedded the asks already.
        texts = [ask.text or ask.words for ask in asks] if self.profile.decides and asks else [question]
        query = blend(self._embedder.embed(texts))
        # Under `default`, a fact's relevance is the chance that it answers the question, and not a bare cosine.
        known = {of_fact(id_): decision.relevance_of(entry) for id_, entry in self._knowledge.facts.items()}
        memories = self._open_memories(visit)
        return query, self.profile.retriever.retrieve(memories, query, now, known if self.profile.decides else {})

    def _embed_memories(self) -> None:
        renewed = self.stream.embedded_anew()
        self.stream.put(renewed)
        if self._embedder is not NO_EMBEDDER:
            self._renewed += renewed

    def _say(self, decision: Decision, visit: Visit, mood: Mood, spoken: Spoken) -> Iterator[str]:
        check = partial(Check, language=self.case.language, granted=visit.granted) if self.profile.checks else None
        return speak(decision.lines, decision.prompted_by, self._voice(mood), self._speaker(), check, spoken)

    def _remember(self, turn: Turn, query: Vectors) -> tuple[Memory, ...]:
        formed = remembering.memories_of(turn, self.stream, self.doctor, self.case.language, self.profile.plans)
        if self.profile.decides:
            formed = (remembering.placed(memory, query, self.stream) for memory in formed)
        return (*self.stream.accessed((one.id for one in turn.memories), turn.at), *formed)

    def _despite_embedder(self, work: Callable[[], _Result], spoken: Spoken) -> _Result:
        """If an embedding endpoint fails, the turn goes on by words and topics alone."""
        try:
            return work()
        except ModelError as error:
            spoken.trouble, self._embedder = spoken.trouble or error.trouble, NO_EMBEDDER
            return work()

    def _open_memories(self, visit: Visit) -> list[Memory]:
        """All but the hidden facts that nobody has asked for. Only these ever reach a prompt."""
        facts = self._knowledge.facts.items()
        secret = {of_fact(id_) for id_, entry in facts if entry.hidden and entry not in visit.told}
        return [memory for memory in self.stream if memory.id not in secret]

    def _visit(self) -> Visit:
        now = self._clock()
        if self.case.door.time:
            hour, minute = map(int, self.case.door.time.split(":"))
            now = self._began_at.replace(hour=hour, minute=minute) + (now - self._began_at)
        return Visit(self._knowledge, now, tuple(self.turns))

    def _voice(self, mood: Mood) -> Voice:
        insights = self.stream.of("reflection")
        return Voice(self.case.language, self.case.patient, mood, insights[-1].text if insights else None)

    def _speaker(self) -> Chat | None:
        chat = self._models.chat
        return chat if chat and self.case.language in chat.languages else None


def warm_up(embedder: Embedder) -> None:
    """Embed the topic bank and the shipped cases, once on each machine, so that no interview waits for it."""
    for case in shipped().values():
        index(knowledge_of(case), embedder)
