"""The names of a study's labels, in the reader's language and in the order of the paper's figures."""

from django.utils.translation import gettext_lazy as _

CATEGORIES = {
    "introduction": _("Introduction"),
    "history": _("Clinical history"),
    "exchange": _("Interactive exchange"),
    "farewell": _("Farewell"),
}
COVERAGES = {
    "covered": _("Covered by the case"),
    "partly": _("Partly covered by the case"),
    "not_covered": _("Not covered by the case"),
}
BASES = {"explicit": _("Explicit"), "implicit": _("Implicit"), "fabricated": _("Fabricated")}
PLAUSIBILITIES = {  # as section 4.3 names them
    1: _("Very implausible"),
    2: _("Rather implausible"),
    3: _("Plausible, low relevance"),
    4: _("Plausible, relevant for case"),
    5: _("Plausible, highly specific for case"),
}
LEVELS = {
    "preclinical": _("Preclinical student"),
    "clinical": _("Clinical student"),
    "resident": _("Resident"),
    "specialist": _("Specialist"),
    "other": _("Other training"),
}
SEXES = {"female": _("Female"), "male": _("Male"), "other": _("Another sex")}
PROFILES = {"default": _("Bedside’s patient"), "paper": _("The paper’s patient")}
PATIENTS = PROFILES | {"random": _("One of the two, drawn at random for each participant")}
