import pytest

from bedside.study import names

MARIA = ["Dr. María José García-López", "mjgarcia23"]


@pytest.mark.parametrize(
    ("known", "text", "expected"),
    [
        (MARIA, "Hello, Dr. María José García-López.", "Hello, Dr. P01."),
        (MARIA, "thanks maria, JOSE and lopez", "thanks P01, P01 and P01"),
        (MARIA, "García’s notes, by MJGarcia23", "P01’s notes, by P01"),
        (MARIA, "Gracias, Mari\u0301a", "Gracias, P01"),
        (["Sean O'Brien"], "Dr O’Brien, or obrien", "Dr P01, or P01"),
        (["sam.jones@example.edu"], "Sam Jones has an example", "P01 has an example"),
        (["20231234", "12"], "I'm 20231234. Take 12.", "I'm P01. Take 12."),
        (["Søren Li"], "soren, or Dr Li", "P01, or Dr P01"),
        ([], "Write to a.b+c@uni.ac.uk.", "Write to P01."),
        (["Will White"], "Hello, Will. Will you look at it?", "Hello, P01. Will you look at it?"),
        (["Will White"], "Dr. White, it is white", "Dr. P01, it is white"),
        (["Will White"], "dr white and will white", "dr P01 and P01"),
        (["Will White"], "Will White will see you", "P01 will see you"),
        (["Will White"], "Will here. thanks will", "P01 here. thanks P01"),
        (["Will White"], "hi im will", "hi im P01"),
        (["May Chen"], "I'm May. May I ask? Since May?", "I'm P01. May I ask? Since May?"),
        (["Dolores Blanco"], "Gracias, doctora Blanco. Tengo dolores.", "Gracias, doctora P01. Tengo dolores."),
        (["María de la Luz Pérez"], "Soy María de la Luz, la de la luz", "Soy P01, la de la luz"),
    ],
)
def test_every_form_of_a_known_name_is_replaced(known, text, expected):
    assert names.replace(text, known, "P01") == expected


@pytest.mark.parametrize(
    ("known", "text"),
    [
        (["Will White"], "Thank you, doctor. Will I be fine? The doctor will say. White spots? WHITE?".lower()),
        (["Will White"], "Thank you, doctor. Will I be fine? White spots may appear."),
        (["Will White"], "WILL YOU SIT DOWN"),
        (["May Chen"], "It may have begun on 3 May, in the kitchen."),
        (["Luz Dolores Blanco"], "¿Dolores de cabeza? ¿Le molesta la luz? ¿Es blanco? ¿Dolores?"),
        (["Dra. Ana de la Cruz"], "De acuerdo, la Dra. de guardia viene mañana."),
        (["Doctor", "Dr.", "student1", ""], "Thank you, doctor. Is the Dr. a student?"),
        (["Don Lee"], "I don't know. Don't worry."),
        ([], "I'm sorry. I'm Sorry. I'm going to examine you. I am a medical student. I'm not sure, I'm listening."),
        ([], "I'm here to help. I'm the doctor on call. Call me if it hurts. I'm worried about it. Any soy milk?"),
        ([], "Soy estudiante de medicina. Soy la doctora de turno. Soy su médico. Soy el doctor que le atiende."),
    ],
)
def test_ordinary_words_are_left_alone(known, text):
    assert names.replace(text, known, "P01") == text


@pytest.mark.parametrize(
    ("said", "name"),
    [
        ("Hello, I'm Sam, a medical student.", "Sam"),
        ("hi im sam", "sam"),
        ("i'm sam jones and i'm a student", "sam jones"),
        ("HELLO I'M SAM", "SAM"),
        ("My name is Priya Patel and I work here", "Priya Patel"),
        ("my name's ahmed how are you", "ahmed"),
        ("I'm Dr.Okafor", "Okafor"),
        ("I’m student doctor Lee", "Lee"),
        ("Good morning, this is Jo", "Jo"),
        ("You can call me Alex", "Alex"),
        ("I'm Sam I will ask some questions", "Sam"),
        ("Buenos días, soy la doctora Pérez.", "Pérez"),
        ("me llamo ana pérez y soy estudiante", "ana pérez"),
        ("Soy el Dr. de la Fuente", "Fuente"),
        ("Mi nombre es Iñigo Ruiz de Gauna", "Iñigo Ruiz Gauna"),
        ("hola soy luz", "luz"),
    ],
)
def test_a_name_given_only_in_the_talk_is_found(said, name):
    assert names.given(["How are you?", said]) == [name]


def test_a_name_given_once_is_replaced_throughout_the_conversation():
    talk = ["Can Sam help?", "I'm Sam.", "Nice to meet you, sam."]
    given = names.given(talk[:2])
    assert [names.replace(text, given, "P01") for text in talk] == [
        "Can P01 help?",
        "I'm P01.",
        "Nice to meet you, P01.",
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("My name is Ana Ruiz.", "My name is Ana Ruiz."),
        ("Hello Mrs Ruiz, I'm Ana García.", "Hello Mrs Ruiz, I'm P01."),
        ("Buenos días, doña Ana.", "Buenos días, doña Ana."),
        ("Thank you, Dr. Ana.", "Thank you, Dr. P01."),
        ("Hello, Ana.", "Hello, P01."),
    ],
)
def test_the_patient_keeps_their_name_unless_it_could_be_the_students(text, expected):
    assert names.replace(text, ["Ana García"], "P01", keep=["Ana Ruiz"]) == expected


def test_a_word_of_one_language_is_only_a_name_in_the_other():
    assert names.replace("ask luz about it", ["Luz"], "P01", "en") == "ask P01 about it"


def test_a_pseudonym_is_taken_literally_and_never_replaced_again():
    assert names.replace("Sam, sam@x.org", ["Sam"], r"Sam\1") == r"Sam\1, Sam\1"


def test_what_a_patient_says_of_themselves_is_no_name_of_the_students():
    text = "I'm exhausted, and I'm Peruvian. Soy contadora."
    assert names.replace(text, ["Sam"], "P01") == text
