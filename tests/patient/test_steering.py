"""Follow-ups, purposes, wrong dates and pleasantries, as students really type them."""

import pytest

from tests.support import ask, case_of, patient_of

TABLETS = ["My feet burn.", "I have diabetes.", "I smoke.", "I take metformin twice a day.", "I take ramipril."]
PASTILLAS = ["Me arden los pies.", "Tengo diabetes.", "Fumo.", "Tomo metformina dos veces al día.", "Tomo enalapril."]


def turn(facts, *questions, language="en"):
    return ask(patient_of(case_of(*facts, language=language)), *questions)


@pytest.mark.parametrize(
    ("language", "facts", "question"),
    [("en", TABLETS, "what do you take for your sugar"), ("es", PASTILLAS, "y que toma para el azucar?")],
)
def test_an_illness_leads_to_its_medicine_though_the_fact_does_not_name_it(language, facts, question):
    assert turn(facts, question, language=language).facts == ("f4",)


@pytest.mark.parametrize(
    ("language", "facts", "questions"),
    [
        ("en", TABLETS, ["Do you take metformin?", "What's that for?"]),
        ("es", PASTILLAS, ["toma metformina?", "para que es eso?"]),
    ],
)
def test_a_medicine_leads_back_to_its_illness(language, facts, questions):
    assert turn(facts, *questions, language=language).facts == ("f2",)


def test_a_purpose_that_the_case_gives_is_not_guessed():
    facts = ["I have a cough.", "I had a heart attack.", "To thin my blood I take aspirin."]
    assert turn(facts, "Why do you take aspirin?").facts == ("f3",)


def test_a_medicine_that_is_not_taken_is_given_no_purpose():
    assert (
        "f2"
        not in turn(["I have a cough.", "I had a stroke."], "What brings you in?", "Why do you take warfarin?").facts
    )


def test_a_denied_medicine_is_not_passed_over_for_another():
    assert "f6" in turn([*TABLETS, "I have never used insulin."], "Do you take insulin for your diabetes?").facts


def test_a_follow_up_stays_with_the_medicine():
    facts = [*PASTILLAS, "El ardor me da todos los días."]
    assert turn(facts, "toma metformina?", "se la toma todos los dias?", language="es").facts == ("f4",)


def test_a_follow_up_stays_with_the_habit():
    facts = ["I get a headache every day.", "I drink three glasses of wine a week."]
    assert turn(facts, "Do you drink?", "every day?").facts == ("f2",)


def test_what_was_denied_is_not_measured_by_another_fact():
    assert not turn(["I have a cough.", "I live with my 2 sons."], "Have you gained weight?", "how much").facts


def test_a_follow_up_turns_to_the_fact_with_its_detail():
    facts = ["I bleed a lot.", "On heavy days I need six pads.", "The other days I need one for light spotting."]
    assert turn(facts, "How many pads?", "And on the lighter days?").facts == ("f3",)


def test_another_part_of_the_body_is_asked_about_the_same_trouble():
    facts = ["I have tingling in my feet.", {"text": "I have no tingling in my hands.", "reveal": "asked"}]
    assert turn(facts, "What brings you in?", "How about your knees or hands?").facts == ("f2",)


def test_a_bare_age_is_that_of_the_relative_just_spoken_of():
    facts = ["Tengo tos.", "Tengo un hijo de 17 años.", "Mi madre tuvo un infarto a los 60 años."]
    assert turn(facts, "su mama tuvo un infarto?", "a que edad", language="es").facts == ("f3",)


def test_a_hangover_is_not_answered_with_the_pain():
    assert not turn(["El dolor es como pisar arena."], "ha tenido guayabo ultimamente", language="es").facts


@pytest.mark.parametrize("claim", ["entonces llevas un año asi, verdad?", "eso es de ayer, cierto?"])
def test_a_wrong_date_is_corrected_by_the_fact_that_has_the_date(claim):
    facts = ["Me duelen los pies.", "El dolor comenzó en los dedos.", "El dolor empezó hace seis meses."]
    assert turn(facts, "que le pasa", claim, language="es").facts == ("f3",)


def test_a_wrong_date_is_not_agreed_to_because_something_else_has_it():
    facts = ["I have trouble sleeping.", "It started a month ago.", "I have been widowed for a year."]
    said = turn(facts, "What brings you in?", "so its been about a year, right?").answer
    assert said.startswith("No")
    assert "month" in said


def test_the_left_is_a_side():
    assert turn(["The pain is on the right side."], "its on the left, correct?").answer.startswith("No")


def test_a_sons_wife_is_not_the_patients():
    facts = ["I have a cough.", "I live alone.", "I have a son who lives in Leeds with his wife."]
    assert turn(facts, "So you live with your wife?").facts == ("f2",)


def test_a_line_that_leans_on_the_one_before_does_not_stand_alone():
    aside = {"text": "My mother went through it at 53.", "follows": "f2"}
    facts = ["I have a cough.", "I have not had the menopause.", aside, "My father has diabetes."]
    assert turn(facts, "Does anything run in your family?").facts == ("f4",)
    assert turn(facts, "How is your mother?").facts == ("f2", "f3")


@pytest.mark.parametrize(
    ("language", "words", "kind"),
    [
        ("es", "Debe de dolerle mucho.", "empathy"),
        ("es", "no debe ser facil", "empathy"),
        ("es", "le duele solo la derecha no?", "leading"),
        ("es", "le duele o no?", "closed"),
        ("en", "That must hurt a lot.", "empathy"),
        ("en", "You must be exhausted.", "empathy"),
        ("en", "You must stop smoking.", "advice"),
        ("en", "and your shoulder?", "closed"),
        ("en", "hi whats wrong", "open"),
    ],
)
def test_what_the_doctor_is_doing(language, words, kind):
    assert turn(TABLETS if language == "en" else PASTILLAS, words, language=language).asks[-1].kind == kind


@pytest.mark.parametrize(
    ("language", "greeting", "farewell", "called"),
    [
        ("es", "soy la doctora Gómez", "adios", "doctora Gómez"),
        ("es", "buenas soy la dra perez", "adios", "doctora Perez"),
        ("es", "soy la doctora de turno", "adios", "Dr. White"),
        ("en", "hi im dr patel", "bye", "Dr. Patel"),
    ],
)
def test_the_doctor_is_called_as_they_introduced_themselves(language, greeting, farewell, called):
    facts = TABLETS if language == "en" else PASTILLAS
    assert called in turn(facts, greeting, language=language).answer
    assert called in turn(facts, greeting, "ok", farewell, language=language).answer


def test_a_question_about_now_gets_the_fact_about_now():
    facts = ["I get chest pain.", "The last chest pain was last night.", "I have no chest pain right now."]
    assert turn(facts, "What brings you in?", "Do you have chest pain now?").answer.startswith("No")


def test_a_lost_pleasure_is_not_introduced_with_yes():
    answer = turn(["I feel low.", "I've lost interest in everything."], "Do you still enjoy things?").answer
    assert answer == "I've lost interest in everything."


def test_a_fact_about_now_does_not_deny_what_comes_at_other_times():
    facts = ["My cholesterol is high.", "I get a tightness in my chest.", "I have no chest pain right now."]
    told = turn(facts, "Any chest pain?")
    assert (told.facts, told.answer.startswith("No")) == (("f2",), False)


def test_the_reason_given_for_a_question_is_not_what_it_asks():
    facts = ["My hands hurt.", {"text": "I borrowed my mother's treatment.", "reveal": "asked"}, "I smoke."]
    assert turn(facts, "Some treatments matter for this, so may I ask whether you smoke?").facts == ("f3",)


def test_it_is_the_complaint_again_after_a_question_that_led_nowhere():
    facts = [
        {"text": "I have a bad pain in my belly.", "reveal": "volunteered"},
        "I have never been pregnant.",
        "I live with two friends.",
        {"text": "I took paracetamol for the pain at midnight.", "reveal": "asked"},
    ]
    asked = ["What brings you in?", "could you be pregnant?", "what have you tried for it"]
    assert turn(facts, *asked).facts == ("f4",)


def test_illness_at_home_is_not_who_lives_there():
    answer = turn(["I have a cough.", "I live with two friends."], "has anyone at home had similar?")
    assert (answer.facts, answer.asks[0].outcome) == ((), "denied")
