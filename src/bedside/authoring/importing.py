"""Whatever a teacher uploads or pastes, as a case and an account of where each line went."""

import json
import re
from collections.abc import Callable, Generator
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from bedside.authoring.agentclinic import place_station, station_in
from bedside.authoring.documents import read_document
from bedside.authoring.documents.limits import MOST_CHARACTERS
from bedside.authoring.messages import RefusalError, Remark
from bedside.authoring.placing import place
from bedside.authoring.script import Outcome, build_case
from bedside.authoring.structure import PICTURE, sentences_of
from bedside.cases.files import parse_case
from bedside.cases.schema import MOST_FACTS, Case
from bedside.patient.details import language_of
from bedside.patient.models import Chat, Kept, Models, Prompt
from bedside.patient.prompts import reply_to
from bedside.patient.reader import ScriptLabels

_CASE_KEY = re.compile(r"""^ {0,4}["']?(format|language|patient|facts)["']? *:""", re.MULTILINE)


@dataclass(frozen=True)
class Source:
    """A file's content, before any model has read it."""

    name: str
    text: str
    warnings: tuple[str, ...] = ()
    case: Case | None = None  # a case file is taken as it is
    station: dict[str, Any] | None = None  # AgentClinic's


def read_source(data: bytes, name: str, on_page: Callable[[int, int], object] = lambda *_: None) -> Source:
    """Raises CaseError, and soon."""
    warnings: list[str] = []
    text = read_document(data, name, warnings, on_page)
    if not text.strip():
        raise RefusalError(name, "empty")
    parsed = _json(text, name)
    keys = set(parsed if isinstance(parsed, dict) else _CASE_KEY.findall(text))
    if ("facts" in keys and keys & {"format", "language", "patient"}) or {"format", "language"} <= keys:
        return Source(name, text, case=parse_case(text, name))
    if len(text) > MOST_CHARACTERS:
        raise RefusalError(name, "too_many_pages")
    station = station_in(parsed)
    if parsed is not None and not station:
        raise RefusalError(name, "other_json")
    if len(sentences_of(text, "en")) > 2 * MOST_FACTS:
        raise RefusalError(name, "too_many_facts", most=MOST_FACTS)
    return Source(name, text, (*warnings, *([Remark("pictures")] if PICTURE.search(text) else [])), station=station)


def import_source(
    source: Source, models: Models, today: date, on_progress: Callable[[int, int], object] = lambda *_: None
) -> Outcome:
    """`on_progress` is told how many lines are worded, of how many. Raises CaseError, ModelError or YieldedError."""
    if source.case:
        return Outcome(source.case)
    language = "en" if source.station else language_of(source.text)
    chat = models.chat if models.chat and language in models.chat.languages else None
    models = replace(models, chat=_KeptChat(chat, models.wordings) if chat else None)
    if source.station:
        placed, sex = place_station(source.station)
        labels = ScriptLabels((), sex)
    elif sentences := sentences_of(source.text, language):
        labels = models.reader.read_script([(sentence.text, sentence.under, sentence.layout) for sentence in sentences])
        placed = place(sentences, labels.sentences, language, models.chat)
    else:
        raise RefusalError(source.name, "empty")
    outcome = build_case(placed, labels, language, source.name, models, today, on_progress)
    return replace(outcome, warnings=(*source.warnings, *outcome.warnings))


class _KeptChat:
    """Keeps each reply by its prompt, so that an import that was cut short goes on from where it stopped."""

    def __init__(self, chat: Chat, kept: Kept) -> None:
        self.name, self.languages, self.most_characters = chat.name, chat.languages, chat.most_characters
        self._chat, self._kept = chat, kept

    def stream(self, prompt: Prompt) -> Generator[str, None, None]:
        key = json.dumps([*(message.text for message in prompt.messages), *prompt.choices])
        if (reply := self._kept.get([key]).get(key)) is None:
            reply = reply_to(prompt, self._chat)
            self._kept.put(key, reply)
        yield reply

    def warm(self, prompt: Prompt, on_progress: Callable[[float], object] = lambda _: None) -> None:
        self._chat.warm(prompt, on_progress)


def _json(text: str, name: str) -> object:
    """The one value in a text that begins as JSON does, or else None."""
    if not re.match(r'\s*(?:\[\s*)?\{\s*"', text):
        return None
    if (count := text.count('"Patient_Actor"')) > 1:
        raise RefusalError(name, "many_cases", count=count)
    try:
        values = json.loads(text)
    except json.JSONDecodeError as error:
        raise RefusalError(name, "bad_json", at=error.lineno, column=error.colno) from None
    except (RecursionError, ValueError):
        raise RefusalError(name, "other_json") from None
    return values[0] if isinstance(values, list) and len(values) == 1 else values
