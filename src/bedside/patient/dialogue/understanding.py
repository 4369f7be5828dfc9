"""What the doctor is doing with a turn, and which of the case's lines bear on each part of it."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from bedside.cases.schema import Language
from bedside.patient.knowledge import Entry, Knowledge
from bedside.patient.models import Chat, ModelError
from bedside.patient.prompts import choose, clipped, prompts
from bedside.patient.reader import AskKind, Move, Part, Reader
from bedside.patient.text import words
from bedside.patient.text_features import denied_in, features, parts_of
from bedside.patient.visit import Visit

CLAIMS: tuple[AskKind, ...] = ("leading", "summary")  # the doctor asserts something, which may be wrong
ASKING: tuple[AskKind, ...] = ("closed", *CLAIMS)
TELLING: tuple[AskKind, ...] = ("explanation", "advice")
CUEING: tuple[AskKind, ...] = (*TELLING, "empathy", "apology")  # may set a reaction off, or settle it
# Mistaking a question for one of these harms the student, so they need more certainty.
_DRASTIC: tuple[AskKind, ...] = ("rudeness", "off_topic", "pressing", "declining")
# Elsewhere, "I don't smoke" rightly comes before "I used to" or "My father does".
_SYMPTOMS = ("complaint", "illness", "review", "ideas")
# The reader's chances, of a part's kind or of an entry's bearing on it.
_POSSIBLE = 0.4  # a symptom this likely is weighed against a denial of it
_EVEN = 0.5  # as likely as not
_PROBABLE = 0.6  # needed for a drastic kind, or for an examination in place of a follow-up
_STRONG = 0.75  # needed for an entry to answer one item of a list, or to turn a summary into an explanation
_SURE = 0.9  # below this the reading is checked against the conversation
_MOST_MEMBERS = 8  # items of a list in one question, for each to be read alone


@dataclass(frozen=True, eq=False)
class Ask:
    """A part of the doctor's turn that does one thing: a question, a greeting, a piece of advice."""

    kind: AskKind
    words: str
    start: int  # in the turn
    certainty: float
    relevance: Mapping[Entry, float]  # the likeliest first
    pinned: bool = False  # the case's author has said which facts answer it
    move: Move | None = None

    def likely(self, least: float) -> list[Entry]:
        return [entry for entry, chance in self.relevance.items() if chance >= least]

    @property
    def best(self) -> float:
        return next(iter(self.relevance.values()), 0.0)


def understand(
    utterance: str,
    visit: Visit,
    reader: Reader,
    chat: Chat | None = None,
    kind_of: Callable[[Part, Mapping[Entry, float]], AskKind] = lambda part, _: part.kind,
) -> list[Ask]:
    """`kind_of` has the last word on what a part is, given each line's chance."""
    knowledge = visit.knowledge
    if pinned := knowledge.pinned(utterance):
        return [Ask("closed", utterance.strip(), 0, 1.0, dict.fromkeys(pinned, 1.0), pinned=True)]
    # A question that is asked again means what it meant then, and is no follow-up to its own answer.
    last = next((turn for turn in reversed(visit.turns) if words(turn.question) != words(utterance)), None)
    before, just_told = ((last.question, last.answer), visit.told_in(last)) if last else (("", ""), [])
    told = [at for at, entry in enumerate(knowledge.entries) if entry in just_told and entry.answers]
    asks: list[Ask] = []
    parts = reader.read_turn(utterance, before, knowledge.search_texts, told)
    if last and [part.kind for part in parts] == ["closed"] and max(parts[0].relevance) < _SURE:
        parts = [_unless_a_follow_up(parts[0], reader.read_turn(utterance, ("", ""), knowledge.search_texts, ()))]
    elif last and "?" not in utterance and any(part.certainty < _PROBABLE for part in parts):
        parts = _unless_a_statement(parts, reader.read_turn(utterance, ("", ""), knowledge.search_texts, ()))
    for part, following in zip(parts, [*parts[1:], None], strict=True):
        kind = "closed" if part.kind in _DRASTIC and part.certainty < _PROBABLE else part.kind
        if kind == "rudeness" and chat and not _is_rude(utterance, knowledge.language, chat):
            kind = "closed" if "?" in utterance[part.start : part.end] else "explanation"
        if kind == "teach_back" and part.certainty < _SURE and not any(turn.heard for turn in visit.turns):
            kind = "closed"  # there is nothing to say back yet
        if kind == "summary" and part.certainty < _SURE and (telling := _telling(parts)):  # a dose looks like a recap
            kind = telling
        unanswered = part.certainty < _SURE and max(part.relevance) < _EVEN and "?" not in utterance
        if kind in ("closed", "leading") and unanswered and (_telling(parts) or parts[-1].kind == "farewell"):
            kind = "explanation"  # in the middle of a speech, it only looks like a question
        # The claims of one recap are cut apart, and a lone claim looks like a leading question or an echo.
        goes_on = bool(asks) and asks[-1].kind == "summary" and (kind == "leading" or asks[-1].words.endswith(","))
        begins = kind == "leading" and following is not None and following.kind == "summary"
        if kind in ("leading", "acknowledgement") and (goes_on or begins):
            kind = "summary"
        found = dict(zip(knowledge.entries, part.relevance, strict=True))
        if (
            kind == "summary"
            and any(not entry.answers and found[entry] >= _STRONG for entry in found)
            and "?" not in utterance
        ):
            kind = "explanation"  # the patient has a reaction to it, so it is new to them
        kind = kind_of(replace(part, kind=kind), found)
        if kind == "closed":
            found |= _of_members(utterance[part.start : part.end], found, knowledge, reader, len(parts) > 1)
            found |= _affirming(utterance[part.start : part.end], found, knowledge.language)
        chances = sorted(found.items(), key=lambda pair: -pair[1])
        bearing = kind in ASKING or kind in CUEING
        relevance = {entry: chance for entry, chance in chances if bearing and entry.answers == (kind in ASKING)}
        if kind == "examination":
            relevance = _proposed(utterance[part.start : part.end], dict(chances), knowledge.language)
        move = part.move if kind == part.kind else None
        asks.append(Ask(kind, utterance[part.start : part.end], part.start, part.certainty, relevance, move=move))
    return asks


def relevance_alone(question: str, knowledge: Knowledge, reader: Reader) -> dict[Entry, float]:
    """Each line's chance of answering a question that is read with no conversation around it."""
    parts = reader.read_turn(question, ("", ""), knowledge.search_texts, ())
    chances = map(max, zip(*(part.relevance for part in parts), strict=True))
    return {entry: chance for entry, chance in zip(knowledge.entries, chances, strict=False) if entry.answers}


def _unless_a_follow_up(part: Part, alone: Sequence[Part]) -> Part:
    """After an answer, any short question looks like a follow-up. Alone, it may be open, advice or an examination."""
    kinds = [one.kind for one in alone]
    if kinds == ["open"]:
        return replace(alone[0], certainty=_EVEN)
    other = kinds in (["examination"], ["advice"]) and alone[0].certainty >= max(_PROBABLE, *part.relevance)
    return alone[0] if other else part


def _unless_a_statement(parts: list[Part], alone: list[Part]) -> list[Part]:
    """After an answer, "You should take penicillin" looks like a leading question. Alone, it is surely advice."""
    least = min(part.certainty for part in parts)
    return alone if all(one.kind in TELLING and one.certainty > least for one in alone) else parts


def _of_members(
    question: str, found: Mapping[Entry, float], knowledge: Knowledge, reader: Reader, among_others: bool
) -> dict[Entry, float]:
    """In "Any fever, cough or rash?" the reader attends to one item, so each is read alone too.

    So is one question among others, if nothing seems to answer it.
    """
    lost = among_others and max(found.values()) < _STRONG
    members = [one for one in parts_of(question, knowledge.language) if features(one, knowledge.language).stems]
    surer: dict[Entry, float] = {}
    for member in members if len(members) in range(1 if lost else 2, _MOST_MEMBERS + 1) else ():
        chances = relevance_alone(f"{member.rstrip('?')}?", knowledge, reader)
        best = max(chances, key=chances.__getitem__)
        if chances[best] >= max(_STRONG, found[best]):
            surer[best] = chances[best]
    return surer


def _affirming(question: str, found: Mapping[Entry, float], language: Language) -> dict[Entry, float]:
    """A false no is the worst answer, so "I have a fever" comes before "I had no fever last time"."""
    asked, best = features(question, language).stems, max(found.values())
    open_ = (entry for entry in found if entry.section in _SYMPTOMS and not entry.hidden)
    likely = (entry for entry in open_ if found[entry] >= _POSSIBLE)
    having = [entry for entry in likely if asked and asked <= entry.features.stems]
    denying = [
        entry
        for entry in having
        if any(asked & features(scope, language).stems for scope in denied_in(entry.line, language, lists=True))
    ]
    if best <= _EVEN or len(denying) == len(having) or all(found[entry] < best for entry in denying):
        return {}
    return {entry: _EVEN if entry in denying else best for entry in having}


def _proposed(request: str, found: Mapping[Entry, float], language: Language) -> dict[Entry, float]:
    """The reactions to a test or an examination. All tests look alike to the reader, so it must be named too."""
    said = features(request, language).stems
    return {
        entry: chance
        for entry, chance in found.items()
        if not entry.answers and any(features(subject, language).stems <= said for subject in entry.about)
    }


def _telling(parts: Sequence[Part]) -> AskKind | None:
    return next((part.kind for part in parts if part.kind in TELLING), None)


def _is_rude(utterance: str, language: Language, chat: Chat) -> bool:
    """A second opinion: kind words about blame or weight look much like an insult to the reader."""
    with suppress(ModelError):
        return choose(prompts(language, "judging")["rude"], chat, said=clipped(utterance, 60)) != 0
    return True
