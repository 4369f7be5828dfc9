import io
from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit

import openpyxl
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import IntegrityError
from django.test import Client
from django.utils import timezone

from bedside.tables.reading import read
from bedside.tables.writing import as_xlsx
from bedside.web.accounts.models import Person
from bedside.web.classes.models import Enrolment
from bedside.web.classes.rosters import names
from bedside.web.classes.rosters.columns import guess
from bedside.web.classes.rosters.parsing import parse
from tests.web.school import classroom, person, unused

OFFICE = """Facultad de Medicina, curso 2026/27
Código:;20417

Nº;Apellidos y nombre;DNI;NIA
1;GARCÍA LÓPEZ, María;01234567L;00123
;;;
2;MUÑOZ DE LA PEÑA, ÍÑIGO;7654321X;00456
Página 1 de 2
Facultad de Medicina, curso 2026/27
Nº;Apellidos y nombre;DNI;NIA
3;Ruiz, Ana;1111111H;00789
;Total;;3
;Fdo.: la secretaria
;Carmen Soto Gil
"""
ANA, SAM = "Ana Ruiz Sanz", "Sam Lee"
LISTS = {
    "Moodle": ("First name,Last name,ID number,Email address\nAna,Ruiz Sanz,77,A@u.es\nSam,Lee,78,", "a@u.es", "78"),
    "Moodle in Spanish": (
        "Nombre,Apellido(s),Dirección de correo\nAna,Ruiz Sanz,a@u.es\nSam,Lee,s@u.es",
        "a@u.es",
        "s@u.es",
    ),
    "Canvas": (
        'Student,ID,SIS User ID,SIS Login ID\n  Points Possible,,,\n"Ruiz Sanz, Ana",51,901,ana\n"Lee, Sam",52,902,\n'
        '"Student, Test",53,,0f3a',
        *("ana", "902"),
    ),
    "Blackboard": (
        "Last Name\tFirst Name\tUsername\tStudent ID\nRuiz Sanz\tAna\tar\t901\nLee\tSam\tsl\t902",
        "ar",
        "sl",
    ),
    "two surnames": (
        "1er Apellido;2º Apellido;Nombre;N.º de matrícula\nRUIZ;SANZ;ANA;0001\nLEE;-;SAM;0002",
        "0001",
        "0002",
    ),
    "name beside surname": ("Surname,Name,Student No.\nRuiz Sanz,Ana,9001.0\nLee,Sam,'09002", "9001", "09002"),
    "a parent's email": (
        "Alumno/a;Correo del tutor;Código\nAna Ruiz Sanz;p@u.es;A01\nSam Lee;q@u.es;A02",
        "a01",
        "a02",
    ),
    "a running ID": ("ID,Name\n1,Ana Ruiz Sanz\n2,Sam Lee", "", ""),
    "a count from page two": ("No.,Name\n26,Ana Ruiz Sanz\n27,Sam Lee\n,2 students", "", ""),
    "one column with commas": ("Apellidos y nombre\nRUIZ SANZ, Ana\nLEE, Sam", "", ""),
    "no header": ("Year 3\n1,Ana Ruiz Sanz,a@u.es,Student\n2,Sam Lee,s@u.es,Student", "a@u.es", "s@u.es"),
    "no header, with numbers": ("00123;RUIZ SANZ;Ana\n00456;LEE;Sam", "00123", "00456"),
    "no header, names only": ("Ruiz Sanz, Ana\nLee, Sam", "", ""),
    "thousands, and accents apart": ("Co\u0301digo;Nombre\n100.234;Ana Ruiz Sanz\n9,001;Sam Lee", "100234", "9001"),
    "short ids with zeros": ("Student ID,Name\n001,Ana Ruiz Sanz\n002,Sam Lee", "001", "002"),
    "bare names": ("Ana Ruiz Sanz\nSam Lee", "", ""),
    "unknown headings": ("Who,Contact\nAna Ruiz Sanz,a@u.es\nSam Lee,s@u.es", "a@u.es", "s@u.es"),
}


class Office:
    def __init__(self):
        self.teacher = person("Tess Hall", "teacher")
        self.classroom = classroom(self.teacher)
        self.url = f"/classes/{self.classroom.id}/"

    def upload(self, content):
        file = SimpleUploadedFile("list.csv", content.encode("cp1252") if isinstance(content, str) else content)
        return self.teacher.client.post(self.url + "roster/", {"file": file})

    def send(self, preview, **changes):
        page = preview.context
        shown = {field.name: field.value() for field in page["form"] if field.value() is not None}
        shown |= {"roster": page["roster"], "shown": page["shown"], "sheet": page["shown"]}
        return self.teacher.client.post(self.url + "roster/", shown | changes)

    def confirm(self, preview, **changes):
        return self.send(preview, confirm=preview.context["plan"].fingerprint, **changes)

    def enrol(self, content):
        return self.confirm(self.upload(content))

    def members(self):
        return set(self.classroom.enrolments.values_list("student__username", "student__name", "way"))


@pytest.fixture
def office(school):
    return Office()


def students(text):
    [sheet] = read(text.encode())
    lines = parse(sheet, guess(sheet))
    return [(line.name, line.remark or line.username) for line in lines if line.outcome != "no_student"]


def test_lists_are_understood_as_offices_and_platforms_save_them():
    found = {kind: students(text) for kind, (text, *_) in LISTS.items()}
    assert found == {kind: [(ANA, ana), (SAM, sam)] for kind, (_, ana, sam) in LISTS.items()}


def test_names_agree_unless_they_plainly_differ():
    assert names.compatible("María García López", "GARCIA, Maria")
    assert names.compatible("Katherine J. Smith", "Katharine Smith")
    assert not names.compatible("Ana García López", "Luis García López")
    assert not names.compatible("Mario García", "María García")
    assert not names.compatible("García", "María García")


def test_nothing_is_written_until_the_preview_is_confirmed(office):
    preview = office.upload(OFFICE)
    assert "Add 3 students" in preview.text
    assert (preview.context["refused"], Person.objects.count()) == ([], 1)
    assert office.confirm(preview).url == office.url + "slips/"
    assert office.members() == {
        ("00123", "María García López", "created"),
        ("00456", "Íñigo Muñoz de la Peña", "created"),
        ("00789", "Ana Ruiz", "created"),
    }
    assert not Person.objects.get(username="00123").has_usable_password()
    assert office.confirm(preview).status_code == 302
    assert len(office.members()) == 3


def test_each_unusable_row_is_shown_with_its_number_and_cause(office):
    preview = office.upload(
        "Name,Email,ID,Role\n\nAna Ruiz,a@u.es\nANA RUIZ,A@u.es\nEva Gil,a@u.es\n,b@u.es\nSam Lee\nBo Li,bo@u\n"
        "Al Roy,,1.2E+11\nDi Fox,d@u.es,,Teacher\n<b>Jo</b> Ng,j@u.es,,Student"
    )
    assert {line.row.number: line.remark for line in preview.context["refused"]} == {
        4: "The same student as row 3.",
        5: "Row 3 has the same username, with another name.",
        6: "There is no name.",
        7: "There is no username, email address or student number.",
        8: "This is not one whole email address.",
        9: "Excel has rounded this number. Format its column as text and type it again.",
        10: "This row is marked as staff. A roster adds students only.",
    }
    assert "<b>" not in preview.text
    office.confirm(preview, role="")
    assert list(Person.objects.exclude(role="student")) == [office.teacher]


def test_an_existing_student_is_listed_and_other_accounts_stay_out_and_unnamed(office):
    person("Ana Ruiz"), person("Ada Boss", "administrator")
    Person.objects.create(username="s1", name="Secret Holder")
    Person.objects.create(username="s2", name="Gone Away", is_active=False)
    preview = office.upload("Name;Username\nRUIZ SANZ, Ana;Ana.Ruiz\nAda Boss;ada.boss\nSam Lee;s1\nGone Away;s2")
    assert len(preview.context["refused"]) == 3
    assert len({line.remark for line in preview.context["refused"]}) == 1
    assert "Secret" not in preview.text
    office.confirm(preview)
    assert office.members() == {("ana.ruiz", "Ana Ruiz", "listed")}


def test_names_alone_make_usernames_and_a_second_upload_changes_nothing(office):
    Person.objects.create(name="Ana Ruiz Gil", username="ana.ruiz")
    office.enrol(text := "Nombre\nAna Ruiz\nÍñigo de la Peña")
    expected = {("ana.ruiz2", "Ana Ruiz", "created"), ("inigo.pena", "Íñigo de la Peña", "created")}
    assert office.members() == expected
    assert len(office.upload(text).context["in_class"]) == 2
    office.enrol(text)
    assert (office.members(), Person.objects.count()) == (expected, 4)


def test_the_teacher_corrects_the_columns_and_sees_the_result_before_it_counts(office):
    preview = office.teacher.client.post(office.url + "roster/", {"pasted": "Lee\tSam\t9001\nRuiz\tAna\t9002"})
    assert "had to guess" in preview.text
    assert "chosen twice" in office.send(preview, surname=0).text
    corrected = office.confirm(preview, surname=0, first_name=1)
    assert "nobody was added" in corrected.text
    assert office.members() == set()
    office.confirm(corrected)
    assert office.members() == {("9001", "Sam Lee", "created"), ("9002", "Ana Ruiz", "created")}


def test_the_sheet_with_the_list_is_found_and_another_can_be_chosen(office):
    sheets = {"Cover": (["Read me"], []), "A": (["Name", "ID"], [[ANA, 9001]]), "B": (["NIA", "Nombre"], [[9002, SAM]])}
    preview = office.upload(as_xlsx(sheets))
    assert [line.username for line in preview.context["new"]] == ["9001"]
    office.confirm(office.send(preview, sheet=2))
    assert office.members() == {("9002", SAM, "created")}


def test_a_failure_half_way_writes_nothing(office, monkeypatch):
    def clash(*args, **options):
        raise IntegrityError

    monkeypatch.setattr(Enrolment.objects, "bulk_create", clash)
    assert "nobody was added" in office.enrol(OFFICE).text
    assert Person.objects.count() == 1


def test_a_long_list_takes_few_queries(office, django_assert_max_num_queries):
    preview = office.upload("Name,ID\n" + "".join(f"Ana Ruiz,{9000 + n}\n" for n in range(600)))
    with django_assert_max_num_queries(30):
        office.confirm(preview)
    assert len(office.members()) == 600


def test_bad_input_is_explained_in_the_teachers_language(office):
    assert "one or the other" in office.teacher.client.post(office.url + "roster/").text
    assert "Choose the column that holds" in office.upload("Email\na@u.es").text
    assert "can no longer be used" in office.send(office.upload(OFFICE), roster="forged").text
    office.teacher.client.post("/language/", {"language": "es"})
    assert "Es un PDF" in office.upload(b"%PDF-1.7").text


def test_slips_are_only_for_unopened_accounts_that_the_teacher_may_hand_over(office):
    unused("Eva Gil")
    office.enrol("Name,Username\n=Ana Ruiz,ana\nSam Lee,sam\nEva Gil,eva.gil")
    Person.objects.filter(username="sam").update(password="md5$set")
    page = office.teacher.client.get(office.url + "slips/")
    [(name, username, link, _, qr_code)] = page.context["slips"]
    assert qr_code.startswith("<svg") and qr_code in page.text
    assert (name, username, page.context["withheld"]) == ("=Ana Ruiz", "ana", 1)
    assert 'type="password"' in Client().get(urlsplit(link).path, follow=True).text
    assert "\r\n'=Ana Ruiz,ana,http" in office.teacher.client.get(office.url + "slips/?as=csv").text
    book = openpyxl.load_workbook(io.BytesIO(office.teacher.client.get(office.url + "slips/?as=xlsx").content))
    assert [row[1] for row in book.active.values] == ["Username", "ana"]


def test_only_the_classs_teachers_reach_its_roster_and_slips(office):
    student, other = person("Sam Lee"), person("Olga Roy", "teacher")
    for page in ("roster/", "slips/"):
        assert [each.get(office.url + page).status_code for each in (student.client, other.client, Client())] == [
            403,
            404,
            302,
        ]


def test_an_archived_class_takes_no_roster_even_from_an_earlier_preview(office):
    preview = office.upload(OFFICE)
    office.classroom.archived = True
    office.classroom.save()
    assert "This class is archived" in office.teacher.client.get(office.confirm(preview).url).text
    assert office.members() == set()


def test_slips_and_the_class_list_are_in_alphabetical_order_whatever_the_accents(office):
    office.enrol("Nombre;Usuario\nZoe Paz;zp\nÁlvaro Gil;ag\nBea Sol;bs")
    for tab in ("slips/", "people/"):
        page = office.teacher.client.get(office.url + tab).text
        assert page.index("Álvaro Gil") < page.index("Bea Sol") < page.index("Zoe Paz")


def test_slips_stay_the_same_until_they_are_replaced_or_expire(office):
    def links():
        return [slip[2] for slip in office.teacher.client.get(office.url + "slips/").context["slips"]]

    def work(links):
        return [Client().get(link).status_code == 302 for link in links]

    office.enrol("Name,Username\nAna Ruiz,ana\nSam Lee,sam")
    first = links()
    assert first[0] in office.teacher.client.get(office.url + "slips/?as=csv").text
    assert (links(), work(first)) == (first, [True, True])
    office.teacher.client.post(office.url + "slips/", {"all": "1"})
    assert work(first + (second := links())) == [False, False, True, True]
    Person.objects.filter(username="ana").update(link_made_at=timezone.now() - timedelta(days=15))
    assert links() == second[1:]
    office.teacher.client.post(office.url + "slips/")
    assert work(second + links()) == [False, True, True, True]


def joined(office, *names):
    people = [Person.objects.create(name=name, username=f"own{place}") for place, name in enumerate(names)]
    for one in people:
        office.classroom.enrolments.create(student=one, way="code")
    return people


def outcomes(preview):
    return [(line.outcome, line.member and line.member.name) for line in preview.context["plan"].lines[1:]]


def test_a_roster_never_doubles_those_who_joined_by_code(office):
    joined(office, "maria garcia", "Chris Adams", "Sam Lee", "Eva Gil", "Eva Gil", "Priya")
    rows = ["GARCÍA LÓPEZ, María", "Christopher Adams", "Sam Lee", "Sam Lee", "Eva Gil", "Priya Nair", "Otto Brandt"]
    preview = office.upload("Name;NIA\n" + "\n".join(f"{name};{9000 + n}" for n, name in enumerate(rows)))
    assert outcomes(preview) == [("in_class", "maria garcia"), *5 * [("skipped", None)], ("new", None)]
    office.confirm(preview)
    assert [name for _, name, way in office.members() if way != "code"] == ["Otto Brandt"]


def test_the_teacher_links_skips_or_adds_each_row_and_links_are_remembered(office):
    pepe, ana = joined(office, "Pepe", "Ana Ruiz")
    preview = office.upload(text := "Name;NIA\nJosé Soto;9001\nAna Ruiz;9002\nSam Lee;9003")
    assert "linked to one student" in office.confirm(preview, **{"row-2": ana.id}).text
    choices = {"row-2": pepe.id, "row-3": "add", "row-4": "skip"}
    assert [office.confirm(preview, **choices).status_code for _click in range(2)] == [302, 302]
    assert office.members() == {("own0", "Pepe", "code"), ("own1", "Ana Ruiz", "code"), ("9002", "Ana Ruiz", "created")}
    assert outcomes(office.upload(text)) == [("in_class", "Pepe"), ("in_class", None), ("new", None)]


def test_a_row_cannot_be_linked_to_someone_outside_the_class(office):
    outsider = unused("Ana Ruiz")
    office.confirm(office.upload("Name;NIA\nAna Ruiz;9001"), **{"row-2": outsider.id})
    assert office.members() == {("9001", "Ana Ruiz", "created")}


@pytest.mark.parametrize("ending", ["xlsx", "xls", "ods"])
def test_a_workbook_is_read_as_it_looks(office, ending):
    """Under a header of two rows: a hidden student, one with two rows, two sisters and two teachers."""
    preview = office.upload((Path(__file__).with_name("rosters") / f"merged.{ending}").read_bytes())
    assert "1 row is hidden" in preview.text
    assert [line.row.number for line in preview.context["refused"]] == [10, 11]
    office.confirm(preview)
    assert {(username, name) for username, name, _ in office.members()} == {
        ("00123", "María García"),
        ("00789", "Sam Lee"),
        ("a-0011", "Ana Ruiz"),
        ("a-0012", "Eva Ruiz"),
    }


def test_names_alone_never_double_a_student_of_another_class(office):
    ana, sam, eva = person("Ana Ruiz"), person("Sam Lee"), person("Eva Gil")
    twin = Person.objects.create(name="Eva Gil", username="eva2")
    classroom(office.teacher, ana, eva, twin), classroom(person("Otto", "teacher"), sam)
    Person.objects.filter(id=sam.id).update(username="s1234")
    preview = office.upload(text := "Name\nRUIZ ANA\nSam Lee\nEva Gil\nIda Sol")
    assert outcomes(preview) == [("has_account", "Ana Ruiz"), ("skipped", None), ("skipped", None), ("new", None)]
    assert ("s1234" in preview.text, "give them the class code" in preview.text) == (False, True)
    assert [office.confirm(preview, **{"row-3": sam.id, "row-4": twin.id}).status_code for _ in range(2)] == [302, 302]
    listed = {("ana.ruiz", "Ana Ruiz", "listed"), ("eva2", "Eva Gil", "listed"), ("ida.sol", "Ida Sol", "created")}
    assert office.members() == listed
    office.confirm(office.upload(text), **{"row-3": "add"})
    assert office.members() == listed | {("sam.lee", "Sam Lee", "created")}


def test_those_who_joined_another_class_by_code_are_not_doubled_either(office):
    pepe, _ana = joined(office, "Pepe", "Ana Ruiz")
    office.confirm(office.upload("Name;NIA\nJosé Soto;9001"), **{"row-2": pepe.id})
    office.classroom = classroom(office.teacher, name="Year 4")
    office.url = f"/classes/{office.classroom.id}/"
    preview = office.upload("Name;NIA\nJosé Soto;9001\nAna Ruiz;9002")
    assert outcomes(preview) == [("has_account", "Pepe"), ("skipped", None)]
    office.confirm(preview)
    assert office.members() == {("own0", "Pepe", "listed")}
