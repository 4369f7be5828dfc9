"""Where the apps above have a say in an interview. Each sets its hook in its `apps.py`.

No hook has a default, so one that is left unset fails instead of letting everything through.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from datetime import datetime
from typing import Protocol
from uuid import UUID

from django.http import HttpRequest, HttpResponse

from bedside.cases.schema import Case
from bedside.web.accounts.models import Person
from bedside.web.interviews.fingerprint import Fingerprint
from bedside.web.interviews.models import Interview


class Hold(Protocol):
    @property
    def reason(self) -> str: ...


class Holds(Protocol):
    """What a student's assignments and circuits withhold. Each method returns a true value if it is withheld."""

    def on_case(self, case: Fingerprint) -> object: ...

    def on_hints(self, interview: Interview) -> object: ...


class Studies(Protocol):
    def on_name_given(self, request: HttpRequest, name: str) -> HttpResponse | None:
        """A page that asks whether it is the same participant, if that is in doubt."""

    def profile_for(self, request: HttpRequest, classroom: UUID | None, interview: Interview) -> str:
        """The patient's profile in an interview that is about to begin. `classroom` is an attempt's."""

    def on_begun(self, request: HttpRequest, interview: Interview) -> None: ...


class Station(Protocol):
    run_id: UUID

    @property
    def has_viva(self) -> bool: ...


class Circuits(Protocol):
    def cases_under_way(self, students: Collection[UUID | None]) -> Mapping[UUID | None, Sequence[Fingerprint]]:
        """The cases of each one's unfinished circuits. None is the user of a computer with no accounts."""

    def station_under_way(self, interview: Interview) -> Station | None:
        """Which station of an unfinished circuit this is, if any."""

    def of_assignments(self, classrooms: Iterable[UUID]) -> Mapping[UUID, UUID]:
        """The circuit of each of these classes' assignments that is a station."""

    def being_sat(self, assignments: Iterable[UUID], since: datetime) -> set[UUID]:
        """Those that are stations of an unfinished circuit in which somebody has been at work."""


class Instructors(Protocol):
    def studio_cases(self, instructor: Person) -> Collection[str]:
        """The sources of those that an LMS's instructor wrote, or that their classes are assigned."""

    def student_accounts(self, instructor: UUID) -> list[UUID]:
        """Those with which the same person studies, in other courses."""


holds_on: Callable[[Person | None], Holds]  # set by classes
hold_on_room: Callable[[Interview], Hold | None]  # if the interview may not go on for now; set by classes
published_cases: Callable[[], Mapping[str, Case]]  # by source; set by studio
studies: Studies  # set by studies
circuits: Circuits  # set by circuits
instructors: Instructors  # set by lms
