"""What Bedside reads of an LMS's messages. The rest, email addresses included, is dropped."""

from typing import Annotated, Any, Literal

from pydantic import AliasChoices, AliasPath, BaseModel, ConfigDict, Field, StringConstraints

from bedside.web.accounts.fields import one_line
from bedside.web.accounts.models import LONGEST_FULL_NAME
from bedside.web.lms.models import LONGEST_ID, Identity

CLAIM = "https://purl.imsglobal.org/spec/lti/claim/"
DEEP_LINKING = "https://purl.imsglobal.org/spec/lti-dl/claim/"
GRADES = "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint"
ROSTER = "https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice"
TOOL = "https://purl.imsglobal.org/spec/lti-tool-configuration"
MEMBERSHIP = "http://purl.imsglobal.org/vocab/lis/v2/membership"
ACTIVITY = "bedside_activity"  # the custom parameter that names one
# Canvas sends these beside the plain role of instructor.
_ASSISTANTS = tuple(f"{MEMBERSHIP}/Instructor#{kind}" for kind in ("TeachingAssistant", "Grader", "GuestInstructor"))

Text = Annotated[str, StringConstraints(max_length=4000, pattern=r"^[^\x00]*$")]
Id = Annotated[str, StringConstraints(min_length=1, max_length=LONGEST_ID, pattern=r"^[^\x00]*$")]


def _at(*path: str, default: Any = None) -> Any:
    return Field(default, validation_alias=AliasPath(*path))


class _Message(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, validate_by_name=True)


class Member(_Message):
    """Someone in a course, from a launch or a roster."""

    subject: Id = Field(validation_alias=AliasChoices("sub", "user_id"))
    roles: list[str] = Field(validation_alias=AliasChoices(f"{CLAIM}roles", "roles"))
    status: str | None = None
    name: str | None = None
    given_name: str | None = None
    family_name: str | None = None

    @property
    def full_name(self) -> str:
        return one_line(self.name or f"{self.given_name or ''} {self.family_name or ''}")[:LONGEST_FULL_NAME]

    @property
    def is_active(self) -> bool:
        return self.status in (None, "Active")

    @property
    def role(self) -> Identity.Role | None:
        """In this course: the institution's roles don't count. Someone who has both studies in it."""
        held = {role.removeprefix(f"{MEMBERSHIP}#") for role in self.roles}
        if "Mentor" in held:
            return None
        if "Learner" in held:
            return Identity.Role.LEARNER
        assists = any(role.startswith(_ASSISTANTS) for role in held)
        return Identity.Role.INSTRUCTOR if "Instructor" in held and not assists else None


class Roster(_Message):
    members: list[Member]


class DeepLinking(_Message):
    deep_link_return_url: Text
    data: Any = None  # goes back as it came


class Launch(Member):
    iss: str
    aud: str | list[str]
    azp: str | None = None
    nonce: str
    iat: float
    exp: float
    kind: Literal["LtiResourceLinkRequest", "LtiDeepLinkingRequest"] = _at(f"{CLAIM}message_type", default=...)
    deployment_id: Id = _at(f"{CLAIM}deployment_id", default=...)
    target: str | None = _at(f"{CLAIM}target_link_uri")
    context_id: Id | None = _at(f"{CLAIM}context", "id")
    context_title: str | None = _at(f"{CLAIM}context", "title")
    context_label: str | None = _at(f"{CLAIM}context", "label")
    resource_id: Id | None = _at(f"{CLAIM}resource_link", "id")
    activity: Id | None = _at(f"{CLAIM}custom", ACTIVITY)
    line_item: Text | None = _at(GRADES, "lineitem")
    roster_url: Text | None = _at(ROSTER, "context_memberships_url")
    deep_linking: DeepLinking | None = _at(f"{DEEP_LINKING}deep_linking_settings")


class KeySet(_Message):
    keys: list[dict[str, Any]]


class Configuration(_Message):
    """What a platform says of itself, to register a tool."""

    issuer: Id
    authorization_endpoint: Text
    token_endpoint: Text
    jwks_uri: Text
    registration_endpoint: Text
    authorization_server: Text | None = None


class Registered(_Message):
    client_id: Id
    deployment_id: Id | None = Field(
        None, validation_alias=AliasChoices(AliasPath(TOOL, "deployment_id"), "deployment_id")
    )
