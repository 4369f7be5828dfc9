"""Going to the provider, coming back from it, and a newcomer's first page."""

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from bedside.web.accounts import authentication
from bedside.web.accounts.fields import NameField
from bedside.web.accounts.models import Person
from bedside.web.core.guards import next_url
from bedside.web.sso import newcomers, provider
from bedside.web.sso.failures import report
from bedside.web.sso.models import Identity
from bedside.web.sso.views import linking


class NewcomerForm(forms.Form):
    name = NameField()


@login_not_required
def begin(request: HttpRequest) -> HttpResponse:
    """Reached by a link: the content policy lets no form's redirect leave the site."""
    provider.configured()
    onward = next_url(request)
    if request.user.is_authenticated:
        return redirect(onward or "welcome")
    # Signing out of Bedside leaves the provider's session open, for the next person at this computer.
    fresh = bool(request.COOKIES.get(authentication.SIGNED_OUT_COOKIE)) or "again" in request.GET
    try:
        return redirect(provider.begin(request, provider.Flow(onward, fresh=fresh)))
    except provider.ProviderError as error:
        report(request, error)
        return _back_to_sign_in(onward)


@login_not_required
def callback(request: HttpRequest) -> HttpResponse:
    """Always redirects, so that the code stays in no page's address."""
    provider.configured()
    if not (flow := provider.flow_of(request)):
        return _expired(request)
    try:
        profile = provider.finish(request, flow)
    except provider.ProviderError as error:
        report(request, error)
        return redirect("sso-link") if flow.link_to else _back_to_sign_in(flow.onward)
    if flow.link_to:
        return linking.finish(request, profile) if flow.link_to == str(request.user.pk) else _expired(request)
    if identity := Identity.objects.current().filter(subject=profile.subject).first():
        return _let_in(request, identity.person, flow.onward)
    newcomers.remember(request, profile)
    return redirect(_with_next("sso-newcomer", flow.onward))


@login_not_required
def newcomer(request: HttpRequest) -> HttpResponse:
    """Asks before making an account, since a roster or a class code may have given them one already."""
    provider.configured()
    if not (profile := newcomers.waiting(request)):
        return _expired(request)
    form = NewcomerForm(request.POST if request.method == "POST" else None)
    if profile.name:
        del form.fields["name"]
    if form.is_valid():
        person = newcomers.make_student(profile, profile.name or form.cleaned_data["name"])
        return _let_in(request, person, next_url(request))
    context = {"profile": profile, "form": form, "next": next_url(request)}
    return render(request, "sso/newcomer.html", context, status=400 if form.errors else 200)


def _let_in(request: HttpRequest, person: Person, onward: str) -> HttpResponse:
    newcomers.forget(request)
    if not person.is_active:
        messages.error(request, _("This account is deactivated. An administrator can let it sign in again."))
        return _back_to_sign_in(onward)
    response = authentication.sign_in(request, person, redirect(onward or "welcome"))
    response.delete_cookie(authentication.SIGNED_OUT_COOKIE, path=reverse("sign-in"))
    messages.success(request, _("Signed in as %(name)s.") % {"name": person.name})
    return response


def _expired(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:  # as after the Back button
        return redirect("welcome")
    messages.error(request, _("That sign-in took too long, or was begun in another browser. Start it again."))
    return redirect("sign-in")


def _back_to_sign_in(onward: str) -> HttpResponse:
    return redirect(_with_next("sign-in", onward))


def _with_next(route: str, onward: str) -> str:
    return reverse(route, query={"next": onward} if onward else None)
