"""Which entries answer a closed or leading question: the matcher's choice, held to rules that must never bend."""

from collections.abc import Sequence

from bedside.patient.evidence import asks_of_relative, related, within
from bedside.patient.knowledge import Entry
from bedside.patient.language.acts import acts
from bedside.patient.language.grammar import grammar
from bedside.patient.language.reading import beyond_aspects, read
from bedside.patient.language.spelling import is_gibberish
from bedside.patient.matching import Match
from bedside.patient.steering import steer
from bedside.patient.understanding import Ask
from bedside.patient.visit import Visit

MOST_FACTS = 3
VAGUE = frozenset({"pain", "illnesses", "unwell"})
_LIKELY = 0.5  # that the case has an answer
_CLEAR = 0.22  # that it is this entry
_CLEAR_ALONE = 0.4  # the same, where the case is more likely silent
_UNLINKED = 0.33  # the same, for an entry that shares no word, topic or aspect with the ask
_SURE = 0.8  # enough to overrule the topic bank
_RUNNER_UP = 0.17  # a small fact this likely is told along with the first
_RIVAL = 0.55  # of the first's chance: an entry this close goes before it, if it fits the ask better
_FAINT = 0.08  # enough for an entry that gives just what was asked, of the very subject
_NEARBY = 3  # places in the script
_SMALL = 16  # words
_SEVERAL = ("radiation", "better", "worse")  # aspects with more than one answer: "Nothing helps. Rest, a little."


class Choice:
    def __init__(self, ask: Ask, match: Match, visit: Visit) -> None:
        self.ask, self.match, self.visit = ask, match, visit
        self._knowledge, self._bank = visit.knowledge, visit.knowledge.bank
        named = list(ask.reading.topics)
        narrowest = [topic for topic in named if not any(topic in self._bank.broader[other] for other in named)]
        # Without any that only gives the setting of another: "any heart problems in the family".
        self.subjects = [topic for topic in narrowest if topic != "family_history"] or narrowest
        self.entries = self._choose()
        self.unscripted = [one for one in self.subjects if not self.holders(one) and not self.covers(self.entries, one)]

    def holders(self, topic: str) -> list[Entry]:
        """The entries that name the topic, or a kind of it, for the person asked about."""
        of_anyone = self._bank.topics[topic].kind in ("detail", "idea", "colour")
        of_anyone |= topic == "death" and not asks_of_relative(self.ask)
        return [
            entry
            for entry in self._knowledge.entries
            if within(self._bank, entry.reading.topics, topic)
            or (topic == "family_history" and entry.section == "family")
            if (of_anyone or self._same_person(entry)) and not (entry.is_question or self._is_only_feared(entry))
            if not (self._is_an_aside(entry) or self._is_only_a_reaction(entry))
        ]

    def covers(self, entries: Sequence[Entry], topic: str) -> bool:
        return any(
            within(self._bank, entry.reading.topics.keys() | entry.reading.hints | entry.inherited, topic)
            or self._bank.broader[topic] & (entry.reading.topics.keys() - entry.affirmed)
            or (topic == "family_history" and entry.of_relative)
            for entry in entries
        )

    def _choose(self) -> list[Entry]:
        chosen = self._affirmed_first(self._likeliest() or self._fitting())
        for topic in self.subjects:
            chosen += self._never_passed_over(topic, chosen)
        reading, chosen = self.ask.reading, steer(self.ask, chosen, self.match, self.visit)
        if not chosen and reading.relatives and (self.ask.kind == "leading" or self.subjects in ([], ["death"])):
            kin = [
                entry
                for entry in self._knowledge.facts.values()
                if entry.reading.relatives and self._same_person(entry)
            ]
            chosen += [self.match.best_of(kin)] if kin else []
        for aspect in sorted(self.ask.aspects) if chosen else ():
            chosen += self._rest_of(aspect, chosen)
        return chosen[:MOST_FACTS]

    def _likeliest(self) -> list[Entry]:
        chances = self.match.chances
        ranked = [entry for entry, chance in chances.items() if chance >= _RUNNER_UP and self._may_answer(entry)]
        if not ranked or chances[ranked[0]] < (_CLEAR if 1 - self.match.silent >= _LIKELY else _CLEAR_ALONE):
            return []
        rivals = [entry for entry in ranked if chances[entry] >= _RIVAL * chances[ranked[0]]]
        first = max(rivals, key=self._fit) if self.ask.form in ("wh", "request") else ranked[0]
        others = ranked[ranked.index(first) + 1 :]
        return [first, *(other for other in others[:1] if self._goes_with(first, other))]

    def _fit(self, entry: Entry) -> int:
        """One for being on the subject, and one for giving what is asked of it."""
        subjects = [topic for topic in self.subjects if topic not in VAGUE]
        return any(self.covers([entry], topic) for topic in subjects) + bool(self.ask.aspects & entry.tells)

    def _fitting(self) -> list[Entry]:
        """Where the weights are torn: the likeliest entry that gives the aspect asked, of the subject meant."""
        ask, visit, knowledge = self.ask, self.visit, self._knowledge
        if ask.form == "yes_no" and ask.aspects != {"previous"}:
            return []
        named = ask.reading.named - VAGUE
        meant = named or visit.focus | (knowledge.complaint if "onset" in ask.aspects else frozenset())

        # "How long have you lived there?" names no topic, and is still not about the complaint.
        rules = grammar(knowledge.language)
        own = beyond_aspects(ask.reading, knowledge.language) - rules.harmless - rules.contrasting_stems
        own = frozenset() if named or ask.kind == "leading" else own - rules.occasions

        def fits(entry: Entry) -> bool:
            if own and own.isdisjoint(entry.reading.stems):
                return False
            names = entry.reading.named | entry.inherited
            on_subject = any(related(self._bank, names, name) for name in meant)
            in_view = not named and (entry in visit.last or entry.parent in visit.last or "previous" in ask.aspects)
            in_view |= not named and "onset" in ask.aspects and entry in (knowledge.entries[0], *knowledge.story[:1])
            wanted = ask.aspects & entry.tells - ({"onset"} if "latest" in ask.aspects else set())
            return bool(wanted) and (on_subject or in_view) and self._may_answer(entry)

        # No patient is at a loss to say how long they have had their complaint.
        of_complaint = all(related(self._bank, knowledge.complaint, name) for name in named or visit.focus)
        of_complaint |= ask.kind == "leading" and not named
        least = 0.0 if of_complaint and ask.aspects == {"onset"} else _FAINT
        return [entry for entry, chance in self.match.chances.items() if chance >= least and fits(entry)][:1]

    def _affirmed_first(self, chosen: list[Entry]) -> list[Entry]:
        """ "No pain with sex" is no answer to "Any pain?" from a patient who has cramps."""
        reading = self.ask.reading
        bare = len(self.subjects) == 1 and not (reading.loose or reading.body or self.ask.aspects)
        if not (chosen and bare) or self._bank.topics[self.subjects[0]].kind != "symptom":
            return chosen
        follows_on = any(0 <= chosen[0].place - last.place <= 1 for last in self.visit.last)
        had = [
            entry for entry in self.holders(self.subjects[0]) if within(self._bank, entry.affirmed, self.subjects[0])
        ]
        had = [entry for entry in had if not entry.hidden]
        if follows_on or not had or any(entry in had or not entry.said.negative for entry in chosen):
            return chosen
        return [self.match.best_of(had)]

    def _goes_with(self, first: Entry, other: Entry) -> bool:
        """A script's small sentences often share an answer between them."""
        small = all(entry.fact and len(entry.line.split()) <= _SMALL for entry in (first, other))
        news = not other.said.stems <= first.said.stems and (self.visit.knows(first) or not self.visit.knows(other))
        # "How long has this been going on?" doesn't want the date of something else as well.
        if self.ask.aspects == {"onset"} and not self.ask.reading.named and not _share_a_subject(first, other):
            return False
        return small and news and (first.hidden or not other.hidden)

    def _never_passed_over(self, topic: str, chosen: list[Entry]) -> list[Entry]:
        """Whatever the weights say, a subject that the case speaks of is answered: silence would be a false no."""
        holders, reading = self.holders(topic), self.ask.reading
        if not holders and asks_of_relative(self.ask) and self._bank.topics[topic].kind == "illness":
            hinting = (entry for entry in self._knowledge.facts.values() if topic in entry.reading.hints)
            holders = [entry for entry in hinting if self._same_person(entry) and not entry.hidden]
        # An illness, or one of several subjects, wants an answer of its own, which a hint is not.
        wants_naming = len(self.subjects) > 1 or self._bank.topics[topic].kind == "illness"
        hinted_only = wants_naming and self.ask.form == "yes_no" and self._only_hint(chosen, topic)
        if not holders or (self.covers(chosen, topic) and not hinted_only):
            return []
        best = self.match.best_of(holders)
        granted = any(map(self.visit.knows, holders)) or related(self._bank, self._knowledge.complaint, topic)
        if chosen and (granted or topic in VAGUE or self.ask.form == "wh"):
            return []
        # What is asked is then some particular of the subject, which the case may well leave out.
        particular = bool(self.ask.aspects or reading.loose or reading.body - self._knowledge.complaint)
        if self.ask.form == "yes_no" and not self.ask.aspects and self._bank.topics[topic].kind in ("colour", "habit"):
            return [best]
        return [] if granted and particular and self.match.chances.get(best, 0.0) < _CLEAR else [best]

    def _only_hint(self, entries: list[Entry], topic: str) -> bool:
        return not any(related(self._bank, entry.reading.named | entry.inherited, topic) for entry in entries)

    def _rest_of(self, aspect: str, chosen: list[Entry]) -> list[Entry]:
        told = [entry for entry in chosen if aspect in entry.tells]
        sequels = [entry for entry in self._knowledge.followers(chosen[0]) if aspect in entry.tells]
        if not told and sequels:
            return sequels[:1]
        if aspect not in _SEVERAL or (aspect != "radiation" and not all(entry.said.negative for entry in told)):
            return []
        others = (entry for entry in self.match.chances if entry not in chosen and not self.visit.knows(entry))
        fitting = (entry for entry in others if aspect in entry.tells and not (told and entry.said.negative))
        nearby = (entry for entry in fitting if abs(entry.place - chosen[0].place) <= _NEARBY and entry.fact)
        return [entry for entry in nearby if self._may_answer(entry) and entry.section == chosen[0].section][:1]

    def _may_answer(self, entry: Entry) -> bool:
        chance = self.match.chances[entry]
        if entry.is_question or self._of_wrong_person(entry) or self._lends_itself(entry):
            return False
        if self._is_only_feared(entry) or self._dates_something_else(entry) or self._mentions_in_passing(entry):
            return False
        if self._is_an_aside(entry) or self._is_only_a_reaction(entry):
            return False
        if chance < _SURE and self._is_beside_the_point(entry):
            return False
        if entry.hidden and entry not in self.visit.told:
            return self._is_on_subject(entry, chance)
        return (
            (chance >= _UNLINKED and not is_gibberish(self.ask.reading.tokens, self._knowledge.language))
            or self._names_subject(entry)
            or self._shares_words(entry)
            or self._gives_aspect(entry)
            or entry.parent in self.visit.last
        )

    def _is_an_aside(self, entry: Entry) -> bool:
        """ "My mother went through it at 53" belongs to its own subject, and is no family history."""
        general = self.subjects == ["family_history"] and not self.ask.reading.relatives
        parent = entry.parent
        return (
            general
            and not entry.reading.topics
            and bool(parent and not parent.of_relative and parent not in self.visit.last)
        )

    def _is_only_a_reaction(self, entry: Entry) -> bool:
        """ "Penicillin gives me a rash" is no yes to "Any rash?", unless the talk is of the penicillin."""
        if entry.section != "allergies" or not self.subjects or self.ask.aspects:
            return False
        named = entry.affirmed | (entry.parent.affirmed if entry.parent else frozenset())
        of_a_drug = any(name == "drug_allergy" or self._bank.topics[name].kind == "drug" for name in named)
        of_symptoms = all(self._bank.topics[topic].kind == "symptom" for topic in self.subjects)
        return of_a_drug and of_symptoms and not any(last.section == "allergies" for last in self.visit.last)

    def _of_wrong_person(self, entry: Entry) -> bool:
        """A relative's illness is never the patient's, nor another relative's where the case has the right one."""
        if not asks_of_relative(self.ask):
            return entry.of_relative and any(
                self._bank.topics[topic].kind == "illness" for topic in self.ask.reading.topics
            )
        if not (self.ask.reading.relatives and entry.reading.relatives) or self._same_person(entry):
            return False
        return self.ask.kind != "leading" or not self._names_subject(entry)

    def _is_only_feared(self, entry: Entry) -> bool:
        """To fear an operation is not to have had one."""
        kinds = {self._bank.topics[topic].kind for topic in self.subjects}
        return kinds == {"event"} and acts(self._knowledge.language).shows("feared", entry.said.plain) is not None

    def _mentions_in_passing(self, entry: Entry) -> bool:
        """A rule's line is kept for the rule's subject. Another that it touches on has facts of its own."""
        if not (entry.rule and self.subjects):
            return False
        about = read(", ".join(entry.rule.about), self._knowledge.language)
        return all(
            topic in entry.said.topics and topic not in about.topics and any(one.fact for one in self.holders(topic))
            for topic in self.subjects
        )

    def _dates_something_else(self, entry: Entry) -> bool:
        """ "So this began last week?" is about the complaint, whatever tablet was begun last week."""
        if self.ask.kind != "leading" or self.ask.reading.named or "onset" not in self.ask.aspects:
            return False
        background = entry.section in ("drugs", "past", "family", "social") and entry.place > 0
        return background and entry not in self.visit.last

    def _lends_itself(self, entry: Entry) -> bool:
        """ "It started on Monday" would answer "When did you start the insulin?" too, and so accept its premise."""
        reading, topics = self.ask.reading, self._bank.topics
        if entry.reading.topics or not self.subjects or not self._knowledge.complaint or reading.relatives:
            return False
        absent = all(
            topics[topic].kind in ("illness", "drug") and not self._knowledge.bears_on(topic) for topic in self.subjects
        )
        return absent and (reading.stems - reading.loose).isdisjoint(entry.reading.stems) and bool(self.ask.aspects)

    def _is_beside_the_point(self, entry: Entry) -> bool:
        """The ask is about something that one has or hasn't, of which the case says nothing; the entry is not."""
        definite = all(
            self._bank.topics[topic].kind in ("symptom", "illness", "drug", "event", "habit") for topic in self.subjects
        )
        reading = self.ask.reading
        if not (self.subjects and definite and entry.reading.topics) or reading.relatives:
            return False
        # One drinks both coffee and wine.
        words = reading.loose if self._bank.topics[self.subjects[0]].kind == "habit" else reading.stems
        if not reading.body and words & entry.said.stems - grammar(self._knowledge.language).harmless:
            return False
        return not any(self._knowledge.bears_on(topic) or self.covers([entry], topic) for topic in self.subjects)

    def _is_on_subject(self, entry: Entry, chance: float) -> bool:
        """A hidden entry answers only a question on its subject."""
        if self._names_subject(entry) or self._shares_words(entry):
            return True
        if not self.ask.reading.named and self.ask.reading.hints & entry.affirmed and chance >= _LIKELY:
            return True
        own_subject = self.ask.reading.named - self._knowledge.complaint - VAGUE
        names = entry.reading.named | entry.inherited
        in_view = not names - self._knowledge.complaint - self.visit.focus - VAGUE or bool(names & self.visit.focus)
        if not own_subject and in_view and (self._gives_aspect(entry) or entry.parent in self.visit.last):
            return True
        telling = self.ask.reading.stems - grammar(self._knowledge.language).occasions
        return chance >= _SURE and (bool(telling) or in_view) and self.ask.kind == "closed"

    def _names_subject(self, entry: Entry) -> bool:
        reading = self.ask.reading
        names = entry.reading.named | entry.reading.hints | entry.inherited
        asked = reading.named - self._knowledge.complaint - VAGUE
        if not asked and not self.ask.aspects and not reading.loose:
            asked = reading.named
        denied = entry.reading.topics.keys() - entry.affirmed
        return any(within(self._bank, names, name) or self._bank.broader[name] & denied for name in asked)

    def _shares_words(self, entry: Entry) -> bool:
        rules = grammar(self._knowledge.language)
        common = rules.harmless | rules.contrasting_stems | rules.occasions
        return bool(self.ask.reading.loose & entry.reading.stems - common)

    def _gives_aspect(self, entry: Entry) -> bool:
        kinds = {kind for kind, _ in self.ask.reading.details} - {"unit"}
        return bool(self.ask.aspects & entry.tells) or any(kind in kinds for kind, _ in entry.said.details)

    def _same_person(self, entry: Entry) -> bool:
        if not asks_of_relative(self.ask):
            return not entry.of_relative
        asked, named = self.ask.reading.relatives, entry.reading.relatives
        return any(related(self._bank, named, relative) for relative in asked) if asked and named else entry.of_relative


def _share_a_subject(first: Entry, other: Entry) -> bool:
    return not other.reading.topics or not first.reading.named.isdisjoint(other.reading.named)
