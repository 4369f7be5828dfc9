"""The signs that an entry answers an ask. `matching` weighs them."""

from collections import Counter
from collections.abc import Collection
from functools import lru_cache
from math import log1p, sqrt

from bedside.cases.schema import Language
from bedside.patient.knowledge import Entry, Knowledge
from bedside.patient.language.bank import Bank
from bedside.patient.language.grammar import grammar
from bedside.patient.language.text import data
from bedside.patient.likeness import Likeness
from bedside.patient.understanding import Ask
from bedside.patient.visit import Visit


def within(bank: Bank, names: Collection[str], topic: str) -> bool:
    """Whether any of `names` is the topic or a kind of it."""
    return not bank.kinds.get(topic, {topic}).isdisjoint(names)


def related(bank: Bank, names: Collection[str], topic: str) -> bool:
    return within(bank, names, topic) or not bank.broader[topic].isdisjoint(names)


def asks_of_relative(ask: Ask) -> bool:
    return bool(ask.reading.relatives) or "family_history" in ask.reading.topics


def of_ask(ask: Ask, visit: Visit, likeness: Likeness) -> dict[str, float]:
    """What can be said before any entry is looked at."""
    knowledge, reading = visit.knowledge, ask.reading
    kinds = {knowledge.bank.topics[topic].kind for topic in reading.topics}
    return {
        "wh": ask.form in ("wh", "request"),
        "leading": ask.kind in ("leading", "summary"),
        "names_topic": bool(reading.topics),
        "names_new_topic": any(
            not related(knowledge.bank, knowledge.complaint | visit.focus, t) for t in reading.topics
        ),
        "names_symptom": "symptom" in kinds,
        "names_detail": bool(kinds & {"detail", "idea"}),
        "names_nothing": not reading.named,
        "names_relative": asks_of_relative(ask),
        "has_aspect": bool(ask.aspects),
        "has_pronoun": not grammar(knowledge.language).pronouns.isdisjoint(reading.tokens),
        "loose_words": log1p(len(reading.loose)),
        "unknown_words": _share([knowledge.rarity(word) >= knowledge.rarity("") for word in reading.stems]),
        "likest_topic": max(likeness.topics.values()),
        "likest_aspect": max(likeness.aspects.values()),
        "terse_case": knowledge.terseness,
        "names_body": bool(reading.body),
        "names_illness_or_drug": bool(kinds & {"illness", "drug"}),
    }


def of_entry(ask: Ask, entry: Entry, visit: Visit, likeness: Likeness) -> dict[str, float]:
    return (
        _words(ask, entry, visit.knowledge)
        | _topics(ask, entry, visit.knowledge, likeness)
        | _aspects(ask, entry, visit, likeness)
        | _people(ask, entry, visit.knowledge.bank)
        | _conversation(entry, visit)
    )


def word_overlap(ask: Ask, stems: Collection[str], knowledge: Knowledge) -> float:
    """How much of the ask's wording is there, counting rare words for more."""
    shared = sum(knowledge.rarity(word) for word in ask.reading.stems if word in stems)
    return shared / sum(map(knowledge.rarity, ask.reading.stems)) if shared else 0.0


def _words(ask: Ask, entry: Entry, knowledge: Knowledge) -> dict[str, float]:
    asked, held = ask.reading, entry.reading
    return {
        "words": word_overlap(ask, held.stems, knowledge),
        "rarest_word": max(map(knowledge.rarity, asked.stems & held.stems), default=0.0) / knowledge.rarity(""),
        "loose_word": _share([word in held.stems for word in asked.loose]),
        "parent_words": word_overlap(ask, entry.parent.reading.stems - held.stems, knowledge) if entry.parent else 0.0,
        "letters": _cosine(_trigrams(asked.stems), _trigrams(held.stems)),
        "number": bool(asked.numbers & held.numbers - {1}),
        "detail": not asked.details.keys().isdisjoint(held.details),
        "same_kind_of_detail": not {kind for kind, _ in asked.details}.isdisjoint(kind for kind, _ in held.details),
        "length": log1p(len(entry.said.stems)),
        "negative": entry.said.negative,
    }


def _topics(ask: Ask, entry: Entry, knowledge: Knowledge, likeness: Likeness) -> dict[str, float]:
    bank, asked, held = knowledge.bank, ask.reading, entry.reading
    denied = held.topics.keys() - entry.affirmed
    inside = [within(bank, held.topics, topic) for topic in asked.topics]
    same_body = any(related(bank, held.body | entry.inherited, part) for part in asked.body)
    return {
        "same_topic": _share([topic in held.topics for topic in asked.topics]),
        "topic_or_kind": _share(inside),
        "any_topic": any(inside),
        "first_topic": any(inside[:1]),
        "leads_with_topic": any(within(bank, list(held.topics)[:1], topic) for topic in asked.topics),
        "topic_affirmed": any(within(bank, entry.affirmed, topic) for topic in asked.topics),
        "broader_denied": any(bank.broader[topic] & denied for topic in asked.topics),
        "broader_affirmed": any(bank.broader[topic] & entry.affirmed for topic in asked.topics),
        "sibling_topic": any(bank.broader[a] & bank.broader[b] for a in asked.topics for b in held.topics if a != b),
        "near_topic": any(within(bank, held.topics, near) for t in asked.topics for near in bank.topics[t].near),
        "hinted": any(within(bank, held.hints, topic) for topic in asked.topics),
        "hinted_at": any(within(bank, held.topics.keys() | held.hints, hint) for hint in asked.hints),
        "inherited_topic": any(within(bank, entry.inherited, topic) for topic in asked.topics),
        "setting_topic": any(related(bank, entry.setting, name) for name in asked.named) and not held.named,
        "likeness": max((likeness.topics.get(topic, 0.0) for topic in held.topics.keys() | held.hints), default=0.0),
        "no_topic": not held.topics,
        "same_section": any(bank.topics[topic].section == entry.section for topic in asked.topics),
        "same_body": same_body,
        "other_body": bool(asked.body and held.body) and not same_body,
    }


def _aspects(ask: Ask, entry: Entry, visit: Visit, likeness: Likeness) -> dict[str, float]:
    knowledge = visit.knowledge
    tells = entry.tells | {"site"} if entry.reading.body else entry.tells
    share = _share([aspect in tells for aspect in ask.aspects])
    names = entry.reading.named | entry.inherited or entry.setting
    on_subject = any(
        related(knowledge.bank, names, name) for name in ask.reading.named or visit.focus or knowledge.complaint
    )
    on_complaint = not ask.reading.named - knowledge.complaint - {"pain"} and entry.section in ("complaint", "illness")
    return {
        "aspects": share,
        "any_aspect": bool(ask.aspects & entry.tells),
        "only_that_aspect": len(ask.aspects & tells) / len(tells) if tells else 0.0,
        "lacks_aspect": bool(ask.aspects) and not share,
        "likeness_of_aspect": max(
            (cosine for aspect, cosine in likeness.aspects.items() if aspect in tells), default=0.0
        ),
        "likest_aspect_told": next(iter(likeness.aspects)) in tells,
        "on_subject": on_subject,
        "subject_and_aspect": on_subject * share,
        "complaint_and_aspect": on_complaint * share,
        "other_episode": "previous" in (entry.tells | (entry.parent.tells if entry.parent else set())) - ask.aspects,
    } | _both(ask.aspects & tells, knowledge.language)


@lru_cache(maxsize=256)
def _both(shared: frozenset[str], language: Language) -> dict[str, float]:
    return {f"both_{aspect}": aspect in shared for aspect in data(language, "aspects")}


def _people(ask: Ask, entry: Entry, bank: Bank) -> dict[str, float]:
    asked, held = ask.reading.relatives, entry.reading.relatives
    same = any(related(bank, held, relative) for relative in asked)
    return {
        "same_relative": same,
        "other_relative": bool(asked and held) and not same,
        "both_of_family": asks_of_relative(ask) and entry.of_relative,
        "unasked_relative": entry.of_relative and not asks_of_relative(ask),
    }


def _conversation(entry: Entry, visit: Visit) -> dict[str, float]:
    knowledge, names = visit.knowledge, entry.reading.named | entry.inherited
    steps = min((entry.place - last.place for last in visit.last), key=abs, default=entry.place + 1)
    return {
        "told": visit.knows(entry),
        "just_told": entry in visit.last,
        "continues": entry.parent in visit.last,
        "orphan": entry.parent is not None and not visit.knows(entry.parent),
        "next": steps == 1,
        "close": 1 / (1 + abs(steps)),
        "in_focus": bool(names & visit.focus),
        "section_in_focus": any(entry.section == last.section for last in visit.last),
        "of_complaint": any(related(knowledge.bank, names, name) for name in knowledge.complaint),
        "in_story": entry.section in ("complaint", "illness"),
        "is_complaint": entry.section == "complaint",
        "early": 1 / sqrt(1 + entry.place),
        "opening": entry is knowledge.opening,
    }


def _share(marks: list[bool]) -> float:
    return sum(marks) / len(marks) if marks else 0.0


@lru_cache(maxsize=8192)
def _trigrams(stems: frozenset[str]) -> Counter[str]:
    return Counter(f" {word} "[at : at + 3] for word in stems for at in range(len(word)))


def _cosine(one: Counter[str], other: Counter[str]) -> float:
    shared = sum(one[gram] * other[gram] for gram in one.keys() & other.keys())
    return shared / sqrt(one.total() * other.total()) if shared else 0.0
