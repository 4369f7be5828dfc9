"""The form for an assignment. Cases are sent by their opaque address, since a file name can reveal the diagnosis."""

from typing import Any, cast

from django import forms
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from bedside.web.classes import holds
from bedside.web.classes.attempts import entry_of
from bedside.web.classes.forms import LocalDateTimeField, OneLineField
from bedside.web.classes.models import Assignment
from bedside.web.interviews.catalogue import CatalogueEntry
from bedside.web.interviews.fingerprint import twin_of
from bedside.web.interviews.forms import MOST_MINUTES
from bedside.web.interviews.models import Interview, Snapshot

LANGUAGES = ("en", "es")
TWIN, NO_CASE = "", "none"
FIELDS = (
    "title", "instructions", "both_visits", "opens_at", "closes_at", "mode", "minutes", "most_attempts", "release",
)  # fmt: skip


class AssignmentForm(forms.Form):
    title = OneLineField(label=_("Title"), max_length=200, help_text=_("Students see it, so leave the diagnosis out."))
    instructions = forms.CharField(
        label=_("Instructions (optional)"), max_length=5000, required=False, widget=forms.Textarea({"rows": 3})
    )
    case_en = forms.ChoiceField(label=_("Case in English"), required=False)
    case_es = forms.ChoiceField(label=_("Case in Spanish"), required=False)
    both_visits = forms.BooleanField(
        label=_("Both visits: the patient comes back for the follow-up"),
        required=False,
        help_text=_("The follow-up has the same mode, clock and dates, and its own marks. It uses up no attempt."),
    )
    opens_at = LocalDateTimeField(label=_("Opens"), help_text=_("Empty: at once."))
    closes_at = LocalDateTimeField(label=_("Closes"), help_text=_("The last moment to begin. Empty: never."))
    mode = forms.ChoiceField(
        label=_("Mode"),
        widget=forms.RadioSelect,
        choices=[
            (Interview.Mode.PRACTICE, _("Practice: with hints and progress")),
            (Interview.Mode.EXAM, _("Exam: no hints, and no progress until the end")),
        ],
    )
    minutes = forms.IntegerField(
        label=_("Minutes on the clock"),
        min_value=1,
        max_value=MOST_MINUTES,
        required=False,
        help_text=_("Empty: no clock. The written task isn’t timed."),
    )
    most_attempts = forms.IntegerField(
        label=_("Attempts allowed"), min_value=1, max_value=100, required=False, help_text=_("Empty: any number.")
    )
    release = forms.ChoiceField(
        label=_("When does a student get the debrief, with its marks and answers?"),
        choices=Assignment.Release.choices,
        widget=forms.RadioSelect,
    )
    release_held = forms.BooleanField(label=_("Release those debriefs now"), required=False)

    def __init__(self, assignment: Assignment, entries: list[CatalogueEntry], data: Any) -> None:
        super().__init__(data, initial={name: getattr(assignment, name) for name in FIELDS})
        self.assignment, self.would_release = assignment, False
        self.chosen: dict[str, CatalogueEntry] = {}
        assigned = {case.language: entry_of(case) for case in assignment.cases.all()}
        self.entries = {entry.address: entry for entry in [*entries, *assigned.values()]}
        attempted = set(assignment.attempts.values_list("interview__source", flat=True))
        self.assigned = assigned
        self.attempted = [entry for entry in assigned.values() if entry.source in attempted]
        self.with_follow_up = [address for address, entry in self.entries.items() if entry.case.follow_up]
        if assignment.attempts.exclude(follows=None).exists():  # else their marks would have no column
            both = self.fields["both_visits"]
            both.disabled, both.help_text = True, _("It has been attempted, so it can’t be changed.")
        for language in LANGUAGES:
            field = cast(forms.ChoiceField, self.fields[f"case_{language}"])
            field.choices = self._choices(language)
            if current := assigned.get(language):
                field.initial = current.address
                if current.source in attempted:  # else marks of two cases would share a column
                    field.disabled, field.help_text = True, _("It has been attempted, so it can’t be changed.")
            elif assigned:
                field.initial = NO_CASE

    def _choices(self, language: str) -> list[Any]:
        entries = [entry for entry in self.entries.values() if entry.case.language == language]
        entries.sort(key=lambda entry: entry.title.casefold())
        own = [entry for entry in entries if entry.from_studio]
        groups = [(_("From the studio"), own), (_("From the library"), [one for one in entries if one not in own])]
        return [
            (TWIN, _("Choose, or leave it to the twin")),
            (NO_CASE, _("Not in this language")),
            *((name, [(one.address, _label(one)) for one in group]) for name, group in groups if group),
        ]

    def clean(self) -> None:
        given = self.cleaned_data
        self._choose_cases()
        if not self.chosen and "case_en" in given and "case_es" in given:
            self.add_error("case_en", _("Choose a case in at least one language."))
        for language, entry in self.chosen.items():
            kept = language in self.assigned and self.assigned[language].source == entry.source
            if not kept and not all(entry.fingerprint.matches(one.fingerprint) for one in self.attempted):
                wrong = _("It has been attempted, so this has to be the same case: a twin, with the same patient.")
                self.add_error(f"case_{language}", wrong)
        lacking = [entry.title for entry in self.chosen.values() if not entry.case.follow_up]
        if lacking and given.get("both_visits") and not self.fields["both_visits"].disabled:
            self.add_error("both_visits", _("“%(title)s” has no follow-up.") % {"title": lacking[0]})
        unlimited = "most_attempts" in given and not given["most_attempts"]
        if unlimited and given.get("both_visits") and given.get("mode") == Interview.Mode.EXAM:
            self.add_error("most_attempts", _("In an exam the follow-up comes after the last attempt, so set a limit."))
        opens, closes = given.get("opens_at"), given.get("closes_at")
        if opens and closes and closes <= opens:
            self.add_error("closes_at", _("It has to close after it opens."))
        elif closes and closes <= timezone.now() and self.assignment._state.adding:
            self.add_error("closes_at", _("That time has already passed."))
        elif given.get("release") == Assignment.Release.AT_CLOSE and not closes and "closes_at" in given:
            self.add_error("closes_at", _("Give it a closing time, or release the debrief in another way."))

    def _choose_cases(self) -> None:
        picked = {language: self.cleaned_data.get(f"case_{language}") for language in LANGUAGES}
        self.chosen = {language: self.entries[one] for language, one in picked.items() if one in self.entries}
        twins = {twin_of(entry.source) for entry in self.chosen.values()}
        for entry in self.entries.values():
            if entry.source in twins and picked[entry.case.language] == TWIN:
                self.chosen[entry.case.language] = entry

    @transaction.atomic
    def save(self) -> bool:
        """False, with nothing changed, if it would release held debriefs and the teacher hasn't said to."""
        assignment = self.assignment
        attempts = Interview.objects.filter(attempt__assignment=assignment.pk)
        before = holds.held(attempts).keys()
        was, now = assignment.most_attempts, self.cleaned_data["most_attempts"]
        if assignment.is_exam and was and (now is None or now > was):
            assignment.released_at = None  # or it would take the new attempts away again
        for name in FIELDS:
            setattr(assignment, name, self.cleaned_data[name])
        assignment.save(update_fields=None if assignment._state.adding else (*FIELDS, "released_at"))
        assignment.cases.exclude(language__in=self.chosen).delete()
        for language, entry in self.chosen.items():
            case = {"source": entry.source, "snapshot": Snapshot.of(entry.case)}
            assignment.cases.update_or_create(language=language, defaults=case)
        freed = len(before - holds.held(attempts).keys())
        if freed and not self.cleaned_data["release_held"]:
            transaction.set_rollback(True)
            self.would_release = True
            self.add_error("release_held", would_release(freed))
        return not self.errors


def would_release(count: int) -> str:
    return ngettext(
        "Not saved yet: this change would release %(count)d held debrief, with the answers.",
        "Not saved yet: this change would release %(count)d held debriefs, with the answers.",
        count,
    ) % {"count": count}


def _label(entry: CatalogueEntry) -> str:
    label = f"{entry.title} · {entry.case.patient.name}"
    return f"{label} · {_('Has a follow-up')}" if entry.case.follow_up else label
