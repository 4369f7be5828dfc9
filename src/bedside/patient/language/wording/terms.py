"""Medical terms, and what patients say in their place.

Each language's lay.yaml has two tiers: `jargon`, which an ordinary patient would not understand, and `formal`,
which they understand and would not say. `plain` phrases shield a term that has an everyday sense as well.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from bedside.cases.schema import Language
from bedside.patient.language.text import data, fold
from bedside.patient.language.wording.agreement import GENDERS, fit
from bedside.patient.language.wording.glossary import Glossary, spellings
from bedside.patient.once import once


@dataclass(frozen=True)
class _Term:
    lay: str  # empty where there is no short way to say it
    obscure: bool
    article: str  # Spanish: the gender and number of the lay words, where the term's differ


def lay(text: str, language: Language) -> str:
    """The text with its medical terms put as a patient would put them."""
    for start, end, term in reversed(list(_terms(language).find(text))):
        if term.lay:
            text = _replace(text[:start], text[start:end], text[end:], term, language)
    return text


def jargon_in(text: str, language: Language) -> list[str]:
    """The terms that a patient would have to ask about, as the text spells them."""
    found = (text[start:end] for start, end, term in _terms(language).find(text) if term.obscure)
    return list(dict.fromkeys(found))


def _replace(before: str, written: str, after: str, term: _Term, language: Language) -> str:
    said = term.lay
    if gloss := re.match(r" \(([^()\d]+)\)", after):
        if _same(gloss[1], said):  # "diplopia (double vision)"
            after = after[gloss.end() :]
    elif before.endswith(" (") and after.startswith(")") and _same(" ".join(before.split()[-4:]), said):
        return before[:-2] + after[1:]  # "double vision (diplopia)"
    before, said, after = fit(before, said, after, term.article, language)
    if written[0].isupper() and re.search(r"(?:^|[.!?¿¡\n])\s*$", before):
        said = said[0].upper() + said[1:]
    return before + said + after


def _same(gloss: str, said: str) -> bool:
    return all(word in fold(gloss) for word in fold(said).split() if len(word) > 3)


@once
def _terms(language: Language) -> Glossary[_Term]:
    return Glossary(_entries(language))


def _entries(language: Language) -> Iterator[tuple[str, _Term]]:
    listed = data(language, "lay")
    for tier in ("formal", "jargon"):
        for pattern, words in listed[tier].items():
            for spelling, said in spellings(pattern, words):
                marked = re.fullmatch(rf"(.*) <({'|'.join(GENDERS)})>", said)
                yield spelling, _Term(marked[1] if marked else said, tier == "jargon", marked[2] if marked else "")
    for tier in ("untranslated", "plain"):
        for pattern in listed[tier]:
            for spelling, _ in spellings(pattern, ""):
                yield spelling, _Term("", tier == "untranslated", "")
