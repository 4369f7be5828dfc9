"""Each view gives a fragment for the editor's side pane or, with an error's status, one sentence for the teacher."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, wraps
from hashlib import sha256
from typing import Any, get_args
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_POST
from pydantic import ValidationError

from bedside.authoring.checker import Finding, findings_of
from bedside.authoring.checker.finding import Line
from bedside.authoring.checker.suggesting import suggest_answer, suggest_wording
from bedside.cases.errors import CaseError
from bedside.cases.schema import Case, Language, Section
from bedside.engines.errors import SetupError
from bedside.patient.agent import Patient, Step
from bedside.patient.knowledge import knowledge_of
from bedside.patient.limits import MOST_CHARACTERS
from bedside.patient.models import Chat, ModelError
from bedside.patient.record import Turn
from bedside.patient.text import words
from bedside.web.interviews.line import in_turn
from bedside.web.interviews.threads import release_connection
from bedside.web.interviews.words import trouble_in
from bedside.web.site import runtime
from bedside.web.studio.access import draft_of
from bedside.web.studio.form import place
from bedside.web.studio.models import Conflict, Draft
from bedside.web.trial import mending
from bedside.web.trial.reasons import reasons

MOST_TURNS = 60  # the page sends them all back with each question


class RefusedError(Exception):
    """With a sentence for the teacher."""


def _of_draft(view: Callable[[HttpRequest, Draft], HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def guarded(request: HttpRequest, id_: UUID) -> HttpResponse:
        try:
            return view(request, draft_of(request, id_))
        except CaseError as error:
            return _plain(_("The case isn’t complete yet. %(problem)s") % {"problem": error}, 422)
        except RefusedError as error:
            return _plain(str(error), 400)
        except (SetupError, ModelError):
            return _plain(_("The model that understands questions isn’t ready. Try again in a moment."), 503)
        except (Conflict, mending.GoneError):
            return _plain(_("The case has changed since this was shown, so nothing was saved. Try again."), 409)

    return guarded


@require_GET
@_of_draft
def findings(request: HttpRequest, draft: Draft) -> HttpResponse:
    case, data = draft.case(), draft.data
    release_connection()
    found = _findings(case.model_dump_json())
    shown = [_shown(finding, case, data) for finding in found]
    context = {
        "vital": [one for one in shown if one["finding"].matters],
        "minor": [one for one in shown if not one["finding"].matters],
        "suggests": _chat(case) is not None,
    }
    return render(request, "trial/findings.html", context | _about(case))


@require_POST
@_of_draft
def mend(request: HttpRequest, draft: Draft) -> HttpResponse:
    draft.case()  # so that every fact has its id
    data, given = draft.data, request.POST
    match given.get("action"):
        case "answer" if given.get("section", "") in ("", *get_args(Section)):
            mending.add_answer(data, _text(request, "question"), _text(request, "text"), given.get("section", ""))
        case "lead":
            mending.lead_to(data, _text(request, "question"), given.get("fact", ""))
        case "link":
            mending.link(data, given.get("item", ""), given.get("fact", ""))
        case "reword":
            mending.reword(data, given.get("field", ""), given.get("seen", ""), _text(request, "text"))
        case _:
            raise mending.GoneError
    if given.get("revision") != str(draft.revision):
        raise Conflict
    draft.change(data, draft.revision)
    return HttpResponse(status=204)


@require_POST
@_of_draft
def suggest(request: HttpRequest, draft: Draft) -> HttpResponse:
    """Changes nothing: the teacher accepts a suggestion by mending with it."""
    case, suggestion = draft.case(), ""
    if chat := _chat(case):
        try:
            if request.POST.get("action") == "answer":
                suggestion = suggest_answer(case, _text(request, "question"), chat)
            else:
                suggestion = suggest_wording(case, _text(request, "line"), chat)
        except ModelError:
            suggestion = ""
    return _plain(suggestion, 200) if suggestion else _plain(_("The model gave no suggestion. Try again later."), 503)


@require_POST
@_of_draft
def try_it(request: HttpRequest, draft: Draft) -> HttpResponse:
    """The talk so far comes with the question, and nothing of it is stored."""
    case, question, models = draft.case(), _text(request, "question"), runtime.engines().models()
    earlier = _earlier(request, case)
    now = timezone.localtime()
    began_at = timezone.localtime(earlier[0].at) if earlier else now
    release_connection()
    with in_turn(models.chat) as chat:
        models = replace(models, chat=chat)
        patient = Patient(case, models, doctor="doctor", began_at=began_at, clock=timezone.localtime, turns=earlier)
        *_sentences, step = patient.answer(question)
    assert isinstance(step, Step)
    assert step.turn
    turn = step.turn
    why = list(reasons(patient.case, earlier, turn, models.reader))
    context = {"turn": turn, "record": turn.model_dump_json(exclude={"memories", "rejected"}), "reasons": why}
    return render(request, "trial/exchange.html", context | {"trouble": trouble_in(turn)} | _about(case))


@lru_cache(maxsize=16)
def _findings(case: str) -> list[Finding]:
    return findings_of(Case.model_validate_json(case), runtime.engines().models().reader)


def _shown(finding: Finding, case: Case, data: dict[str, Any]) -> dict[str, Any]:
    lines = finding.lines or ((Line(finding.path, ""),) if finding.path else ())
    fields = [
        {
            "path": "/".join(map(str, line.path)),
            "place": place(line.path),
            "said": line.text,
            "text": finding.proposal or mending.value_at(data, line.path) or line.text,
            "seen": mending.stamp(data, line.path),
            "owner": mending.value_at(data, (*line.path[:2], "id")),
        }
        for line in lines
    ]
    facts = knowledge_of(case).facts
    return {
        "key": sha256(repr((finding, fields)).encode()).hexdigest()[:16],
        "finding": finding,
        "message": finding.message(_language()),
        "fields": fields,
        "likely": [{"id": id_, "line": facts[id_].line} for id_ in finding.facts],
    }


def _about(case: Case) -> dict[str, Any]:
    facts = [{"id": id_, "line": entry.line} for id_, entry in knowledge_of(case).facts.items()]
    return {"spoken": case.language, "facts": facts, "most": MOST_CHARACTERS}


def _earlier(request: HttpRequest, case: Case) -> list[Turn]:
    """Less the facts that have been deleted since."""
    records, known = request.POST.getlist("turn"), knowledge_of(case)
    if len(records) >= MOST_TURNS:
        raise RefusedError(_("This talk is long enough. Start again to ask more."))
    try:
        turns = [Turn.model_validate_json(record) for record in records]
    except ValidationError as error:
        raise RefusedError(_("The talk so far can’t be read. Start again.")) from error

    def kept(record: Any) -> Any:
        return record.model_copy(update={"facts": tuple(id_ for id_ in record.facts if id_ in known.facts)})

    return [kept(turn).model_copy(update={"asks": tuple(map(kept, turn.asks))}) for turn in turns]


def _text(request: HttpRequest, name: str) -> str:
    text = " ".join(request.POST.get(name, "").replace("\0", "").split())
    if not words(text):
        raise RefusedError(_("Write something first."))
    if len(text) > MOST_CHARACTERS:
        raise RefusedError(_("Write at most %(most)s characters.") % {"most": MOST_CHARACTERS})
    return text


def _chat(case: Case) -> Chat | None:
    engines = runtime.engines()
    chat = engines.chat() if engines.status().state == "ready" else None
    return chat if chat and case.language in chat.languages else None


def _language() -> Language:
    return "es" if get_language() == "es" else "en"


def _plain(text: str, status: int) -> HttpResponse:
    return HttpResponse(text, content_type="text/plain; charset=utf-8", status=status)
