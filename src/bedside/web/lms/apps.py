"""Has the LMS's gradebook looked at again whenever a mark changes, and tells the lower apps about its instructors."""

from django.apps import AppConfig
from django.db.models.signals import post_save


class LmsConfig(AppConfig):
    name = "bedside.web.lms"

    def ready(self) -> None:
        from bedside.web.classes.signals import marks_changed
        from bedside.web.interviews import hooks
        from bedside.web.lms import grades, instructors

        hooks.instructors = instructors
        marks_changed.connect(grades.on_marks_changed)
        for table in ("debrief.Marks", "debrief.Override"):
            post_save.connect(grades.on_marked, sender=table)
