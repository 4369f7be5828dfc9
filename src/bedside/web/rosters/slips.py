"""What a teacher hands to each student whose account has never been opened."""

from datetime import timedelta
from uuid import UUID

import segno
from django.conf import settings
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from bedside.tables.writing import as_csv, as_xlsx
from bedside.web.accounts import passwords
from bedside.web.accounts.access import teacher
from bedside.web.accounts.models import Person, by_name
from bedside.web.classes.access import class_taught
from bedside.web.site.downloads import download


@require_safe
def slips(request: HttpRequest, id_: UUID) -> HttpResponse:
    classroom = class_taught(request, id_)
    waiting = Person.objects.filter(
        enrolments__classroom=classroom, role=Person.Role.STUDENT, password__startswith=UNUSABLE_PASSWORD_PREFIX
    )
    students = waiting & passwords.resettable_by(teacher(request))  # `may_reset`, for the whole class in one query
    rows = [(one.name, one.username, passwords.link_for(request, one)) for one in sorted(students, key=by_name)]
    until = timezone.localdate(timezone.now() + timedelta(seconds=settings.PASSWORD_RESET_TIMEOUT))
    if (ending := request.GET.get("as")) in ("csv", "xlsx"):
        header, dated = (
            (_("Full name"), _("Username"), _("One-time link"), _("Use before")),
            [(*row, until) for row in rows],
        )
        content = as_csv(header, dated) if ending == "csv" else as_xlsx({classroom.name: (header, dated)})
        return download(content, f"{classroom.name} {_('Sign-in slips')}", f".{ending}")
    printed = [(*row, _qr_code(row[-1])) for row in rows]
    page = {"classroom": classroom, "slips": printed, "until": until, "withheld": waiting.count() - len(rows)}
    return render(request, "rosters/slips.html", page)


def _qr_code(link: str) -> str:
    """The link is too long to type from paper. A set mask spares trying all eight, which is most of the work."""
    return mark_safe(segno.make(link, mask=2).svg_inline(light="#fff", omitsize=True))
