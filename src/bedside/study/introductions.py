"""Where someone gives their own name: "I'm Sam", "me llamo Ana", "soy la doctora Pérez"."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from bedside.patient.text import fold
from bedside.study.words import LANGUAGES, words_for

WORD = re.compile(r"(?:[^\W\d_]['’](?=[^\W\d_]{3}))?[^\W\d_]+")  # O'Brien is one, and Sam's is two
POSSESSIVE = re.compile(r"['’]s\b", re.IGNORECASE)

_UNACCENTED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "\u0131": "i", "ß": "ss", "æ": "ae", "'": None})
_MOST_WORDS = 6


@lru_cache(maxsize=65536)
def key(word: str) -> str:
    return fold(word).translate(_UNACCENTED)


@cache
def listed(*kinds: str, language: str | None = None) -> frozenset[str]:
    """The words of those kinds in names.yaml, in every language unless one is given."""
    languages = [language] if language else LANGUAGES
    return frozenset(word for one in languages for kind in kinds for word in words_for(one, "names")[kind].split())


def pattern(kind: str) -> str:
    return "(?:" + "|".join(words_for(language, "names")[kind] for language in LANGUAGES) + ")"


def introductions(text: str) -> Iterator[list[re.Match[str]]]:
    """The words of each name that is given."""
    plain = text.lower() if text.isascii() else "".join(map(_plain, text))
    for cue in _cue().finditer(plain):
        following = _following(text, cue.end())
        if name := _name(following, text, sure=bool(cue["sure"] or cue["title"])):
            yield name


@lru_cache(maxsize=1024)
def _plain(letter: str) -> str:
    """Always one letter, so that places in the text stay the same."""
    return (fold(letter) or " ")[0]


@cache
def _cue() -> re.Pattern[str]:
    titles = "|".join(sorted(listed("doctors", "titles") - listed("abbreviations")))
    short = "|".join(sorted(listed("abbreviations")))
    title = rf"(?P<title>(?:{short})(?:\. *| +)|(?:{titles}) +)"
    says = rf"\b(?:(?P<sure>{pattern('says_name')})|{pattern('may_say_name')})\b[:,]? +"
    return re.compile(rf"{says}(?:{pattern('role')},? +)?{title}?")


def _following(text: str, start: int) -> list[re.Match[str]]:
    """The next few words, up to any punctuation."""
    words: list[re.Match[str]] = []
    for word in WORD.finditer(text, start):
        gap = text[words[-1].end() if words else start : word.start()]
        if len(words) == _MOST_WORDS or gap.strip(' -"“'):
            break
        words.append(word)
    return words


def _name(words: list[re.Match[str]], text: str, sure: bool) -> list[re.Match[str]]:
    """`sure` is whether a name must come next, as it needn't after "I'm"."""
    stops, ended = listed("not_names", "after_introduction", "doctors", "titles"), True
    name: list[re.Match[str]] = []
    for at, word in enumerate(words):
        spelt, after = key(word[0]), words[at + 1 : at + 3]
        if spelt in listed("particles") and spelt != "i" and any(_is_capitalised(one[0]) for one in after):
            continue
        is_a_name_too = not name and spelt in listed("ordinary") and (spelt in listed("months") or sure)
        if spelt in stops and not (is_a_name_too and (_is_capitalised(word[0]) or spelt in listed("months"))):
            ended = spelt in listed("after_introduction")
            break
        if name and _is_capitalised(name[0][0]) and not _is_capitalised(word[0]):
            break
        name.append(word)
    if not name or POSSESSIVE.match(text, name[-1].end()):  # "I'm Ana's doctor"
        return []
    if _is_capitalised(name[0][0]):
        return name
    # With no capital to go by, a name is a few words that end where an introduction would.
    doing = len(name[0][0]) > 5 and key(name[0][0]).endswith("ing")
    if ended and len(name) <= 3 + sure and (sure or not doing):
        return name
    return name[:1] if sure else []


def _is_capitalised(word: str) -> bool:
    return word[0].isupper() and not word.isupper()
