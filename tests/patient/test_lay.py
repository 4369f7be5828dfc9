import pytest

from bedside.patient.jargon import jargon_in, lay
from bedside.patient.text import data
from bedside.patient.jargon.glossary import spellings


@pytest.mark.parametrize(
    ("language", "text", "said"),
    [
        ("en", "I get dyspnoea on exertion.", "I get shortness of breath when active."),
        ("en", "Dyspnea and myalgias.", "Shortness of breath and muscle pains."),
        ("en", "I had a cholecystectomy.", "I had an operation to remove the gallbladder."),
        ("en", "It was an erythematous patch.", "It was a red patch."),
        ("en", "I have bilateral ankle oedema.", "I have ankle swelling on both sides."),
        ("en", "I have no rhinorrhoea.", "I have no runny nose."),
        ("en", "I get diplopia (double vision).", "I get double vision."),
        ("en", "I get double vision (diplopia).", "I get double vision."),
        ("es", "Tengo una cefalea intensa y continua.", "Tengo un dolor de cabeza intenso y continuo."),
        ("es", "Las mialgias empezaron ayer.", "Los dolores de músculos empezaron ayer."),
        ("es", "Me duele el lado del abdomen.", "Me duele el lado de la barriga."),
        ("es", "Tengo fiebre e ictericia.", "Tengo fiebre y color amarillo en la piel."),
        ("es", "El dolor irradia al cuello.", "El dolor se extiende al cuello."),
    ],
)
def test_a_term_becomes_lay_words_that_fit_their_place(language, text, said):
    assert lay(text, language) == said


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "I take metformin 500 mg for diabetes, and I sob at night."),
        ("en", "My uncle had pulmonary fibrosis."),
        ("es", "Tengo asma y me he cortado la melena."),
    ],
)
def test_a_lay_line_is_unchanged(language, text):
    assert lay(text, language) == text


def test_jargon_is_returned_as_it_was_typed():
    assert jargon_in("Any Haemoptysis, melena or orthopnea?", "en") == ["Haemoptysis", "melena", "orthopnea"]
    assert jargon_in("ha tenido sincopes o diplopia?", "es") == ["sincopes", "diplopia"]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "nausea, palpitations, constipation, hypertension, stools, urine, radiate, abdominal, vertigo"),
        ("en", "menstruation, medication, allergies, chronic"),
        ("es", "náuseas, palpitaciones, hipertensión, heces, se irradia, dolor abdominal, vértigo, mi medicación"),
    ],
)
def test_words_that_patients_know_are_not_jargon(language, text):
    assert jargon_in(text, language) == []


@pytest.mark.parametrize("language", ["en", "es"])
def test_no_lay_words_are_jargon_themselves(language):
    listed = data(language, "lay")
    terms = [term for tier in ("jargon", "formal") for entry in listed[tier].items() for term, _ in spellings(*entry)]
    assert [term for term in terms if jargon_in(lay(term, language), language)] == []
