"""The turn from end to end: Say, Check, Remember, and what happens when a model fails."""

import pytest

from tests.characters import CharacterEmbedder
from bedside.patient.dialogue.checking import Check
from bedside.patient.limits import LimitError
from bedside.patient.models import ModelError
from bedside.patient.profiles import PROFILES
from tests.support import ScriptedChat, ask, case_of, patient_of

KNEE = "My right knee has hurt for three months."
CASE = case_of(KNEE, "I take ibuprofen, 400 mg twice a day.", "I have never smoked.")
HOW_LONG = "How long has your knee hurt?"


def test_the_model_words_the_answer_and_the_turn_records_the_fact():
    turn = ask(patient_of(CASE, ScriptedChat("My right knee's been hurting for 3 months now.")), HOW_LONG)
    assert (turn.answer, turn.facts, turn.wording) == (
        "My right knee's been hurting for 3 months now.",
        ("f1",),
        "model",
    )
    assert (turn.asks[0].kind, turn.asks[0].words, turn.asks[0].outcome) == ("closed", HOW_LONG, "told")


def test_a_sentence_that_fails_is_never_given_and_the_cases_wording_is():
    *said, step = patient_of(CASE, ScriptedChat("My left knee has hurt for three months.")).answer(HOW_LONG)
    assert (said, step.turn.wording) == ([KNEE], "case")
    assert step.turn.rejected[0].sentence == "My left knee has hurt for three months."


def test_an_invention_after_a_right_answer_is_left_off():
    turn = ask(patient_of(CASE, ScriptedChat(f"{KNEE} It's a dull ache.")), HOW_LONG)
    assert (turn.answer, turn.wording) == (KNEE, "model")


def test_an_answer_that_leaves_the_point_out_gives_way():
    turn = ask(patient_of(CASE, ScriptedChat("My right knee has hurt.")), HOW_LONG)
    assert (turn.answer, turn.rejected[0].reason) == (KNEE, "left something out")


@pytest.mark.parametrize(
    ("draft", "sentence", "fault"),
    [
        ("It is 8 out of 10.", "It's 10 out of 10.", "number"),
        ("My father is 77 and my mother is 70.", "My father is 70 and my mother is 77.", "number"),
        ("It began three weeks ago.", "It began three months ago.", "side, time or quality"),
        ("My knee hurts.", "My knee has a dull ache.", "side, time or quality"),
        ("It is dull, not sharp.", "It is sharp, not dull.", "side, time or quality"),
        ("I take ibuprofen.", "I take ibuprofen and aspirin.", "symptom, drug or person"),
        ("I have a cough.", "I have a cough and a fever.", "symptom, drug or person"),
        ("My father has asthma.", "My mother has asthma.", "symptom, drug or person"),
        ("I have not vomited.", "I have vomited.", "symptom, drug or person"),
        ("It never moves.", "It moves.", "negation"),
        ("Resting helps.", "Resting doesn't help.", "negation"),
        ("No, I use condoms.", "Yes, I use condoms.", "yes or no"),
        ("I use condoms.", "Yes, I use condoms.", "yes or no"),
        ("I get short of breath.", "I get dyspnoea.", "jargon"),
        ("My knee hurts.", "As an AI, my knee hurts.", "out of role"),
        ("My knee hurts.", "Your knee hurts.", "out of role"),
        ("My knee hurts.", "*winces* My knee hurts.", "not speech"),
        ("I live alone.", "I live alone near the old harbour bridge.", "added detail"),
        ("It began three weeks ago.", "Oh, it started about 3 weeks ago, doctor.", None),
        ("No, I haven't had any headaches.", "No, no headaches.", None),
    ],
)
def test_the_check(draft, sentence, fault):
    assert Check(draft, "en").fault(sentence, first=True) == fault


def test_the_check_reads_spanish():
    check = Check("Me duele la rodilla derecha desde hace tres meses.", "es")
    assert check.fault("Pues me duele la rodilla derecha desde hace 3 meses.") is None
    assert check.fault("Me duele la rodilla izquierda desde hace tres meses.") == "side, time or quality"


def test_a_no_is_settled_before_the_model_speaks():
    chat = ScriptedChat("No, I've never smoked.")
    ask(patient_of(CASE, chat), "You smoke, don't you?")
    assert chat.prompts[0].start.startswith("No,")


@pytest.mark.parametrize("profile", PROFILES)
@pytest.mark.parametrize("trouble", ["blocked", "timeout", "failed"])
def test_a_failed_call_is_a_notice_and_the_cases_wording(profile, trouble):
    chat = ScriptedChat(["My ri", ModelError(trouble, "HTTP 500 boom")])
    turn = ask(patient_of(CASE, chat, profile=PROFILES[profile]), HOW_LONG)
    assert (turn.answer, turn.wording, turn.trouble, turn.facts) == (KNEE, "case", trouble, ("f1",))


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
    assert (turn.answer, chat.prompts) == ("Sí, fumo diez cigarrillos al día.", [])


def test_a_verbatim_line_is_never_put_to_the_model():
    chat = ScriptedChat()
    case = case_of({"text": "It is like a hot poker in my knee!", "verbatim": True})
    assert ask(patient_of(case, chat), "What is the knee like?").answer == "It is like a hot poker in my knee!"
    assert chat.prompts == []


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


def test_a_long_question_cannot_hold_the_model():
    chat = ScriptedChat(reply=lambda prompt: "Okay.")
    ask(patient_of(CASE, chat), "Do you smoke " + "at all really " * 140 + "?")
    assert len(chat.prompts[0].messages[-1].text) < 400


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
    "question", ["?", "…", "💥", "{question} %s", "\x00", "1" * 2000, "ß İ ﬁ ½?", "a, " * 600, "¿" * 900]
)
def test_any_text_gets_an_answer(question):
    assert ask(patient_of(CASE), question).answer


def test_an_interview_goes_on_from_its_stored_steps():
    patient = patient_of(case_of(KNEE, "It is worse on stairs."))
    steps = [list(patient.answer(question))[-1] for question in ("What brings you in?", "Any pets?")]
    stored = {memory.id: memory for step in steps for memory in step.memories}
    resumed = patient_of(patient.case, turns=[step.turn for step in steps], memories=stored.values())
    assert ask(resumed, "Tell me more.") == ask(patient, "Tell me more.")


def test_each_part_of_a_double_answer_has_its_own_yes_or_no():
    check = Check("Yes, I have a fever. No, I have not vomited.", "en")
    assert check.fault("No, I haven't vomited.") is None
    assert check.fault("Yes, I haven't vomited.") == "yes or no"


def test_an_answer_of_several_sentences_is_begun_so_that_the_first_is_not_skipped():
    chat = ScriptedChat("It never moves. It is always in my knee.")
    ask(patient_of(case_of("It never moves. It is always in my knee."), chat), "Does the knee pain move?")
    assert chat.prompts[0].start.lower().endswith("it never moves.")


def test_the_model_is_stopped_once_all_is_said():
    turn = ask(patient_of(CASE, ScriptedChat(f"{KNEE} {KNEE}")), HOW_LONG)
    assert (turn.answer, turn.rejected) == (KNEE, ())


def test_a_slow_model_words_the_head_of_a_long_answer_and_nothing_is_left_out():
    first = "My right knee has hurt for three months, ever since I slipped on the wet steps outside the library."
    chat = ScriptedChat(first)
    chat.slow = True
    case = case_of(*({"text": text, "reveal": "volunteered"} for text in (first, "It is worse on stairs.")))
    turn = ask(patient_of(case, chat), "What brings you in?")
    assert turn.answer == f"{first} It is worse on stairs."
    assert "stairs" not in chat.everything_read
