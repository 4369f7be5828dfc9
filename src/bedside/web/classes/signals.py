"""Tells the apps above of a change that no model's own signal does."""

from django.dispatch import Signal

marks_changed = Signal()  # an attempt was voided or counts again, or debriefs were released; with `assignments`' ids
