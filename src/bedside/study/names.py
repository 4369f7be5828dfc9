"""A student's names, replaced with their pseudonym. Where a word may or may not be the name, privacy wins."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache
from itertools import pairwise

from bedside.study.introductions import POSSESSIVE, WORD, introductions, key, listed, pattern

_EMAIL = r"(?<![\w.+%-])[\w.+%-]+@[\w-]+(?:\.[\w-]+)+"
_OPENS = re.compile(r"(?:^|[.!?…:\n¿¡])[\s\"“«(-]*$")
_CLOSES = re.compile(r"\s*(?:$|[,.!?;:)\n])")
_NEARBY = 40  # characters

Word = re.Match[str]


def given(said: Iterable[str], language: str | None = None) -> list[str]:
    """The names by which a student introduces themselves, in all that they `said` in one conversation."""
    found = (name for text in said for name in introductions(unicodedata.normalize("NFC", text)))
    return list(dict.fromkeys(" ".join(word[0] for word in name) for name in found))


def replace(
    text: str, names: Iterable[str], pseudonym: str, language: str | None = None, keep: Iterable[str] = ()
) -> str:
    """`names` are the account's and those from `given`. `keep` holds the patient's and the carer's."""
    addresses, own = _forms(tuple(names))
    others, pieces = _forms(tuple(keep))[1], addresses.split(unicodedata.normalize("NFC", text))
    return pseudonym.join(_Passage(piece, own, others, language).replaced(pseudonym) for piece in pieces)


@lru_cache(maxsize=64)
def _forms(names: tuple[str, ...]) -> tuple[re.Pattern[str], set[str]]:
    """What is replaced whole (any email address, and usernames), and the parts of the names."""
    typed = [unicodedata.normalize("NFC", name).strip() for name in names]
    usernames = [name for name in typed if re.fullmatch(r"\S*[\d_.@]\S*", name) and WORD.search(name)]
    usernames += [name for name in typed if name.isdigit() and len(name) > 3]  # a student number, and not a dose
    whole = [rf"(?<!\w){re.escape(name)}(?!\w)" for name in usernames if not _is_title(name)]
    return re.compile("|".join([_EMAIL, *whole]), re.IGNORECASE), _parts(typed)


def _is_title(name: str) -> bool:
    return key(name.strip(".")) in listed("doctors", "titles")


def _parts(names: Iterable[str]) -> set[str]:
    parts = set()
    for name in names:
        words = [key(word) for word in WORD.findall(name.partition("@")[0])]
        words = [word for word in words if word not in listed("doctors", "generic")]
        words = words[1:] if len(words) > 1 and words[0] in listed("titles") - listed("ordinary") else words
        # "Le" and "Al" are names where they stand last or first, and "de" never is.
        ends = {*words[:1], *words[-1:]} - listed("particles", language="es")
        parts |= {word for word in words if word in ends or word not in listed("particles")}
        parts |= {first + second for first, second in pairwise(words) if len(first + second) > 6}
    return {part for part in parts if len(part) > 1}


@cache
def _link() -> re.Pattern[str]:
    """What may stand between two parts of one name."""
    particles = "|".join(sorted(listed("particles")))
    return re.compile(rf"[ _-]+(?:(?:{particles}|[A-Z]\.?)[ -]+){{0,3}}|\.")


@cache
def _date() -> re.Pattern[str]:
    return re.compile(rf"\b{pattern('date')}[ -]$", re.IGNORECASE)


class _Passage:
    def __init__(self, text: str, own: set[str], others: set[str], language: str | None) -> None:
        self._text, self._own, self._others, self._language = text, own, others, language

    def replaced(self, pseudonym: str) -> str:
        if self._own.isdisjoint(map(key, WORD.findall(self._text))):  # as in nearly every turn
            return self._text
        pieces, end = [], 0
        for run in self._runs():
            own = [word for word in run if key(word[0]) in self._own]
            if own and not self._is_another(run) and (own := self._names_among(own)):
                pieces += [self._text[end : own[0].start()], pseudonym]
                end = own[-1].end()
        return "".join([*pieces, self._text[end:]])

    @cached_property
    def _ordinary(self) -> frozenset[str]:
        return listed("ordinary", language=self._language) | listed("particles")

    @cached_property
    def _introduced(self) -> set[int]:
        return {word.start() for name in introductions(self._text) for word in name}

    def _runs(self) -> Iterator[list[Word]]:
        """Parts of names that stand together, the patient's included."""
        run: list[Word] = []
        for word in WORD.finditer(self._text):
            if (spelt := key(word[0])) in self._own or spelt in self._others:
                if run and not _link().fullmatch(self._text, run[-1].end(), word.start()):
                    yield run
                    run = []
                run.append(word)
        yield run

    def _is_another(self, run: list[Word]) -> bool:
        """Whether a name that the student shares with the patient is plainly the patient's here."""
        spelt, before = {key(word[0]) for word in run}, self._words_before(run[0])[-1:]
        if not spelt <= self._others or listed("doctors").intersection(before):
            return False
        return not spelt <= self._own or bool(listed("titles").intersection(before))

    def _names_among(self, words: list[Word]) -> list[Word]:
        """In "Will Smith will see you", the second "will" is a word again."""
        if len(words) > 1:
            spelt = [key(word[0]) for word in words]
            repeated = spelt[-1] in spelt[:-1] and spelt[-1] in self._ordinary and words[-1][0].islower()
            return words[:-1] if repeated else words
        return words if key(words[0][0]) not in self._ordinary or self._stands_as_a_name(words[0]) else []

    def _stands_as_a_name(self, word: Word) -> bool:
        before, after = self._before(word), self._text[word.end() : word.end() + _NEARBY]
        *_, last_but_one, last = ["", "", *self._words_before(word)]
        capital, closes = word[0].istitle() or (word[0].isupper() and not self._text.isupper()), _CLOSES.match(after)
        if POSSESSIVE.match(after) or word.start() in self._introduced:
            return True
        if after.startswith(("'", "’")):  # don't
            return False
        titled = before[-1:] == " " and before.rstrip()[-1:].isalpha()
        titled |= last in listed("abbreviations") and before.rstrip().endswith(".")
        if last in listed("doctors", "titles") and titled:
            return capital or last_but_one not in listed("determiners")  # "the doctor will see you"
        if key(word[0]) in listed("months") and (_date().search(before) or re.match(r" \d", after)):
            return False
        if not capital:
            return bool(closes) and last in listed("greetings")
        if not _OPENS.search(before):
            return True
        following = WORD.match(after, 1)
        verb = following is not None and (key(following[0]) in listed("after_name") or following[0].endswith("ed"))
        return verb or (bool(closes) and not before.endswith("¿"))

    def _before(self, word: Word) -> str:
        return self._text[max(0, word.start() - _NEARBY) : word.start()]

    def _words_before(self, word: Word) -> list[str]:
        return [key(one) for one in WORD.findall(self._before(word))]
