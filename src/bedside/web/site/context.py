from django.conf import settings
from django.http import HttpRequest

from bedside.web.accounts.access import may_teach


def roles(request: HttpRequest) -> dict[str, bool]:
    """A request that failed before it was read has no user, and its error page still needs a masthead."""
    return {"school": settings.ACCOUNTS, "may_teach": hasattr(request, "user") and may_teach(request)}
