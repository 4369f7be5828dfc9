"""A case's last measurement, and whether another is wanted."""

from django.db import models

from bedside.web.capacity.estimate import Measurement
from bedside.web.core.leases import Leased
from bedside.web.interviews.models import Snapshot


class Trial(Leased):
    source = models.TextField(primary_key=True)  # which case, whatever its version
    snapshot = models.ForeignKey(Snapshot, on_delete=models.PROTECT, related_name="+")
    asked_at = models.DateTimeField(null=True)  # null unless a trial is waiting or under way
    trouble = models.CharField(max_length=20, null=True)  # why the last one gave no measurement
    measured_at = models.DateTimeField(null=True)
    measured = models.JSONField(null=True)

    @property
    def measurement(self) -> Measurement | None:
        return Measurement(**self.measured) if self.measured else None
