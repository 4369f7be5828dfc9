"""The state of the models, in words for a student."""

import re
from dataclasses import dataclass, replace

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import gettext as _

from bedside.engines.status import Status
from bedside.web.site import runtime


@dataclass(frozen=True)
class Report:
    state: str
    headline: str = ""
    advice: str = ""
    detail: str = ""
    percent: int | None = None
    changing: bool = False


def report(request: HttpRequest) -> Report:
    found = _report(runtime.engines().status())
    if settings.ACCOUNTS and not getattr(request.user, "administers", False):
        found = replace(found, detail="")  # it can name a path or an endpoint
    # In the headline, which is all that a phone shows in the room.
    return replace(found, headline=f"{found.headline} {outside()}".strip())


def outside() -> str:
    """What a student must be told in every state: a model that is failing or starting is still sent questions."""
    if not runtime.engines().status().remote:
        return ""
    if settings.ACCOUNTS:
        return _("Your questions are sent to a model outside the school’s server.")
    return _("Your questions are sent to a model outside this computer.")


def _report(status: Status) -> Report:
    if status.state == "ready":
        return Report("remote", detail=status.model) if status.remote else Report("ready")
    if status.state == "none":
        return Report("none", _("No language model is in use, so patients answer in the case’s own wording."))
    if status.state == "failed":
        advice = _("You can still interview: patients answer in the case’s own wording.")
        return Report("failed", _("The models couldn’t be set up."), advice, status.detail, changing=True)
    headlines = {
        "downloading": _("Downloading the models. This happens once."),
        "converting": _("Preparing the models. This happens once."),
        "starting": _("Starting the models."),
    }
    advice = _("You can begin now. Meanwhile, patients answer in the case’s own wording.")
    percent = None if status.fraction is None else round(100 * status.fraction)
    return Report(status.state, headlines[status.state], advice, _step(status.detail), percent, changing=True)


def _step(detail: str) -> str:
    """The engines name their steps in English, for the terminal. One that isn't known here is shown as it is."""
    steps = {
        r"Preparing the cases": _("Preparing the cases"),
        r"The model stopped, and is starting again": _("The model stopped, and is starting again"),
        r"Downloading (?P<name>.+)": _("Downloading %(name)s"),
        r"Converting (?P<name>.+)": _("Converting %(name)s"),
        r"Starting (?P<name>.+)": _("Starting %(name)s"),
        r"Waiting for another Bedside, which is setting up (?P<name>.+)": _(
            "Waiting for another Bedside, which is setting up %(name)s"
        ),
    }
    for pattern, words in steps.items():
        if match := re.fullmatch(pattern, detail):
            return words % match.groupdict()
    return detail


def lacks_language(language: str) -> bool:
    """Whether there is a model, and it isn't known to speak this language."""
    status = runtime.engines().status()
    return status.state not in ("none", "failed") and language not in status.languages
