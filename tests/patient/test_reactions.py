"""What the patient makes of being told something: by the case's rules, or else by its tone."""

import pytest

from bedside.cases.library import shipped
from tests.patient.test_turn import KNEE, PLAN, UNCOVERED
from tests.support import ScriptedChat, ask, case_of, patient_of


def small(tone):
    chat = ScriptedChat(reply=lambda prompt: tone if prompt.choices else "I'm going to cry.")
    chat.name = "SmolLM3-3B"
    return chat


@pytest.mark.parametrize(
    ("case", "said", "rules"),
    [
        ("gastroscopy", "a thin bendy camera goes thru the mouth", ("tube",)),
        ("phone-urine", "so id like to see you today with a sample.", ("come-in",)),
        ("gastroscopy", "We want to look for inflammation or an ulcer, and to check for cancer.", ()),
        ("phone-urine", "drink plenty and take paracetamol", ()),
        ("phone-urine", "please dont take any more ibuprofen", ("ibuprofen",)),
    ],
)
def test_a_rule_is_set_off_by_its_sense_and_not_by_its_topic(case, said, rules):
    assert ask(patient_of(shipped()[case]), "Any allergies?", said).rules == rules


def test_a_small_model_chooses_how_news_is_taken_and_does_not_word_it():
    answers = {ask(patient_of(case_of(KNEE), small(tone)), PLAN).answer for tone in ("good", "bad", "order")}
    assert len(answers) == 3
    assert not any("cry" in answer for answer in answers)


def test_a_larger_model_reacts_in_its_own_words():
    assert ask(patient_of(case_of(KNEE), ScriptedChat("Every morning, then.")), PLAN).answer == "Every morning, then."


def test_a_question_beside_advice_is_still_answered_on_a_small_model():
    chat = small("order")
    chat.reply = lambda prompt: "Three months."
    assert ask(patient_of(case_of(KNEE), chat), f"{PLAN} How long has your knee hurt?").answer == "Three months."


def test_a_short_sentence_is_not_said_twice_in_one_answer():
    answer = ask(patient_of(case_of(KNEE), ScriptedChat("So what? So what? So what? So what?")), PLAN).answer
    assert answer.count("So what?") <= 2


def test_the_patient_does_not_ask_what_was_just_answered():
    case = case_of(KNEE, plan={"agenda": ["Do I need an X-ray?", "Can I still drive?"]})
    assert ask(patient_of(case), "Any questions?").answer == "Do I need an X-ray?"
    assert (
        ask(patient_of(case), "I will arrange an X-ray of the knee.", "Any questions?").answer == "Can I still drive?"
    )


def test_a_plan_that_ends_in_a_question_gets_a_yes_on_a_small_model():
    assert ask(patient_of(case_of(KNEE), small("bad")), "Hello.", f"{PLAN} Is that all right?").answer.startswith("Yes")


@pytest.mark.parametrize("said", ["You should take penicillin.", "You should take amoxicillin.", "Take some aspirin."])
def test_short_advice_straight_after_an_answer_is_no_question(said):
    case = case_of(KNEE, "I have never smoked.", "I am allergic to penicillin.")
    assert ask(patient_of(case), "Do you smoke?", said).advice == said


def test_a_rule_holds_until_the_doctor_explains():
    rule = {"id": "r", "when": "told", "about": ["an operation"], "say": "No surgery!"}
    patient = patient_of(case_of(KNEE, rules=[rule | {"until": ["a local anaesthetic"], "afterwards": "Go on, then."}]))
    first, again = (ask(patient, "I think you need an operation.").answer for _ in range(2))
    assert (first, again.endswith(" No surgery!")) == ("No surgery!", True)
    assert ask(patient, "I think you need an operation. How long has your knee hurt?").answer == KNEE
    assert ask(patient, "We would do it under a local anaesthetic.").answer == "Go on, then."
    assert "No surgery!" not in ask(patient, "I think you need an operation.").answer


def test_the_model_answers_what_a_rule_leaves_and_is_not_shown_the_rest():
    rule = {"id": "r", "when": "told", "about": ["an operation"], "say": "No surgery!"}
    chat = ScriptedChat(reply=lambda prompt: "Yes, sometimes.")
    said = f"I think you need an operation. {UNCOVERED} Any cough?"
    turn = ask(patient_of(case_of(KNEE, rules=[rule]), chat), said)
    assert turn.answer == "Yes, sometimes. No surgery!"
    assert [one.outcome for one in turn.asks] == ["rule", "improvised", "improvised"]
    assert "operation" not in chat.everything_read and "cough" in chat.everything_read


@pytest.mark.parametrize(
    ("about", "said", "fires"),
    [
        ("an MRI", "I'd like to order an MRI of your knee.", True),
        ("a CT", "I'd like to order a CT of your knee.", True),
        ("a blood test", "We're going to do a blood test.", True),
        ("a blood test", "I'll take your blood pressure.", False),
        ("a CT", "Let's get an x-ray.", False),
    ],
)
def test_a_rule_meets_the_test_that_it_names_and_no_other(about, said, fires):
    case = case_of(KNEE, rules=[{"id": "r", "when": "told", "about": [about], "say": "Must you?"}])
    assert (ask(patient_of(case), said).answer == "Must you?") == fires
