"""Tells a model that is down from one that is only busy, by how the students' last calls ended on any worker."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.utils import timezone

from bedside.web.core import runtime
from bedside.web.interviews.models import Exchange

DOWN = ("unavailable", "timeout")

# For how long of a question's wait the model may answer nobody.
AFTER_A_FAILURE = timedelta(seconds=20)
WHILE_STARTING = timedelta(minutes=1)
LONGEST_SILENCE = timedelta(minutes=3)


@dataclass(frozen=True)
class Health:
    answered_at: datetime | None  # the last call that was answered, if that is recent
    failing: bool  # the last call found it unreachable, or timed out
    starting: bool

    def is_down(self, waiting_since: datetime) -> bool:
        allowed = WHILE_STARTING if self.starting else AFTER_A_FAILURE if self.failing else LONGEST_SILENCE
        return timezone.now() - max(waiting_since, self.answered_at or waiting_since) > allowed


def read() -> Health:
    recent = Exchange.objects.filter(queued_at__isnull=False, settled_at__gt=timezone.now() - LONGEST_SILENCE)
    # One that ended as busy was never the model's to answer.
    calls = recent.filter(state=Exchange.State.ANSWERED).exclude(trouble="busy").order_by("-settled_at")
    ended_at, trouble = calls.values_list("settled_at", "trouble").first() or (None, None)
    if failing := trouble in DOWN:
        ended_at = calls.exclude(trouble__in=DOWN).values_list("settled_at", flat=True).first()
    return Health(ended_at, failing, starting=runtime.engines().status().state == "starting")
