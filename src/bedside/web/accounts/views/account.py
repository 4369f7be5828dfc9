"""One's own account."""

from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from bedside.web.accounts import identity, throttle
from bedside.web.accounts.access import signed_in
from bedside.web.accounts.authentication import PASSWORD_CHECKS, ask_to_sign_in_again, must_sign_in_again
from bedside.web.accounts.forms import CalledForm, ChangePasswordForm
from bedside.web.core import status


def account(request: HttpRequest) -> HttpResponse:
    person = signed_in(request)
    form = CalledForm(request.POST if request.method == "POST" else None, initial={"called": identity.name_of(request)})
    if form.is_valid():
        identity.remember_name(request, form.cleaned_data["called"])
        messages.success(request, _("The patient will call you %(name)s.") % {"name": identity.name_of(request)})
        return redirect("account")
    context = {"form": form, "resets": person.resets.select_related("issued_by")[:5], "outside": status.outside()}
    return render(request, "accounts/account.html", context, status=400 if form.errors else 200)


def change_password(request: HttpRequest) -> HttpResponse:
    if must_sign_in_again(request):
        return ask_to_sign_in_again(request)
    person = signed_in(request)
    if person.has_usable_password():
        done = _("Your password is changed, and you are signed out everywhere else.")
    else:
        done = _("Your password is set. Your username is %(username)s.") % {"username": person.username}
    form, wait = ChangePasswordForm(person), 0
    if request.method == "POST" and not (wait := PASSWORD_CHECKS.take(str(person.id))):
        form = ChangePasswordForm(person, request.POST)
        if not form.has_error("old_password"):
            PASSWORD_CHECKS.give_back(str(person.id))
        if form.is_valid():
            update_session_auth_hash(request, form.save())
            messages.success(request, done)
            return redirect("account")
    context = {"form": form, "try_again": wait and throttle.try_again(wait)}
    page = render(request, "accounts/change_password.html", context, status=400 if form.errors else 200)
    return throttle.too_many(page, wait) if wait else page
