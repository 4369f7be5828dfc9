"""What a sentence holds in brackets may be somebody else's: "You have a cough (she doesn't know that it is cancer)"."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from bedside.authoring.placing import EXAMINERS, Placed
from bedside.authoring.prose import ASIDE
from bedside.patient.reader import Layout, Reader

_LEAST_WORDS = 3
_LIKELY, _SURE = 0.5, 0.9


def without_asides(placed: Iterable[Placed], reader: Reader) -> Iterator[Placed]:
    """Each aside is read on its own. One that is the examiner's, or a direction, follows its sentence."""
    for one in placed:
        asides = []
        for match in ASIDE.finditer(one.text) if one.kind in ("fact", "opening", "identity", "door", "task") else ():
            inner, rest = match[0][1:-1].strip(), one.text.replace(f" {match[0]}", "")
            cued = any(text in inner for text in one.marked("if"))
            if len(inner.split()) < _LEAST_WORDS or cued or rest == one.text:
                continue
            layouts = Layout(), Layout(opens_line=False)
            read = reader.read_script([(rest, "", layouts[0]), (f"{inner[0].upper()}{inner[1:]}", "", layouts[1])])
            chances = read.sentences[1].kinds
            theirs = sum(chances[kind] for kind in EXAMINERS)
            if max(theirs, chances["manner"]) > _LIKELY:
                aside = Placed(replace(one.sentence, text=inner), "note" if theirs > _LIKELY else "manner")
                asides.append(replace(aside, heading=one.heading, doubted=_LIKELY < theirs < _SURE))
                one = one.reading(rest)
        yield from (one, *asides)
