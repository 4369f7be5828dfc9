import pytest

from bedside.cases.schema import Case
from bedside.patient.record import Asked
from bedside.study.labels import propose, words
from tests.support import ask, patient_of

CASE = Case.model_validate(
    {
        "format": 1,
        "language": "en",
        "patient": {"name": "Ana Ruiz", "age": 58, "manner": "guarded"},
        "facts": [
            {"id": "knee", "text": "My right knee has hurt for three months.", "reveal": "volunteered"},
            {"id": "fever", "text": "I have had a fever."},
            {"id": "smoking", "text": "I smoke ten cigarettes a day."},
            {"id": "alcohol", "text": "I drink a bottle of wine a day.", "reveal": "trust"},
        ],
        "rules": [{"id": "travel", "when": "asked", "about": ["travel"], "say": "I went to Peru in June."}],
    }
)


def turn_of(question):
    return ask(patient_of(CASE), "What brings you in today?", question)


@pytest.mark.parametrize(
    ("question", "labels"),
    [
        ("Hello, I'm Sam.", ("introduction", None, None)),
        ("Is it okay if I ask you some questions?", ("introduction", None, None)),
        ("How old are you?", ("introduction", "covered", "explicit")),
        ("What is your date of birth?", ("introduction", "partly", "fabricated")),
        ("Hello. Do you smoke?", ("history", "covered", "explicit")),
        ("You don't smoke, do you?", ("history", "covered", "explicit")),
        ("Any recent travel?", ("history", "covered", "explicit")),
        ("Any cough?", ("history", "not_covered", "implicit")),
        ("What colour is your car?", ("history", "not_covered", "implicit")),
        ("Do you have any pets?", ("history", "not_covered", "fabricated")),
        ("Do you have a fever or a cough?", ("history", "partly", "implicit")),
        ("Do you smoke? Do you have any pets?", ("history", "partly", "fabricated")),
        ("How much alcohol do you drink?", ("history", None, None)),
        ("Any polydipsia?", ("history", None, None)),
        ("Do you smoke? Any polydipsia?", ("history", None, None)),
        ("Could you say that again?", ("exchange", None, None)),
        ("Do you have any questions for me?", ("exchange", None, None)),
        ("I'm sorry to hear that.", ("exchange", None, None)),
        ("Who won the World Cup?", ("exchange", None, None)),
        ("Can I listen to your chest?", ("exchange", None, None)),
        ("Thank you, goodbye.", ("farewell", None, None)),
    ],
)
def test_the_record_of_a_real_turn_proposes_its_labels(question, labels):
    assert propose([turn_of(question)], CASE) == [labels]


@pytest.mark.parametrize(
    ("changes", "labels"),
    [
        ({"wording": "model"}, ("history", "covered", "explicit")),
        ({"wording": "case", "profile": "paper"}, ("history", "covered", "explicit")),
        ({"wording": "model", "profile": "paper"}, ("history", None, None)),
        ({"asks": ()}, ("history", None, None)),
    ],
)
def test_nothing_is_proposed_for_an_answer_that_the_case_did_not_decide(changes, labels):
    assert propose([turn_of("Do you smoke?").model_copy(update=changes)], CASE) == [labels]


@pytest.mark.parametrize(
    ("topics", "labels"), [(("cough",), (None, None)), (("cough", "fever"), ("partly", "explicit"))]
)
def test_a_fact_on_another_subject_does_not_cover_a_question(topics, labels):
    asked = Asked(kind="closed", words="Any cough?", topics=topics, outcome="told", facts=("fever",))
    assert propose([turn_of("Any fever?").model_copy(update={"asks": (asked,)})], CASE)[0][1:] == labels


def test_words_are_counted_between_spaces():
    assert words("Well — I don't take 2.5 mg,\nno ...") == 7
