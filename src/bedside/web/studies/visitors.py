"""With no accounts, people use one browser in turn. Each is a visitor until the name on the welcome page changes."""

import uuid
from typing import Any

from django.db import transaction
from django.http import HttpRequest

from bedside.web.accounts.access import person_of
from bedside.web.site.student import name_of
from bedside.web.studies.models import Participant, Seat


def visitor_of(request: HttpRequest) -> uuid.UUID:
    return uuid.UUID(request.session.setdefault("visitor", uuid.uuid4().hex))


def whoever(request: HttpRequest) -> dict[str, Any]:
    """The column that marks a participant or a refusal as this request's own."""
    return {"person": person} if (person := person_of(request)) else {"visitor": visitor_of(request)}


def namesakes(request: HttpRequest) -> list[Participant]:
    """Those who consented under the name now given. Only the visitor can say whether one of them is themselves."""
    if person_of(request) or not (name := name_of(request).casefold()):
        return []
    others = Participant.objects.filter(study__classroom=None).exclude(visitor=visitor_of(request))
    return [one for one in others.select_related("study").order_by("consented_at") if one.name.casefold() == name]


@transaction.atomic
def come_back(request: HttpRequest, participant: Participant) -> None:
    """What they have begun since giving their name comes with them, unless another consent covers it."""
    visitor = visitor_of(request)
    if not Participant.objects.filter(visitor=visitor).exists():
        Seat.objects.filter(visitor=visitor).update(visitor=participant.visitor)
    request.session["visitor"] = str(participant.visitor)


def leave(request: HttpRequest) -> None:
    request.session.pop("name", None)
    request.session.pop("visitor", None)
