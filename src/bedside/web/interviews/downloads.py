from django.http import HttpResponse
from django.utils import timezone

from bedside.web.interviews.models import Interview
from bedside.web.site.downloads import download


def attachment(interview: Interview, content: str | bytes, ending: str) -> HttpResponse:
    """A file named after the interview's date and title."""
    return download(
        content, f"bedside {timezone.localtime(interview.began_at):%Y-%m-%d %H%M} {interview.title}", ending
    )
