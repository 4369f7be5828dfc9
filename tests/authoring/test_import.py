import re
from functools import cache
from pathlib import Path

import pytest

from bedside.authoring.lexicon import _entries
from bedside.authoring.script import import_script
from bedside.cases.files import CaseError, dump_case, parse_case
from bedside.patient.text import fold, words

SCRIPTS = Path(__file__).parent / "scripts"
NAMES = sorted(path.name for path in SCRIPTS.iterdir())
EXAMINERS_WORDS = {
    "ankle.txt": "thiazide|metatarso|urate|septic",
    "headache.md": "subarachnoid|aneurysm|meningism|cisterns|flexion|thunderclap|mortality|speed of onset",
    "earache.txt": "otitis|drum|immunisations|fluids",
    "dizzy.txt": "vertigo|inner ear|hallpike|epley|steady",
    "ardor.txt": "ulcera|epigastrio|antiinflamatorios",
    "tos.md": "neumonia|consolidacion|crepitantes",
    "olvidos.txt": "delirium|infeccion|vesical|demencia|estudiante",
}


@cache
def imported(name):
    return import_script((SCRIPTS / name).read_text("utf-8"), name)


def story(text, language="en"):
    head = {
        "en": "Name: Ana Ruiz\nAge: 58\n\nHISTORY\nYour knee hurts.",
        "es": "Nombre: Ana Ruiz\nEdad: 58\n\nHISTORIA\nLe duele la rodilla desde hace un mes.",
    }
    return import_script(f"{head[language]}\n\n{text}\n", "script").case


def fact(case, part):
    return next(fact for fact in case.facts if part in fact.text)


@pytest.mark.parametrize("name", NAMES)
def test_the_examiners_parts_reach_neither_patient_nor_student(name):
    seen = imported(name).case.model_dump_json(include={"title", "patient", "door", "facts", "rules", "plan"})
    assert not re.findall(EXAMINERS_WORDS[name], fold(seen))
    assert imported(name).case.key.diagnosis


@pytest.mark.parametrize("name", NAMES)
def test_no_line_is_lost(name):
    kept = set(words(imported(name).case.model_dump_json()))
    for line in (SCRIPTS / name).read_text("utf-8").splitlines():
        said = words(line.rpartition(":")[2])
        assert len(said) < 7 or sum(word in kept for word in said) * 2 > len(said), line


@pytest.mark.parametrize("name", NAMES)
def test_no_direction_is_spoken(name):
    case = imported(name).case
    spoken = [*(fact.wording for fact in case.facts), *(rule.say for rule in case.rules), *case.plan.agenda]
    assert not re.findall(
        r"if the doctor|if asked|\bsay\b|volunteer|student|si el medico|diga|se le pregunta", fold(" ".join(spoken))
    )
    assert parse_case(dump_case(case), name) == case


@pytest.mark.parametrize("name", NAMES)
def test_line_endings_and_spacing_change_nothing(name):
    text = (SCRIPTS / name).read_text("utf-8")
    saved = "\ufeff" + text.replace("\n", " \r\n").replace(", ", ",\xa0").replace("#", "\x1b[32m#")
    assert import_script(saved, name).case == imported(name).case


@pytest.mark.parametrize(
    ("name", "language", "who", "age", "sex", "carer"),
    [
        ("ankle.txt", "en", "Priya Nair", 61, None, None),
        ("headache.md", "en", "Tom Okafor", 47, "male", None),
        ("dizzy.txt", "en", "Gloria Mensah", 72, "female", None),
        ("earache.txt", "en", "Leo", 1, "male", "Hannah Weiss"),
        ("ardor.txt", "es", "Rosa Elena Quintero", 52, "female", None),
        ("tos.md", "es", "Julián Ortega", 34, None, None),
        ("olvidos.txt", "es", "Ernesto Ibáñez", 81, "male", "Marta Ibáñez"),
    ],
)
def test_the_patient_is_found(name, language, who, age, sex, carer):
    case = imported(name).case
    person = case.patient
    assert (case.language, person.name, person.age, person.sex) == (language, who, age, sex)
    assert (person.carer and person.carer.name) == carer


def test_the_door_note_checklist_and_key_are_filled():
    case = imported("ankle.txt").case
    assert (case.door.time, case.door.minutes, case.door.vitals["Pulse"]) == ("08:30", 8, "88")
    assert case.checklist[0].words == ("alcohol", "beer", "drink*")
    assert case.key.reasonable == ("septic arthritis", "pseudogout")
    door = imported("headache.md").case.door
    assert (door.setting, door.complaint, door.vitals["BP"]) == ("emergency department", "a headache", "168/96")


def test_directions_become_rules_and_an_agenda():
    case = imported("ankle.txt").case
    rules = {rule.about or rule.when: rule for rule in case.rules}
    assert rules["diet", "weight"].say == "I would rather not go into it."
    assert (rules["gout",].when, rules["gout",].until) == ("told", ("uric acid",))
    assert rules["injection",].say == "I'd really rather not. Needles make me faint."
    assert rules["start"].say == "Will this take long?"
    assert case.plan.agenda == ("I would like to know whether I can drive tomorrow.",)
    rule = imported("ardor.txt").case.rules[1]
    assert (rule.about, rule.say, rule.until) == (("endoscopia",), "¿Eso duele mucho?", ("sedación",))


def test_a_quoted_line_is_verbatim_and_follows_what_it_voices():
    case = imported("ankle.txt").case
    line = fact(case, "bedsheet")
    assert (line.verbatim, line.wording, line.follows) == (
        True,
        "Even the bedsheet was too heavy.",
        fact(case, "woke").id,
    )


def test_a_worry_that_the_story_hides_is_hidden_in_the_persona_too():
    case = imported("ankle.txt").case
    assert fact(case, "You are scared").reveal == "asked"
    assert "licence" not in case.patient.attitude


@pytest.mark.parametrize(
    ("line", "reveal"),
    [
        ("(only if asked) You snore.", "asked"),
        ("You snore [IF ASKED].", "asked"),
        ("You snore. Do not volunteer this.", "asked"),
        ("If asked, you snore.", "asked"),
        ("If asked about sleep, admit that you snore.", "asked"),
        ("Only if asked:\n- You snore.", "asked"),
        ("You snore (solo si se le pregunta).", "asked"),
        ("(unprompted) You snore.", "volunteered"),
        ("Volunteer this: you snore. (only if asked)", "asked"),
        ("You snore, but only if the student is empathetic.", "trust"),
        ("If the doctor builds rapport, tell them that you snore.", "trust"),
        ("You snore.", "prompted"),
    ],
)
def test_marks_set_when_a_fact_is_told(line, reveal):
    found = story(line).facts[-1]
    assert (found.wording, found.reveal) == ("I snore.", reveal)


def test_a_tables_column_can_be_a_mark():
    case = imported("tos.md").case
    assert (fact(case, "marihuana").reveal, fact(case, "Fuma").reveal) == ("asked", "prompted")


@pytest.mark.parametrize(
    ("text", "follows"),
    [
        ("You fell twice.\nNeither fall hurt.", True),
        ("You coughed up phlegm. No blood in it.", True),
        ("You fainted once. Two years ago at a wedding.", True),
        ("Your jabs are up to date. You have had measles.", True),
        ("You have a brother. He has asthma.", True),
        ("You drink no alcohol. One tea a day.", False),
        ("You take aspirin. No street drugs.", False),
        ("You vomited. This morning you felt better.", False),
    ],
)
def test_a_sentence_follows_only_what_it_continues(text, follows):
    *_, before, last = story(text).facts
    assert last.follows == (before.id if follows else None)


def test_only_clauses_that_stand_alone_are_split():
    assert len(story("You have never smoked and you keep two cats.").facts) == 3
    assert len(story("You tried a cream and you hated it.").facts) == 2


@pytest.mark.parametrize(
    ("language", "question", "answer", "wording"),
    [
        ("en", "Do you smoke?", "No.", "I don't smoke."),
        ("en", "Have you ever fainted?", "Never", "I have never fainted."),
        ("en", "How often do you swim?", "Twice a week", "I swim twice a week."),
        ("en", "Have you eaten?", "No, I felt too sick.", "I haven't eaten, I felt too sick."),
        ("en", "Does it wake you?", "Sometimes.", "Does it wake me? Sometimes."),
        ("es", "¿Tiene alguna alergia?", "No.", "No tengo ninguna alergia."),
        ("es", "¿Desde cuándo tiene tos?", "Tres días", "Tengo tos desde hace tres días."),
    ],
)
@pytest.mark.parametrize("layout", ["Q: {}\nA: {}", "{} {}", "| Question | Answer |\n|--|--|\n| {} | {} |"])
def test_a_bare_answer_stands_alone(layout, language, question, answer, wording):
    found = story(layout.format(question, answer), language).facts[-1]
    assert (found.wording, found.about) == (wording, (question,))


@pytest.mark.parametrize(
    "heading",
    [
        "[FAMILY HISTORY]",
        "## Family history",
        "FAMILY HISTORY",
        "**Family History**",
        "3. Family history",
        "family history:",
    ],
)
def test_headings_are_read_in_any_style(heading):
    assert story(f"{heading}\nYour aunt has gout.").facts[-1].section == "family"


def test_an_emphasised_fact_is_no_heading():
    assert "ALLERGIES" in story("NO KNOWN ALLERGIES\nYou keep bees.").facts[1].text


@pytest.mark.parametrize(
    "line", ["Diagnosis: lupus", "You are tired. Diagnosis: lupus", "You are tired (Dx: lupus).", "# Diagnosis: lupus"]
)
def test_an_inline_diagnosis_goes_to_the_key_and_the_story_goes_on(line):
    case = story(f"{line}\nYou keep bees.")
    assert case.key.diagnosis == "lupus"
    assert [fact.wording for fact in case.facts if re.search("lupus|bees", fact.text)] == ["I keep bees."]


def test_a_doubtful_section_goes_to_the_notes_with_a_warning():
    result = imported("headache.md")
    assert any("mortality" in note for note in result.case.notes)
    assert any("Why this matters" in warning for warning in result.warnings)


def test_an_illness_that_the_patient_knows_of_stays_with_a_warning():
    result = import_script(
        "Name: Al Roe\nAge: 30\nPast history: You have had asthma since school.\nDiagnosis: Asthma", "s"
    )
    assert "asthma" in result.case.facts[0].wording
    assert "fact f1 names the diagnosis" in result.warnings[0]


def test_a_missing_name_gets_a_warned_placeholder():
    result = import_script("Age: 40\nHistory: You have a cough.", "s")
    assert result.case.patient.name == "The patient"
    assert "no name" in result.warnings[0]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "nothing here for a patient"),
        ("Name: Al Roe\nHistory: You have a cough. Your mother is 80.", "age is missing"),
        ("Name: Al Roe\nAge: 400\nHistory: You have a cough.", "not an age"),
        ("Age: 40\nHISTORY\n" + "You have a cough.\n" * 2001, "more than 2,000 facts"),
    ],
    ids=["empty", "no age", "bad age", "too long"],
)
def test_a_script_that_makes_no_case_is_refused(text, reason):
    with pytest.raises(CaseError, match=reason):
        import_script(text, "s")


def test_both_languages_have_the_same_word_lists():
    assert set(_entries("en")) ^ set(_entries("es")) == {
        "who",
        "unasked",
        "would_tell",
    }  # each is a part of other entries


@pytest.mark.parametrize(
    "line", ["Patient: Ian Cole, aged 67", "Name: Ian Cole (67 years old)", "Patient: Ian Cole, 67"]
)
def test_an_age_beside_the_name_is_found(line):
    person = import_script(f"{line}\n\nHISTORY\nMy knee hurts.", "script").case.patient
    assert (person.name, person.age) == ("Ian Cole", 67)
