"""Asks that share too few words with their answer for the matcher: follow-ups, purposes and wrong dates.

Each rule lists the entries that could answer. The matcher's choice stands if it is among them.
"""

from bedside.patient import treating
from bedside.patient.evidence import asks_of_relative, related
from bedside.patient.knowledge import Entry
from bedside.patient.language.acts import acts
from bedside.patient.language.grammar import grammar
from bedside.patient.language.reading import beyond_aspects
from bedside.patient.matching import Match
from bedside.patient.understanding import Ask
from bedside.patient.visit import Visit

_FRAGMENT = 4  # words: "How many a day?"
_NEARBY = 3  # places in the script
_MEASURES = frozenset({"amount", "frequency", "dose"})
_OF_A_TROUBLE = frozenset({"treatment", "better", "worse", "radiation", "severity", "character", "course"})


def steer(ask: Ask, chosen: list[Entry], match: Match, visit: Visit) -> list[Entry]:
    if _measures_what_was_denied(ask, visit):
        return []
    for rule in (treating.remedies, _right_now, _purpose, _same_thread, _dated, _other_detail):
        if able := rule(ask, visit):
            return [entry for entry in chosen if entry in able] or [match.best_of(able)]
    if any(_denies_only_now(entry, visit) for entry in chosen) and (able := _at_other_times(ask, visit)):
        rest = [entry for entry in chosen if not _denies_only_now(entry, visit)]
        return list(dict.fromkeys([match.best_of(able), *rest]))
    if not chosen and (able := _same_trouble_elsewhere(ask, visit) or _back_to_the_complaint(ask, visit)):
        return [match.best_of(able)]
    return chosen


def _measures_what_was_denied(ask: Ask, visit: Visit) -> bool:
    """ "How much?" has no answer after "I haven't put on weight", where no fact says even that."""
    denied = {topic for topic, one in visit.improvised.items() if one.denial}
    bare = not (ask.reading.named or _own_words(ask, visit)) and len(ask.reading.tokens) <= _FRAGMENT
    taking = acts(visit.knowledge.language).shows("taking", ask.reading.plain)
    return (
        bare and not taking and bool(ask.aspects and visit.focus) and ask.aspects <= _MEASURES and visit.focus <= denied
    )


def _right_now(ask: Ask, visit: Visit) -> list[Entry]:
    """ "Do you have the pain now?" is answered by the fact about this moment, not by one about last night."""
    cues, asked = acts(visit.knowledge.language), ask.reading
    if ask.form != "yes_no" or not cues.shows("asks_now", asked.plain) or asks_of_relative(ask):
        return []
    return [
        entry
        for entry in visit.knowledge.facts.values()
        if cues.shows("tells_now", entry.said.plain) and asked.topics.keys() & entry.reading.topics.keys()
        if entry.reveal != "trust" and not entry.of_relative
    ]


def _denies_only_now(entry: Entry, visit: Visit) -> bool:
    return entry.said.negative and bool(acts(visit.knowledge.language).shows("tells_now", entry.said.plain))


def _at_other_times(ask: Ask, visit: Visit) -> list[Entry]:
    """ "No pain right now" would be a false no to "Any chest pain?", from someone who gets it, or its like."""
    knowledge = visit.knowledge
    if acts(knowledge.language).shows("asks_now", ask.reading.plain):
        return []
    likes = {like for topic in ask.reading.topics for like in (topic, *knowledge.bank.topics[topic].near)}
    denied = {topic for entry in knowledge.entries if _denies_only_now(entry, visit) for topic in entry.reading.topics}
    likes &= {like for topic in denied for like in (topic, *knowledge.bank.topics[topic].near)}
    had = (entry for entry in knowledge.facts.values() if likes & entry.affirmed and not entry.of_relative)
    return [entry for entry in had if entry.reveal != "trust"][:1]


def _purpose(ask: Ask, visit: Visit) -> list[Entry]:
    """ "What's that for?" and "Why do you take metformin?"."""
    knowledge, reading = visit.knowledge, ask.reading
    if not acts(knowledge.language).shows("what_for", reading.plain) or _own_words(ask, visit):
        return []
    named = reading.named - {"medicines"}
    if any("medicines" not in knowledge.bank.broader[name] for name in named):
        return []
    just_told = (treating.drugs_of(entry, knowledge.bank) for entry in visit.last if entry.reading.named <= visit.focus)
    return treating.purposes(named or frozenset().union(*just_told), visit)


def _same_thread(ask: Ask, visit: Visit) -> list[Entry]:
    """ "Every day?" is about the tablet or the habit just told, and "How many times?" about what was just denied."""
    knowledge, reading = visit.knowledge, ask.reading
    if reading.named or not visit.last or ask.kind != "closed" or _own_words(ask, visit):
        return []
    lead = visit.last[0]
    if not (lead.reading.named and lead.reading.named <= visit.focus):  # the talk has moved on
        return []
    measured = bool(ask.aspects) and ask.aspects <= _MEASURES
    if acts(knowledge.language).shows("taking", reading.plain):
        thread = treating.drugs_of(lead, knowledge.bank) if ask.aspects <= _MEASURES | {"onset", "clock"} else None
    elif not measured or len(reading.tokens) > _FRAGMENT:
        return []
    elif len(visit.last) == 1 and lead.reading.topics and not lead.affirmed and not any(knowledge.followers(lead)):
        return [] if any(lead.reading.topics.keys() & entry.affirmed for entry in knowledge.entries) else [lead]
    else:
        habits = {topic for topic in lead.affirmed if knowledge.bank.topics[topic].kind == "habit"}
        thread = treating.drugs_of(lead, knowledge.bank) | habits
    if not (thread and ask.aspects):
        return []
    on_thread = [
        entry
        for entry in knowledge.facts.values()
        if not entry.of_relative and (thread & (entry.reading.named | entry.inherited) or _runs_on(entry, lead))
    ]
    return on_thread if any(ask.aspects & entry.tells for entry in on_thread) else visit.last[:1]


def _runs_on(entry: Entry, lead: Entry) -> bool:
    """A script's next sentences needn't name their subject again."""
    return 0 < entry.place - lead.place <= _NEARBY and not entry.reading.topics and entry.setting == lead.reading.named


def _dated(ask: Ask, visit: Visit) -> list[Entry]:
    """A claim of how long the complaint has lasted is held against a fact that says how long."""
    knowledge, reading = visit.knowledge, ask.reading
    if ask.kind != "leading" or "onset" not in ask.aspects or not ask.aspects <= {"onset", "character", "site"}:
        return []
    if not all(related(knowledge.bank, knowledge.complaint, name) for name in reading.named):
        return []
    if not reading.named and any(entry.section not in ("complaint", "illness") for entry in visit.last):
        return []
    dated = [
        entry
        for entry in knowledge.facts.values()
        if "onset" in entry.tells
        and (entry.section in ("complaint", "illness") or entry.place == 0)
        and entry.reveal != "trust"
        and acts(knowledge.language).shows("dated", entry.said.plain)
    ]

    def of(names: frozenset[str]) -> list[Entry]:
        return [entry for entry in dated if any(related(knowledge.bank, entry.reading.named, name) for name in names)]

    if reading.named:
        return [entry for entry in dated if entry in of(reading.named) or not entry.reading.named]
    others = frozenset(
        name for name in visit.focus - knowledge.complaint if knowledge.bank.topics[name].kind == "symptom"
    )
    # The first date that a script gives is the complaint's own.
    return of(others) or [entry for entry in dated if entry in of(knowledge.complaint) or not entry.reading.named][:1]


def _other_detail(ask: Ask, visit: Visit) -> list[Entry]:
    """ "And on the lighter days?" turns to the neighbouring fact that has that detail."""
    details = {detail for detail in ask.reading.details if detail[0] != "unit"}
    if (
        not details
        or ask.reading.named
        or ask.aspects
        or not acts(visit.knowledge.language).opens_with("for", ask.reading.plain)
    ):
        return []
    return [
        entry
        for entry in visit.knowledge.facts.values()
        if details <= entry.said.details.keys() and any(abs(entry.place - last.place) <= _NEARBY for last in visit.last)
    ]


def _same_trouble_elsewhere(ask: Ask, visit: Visit) -> list[Entry]:
    """ "How about your hands?" asks whether they have the trouble that was being spoken of."""
    knowledge, reading = visit.knowledge, ask.reading
    if reading.topics or reading.loose or ask.aspects or asks_of_relative(ask):
        return []
    troubles = [name for name in visit.focus | knowledge.complaint if knowledge.bank.topics[name].kind == "symptom"]
    return [
        entry
        for entry in knowledge.facts.values()
        if reading.body & entry.said.body
        and not entry.of_relative
        and any(related(knowledge.bank, entry.reading.topics, name) for name in troubles)
    ]


def _back_to_the_complaint(ask: Ask, visit: Visit) -> list[Entry]:
    """After "Could you be pregnant?" "No", the "it" of "What have you tried for it?" is the complaint again."""
    knowledge = visit.knowledge
    if ask.reading.named or _own_words(ask, visit) or not (ask.aspects and ask.aspects <= _OF_A_TROUBLE):
        return []
    had = frozenset().union(*(entry.affirmed for entry in visit.last)) & visit.focus - knowledge.complaint
    if any(knowledge.bank.topics[name].kind in ("symptom", "illness", "drug", "habit") for name in had):
        return []
    return [
        entry
        for entry in knowledge.facts.values()
        if ask.aspects & entry.tells and entry.reveal != "trust" and not entry.of_relative
        if any(related(knowledge.bank, entry.reading.named | entry.inherited, name) for name in knowledge.complaint)
    ]


def _own_words(ask: Ask, visit: Visit) -> frozenset[str]:
    language = visit.knowledge.language
    return beyond_aspects(ask.reading, language) - grammar(language).incidental
