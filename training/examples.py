"""The tagged examples, read as README.md describes them."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path
from typing import get_args

from bedside.authoring.script.sentences import Sentence, sentences_of
from bedside.cases.library import shipped
from bedside.cases.schema import Reveal, Section
from bedside.engines.reader.labels import KINDS
from bedside.follow_up.interval import Condition
from bedside.follow_up.second_visit import second_visit
from bedside.patient.knowledge import knowledge_of, search_text
from bedside.patient.reader import SentenceKind, SpanKind
from bedside.patient.text import words

HERE = Path(__file__).parent
TAG, SPAN = re.compile(r"‹([^‹›]*)›"), re.compile(r"⟦(\w+)\|([^⟦⟧]*)⟧")
NAMES = {
    "fact": "{}", "identity": "own:{}", "opening": "opening", "answer": "rule:{}", "reaction": "rule:{}",
    "relenting": "until:{}",
}  # fmt: skip
FIRST_PERSON = {"i", "i'm", "i've", "my", "me", "mi", "mis", "tengo", "yo", "soy", "estoy"}


@dataclass
class Part:
    text: str
    kind: str | None  # None where the source doesn't say
    lines: list[int]
    wrong: bool = False


@dataclass
class Dialogue:
    language: str
    lines: list[str] = field(default_factory=list)
    subjects: dict[int, str] = field(default_factory=dict)
    turns: list[list[Part]] = field(default_factory=list)
    spoken: bool | None = None  # whether its lines are speech, where that is known
    in_order: bool = True  # each turn follows the one before
    shipped: bool = False

    @property
    def key(self) -> str:
        return "".join(self.lines)

    def sought(self, at: int) -> str:
        return search_text(self.lines[at], [self.subjects[at]] if at in self.subjects else [])

    @property
    def is_speech(self) -> bool | None:
        """None for a carer's lines, which are speech though they are in the third person."""
        if self.spoken is not None:
            return self.spoken
        share = sum(not FIRST_PERSON.isdisjoint(words(line)) for line in self.lines) / max(len(self.lines), 1)
        return True if share > 0.4 else False if share < 0.05 else None


@dataclass
class Labelled:
    sentence: Sentence
    kind: str
    section: str | None
    reveal: str | None
    spans: list[tuple[str, str]]


@dataclass
class Script:
    language: str
    sex: str
    manner: str
    mood: str
    sentences: list[Labelled]

    @property
    def key(self) -> str:
        return self.sentences[0].sentence.text


def _examples(folder: str, files: str) -> Iterator[tuple[list[str], str]]:
    for path in sorted((HERE / folder).glob(f"{files}.txt")):
        parts = re.split(r"^===== +(e[ns]\b.*)\n", path.read_text("utf-8"), flags=re.MULTILINE)
        yield from ((head.split(), body) for head, body in zip(parts[1::2], parts[2::2], strict=True))


def dialogues(files: str = "*") -> Iterator[Dialogue]:
    for head, body in _examples("dialogues", files):
        one, places = _with_case(*head) if len(head) > 1 else (Dialogue(head[0]), {})
        for line in body.splitlines():
            if fact := re.fullmatch(r"(\d+) (.*?) ?(?:\{(.*)\})?\s*", line):
                places[fact[1]] = len(one.lines)
                one.subjects |= {len(one.lines): fact[3]} if fact[3] else {}
                one.lines.append(fact[2])
            elif line.startswith(">"):
                pieces = TAG.split(line)
                tagged = [(tag.split(), text.strip()) for tag, text in zip(pieces[1::2], pieces[2::2], strict=True)]
                parts = [
                    Part(text, tag[0], [places[number] for number in tag[1:] if number in places], "wrong" in tag)
                    for tag, text in tagged
                    if text and tag[0] in KINDS
                ]
                one.turns += [parts] if parts else []
        if one.lines:
            yield one
        else:
            yield from (
                Dialogue(one.language, turns=one.turns[at : at + 65], in_order=False)
                for at in range(0, len(one.turns), 65)
            )


def _with_case(language: str, id_: str, condition: Condition | None = None) -> tuple[Dialogue, dict[str, int]]:
    """A shipped case's lines as the patient knows them, and the place of each by its name in a tag."""
    case = shipped()[id_]
    if condition and case.follow_up:
        case = second_visit(case, {one.id: condition for one in case.follow_up.advice})
    entries = knowledge_of(case).entries
    lines = [entry.line if entry.answers else "" for entry in entries]
    subjects = {at: "; ".join(entry.about) for at, entry in enumerate(entries) if entry.about}
    names = {NAMES[entry.kind].format(entry.id): at for at, entry in enumerate(entries)}
    return Dialogue(language, lines, subjects, spoken=None if case.patient.carer else True, shipped=True), names


def shipped_dialogues() -> Iterator[Dialogue]:
    """The shipped cases' checklists: each has a question, and the facts that answer it."""
    for case in shipped().values():
        places = {fact.id: at for at, fact in enumerate(case.facts)}
        asked = (item for item in case.checklist if item.question and 0 < len(item.facts) <= 2)
        turns = [[Part(item.question, None, [places[id_] for id_ in item.facts])] for item in asked]
        subjects = {at: "; ".join(fact.about) for at, fact in enumerate(case.facts) if fact.about}
        yield Dialogue(
            case.language,
            [fact.text for fact in case.facts],
            subjects,
            turns,
            None if case.patient.carer else True,
            False,
        )


def virpat_dialogues(path: Path) -> Iterator[Dialogue]:
    for note in map(json.loads, path.read_text("utf-8").splitlines()):
        places = {id_: at for at, id_ in enumerate(note["facts"])}
        turns = [
            [Part(turn["question"], None, [places[id_] for id_ in turn.get("facts", ())])]
            for turn in note["turns"]
            if turn["question"].strip()
        ]
        yield Dialogue("es", list(note["facts"].values()), turns=turns)


def scripts(files: str = "*") -> Iterator[Script]:
    for head, body in _examples("scripts", files):
        segments, tag = [], ["note"]  # each with its line's number
        for number, line in enumerate(body.splitlines(), 1):
            for at, piece in enumerate(TAG.split(line)):
                if at % 2:
                    tag = piece.split()
                elif piece.strip():
                    segments.append((number, tag, SPAN.findall(piece), set(words(SPAN.sub(r"\2", piece)))))
        headings = {one[0] for one in segments} - {one[0] for one in segments if one[1][0] != "heading"}
        sentences = sentences_of(SPAN.sub(r"\2", TAG.sub("", body)), head[0], headings)
        yield Script(*head[:4], _with_cues([_labelled(sentence, sentences, segments) for sentence in sentences]))


def _with_cues(labelled: list[Labelled]) -> list[Labelled]:
    """A cue or a heading has the `reveal` of the facts that it governs."""
    for at, one in enumerate(labelled):
        below = list(takewhile(lambda other: other.kind != "heading", labelled[at + 1 :]))
        facts = [other for other in below if other.kind == "fact"]
        if one.kind == "cue":
            before = [other for other in labelled[:at] if other.kind == "fact"]
            beside = (other for other in (*before[-1:], *facts[:1]) if other.sentence.line == one.sentence.line)
            reveals = (other.reveal for other in (*beside, *facts[:1], *before[-1:]))
            one.reveal = next((reveal for reveal in reveals if reveal != "prompted"), "prompted")
        elif one.kind == "heading" and facts and len({fact.reveal for fact in facts}) == 1:
            cued = any(other.kind == "cue" or "if" in dict(other.spans) for other in below)
            one.reveal = None if cued and facts[0].reveal != "prompted" else facts[0].reveal
        elif one.kind == "heading" and facts:
            one.reveal = "prompted" if sum(fact.reveal == "prompted" for fact in facts) > len(facts) / 2 else None
    return labelled


def _labelled(sentence: Sentence, sentences: list[Sentence], segments: list) -> Labelled:
    """By the tagged stretch that has most of its words, since putting structure into words changes the text."""
    end = min((other.line for other in sentences if other.line > sentence.line), default=10**6)
    near, own = [one for one in segments if sentence.line <= one[0] < end], set(words(sentence.text))
    _, tag, _, _ = max(near, key=lambda one: (len(own & one[3]), -len(one[3])))
    spans = [span for one in near for span in one[2] if span[0] in get_args(SpanKind) and span[1] in sentence.text]
    kind = tag[0] if tag[0] in get_args(SentenceKind) else "note"
    if sentence.text.endswith(":") and len(own) < 5 and kind == "fact":  # the label before a row of boxes
        kind = "heading"
    if sentence.heads_a_cell and kind != "cue":
        kind = "heading"
    section = next((one for one in tag[1:] if one in get_args(Section)), None)
    reveal = next((one for one in tag[1:] if one in get_args(Reveal)), "prompted") if kind == "fact" else None
    return Labelled(sentence, kind, section, reveal, spans)


def sections(labelled: list[Labelled]) -> list[list[Labelled]]:
    """Each heading with what it holds or, before any heading, each paragraph."""
    found: list[list[Labelled]] = []
    for one in labelled:
        headed = bool(found) and found[-1][0].kind in ("heading", "cue")
        if not found or one.kind == "heading" or (one.sentence.layout.opens_paragraph and not headed):
            found.append([])
        found[-1].append(one)
    return found


def names_somebody(section: list[Labelled]) -> bool:
    return any(kind in ("name", "age", "born", "carer", "relation") for one in section for kind, _ in one.spans)
