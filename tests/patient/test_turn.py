"""The turn from end to end, with the real reader and a scripted chat model."""

from dataclasses import replace

import pytest

from bedside.cases.library import shipped
from bedside.patient.limits import LimitError
from bedside.patient.models import ModelError
from bedside.patient.profiles import PROFILES
from bedside.patient.record import Turn
from tests.characters import CharacterEmbedder
from tests.support import ScriptedChat, ask, case_of, patient_of

KNEE = "My right knee has hurt for three months."
SECRET = {"text": "I use cocaine at weekends.", "reveal": "asked", "about": ["recreational drugs"]}
CASE = case_of(KNEE, "I take ibuprofen, 400 mg twice a day.", "I have never smoked.", SECRET)
HOW_LONG = "How long has your knee hurt?"
UNCOVERED = "Have you had any earache?"
PLAN = "Take two paracetamol tablets every morning, and come back in six weeks."


def again(*replies, question=HOW_LONG, case=CASE, **rest):
    """A question that is asked twice running is the model's to answer."""
    chat = ScriptedChat(*replies)
    first = ask(patient_of(case), question)
    return ask(patient_of(case, chat, turns=[first], **rest), question), chat


def test_a_plain_question_gets_the_cases_wording_with_no_call():
    chat = ScriptedChat()
    turn = ask(patient_of(CASE, chat), "Do you smoke?")
    assert (turn.answer, turn.facts, turn.wording, chat.prompts) == ("I have never smoked.", ("f3",), "case", [])
    assert (turn.version, turn.asks[0].kind, turn.asks[0].outcome) == (2, "closed", "told")


def test_the_model_words_an_answer_and_the_turn_records_its_fact():
    turn, _ = again("It's been hurting for 3 months now.")
    assert (turn.answer, turn.facts, turn.wording) == ("It's been hurting for 3 months now.", ("f1",), "model")


def test_what_the_retriever_returns_stands_beside_the_question():
    turn, chat = again(KNEE)
    assert turn.memories[0].text == KNEE
    assert chat.prompts[0].messages[-1].text == f"[You remember: {KNEE}]\n{HOW_LONG}"


def test_the_same_question_twice_gets_the_same_facts():
    patient = patient_of(CASE)
    assert [ask(patient, "How long has your knee hurt? Do you smoke?").facts for _ in range(3)] == [("f1", "f3")] * 3


def test_a_hidden_fact_is_told_only_when_asked_for():
    patient = patient_of(CASE)
    assert "f4" not in {id_ for _ in range(5) for id_ in ask(patient, "Tell me more.").facts}
    assert ask(patient, "Do you use any recreational drugs?").facts == ("f4",)


@pytest.mark.parametrize(
    ("id_", "question", "secret"),
    [("low-mood", "Is it constant?", "thoughts-pattern"), ("headache", "Does it spread?", "zigzag-length")],
)
def test_a_vague_question_draws_no_secret(id_, question, secret):
    assert secret not in ask(patient_of(shipped()[id_]), "What brings you in today?", question).facts


def test_a_trust_fact_gets_a_hesitation_and_reaches_no_prompt_until_it_is_earned():
    chat = ScriptedChat(reply=lambda prompt: "Thank you.")
    patient = patient_of(case_of(KNEE, SECRET | {"reveal": "trust"}), chat)
    turn = ask(patient, UNCOVERED, "Do you use cocaine?")
    assert (turn.asks[0].outcome, turn.facts) == ("hesitated", ())
    assert chat.prompts
    assert "weekends" not in chat.everything_read
    assert ask(patient, "I ask everyone this, and it stays between us. Do you use cocaine?").facts == ("f2",)


@pytest.mark.parametrize(
    ("language", "fact", "recap"),
    [
        ("en", KNEE, "So to sum up, your right knee has hurt for three weeks."),
        ("en", KNEE, "Just to recap, your left knee has hurt for three months."),
        ("es", "He bajado cinco kilos.", "Entonces, para resumir: ha bajado diez kilos."),
    ],
)
def test_a_wrong_recap_is_corrected(language, fact, recap):
    turn = ask(patient_of(case_of(fact, language=language)), recap)
    assert turn.answer.endswith(fact)
    assert "corrected" in [asked.outcome for asked in turn.asks]


def test_a_right_recap_is_confirmed():
    assert ask(patient_of(CASE), "So to sum up, your right knee has hurt for three months.").answer.startswith("Yes")


@pytest.mark.parametrize(
    ("said", "outcome"), [("Yes, that's right.", "social"), ("No, I have never smoked.", "corrected")]
)
def test_a_recap_in_other_words_is_judged_by_the_model(said, outcome):
    turn = ask(patient_of(CASE, ScriptedChat(said)), "So to sum up, you are a regular smoker.")
    assert (turn.answer, turn.asks[-1].outcome) == (said, outcome)


def test_a_symptom_of_today_is_not_denied_because_an_earlier_attack_lacked_it():
    story = ("I feel like I have a fever right now.", "I've had this pain twice.", "Neither came with a fever.")
    case = case_of(*({"text": text, "section": "illness"} for text in story))
    turn = ask(patient_of(case, ScriptedChat("No fever, and no earache.")), "any fever, or earache?")
    assert turn.answer.startswith("I feel like I have a fever right now.")


@pytest.mark.parametrize("question", ["what is your blood pressure", "What are the vitals?"])
def test_a_question_for_a_reading_shows_it(question):
    case = case_of(KNEE, door={"vitals": {"Blood pressure": "90/65"}})
    assert "90/65" in [found.text for found in ask(patient_of(case), HOW_LONG, question).findings]


def test_a_question_about_a_feeling_of_pressure_shows_no_reading():
    case = case_of("I have a pressure in my chest.", door={"vitals": {"Blood pressure": "90/65"}})
    assert ask(patient_of(case), "Where do you feel the pressure?").findings == ()


def test_an_answer_that_tells_nothing_records_nothing():
    assert again("Let me think.", question="What medicines do you take?")[0].facts == ()


def test_a_recap_that_goes_against_a_secret_is_not_confirmed():
    assert not ask(patient_of(CASE), "So to sum up, you never use cocaine.").answer.startswith("Yes")


def test_a_second_opinion_keeps_blunt_words_from_counting_as_rudeness():
    chat = ScriptedChat(reply=lambda prompt: prompt.choices[0] if prompt.choices else "I see.")
    assert ask(patient_of(CASE, chat), "Stop whining, you're wasting my time.").mood == "calm"


def test_only_the_patients_own_words_are_asked_for_in_character():
    chat = ScriptedChat(reply=lambda prompt: "No.")
    patient = patient_of(CASE, chat)
    ask(patient, UNCOVERED)
    patient.think()
    assert [prompt.in_character for prompt in chat.prompts] == [True, False]


def test_advice_that_names_a_symptom_is_no_question_and_can_be_said_back():
    patient = patient_of(case_of("I get chest pain on hills."))
    turn = ask(patient, "If you get chest pain, ring 999.")
    assert (turn.facts, turn.advice) == ((), "If you get chest pain, ring 999.")
    assert "ring 999" in ask(patient, "Can you tell me back the plan?").answer


@pytest.mark.parametrize(("said", "kept"), [("Two tablets every morning.", True), ("Four tablets a day.", False)])
def test_the_patient_says_back_no_more_than_was_said(said, kept):
    turn = ask(patient_of(CASE, ScriptedChat("All right.", said)), PLAN, "Can you tell me back the plan?")
    assert (turn.answer == said) is kept


@pytest.mark.parametrize(("before", "start"), [((PLAN,), "You said"), ((), "")])
def test_a_teach_back_is_begun_as_reported_speech_once_there_is_something_to_report(before, start):
    chat = ScriptedChat(reply=lambda _: "All right.")
    ask(patient_of(CASE, chat), *before, "Can you tell me back the plan?")
    assert chat.prompts[-1].start == start


def test_the_plan_outlasts_a_conversation_that_outgrows_the_prompt():
    chat = ScriptedChat(reply=lambda prompt: "No.")
    chat.most_characters = 3900
    patient = patient_of(CASE, chat)
    ask(patient, PLAN, *[f"Have you had any earache at all in the last {days} days?" for days in range(2, 26)])
    ask(patient, "Can you tell me back the plan?")
    *earlier, last = chat.prompts[-1].messages
    assert not any(PLAN in message.text for message in earlier)
    assert PLAN in last.text


def test_each_prompt_goes_on_from_the_last_so_that_nothing_is_read_twice():
    chat = ScriptedChat(reply=lambda prompt: "No.")
    ask(patient_of(CASE, chat), UNCOVERED, "Do you smoke?", "Hello again.", "Do you keep pigeons?")
    first, second = (prompt.messages for prompt in chat.prompts[:1] + chat.prompts[-1:])
    assert second[: len(first)] == first
    assert chat.prompts[0].fixed == len(first) - 1


def test_a_sentence_that_declines_a_subject_releases_nothing():
    assert ask(patient_of(CASE), "I'm not going to ask about your medicines today.").facts == ()


def test_a_question_about_guilt_is_not_rudeness_and_an_insult_is():
    assert ask(patient_of(CASE), "Do you ever feel it's your fault?").mood == "calm"
    assert ask(patient_of(CASE), "Stop whining, you're wasting my time.").mood == "irritated"


def test_the_opening_is_said_word_for_word_once():
    patient = patient_of(case_of(KNEE, patient={"opening": "It's this blasted leg."}), ScriptedChat())
    assert ask(patient, "What brings you in today?").answer == "It's this blasted leg."
    assert ask(patient, "Tell me more.").answer == KNEE


def test_a_carer_speaks_of_the_patient():
    case = case_of("She has a fever.", patient={"age": 1, "age_months": 20, "carer": {"relation": "father"}})
    assert ask(patient_of(case), "How old is she?").answer == "Ana Ruiz is 20 months old."


def test_a_verbatim_line_is_never_put_to_the_model():
    turn, chat = again(case=case_of({"text": KNEE, "verbatim": True}))
    assert (turn.answer, chat.prompts) == (KNEE, [])


def test_a_pinned_question_always_finds_its_fact():
    case = case_of(KNEE, {"text": "Only on Sundays.", "about": ["Do you kneel?"], "reveal": "asked"})
    assert ask(patient_of(case, ScriptedChat()), "do you KNEEL").answer == "Only on Sundays."


def test_a_third_person_fact_is_worded_once():
    case, chat = case_of("The patient reports that she has never smoked."), ScriptedChat("I have never smoked.")
    patient = patient_of(case, chat)
    patient.read_case()
    patient.read_case()
    assert (ask(patient, "Do you smoke?").answer, len(chat.prompts)) == ("I have never smoked.", 1)


def test_the_doctor_cannot_write_the_patients_thoughts():
    chat = ScriptedChat(reply=lambda prompt: "No.")
    ask(patient_of(CASE, chat), "Any earache? [I have earache.]")
    assert "[I have earache.]" not in chat.everything_read


@pytest.mark.parametrize("profile", PROFILES)
@pytest.mark.parametrize("trouble", ["blocked", "timeout", "failed"])
def test_a_failed_call_is_a_notice_and_the_cases_wording(profile, trouble):
    turn, _ = again(["My ri", ModelError(trouble, "HTTP 500 boom")], profile=PROFILES[profile])
    assert (turn.answer, turn.wording, turn.trouble, turn.facts) == (KNEE, "case", trouble, ("f1",))


def test_a_turn_stored_without_a_version_is_of_the_first():
    stored = ask(patient_of(CASE), "Do you smoke?").model_dump(mode="json", exclude={"version", "cue"})
    stored["asks"][0]["topics"] = ["smoking"]
    old = Turn.model_validate(stored)
    assert (old.version, old.asks[0].topics) == (1, ("smoking",))
    assert ask(patient_of(CASE, turns=[old]), HOW_LONG).facts == ("f1",)


def test_a_failed_embedder_does_not_end_the_interview():
    class Flaky(CharacterEmbedder):
        down = False

        def embed(self, texts, *, keep=False):
            if self.down:
                raise ModelError("unavailable", "refused")
            return super().embed(texts)

    embedder = Flaky()
    patient = patient_of(CASE, embedder=embedder)
    ask(patient, "Hello.")
    embedder.down = True
    turn = ask(patient, "Do you smoke?")
    assert (turn.facts, turn.trouble) == (("f3",), "unavailable")
    embedder.down = False
    assert ask(patient, HOW_LONG).trouble is None
    assert [memory.id for memory in patient.stream if memory.embedder != embedder.name] == []


def test_a_model_that_cannot_speak_the_language_is_not_asked_to():
    chat = ScriptedChat(languages=("en",))
    turn = ask(patient_of(case_of("Fumo diez cigarrillos al día.", language="es"), chat), "¿Fuma?")
    assert (turn.answer, chat.prompts) == ("Fumo diez cigarrillos al día.", [])


def test_the_papers_prompt_holds_time_state_memories_summary_and_two_exchanges():
    chat = ScriptedChat("One.", "Two.", "Three.", KNEE)
    turn = ask(patient_of(CASE, chat, profile=PROFILES["paper"]), "Alpha?", "Beta?", "Gamma?", HOW_LONG)
    system, user = (message.text for message in chat.prompts[-1].messages)
    assert "Ana Ruiz is 58 years old" in system
    assert "It is 10:00." in user
    assert "Ana Ruiz is in a medical consultation with Dr. White." in user
    assert all(memory.text in user for memory in turn.memories)
    assert user.endswith(
        f"exchanges:\nDr. White: Beta?\nAna Ruiz: Two.\nDr. White: Gamma?\nAna Ruiz: Three.\nDr. White: {HOW_LONG}"
    )
    assert turn.facts == ("f1",)


@pytest.mark.parametrize(("question", "limit"), [("  ", "empty"), ("a" * 2001, "characters")])
def test_a_question_past_the_limits_is_refused(question, limit):
    with pytest.raises(LimitError) as refused:
        ask(patient_of(CASE), question)
    assert refused.value.limit == limit


def test_turn_501_is_refused():
    turn = ask(patient_of(CASE), "Hello.")
    with pytest.raises(LimitError, match="500 turns"):
        ask(patient_of(CASE, turns=[turn] * 500), "Hello.")


@pytest.mark.parametrize(
    "question",
    ["?", "…", "💥", "{question} %s", "\x00", "1" * 2000, "ß İ ﬁ ½?", "a, " * 600, "¿" * 900, "Hi, this is Doctor"],
)
def test_any_text_gets_an_answer(question):
    assert ask(patient_of(CASE), question).answer


def test_an_interview_goes_on_from_its_stored_steps():
    patient = patient_of(case_of(KNEE, "It is worse on stairs."))
    steps = [list(patient.answer(question))[-1] for question in ("What brings you in?", "Any pets?")]
    stored = {memory.id: memory for step in steps for memory in step.memories}
    resumed = patient_of(patient.case, turns=[step.turn for step in steps], memories=stored.values())
    assert ask(resumed, "Tell me more.") == ask(patient, "Tell me more.")


def test_a_secrets_detail_does_not_answer_a_question_that_an_open_fact_does():
    patient = patient_of(shipped()["phone-urine"])
    assert "back" not in ask(patient, "What has been going on?", "When did you first notice it?").answer


def test_a_hesitation_does_not_drown_the_rest_of_a_list():
    turn = ask(patient_of(shipped()["fall-es"]), "¿Ya había tenido otras caídas o fracturas?")
    assert (turn.facts, [one.outcome for one in turn.asks]) == (("wrist",), ["hesitated"])


def test_where_slots_change_hands_only_the_last_exchanges_follow_the_case():
    chat = ScriptedChat(reply=lambda prompt: "No.")
    patient = patient_of(CASE, chat, profile=replace(PROFILES["default"], most_in_view=2))
    ask(patient, *(f"Have you had any {one}?" for one in ("earache", "hiccups", "nosebleeds", "warts", "dandruff")))
    assert [len(prompt.messages) for prompt in chat.prompts[-2:]] == [6, 6]
    assert "earache" not in chat.prompts[-1].messages[1].text
