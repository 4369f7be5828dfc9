"""A teacher lists, makes, renames, shares, archives or deletes a class."""

from uuid import UUID

from django.contrib import messages
from django.db import transaction
from django.db.models import Count, F, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from bedside.web.accounts.access import school_teacher, signed_in
from bedside.web.classes import holds
from bedside.web.classes.access import class_taught, classes_taught
from bedside.web.classes.forms import ClassForm, CoTeacherForm
from bedside.web.classes.models import Assignment, Attempt, Classroom
from bedside.web.classes.views import student
from bedside.web.interviews.models import Interview


def classes(request: HttpRequest) -> HttpResponse:
    if not signed_in(request).teaches:
        return student.my_classes(request)
    counted = (
        classes_taught(request)
        .annotate(students=Count("enrolments", filter=Q(enrolments__student__role="student")))
        .order_by("name", "created_at")
    )
    found = list(counted.prefetch_related("teachers"))
    context = {
        "current": [classroom for classroom in found if not classroom.archived],
        "archived": [classroom for classroom in found if classroom.archived],
    }
    return render(request, "classes/class_list.html", context)


def new(request: HttpRequest) -> HttpResponse:
    person = school_teacher(request)
    form = ClassForm(request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "classes/new.html", {"form": form}, status=400 if form.errors else 200)
    with transaction.atomic():
        classroom = person.classes_taught.create(name=form.cleaned_data["name"])
    return redirect("class-people", classroom.id)


def settings(request: HttpRequest, id_: UUID) -> HttpResponse:
    classroom = class_taught(request, id_)
    if adding := "username" in request.POST:
        school_teacher(request)
    name_form = ClassForm(request.POST if request.method == "POST" and not adding else None, initial=vars(classroom))
    teacher_form = CoTeacherForm(request.POST if adding else None)
    if name_form.is_valid():
        Classroom.objects.filter(id=id_).update(name=name_form.cleaned_data["name"])
    elif teacher_form.is_valid():
        classroom.teachers.add(teacher_form.cleaned_data["username"])
    else:
        context = {
            "classroom": classroom,
            "name_form": name_form,
            "teacher_form": teacher_form,
            "teachers": classroom.teachers.all(),
        }
        return render(request, "classes/settings.html", context, status=400 if request.method == "POST" else 200)
    messages.success(request, _("Saved."))
    return redirect("class-settings", id_)


def remove_teacher(request: HttpRequest, id_: UUID, colleague: UUID) -> HttpResponse:
    classroom = class_taught(request, id_)
    leaving = get_object_or_404(classroom.teachers, id=colleague)
    with transaction.atomic():
        Classroom.objects.filter(id=id_).update(name=F("name"))  # so that two can't each remove the other
        if classroom.teachers.exclude(id=colleague).exists():
            classroom.teachers.remove(leaving)
            messages.success(request, _("%(name)s no longer teaches this class.") % {"name": leaving.name})
        else:
            messages.error(request, _("A class needs a teacher. Add another one first."))
    return redirect("class-settings", id_) if classes_taught(request).filter(id=id_).exists() else redirect("classes")


def archive(request: HttpRequest, id_: UUID) -> HttpResponse:
    Classroom.objects.filter(id=class_taught(request, id_).id).update(archived="undo" not in request.POST)
    return redirect("class-settings", id_)


def delete(request: HttpRequest, id_: UUID) -> HttpResponse:
    classroom = class_taught(request, id_)
    attempts = Attempt.objects.filter(assignment__classroom=classroom)
    return confirm_deletion(request, classroom, attempts) or redirect("classes")


def confirm_deletion(
    request: HttpRequest, target: Classroom | Assignment, attempts: QuerySet[Attempt]
) -> HttpResponse | None:
    """The confirmation page, or None once deleted. Deleting releases held debriefs, so that needs a tick too."""
    interviews = Interview.objects.filter(attempt__in=attempts)
    held = len(holds.held(interviews))
    posted = request.method == "POST"
    if posted and (not held or "release_held" in request.POST):
        interviews.filter(attempt__voided_at__isnull=False).update(voided=True)
        target.delete()
        messages.success(request, _("Deleted."))
        return None
    context = {
        "assignment" if isinstance(target, Assignment) else "classroom": target,
        "attempts": attempts.count(),
        "held": held,
        "refused": posted,
    }
    return render(request, "classes/delete.html", context, status=400 if posted else 200)
