"""Check: each of the model's sentences against the case, before it is shown or spoken."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TypeVar

from bedside.patient.details import Details, details, language_of
from bedside.patient.dialogue.disclosure import Disclosure
from bedside.patient.dialogue.replying import FAINT, LIKELY, Reply
from bedside.patient.dialogue.understanding import ASKING, TELLING
from bedside.patient.jargon import jargon_in
from bedside.patient.knowledge import Entry
from bedside.patient.prompts import prompts
from bedside.patient.reader import Reader
from bedside.patient.text import sentences, words
from bedside.patient.visit import Visit

_Item = TypeVar("_Item")
_NOT_SPEECH = re.compile(r"[*#`<>\[\]{}|_]|^\W*\w+:|^\s*(?:-|\d+[.)] |\()")
_TELLS = 0.5  # the share of a line, or of a sentence, that the two must have in common
_SPEECH = 5  # words, below which anybody repeats themselves


class Check:
    """For one answer."""

    def __init__(
        self, question: str, replies: Sequence[Reply], visit: Visit, disclosure: Disclosure, reader: Reader
    ) -> None:
        self._reader = reader
        self._visit, self._knowledge, self._replies, self._secret = visit, visit.knowledge, replies, disclosure.secret
        self._question = question
        self._asked = self._details(question)
        self._questions = [reply.ask for reply in replies if reply.ask.kind in ASKING]
        self._expected = [
            entry for reply in replies for entry in reply.entries if reply.ask.relevance.get(entry, 1) >= LIKELY
        ]
        self._says_back = any(reply.ask.kind in (*TELLING, "teach_back") for reply in replies)

    def fault(self, sentence: str, before: Sequence[str] = ()) -> str | None:
        """Why the sentence may not be said after those `before` it, if there is a reason."""
        said, told = self._details(sentence), self.told_by(sentence)
        if _NOT_SPEECH.search(sentence) or not words(sentence):
            return "not speech"
        if len(words(sentence)) > _SPEECH and language_of(sentence) != self._knowledge.language:
            return "language"
        if self._gives_away(said):
            return "secret"
        if not told and self._reads_out(said):
            return "direction"
        if self._repeats(sentence, before):
            return "repeated"
        if any(term.lower() not in self._everything.lower() for term in jargon_in(sentence, self._knowledge.language)):
            return "jargon"
        if fault := self._wrong_detail(said, told):
            return fault
        if self.denied_by(sentence):
            return "denial"
        if self._assents(said, told):
            return "assent"
        return "unasked" if self._overshares(said, told, first=not before) else None

    def denied_by(self, sentence: str) -> Entry | None:
        """The line that a no goes against. The reader is asked what the sentence itself is about."""
        said, rest = self._details(sentence), self._details(re.sub(r"^\W*\w+[,.]", "", sentence))
        if not (said.negative and self._questions):
            return None
        if rest.stems and not rest.negative:  # "No, it's the left one."
            return None
        about = list(self._expected) if not rest.stems and len(self._questions) == 1 else []
        if rest.stems:
            knowledge = self._knowledge
            parts = self._reader.read_turn(sentence, ("", ""), knowledge.sought, ())
            chances = [
                (chance, entry)
                for part in parts
                for entry, chance in zip(knowledge.entries, part.relevance, strict=True)
            ]
            about = [
                entry
                for chance, entry in sorted(chances, key=lambda pair: -pair[0])
                if chance >= LIKELY and entry.answers
            ]
            about += self._expected if len(self._questions) == 1 else []
        if any(entry.details.negative for entry in (*about, *self.told_by(sentence))):
            return None
        return next(iter(about), None)

    def may_tell(self, entry: Entry) -> bool:
        return entry not in self._secret

    def told_by(self, answer: str) -> list[Entry]:
        """The lines that some words tell: those that account for most of a sentence, or that it holds most of."""
        weight, found = self._knowledge.weight, list[Entry]()
        for sentence in sentences(answer):
            said = self._details(sentence)
            left = set(said.stems)
            whole = weight(left)
            open_ = [entry for entry in self._knowledge.entries if entry.answers and entry not in self._secret]
            while left:
                best = max(open_, key=lambda one: weight(left & one.details.stems) * (1 + self._chance(one)))
                shared = weight(left & best.details.stems)
                bar = _TELLS * min(whole, weight(best.details.stems)) * (0.5 if self._chance(best) >= FAINT else 1)
                if not shared or shared < bar or (self._chance(best) < FAINT and len(left & best.details.stems) < 2):
                    break
                found.append(best)
                left -= best.details.stems
            if not found:  # "Six weeks."
                found += sorted((one for one in open_ if one.details.amounts & said.amounts), key=self._chance)[-1:]
        return list(dict.fromkeys(found))

    def _chance(self, entry: Entry) -> float:
        chosen = any(entry in reply.entries for reply in self._replies)
        return max([LIKELY * chosen, *(ask.relevance.get(entry, 0.0) for ask in self._questions)])

    def _gives_away(self, said: Details) -> bool:
        """Whether it has the words that only a secret has."""
        for entry in self._secret:
            own = entry.details.stems - self._public
            if len(shared := said.stems & own) >= 2 or (shared and 3 * len(shared) >= len(own)):
                return True
        return False

    def _reads_out(self, said: Details) -> bool:
        """Whether it says a direction that the question didn't touch on."""
        knowledge = self._knowledge
        cues = prompts(knowledge.language, "speaking")["cues"].values()
        played = (self._details(text).stems for text in sentences(knowledge.person.attitude or ""))
        directions = [stems for stems in played if stems.isdisjoint(self._asked.stems) and not self._says_back]
        directions += [self._details(text).stems for text in cues]
        return any(len(said.stems & stems) >= max(3, 0.7 * len(said.stems)) for stems in directions)

    def _repeats(self, sentence: str, before: Sequence[str]) -> bool:
        """A speech made again, or the doctor's own words given back as if they were the patient's."""
        earlier = [*before, *([] if self._questions else [self._question])]
        if not self._questions and not any(reply.cue == "teach_back" for reply in self._replies):
            earlier += [turn.answer for turn in self._visit.turns[-4:]]
        own = words(sentence)
        runs = (" ".join(own[at : at + _SPEECH + 3]) for at in range(max(len(own) - _SPEECH - 2, 1)))
        return len(own) >= _SPEECH and any(run in " ".join(words(text)) for run in runs for text in earlier)

    def _wrong_detail(self, said: Details, told: list[Entry]) -> str | None:
        """The doctor's numbers and sides are the patient's only to say back, or to deny."""
        sources = [entry.details for entry in (*told, *self._expected)]
        open_ = (entry.details for entry in self._knowledge.entries if entry not in self._secret)
        sources += [one for one in open_ if one.amounts & said.amounts and not told]
        sources += [self._details(self._heard)] if self._says_back else []
        sources += [self._asked] if said.negative else []
        if not said.numbers <= _union(one.numbers for one in sources) | {10}:
            return "number"
        amounts = _union(one.amounts for one in sources)
        if any(number in {known for known, _ in amounts} for number, _ in said.amounts - amounts):
            return "number"
        sides = _union(one.sides for one in sources)
        return "side" if sides and not said.sides <= sides else None

    def _assents(self, said: Details, told: list[Entry]) -> bool:
        """A yes to what the case denies."""
        if not self._questions:
            return False
        stated = [self._details(part) for entry in told for part in re.split(r"[;.]", entry.line)]
        touched = [part for part in stated if part.stems & said.stems]
        if touched and not said.negative and all(part.negative for part in touched) and not said.numbers:
            return True
        wrong = any(reply.outcome == "corrected" for reply in self._replies)
        denied = bool(self._expected) and all(entry.details.negative for entry in self._expected)
        return said.assents and (wrong or (denied and not told and not self._asked.negative))

    def _overshares(self, said: Details, told: list[Entry], first: bool) -> bool:
        if any(self._chance(entry) >= FAINT for entry in told):
            return False
        if not self._questions:  # news and kindness may draw out a worry, but no history
            history = any(entry.section not in ("ideas", "social", None) for entry in told)
            return history and not any(reply.cue == "teach_back" for reply in self._replies)
        return bool(told) and not first and said.stems.isdisjoint(self._asked.stems)

    @cached_property
    def _heard(self) -> str:
        return " ".join([*(turn.heard for turn in self._visit.turns), self._question])

    @cached_property
    def _everything(self) -> str:
        open_ = (entry.line for entry in self._knowledge.entries if entry not in self._secret)
        return " ".join([*open_, *(turn.question for turn in self._visit.turns), self._question])

    @cached_property
    def _public(self) -> frozenset[str]:
        open_ = (entry.details.stems for entry in self._knowledge.entries if entry not in self._secret)
        return _union([*open_, self._asked.stems, self._details(self._heard).stems])

    def _details(self, text: str) -> Details:
        return details(text, self._knowledge.language)


def _union(sets: Iterable[frozenset[_Item]]) -> frozenset[_Item]:
    return frozenset[_Item]().union(*sets)
