"""The cases on offer: those shipped, those published in the studio, and the files in the data folder's `cases`."""

import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from django.conf import settings
from django.http import Http404, HttpRequest
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_lazy as _

from bedside.cases.files import CaseError, load_case
from bedside.cases.library import shipped
from bedside.cases.schema import Case
from bedside.web.accounts.access import may_teach, person_of
from bedside.web.accounts.models import Person
from bedside.web.interviews import hooks
from bedside.web.interviews.fingerprint import Fingerprint

SYSTEMS = {
    "cardiovascular": _("Cardiovascular"),
    "respiratory": _("Respiratory"),
    "digestive": _("Digestive"),
    "nervous": _("Nervous system"),
    "endocrine": _("Endocrine"),
    "musculoskeletal": _("Musculoskeletal"),
    "mental_health": _("Mental health"),
    "urinary": _("Urinary"),
    "reproductive": _("Reproductive"),
    "skin": _("Skin"),
    "infection": _("Infection"),
    "general": _("General"),
}
LEVELS = {"beginner": _("Beginner"), "intermediate": _("Intermediate"), "advanced": _("Advanced")}
REVIEWS = {
    "unreviewed": _("Not reviewed by a clinician"),
    "model_written": _("Model-written, not reviewed by a clinician"),
    "reviewed": _("Reviewed by a clinician"),
}


@dataclass(frozen=True)
class CatalogueEntry:
    source: str  # a shipped id, a draft's id or a file's name. It can give the diagnosis away, so no page shows it.
    case: Case

    @property
    def address(self) -> str:
        """The case's name in URLs."""
        return salted_hmac("case address", self.source.encode(errors="replace"), algorithm="sha256").hexdigest()[:16]

    @property
    def from_studio(self) -> bool:
        return self.source.startswith("studio:")

    @property
    def fingerprint(self) -> Fingerprint:
        return Fingerprint.of(self.source, self.case)

    @property
    def title(self) -> str:
        return self.case.title or self.case.door.complaint or self.case.patient.name

    @property
    def badges(self) -> list[str]:
        return [
            str(label) for label in (SYSTEMS.get(self.case.system or ""), LEVELS.get(self.case.level or "")) if label
        ]

    @property
    def review(self) -> str:
        review = self.case.review
        named = review.status == "reviewed" and review.by
        return str(_("Reviewed by %(name)s") % {"name": review.by} if named else REVIEWS[review.status])


@dataclass(frozen=True)
class BrokenFile:
    name: str
    line: str | None
    reason: str


@dataclass(frozen=True)
class Catalogue:
    entries: list[CatalogueEntry]
    problems: list[BrokenFile]


def folder() -> Path:
    return Path(settings.DATA_FOLDER) / "cases"


def catalogue() -> Catalogue:
    """Every case, whoever asks. A page lists `offered` instead."""
    entries = [CatalogueEntry(f"shipped:{id_}", case) for id_, case in shipped().items()]
    entries += [CatalogueEntry(source, case) for source, case in hooks.published_cases().items()]
    problems = []
    for path in sorted(folder().glob("[!.]*")):
        if path.suffix.lower() not in (".yaml", ".yml"):
            continue
        try:
            stat = path.stat()
        except OSError as error:
            problems.append(BrokenFile(path.name, None, str(error.strerror)))
            continue
        if isinstance(read := _read(path, (stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size)), Case):
            entries.append(CatalogueEntry(f"file:{path.name}", read))
        else:
            problems.append(read)
    return Catalogue(entries, problems)


def offered(request: HttpRequest) -> Catalogue:
    """What this person may practise freely. A teacher's own cases reach a student only by assignment."""
    if (person := person_of(request)) and person.is_confined:
        return Catalogue(assignable(person), problems=[])
    found, holds = catalogue(), hooks.holds_on(person)
    entries = [entry for entry in found.entries if not holds.on_case(entry.fingerprint)]
    if may_teach(request):
        return Catalogue(entries, found.problems)
    return Catalogue([entry for entry in entries if not entry.from_studio], problems=[])


def assignable(teacher: Person) -> list[CatalogueEntry]:
    """An LMS's instructor gets no other teacher's case, and none that is held from them as a student."""
    if not teacher.is_confined:
        return catalogue().entries
    own, holds = hooks.instructors.studio_cases(teacher), hooks.holds_on(teacher)
    entries = [entry for entry in catalogue().entries if not entry.from_studio or entry.source in own]
    return [entry for entry in entries if not holds.on_case(entry.fingerprint)]


def may_practise(request: HttpRequest, source: str) -> bool:
    """Whether this person may practise a case again, given its source."""
    sees_all = may_teach(request) and not getattr(request.user, "is_confined", False)
    return sees_all or any(entry.source == source for entry in offered(request).entries)


def entry_at(request: HttpRequest, address: str) -> CatalogueEntry:
    for entry in offered(request).entries:
        if entry.address == address:
            return entry
    raise Http404


@lru_cache(maxsize=512)
def _read(path: Path, version: tuple[int, ...]) -> Case | BrokenFile:
    """`version` is only the cache's key, so that a changed file is read again."""
    try:
        return load_case(path)
    except CaseError as error:
        parts = re.fullmatch(r"(?:, line (\d+))?: (.*)", str(error).removeprefix(str(path)), re.DOTALL)
        return BrokenFile(path.name, parts[1], parts[2]) if parts else BrokenFile(path.name, None, str(error))
