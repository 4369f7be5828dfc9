"""Registering a platform, and the parts of choosing an activity that no other app's form has."""

from collections.abc import Callable
from typing import Any, cast

from django import forms
from django.forms import model_to_dict
from django.utils.translation import gettext_lazy as _

from bedside.web.circuits.models import Circuit
from bedside.web.classes.forms import OneLineField
from bedside.web.classes.models import Assignment, Classroom
from bedside.web.gradebook.book import CountingRule
from bedside.web.lms.errors import REFUSALS
from bedside.web.lms.models import LONGEST_ID, Platform
from bedside.web.lms.transport import origin_of


def _origin(url: str) -> str:
    if not (origin := origin_of(url)):
        raise forms.ValidationError(_("Write a whole address that begins with https://."))
    return origin


def _address_field(label: Any, **options: Any) -> forms.CharField:
    return forms.CharField(label=label, max_length=2000, validators=[cast(Any, _origin)], **options)


class _LinesField(forms.CharField):
    """A list, with one value on each line."""

    def __init__(self, each: Callable[[str], str] = str, **options: Any) -> None:
        super().__init__(widget=forms.Textarea({"rows": 2, "spellcheck": "false"}), max_length=50_000, **options)
        self.each = each

    def prepare_value(self, value: Any) -> Any:
        return "\n".join(value) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[str]:
        return list(
            dict.fromkeys(self.each(line.strip()) for line in super().clean(value).splitlines() if line.strip())
        )


class InvitationForm(forms.Form):
    name = OneLineField(label=_("Name of the LMS"), max_length=120, help_text=_("For example, Moodle."))
    site = _address_field(_("Address of the LMS"), help_text=_("As it is in your browser when you use the LMS."))

    def clean_site(self) -> str:
        return _origin(self.cleaned_data["site"])


class PlatformForm(forms.Form):
    name = InvitationForm.base_fields["name"]
    sites = _LinesField(
        _origin,
        label=_("Address of the LMS"),
        help_text=_("As it is in your browser when you use the LMS. If it has several, put one on each line."),
    )
    issuer = forms.CharField(label=_("Issuer (platform ID)"), max_length=LONGEST_ID)
    client_id = forms.CharField(label=_("Client ID"), max_length=LONGEST_ID)
    deployment_ids = _LinesField(label=_("Deployment IDs"), required=False, help_text=_("One on each line."))
    keys_url = _address_field(_("The LMS’s public keyset URL"))
    token_url = _address_field(_("Access token URL"))
    login_url = _address_field(_("Authentication request URL"))
    token_audience = forms.CharField(
        label=_("Token audience (optional)"),
        max_length=2000,
        required=False,
        help_text=_("Leave it empty unless the LMS gives one."),
    )
    enabled = forms.BooleanField(
        label=_("Turned on"),
        required=False,
        help_text=_("While it is off, nobody comes in from it and no mark is sent."),
    )

    def __init__(self, platform: Platform, data: Any) -> None:
        super().__init__(data, initial=model_to_dict(platform))
        self.platform = platform

    def clean(self) -> None:
        key = {name: self.cleaned_data.get(name) for name in ("issuer", "client_id")}
        if Platform.objects.filter(**key).exclude(id=self.platform.id).exists():
            self.add_error("client_id", REFUSALS["registered"])

    def save(self) -> None:
        vars(self.platform).update(self.cleaned_data, keys_fetched_at=None)
        self.platform.save()


class CountingForm(forms.Form):
    counting = forms.ChoiceField(label=_("Which attempt’s mark goes to the LMS?"), choices=CountingRule.choices)


class ExistingForm(forms.Form):
    chosen = forms.ChoiceField(label=_("Assignment or circuit"), widget=forms.RadioSelect)

    def __init__(self, classroom: Classroom, data: Any) -> None:
        super().__init__(data)
        works: list[Assignment | Circuit] = [*classroom.assignments.filter(circuit_station=None)]
        self._works = {str(one.id): one for one in (*works, *classroom.circuits.all())}
        cast(forms.ChoiceField, self.fields["chosen"]).choices = [(id_, one.title) for id_, one in self._works.items()]

    @property
    def work(self) -> Assignment | Circuit:
        return self._works[self.cleaned_data["chosen"]]
