"""What an LMS instructor may reach: implements `interviews.hooks.Instructors`."""

from uuid import UUID

from bedside.web.accounts.models import Person
from bedside.web.classes.models import AssignedCase
from bedside.web.lms.models import Identity


def studio_cases(instructor: Person) -> set[str]:
    assigned = AssignedCase.objects.filter(assignment__classroom__teachers=instructor)
    written = instructor.drafts.values_list("id", flat=True)
    return {*assigned.values_list("source", flat=True), *(f"studio:{id_}" for id_ in written)}


def student_accounts(instructor: UUID) -> list[UUID]:
    learners = Identity.objects.filter(role=Identity.Role.LEARNER).values_list("person", flat=True)
    own = Identity.objects.filter(person=instructor)
    return [id_ for one in own for id_ in learners.filter(platform=one.platform_id, subject=one.subject)]
