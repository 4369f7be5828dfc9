"""Who a person is at the provider."""

from django.conf import settings
from django.db import models
from django.utils import timezone

from bedside.web.accounts.models import Person

LONGEST_CLAIM = 255  # OpenID Connect's limit for a subject


class Identities(models.Manager["Identity"]):
    def current(self) -> models.QuerySet["Identity"]:
        """Those of the provider that is set now. Another provider's subjects are other people."""
        return self.filter(issuer=settings.OIDC.issuer) if settings.OIDC else self.none()


class Identity(models.Model):
    person = models.ForeignKey(Person, on_delete=models.CASCADE, related_name="sso_identities")
    issuer = models.TextField()
    subject = models.CharField(max_length=LONGEST_CLAIM)
    label = models.CharField(max_length=LONGEST_CLAIM, blank=True)  # often an email: shown, and never matched
    linked_at = models.DateTimeField(default=timezone.now)

    objects = Identities()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("issuer", "subject"), name="one_person_a_subject"),
            models.UniqueConstraint(fields=("issuer", "person"), name="one_subject_a_person"),
        )
