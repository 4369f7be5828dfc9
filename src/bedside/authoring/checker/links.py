"""Facts that no question leads to, and checklist items that lead to no fact."""

import re
from collections.abc import Iterator
from itertools import product

from bedside.authoring.checker.finding import Finding, Line, listed, spoken
from bedside.authoring.checker.rehearsal import Rehearsal
from bedside.cases.schema import Case
from bedside.feedback.language.grammar import grammar
from bedside.feedback.language.reading import aspects_asked, read
from bedside.patient.evidence import within
from bedside.patient.knowledge import Entry, Knowledge, knowledge_of
from bedside.patient.text import WORD, data, fold, stem

_MOST_FACTS = 3  # proposed for a checklist item


def unreached(case: Case, rehearsal: Rehearsal) -> Iterator[Finding]:
    """Open questions draw out every fact that isn't hidden, so only the hidden ones are tried."""
    for line, entry in spoken(case):
        if not entry.hidden or entry.is_question:
            continue
        # "How bad is it?" may find its fact only once the talk is on that subject.
        before = entry.parent or rehearsal.knowledge.entries[max(entry.place - 1, 0)]
        for after, question in product((before, None), _questions(entry, case, rehearsal.knowledge)):
            if entry in rehearsal.reached:
                break
            rehearsal.ask(question, after=None if after is entry else after)
        if entry not in rehearsal.reached:
            yield Finding("unreached", True, lines=(line,))


def _questions(entry: Entry, case: Case, knowledge: Knowledge) -> Iterator[str]:
    """Ways in which a student might ask for it, the likeliest to succeed first."""
    assert entry.fact
    language, rules = case.language, grammar(case.language)
    about = listed(f"words/{language}")["about"]
    telling = entry.said.stems - rules.harmless - rules.occasions
    if own := [word for word in WORD.findall(entry.line.lower()) if stem(fold(word), language) in telling]:
        yield about.format(subject=" ".join(own))
    yield from (one if one.endswith("?") else about.format(subject=one) for one in entry.fact.about)
    yield from (item.question for item in case.checklist if item.question and entry.fact.id in item.facts)
    for name in (*entry.reading.topics, *sorted(entry.reading.hints)):
        yield from knowledge.bank.topics[name].asks[:2]
    aspects = data(language, "examples")["aspects"]
    for name in sorted(entry.tells & aspects.keys()):
        yield from aspects[name]["asks"][:3]


def unlinked(case: Case) -> Iterator[Finding]:
    """An item on manner, examination or advice needs no fact."""
    knowledge, language = knowledge_of(case), case.language
    not_history = re.compile(rf"\b(?:{listed(f'words/{language}')['cues']['not_history']})")
    for at, item in enumerate(case.checklist):
        if item.facts or not_history.search(fold(item.label)):
            continue
        asked = read(". ".join((item.label, item.question or "", *item.words)), language)
        aspects = aspects_asked(asked, language)
        if not (asked.topics or aspects or item.section):
            continue
        scores = {
            id_: 2 * sum(within(knowledge.bank, entry.reading.topics, name) for name in asked.topics)
            + 2 * (entry.section == "family" and "family_history" in asked.topics)
            + 2 * (entry.section in ("complaint", "illness") and bool(aspects & entry.tells))
            + len(asked.stems & entry.reading.stems)
            for id_, entry in knowledge.facts.items()
        }
        likely = sorted((id_ for id_ in scores if scores[id_]), key=lambda id_: -scores[id_])[:_MOST_FACTS]
        line = Line(("checklist", at, "label"), item.label)
        # The marks find a fact by the item's label, so a missing link matters only where no fact fits.
        yield Finding("unlinked" if likely else "unfounded", not likely, lines=(line,), facts=tuple(likely))
