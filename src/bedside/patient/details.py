"""What code can be sure of in a sentence: its numbers, units, sides and telling words, and whether it denies."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from typing import get_args

from bedside.cases.schema import Language
from bedside.patient.text import data, stem, words


@dataclass(frozen=True)
class Details:
    stems: frozenset[str]
    numbers: frozenset[float]
    amounts: frozenset[tuple[float, str]]  # each number that has a unit
    sides: frozenset[str]
    negative: bool
    assents: bool  # it opens with a yes
    open_ended: bool  # it has a "what" or a "how", so no yes or no answers it

    def conflicts_with(self, fact: "Details") -> bool:
        """Whether it gives another side, another number of a unit or another unit for a number."""
        other_side = bool(self.sides and fact.sides and self.sides.isdisjoint(fact.sides))
        new = self.amounts - fact.amounts
        other_amount = any(number == known or unit == its for number, unit in new for known, its in fact.amounts)
        return other_side or other_amount or bool(self.numbers - fact.numbers and fact.numbers - self.numbers)


class Words:
    def __init__(self, language: Language) -> None:
        listed = data("patient.prompts", f"{language}/words")
        self.small, self.negators, self.present, self.assent, self.question, self.one = (
            frozenset(listed[name].split()) for name in ("small", "negators", "present", "assent", "question", "one")
        )
        self.yes, self.no = listed["ticks"]
        self.sides: dict[str, str] = listed["sides"]
        self.units = {word: unit for unit, spellings in listed["units"].items() for word in spellings.split()}
        self.numbers = {word: int(value) for word, value in listed["numbers"].items()}
        self.joiner: str = listed["number_joiner"]


words_of = cache(Words)


@lru_cache(maxsize=8192)
def details(text: str, language: Language) -> Details:
    known, tokens = words_of(language), words(text)
    counted = list(_with_numbers(tokens, known))
    amounts = {
        (1.0 if before in known.one else before, known.units[word])
        for before, word in pairwise(counted)
        if isinstance(word, str) and word in known.units and (isinstance(before, float) or before in known.one)
    }
    telling = (word for word in counted if isinstance(word, str) and word not in known.small | known.negators)
    return Details(
        stems=frozenset(stem(word, language) for word in telling),
        numbers=frozenset(number for number in counted if isinstance(number, float)) - {1},  # "one" is a pronoun too
        amounts=frozenset((float(number), unit) for number, unit in amounts),
        sides=frozenset(known.sides[word] for word in tokens if word in known.sides),
        negative=not known.negators.isdisjoint(tokens),
        assents=not known.assent.isdisjoint(tokens[:1]),
        open_ended=not known.question.isdisjoint(tokens[:4]),
    )


def language_of(text: str) -> Language:
    found = words(text[:50_000])
    languages: tuple[Language, ...] = get_args(Language)
    return max(
        languages, key=lambda one: sum(word in words_of(one).small or word in words_of(one).units for word in found)
    )


def _with_numbers(tokens: Sequence[str], known: Words) -> Iterator[str | float]:
    """The words, with "25" and "twenty-five" alike as 25."""
    held = 0
    for at, word in enumerate(tokens):
        if held and word == known.joiner and not known.numbers.keys().isdisjoint(tokens[at + 1 : at + 2]):
            continue
        value = known.numbers.get(word)
        if value is not None and 0 < held < 10 and value >= 100:
            held *= value
        elif value and held >= 20 and held % 10 ** len(str(value)) == 0:
            held += value
        else:
            yield from [float(held)] if held else []
            held = value or 0
            if not value:
                yield float(word.replace(",", ".")) if word[0].isdecimal() else 0.0 if value == 0 else word
    yield from [float(held)] if held else []
