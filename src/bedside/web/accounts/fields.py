"""What a name, a username and a new password may be, wherever an account is made."""

import unicodedata
from typing import Any

from django import forms
from django.contrib.auth import password_validation
from django.utils.translation import gettext_lazy as _

from bedside.web.accounts.models import LONGEST_FULL_NAME, LONGEST_USERNAME, Person

FULL_NAME = _("Full name")
PASSWORD_HELP = _("At least 8 characters. A few unrelated words work well.")
# Django's own Spanish says "usted", and names the fields of the table in English.
WEAKNESSES = {
    "password_too_short": _("Use at least 8 characters."),
    "password_too_similar": _("That password is too like the name or the username."),
    "password_too_common": _("That password is too common."),
    "password_entirely_numeric": _("Use more than digits."),
}


def one_line(text: str) -> str:
    """Removes line breaks and control characters, since names go into prompts and transcripts."""
    return " ".join("".join(" " if unicodedata.category(c) == "Cc" else c for c in text).split())


class NameField(forms.CharField):
    def __init__(self, label: Any = FULL_NAME, max_length: int = LONGEST_FULL_NAME, **options: Any) -> None:
        super().__init__(label=label, max_length=max_length, **options)

    def to_python(self, value: Any) -> str:
        return one_line(super().to_python(value) or "")


class UsernameField(forms.CharField):
    widget = forms.TextInput(attrs={"autocapitalize": "none", "autocomplete": "username", "spellcheck": "false"})

    def __init__(self, **options: Any) -> None:
        super().__init__(label=_("Username"), max_length=LONGEST_USERNAME, **options)

    def to_python(self, value: Any) -> str:
        return Person.normalize_username(super().to_python(value) or "")


class TeacherField(forms.CharField):
    """Takes a username, and gives the active teacher or administrator who has it."""

    widget = forms.TextInput({"autocomplete": "off", "autocapitalize": "none"})

    def clean(self, value: Any) -> Person:
        named = Person.objects.filter(username=Person.normalize_username(super().clean(value)), is_active=True)
        if not (person := named.filter(role__in=(Person.Role.TEACHER, Person.Role.ADMINISTRATOR)).first()):
            raise forms.ValidationError(_("No teacher has that username. An administrator makes teachers’ accounts."))
        return person


def check_username(username: str) -> None:
    """Refuses spaces and invisible characters, which would let one username pass for another."""
    if any(unicodedata.category(c)[0] in "CZ" for c in username):
        raise forms.ValidationError(_("A username can’t have spaces or invisible characters."))


def check_password(password: str, person: Person) -> None:
    try:
        password_validation.validate_password(password, person)
    except forms.ValidationError as weak:
        raise forms.ValidationError([WEAKNESSES.get(error.code or "", error) for error in weak.error_list]) from None


def password_field(label: Any, autocomplete: str, **options: Any) -> forms.CharField:
    widget = forms.PasswordInput(attrs={"autocomplete": autocomplete})
    return forms.CharField(label=label, strip=False, widget=widget, **options)
