"""Fields that the forms of a class share."""

from datetime import datetime
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

YEARS = range(2000, 2200)  # a slip such as year 26 would overflow, or close an assignment by surprise


class Line(forms.CharField):
    def to_python(self, value: Any) -> str:
        return " ".join((super().to_python(value) or "").split())


class Moment(forms.DateTimeField):
    """In the server's time zone."""

    def __init__(self, **options: Any) -> None:
        widget = forms.DateTimeInput({"type": "datetime-local"}, format="%Y-%m-%dT%H:%M")
        super().__init__(required=False, widget=widget, **options)

    def validate(self, value: datetime | None) -> None:
        if value and value.year not in YEARS:
            raise forms.ValidationError(_("Check the year: write all four of its digits."))
