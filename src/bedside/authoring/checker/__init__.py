"""What a teacher should know about a case before students meet it."""

from bedside.authoring.checker import contradictions, gaps, lines, links
from bedside.authoring.checker.finding import Finding
from bedside.authoring.checker.rehearsal import Rehearsal
from bedside.cases.schema import Case
from bedside.patient.reader import Reader

__all__ = ["Finding", "check_case", "findings_of"]


def findings_of(case: Case, reader: Reader) -> list[Finding]:
    """Every finding, those that matter first."""
    rehearsal = Rehearsal(case, reader)
    found = [
        *lines.giveaways(case),
        *lines.essentials(case),
        *contradictions.find(case, rehearsal),
        *gaps.find(case, rehearsal),
        *lines.jargon(case),
        *links.unreached(case, rehearsal),
        *links.unlinked(case, rehearsal),
    ]
    return sorted(found, key=lambda finding: not finding.matters)


def check_case(case: Case) -> list[str]:
    """The warnings that need no questions put to the case, as an import gives them."""
    return [finding.line(case) for finding in (*lines.giveaways(case), *lines.essentials(case))]
