"""The follow-up's case, and a patient who remembers, on the real embedder and reader."""

from dataclasses import replace
from functools import cache

import pytest

from bedside.cases.library import find_case
from bedside.engines.embedding.minilm import MiniLM
from bedside.follow_up.second_visit import second_visit
from bedside.patient.last_visit import LastVisit, Recollection
from bedside.patient.profiles import PROFILES
from tests.support import MODEL_STORE, ScriptedChat, ask, patient_of

DIABETES = find_case("diabetes")
WALK, REFER = "You told me to walk for twenty minutes a day.", "You said you would refer me to the foot clinic."
LAPSED = "I didn't keep it up."
LAST = LastVisit(
    days_ago=42,
    trust=0.3,
    told=("fall",),
    recollections=(
        Recollection(kind="doctor", line="Yes, I remember you, Dr. White.", importance=7),
        Recollection(
            kind="advice",
            line=WALK,
            subject="Walk for twenty minutes a day.",
            fate="lapsed",
            sequel=LAPSED,
            importance=9,
        ),
        Recollection(
            kind="promise", line=REFER, subject="I'll refer you to the foot clinic.", fate="followed", importance=8
        ),
        Recollection(kind="feeling", line="The last visit felt rushed.", importance=7),
    ),
)


@cache
def embedder():
    return MiniLM(MODEL_STORE.fetch_embedder())


def returning(chat=None, conditions=None, **rest):
    return patient_of(second_visit(DIABETES, conditions or {}), chat, embedder=embedder(), last_visit=LAST, **rest)


def text_of(case, id_):
    return next(fact.text for fact in case.facts if fact.id == id_)


def test_each_condition_gives_its_own_outcome_and_nothing_of_the_others():
    advice = DIABETES.follow_up.advice[1]
    for condition in ("followed", "not_followed", "never_told"):
        later, outcome = second_visit(DIABETES, {advice.id: condition}), getattr(advice, condition)
        assert text_of(later, "juice") == outcome.facts[0].text and outcome.results[0] in later.results
        assert later.follow_up is None and not {fact.id for fact in later.facts} & set(DIABETES.follow_up.outdated)


def test_the_old_routine_goes_once_some_advice_has_been_followed():
    assert second_visit(DIABETES, {"juice": "not_followed"}).plan.routine == DIABETES.plan.routine != ()
    assert second_visit(DIABETES, {"juice": "followed"}).plan.routine == ()


def test_a_welcome_back_is_no_goodbye():
    turn = ask(returning(), "Hi Daniel. I'm glad you came back.")
    assert "farewell" not in {one.kind for one in turn.asks} and "Goodbye" not in turn.answer


def test_a_reaction_that_was_settled_is_not_had_again():
    assert "juice" not in {rule.id for rule in second_visit(DIABETES, {}, ["juice"]).rules}


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Do you still remember me?", "Yes, I remember you, Dr. White."),
        ("Remind me, what plan did we come up with last time?", f"{WALK} {REFER}"),
        ("Did I say that I'd refer you to the foot clinic?", REFER),
        ("How did you feel after our first appointment?", "The last visit felt rushed."),
    ],
)
def test_the_last_visit_is_recalled_without_the_chat_model_wording_it(question, answer):
    chat = ScriptedChat(reply=lambda prompt: "yes" if prompt.choices else "Yes, and you doubled my insulin.")
    assert ask(returning(chat), question).answer == answer


def test_the_patient_says_why_advice_was_not_followed():
    patient = returning()
    assert LAPSED in ask(patient, "Did you manage to walk for twenty minutes a day?").answer
    assert ask(patient, "Why not?").answer == LAPSED


def test_advice_that_was_never_given_is_not_agreed_to():
    chat = ScriptedChat(reply=lambda prompt: "no" if prompt.choices else "Yes, I did as you said.")
    assert ask(returning(chat), "Did you take the antibiotics, like I told you to?").answer.startswith(
        "I don't remember"
    )


def test_asked_how_they_have_been_the_patient_tells_what_is_new():
    turn = ask(returning(conditions={"sugar-medicine": "followed"}), "How have you been since I last saw you?")
    assert "readings" in turn.facts and "140" in turn.answer


def test_memories_come_by_the_retriever_and_fade_unless_they_were_acted_on():
    question = "What did we agree at the last visit?"
    recency = {one.text: one.recency for one in ask(returning(), question).memories}
    assert recency[f"{WALK} {LAPSED}"] < 0.001 < 0.1 < recency[REFER]
    default = PROFILES["default"]
    for count, expected in ((1, REFER), (0, "I don't remember us agreeing on anything last time.")):
        profile = replace(default, long_term=replace(default.long_term, k=count))
        assert ask(returning(profile=profile), question).answer == expected


def test_a_secret_that_was_told_last_time_needs_no_trust_now():
    question = "Did you ever fall on the way to the bathroom at night?"
    assert "fall" in ask(returning(), question).facts
    stranger = patient_of(
        second_visit(DIABETES, {}), embedder=embedder(), last_visit=LAST.model_copy(update={"told": ()})
    )
    assert "fall" not in ask(stranger, question).facts


def test_a_students_words_stay_out_of_the_prompt_that_is_kept_on_disk():
    chat = ScriptedChat(reply=lambda prompt: "I see.")
    ask(returning(chat), "Your results are a little better than they were.")
    fixed = [message.text for prompt in chat.prompts for message in prompt.messages[: prompt.fixed]]
    assert fixed and not any("twenty minutes" in text for text in fixed)


def test_an_old_fact_does_not_say_what_was_done_with_advice():
    line = "You told me to take metformin with breakfast."
    told = Recollection(kind="advice", line=line, subject="Take metformin with breakfast.", importance=9)
    last = LAST.model_copy(update={"recollections": (told,)})
    patient = patient_of(second_visit(DIABETES, {}), embedder=embedder(), last_visit=last)
    assert ask(patient, "Did you start the metformin?").answer == line
