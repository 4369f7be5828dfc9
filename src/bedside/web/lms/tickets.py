"""Random tokens that stand for a little data, for a while and once: a login's state, a launch, a registration link.

They are in the database, so that any node can take the next step. The table holds a hash of the token, and the data
encrypted by it, so neither can be read from a backup.
"""

import base64
import hashlib
import json
import secrets
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from cryptography.fernet import Fernet
from django.db.models import F, QuerySet
from django.utils import timezone

from bedside.web.lms.models import Ticket


@dataclass(frozen=True)
class Tickets:
    purpose: str
    lifetime: timedelta

    def issue(self, **data: object) -> str:
        now, token = timezone.now(), secrets.token_hex(24)
        Ticket.objects.filter(expires_at__lte=now).delete()
        key, cipher = self._derive(token)
        content = cipher.encrypt(json.dumps(data).encode()).decode()
        Ticket.objects.create(key=key, content=content, expires_at=now + self.lifetime)
        return token

    def read(self, token: str) -> dict[str, Any] | None:
        ticket = self._row(token).first()
        return json.loads(self._derive(token)[1].decrypt(ticket.content)) if ticket else None

    def take(self, token: str) -> dict[str, Any] | None:
        """Uses it up. Of two requests that race, one gets None."""
        data = self.read(token)
        return data if data and self._row(token).delete()[0] else None

    def lock(self, token: str) -> dict[str, Any] | None:
        """Reads it, and makes any other request that locks it wait until this transaction ends."""
        self._row(token).update(content=F("content"))
        return self.read(token)

    def rewrite(self, token: str, data: dict[str, Any]) -> None:
        self._row(token).update(content=self._derive(token)[1].encrypt(json.dumps(data).encode()).decode())

    def _row(self, token: str) -> QuerySet[Ticket]:
        return Ticket.objects.filter(key=self._derive(token)[0], expires_at__gt=timezone.now())

    def _derive(self, token: str) -> tuple[str, Fernet]:
        digest = hashlib.sha512(f"{self.purpose} {token}".encode()).digest()
        return digest[:32].hex(), Fernet(base64.urlsafe_b64encode(digest[32:]))


LOGINS = Tickets("login", timedelta(minutes=10))  # the state of a login, with its nonce
ARRIVALS = Tickets("arrival", timedelta(minutes=10))  # a checked launch, until its browser is known
CHOICES = Tickets("choice", timedelta(hours=1))  # a teacher's right to put one activity in a course
INVITATIONS = Tickets("invitation", timedelta(days=3))  # an administrator's leave for one LMS to register itself
