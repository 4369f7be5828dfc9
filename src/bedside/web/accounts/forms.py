"""The forms for making and changing accounts, signing in and setting passwords."""

from typing import Any

from django import forms
from django.contrib.auth import forms as auth
from django.db import IntegrityError, transaction
from django.utils.translation import gettext_lazy as _

from bedside.web.accounts.authentication import PASSWORD_CHECKS
from bedside.web.accounts.fields import (
    PASSWORD_HELP,
    NameField,
    UsernameField,
    check_password,
    check_username,
    password_field,
)
from bedside.web.accounts.models import LONGEST_CALLED, Person
from bedside.web.accounts.throttle import try_again

TAKEN = _("That username is taken.")


class _NameAndUsernameForm(forms.Form):
    name = NameField()
    username = UsernameField(
        validators=[check_username], help_text=_("For example, an email address or a student number.")
    )

    def __init__(self, *args: Any, person: Person | None = None, **options: Any) -> None:
        super().__init__(*args, **options)
        self.person = person or Person()

    def clean_username(self) -> str:
        username: str = self.cleaned_data["username"]
        if Person.objects.filter(username=username).exclude(id=self.person.id).exists():
            raise forms.ValidationError(TAKEN)
        return username

    def _store(self, **options: Any) -> Person | None:
        self.person.name, self.person.username = self.cleaned_data["name"], self.cleaned_data["username"]
        try:
            with transaction.atomic():
                self.person.save(**options)
        except IntegrityError:
            self.add_error("username", TAKEN)
            return None
        return self.person


class NewAccountForm(_NameAndUsernameForm):
    """Makes a student: there is no field for the role."""

    password = password_field(_("Password"), "new-password", help_text=PASSWORD_HELP)

    def clean_password(self) -> str:
        typed = self.cleaned_data
        check_password(typed["password"], Person(name=typed.get("name", ""), username=typed.get("username", "")))
        return str(typed["password"])

    def save(self) -> Person | None:
        """None, with an error on the form, if the username was taken since it was checked."""
        self.person.set_password(self.cleaned_data["password"])
        return self._store()


class PersonForm(_NameAndUsernameForm):
    """An administrator adds a person. The account has no password until its link is used."""

    role = forms.ChoiceField(
        label=_("Role"),
        choices=Person.Role.choices,
        initial=Person.Role.STUDENT,
        widget=forms.RadioSelect,
        help_text=_(
            "Teachers see their own classes and every case’s answers. Administrators see every class and account."
        ),
    )

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields["username"].widget.attrs["autocomplete"] = "off"  # it is someone else's

    def save(self) -> Person | None:
        self.person.role = self.cleaned_data["role"]
        self.person.set_unusable_password()
        return self._store()


class ChangePersonForm(PersonForm):
    is_active = forms.BooleanField(
        label=_("Can sign in"), required=False, help_text=_("Untick to deactivate the account. Its work is kept.")
    )

    @transaction.atomic
    def save(self) -> Person | None:
        role, active = self.cleaned_data["role"], self.cleaned_data["is_active"]
        # Writing to their rows locks them, so two administrators can't each remove the other at once.
        administrators = Person.objects.filter(role=Person.Role.ADMINISTRATOR, is_active=True)
        administrators.update(is_active=True)
        if not ((active and role == Person.Role.ADMINISTRATOR) or administrators.exclude(id=self.person.id).exists()):
            self.add_error(None, _("This is the only active administrator. Make another one first."))
            return None
        # A session that an LMS began must not become an administrator's, so a promotion ends them too.
        promoted = role == Person.Role.ADMINISTRATOR and not self.person.administers
        self.person.deactivations += promoted or (self.person.is_active and not active)
        self.person.role, self.person.is_active = role, active
        return self._store(update_fields=("name", "username", "role", "is_active", "deactivations"))


class SignInForm(auth.AuthenticationForm):
    username = UsernameField()
    password = password_field(_("Password"), "current-password")
    keep = forms.BooleanField(label=_("Keep me signed in"), required=False, help_text=_("Not on a shared computer."))

    error_messages = dict.fromkeys(("invalid_login", "inactive"), _("The username or the password is wrong."))


class SetPasswordForm(auth.SetPasswordForm):  # type: ignore[type-arg]
    new_password1 = password_field(_("New password"), "new-password", help_text=PASSWORD_HELP)
    new_password2 = password_field(_("New password, again"), "new-password")

    error_messages = {"password_mismatch": _("The two passwords differ.")}  # noqa: RUF012

    def validate_password_for_user(self, user: Person, password_field_name: str = "") -> None:
        if password := self.cleaned_data.get("new_password1"):
            try:
                check_password(password, user)
            except forms.ValidationError as weak:
                self.add_error("new_password1", weak)

    def save(self, commit: bool = True) -> Person:
        """The password alone: hashing is slow, and an administrator may have changed the rest meanwhile."""
        person: Person = super().save(commit=False)
        person.save(update_fields=["password"])
        return person


class ChangePasswordForm(SetPasswordForm):
    old_password = password_field(_("Present password"), "current-password")

    field_order = ("old_password",)

    def __init__(self, user: Person, data: Any = None) -> None:
        super().__init__(user, data)
        if not user.has_usable_password():
            del self.fields["old_password"]

    def clean_old_password(self) -> None:
        if not self.user.check_password(self.cleaned_data["old_password"]):
            raise forms.ValidationError(_("That isn’t your present password."))


class PresentPasswordForm(forms.Form):
    """Guards against a computer left signed in. For someone with no password, the view asks `must_sign_in_again`."""

    password = password_field(_("Your password"), "current-password")

    def __init__(self, asker: Person, data: Any) -> None:
        super().__init__(data)
        self.asker = asker
        if not asker.has_usable_password():
            del self.fields["password"]

    def clean_password(self) -> None:
        if wait := PASSWORD_CHECKS.take(str(self.asker.id)):
            raise forms.ValidationError(try_again(wait))
        if not self.asker.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError(_("That isn’t your password."))
        PASSWORD_CHECKS.give_back(str(self.asker.id))


class CalledForm(forms.Form):
    """The name that the patient calls this person."""

    called = NameField(
        label=_("What should the patient call you?"),
        max_length=LONGEST_CALLED,
        required=False,
        help_text=_("For example, Dr. White, or just your first name."),
    )
