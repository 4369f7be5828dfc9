"""Why a launch is refused or a call to the LMS failed, in words for the person who sees it."""

from django.utils.translation import gettext_lazy as _

REFUSALS = {
    "unregistered": _("This LMS isn’t registered in Bedside, or has been turned off. Tell your administrator."),
    "used": _("This launch has been used already, or was left too long. Reload the LMS’s page, and open it again."),
    "declined": _("The LMS didn’t confirm who you are. Reload the LMS’s page, and open it again."),
    "malformed": _("The LMS’s message is incomplete, or of a kind that Bedside doesn’t take. Tell your administrator."),
    "signature": _("The LMS’s message isn’t signed with that LMS’s key. Tell your administrator."),
    "expired": _(
        "The LMS’s message has expired. Open it again from the LMS. If that fails too, one of the servers’ clocks is "
        "wrong: tell your administrator."
    ),
    "audience": _("The LMS’s message is addressed to another tool, or is from another LMS. Tell your administrator."),
    "deployment": _("The deployment ID %(detail)s isn’t registered. Ask your administrator to add it in Bedside."),
    "browser": _(
        "This launch began in another browser, or this one keeps no cookies. Allow cookies for Bedside, and open it "
        "again from the LMS."
    ),
    "no_course": _("Open Bedside from an activity in a course."),
    "role": _(
        "Bedside opens for a course’s teachers and students. The LMS gives you another role in this course, such as "
        "assistant or observer."
    ),
    "not_instructor": _("Only a teacher of this course can choose what it holds."),
    "account": _(
        "Your account in Bedside can’t be opened from the LMS: it is deactivated, it is an administrator’s, or its "
        "role has changed. Ask your administrator."
    ),
    "not_ready": _("This activity isn’t ready yet. Your teacher has to open it once, and set it up."),
    "invitation": _("This registration link has been used, or has expired. Make a new one in Bedside."),
    "not_from_lms": _("Paste this link into the LMS’s page for registering a tool. It isn’t to be opened by itself."),
    "other_site": _("This LMS isn’t the one that the link was made for."),
    "registered": _("An LMS with this issuer and client ID is registered already."),
}
TROUBLES = {
    "insecure": _("The LMS gave an address that doesn’t begin with https."),
    "unreachable": _("The LMS couldn’t be reached, or took too long."),
    "unreadable": _("The LMS’s answer couldn’t be read."),
    "too_large": _("The LMS’s answer was too large."),
    "elsewhere": _("The LMS sent Bedside on to another address, which it doesn’t follow."),
    "empty": _("The LMS’s list has nobody in it."),
}


class LmsError(Exception):
    """Its text can be shown. It never holds a token or a key."""


class RefusedError(LmsError):
    def __init__(self, reason: str, detail: str = "") -> None:
        super().__init__(REFUSALS[reason] % {"detail": detail})


class ServiceError(LmsError):
    def __init__(self, trouble: str) -> None:
        """`trouble` is a key of `TROUBLES`, or an HTTP status."""
        self.trouble = trouble
        super().__init__(TROUBLES.get(trouble) or _("The LMS refused, with status %(status)s.") % {"status": trouble})
