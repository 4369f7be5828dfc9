"""A class's students: the list, the join code, extra time, removal and password resets."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from bedside.web.accounts.access import school_teacher
from bedside.web.accounts.models import Person, by_name
from bedside.web.accounts.views.people import offer_link
from bedside.web.classes import rules
from bedside.web.classes.access import class_taught, may_reset, resettable
from bedside.web.classes.forms import ExtraTimeForm
from bedside.web.classes.models import Classroom, Enrolment, new_code


def people(request: HttpRequest, id_: UUID) -> HttpResponse:
    classroom = class_taught(request, id_)
    extra = dict(classroom.extra_times.values_list("student", "percent"))
    students = sorted((one.student for one in classroom.members.select_related("student")), key=by_name)
    context = {
        "classroom": classroom,
        "link": request.build_absolute_uri(reverse("join", args=[classroom.code])) if classroom.code else None,
        "students": [(student, extra.get(student.id)) for student in students],
        "resettable": set(resettable(request).filter(enrolments__classroom=classroom).values_list("id", flat=True)),
    }
    return render(request, "classes/people.html", context)


def code(request: HttpRequest, id_: UUID) -> HttpResponse:
    school_teacher(request)
    classroom = class_taught(request, id_)
    Classroom.objects.filter(id=id_).update(code=None if "off" in request.POST else new_code())
    if classroom.code:
        messages.success(request, _("The old code no longer works. Those who have joined stay in the class."))
    return redirect("class-people", id_)


def one_student(request: HttpRequest, id_: UUID, student: UUID) -> HttpResponse:
    enrolment = _enrolment(request, id_, student)
    extra_times = enrolment.classroom.extra_times
    given = extra_times.filter(student=student).values_list("percent", flat=True).first()
    form = ExtraTimeForm(request.POST if request.method == "POST" else None, initial={"extra_time": given or 0})
    if form.is_valid():
        extra_times.update_or_create(student=enrolment.student, defaults={"percent": form.cleaned_data["extra_time"]})
        messages.success(request, _("Saved."))
        return redirect("class-people", id_)
    context = {
        "classroom": enrolment.classroom,
        "student": enrolment.student,
        "form": form,
        "standings": rules.standings(enrolment.student, list(enrolment.classroom.assignments.all())),
        "may_reset": may_reset(request, enrolment.student),
    }
    return render(request, "classes/student.html", context, status=400 if form.errors else 200)


def remove(request: HttpRequest, id_: UUID, student: UUID) -> HttpResponse:
    """Their attempts stay attempts, so that no held debrief opens and coming back gives no new ones."""
    enrolment = _enrolment(request, id_, student)
    if request.method != "POST":
        return render(request, "classes/remove.html", {"classroom": enrolment.classroom, "student": enrolment.student})
    enrolment.delete()
    messages.success(request, _("%(name)s is no longer in this class.") % {"name": enrolment.student.name})
    return redirect("class-people", id_)


def reset_password(request: HttpRequest, id_: UUID) -> HttpResponse:
    asker, students = school_teacher(request), Person.objects.filter(role=Person.Role.STUDENT)
    if not asker.administers:
        students = students.filter(enrolments__classroom__teachers=asker).distinct()
    student = get_object_or_404(students, id=id_)
    return offer_link(request, student, allowed=may_reset(request, student))


def _enrolment(request: HttpRequest, id_: UUID, student: UUID) -> Enrolment:
    return get_object_or_404(class_taught(request, id_).enrolments.select_related("student"), student=student)
