"""Lines that can't both be true. Only flat ones count: "no pain at night" contradicts no pain by day."""

import re
from collections.abc import Iterator

from bedside.authoring.checker.finding import Finding, Line, listed, spoken
from bedside.cases.schema import Case, Language
from bedside.feedback.language.grammar import grammar
from bedside.feedback.language.reading import Reading, read
from bedside.patient.knowledge import Entry, knowledge_of
from bedside.patient.text import sentences

_YES_OR_NO = ("symptom", "illness", "drug", "habit", "event")
_LISTS = frozenset({"medicines", "allergies", "operations"})  # to deny one of these is to deny each of its kinds
_PAIRED = frozenset(
    "eye ear breast flank groin testicle shoulder arm elbow wrist hand hip leg thigh knee calf ankle foot".split()  # noqa: SIM905
)


def find(case: Case) -> Iterator[Finding]:
    own = [(line, entry) for line, entry in spoken(case) if not entry.of_relative and not entry.is_question]
    yield from _opposed(case, own)
    yield from _ages(case, own)
    yield from _sides(case, own)


def _shows(cue: str, reading: Reading, language: Language) -> re.Match[str] | None:
    return re.search(rf"\b(?:{listed(f'words/{language}')['cues'][cue]})\b", reading.plain)


def _opposed(case: Case, own: list[tuple[Line, Entry]]) -> Iterator[Finding]:
    bank, language = knowledge_of(case).bank, case.language
    had: dict[str, Line] = {}
    denied: dict[str, Line] = {}
    for line, entry in own:
        for said in (read(sentence, language) for sentence in sentences(line.text)):
            if said.relatives or entry.section == "ideas" or _shows("qualified", said, language):
                continue
            flat = not (said.loose - grammar(language).harmless or said.details or said.numbers or entry.parent)
            flat &= said.body <= {bank.topics[name].body for name in said.topics} and not any(said.topics.values())
            for name, holds in said.topics.items():
                if bank.topics[name].kind not in _YES_OR_NO or name in ("pain", "illnesses"):
                    continue
                if holds and not said.negative:
                    for one in (name, *sorted(bank.broader[name] & _LISTS)):
                        had.setdefault(one, line)
                elif flat:
                    denied.setdefault(name, line)
    for name, line in denied.items():
        if had.get(name, line) != line:
            yield Finding("opposed", True, bank.topics[name].label, (had[name], line))


def _ages(case: Case, own: list[tuple[Line, Entry]]) -> Iterator[Finding]:
    age, language = case.patient.age, case.language
    notes = {("title",): case.title, ("door", "complaint"): case.door.complaint, ("key", "summary"): case.key.summary}
    stated = [(Line(path, text), "aged") for path, text in notes.items() if text]
    if not case.patient.carer:  # a carer's "I" has an age of its own
        stated += [(line, cue) for line, entry in own if not entry.said.relatives for cue in ("own_age", "years")]
    for line, cue in stated:
        found = _shows(cue, read(sentences(line.text)[0] if cue == "aged" else line.text, language), language)
        years = int(next(filter(None, found.groups()))) if found else age
        if years > age or (years < age and cue != "years"):
            yield Finding("too_long" if cue == "years" else "age", True, str(age), (line,))


def _sides(case: Case, own: list[tuple[Line, Entry]]) -> Iterator[Finding]:
    language, bank = case.language, knowledge_of(case).bank
    for at, fact in enumerate(case.facts):
        # With no dash before it, the first word of "Right ankle swollen" is read as a doctor's "Right, ...".
        source, worded = (_side(read(f"- {text}", language)) for text in (fact.text, fact.wording or ""))
        if source and worded and source != worded:
            lines = Line(("facts", at, "text"), fact.text), Line(("facts", at, "wording"), fact.wording or "")
            yield Finding("reworded_side", True, lines=lines)
    story = [line for line, entry in own if entry.section in ("complaint", "illness")]
    story += [Line(("door", "complaint"), case.door.complaint)] if case.door.complaint else []
    readings = [(line, read(line.text, language)) for line in story]
    two_sided = {part for _, said in readings if _shows("both", said, language) for part in said.body}
    first: dict[tuple[str, str], tuple[str, Line]] = {}
    for line, said in readings:
        side, parts = _side(said), said.body & _PAIRED - two_sided
        if not side or len(parts) != 1 or said.negative or _shows("other_time_or_place", said, language):
            continue
        (part,) = parts
        symptoms = {"pain" if "pain" in bank.broader[name] else name for name in said.topics}
        for symptom in sorted(name for name in symptoms if bank.topics[name].kind == "symptom"):
            other, before = first.setdefault((part, symptom), (side, line))
            if other != side:
                yield Finding("side", True, bank.topics[part].label, (before, line))
                break


def _side(reading: Reading) -> str | None:
    sides = [value for kind, value in reading.details if kind == "side"]
    return sides[0] if len(sides) == 1 else None
