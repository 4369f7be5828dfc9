from urllib.parse import parse_qsl, urlsplit

import pytest

from bedside.web.accounts.models import Person
from bedside.web.classes.models import Classroom
from bedside.web.lms import protocol
from bedside.web.lms.models import Identity, Platform, Ticket
from tests.web.campus import BEDSIDE, activity_of, arrive, browser, launch, path_of, register, signed_launch
from tests.web.lms_platform import CLAIM, INSTRUCTOR, LEARNER, VOCABULARY, Lms, member
from tests.web.school import AttemptVisit, person

PASSWORD = "a long way round"


def with_password(name, role="student"):
    made = person(name, role)
    made.set_password(PASSWORD)
    made.save()
    made.client = browser(made)
    return made


def signed_in_at(client):
    return Person.objects.filter(id=client.session.get("_auth_user_id")).first()


@pytest.mark.database
def test_a_student_lands_at_the_door_with_an_account_that_has_no_password(lms, item):
    page = launch(lms, "Luis Soto", item=item)
    luis = signed_in_at(page.client)
    assert path_of(page) == f"/assignments/{activity_of(item).assignment_id}/door/"
    assert (luis.name, luis.role, luis.has_usable_password()) == ("Luis Soto", "student", False)
    assert luis.enrolments.get().classroom == Classroom.objects.get(name="Year 3", code=None)
    assert arrive(lms, "Luis Soto", item=item, claims={"name": "Luis\nSoto Paz"}) == luis
    assert Person.objects.get(id=luis.id).name == "Luis Soto Paz"


def test_a_person_is_the_platform_and_the_subject_whatever_the_name_or_email(lms, item):
    namesake = person("same@example.edu")
    luis, twin = arrive(lms, "Luis Soto", item=item), arrive(lms, "Luis Soto", item=item, claims={"sub": "another"})
    with Lms(BEDSIDE, "client-2") as other:
        other.registration.set_iss(lms.url)
        page = launch(register(other), "Luis Soto", item=item)
    assert "isn’t ready yet" in page.text  # nor is the other platform's activity theirs
    assert len({namesake, luis, twin, other.platform.identities.get().person}) == 4


def test_a_frame_is_offered_a_new_window_and_only_the_platform_may_frame_it(lms):
    login = lms.click("Luis Soto").removeprefix(BEDSIDE)
    for headers in ({"Sec-Fetch-Dest": "iframe"}, {}):
        page = browser().get(login, headers=headers)
        assert 'target="_blank"' in page.text
        assert "<script" not in page.text
        assert page["Content-Security-Policy"].endswith(
            f"form-action 'self'; base-uri 'none'; frame-ancestors {lms.url}"
        )
        assert "X-Frame-Options" not in page
        assert not page.cookies
    assert not Ticket.objects.exists()
    [cookie] = browser().get(page.context["onward"]).cookies.values()
    assert (cookie["samesite"], cookie["httponly"]) == ("Lax", True)
    assert "frame-ancestors 'none'" in browser().get("/sign-in/")["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("odd", "reason"),
    [
        ({"lifetime": -120}, "has expired"),
        ({"signer": "another"}, "isn’t signed with that LMS’s key"),
        ({"claims": {"aud": "another-tool"}}, "addressed to another tool"),
        ({"claims": {"aud": ["client-1", "another-tool"]}}, "addressed to another tool"),
        ({"claims": {"azp": "another-tool"}}, "addressed to another tool"),
        ({"claims": {"iss": "urn:another"}}, "from another LMS"),
        ({"claims": {f"{CLAIM}target_link_uri": "http://localhost/lms/launch/"}}, "addressed to another tool"),
        ({"claims": {f"{CLAIM}deployment_id": "<b>9"}}, "deployment ID &lt;b&gt;9 isn’t registered"),
        ({"claims": {f"{CLAIM}version": "1.1"}}, "incomplete"),
        ({"claims": {f"{CLAIM}message_type": "LtiSubmissionReviewRequest"}}, "incomplete"),
        ({"claims": {f"{CLAIM}resource_link": 7}}, "incomplete"),
        ({"claims": {"sub": ""}}, "incomplete"),
        ({"claims": {f"{CLAIM}context": None}}, "from an activity in a course"),
    ],
)
def test_a_bad_launch_is_refused_with_its_reason_and_makes_nothing(lms, odd, reason):
    page = launch(lms, "Luis Soto", **odd)
    assert (page.status_code, reason in page.text) == (400, True)
    assert page["Content-Security-Policy"].endswith(f"frame-ancestors {lms.url}")
    assert not Person.objects.exists() and not Classroom.objects.exists()


def test_a_launch_that_is_no_token_or_from_no_known_platform_is_refused(lms):
    for token in ("", "a.b.c", "W10.W10.W10"):
        url, fields = signed_launch(lms, browser(), "Luis Soto")
        assert "isn’t signed" in browser().post(url, fields | {"id_token": token}).text
    url, fields = signed_launch(lms, browser(), "Luis Soto")
    assert (
        "didn’t confirm who you are" in browser().post(url, {"state": fields["state"], "error": "login_required"}).text
    )
    assert "isn’t registered" in browser().get("/lms/login/", {"iss": "urn:another", "login_hint": "1"}).text
    launched = signed_launch(lms, browser(), "Luis Soto")
    Platform.objects.update(enabled=False)
    assert "turned off" in browser().post(*launched).text
    assert "turned off" in browser().get(lms.click("Luis Soto").removeprefix(BEDSIDE)).text


@pytest.mark.database
def test_each_step_of_a_launch_works_once(lms, item):
    client = browser()
    url, fields = signed_launch(lms, client, "Luis Soto", item=item)
    entrance = browser().post(url, fields).url
    cookies = dict(client.cookies)
    assert client.get(entrance).status_code == 302
    client.cookies.update(cookies)
    fresh_state = signed_launch(lms, client, "Luis Soto", item=item)[1]["state"]
    again = browser().post(url, fields), browser().post(url, fields | {"state": fresh_state}), client.get(entrance)
    assert [(page.status_code, "has been used already" in page.text) for page in again] == [(400, True)] * 3


def test_a_login_that_is_left_too_long_is_refused_and_forgotten(lms, wait):
    launched = signed_launch(lms, browser(), "Luis Soto")
    wait(601)
    assert "left too long" in browser().post(*launched).text
    signed_launch(lms, browser(), "Luis Soto")
    assert Ticket.objects.count() == 1


def test_a_launch_signs_in_only_the_browser_that_began_it(lms, item):
    entrance = browser().post(*signed_launch(lms, browser(), "Luis Soto", item=item)).url
    other = browser()
    assert "began in another browser" in other.get(entrance).text
    assert not signed_in_at(other)
    login = lms.click("Luis Soto", item=item).replace("lms%2Flaunch", "lms%2Fchoose")  # as for deep linking: no cookie
    asked = other.get(login.removeprefix(BEDSIDE)).url
    url, fields = lms.authorize(dict(parse_qsl(urlsplit(asked).query)))
    assert "began in another browser" in other.post(url.removeprefix(BEDSIDE), fields).text


def test_a_platforms_new_key_is_fetched_and_its_old_one_then_fails(lms, item, wait):
    arrive(lms, "Luis Soto", item=item)
    wait(0)
    assert lms.requests.count("/keys") == 1
    lms.use_key("another")
    arrive(lms, "Luis Soto", item=item)
    assert lms.requests.count("/keys") == 2
    for _ in range(protocol.KEY_FETCHES.most + 2):
        assert launch(lms, "Luis Soto", signer="first").status_code == 400
    assert lms.requests.count("/keys") == 1 + protocol.KEY_FETCHES.most


def test_a_key_that_the_platform_has_withdrawn_stops_working_within_the_hour(lms, item, wait):
    lms.instead["/keys"] = lambda handler: handler.reply({"keys": []})
    arrive(lms, "Luis Soto", item=item)
    wait(3600)
    assert "isn’t signed" in launch(lms, "Luis Soto", item=item).text


def test_only_a_courses_own_instructors_and_learners_come_in(lms, item):
    outsiders = [
        [],
        [f"{VOCABULARY}institution/person#Instructor", f"{VOCABULARY}institution/person#Administrator"],
        [f"{VOCABULARY}system/person#Administrator"],
        [INSTRUCTOR, f"{VOCABULARY}membership/Instructor#TeachingAssistant"],
        [f"{VOCABULARY}membership#ContentDeveloper"],
        [f"{VOCABULARY}membership#Mentor", LEARNER],
    ]
    for roles in outsiders:
        assert "another role in this course" in launch(lms, "Otto", roles, item=item).text
        assert "Only a teacher of this course" in launch(lms, "Otto", roles, choosing=True).text
    assert not Person.objects.filter(name="Otto").exists()
    for roles in ([LEARNER, f"{VOCABULARY}institution/person#Instructor"], [LEARNER, INSTRUCTOR]):
        assert arrive(lms, "Luis Soto", roles, item=item).role == "student"
    assert arrive(lms, "Eva Paz", [INSTRUCTOR, f"{VOCABULARY}system/person#Administrator"], item=item).is_confined


def test_a_teacher_whose_role_is_lowered_loses_the_class(lms, item):
    marta = arrive(lms, "Marta Gil", [INSTRUCTOR], item=item)
    results = activity_of(item).results_url
    assert marta.client.get(results).status_code == 200
    launch(lms, "Marta Gil", [f"{VOCABULARY}membership#Mentor"], item=item)
    assert marta.client.get(results).status_code == 404


def test_a_launch_never_runs_as_whoever_else_is_signed_in(lms, item):
    left_signed_in = [with_password("Head", "administrator"), with_password("Tess", "teacher")]
    for other in [*left_signed_in, arrive(lms, "Ben Luna", item=item)]:
        luis = arrive(lms, "Luis Soto", item=item, client=other.client)
        assert luis.name == "Luis Soto"
    head = browser(left_signed_in[0])
    assert arrive(lms, "Marta Gil", [INSTRUCTOR], item=item, client=head).name == "Marta Gil"
    assert not Identity.objects.filter(linked=True).exists()


def test_launching_again_leaves_an_open_interview_able_to_post(lms, item):
    luis = arrive(lms, "Luis Soto", item=item)
    token = luis.client.cookies["bedside_csrf"].value
    arrive(lms, "Luis Soto", item=item, client=luis.client)
    assert luis.client.cookies["bedside_csrf"].value == token


def test_an_account_is_linked_only_when_its_owner_confirms_with_the_password(lms, item):
    ana = with_password("Ana Sol")
    asking = launch(lms, "Ana María Sol", item=item, client=ana.client)
    assert "Is this your account?" in asking.text
    assert ana.client.post(path_of(asking), {"password": "a guess"}).status_code == 400
    assert not ana.lms_identities.exists() and not ana.enrolments.exists()
    assert ana.client.post(path_of(asking), {"password": PASSWORD}).url == activity_of(item).door_url
    assert arrive(lms, "Ana María Sol", item=item).name == "Ana Sol"

    linked = arrive(lms, "Ana María Sol", item=item)
    with_password("Head", "administrator").client.post(f"/lms/people/{ana.id}/unlink/")
    assert linked.client.get("/classes/").url.startswith("/sign-in/")
    assert arrive(lms, "Ana María Sol", item=item) != ana


def test_someone_who_declines_to_link_gets_their_own_account_and_keeps_it_once_it_has_work(lms, item):
    ana = with_password("Ana Sol")
    asking = launch(lms, "Luis Soto", item=item, client=ana.client)
    ana.client.post(path_of(asking), {"separate": ""})
    luis = signed_in_at(ana.client)
    assert (luis.name, ana.lms_identities.count()) == ("Luis Soto", 0)
    luis.client = ana.client
    AttemptVisit(luis, activity_of(item).assignment)
    assert arrive(lms, "Luis Soto", item=item, client=browser(ana)) == luis


def test_an_account_with_no_password_is_offered_only_just_after_its_sign_in(lms, item, wait):
    ana = browser(person("Ana Sol"))
    assert "Is this your account?" in launch(lms, "Luis Soto", item=item, client=ana).text
    wait(3000)
    assert arrive(lms, "Luis Soto", item=item, client=ana).name == "Luis Soto"


@pytest.mark.database
def test_linking_takes_over_what_deep_linking_or_a_roster_made(lms, item):
    room, tess, ana = Classroom.objects.get(), with_password("Tess", "teacher"), with_password("Ana Sol")
    lms.members = [member("Marta Gil", INSTRUCTOR), member("Ana Sol")]
    asking = launch(lms, "Marta Gil", [INSTRUCTOR], item=item, client=tess.client)
    tess.client.post(path_of(asking), {"password": PASSWORD})
    tess.client.post(f"/lms/classes/{room.id}/sync/")
    room.extra_times.create(student=room.enrolments.get().student, percent=25)
    room.enrolments.create(student=ana, way="code")
    ana.client.post(path_of(launch(lms, "Ana Sol", item=item, client=ana.client)), {"password": PASSWORD})
    assert set(Person.objects.all()) == {tess, ana}
    assert (room.teachers.get(), room.enrolments.get().student, room.extra_times.get().student) == (tess, ana, ana)


@pytest.mark.parametrize("change", [{"role": "administrator"}, {"role": "student"}, {"is_active": ""}])
def test_a_launch_opens_no_account_that_is_made_an_administrators_or_closed(lms, item, change):
    marta, head = arrive(lms, "Marta Gil", [INSTRUCTOR], item=item), person("Head", "administrator")
    fields = {"name": marta.name, "username": marta.username, "role": marta.role, "is_active": "on"}
    head.client.post(f"/people/{marta.id}/", fields | change)
    assert marta.client.get("/people/").status_code in (302, 403)
    for click in ({"item": item}, {"choosing": True}):
        page = launch(lms, "Marta Gil", [INSTRUCTOR], **click)
        assert "can’t be opened from the LMS" in page.text
        assert not signed_in_at(page.client)
