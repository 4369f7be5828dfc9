"""Speak: one streamed call, a checked sentence at a time. What fails, or is left out, comes in the case's wording."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field

from bedside.cases.schema import Language
from bedside.patient.dialogue.checking import Check
from bedside.patient.dialogue.replying import LIKELY, Reply
from bedside.patient.knowledge import Entry, Knowledge
from bedside.patient.models import Chat, CutShortError, ModelError, Prompt, Trouble
from bedside.patient.profiles import Profile
from bedside.patient.record import Rejected
from bedside.patient.text import finished, sentences
from bedside.patient.text_features import Features, denied_in, features, in_order
from bedside.patient.visit import Visit

_MOST_SENTENCES = 4
_OWED = 0.7  # the chance that a line answers, from which it is added if the model left it out
_SHORT = 3  # words
_SAID_ALREADY, _EXCEPTION = 0.6, 0.3  # of a line's words


@dataclass
class Spoken:
    """An answer, and how it came to be worded."""

    sentences: list[str] = field(default_factory=list)
    told: list[Entry] = field(default_factory=list)
    made_up: list[str] = field(default_factory=list)  # the sentences that tell no line of the case
    by_model: bool = False
    cue: str | None = None
    rejected: list[Rejected] = field(default_factory=list)
    trouble: Trouble | None = None

    @property
    def text(self) -> str:
        return " ".join(self.sentences)

    def say(self, sentence: str) -> str:
        self.sentences.append(sentence)
        return sentence


def in_case_wording(replies: Sequence[Reply], knowledge: Knowledge, spoken: Spoken) -> Iterator[str]:
    """A denial of the rest comes last, and nothing is said twice."""
    for reply in sorted(replies, key=lambda reply: reply.outcome in ("denied", "rule") and not reply.entries):
        if reply.lead and reply.lead not in spoken.sentences:
            yield spoken.say(reply.lead)
            spoken.made_up += [reply.lead] if reply.outcome == "denied" else []
        medicines = all(entry.section == "drugs" for entry in reply.entries)  # a list, best told in the case's order
        entries = sorted(reply.entries, key=knowledge.entries.index) if medicines else reply.entries
        for entry in sorted(
            entries, key=lambda entry: any(entry.features.stems < one.features.stems for one in entries)
        ):
            if entry not in spoken.told and not _said_already(entry, reply, features(spoken.text, knowledge.language)):
                yield spoken.say(entry.line)
            spoken.told.append(entry)
        if reply.after and reply.after not in spoken.sentences:
            yield spoken.say(reply.after)


def _said_already(entry: Entry, reply: Reply, said: Features) -> bool:
    line = entry.features
    alike = line.numbers <= said.numbers and line.sides <= said.sides and line.negative <= said.negative
    mostly = reply.ask.kind == "open" and len(line.stems & said.stems) > _SAID_ALREADY * len(line.stems)
    return bool(line.stems) and alike and (mostly or line.stems <= said.stems)


def in_own_words(
    replies: Sequence[Reply],
    prompt: Prompt,
    chat: Chat,
    check: Check,
    profile: Profile,
    visit: Visit,
    spoken: Spoken,
) -> Iterator[str]:
    own, fault, denied = list[str](), None, None
    try:
        with closing(chat.stream(prompt)) as stream:
            for sentence in with_short_ones_joined(in_sentences(stream)):
                if profile.checks and (fault := check.fault(sentence, own)):
                    spoken.rejected.append(Rejected(sentence=sentence, reason=fault))
                    denied = check.denied_by(sentence, own) if fault == "denial" else None
                    break
                own.append(spoken.say(sentence))
                spoken.told += (told := check.told_by(sentence))
                spoken.made_up += [] if told else [sentence]
                yield sentence
                if profile.constrained and len(own) >= max(_MOST_SENTENCES, len(replies)):
                    break
    except ModelError as error:
        spoken.trouble = error.trouble
    spoken.by_model = bool(own)
    found = any(reply.entries for reply in replies)
    secret, denied = (denied, None) if denied and not check.may_tell(denied) else (None, denied)
    if secret and (own or not found):
        yield spoken.say(visit.stock("hesitation"))
    elif denied and denied not in spoken.told and (own or not any(denied in reply.entries for reply in replies)):
        spoken.told.append(denied)
        yield spoken.say(denied.line)
    elif not own and fault and not found and any(reply.outcome == "denied" for reply in replies):
        yield spoken.say(visit.stock("unclear"))  # the model had something to say, so a no may be false
    elif not own:
        yield from in_case_wording(replies, visit.knowledge, spoken)
    elif profile.checks:
        yield from _left_out(replies, visit.knowledge, spoken)


def _left_out(replies: Sequence[Reply], knowledge: Knowledge, spoken: Spoken) -> Iterator[str]:
    """What the model dropped: one of several questions, or the putting right of a number or a side."""
    said = features(spoken.text, knowledge.language)
    several = sum(reply.ask.kind == "closed" for reply in replies) > 1
    for reply in (reply for reply in replies if reply.entries and reply.ask.best >= LIKELY):
        entry, asked = reply.entries[0], features(reply.ask.words, knowledge.language)
        if entry.line not in spoken.sentences and _lost_its_exception(entry, said, knowledge.language):
            spoken.told.append(entry)
            yield spoken.say(entry.line)
        if not set(reply.entries).isdisjoint(spoken.told):
            continue
        polar = said.negative if entry.features.negative else said.assents and not asked.open_ended
        if reply.outcome == "corrected":
            owed = said.numbers.isdisjoint(entry.features.numbers) and said.sides.isdisjoint(entry.features.sides)
        else:
            untouched = said.stems.isdisjoint(asked.stems) and said.numbers.isdisjoint(entry.features.numbers)
            for_all = polar and not spoken.told  # "No, none of those."
            owed = several and reply.ask.best >= _OWED and untouched and not for_all
        if owed:
            yield spoken.say(entry.line)
        if owed or (polar and reply.ask.kind != "summary") or said.stems & entry.features.stems:
            spoken.told.append(entry)


def _lost_its_exception(entry: Entry, said: Features, language: Language) -> bool:
    """ "No allergies" is false where the line goes on, "but codeine makes me ill"."""
    if not said.negative or in_order(entry.line, language).denials != [True, False]:
        return False
    denied = features(" ".join(denied_in(entry.line, language, lists=True)), language).stems
    return len(said.stems & entry.features.stems - denied) < _EXCEPTION * len(entry.features.stems - denied)


def with_short_ones_joined(said: Iterable[str]) -> Iterator[str]:
    """A "No." can be judged only with what follows it."""
    held: list[str] = []
    for at, sentence in enumerate(said):
        held.append(sentence)
        if at or len(sentence.split()) > _SHORT:
            yield " ".join(held)
            held = []
    yield from held


def in_sentences(pieces: Iterable[str]) -> Iterator[str]:
    """Whole sentences from a stream. A last one with no stop counts only if the model meant it as the whole reply."""
    text, any_said = "", False
    try:
        for piece in pieces:
            text += piece
            *whole, rest = sentences(text) or [""]
            if whole:
                yield from whole
                text, any_said = text[text.rindex(rest) :], True
    except CutShortError:
        text = finished(text)
    if (last := text.strip()) and (last.rstrip("\"'”»)")[-1:] in ".!?…" or not any_said):
        yield last
