"""Finds the lines of a roster that may be students who already have an account under another username."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

from django.db.models import QuerySet
from rapidfuzz import fuzz, process

from bedside.web.accounts.models import Person
from bedside.web.classes.models import Classroom, Enrolment, RosterLink
from bedside.web.classes.rosters import names
from bedside.web.classes.rosters.parsing import RosterLine
from bedside.web.classes.rosters.vocabulary import fold

ALIKE = 75  # of 100, as "Chris Adams" is to "Christopher Adams"
MOST_OPTIONS = 20_000  # on a page


@dataclass
class Match:
    members: list[Person]  # those to offer, the most alike first
    sure: Person | None = None
    doubtful: bool = False


def match(lines: list[RosterLine], members: list[Person], by_name: set[Person]) -> list[Match]:
    """One for each line. A name is enough only for members in `by_name`, and only if it fits one row and one member."""
    written = [fold(member.name) for member in members]
    limit = max(5, MOST_OPTIONS // max(1, len(lines)))
    ranked = [
        [
            members[at]
            for _, _, at in process.extract(fold(line.name), written, scorer=fuzz.token_set_ratio, limit=limit)
        ]
        for line in lines
    ]
    fitting = [_fitting(line, alike[:5]) for line, alike in zip(lines, ranked, strict=True)]
    rows_of = defaultdict[Person, list[int]](list)
    for at, fit in enumerate(fitting):
        for member in fit:
            rows_of[member].append(at)
    matches = []
    for at, (alike, fit) in enumerate(zip(ranked, fitting, strict=True)):
        sure = len(fit) == 1 and fit[0] in by_name and rows_of[fit[0]] == [at]
        matches.append(Match(alike, fit[0] if sure else None, doubtful=bool(fit) and not sure))
    # People sign up under a nickname or half a name, so each who fits no row casts doubt on the row most like them.
    left = {at: fold(line.name) for at, line in enumerate(lines) if not matches[at].sure}
    for member, name in zip(members, written, strict=True):
        if member in by_name and not rows_of[member] and (best := process.extractOne(name, left, score_cutoff=ALIKE)):
            found = matches[best[2]]
            found.doubtful, found.members = True, list(dict.fromkeys([member, *found.members]))
    return matches


def _fitting(line: RosterLine, members: list[Person]) -> list[Person]:
    same = [member for member in members if names.canonical(member.name) == names.canonical(line.name)]
    return same or [member for member in members if names.compatible(member.name, line.name)]


class OtherClasses:
    """Matches against other classes. It offers only the teacher's own students, and never identifies another."""

    def __init__(self, taught: QuerySet[Classroom], placed: Collection[str], *, names_only: bool) -> None:
        """`placed` has the usernames of those who are in the class or on the list."""
        self._names_only = names_only
        students = Person.objects.filter(role=Person.Role.STUDENT, is_active=True)
        free = {one.id: one for one in students if one.username not in placed}
        self._own = set(Enrolment.objects.filter(classroom__in=taught).values_list("student", flat=True))
        links = RosterLink.objects.filter(classroom__in=taught).order_by("id").values_list("listed_as", "student")
        self._linked = {key: free[id_] for key, id_ in links if id_ in free and id_ in self._own}
        # Two rosters that give one name two usernames may well mean two people.
        by_code = set(Enrolment.objects.filter(way=Enrolment.Way.CODE).values_list("student", flat=True))
        self._namesakes = defaultdict[tuple[str, ...], list[Person]](list)
        for one in free.values():
            signs_in_elsewhere = one.last_login and not one.has_usable_password()  # no roster gave their username
            if names_only or one.id in by_code or signs_in_elsewhere:
                self._namesakes[names.canonical(one.name)].append(one)

    def match(self, line: RosterLine, key: str) -> Match:
        if linked := self._linked.get(key):
            return Match([linked], linked)
        namesakes = self._namesakes[names.canonical(line.name)]
        own = [one for one in namesakes if one.id in self._own]
        sure = own[0] if self._names_only and len(own) == len(namesakes) == 1 else None
        return Match(own, sure, doubtful=bool(namesakes) and not sure)
