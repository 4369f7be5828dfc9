"""Every table that holds personal data, and which of its rows and columns an export includes."""

from dataclasses import dataclass
from typing import Any

from django.apps import apps
from django.db.models import Model, Q, QuerySet

from bedside.web.accounts.models import Person
from bedside.web.debrief.models import Marks


@dataclass(frozen=True)
class Table:
    title: str
    model: str
    person: str  # the lookup from this table to its person
    without: tuple[str, ...] = ()  # columns left out: secrets, the case's own content, and the server's bookkeeping
    after_debrief: str = ""  # the lookup to the interview, if the rows are withheld until its debrief is released
    where: Q | None = None
    only: tuple[str, ...] = ()  # the columns, where they are few

    @property
    def model_class(self) -> type[Model]:
        return apps.get_model(self.model)

    def rows(self, person: Person, released: QuerySet[Marks]) -> list[dict[str, Any]]:
        rows = self.model_class._default_manager.filter(self.where or Q(), **{self.person: person.pk})
        if self.after_debrief:
            rows = rows.filter(**{f"{self.after_debrief}__in": released.values("pk")})
        left_out = (*self.without, "lease", "leased_until")
        columns = [field.attname for field in self.model_class._meta.fields if field.name not in left_out]
        return list(rows.order_by("pk").values(*self.only or columns))


_OWN = "interview__student"
_BOOKKEEPING = ("revision", "thinking", "think_after", "failed_thoughts", "typed_at")
_SPOKEN = Q(source__in=("heard", "said"))
_THOUGHT = Q(source__in=("reflection", "plan"))
_FOLLOW_UP = Q(last_visit__isnull=False)
_MEMORY = ("name", "vector", "embedder", "evidence")  # an id can name a fact, and so a diagnosis
_TOOK_PART = "conversation__participant__person"
_BLIND = "profile"  # a study may have drawn it for them
_LABELS = ("category", "coverage", "basis")  # they say what the case covers

PERSONAL_TABLES = (
    Table("account", "accounts.Person", "pk", ("password", "deactivations")),
    Table("password_links", "accounts.Reset", "person"),
    Table("single_sign_on", "sso.Identity", "person"),
    Table("enrolments", "classes.Enrolment", "student"),
    Table("extra_time", "classes.ExtraTime", "student"),
    Table("answers_read", "classes.AnswersRead", "student", ("source", "snapshot")),
    Table("roster_links", "classes.RosterLink", "student"),
    Table("extensions", "classes.Extension", "student"),
    Table("attempts", "classes.Attempt", _OWN),
    Table("voids_undone", "debrief.Reinstatement", _OWN),
    Table("interviews", "interviews.Interview", "student", ("snapshot", "source", "last_visit", _BLIND, *_BOOKKEEPING)),
    Table("exchanges", "interviews.Exchange", _OWN, ("key", "record")),
    Table("pauses", "interviews.Pause", _OWN),
    Table("hints", "interviews.GivenHint", _OWN, ("name",)),
    Table("memories", "interviews.StoredMemory", _OWN, _MEMORY, where=_SPOKEN),
    Table("thoughts", "interviews.StoredMemory", _OWN, _MEMORY, after_debrief="interview", where=_THOUGHT),
    Table("unanswered", "gradebook.Gap", _OWN, ("subject",), after_debrief="interview"),
    Table("task_drafts", "debrief.TaskDraft", _OWN),
    Table("viva_answers", "debrief.VivaAnswers", _OWN),
    Table("tasks_being_marked", "debrief.Marking", _OWN, ("verdicts", "turns_read", "failures")),
    Table("task_answers", "debrief.Marks", _OWN, ("coverage", "communication", "task", "viva", "items", "debriefs")),
    Table("marks", "debrief.Marks", _OWN, ("answer", "items"), after_debrief="interview"),
    Table("self_ratings", "debrief.SelfRating", _OWN),
    Table("second_tries", "debrief.Retry", _OWN, ("subject",)),
    Table("times_between_visits", "debrief.StoredInterval", _OWN, only=("interview_id", "asked_at")),
    Table("second_visits", "debrief.SecondVisit", _OWN, ("threads",)),
    Table("threads", "debrief.SecondVisit", _OWN, after_debrief="interview", only=("interview_id", "threads")),
    Table("last_visits", "interviews.Interview", "student", (), "pk", _FOLLOW_UP, only=("id", "last_visit")),
    Table("flags", "debrief.Flag", _OWN, after_debrief="interview"),
    Table("replies", "debrief.Reply", f"objection__{_OWN}", after_debrief="objection__interview"),
    Table("comments", "debrief.Comment", _OWN, after_debrief="interview"),
    Table("overrides", "debrief.Override", _OWN, after_debrief="interview"),
    Table("circuits", "circuits.CircuitRun", "student"),
    Table("circuit_stations", "circuits.Station", "run__student", ("source", "snapshot")),
    Table("studies", "studies.Participant", "person", ("visitor", "name", "code", "drawn_profile")),
    Table("studies_declined", "studies.Refusal", "person", ("visitor",)),
    Table("study_seats", "studies.InterviewVisitor", _OWN),
    Table("study_questionnaires", "studies.Questionnaire", "participant__person", (_BLIND, "proposals")),
    Table("study_conversations", "studies.Conversation", "participant__person", ("snapshot", "proposals")),
    Table("study_pairs", "studies.Pair", _TOOK_PART, (*_LABELS, _BLIND)),
    Table("lms_identities", "lms.Identity", "person", only=("platform__issuer", "subject", "role", "linked")),
    Table(
        "lms_grades", "lms.Grade", "identity__person", where=Q(pending=False), only=("score", "attempts", "stamped_at")
    ),
    # A teacher's own work.
    Table("classes_taught", "classes.Classroom", "teachers", ("code",)),
    Table("cases", "studio.Draft", "author"),
    Table("imports", "studio.Import", "author", ("script", "attempts")),
    Table("comments_written", "debrief.Comment", "author"),
    Table("overrides_written", "debrief.Override", "author"),
    Table("replies_written", "debrief.Reply", "author"),
    Table("studies_kept", "studies.Study", "teachers"),
    Table("rater_roles", "studies.Rater", "person"),
    Table("ratings_given", "studies.Rating", "rater__person", _LABELS),
)
