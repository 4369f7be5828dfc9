"""Whether a text gives the diagnosis away."""

import re

from bedside.cases.schema import Language
from bedside.patient.details import details
from bedside.patient.text import data, fold


def names_diagnosis(text: str, diagnosis: str | None, language: Language) -> bool:
    """Whether it holds all the telling words of the diagnosis, or of one of its alternatives."""
    listed = data("authoring.prompts", language)
    causes, alternatives = (rf"\b(?:{listed[name].replace(' ', '|')})\b" for name in ("causes", "alternatives"))
    main = re.split(rf"[,;:(]| [-–—] |{causes}", fold(diagnosis or ""))[0]
    qualifiers, present = (details(one, language).stems for one in (listed["qualifiers"], text))
    names = (details(name, language).stems - qualifiers for name in re.split(f"/|{alternatives}", main))
    return any(name and name <= present for name in names)
