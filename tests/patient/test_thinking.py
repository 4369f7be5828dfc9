import pytest

from bedside.patient.models import ModelError, YieldedError
from bedside.patient.profiles import PROFILES
from tests.support import Kept, ScriptedChat, ask, case_of, patient_of

KNEE = {"text": "My right knee has hurt for three months.", "importance": 8, "reveal": "volunteered"}
SECRET = {"text": "I use cocaine at weekends.", "importance": 9, "reveal": "trust"}
PLAN = {
    "routine": [{"at": "08:00", "does": "I take my blood pressure tablet"}, {"at": "17:00", "does": "I go swimming"}],
    "agenda": ["Will I need an operation?"],
}


def mind(rating="7", insights=("The doctor listens to me. (1, 2)",), plan="I will walk every day."):
    """A model that says its cue when speaking, and these things when thinking."""
    left = list(insights)

    def reply(prompt):
        last = prompt.messages[-1].text
        if prompt.choices:
            return rating
        if "question(s)" in last:
            return "Does the doctor listen?"
        if "conclusion(s)" in last:
            return left.pop(0) if left else ""
        return plan if prompt.background else last.rpartition("[")[2].rstrip("]")

    return ScriptedChat(reply=reply)


def think_it_through(patient):
    return list(iter(patient.think, None))


def talk(patient, turns):
    for _ in range(turns):
        ask(patient, "Does your knee hurt?")
        think_it_through(patient)


def test_the_model_rates_each_exchange():
    patient = patient_of(case_of(KNEE), mind(rating="9"))
    talk(patient, 1)
    [said] = patient.stream.of("said")
    assert (said.importance, said.rated, said.evidence) == (9, True, ("case:f1",))


def test_a_fact_is_rated_once_and_not_once_an_interview():
    case, ratings, second = case_of("My knee hurts.", plan=PLAN), Kept(), mind()
    think_it_through(patient_of(case, mind(rating="4"), ratings=ratings))
    patient = patient_of(case, second, ratings=ratings)
    assert think_it_through(patient) == []
    assert (patient.stream["case:f1"].importance, second.prompts) == (4, [])


@pytest.mark.parametrize("reply", ["Very important", "0", "250", ModelError("blocked", "filtered")])
def test_a_reply_that_is_no_rating_leaves_the_first_guess_and_thinking_goes_on(reply):
    patient = patient_of(case_of(KNEE, plan=PLAN), mind(rating=reply))
    talk(patient, 1)
    assert patient.stream.of("said")[0].importance == 8


def test_reflection_waits_until_importance_passes_twenty():
    patient = patient_of(case_of(KNEE, plan=PLAN), mind(rating="10"))
    talk(patient, 2)
    assert patient.stream.of("reflection") == []
    talk(patient, 1)
    [insight] = patient.stream.of("reflection")
    assert insight.text == "The doctor listens to me."
    assert len(insight.evidence) == 2
    assert all(patient.stream[id_].source == "said" for id_ in insight.evidence)


def test_an_insight_can_rest_on_an_earlier_one():
    chat = mind(rating="10", insights=["The doctor listens to me. (1)", "The doctor can be trusted. (1, 2, 3, 4)"])
    patient = patient_of(case_of(KNEE, plan=PLAN), chat)
    talk(patient, 6)
    assert "reflection:1" in patient.stream["reflection:2"].evidence


def test_an_insight_colours_later_answers():
    chat = mind(rating="10")
    patient = patient_of(case_of(KNEE, plan=PLAN), chat)
    talk(patient, 3)
    turn = ask(patient, "Do you think the doctor listens to you?")
    assert "The doctor listens to me." in [memory.text for memory in turn.memories]
    assert "The doctor listens to me." in chat.prompts[-1].messages[-1].text


@pytest.mark.parametrize(
    "insight",
    [
        "I have haemoptysis. (1)",
        "I have had it for 9 years. (1)",
        "The doctor is rude to you. (1)",
        "She listens.",
        "She listens. (9)",
    ],
)
def test_an_insight_with_jargon_a_figure_or_no_evidence_is_dropped(insight):
    patient = patient_of(case_of(KNEE, plan=PLAN), mind(rating="10", insights=[insight]))
    talk(patient, 3)
    assert patient.stream.of("reflection") == []


def test_a_thought_that_gives_way_changes_nothing_and_is_taken_up_again():
    chat = mind(rating="9")
    patient = patient_of(case_of(KNEE, plan=PLAN), chat)
    ask(patient, "Does your knee hurt?")
    chat.replies = [YieldedError()]
    with pytest.raises(YieldedError):
        patient.think()
    assert not patient.stream["said:1"].rated
    assert patient.think().memories[0].importance == 9


@pytest.mark.parametrize("profile", PROFILES)
def test_neither_the_key_nor_an_unearned_fact_reaches_any_prompt(profile):
    chat = mind(rating="10")
    attitude = {"attitude": "Ashamed of the cocaine."}
    case = case_of(KNEE, SECRET, patient=attitude, key={"diagnosis": "Meniscal tear"}, notes=["Think of the meniscus."])
    patient = patient_of(case, chat, profile=PROFILES[profile])
    for question in ("What brings you in?", "Tell me more.", "Do you keep pigeons?", "You should rest."):
        ask(patient, question)
        think_it_through(patient)
    assert "knee" in chat.everything_read
    assert not any(word in chat.everything_read.lower() for word in ("cocaine", "menisc"))


def test_the_routine_and_agenda_are_memories():
    plans = [memory.text for memory in patient_of(case_of(KNEE, plan=PLAN)).stream.of("plan")]
    assert plans[0] == "At 08:00 I take my blood pressure tablet."
    assert plans[-1] == "I mean to ask: Will I need an operation?"


@pytest.mark.parametrize(("time", "state"), [("10:00", "That is done for today."), ("7:00", "Not yet today.")])
def test_the_model_is_told_whether_the_eight_oclock_dose_has_been_taken(time, state):
    chat = mind()
    patient_of(case_of(KNEE, plan=PLAN, door={"time": time}), chat).warm()
    assert f"At 08:00 I take my blood pressure tablet. {state}" in chat.warmed[0][0].text


def test_the_agenda_is_raised_once_when_questions_are_invited():
    patient = patient_of(case_of(KNEE, plan=PLAN))
    assert ask(patient, "Do you have any questions for me?").answer == "Will I need an operation?"
    assert "operation" not in ask(patient, "Any other questions?").answer


def test_the_model_plans_an_agenda_for_a_case_without_one():
    patient = patient_of(case_of(KNEE), mind(plan="Will my knee get better?"))
    think_it_through(patient)
    assert ask(patient, "Do you have any questions?").answer == "Will my knee get better?"


def test_the_model_revises_the_plan_on_advice():
    patient = patient_of(case_of(KNEE, plan=PLAN), mind(plan="I will take the tablet at night."))
    ask(patient, "I'd like you to take the blood pressure tablet at night.")
    think_it_through(patient)
    assert patient.stream["plan:revision:1"].evidence == ("heard:1", "plan:routine:0")
    assert patient.stream["plan:revision:1"].text == "I will take the tablet at night."


def test_a_revision_that_adds_a_dose_gives_way_to_the_doctors_own_words():
    patient = patient_of(case_of(KNEE, plan=PLAN), mind(plan="I will take 80 mg of the tablet at night."))
    ask(patient, "You should take the tablet at night.")
    think_it_through(patient)
    assert "You should take the tablet at night." in patient.stream["plan:revision:1"].text
