"""Who the patient is, from the spans that the reader marked."""

import re
import unicodedata
from collections.abc import Sequence
from datetime import date
from typing import Literal

from bedside.authoring.messages import Remark
from bedside.authoring.placing import Placed
from bedside.authoring.prose import split_label
from bedside.cases.schema import Carer, Language, Person
from bedside.patient.details import details
from bedside.patient.reader import ScriptLabels, SpanKind
from bedside.patient.text import data, words

Sex = Literal["female", "male"] | None
STAND_IN_AGE = Remark("stand_in_age", age=40)
_COMES_ALONE_AT, _WORKS_AT = 10, 14  # years
_MONTHS = {"year": 12, "month": 1, "week": 12 / 52, "day": 12 / 365, "hour": 0}
_DATE = re.compile(r"\b(\d{1,4})[-/.](\d{1,2})[-/.](\d{2,4})\b")


def best(placed: Sequence[Placed], kind: SpanKind) -> str | None:
    """The span that the reader is surest of. Of several as sure, the first: it is the fullest."""
    spans = [span for one in placed for span in one.spans if span.kind == kind and words(span.text)]
    if not spans:
        return None
    most = max(span.certainty for span in spans)
    text = next(span.text for span in spans if span.certainty > most - 0.1).strip(' ,;:"“”«»()')
    return text if re.search(r"\b[A-Z]\.$", text) else text.rstrip(".)")


def _name(placed: Sequence[Placed]) -> str:
    """All of it: a field that holds a marked name and nothing but capitalised words is that name."""
    name = re.sub(r"['’]s$", "", best(placed, "name") or "")
    values = (split_label(one.text)[1] for one in placed if one.kind == "identity" and name and name in one.text)
    whole = (value for value in values if re.fullmatch(r"(?:[^\W\da-z][^\W\d]*[.'’-]? ?){1,5}", value))
    return re.sub(r"(?<=\w\w)\.$", "", next(whole, name))


def read_person(
    placed: Sequence[Placed], labels: ScriptLabels, language: Language, today: date, warnings: list[str]
) -> Person:
    listed = data("authoring.prompts", language)
    name = _name(placed)
    if not name:
        warnings.append(Remark("no_name", name=(name := listed["name"])))
    months = _age(placed, language, today)
    if months is None:
        warnings.append(STAND_IN_AGE)
        months = 40 * 12
    relation, carer_name = best(placed, "relation"), best(placed, "carer")
    if not relation and months < 12 * _COMES_ALONE_AT:
        warnings += [] if carer_name else [Remark("no_carer")]
        relation = listed["relation"]
    return Person(
        name=name.title() if name.isupper() else name,
        age=months // 12,
        age_months=months if months < 36 and months != 24 else None,
        sex=labels.sex,
        occupation=best(placed, "job") if months >= 12 * _WORKS_AT else None,
        manner=labels.manner,
        mood=labels.mood,
        carer=Carer(name=carer_name, relation=relation.lower()) if relation else None,
    )


def _age(placed: Sequence[Placed], language: Language, today: date) -> int | None:
    """In months: as stated, or from the date of birth, or else any figure in a line about who they are."""
    born = best(placed, "born") or ""
    stated = months_in(best(placed, "age") or "", language)
    since = _since(born, language, today)
    # Dates go stale, so the stated age holds. But a parent's, beside a child's date of birth, is not the patient's.
    if since is not None and stated is not None and stated - since > 12 * _WORKS_AT:
        return since
    loose = (months_in(one.text.replace(born, ""), language) for one in placed if one.kind == "identity")
    return next((months for months in (stated, since, *loose) if months is not None), None)


def months_in(age: str, language: Language) -> int | None:
    """ "58", "2½", "18/12", "1,5 años" or "two years and 3 months"."""
    age = _DATE.sub(" ", age)
    age = re.sub(r"(\d*) ?([¼½¾])", lambda part: str(int(part[1] or 0) + unicodedata.numeric(part[2])), age)
    age = re.sub(r"(\d+) 1/2\b", r"\1.5", age)
    if share := re.search(r"\b(\d+) ?/ ?(12|52|365|7)\b", age):
        return int(int(share[1]) * {"12": 1, "52": _MONTHS["week"]}.get(share[2], _MONTHS["day"]))
    said = details(age, language)
    spans = [number * _MONTHS[unit] for number, unit in said.amounts if unit in _MONTHS]
    figures = [float(figure.replace(",", ".")) for figure in re.findall(r"\d+(?:[.,]\d+)?", age)] or sorted(
        said.numbers
    )
    months = sum(spans) if spans else 12 * figures[0] if figures else None
    return int(months) if months is not None and months < 121 * 12 else None


def _since(born: str, language: Language, today: date) -> int | None:
    """Day before month, unless only the other way is a date."""
    if figures := _DATE.search(born):
        day, month, year = map(int, figures.groups()[:: -1 if len(figures[1]) == 4 else 1])
        day, month = (month, day) if month > 12 else (day, month)
        year += 0 if year > 99 else 2000 if 2000 + year <= today.year else 1900
    else:
        names, numbers = (
            data("authoring.prompts", language)["months"].split(),
            list(map(int, re.findall(r"\d{1,4}", born))),
        )
        month = next((names.index(word[:3]) + 1 for word in words(born) if word[:3] in names), 1)
        day, year = min(numbers, default=1), max(numbers, default=0)
    months = 12 * (today.year - year) + today.month - month - (today.day < day <= 31)
    return months if 0 <= months < 121 * 12 else None
