"""What a sentence holds in brackets may be somebody else's: "You have a cough (she doesn't know that it is cancer)"."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from bedside.authoring.placing import EXAMINERS, Placed
from bedside.authoring.prose import ASIDE, as_sentence, masked
from bedside.patient.reader import Layout, Reader, SentenceKind

_LEAST_WORDS, _CLAUSE = 3, 200  # and characters, at the most
_LIKELY, _SURE = 0.5, 0.8


def without_asides(placed: Iterable[Placed], reader: Reader) -> Iterator[Placed]:
    """Each aside is read on its own. One that is the examiner's, a direction or a cue follows its sentence."""
    for one in placed:
        asides = []
        for aside in _asides(one) if one.kind in ("fact", "opening", "identity", "door", "task") else ():
            inner, rest = aside.strip(" ,;.()[]"), one.text.replace(aside, "")
            cued = aside[-1] in ")]" and any(text in inner for text in one.marked("if"))
            if len(inner.split()) < _LEAST_WORDS:
                continue
            read = reader.read_script([(rest, "", Layout()), (as_sentence(inner), "", Layout(opens_line=False))])
            chances = read.sentences[1].kinds
            theirs, cue = sum(chances[kind] for kind in EXAMINERS), chances["cue"] > chances["manner"]
            if max(theirs, 0 if cued else chances["manner"] + chances["cue"]) > (
                _LIKELY if aside[-1] in ")]" else _SURE
            ):
                kind: SentenceKind = "note" if theirs > _LIKELY else "cue" if cue else "manner"
                doubted = _LIKELY < theirs < _SURE
                asides.append(Placed(replace(one.sentence, text=inner), kind, heading=one.heading, doubted=doubted))
                one = one.reading(rest)
        yield from (one, *asides)


def _asides(one: Placed) -> list[str]:
    """What is in brackets, and a secret's last clause, which may be its cue."""
    found = [f" {match[0]}" for match in ASIDE.finditer(one.text) if f" {match[0]}" in one.text]
    secret = one.reveal in ("asked", "trust") and not found
    last = re.search(r"[,;] [^,;]+?(?=\.?$)", masked(one.text)[-_CLAUSE:]) if secret else None
    cued_before = last and any(text not in f"{last[0]}." for text in one.marked("if"))
    return [last[0]] if last and last[0] in one.text and not cued_before else found
