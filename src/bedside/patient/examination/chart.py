"""A case's findings, filed under the catalogue by their names and words."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from bedside.cases.schema import Case
from bedside.patient.examination.catalogue import Catalogue, Kind, catalogue, singular, tokens_of
from bedside.patient.language.text import sentences
from bedside.patient.record import Found

_OWN = "case:"  # begins the id of an entry that the catalogue lacks


@dataclass(frozen=True)
class Note:
    """One entry of the case."""

    kind: Kind
    name: str
    text: str
    ids: tuple[str, ...]  # what its name names
    own_words: frozenset[str]  # of its name, where the catalogue doesn't know them all

    @property
    def id(self) -> str:
        return _OWN + "_".join(tokens_of(self.name))


class Chart:
    def __init__(self, case: Case) -> None:
        self.catalogue = listed = catalogue(case.language)
        self.notes = [
            *(_note(listed, "examination", name, value, "vitals") for name, value in case.door.vitals.items()),
            *(_note(listed, "examination", one.name, one.finding) for one in case.examination),
            *(_note(listed, "test", one.name, one.finding) for one in case.results),
        ]

    def called(self, tokens: Sequence[str]) -> list[Note]:
        """The entries that these words ask for by a name of the case's own."""
        said = set(map(singular, tokens))
        # "Blood pressure" is not the entry called "Bloods".
        phrases = [set(map(singular, tokens[one.start : one.end])) for one in self.catalogue.mentions(tokens)]
        named = (note for note in self.notes if note.own_words and note.own_words <= said)
        return [note for note in named if not any(note.own_words < phrase for phrase in phrases)]

    def is_intimate(self, id_: str) -> bool:
        own = (note for note in self.notes if note.id == id_)
        return self.catalogue.is_intimate(id_) or any(map(self._is_private, own))

    def findings(self, id_: str) -> list[Found]:
        if id_.startswith(_OWN):
            notes = [note for note in self.notes if note.id == id_]
            return list(self._shown(id_, [(note, self._open(note, id_)) for note in notes]))
        item, within = self.catalogue[id_], self.catalogue.within
        notes = [note for note in self.notes if not self._is_private(note) or self.is_intimate(id_)]
        filed = [note for note in notes if any(within(one, id_) for one in note.ids)]
        parts = [(note, self._open(note, id_)) for note in filed]
        # Whatever is filed loosely may speak of anything, and the rest is searched only for what has no entry.
        loose = [note for note in notes if note not in filed and (not filed or set(note.ids) <= {"general"})]
        parts += [(note, self._speaking_of(note, id_)) for note in loose]
        if not any(lines for _, lines in parts) and item.group != "signs":
            wholes = {*item.parents, id_.split(".")[0]} - {"vitals", "general"}
            parts = [(note, self._open(note, id_)) for note in notes if note.ids and wholes.issuperset(note.ids)]
        return list(self._shown(id_, parts)) or [Found(kind=item.kind, id=id_, name=item.name, text=None)]

    def _shown(self, id_: str, parts: Sequence[tuple[Note, list[str]]]) -> Iterator[Found]:
        for note, lines in parts:
            if lines:
                text = note.text if lines == _statements(note.text) else " ".join(lines)
                yield Found(kind=note.kind, id=id_, name=note.name, text=text)

    def _open(self, note: Note, id_: str) -> list[str]:
        """Its statements, less those of an intimate examination other than the one agreed to."""
        lines = _statements(note.text)
        if note.kind == "test" or self._is_private(note):
            return lines
        return [line for line in lines if (private := self._private_in(line)) == set() or id_ in private]

    def _speaking_of(self, note: Note, id_: str) -> list[str]:
        listed = self.catalogue
        specimens = [one for one in note.ids if one in listed.specimens]
        if specimens and not any(listed.within(id_, one) for one in specimens):
            return []
        if (note.kind == "test" and listed[id_].kind == "examination") or self._is_private(note):
            return []
        lines = self._open(note, id_)
        return [line for line in lines if any(listed.within(one, id_) for one in _named(line, listed))]

    def _private_in(self, line: str) -> set[str]:
        return set(filter(self.catalogue.is_intimate, _named(line, self.catalogue)))

    def _is_private(self, note: Note) -> bool:
        return note.kind == "examination" and any(map(self.catalogue.is_intimate, note.ids))


@lru_cache(maxsize=4096)
def _note(listed: Catalogue, kind: Kind, name: str, text: str, otherwise: str = "") -> Note:
    tokens = tokens_of(name)
    if kind == "examination" and " ".join(tokens) in listed.text["catch_all"].split(", "):
        return Note(kind, name, text, ("general",), frozenset())
    ids = listed.named(tokens)
    if kind == "test":  # among results, "Kidney and liver" are blood tests
        as_tests = {"abdomen": "liver", "flanks": "renal", "thyroid": "thyroid_tests"}
        tests = (as_tests.get(one, one) if not listed.unknown(tokens) else one for one in ids)
        ids = [one for one in tests if listed[one].kind == "test" or listed[one].group == "signs"]
        if specimens := [one for one in ids if one in listed.specimens]:
            ids = [one for one in ids if any(listed.within(one, specimen) for specimen in specimens)]
    own: list[str] = []
    if listed.unknown(tokens) or not ids:
        own = [word for word in tokens if word not in listed.fillers] or tokens
    return Note(kind, name, text, tuple(ids or filter(None, [otherwise])), frozenset(map(singular, own)))


@lru_cache(maxsize=4096)
def _named(line: str, listed: Catalogue) -> tuple[str, ...]:
    return tuple(listed.named(tokens_of(line)))


def _statements(text: str) -> list[str]:
    return [part for sentence in sentences(text) for part in re.split(r"(?<=;)\s+", sentence)]
