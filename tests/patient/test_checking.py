"""What is stopped in the model's answer, and what is added to it."""

import pytest

from tests.patient.test_turn import CASE, HOW_LONG, KNEE, UNCOVERED, again
from tests.support import ScriptedChat, ask, case_of, patient_of


@pytest.mark.parametrize(
    ("sentence", "reason"),
    [
        ("My left knee has hurt for three months.", "side"),
        ("My right knee has hurt for five months.", "number"),
        ("My right knee has hurt for three weeks.", "number"),
        ("No, my knee doesn't hurt.", "denial"),
        ("Since I started using cocaine.", "secret"),
        ("*winces* Three months.", "not speech"),
        ("Patient: three months.", "not speech"),
        ("Me duele la rodilla desde hace tres meses.", "language"),
        ("I have had arthralgia for three months.", "jargon"),
    ],
)
def test_a_sentence_that_fails_is_never_given_and_the_cases_wording_is(sentence, reason):
    turn, _ = again(sentence)
    assert (turn.answer, turn.wording) == (KNEE, "case")
    assert [(one.sentence, one.reason) for one in turn.rejected] == [(sentence, reason)]


def test_assent_to_what_the_case_denies_is_stopped():
    turn, _ = again("Yes, I smoke a bit.", question="Do you smoke?")
    assert (turn.answer, turn.rejected[0].reason) == ("I have never smoked.", "assent")


def test_a_direction_is_not_read_aloud():
    case = case_of(KNEE, patient={"attitude": "Fold your arms and stare at the floor."})
    turn = ask(patient_of(case, ScriptedChat("I fold my arms and stare at the floor.")), UNCOVERED)
    assert (turn.rejected[0].reason, turn.wording) == ("direction", "case")


def test_a_fact_that_was_not_asked_for_is_left_off():
    turn, _ = again(f"{KNEE} I take ibuprofen, 400 mg twice a day.")
    assert (turn.answer, turn.facts) == (KNEE, ("f1",))


def test_a_part_that_the_model_drops_is_added():
    turn, _ = again(KNEE, question="How long has your knee hurt? Do you smoke?")
    assert (turn.answer, turn.facts) == (f"{KNEE} I have never smoked.", ("f1", "f3"))


@pytest.mark.parametrize("wrong", ["your left knee has hurt for three months", "the knee has hurt for three weeks"])
def test_the_model_may_not_agree_to_a_wrong_side_or_number(wrong):
    turn = ask(patient_of(CASE, ScriptedChat("Yes, that's it.")), f"So to sum up, {wrong}.")
    assert turn.rejected[0].reason == "assent"
    assert turn.answer.endswith(KNEE)


def test_right_as_a_word_of_agreement_is_no_side():
    patient = patient_of(case_of("My left ear has ached for a week."), ScriptedChat("That's right."))
    assert ask(patient, "Right, so to sum up, a week of earache, is that right?").answer == "That's right."


@pytest.mark.parametrize(
    ("fact", "question", "said"),
    [
        ("It spreads to my jaw but not to my arms.", "Does it spread to the jaw or arms?", "It spreads to my jaw."),
        ("I get short of breath, but I don't sweat.", "Any sweating or breathlessness?", "Short of breath, yes."),
        ("I stripped asbestos with no mask.", "Any dust or asbestos at work?", "Yes, asbestos."),
        ("I'm allergic to penicillin.", "So you're allergic to aspirin?", "It's penicillin, not aspirin."),
        ("I missed my last three blood tests.", "And have you, um, had the tests?", "No. I missed the last three."),
    ],
)
def test_a_right_answer_passes_though_it_or_its_fact_has_a_negation(fact, question, said):
    assert again(said, question=question, case=case_of(fact))[0].answer == said


def test_a_bare_no_to_what_the_case_affirms_is_stopped():
    turn, _ = again("No.", question="Do you take ibuprofen?")
    assert (turn.rejected[0].reason, turn.facts) == ("denial", ("f2",))


def test_a_drug_that_is_not_the_patients_is_stopped():
    case = case_of({"text": "I take ramipril every day.", "section": "drugs"})
    turn, _ = again("I take warfarin.", question="What medicines do you take?", case=case)
    assert (turn.rejected[0].reason, turn.answer) == ("drug", "I take ramipril every day.")


def test_a_no_that_leaves_out_its_exception_is_completed():
    line = "I have no allergies, but codeine once made me violently sick."
    asked = f"Any allergies? Are you allergic to any medicines? {UNCOVERED}"
    turn = ask(patient_of(case_of(KNEE, line), ScriptedChat("No allergies.")), asked)
    assert turn.answer == f"No allergies. {line}"


def test_a_dropped_part_is_added_though_the_answer_is_long():
    said = "Ibuprofen, 400 mg, twice a day."
    turn = ask(patient_of(CASE, ScriptedChat(said)), f"What tablets do you take? {HOW_LONG} {UNCOVERED}")
    assert turn.answer == f"{said} {KNEE}"
