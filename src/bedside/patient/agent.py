"""The patient: one generative agent, whose turn is understand, feel, disclose, recall, reply, speak, check, record."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime

from bedside.cases.schema import Case, Mood, Plan
from bedside.patient import wording
from bedside.patient.cognition import remembering
from bedside.patient.cognition.memory import Memory, MemoryStream, of_fact
from bedside.patient.cognition.mood import react
from bedside.patient.cognition.planning import AGENDA, OWN_AGENDA
from bedside.patient.dialogue import paper_prompt, recording
from bedside.patient.dialogue.checking import Check
from bedside.patient.dialogue.disclosure import Disclosure, disclose
from bedside.patient.dialogue.physical_exam import PhysicalExam
from bedside.patient.dialogue.prompting import Prompter
from bedside.patient.dialogue.reactions import with_cues_weighed
from bedside.patient.dialogue.recalling import Recall
from bedside.patient.dialogue.replying import Replier, Reply
from bedside.patient.dialogue.speaking import Spoken, in_case_wording, in_own_words
from bedside.patient.dialogue.stations import StationTurn
from bedside.patient.dialogue.tone import warm_tone, with_tone
from bedside.patient.dialogue.understanding import ASKING, TELLING, Ask, understand
from bedside.patient.knowledge import Entry, knowledge_of
from bedside.patient.last_visit import LastVisit
from bedside.patient.limits import check_question
from bedside.patient.models import NO_EMBEDDER, Chat, ModelError, Models, Prompt, Vectors
from bedside.patient.profiles import PROFILES, Profile
from bedside.patient.record import VERSION, Recalled, Turn
from bedside.patient.thinking import Thinker, Thinking
from bedside.patient.visit import Visit

_CERTAIN = 0.7  # of what the doctor is doing, for an answer to need no model
_LEAST_COSINE = 0.25  # at which a memory that is no fact begins to bear on a question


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
        last_visit: LastVisit | None = None,
        turns: Iterable[Turn] = (),
        memories: Iterable[Memory] = (),
        thinking: Thinking | None = None,
    ) -> None:
        self.profile, self.doctor, self.last_visit = profile, doctor, last_visit
        self.turns = list(turns)
        self.thinking = thinking or Thinking()
        self._models, self._began_at, self._clock = models, began_at, clock
        self._chat: Chat | None = models.chat if models.chat and case.language in models.chat.languages else None
        self.case = wording.with_wordings(case, models)
        self._embedder = models.embedder
        self._stored = {memory.id: memory for memory in memories}
        self._stream: MemoryStream | None = None
        self._renewed: list[Memory] = []

    @property
    def stream(self) -> MemoryStream:
        if self._stream is None or self._stream.embedder is not self._embedder:
            models = replace(self._models, embedder=self._embedder)
            first = list(remembering.first_memories(self.case, self._plan, models, self._began_at))
            first += remembering.earlier_memories(self.last_visit, self._began_at) if self.last_visit else ()
            self._stream, self._renewed = MemoryStream(self._embedder, [*first, *self._stored.values()]), []
        return self._stream

    def answer(self, question: str) -> Generator[str | Step, None, None]:
        """The answer a sentence at a time, each checked before it is given, and then the step to commit."""
        check_question(question, len(self.turns))
        now, visit, reader, spoken = self._clock(), self._visit(), self._models.reader, Spoken()
        exam = PhysicalExam(self.case, visit, self._chat)
        station = StationTurn(question, self.case, visit, self._models)
        asks = exam.with_requests(question, understand(question, visit, reader, self._chat, station.kind_of))
        recall = Recall(with_cues_weighed(asks, self._models), visit, self._models, self._chat)
        feeling = react(visit, station.conduct(recall.asks))
        asks = station.heard(recall.asks, feeling)
        disclosure = disclose(asks, visit, feeling)
        query, recalled = self._recall(question, asks, disclosure, now, spoken)
        earlier = self.profile.long_term.retrieve(self.stream.of("earlier"), query, now, recall.relevance)
        recalled += earlier
        examined = exam.examine(asks, feeling.closed)
        replier = Replier(visit, feeling, disclosure, self._agenda(), self._models.judges)
        replies = replier.replies(asks, examined.replies)
        replies = station.amended(recall.amended(replies, earlier), feeling)
        replies = with_tone(replies, visit, self._chat if self.profile.constrained else None)
        yield from self._speak(question, replies, recalled, visit, disclosure, feeling.mood, spoken)
        recorded, improvised = recording.asks_of(question, replies, spoken, self.case.language)
        answered = (entry.id for entry in spoken.told if entry.kind == "answer")
        turn = Turn(
            version=VERSION,
            number=len(self.turns) + 1,
            at=now,
            question=question,
            answer=spoken.text,
            asks=tuple(recorded),
            facts=tuple(dict.fromkeys(entry.id for entry in spoken.told if entry.kind == "fact")),
            rules=tuple(dict.fromkeys([*answered, *(rule for reply in replies for rule in reply.rules)])),
            raised=tuple(raised for reply in replies for raised in reply.raised),
            improvised=tuple(improvised),
            findings=examined.findings,
            guidance=examined.guidance,
            awaiting=examined.awaiting,
            cue=spoken.cue,
            wording="model" if spoken.by_model else "case",
            rejected=tuple(spoken.rejected),
            trouble=spoken.trouble,
            mood=feeling.mood,
            trust=feeling.trust,
            tension=feeling.tension,
            moves=station.moves(asks),
            dazed=feeling.stance == "shocked" and not visit.awaits_news,
            memories=tuple(recalled),
            model=self._models.chat.name if self._models.chat else "none",
            profile=self.profile.name,
        )
        yield self.apply(Step(turn, self._remember(turn, query)))

    def think(self) -> Step | None:
        """One short step of rating, reflecting or planning, or None when there is nothing left to think about."""
        step = self.next_thought()
        return self.apply(step) if step else None

    def next_thought(self) -> Step | None:
        """The next thought, not yet applied, for a caller who may have to drop it for a question."""
        chat, visit = self._models.chat, self._visit()
        if chat is None:
            return None
        self._embed_memories()
        memories, ratings = self._open_memories(self._hidden(visit)), self._models.ratings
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

    def read_case(self, on_progress: Callable[[float], object] = lambda _: None) -> None:
        """Before the interview: word any fact that needs it, and have the model read the case. Both are cached."""
        with suppress(ModelError):  # the turn itself will say so
            wording.word_facts(self.case, replace(self._models, chat=self._chat), on_progress)
            warm_tone(self.case.language, self._chat)
        self.case, self._stream = wording.with_wordings(self.case, self._models), None
        self.warm(on_progress=on_progress)

    def warm(self, typed: str = "", on_progress: Callable[[float], object] = lambda _: None) -> None:
        """Do ahead of time whatever the next question will need. `typed` is what the student has typed so far."""
        visit = self._visit()
        if not self.turns:
            self._models.reader.keep(visit.knowledge.search_texts)
            understand("?", visit, self._models.reader)
            with suppress(ModelError):
                self._embed_memories()
        if self._chat:
            ahead = (
                self._prompter(visit, self._chat).prompt(typed)
                if self.profile.constrained
                else Prompt((paper_prompt.summary(visit),), 1)
            )
            self._chat.warm(ahead, on_progress)

    def _recall(
        self, question: str, asks: Sequence[Ask], disclosure: Disclosure, now: datetime, spoken: Spoken
    ) -> tuple[Vectors, list[Recalled]]:
        """If an embedding endpoint fails, the turn goes on with the facts alone."""
        try:
            self._embedder = self._models.embedder
            self._embed_memories()
            query = self._embedder.embed([question])[0]
        except ModelError as error:
            spoken.trouble, self._embedder = error.trouble, NO_EMBEDDER
            self._embed_memories()
            query = NO_EMBEDDER.embed([question])[0]
        memories, known = [one for one in self._open_memories(disclosure.secret) if one.source != "earlier"], {}
        if self.profile.constrained:
            # A fact's relevance is the reader's chance. A cosine is put on that scale.
            plain = {f"said:{turn.number}" for turn in self.turns if turn.cue is None and not turn.improvised}
            memories = [one for one in memories if one.id not in plain]  # its facts are recalled in their own right
            known = {one.id: (float(one.vector @ query) - _LEAST_COSINE) / (1 - _LEAST_COSINE) for one in memories}
            for id_, entry in knowledge_of(self.case).facts.items():
                known[of_fact(id_)] = max(ask.relevance.get(entry, 0.0) for ask in asks)
        return query, self.profile.retriever.retrieve(memories, query, now, known)

    def _speak(
        self,
        question: str,
        replies: Sequence[Reply],
        recalled: Sequence[Recalled],
        visit: Visit,
        disclosure: Disclosure,
        mood: Mood,
        spoken: Spoken,
    ) -> Iterator[str]:
        chat, knowledge, constrained = self._chat, visit.knowledge, self.profile.constrained
        fixed = [reply for reply in replies if constrained and reply.fixed and reply.lines]
        loose = [one for one in replies if not fixed or (not one.fixed and (one.lines or one.ask.kind in ASKING))]
        # A model would invent findings.
        examining = any(reply.fixed and reply.ask.kind in ("examination", "pressing") for reply in replies)
        if not chat or examining or (constrained and self._is_plain(loose)):
            yield from in_case_wording(replies, knowledge, spoken)
            return
        if constrained:
            prompter, teach_back = self._prompter(visit, chat), any(one.ask.kind == "teach_back" for one in loose)
            spoken.cue = prompter.cue(recalled, mood, teach_back)
            # It isn't shown what has a fixed reply, which it would give in other words.
            asked = " ".join(reply.ask.words for reply in loose) if fixed else question
            prompt = prompter.prompt(asked, spoken.cue, teach_back)
        else:
            prompt = paper_prompt.prompt(question, recalled, visit, mood)
        check = Check(question, loose, visit, disclosure, self._models.reader)
        yield from in_own_words(loose, prompt, chat, check, self.profile, visit, spoken)
        yield from in_case_wording(fixed, knowledge, spoken)

    def _is_plain(self, replies: Sequence[Reply]) -> bool:
        """Whether the case's wording is beyond doubt, and is speech."""
        entries = [entry for reply in replies for entry in reply.entries]
        speech = all(wording.is_speech(entry, self.case, self._models.reader) for entry in entries)
        telling = any(reply.ask.kind in TELLING for reply in replies)
        return (
            speech
            and not telling
            and all(reply.sure and reply.ask.certainty >= _CERTAIN for reply in replies if reply.lines)
        )

    def _prompter(self, visit: Visit, chat: Chat) -> Prompter:
        return Prompter(visit, self._plan, self.case.door.time, chat.most_characters, self.profile.most_in_view)

    @property
    def _plan(self) -> Plan:
        return self.case.plan if self.profile.plans else Plan()

    def _agenda(self) -> Sequence[str]:
        return self._plan.agenda or [memory.text for memory in self.stream.of("plan") if memory.id == OWN_AGENDA]

    def _embed_memories(self) -> None:
        renewed = self.stream.reembedded()
        self.stream.put(renewed)
        if self._embedder is not NO_EMBEDDER:
            self._renewed += renewed

    def _remember(self, turn: Turn, query: Vectors) -> tuple[Memory, ...]:
        formed = remembering.memories_of(turn, self.stream, self.doctor, self.case.language, self.profile.plans)
        if self.profile.constrained:
            formed = (remembering.with_vector(memory, query, self.stream) for memory in formed)
        return (*self.stream.accessed((one.id for one in turn.memories), turn.at), *formed)

    def _hidden(self, visit: Visit) -> set[Entry]:
        return {entry for entry in visit.knowledge.facts.values() if entry.hidden} - visit.told

    def _open_memories(self, secret: Iterable[Entry]) -> list[Memory]:
        ids = {of_fact(entry.id) for entry in secret if entry.kind == "fact"}
        if self._visit().awaits_news:  # what they will want to ask would give it away
            ids |= {memory.id for memory in self.stream.of("plan") if memory.id.startswith(AGENDA)}
        return [memory for memory in self.stream if memory.id not in ids]

    def _visit(self) -> Visit:
        now = self._clock()
        if self.case.door.time:
            hour, minute = map(int, self.case.door.time.split(":"))
            now = self._began_at.replace(hour=hour, minute=minute) + (now - self._began_at)
        return Visit(knowledge_of(self.case), now, tuple(self.turns), self.doctor, self.last_visit, self.case.station)
