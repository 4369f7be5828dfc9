"""Linking one's account to the provider's, and unlinking it, which an administrator can do too."""

from uuid import UUID

from django.contrib import messages
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from bedside.web.accounts.access import administrator, signed_in
from bedside.web.accounts.authentication import ask_to_sign_in_again, must_sign_in_again
from bedside.web.accounts.forms import PresentPasswordForm
from bedside.web.accounts.models import Person
from bedside.web.sso import newcomers, provider
from bedside.web.sso.failures import report
from bedside.web.sso.models import Identity


def link(request: HttpRequest) -> HttpResponse:
    provider.configured()
    person = signed_in(request)
    identity = Identity.objects.current().filter(person=person).first()
    if not identity and must_sign_in_again(request):
        return ask_to_sign_in_again(request)
    form = PresentPasswordForm(person, request.POST if request.method == "POST" else None)
    if form.is_valid():
        if "unlink" in request.POST:
            _unlink(request, person)
        elif not identity:
            return _begin(request, person)
        return redirect("account")
    context = {"identity": identity, "form": form}
    return render(request, "sso/link.html", context, status=400 if form.errors else 200)


def finish(request: HttpRequest, profile: provider.Profile) -> HttpResponse:
    person = signed_in(request)
    newcomers.forget(request)
    try:
        with transaction.atomic():
            person.sso_identities.get_or_create(
                issuer=provider.configured().issuer, subject=profile.subject, defaults={"label": profile.label}
            )
    except IntegrityError:
        if Identity.objects.current().filter(person=person).exists():  # from another tab
            messages.error(request, _("This account is already linked to another school account."))
        else:
            messages.error(request, _("That school account already opens another account in Bedside."))
        return redirect("sso-link")
    messages.success(request, _("The school account is linked, and opens this account from now on."))
    return redirect("account")


def unlink_person(request: HttpRequest, id_: UUID) -> HttpResponse:
    provider.configured()
    administrator(request)
    _unlink(request, get_object_or_404(Person, id=id_))
    return redirect("person", id_)


def _begin(request: HttpRequest, person: Person) -> HttpResponse:
    """By way of a page, since the content policy lets no form's redirect leave the site."""
    try:
        address = provider.begin(request, provider.Flow(link_to=str(person.id), fresh=True))
    except provider.ProviderError as error:
        report(request, error)
        return redirect("sso-link")
    return render(request, "sso/leaving.html", {"address": address})


def _unlink(request: HttpRequest, person: Person) -> None:
    if person.has_usable_password():
        Identity.objects.current().filter(person=person).delete()
        messages.success(request, _("The school account is unlinked."))
    else:
        messages.error(request, _("This account needs a password before it is unlinked, or nothing would open it."))
