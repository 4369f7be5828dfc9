"""Signing in and out, setting a password from a link, and checking a sign-in before a form is sent."""

from typing import Any
from uuid import UUID

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import views as auth
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.forms import SetPasswordForm as AnySetPasswordForm
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect
from django.urls import Resolver404, resolve
from django.utils.crypto import salted_hmac
from django.utils.decorators import method_decorator
from django.utils.translation import gettext as _
from django.views import View

from bedside.web.accounts import authentication, identity, password_links, throttle
from bedside.web.accounts.forms import SetPasswordForm, SignInForm
from bedside.web.accounts.middleware import needs_sign_in
from bedside.web.accounts.models import Person


@method_decorator(login_not_required, name="dispatch")
class PublicView(View):
    """A view that needs no sign-in, and exists only with accounts."""

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not settings.ACCOUNTS:
            raise Http404
        return super().dispatch(request, *args, **kwargs)


class SignIn(PublicView, auth.LoginView):
    form_class = SignInForm
    template_name = "accounts/sign_in.html"
    next_page = "welcome"

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return redirect(self.get_success_url()) if request.user.is_authenticated else super().get(request)

    def get_redirect_url(self, request: HttpRequest | None = None) -> str:
        """A path, since `redirect` would take a bare word for the name of a route."""
        onward = super().get_redirect_url()
        return onward if onward.startswith("/") and onward.isprintable() else ""

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        username = request.POST.get("username", "")
        attempt = authentication.SignInAttempt(request, Person.normalize_username(username))
        if wait := attempt.take():
            form = SignInForm(initial={"username": username, "keep": "keep" in request.POST})
            page = self.render_to_response(self.get_context_data(form=form, try_again=throttle.try_again(wait)))
            return throttle.too_many(page, wait)
        if not (form := SignInForm(request, request.POST)).is_valid():
            return self.render_to_response(self.get_context_data(form=form), status=400)
        attempt.give_back()
        onward = redirect(self.get_success_url())
        return authentication.sign_in(request, form.get_user(), onward, keep=form.cleaned_data["keep"])


class SignOut(PublicView, auth.LogoutView):  # type: ignore[misc]
    next_page = "sign-in"

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return authentication.mark_signed_out(request, super().post(request, *args, **kwargs))


class SetPassword(PublicView, auth.PasswordResetConfirmView):
    form_class = SetPasswordForm
    template_name = "accounts/set_password.html"
    token_generator = password_links.tokens
    reset_url_token = "new"
    user: Person

    @method_decorator(login_not_required)
    def dispatch(self, request: HttpRequest, id_: UUID, token: str) -> HttpResponseBase:
        response = super().dispatch(request, uidb64=str(id_), token=token)
        if response.status_code == 200 and not self.validlink:
            response.status_code = 404
        return response

    def get_user(self, uidb64: str) -> Person | None:
        return Person.objects.filter(id=uidb64).first()

    def form_invalid(self, form: "AnySetPasswordForm[Person]") -> HttpResponse:
        return self.render_to_response(self.get_context_data(form=form), status=400)

    def form_valid(self, form: "AnySetPasswordForm[Person]") -> HttpResponse:
        """Signs in too, so a link lets in someone whose tries a classmate keeps spending."""
        self.request.session.flush()
        response = authentication.sign_in(self.request, person := form.save(), redirect("welcome"))
        self.request.session[password_links.BY_LINK] = True
        authentication.unlock(person)
        messages.success(
            self.request, _("Your password is set. Your username is %(username)s.") % {"username": person.username}
        )
        return response

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        return super().get_context_data(**context, person=self.user if self.validlink else None)


@login_not_required
def preflight(request: HttpRequest) -> HttpResponse:
    """Tells forms.js whether a form can go to `path` from a page that was made for `person`, and with what token."""
    person = request.GET.get("person", "")
    if person == identity.pseudonym_of(request):
        token = get_token(request)
        cookie_hash = salted_hmac("bedside.csrf", request.META["CSRF_COOKIE"], algorithm="sha256").hexdigest()
        return JsonResponse({"ready": True, "token": token, "cookie_hash": cookie_hash})
    try:
        barred = bool(person) and needs_sign_in(resolve(request.GET.get("path", "")).func)
    except Resolver404:
        barred = False
    return JsonResponse({"ready": not barred})
