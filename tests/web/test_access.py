"""Every route, tried by everyone. A route that isn't in `WHO_MAY` fails the first test."""

import re
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.test import Client
from django.urls import URLResolver, get_resolver

from bedside.web.accounts.password_links import link_for, renew
from bedside.web.circuits.runs import begin_assigned
from bedside.web.debrief.models import Comment, Flag
from bedside.web.lms.models import Platform
from bedside.web.studies.collection import collect
from bedside.web.studio.models import Draft, Import
from tests.web.clinic import OPEN, Visit, door_of, lines_of
from tests.web.school import AttemptVisit, assignment, circuit_for, classroom, person, unused
from tests.web.two_visits import TWO_VISITS

pytestmark = pytest.mark.database

OWNER, CLASSMATE, TEACHER, OTHER_TEACHER, INSTRUCTOR, HEAD, STRANGER = EVERYONE = (
    "owner", "classmate", "teacher", "another class's teacher", "an LMS's instructor", "administrator", "stranger",
)  # fmt: skip
SIGNED_IN = tuple(role for role in EVERYONE if role != STRANGER)
STAFF, OWN_STAFF = (TEACHER, OTHER_TEACHER, HEAD), (TEACHER, HEAD)

# Who may use which routes, and what the id in their address is of.
WHO_MAY = [
    (EVERYONE, None, "asset language health preflight sign-in"),
    (EVERYONE, "owner", "set-password"),  # the link is the credential
    ((OWNER, CLASSMATE, STRANGER), None, "join"),
    (SIGNED_IN, None, "welcome status picker door reading my-progress classes"),
    (SIGNED_IN, None, "account account-password account-export account-erase"),
    ((OWNER,), "interview", "interview ask draft history cut-off clock notes hint progress finish transcript"),
    ((OWNER,), "practice", "delete"),  # nobody can delete an attempt
    ((OWNER,), "interview", "transcription transcribe voice sentence task task-draft viva viva-draft"),
    (SIGNED_IN, None, "circuits"),
    ((OWNER,), "run", "run run-reading run-abandon"),
    ((OWNER, CLASSMATE), "circuit", "circuit-begin"),
    (OWN_STAFF, "classroom", "circuit-new"),
    (OWN_STAFF, "circuit", "circuit circuit-edit circuit-marks-csv circuit-release circuit-delete"),
    (OWN_STAFF, "circuit", "circuit-report circuit-reopen"),
    ((OWNER,), "attempt", "debrief debrief-thoughts debrief-text debrief-pdf practise retry flag withdraw follow-up"),
    ((OWNER, CLASSMATE), "assignment", "assignment-door"),
    (STAFF, None, "class-new"),
    ((*STAFF, INSTRUCTOR), None, "studio draft-begin import brief"),
    (EVERYONE, None, "lms-keys lms-login lms-launch lms-choose lms-enter lms-choice lms-register"),  # by their tokens
    ((HEAD,), None, "lms lms-platform-new"),
    ((HEAD,), "platform", "lms-platform lms-platform-delete"),
    ((HEAD,), "newcomer", "lms-unlink"),
    (OWN_STAFF, "classroom", "lms-sync lms-retry"),
    (OWN_STAFF, "activity", "lms-counting lms-resend"),
    (OWN_STAFF, "classroom", "class class-flags class-marks-csv class-marks-xlsx class-people class-code"),
    (OWN_STAFF, "classroom", "class-student class-student-remove class-settings class-teacher-remove class-archive"),
    (OWN_STAFF, "classroom", "class-delete assignment-new roster class-slips"),
    (OWN_STAFF, "assignment", "assignment assignment-marks-csv assignment-marks-xlsx assignment-edit"),
    (OWN_STAFF, "assignment", "assignment-release assignment-collect assignment-extension assignment-delete"),
    (OWN_STAFF, "attempt", "attempt attempt-transcript attempt-comment attempt-override attempt-reply"),
    (OWN_STAFF, "attempt", "attempt-void attempt-unvoid attempt-mark attempt-edit-case workings"),
    (OWN_STAFF, "attempt", "attempt-uncomment"),
    (OWN_STAFF, "newcomer", "student-reset"),
    (OWN_STAFF, "draft", "editor draft-content draft-copy draft-publish draft-archive draft-delete draft-export"),
    (OWN_STAFF, "draft", "draft-restore findings correct suggest try source-place"),
    (OWN_STAFF, "draft", "follow-up-preview draft-review draft-wording rehearsal twin rubric rubric-marking"),
    ((TEACHER,), "job", "importing import-progress"),
    (STAFF, None, "studies study-new"),
    (
        OWN_STAFF,
        "study",
        "study study-names study-edit study-close study-delete study-raters study-report study-report-file",
    ),
    (OWN_STAFF, "study", "study-participants-csv study-pairs-csv study-ratings-csv study-cuq-csv study-transcripts"),
    (OWN_STAFF, "rater", "rater-remove"),
    ((OTHER_TEACHER,), "rater", "rate rate-ahead rate-save"),  # who was asked to rate
    (SIGNED_IN, None, "taking-part"),
    ((OWNER, CLASSMATE), "study", "study-consent study-decline"),
    ((OWNER,), "study", "participation study-questionnaire study-withdraw"),
    ((), "study", "next-participant study-come-back"),  # only on a shared laptop
    ((*STAFF, INSTRUCTOR), None, "queue"),
    (OWN_STAFF, "assignment", "assignment-capacity"),
    (OWN_STAFF, "circuit", "circuit-capacity"),
    ((HEAD,), None, "capacity"),
    ((HEAD,), None, "people person-new"),
    ((HEAD,), "owner", "person person-reset person-export person-erase"),
    (EVERYONE, None, "sso-begin sso-callback sso-newcomer"),
    (SIGNED_IN, None, "sso-link"),
    ((HEAD,), "owner", "sso-unlink"),
    (EVERYONE, None, "sign-out"),  # last, for it ends the session
]
RULES = {name: (allowed, subject) for allowed, subject, names in WHO_MAY for name in names.split()}
SCHOOL_APPS = ("accounts", "capacity", "classes", "gradebook", "lms", "privacy", "sso")
PRIVATE = ("Zanzibar", "Osteoarthritis", "Ana Quintanilla", "Secret draft")


def routes(patterns=None, prefix="/"):
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, prefix + str(pattern.pattern))
        else:
            yield pattern.name, prefix + str(pattern.pattern), pattern.callback


@pytest.fixture
def world(school, provider, cases, rf, settle):
    (cases / "osteoarthritis.yaml").write_text(TWO_VISITS)
    owner, classmate = person("Ana Quintanilla"), person("Ben Luna")
    teacher, other, head = person("Tess", "teacher"), person("Otto", "teacher"), person("Head", "administrator")
    classroom(other, name="Year 4")
    room = classroom(teacher, owner, classmate, newcomer := unused("Eva Nueva"))
    task = assignment(room)
    attempt = AttemptVisit(owner, task).hand_in(OPEN, "Have you been to Zanzibar?").interview
    interview = AttemptVisit(owner, task)
    interview.ask("Have you been to Zanzibar?")
    practice = Visit(owner.client)
    case = attempt.case.model_copy(update={"title": "Secret draft"})
    draft = Draft.objects.create(author=teacher, content=case.model_dump_json(exclude_defaults=True))
    draft.publish()
    lines = [{"text": "Knee pain", "fate": "fact", "places": [["facts", 0]]}]
    job = Import.objects.create(author=teacher, finished=True, draft=draft, content=draft.content, lines=lines)
    study = room.studies.create(title="Pilot", information="Read me.")
    study.participants.create(person=owner, pseudonym="P1")
    rater = study.raters.create(number=1, person=other)
    collect(study)
    circuit = circuit_for(room, "shipped:headache", "shipped:diabetes")
    run = begin_assigned(owner, circuit, "en")
    renew([owner], by=owner)
    classroom(instructor := person("Inés", "instructor"), name="Year 5")
    platform = Platform.objects.create(name="Moodle", sites=[], deployment_ids=[])  # with no address to call
    activity = platform.courses.create(classroom=room, roster_url="nowhere").activities.create(assignment=task)
    settle()
    clients = [owner.client, classmate.client, teacher.client, other.client, instructor.client, head.client, Client()]
    return SimpleNamespace(
        clients=dict(zip(EVERYONE, clients, strict=True)),
        ids={"owner": owner, "interview": interview, "attempt": attempt, "classroom": room, "assignment": task}
        | {"practice": practice, "draft": draft, "job": job, "study": study, "rater": rater, "newcomer": newcomer}
        | {"circuit": circuit, "run": run, "platform": platform, "activity": activity},
        parts={
            "name": "core/site.css",
            "address": door_of(owner.client, "A sore knee").split("/")[2],
            "code": room.code,
            "token": link_for(rf.get("/"), owner).split("/")[-2],
            "student": owner.id,
            "colleague": teacher.id,
            "comment": Comment.objects.create(interview=attempt, author=teacher, text="Why Zanzibar?").id,
            "flag_id": Flag.objects.create(interview=attempt, kind="item", subject="allergy", turn=1).id,
            "key": "0" * 40,
            "kind": "item",
            "position": 1,
            "number": 1,
            "index": 0,
            "line": 0,
        },
    )


def address(world, name, pattern):
    subject = RULES[name][1]
    parts = world.parts | ({"id_": world.ids[subject].id} if subject else {})
    if name == "source-place":
        parts["number"] = 0
    return re.sub(r"<\w+:(\w+)>", lambda part: str(parts[part[1]]), pattern)


def stored():
    tables = [table for table in apps.get_models(include_auto_created=True) if table._meta.app_label != "sessions"]
    return {table: list(table._default_manager.order_by("pk").values()) for table in tables}


def body(response):
    if response.streaming:
        return str(lines_of(response)).encode()
    return response.content


def turned_away(response, role):
    """To the sign-in page or, for a student at their own class's address, to their own view of it."""
    if response.status_code == 302:
        return response.url.startswith("/sign-in/?next=") if role == STRANGER else response.url == "/classes/"
    return response.status_code in (403, 404)


def test_every_route_says_who_may_use_it():
    assert {name for name, _, _ in routes()} == set(RULES)


def test_nobody_else_can_read_or_change_anything_through_any_route(world):
    before, let_in = stored(), []
    for name, pattern, _ in routes():
        for role in set(EVERYONE) - set(RULES[name][0]):
            client, url = world.clients[role], address(world, name, pattern)
            replies = [reply for reply in (client.get(url), client.post(url)) if reply.status_code != 405]
            own_name = "Ana Quintanilla" if role == OWNER else None
            leaks = [word for reply in replies for word in PRIVATE if word != own_name and word in reply.text]
            if leaks or not replies or not all(turned_away(reply, role) for reply in replies):
                let_in.append((name, role, [reply.status_code for reply in replies], leaks))
    assert let_in == []
    assert stored() == before


def test_those_who_may_read_a_route_can(world):
    kept_out = []
    for name, pattern, _ in routes():
        for role in RULES[name][0]:
            reply = world.clients[role].get(address(world, name, pattern))
            signed_out = "/sign-in/?next=" in reply.get("Location", "")
            if signed_out or reply.status_code not in (200, 202, 302, 400, 405):  # 400: it wants a query
                kept_out.append((name, role, reply.status_code))
    assert kept_out == []


def test_those_who_may_post_to_a_route_are_heard(world, settle):
    """So the refusals above are of the person, not of the address. What destroys its subject is tried last."""
    last = ["finish", "withdraw", "class-archive", "class-student-remove", "class-teacher-remove", "sign-out"]
    tries = [
        (name, world.clients[role], address(world, name, at)) for name, at, _ in routes() for role in RULES[name][0][:1]
    ]
    only_post = [(name, client, url) for name, client, url in tries if client.get(url).status_code == 405]
    kept_out = []
    for name, client, url in sorted(only_post, key=lambda route: last.index(route[0]) if route[0] in last else -1):
        reply = client.post(url)
        if reply.status_code in (401, 403, 404, 405):
            kept_out.append((name, reply.status_code))
    assert len(only_post) > 20
    assert kept_out == []


def test_no_page_shows_a_student_the_key_or_an_untold_fact_before_the_debrief_is_released(world):
    world.ids["assignment"].release = "by_hand"
    world.ids["assignment"].save()
    shown = []
    for name, pattern, _ in routes():
        for subject in ("attempt", "interview"):
            url = address(world, name, pattern).replace(str(world.ids["interview"].id), str(world.ids[subject].id))
            page = body(world.clients[OWNER].get(url, follow=True)).lower()
            shown += [(name, word) for word in (b"osteoarthritis", b"septic", b"penicillin") if word in page]
    assert shown == []


def test_with_no_accounts_the_schools_routes_are_not_there(world, settings):
    settings.ACCOUNTS = False
    theirs = [
        route for route in routes() if route[2].__module__.split(".")[2] in SCHOOL_APPS and route[0] != "preflight"
    ]
    replies = {name: Client().get(address(world, name, pattern)).status_code for name, pattern, _ in theirs}
    assert len(replies) > 40
    assert {name: code for name, code in replies.items() if code not in (404, 405)} == {}
