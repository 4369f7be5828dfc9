"""Export and erase: one's own account or, for an administrator, anyone's."""

from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.contrib.auth import logout
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy as _

from bedside.web.accounts.access import administrator, signed_in
from bedside.web.accounts.authentication import ask_to_sign_in_again, mark_signed_out, must_sign_in_again
from bedside.web.accounts.forms import PresentPasswordForm
from bedside.web.accounts.models import Person
from bedside.web.core.downloads import download
from bedside.web.privacy import erasing, exporting


class EraseForm(PresentPasswordForm):
    """The username guards against the wrong person's page."""

    username = forms.CharField(label=_("Type the username of the account to erase"))

    field_order = ("username",)

    def __init__(self, asker: Person, person: Person, data: Any) -> None:
        super().__init__(asker, data)
        self.person = person
        self.fields["username"].widget.attrs |= {"autocomplete": "off", "autocapitalize": "none"}

    def clean_username(self) -> None:
        if Person.normalize_username(self.cleaned_data["username"]) != self.person.username:
            raise forms.ValidationError(_("That isn’t this account’s username."))


def export(request: HttpRequest, id_: UUID | None = None) -> HttpResponse:
    person = _whose(request, id_)
    return download(exporting.archive(person, signed_in(request)), f"bedside {person.name}", ".zip")


def erase(request: HttpRequest, id_: UUID | None = None) -> HttpResponse:
    asker, person = signed_in(request), _whose(request, id_)
    context = {"person": person, "own": asker == person, "interviews": person.interviews.count()}
    # An attempt is the school's record too, and erasing it would be a way to sit an exam again.
    if not asker.administers and person.interviews.exclude(attempt=None).exists():
        return render(request, "privacy/ask.html", context, status=403 if request.method == "POST" else 200)
    if must_sign_in_again(request):
        return ask_to_sign_in_again(request)
    form = EraseForm(asker, person, request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            erasing.erase(person)
        except erasing.LastAdministratorError:
            form.add_error(None, _("This is the only administrator. Make another first."))
        else:
            if context["own"]:
                logout(request)
            messages.success(request, _("The account and all its data have been erased."))
            return mark_signed_out(request, redirect("sign-in")) if context["own"] else redirect("people")
    return render(request, "privacy/erase.html", context | {"form": form}, status=400 if form.errors else 200)


def _whose(request: HttpRequest, id_: UUID | None) -> Person:
    if id_ is None:
        return signed_in(request)
    administrator(request)
    return get_object_or_404(Person, id=id_)
