"""Questions for the benchmarks that measure time and not rightness."""

from bedside.cases.schema import Case

OPENING = {
    "en": ["Hello, I'm Dr. White.", "What brings you in today?"],
    "es": ["Hola, soy la doctora White.", "¿Qué le trae por aquí?"],
}


def questions_for(case: Case) -> list[str]:
    """A greeting, an open question, and then the checklist's own."""
    return [*OPENING[case.language], *(item.question for item in case.checklist if item.question)]
