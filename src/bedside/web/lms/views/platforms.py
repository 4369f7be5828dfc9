"""An administrator registers, changes or removes a platform, and a platform registers itself by their link."""

from uuid import UUID

from django.contrib import messages
from django.db import IntegrityError, transaction
from django.db.models import Count, F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from bedside.web.accounts.access import administrator
from bedside.web.accounts.models import Person
from bedside.web.lms import protocol
from bedside.web.lms.errors import LmsError, RefusedError
from bedside.web.lms.forms import InvitationForm, PlatformForm
from bedside.web.lms.models import Platform
from bedside.web.lms.tickets import INVITATIONS
from bedside.web.lms.transport import origin_of
from bedside.web.lms.views.framing import cookieless, framed, refusal, tool_addresses


def overview(request: HttpRequest) -> HttpResponse:
    asker = administrator(request)
    form = InvitationForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        token = INVITATIONS.issue(**form.cleaned_data, by=str(asker.id))
        link = request.build_absolute_uri(reverse("lms-register", args=[token]))
        return render(request, "lms/invitation.html", {"link": link, "until": timezone.now() + INVITATIONS.lifetime})
    context = {
        "form": form,
        "platforms": Platform.objects.annotate(classes=Count("courses")).order_by("name"),
        "insecure": not origin_of(tool_addresses(request)["launch"]),
    }
    return render(request, "lms/platforms.html", context, status=400 if form.errors else 200)


def edit(request: HttpRequest, id_: UUID | None = None) -> HttpResponse:
    administrator(request)
    platform = get_object_or_404(Platform, id=id_) if id_ else Platform()
    form = PlatformForm(platform, request.POST if request.method == "POST" else None)
    if form.is_valid():
        form.save()
        messages.success(request, _("Saved."))
        return redirect("lms")
    context = {"form": form, "platform": platform if id_ else None, "tool": tool_addresses(request)}
    return render(request, "lms/platform.html", context, status=400 if form.errors else 200)


def delete(request: HttpRequest, id_: UUID) -> HttpResponse:
    administrator(request)
    platform = get_object_or_404(Platform, id=id_)
    if request.method != "POST":
        return render(request, "lms/delete.html", {"platform": platform})
    platform.delete()
    messages.success(request, _("Deleted."))
    return redirect("lms")


def unlink(request: HttpRequest, id_: UUID) -> HttpResponse:
    """Not for the owner to do: the next launch makes a new account, which could sit an exam again."""
    administrator(request)
    person = get_object_or_404(Person, id=id_)
    if person.lms_identities.filter(linked=True).delete()[0]:
        Person.objects.filter(id=id_).update(deactivations=F("deactivations") + 1)  # which ends its sessions
    messages.success(request, _("Saved."))
    return redirect("person", id_)


@cookieless
def register(request: HttpRequest, token: str) -> HttpResponse:
    configuration = request.GET.get("openid_configuration", "")
    invitation = INVITATIONS.read(token)
    administrators = Person.objects.filter(role=Person.Role.ADMINISTRATOR, is_active=True)
    if not (invitation and administrators.filter(id=invitation["by"]).exists()):
        return refusal(request, RefusedError("invitation"), [origin_of(configuration)])
    sites = [invitation["site"]]
    try:
        if not configuration:
            raise RefusedError("not_from_lms")
        secret = request.GET.get("registration_token", "")
        columns = protocol.register(configuration, secret, invitation["site"], tool_addresses(request))
        with transaction.atomic():
            if not INVITATIONS.take(token):
                raise RefusedError("invitation")
            platform = Platform.objects.create(name=invitation["name"], sites=sites, **columns)
    except LmsError as error:
        return refusal(request, error, sites)
    except IntegrityError:
        return refusal(request, RefusedError("registered"), sites)
    response = framed(request, "registered", {"platform": platform}, sites)
    response["Cross-Origin-Opener-Policy"] = "unsafe-none"  # the LMS may have opened it as a window, and awaits a word
    return response
