"""What the student is shown of an interview: an exchange as JSON, and the translated labels and messages."""

from typing import TypedDict

from django.utils.formats import number_format
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from bedside.feedback.progress import progress
from bedside.patient.limits import MOST_CHARACTERS, MOST_TURNS
from bedside.patient.record import Found, Turn
from bedside.web.core import runtime
from bedside.web.interviews.models import Exchange, Interview

MOODS = {
    "calm": _("Seems calm"),
    "anxious": _("Seems anxious"),
    "low": _("Seems low"),
    "in_pain": _("Seems to be in pain"),
    "irritated": _("Seems irritated"),
    "reassured": _("Seems reassured"),
    "shocked": _("Seems shocked"),
    "angry": _("Seems angry"),
    "torn": _("Seems in two minds"),
}
TROUBLES = {
    "blocked": _("The model’s content filter blocked this turn. That doesn’t mean it was a wrong thing to ask."),
    "timeout": _("The model took too long."),
    "busy": _("The model was too busy with other questions to answer in time."),
    "no_credit": _("The model’s account has no credit left."),
    "refused_key": _("The model’s server refused the key in BEDSIDE_API_KEY."),
    "unavailable": _("The model couldn’t be reached."),
    "failed": _("The model failed."),
}
WITHHELD = _("This case has been set in one of your classes, so this waits until that assignment’s answers are out.")
IN_A_CIRCUIT = _("This case is a station of a circuit that you haven’t finished, so this waits until it ends.")
NO_CLOCK_YET = _("The clock can’t start until the patient can answer. Try again when Bedside is ready.")
SECTIONS = {
    "identity": _("Identity"),
    "complaint": _("Presenting complaint"),
    "illness": _("History of the illness"),
    "past": _("Past history"),
    "drugs": _("Medicines"),
    "allergies": _("Allergies"),
    "family": _("Family history"),
    "social": _("Social history"),
    "sexual": _("Sexual history"),
    "review": _("Review of systems"),
    "ideas": _("Ideas, concerns and expectations"),
    "examination": _("Examination"),
    "test": _("Tests"),
}

URGENCIES = {"routine": _("Routine"), "soon": _("Soon"), "same_day": _("Same day"), "emergency": _("Emergency")}


class FindingJson(TypedDict):
    """The result of an examination or a test."""

    kind: str
    label: str
    name: str
    text: str | None


class ExchangeJson(TypedDict):
    """All of an exchange that reaches the browser: no fact's id, and no memory."""

    key: str
    position: int
    question: str
    sentences: list[str]
    waiting: bool
    queue_notice: str
    number: int | None
    mood: str | None
    mood_in_words: str
    notice: str
    outcomes: list[str]
    findings: list[FindingJson]
    cut_off: int | None


def exchange_json(exchange: Exchange, ahead: int | None = None) -> ExchangeJson:
    turn, notice = exchange.turn, ""
    if exchange.state == Exchange.State.FAILED:
        notice = gettext("Bedside failed on this question, so the patient didn’t hear it. Please ask again.")
    elif turn:
        notice = trouble_in(turn)
    if turn and turn.guidance:
        notice = f"{notice} {turn.guidance}".strip()
    return ExchangeJson(
        key=exchange.key,
        position=exchange.position,
        question=exchange.question,
        sentences=exchange.sentences,
        waiting=exchange.waiting,
        queue_notice=_queue_notice(ahead) if exchange.waiting else "",
        number=turn.number if turn else None,
        mood=turn.mood if turn else None,
        mood_in_words=str(MOODS[turn.mood]) if turn else "",
        notice=notice,
        outcomes=[asked.outcome for asked in turn.asks] if turn else [],
        findings=[_finding_json(found) for found in turn.findings] if turn else [],
        cut_off=exchange.cut_off,
    )


def trouble_in(turn: Turn) -> str:
    if not turn.trouble:
        return ""
    return f"{TROUBLES[turn.trouble]} {gettext('The patient used the case’s own wording instead.')}"


def _queue_notice(ahead: int | None) -> str:
    status = runtime.engines().status()
    if not status.understands or (ahead is not None and status.state == "starting"):
        return gettext("Your question is saved. The patient will answer it as soon as Bedside is ready.")
    if ahead is None:
        return ""
    if not ahead:
        return gettext("The model is busy. Your question is next.")
    return ngettext(
        "The model is busy. %(count)d question is ahead of yours.",
        "The model is busy. %(count)d questions are ahead of yours.",
        ahead,
    ) % {"count": ahead}


def too_fast(seconds: int) -> str:
    return ngettext(
        "That’s a lot of questions at once. Yours is still here: ask it again in %(count)d second.",
        "That’s a lot of questions at once. Yours is still here: ask it again in %(count)d seconds.",
        seconds,
    ) % {"count": seconds}


def _finding_json(found: Found) -> FindingJson:
    label = gettext("Test result") if found.kind == "test" else gettext("On examination")
    return FindingJson(kind=found.kind, label=label, name=found.name, text=found.text)


def progress_sections(interview: Interview) -> list[tuple[object, object]]:
    """What the patient has told so far, under each heading of the history."""
    engines = runtime.engines()
    judge = next(iter(engines.models().judges), None) if engines.status().understands else None
    return [(SECTIONS[one.section], one.lines) for one in progress(interview.case, interview.turns(), judge)]


def limit_messages() -> dict[str, str]:
    characters = {"most": number_format(MOST_CHARACTERS, force_grouping=True)}
    turns = {"most": MOST_TURNS}
    return {
        "empty": gettext("Write a question first."),
        "characters": gettext("A question can have at most %(most)s characters. Please shorten it.") % characters,
        "turns": gettext("An interview can have at most %(most)s turns. Finish this one and start another.") % turns,
    }
