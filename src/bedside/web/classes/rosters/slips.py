"""Sign-in slips: a one-time link, to print or mail, for each student who has no way in yet."""

from uuid import UUID

import segno
from django.contrib import messages
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _

from bedside.tables.writing import as_csv, as_xlsx
from bedside.web.accounts import password_links
from bedside.web.accounts.access import school_teacher
from bedside.web.accounts.models import Person, by_name
from bedside.web.classes.access import class_taught, resettable
from bedside.web.core.downloads import download


def slips(request: HttpRequest, id_: UUID) -> HttpResponse:
    asker, classroom = school_teacher(request), class_taught(request, id_)
    waiting = Person.objects.filter(
        enrolments__classroom=classroom,
        role=Person.Role.STUDENT,
        password__startswith=UNUSABLE_PASSWORD_PREFIX,
        last_login=None,  # whoever has come in with no password needs none
    )
    students = sorted(waiting & resettable(request), key=by_name)
    ends = {one: end for one in students if (end := password_links.link_ends(one))}
    lacking = [one for one in students if one not in ends]
    if request.method == "POST":
        password_links.renew(students if "all" in request.POST else lacking, by=asker)
        messages.success(request, _("The new slips are ready. Those that they replace no longer work."))
        return redirect("class-slips", id_)
    rows = [
        (one.name, one.username, password_links.link_for(request, one), timezone.localdate(ends[one])) for one in ends
    ]
    if (ending := request.GET.get("as")) in ("csv", "xlsx"):
        header = (_("Full name"), _("Username"), _("One-time link"), _("Use before"))
        content = as_csv(header, rows) if ending == "csv" else as_xlsx({classroom.name: (header, rows)})
        return download(content, f"{classroom.name} {_('Sign-in slips')}", f".{ending}")
    page = {
        "classroom": classroom,
        "slips": [(name, username, link, until, _qr_code(link)) for name, username, link, until in rows],
        "lacking": len(lacking),
        "withheld": waiting.count() - len(students),
    }
    return render(request, "classes/rosters/slips.html", page)


def _qr_code(link: str) -> str:
    """The link is too long to type from paper. A set mask spares trying all eight, which is most of the work."""
    return mark_safe(segno.make(link, mask=2).svg_inline(light="#fff", omitsize=True))
