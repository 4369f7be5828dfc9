"""What the load benchmark does straight in the database, in a process that has the server's settings.

Its one argument names a task. It reads the task's arguments as JSON, and prints its result as JSON.
"""

import json
import sys
import time
import uuid
from dataclasses import replace

import django

django.setup()

from django.conf import settings  # noqa: E402
from django.db import connection, transaction  # noqa: E402
from django.test import Client  # noqa: E402

from bedside.engines.runtime import Engines  # noqa: E402
from bedside.engines.settings import Settings  # noqa: E402
from bedside.feedback.debrief import debrief  # noqa: E402
from bedside.feedback.examiner import Examiner  # noqa: E402
from bedside.patient.judge import Query  # noqa: E402
from bedside.web.accounts.models import Person  # noqa: E402
from bedside.web.interviews.catalogue import catalogue  # noqa: E402
from bedside.web.interviews.models import Exchange, Interview, StoredMemory  # noqa: E402


@transaction.atomic
def enrol(count: int) -> dict:
    """Students who have signed in already, and the door of each case."""
    students = []
    for number in range(count):
        student, client = Person(username=f"student{number}", name=f"Student {number}"), Client()
        student.set_unusable_password()
        student.save()
        client.force_login(student)
        students.append({"id": str(student.id), "session": client.cookies[settings.SESSION_COOKIE_NAME].value})
    doors = {entry.source.rpartition(":")[2]: f"/cases/{entry.address}/" for entry in catalogue().entries}
    return {"students": students, "doors": doors}


@transaction.atomic
def copy(orders: list[dict]) -> list[str]:
    """Gives each student a copy of an interview that is under way."""
    made = []
    for order in orders:
        interview = Interview.objects.get(id=order["interview"])
        rows = {Exchange: list(interview.exchanges.all()), StoredMemory: list(interview.memories.all())}
        interview.id, interview.student_id = uuid.uuid4(), order["student"]
        interview.mode, interview.minutes = ("exam", 60) if order["timed"] else ("practice", None)
        interview.save(force_insert=True)
        for table, copies in rows.items():
            for row in copies:
                row.id, row.interview_id = None, interview.id
            table.objects.bulk_create(copies)
        made.append(str(interview.id))
    return made


def audit() -> dict:
    """What a page isn't told of each turn, and the room that the turns take."""
    fields = ("key", "queued_at", "record__wording", "record__trouble")
    turns = {
        key: {"called": bool(queued_at) and not trouble, "by_model": wording == "model"}
        for key, queued_at, wording, trouble in Exchange.objects.values_list(*fields)
    }
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            tables = [model._meta.db_table for model in (Interview, Exchange, StoredMemory)]
            cursor.execute("SELECT sum(pg_total_relation_size(name)) FROM unnest(%s::regclass[]) AS name", [tables])
        else:
            cursor.execute("SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size()")
        return {"turns": turns, "bytes_a_turn": int(cursor.fetchone()[0]) // Exchange.objects.count()}


def mark(ids: list[str]) -> float:
    """The processor's seconds for each turn, in marking these interviews whole with both judges and no chat model."""
    with Engines(Settings.from_environment()) as engines:
        engines.prepare()
        models, interviews = replace(engines.models(), chat=None), Interview.objects.filter(id__in=ids)
        for judge in models.judges:  # so that they are loaded
            judge.chances([Query("doctor", "Hello.")])
        began = time.process_time()
        for one in interviews:
            debrief(one.case, one.turns(), Examiner(models, one.case.language, {}))
        return (time.process_time() - began) / Exchange.objects.filter(interview__in=interviews).count()


def main() -> None:
    task = {one.__name__: one for one in (enrol, copy, audit, mark)}[sys.argv[1]]
    print(json.dumps(task(*json.load(sys.stdin))))
    connection.close()
    if hasattr(connection, "close_pool"):
        connection.close_pool()
