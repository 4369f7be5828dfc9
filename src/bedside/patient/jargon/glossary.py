"""Lists of terms, found in a text by whole words.

In a listed term, `(a|b)` is either and `(a)` may be left out; a comma separates terms. `[s]` makes a plural, and
`[a/b]` a singular and a plural, on both sides of an entry at once. A term with a capital matches only as written.
"""

import re
from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

from bedside.patient.text import fold

_Meaning = TypeVar("_Meaning")
_WORD = re.compile(r"[^\W_]+(?:['’/&][^\W_]+)*")
_CHOICE = re.compile(r"\(([^()]*)\)")
_NUMBER = re.compile(r"\[(?:([^\]/]*)/)?([^\]]*)\]")


class Glossary(Generic[_Meaning]):
    def __init__(self, entries: Iterable[tuple[str, _Meaning]]) -> None:
        self._meanings: dict[tuple[str, ...], _Meaning] = {}
        self._longest: dict[str, int] = {}
        for term, meaning in entries:
            key = tuple(_WORD.findall(fold(term) if term.islower() else term))
            self._meanings[key] = meaning
            self._longest[fold(key[0])] = max(len(key), self._longest.get(fold(key[0]), 0))

    def find(self, text: str) -> Iterator[tuple[int, int, _Meaning]]:
        """The start, end and meaning of each term, longest first and never overlapping."""
        words = list(_WORD.finditer(text))
        folded = [word[0].lower() if word[0].isascii() else fold(word[0]) for word in words]
        at = 0
        while at < len(words):
            for length in range(min(self._longest.get(folded[at], 0), len(words) - at), 0, -1):
                run = words[at : at + length]
                start, end = run[0].start(), run[-1].end()
                keys = (tuple(word[0] for word in run), tuple(folded[at : at + length]))
                key = next((key for key in keys if key in self._meanings), None)
                if key and not _WORD.sub("", text[start:end]).strip(" -"):
                    yield start, end, self._meanings[key]
                    at += length - 1
                    break
            at += 1


def spellings(pattern: str, meaning: str) -> Iterator[tuple[str, str]]:
    """Every term that an entry stands for, each with its meaning."""
    for number in (r"\1", r"\2") if "[" in pattern else (r"\1",):
        for term in _NUMBER.sub(number, pattern).split(","):
            for spelling in _choices(term):
                yield spelling, _NUMBER.sub(number, meaning)


def _choices(term: str) -> Iterator[str]:
    if not (choice := _CHOICE.search(term)):
        yield " ".join(term.split())
        return
    for option in choice[1].split("|") if "|" in choice[1] else (choice[1], ""):
        yield from _choices(term[: choice.start()] + option + term[choice.end() :])
