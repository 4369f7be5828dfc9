"""The standard history questions that a case can't answer. `history.yaml` says which matter for which complaint."""

from collections.abc import Iterator

from bedside.authoring.checker.finding import Finding, Kind, listed
from bedside.authoring.checker.rehearsal import Rehearsal
from bedside.cases.schema import Case, Person
from bedside.feedback.language.reading import read
from bedside.patient.decision import Decision
from bedside.patient.evidence import within
from bedside.patient.knowledge import Entry, Knowledge

_KINDS: dict[str, Kind] = {"denied": "denied", "improvised": "invented", "told": "sidestepped"}


def find(case: Case, rehearsal: Rehearsal) -> Iterator[Finding]:
    history, words = listed("history"), listed(f"words/{case.language}")
    complaint = _complaint(case, rehearsal.knowledge)
    bank = rehearsal.knowledge.bank
    fitting = [one for one in history["complaints"] if any(within(bank, complaint, name) for name in one["of"])]
    vital = [name for one in (*fitting, history["always"]) for name in one["settle"]]
    for name in dict.fromkeys((*vital, *history["routine"])):
        if not _suits(name, case.patient):
            continue
        if name in words["aspects"]:
            yield from _aspect(name, words["aspects"][name], name in vital, rehearsal)
        else:
            yield from _topic(name, name in vital, rehearsal)


def _complaint(case: Case, knowledge: Knowledge) -> set[str]:
    shown = read(f"{case.title or ''}. {case.door.complaint or ''}", case.language)
    names = {name for name, holds in shown.topics.items() if holds} | knowledge.complaint
    if "pain" in names:  # "It's my knee, doctor. It hurts."
        parts = {name for name in names | shown.body if knowledge.bank.topics[name].kind == "body"}
        if not any("pain" in knowledge.bank.broader[name] for name in names):
            names |= knowledge.bank.pains_in(parts)
    return names


def _suits(name: str, patient: Person) -> bool:
    return all(
        int(group.get("from", 0)) <= patient.age <= int(group.get("to", 120))
        and group.get("sex", patient.sex) == patient.sex
        for group in listed("history")["only"]
        if name in group["topics"]
    )


def _aspect(name: str, question: str, matters: bool, rehearsal: Rehearsal) -> Iterator[Finding]:
    story = (entry for entry in rehearsal.knowledge.entries if entry.section in ("complaint", "illness"))
    if any(name in entry.tells or (name == "site" and entry.reading.body) for entry in story):
        return
    decision = rehearsal.ask(question)
    if not _told(decision):
        yield Finding("unanswered", matters, name, question=question, said=_said(decision), section="illness")


def _topic(name: str, matters: bool, rehearsal: Rehearsal) -> Iterator[Finding]:
    knowledge = rehearsal.knowledge
    topic = knowledge.bank.topics[name]
    if any(_settles(entry, name, knowledge) for entry in knowledge.entries):
        return
    decision = rehearsal.ask(topic.asks[0])
    outcome, told = decision.replies[0].outcome, _told(decision)
    if topic.kind == "symptom":  # "I haven't fainted" settles nothing about dizziness
        told = [entry for entry in told if not entry.said.negative or not entry.said.topics]
    if outcome in ("inferred", "rule") or any(within(knowledge.bank, entry.reading.hints, name) for entry in told):
        return
    if told and topic.kind in ("detail", "idea"):
        return
    default = topic.denial or ""
    yield Finding(
        _KINDS.get(outcome, "unanswered"),
        matters and not told,  # to tell something near it is no false no
        name,
        question=topic.asks[0],
        said=_said(decision),
        # The bank's denials are in the first person, which a carer's are not.
        proposal=(_said(decision) if knowledge.person.carer else default) if outcome == "denied" else "",
        section=topic.section,
    )


def _settles(entry: Entry, name: str, knowledge: Knowledge) -> bool:
    if name == "family_history":
        return entry.section == "family" or name in entry.reading.topics
    bank, topics = knowledge.bank, entry.reading.topics
    if entry.of_relative and bank.topics[name].kind in ("symptom", "illness", "drug", "habit"):
        return False
    return within(bank, topics, name) or not bank.broader[name].isdisjoint(topics.keys() - entry.affirmed - {"pain"})


def _told(decision: Decision) -> list[Entry]:
    return [entry for reply in decision.replies for entry in reply.entries]


def _said(decision: Decision) -> str:
    return " ".join(line.text for line in decision.lines)
