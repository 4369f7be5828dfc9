"""Limits on how often something may be tried. The counts are in the database, where every worker sees them."""

import ipaddress
import math
from dataclasses import dataclass
from datetime import timedelta

from django.db.models import F, QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import ngettext

from bedside.web.accounts.models import Tally


@dataclass(frozen=True)
class Limit:
    """`most` tries in the `seconds` that follow the first. To count failures only, `take` and then `give_back`."""

    name: str
    most: int
    seconds: int

    def take(self, who: str) -> int:
        """Counts a try and returns 0 or, if none is left, returns the seconds to wait."""
        # One statement both checks and counts, so tries that race can't share the last place.
        while not self._tally(who).filter(count__lt=self.most).update(count=F("count") + 1):
            if wait := self.wait(who):
                return wait
            now = timezone.now()
            Tally.objects.filter(until__lte=now).delete()
            fresh = Tally(key=self._key(who), until=now + timedelta(seconds=self.seconds))
            Tally.objects.bulk_create([fresh], ignore_conflicts=True)
        return 0

    def wait(self, who: str) -> int:
        """The seconds until there is a try left. Counts nothing."""
        spent = self._tally(who).filter(count__gte=self.most).first()
        return max(1, math.ceil((spent.until - timezone.now()).total_seconds())) if spent else 0

    def give_back(self, who: str) -> None:
        self._tally(who).filter(count__gt=0).update(count=F("count") - 1)

    def clear(self, who: str) -> None:
        self._tally(who).delete()

    def _tally(self, who: str) -> QuerySet[Tally]:
        return Tally.objects.filter(key=self._key(who), until__gt=timezone.now())

    def _key(self, who: str) -> str:
        return salted_hmac(f"bedside.throttle.{self.name}", who, algorithm="sha256").hexdigest()


def address_of(request: HttpRequest) -> str:
    """With IPv6 one household has a whole /64, so that counts as one address."""
    address = str(request.META.get("REMOTE_ADDR", ""))
    try:
        six = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(six.ipv4_mapped or ipaddress.IPv6Network((int(six), 64), strict=False))


def try_again(seconds: int) -> str:
    minutes = math.ceil(seconds / 60)
    return ngettext("Try again in %(count)d minute.", "Try again in %(count)d minutes.", minutes) % {"count": minutes}


def too_many(response: HttpResponse, seconds: int) -> HttpResponse:
    response.status_code = 429
    response["Retry-After"] = str(seconds)
    return response
