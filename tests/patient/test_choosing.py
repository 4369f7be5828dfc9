"""Which fact answers, where a near miss would mislead."""

import pytest

from bedside.authoring.script import import_script
from tests.support import ask, case_of, patient_of


def answer(facts, *questions, **rest):
    listed = ({"id": f"f{at}"} | (fact if isinstance(fact, dict) else {"text": fact}) for at, fact in enumerate(facts))
    return ask(patient_of(case_of(*listed, **rest)), *questions).answer


def test_a_narrow_denial_does_not_hide_a_symptom_that_the_patient_has():
    facts = ["My periods are heavy.", "I smoke.", "I have no pain with sex.", "I get pain low in my belly."]
    assert "belly" in answer(facts, "Is it painful?")


def test_a_denial_comes_with_its_exception():
    said = answer(["I have a cough.", "I take no medicines.", "Only a puff of something blue."], "Any medicines?")
    assert "blue" in said
    assert not said.startswith("No")


def test_each_of_two_symptoms_gets_its_answer():
    said = answer(["I have a cough.", "I feel sick to my stomach.", "I have not vomited."], "Any nausea or vomiting?")
    assert "sick" in said
    assert "not vomited" in said


def test_a_feared_operation_is_not_a_past_one():
    facts = ["I have a cough.", "I am worried that I might need an operation."]
    assert answer(facts, "Have you ever had surgery?").startswith("No")


def test_a_patient_who_is_safe_does_not_answer_no():
    assert not answer(["I have a cough.", "There is no violence."], "Do you feel safe at home?").startswith("No")


def test_what_a_relative_has_seen_in_the_patient_is_the_patients():
    assert "pale" in answer(["I have a cough.", "My wife says I am pale."], "Have you been pale?")


def test_wine_is_no_answer_about_coffee():
    assert "wine" not in answer(["I have a cough.", "I drink wine."], "Do you drink coffee?")


def test_a_wrong_onset_is_corrected_from_the_complaint():
    facts = ["My cough came on three hours ago.", {"text": "I started ramipril last week.", "section": "drugs"}]
    assert "three hours" in answer(facts, "What brings you in?", "So this began last week, right?")


def test_a_bare_what_do_you_do_asks_about_work():
    assert "baker" in answer(["I have a cough.", "I am divorced.", "I work as a baker."], "What do you do?")


@pytest.mark.parametrize(
    ("fact", "question"),
    [
        ("Tardo horas en pegar ojo.", "¿Tiene insomnio?"),
        ("Los collares me aprietan.", "¿Tiene algún bulto en el cuello?"),
        ("Se me nubla la vista al levantarme.", "¿Se ha mareado?"),
    ],
)
def test_a_symptom_in_everyday_spanish_is_not_denied(fact, question):
    assert fact[1:] in answer(["Tengo tos.", fact], question, language="es")


def facts_of(script):
    return [fact.text for fact in import_script(script, "case.txt").case.facts]


def test_the_story_may_go_on_in_the_line_of_the_opening():
    script = 'Name: Ann Lee\nAge: 40\nOpening statement: "My head hurts." It began on Monday.\nYou smoke.\n'
    assert facts_of(script) == ["It began on Monday.", "You smoke."]


def test_paper_is_not_always_an_actors_part():
    script = "Nombre: Ana Gil\nEdad: 40 años\nHistoria:\nUsted tiene tos. Ve sangre en el papel.\n"
    assert "Ve sangre en el papel." in facts_of(script)


def test_the_place_of_the_visit_is_no_fact():
    script = "GUION PARA PACIENTE ESTANDARIZADO\nNombre: Ana Gil\nEdad: 40 años\nLugar: Urgencias\nUsted tiene tos.\n"
    assert facts_of(script) == ["Usted tiene tos."]


def test_a_relatives_illness_in_lay_words_is_not_denied():
    facts = ["Tengo tos.", "Mi padre murió de cáncer.", "Mi madre está viva, con azúcar."]
    said = answer(facts, "¿Hay diabéticos en su familia?", language="es")
    assert "azúcar" in said
    assert "No," not in said


def test_what_a_drug_once_caused_gets_no_yes_as_a_symptom_of_today():
    facts = ["I have a cough.", "I smoke.", {"text": "I am allergic to penicillin, which gives me a rash."}]
    assert not answer(facts, "Any rash?").startswith("Yes")
    in_two = {"text": "My only allergy is to penicillin. It gives me a rash.", "section": "allergies"}
    assert not answer([*facts[:2], in_two], "Any rash?").startswith("Yes")
    assert "penicillin" in answer(facts, "Any allergies?", "Do you get a rash?")


def test_breaking_out_in_a_sweat_is_no_rash():
    assert not answer(["I have chest pain.", "I broke out in a cold sweat."], "Any rash?").startswith("Yes")
