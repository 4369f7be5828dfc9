"""People, their password resets, and the counters of `throttle`."""

import unicodedata
import uuid

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_lazy as _

LONGEST_USERNAME = 150
LONGEST_FULL_NAME = 150
LONGEST_CALLED = 60


class People(BaseUserManager["Person"]):
    def get_by_natural_key(self, username: str | None) -> "Person":
        return self.get(username=Person.normalize_username(username or ""))


class Person(AbstractBaseUser):
    class Role(models.TextChoices):
        STUDENT = "student", _("Student")
        INSTRUCTOR = "instructor", _("LMS instructor")  # a teacher who is confined to their LMS's courses
        TEACHER = "teacher", _("Teacher")
        ADMINISTRATOR = "administrator", _("Administrator")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    username = models.CharField(max_length=LONGEST_USERNAME, unique=True)  # often an email address or a student number
    name = models.CharField(max_length=LONGEST_FULL_NAME)
    called = models.CharField(max_length=LONGEST_CALLED, blank=True)  # by the patient; blank: by their name
    role = models.CharField(max_length=15, choices=Role, default=Role.STUDENT)
    is_active = models.BooleanField(default=True)
    joined_at = models.DateTimeField(default=timezone.now)
    deactivations = models.PositiveIntegerField(default=0)  # so that no session or link returns with the account
    link_made_at = models.DateTimeField(null=True)  # of their one password link that works

    objects = People()
    USERNAME_FIELD = "username"

    class Meta:
        ordering = ("name", "username")

    def __str__(self) -> str:
        return self.name

    @classmethod
    def normalize_username(cls, username: str) -> str:
        """Phones capitalise the first letter, and offices the whole."""
        return super().normalize_username(username).strip().lower()

    @property
    def teaches(self) -> bool:
        return self.role != self.Role.STUDENT

    @property
    def is_confined(self) -> bool:
        return self.role == self.Role.INSTRUCTOR

    @property
    def administers(self) -> bool:
        return self.role == self.Role.ADMINISTRATOR

    @property
    def has_been_used(self) -> bool:
        return self.has_usable_password() or self.last_login is not None

    def _get_session_auth_hash(self, secret: str | None = None) -> str:
        state = f"{self.password} {self.deactivations}"
        return salted_hmac("bedside.session", state, secret=secret, algorithm="sha256").hexdigest()


def unaccented(text: str) -> str:
    """Lower case with no accents, to search and sort by: neither database finds Álvarez under "alvarez" by itself."""
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))


def by_name(person: Person) -> tuple[str, str]:
    return unaccented(person.name), person.username


class Reset(models.Model):
    """A password link made for an account in use. It opens the account, so the owner is told who made it."""

    person = models.ForeignKey(Person, on_delete=models.CASCADE, related_name="resets")
    issued_by = models.ForeignKey(Person, null=True, on_delete=models.SET_NULL, related_name="+")
    issued_at = models.DateTimeField(default=timezone.now)
    told = models.BooleanField(default=False)

    class Meta:
        ordering = ("-issued_at",)


class Tally(models.Model):
    """The counter of one `throttle.Limit` for one username, address or student."""

    key = models.CharField(max_length=64, primary_key=True)  # hashed: people type passwords where the username goes
    count = models.PositiveIntegerField(default=0)
    until = models.DateTimeField(db_index=True)
