"""What one cell of a survey's spreadsheet says, in any of Bedside's languages: an answer, or the item that it heads."""

import re
from functools import cache, lru_cache
from itertools import product

from bedside.patient.text import fold
from bedside.study import cuq
from bedside.study.words import LANGUAGES, words_for

_NUMBER = re.compile(r"[-+]?\d{1,15}(?:[.,]\d+)?")
_CODED = re.compile(r"([^\d-]*?|\D*[a-z]\D*?)0?([1-5])(?:[.,]0+)?(\D*)")  # 4, 4 - Agree, Agree (4), but not -4
_AFTER_THE_STEM = re.compile(r".*(?:\[(?=.*[^\W\d]{3})| - |->)", re.DOTALL)  # of a grid: "Rate each [It was...]"


def plain(cell: str) -> str:
    return " ".join(re.findall(r"[^\W\d_]+|\d+", fold(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cell))))


def number(cell: str) -> float | None:
    return float(cell.replace(",", ".")) if _NUMBER.fullmatch(cell) else None


@lru_cache(maxsize=4096)
def answer(cell: str) -> int | None:
    """From 1 to 5. A number whose label says something else, as in "1 - Strongly agree", is no answer."""
    text = re.sub(r"(?<=\d)e\+?0+$", "", fold(cell))  # 4.00E+00
    coded = _CODED.fullmatch(text) if len(text) < 100 else None
    if not coded:
        return _worded().get(_letters(text))
    value, label = int(coded[2]), coded[1] + coded[3]
    return value if not label.strip("'\" ()[]") or label == "." or _worded().get(_letters(label)) == value else None


def published_item(heading: str) -> int | None:
    """The item, from 1, whose wording in Bedside is in the heading."""
    text = _letters(fold(heading))
    found = {item for wording, item in _published().items() if wording in text}
    return found.pop() if len(found) == 1 else None


@lru_cache(maxsize=4096)
def item(heading: str) -> int | None:
    """The same, in any wording or translation."""
    if published := published_item(heading):
        return published
    text = plain(_AFTER_THE_STEM.sub("", heading[:1000], count=1))
    return next((item for item, cue in _cues().items() if cue.search(text)), None)


def is_a(kind: str, cell: str) -> bool:
    """Whether the cell is of a kind that survey.yaml lists. Only `other` looks beyond the first word."""
    return bool((_kind(kind).search if kind == "other" else _kind(kind).match)(plain(cell)))


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))


@cache
def _worded() -> dict[str, int]:
    phrases: dict[str, int] = {}
    for language in LANGUAGES:
        listed = words_for(language, "survey")
        phrases |= dict.fromkeys(listed["neutral"], 3)
        for side, mild, strong in (("disagree", 2, 1), ("agree", 4, 5)):
            degrees = dict.fromkeys(["", *listed["mildly"]], mild) | dict.fromkeys(listed["strongly"], strong)
            for speaker, verb, degree in product(["", *listed["speaker"]], listed[side], degrees):
                if not (degree and re.match(r"(no|do)\b|don't", verb)):  # "don't agree completely" is no extreme
                    phrases[speaker + degree + verb] = phrases[speaker + verb + degree] = degrees[degree]
    return {_letters(phrase): value for phrase, value in phrases.items()}


@cache
def _published() -> dict[str, int]:
    return {_letters(fold(text)): at for language in LANGUAGES for at, text in enumerate(cuq.items(language), 1)}


@cache
def _cues() -> dict[int, re.Pattern[str]]:
    listed = [words_for(language, "survey")["items"] for language in LANGUAGES]
    return {int(item): _any_of([cues[item] for cues in listed]) for item in listed[0]}


@cache
def _kind(kind: str) -> re.Pattern[str]:
    return _any_of([pattern for language in LANGUAGES for pattern in words_for(language, "survey")[kind]])


def _any_of(patterns: list[str]) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(patterns)})")
