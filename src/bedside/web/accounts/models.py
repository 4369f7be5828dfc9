import uuid

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

LONGEST_USERNAME = 150
LONGEST_FULL_NAME = 150


class People(BaseUserManager["Person"]):
    def get_by_natural_key(self, username: str | None) -> "Person":
        return self.get(username=Person.normalize_username(username or ""))


class Person(AbstractBaseUser):
    class Role(models.TextChoices):
        STUDENT = "student", _("Student")
        TEACHER = "teacher", _("Teacher")
        ADMINISTRATOR = "administrator", _("Administrator")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    username = models.CharField(max_length=LONGEST_USERNAME, unique=True)  # often an email address or a student number
    name = models.CharField(max_length=LONGEST_FULL_NAME)
    role = models.CharField(max_length=15, choices=Role, default=Role.STUDENT)
    is_active = models.BooleanField(default=True)
    joined_at = models.DateTimeField(default=timezone.now)

    objects = People()
    USERNAME_FIELD = "username"

    class Meta:
        ordering = ("name", "username")

    def __str__(self) -> str:
        return self.name

    @classmethod
    def normalize_username(cls, username: str) -> str:  # type: ignore[override]
        """Phones capitalise the first letter, and offices the whole."""
        return super().normalize_username(username).strip().lower()

    @property
    def teaches(self) -> bool:
        return self.role != self.Role.STUDENT

    @property
    def administers(self) -> bool:
        return self.role == self.Role.ADMINISTRATOR
