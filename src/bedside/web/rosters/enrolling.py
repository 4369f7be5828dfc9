"""What a roster would do to a class, and doing it."""

import hashlib
import secrets
from collections.abc import Iterable
from itertools import count

from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.db import transaction
from django.utils.translation import gettext as _

from bedside.web.accounts.models import Person
from bedside.web.classes.models import Classroom, Enrolment
from bedside.web.rosters import names
from bedside.web.rosters.lines import Fate, Line


class Plan:
    """Settles each line's fate against the accounts that exist now."""

    def __init__(self, classroom: Classroom, lines: list[Line]) -> None:
        self.classroom, self.lines = classroom, lines
        members = list(Person.objects.filter(enrolments__classroom=classroom))
        self._members = {member.id for member in members}
        self._namesakes = {names.essence(member.name): member for member in members}
        students = self.of(Fate.NEW)
        accounts = Person.objects.in_bulk([line.username for line in students], field_name="username")
        self.makes_usernames = any(not line.username for line in students)
        if self.makes_usernames:
            self._by_name(students)
        else:
            for line in students:
                self._by_username(line, accounts.get(line.username))

    def of(self, *fates: Fate) -> list[Line]:
        return [line for line in self.lines if line.fate in fates]

    @property
    def additions(self) -> list[Line]:
        return self.of(Fate.NEW, Fate.HAS_ACCOUNT)

    @property
    def fingerprint(self) -> str:
        """So that what is confirmed is what was shown."""
        return hashlib.sha256(repr([(a.fate, a.name, a.username) for a in self.additions]).encode()).hexdigest()

    @transaction.atomic
    def carry_out(self) -> None:
        """Raises IntegrityError, with nothing written, if someone has just taken one of the usernames."""
        enrolments, people = [], []
        for line in self.additions:
            student = line.account or _unopened_account(line)
            if not line.account:
                people.append(student)
            way = Enrolment.Way.LISTED if line.account else Enrolment.Way.CREATED
            enrolments.append(Enrolment(classroom=self.classroom, student=student, way=way))
        Person.objects.bulk_create(people, batch_size=500)
        Enrolment.objects.bulk_create(enrolments, batch_size=500)

    def _by_username(self, line: Line, account: Person | None) -> None:
        if not account:
            if namesake := self._namesakes.get(names.essence(line.name)):
                remark = _("Someone of this name is in the class already, as %(username)s.")
                line.remark = remark % {"username": namesake.username}
        elif account.id in self._members:
            line.fate = Fate.IN_CLASS
            if not names.agree(line.name, account.name):
                line.remark = _("In the class as %(name)s.") % {"name": account.name}
        elif account.teaches or not account.is_active or not names.agree(line.name, account.name):
            # One wording for all three, and never the account's name: anyone's username can be written on a roster.
            line.refuse(_("This username is taken, but not by an active student of this name. Check the row."))
        else:
            line.fate, line.account = Fate.HAS_ACCOUNT, account

    def _by_name(self, students: Iterable[Line]) -> None:
        """A name proves nothing outside the class, so it never enrols an account that is there already."""
        taken = set(Person.objects.values_list("username", flat=True))
        for line in students:
            if member := self._namesakes.get(names.essence(line.name)):
                line.fate, line.username = Fate.IN_CLASS, member.username
            else:
                stem = names.username_from(line.name)
                line.username = next(free for n in count(1) if (free := f"{stem}{n}" if n > 1 else stem) not in taken)
                taken.add(line.username)


def _unopened_account(line: Line) -> Person:
    # As set_unusable_password(), which draws its 40 letters from the system one at a time.
    return Person(username=line.username, name=line.name, password=UNUSABLE_PASSWORD_PREFIX + secrets.token_hex(20))
