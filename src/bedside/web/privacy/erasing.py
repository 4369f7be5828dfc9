from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session
from django.db import connection, transaction
from django.db.models import F

from bedside.web.accounts.models import Person
from bedside.web.imports.models import Import


class LastAdministratorError(Exception):
    """Nobody would be left to look after the school."""


def erase(person: Person) -> None:
    """All that is about them goes. A teacher's classes, cases and comments stay with the school, unsigned."""
    with transaction.atomic():
        # Locked, so that two administrators can't erase each other at once.
        in_charge = Person.objects.filter(role=Person.Role.ADMINISTRATOR, is_active=True).select_for_update()
        if list(in_charge) == [person]:
            raise LastAdministratorError
        person.interviews.update(revision=F("revision") + 1)  # so that no step commits while its rows are going
        Import.objects.filter(author=person, draft=None).delete()
        theirs = [one.pk for one in Session.objects.iterator() if one.get_decoded().get(SESSION_KEY) == str(person.pk)]
        Session.objects.filter(pk__in=theirs).delete()
        person.delete()
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # the log still holds the pages as they were
