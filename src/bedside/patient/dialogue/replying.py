"""The case's own reply to each ask. It is said as it stands if it is beyond doubt, or if the model gives none."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from bedside.patient.cognition.mood import CONFIDES_AT, Feeling
from bedside.patient.dialogue.disclosure import Disclosure
from bedside.patient.dialogue.reactions import is_answered, reaction_to, was_named
from bedside.patient.dialogue.understanding import ASKING, CLAIMS, TELLING, Ask
from bedside.patient.jargon import jargon_in
from bedside.patient.judge import Judge
from bedside.patient.knowledge import Entry
from bedside.patient.prompts import clipped
from bedside.patient.reader import AskKind
from bedside.patient.record import Outcome
from bedside.patient.text_features import features, parts_of
from bedside.patient.visit import Visit

SURE, LIKELY, POSSIBLE, FAINT = 0.88, 0.5, 0.25, 0.1  # chances that a line answers an ask
MOST_QUESTIONS = 8
_PLAINLY = 0.65  # for a hidden fact to be told in the case's wording
_NO_CALL = 0.8  # from here the case's wording is right more often than the model's
_MOST_FACTS = 4
_BEHIND = 0.25  # how far a line's chance may be below the best, for it to be told too
_SAME = 0.75  # the share of a claim's words that the case must have, to agree with it
_OPENING_TURNS = 3
_STORY_WORDS = {"terse": 18, "guarded": 18, "talkative": 36}  # past which an open question draws out no more
# Of the things said in passing, the first of these that the turn holds is answered.
_COURTESIES: tuple[AskKind, ...] = (
    "farewell", "advice", "explanation", "consent", "chaperone", "framing", "small_talk", "empathy", "greeting",
    "apology", "thanks",
)  # fmt: skip
_STOCK_WILL_DO: tuple[AskKind, ...] = ("farewell", "consent", "chaperone", "greeting", "apology", "thanks")


@dataclass
class Reply:
    ask: Ask
    outcome: Outcome = "social"
    lead: str = ""  # a stock line, said before the entries
    entries: list[Entry] = field(default_factory=list)
    after: str = ""  # a hesitation or a memory of the last visit, said after them
    sure: bool = True  # no model would say it better
    rules: list[str] = field(default_factory=list)
    raised: list[str] = field(default_factory=list)
    fixed: bool = False  # never left to the model

    @property
    def lines(self) -> list[str]:
        return [line for line in (self.lead, *(entry.line for entry in self.entries), self.after) if line]


@dataclass(frozen=True)
class Replier:
    """Chooses the replies of one turn."""

    visit: Visit
    feeling: Feeling
    disclosure: Disclosure
    agenda: Sequence[str]
    judges: Sequence[Judge] = ()

    def replies(self, asks: Sequence[Ask], settled: dict[Ask, Reply]) -> list[Reply]:
        """One for each ask, though many say nothing. `settled` holds those of the examination."""
        found = {ask: settled.get(ask) or Reply(ask) for ask in asks}
        if stopped := self._stopped(asks):
            return list((found | {stopped.ask: stopped}).values())
        questions = [ask for ask in asks if ask.kind in ASKING and ask not in settled]
        found |= {reply.ask: reply for reply in self._answers(questions)}
        first = {ask.kind: ask for ask in reversed(asks)}
        if "open" in first and all(entry.kind == "identity" for one in questions for entry in found[one].entries):
            found[first["open"]] = self._story(first["open"])
        if "teach_back" in first:
            found[first["teach_back"]] = self._teach_back(first["teach_back"])
        if "invitation" in first:
            found[first["invitation"]] = self._own_question(first["invitation"], asks)
        ruled = self._by_rule(asks, answering=any(reply.lines for reply in found.values()))
        corrected = any(reply.outcome == "corrected" for reply in found.values())
        if ruled and ruled.ask.kind in TELLING and not corrected:  # it only looked like a recap
            found |= {ask: Reply(ask) for ask in asks if ask.kind == "summary"}
        if ruled and (not found[ruled.ask].lines or ruled.ask.kind == "examination"):  # no "Go ahead" before it
            found[ruled.ask] = ruled
        elif ruled:
            return [*found.values(), ruled]
        elif not any(reply.lines for reply in found.values()):
            courtesy = self._courtesy(asks)
            found[courtesy.ask] = courtesy
        return list(found.values())

    def _stopped(self, asks: Sequence[Ask]) -> Reply | None:
        """A turn that the patient won't go along with."""
        for ask in asks:
            if ask.kind in ("rudeness", "off_topic"):
                rule = self._rule_on("rudeness", ask) if ask.kind == "rudeness" else None
                return rule or Reply(ask, lead=self.visit.stock(ask.kind), fixed=True)
        if sum(ask.kind == "closed" for ask in asks) > MOST_QUESTIONS:
            return Reply(asks[-1], "unclear", self.visit.stock("too_many"), fixed=True)
        return None

    def _answers(self, questions: list[Ask]) -> Iterator[Reply]:
        replies = [self._answer(ask) for ask in questions if ask.kind != "summary"]
        claims = [ask for ask in questions if ask.kind == "summary"]
        if claims:  # "Is that right?" asks nothing more
            replies = [reply if reply.entries or reply.fixed else Reply(reply.ask) for reply in replies]
        if new := {entry for reply in replies for entry in reply.entries} - self.visit.told:
            for reply in replies if len(replies) > 1 else ():  # an old line that is only a guess isn't said again
                if new.isdisjoint(reply.entries) and reply.outcome == "told" and reply.ask.best < _PLAINLY:
                    reply.entries = []
        told, unclear = any(reply.entries for reply in replies), any(one.outcome == "unclear" for one in replies)
        leads: set[Outcome] = set()
        for reply in replies:  # one stock line stands for all that fared alike
            if reply.outcome in leads or (told and reply.outcome in ("unclear", "unsure")):
                reply.lead = ""
            elif reply.outcome == "denied" and told:
                reply.lead = self.visit.stock("denial_of_the_rest")
            elif reply.outcome == "denied" and unclear:
                reply.lead = ""  # it may be a scrap of what wasn't followed
            leads |= {reply.outcome} if reply.lead else set()
        yield from replies
        yield from self._recap(claims, asked_more=any(reply.lines for reply in replies))

    def _answer(self, ask: Ask) -> Reply:
        stock, language = self.visit.stock, self.visit.knowledge.language
        entries = self._chosen(ask)
        withheld = [entry for entry in ask.likely(FAINT) if entry in self.disclosure.withheld]
        if withheld and not (entries and ask.relevance[entries[0]] > ask.relevance[withheld[0]]):
            listed = len(parts_of(ask.words, language)) > 1  # what else it asks is still answered
            others = [
                entry for entry in entries if listed and ask.relevance.get(entry, 0) >= SURE and not entry.follows
            ]
            return Reply(ask, "hesitated", entries=others, after=stock("hesitation"), fixed=True)
        if entries:
            wrong = ask.kind in CLAIMS and self._conflicts(ask, entries)
            outcome: Outcome = "corrected" if wrong else "rule" if entries[0].kind == "answer" else "told"
            reply = Reply(ask, outcome, entries=entries, sure=self._is_plain(ask, entries))
            reply.fixed = ask.pinned or (entries[0].verbatim and entries[0].kind != "opening" and ask.best >= LIKELY)
            return reply
        if terms := jargon_in(ask.words, language):
            return Reply(ask, "unclear", stock("jargon", term=terms[0]), fixed=True)
        if ask.best >= FAINT:  # a false no is the worst answer
            return Reply(ask, "unclear", stock("unclear"), sure=False)
        if ask.kind == "leading" or features(ask.words, language).open_ended:
            return Reply(ask, "unsure", stock("cannot_say"), sure=False)
        return Reply(ask, "denied", stock("denial"), sure=False)

    def _chosen(self, ask: Ask) -> list[Entry]:
        hidden = {entry for entry, chance in ask.relevance.items() if entry.hidden and chance < _PLAINLY}
        secret = self.disclosure.secret | hidden - self.visit.told
        medicines = all(entry.section == "drugs" for entry in ask.likely(LIKELY))  # a list that must be whole
        least = LIKELY if medicines else max(LIKELY, ask.best - _BEHIND)
        likely = [entry for entry in ask.likely(least) if entry not in secret]
        likely = [entry for entry in likely if entry.kind != "opening"] or likely  # a speech, and no answer
        likely = [
            entry for entry in likely if medicines or ask.pinned or entry is likely[0] or entry not in self.visit.told
        ]
        # A secret's details don't come before it, where something else answers as well.
        known = {None, *(entry.id for entry in (*likely, *self.visit.told))}
        open_ = [entry for entry in ask.likely(POSSIBLE) if likely and not entry.hidden and entry.kind != "opening"]
        likely = [entry for entry in likely if not entry.hidden or entry.follows in known] or open_[:1] or likely
        likely = likely[: None if ask.pinned or medicines else _MOST_FACTS]
        chosen = likely or [entry for entry in ask.likely(POSSIBLE) if entry not in secret][:1]
        ids = {entry.id for entry in chosen if entry.kind == "fact"}
        facts = self.visit.knowledge.facts.values()
        barred = {*self.disclosure.secret, *chosen, *self.visit.told}
        more = [one for one in facts if one.follows in ids and one not in barred]
        return chosen + [one for one in more if not one.hidden or ask.relevance.get(one, 0) >= FAINT][:1]

    def _is_plain(self, ask: Ask, entries: list[Entry]) -> bool:
        """Whether the case's wording answers it, with no more than was asked, and isn't a speech repeated."""
        listed = any(entry.features.negative and entry.line.count(",") > 1 for entry in entries)
        secret = any(entry.hidden and entry not in self.visit.told for entry in entries) and ask.best < SURE
        again = set(entries) <= set(self.visit.last)
        simple = ask.kind not in CLAIMS and len(parts_of(ask.words, self.visit.knowledge.language)) < 2
        medicines = ask.kind not in CLAIMS and all(
            entry.section == "drugs" for entry in entries
        )  # a model muddles them
        return ask.best >= _NO_CALL and not again and (medicines or (simple and not (listed or secret)))

    def _conflicts(self, claim: Ask, entries: list[Entry]) -> bool:
        """Whether it gives another side, or an amount that the case has nowhere in place of one of these lines'."""
        knowledge = self.visit.knowledge
        said, known = (features(text, knowledge.language) for text in (claim.words, " ".join(e.line for e in entries)))
        new = said.amounts.difference(*(entry.features.amounts for entry in knowledge.entries))
        other = any(number == own or unit == its for number, unit in new if number > 1 for own, its in known.amounts)
        return other or bool(said.sides and known.sides and said.sides.isdisjoint(known.sides))

    def _recap(self, claims: list[Ask], asked_more: bool) -> Iterator[Reply]:
        """Agrees only with a claim that is in the case's own words. To any other, it replies with the case's line."""
        replies, language, vouched = [], self.visit.knowledge.language, True
        for ask, following in zip(claims, [*claims[1:], *claims[-1:]], strict=True):
            # "Three days of pain" may be cut off from the words that find its line.
            bearing = ask.likely(POSSIBLE) or [one for one in following.likely(LIKELY) if self._conflicts(ask, [one])]
            bearing = [entry for entry in bearing if entry.kind != "opening" or self._conflicts(ask, [entry])]
            open_ = (entry for entry in bearing if not entry.hidden or entry in self.visit.told)
            entries = list(open_)[:_MOST_FACTS]
            said, known = features(ask.words, language), features(" ".join(one.line for one in entries), language)
            wrong = self._conflicts(ask, entries)
            same = said.negative == known.negative and len(said.stems & known.stems) >= _SAME * len(said.stems)
            # "Let me sum up" claims nothing, and "no rash" holds wherever the case is silent.
            silent = ask.best < POSSIBLE and (said.negative or not said.numbers)
            vouched &= same or silent
            shown = sorted(entries, key=lambda entry: not self._conflicts(ask, [entry]))[: wrong or not same]
            outcome: Outcome = "corrected" if wrong else "told" if shown else "social"
            replies.append(Reply(ask, outcome, entries=shown, sure=False))
        if any(reply.outcome == "corrected" for reply in replies):
            replies[0].lead = self.visit.stock("wrong")
        elif replies and not asked_more and not any(reply.entries for reply in replies):
            replies[0].lead = self.visit.stock("right" if vouched else "cannot_say")
        yield from replies

    def _story(self, ask: Ask) -> Reply:
        visit, knowledge = self.visit, self.visit.knowledge
        if self.feeling.closed:
            return Reply(ask, lead=visit.stock("closed_up"), fixed=True)
        untold = [entry for entry in knowledge.story if entry not in visit.told]
        volunteered = [entry for entry in untold if entry.reveal == "volunteered"]
        if knowledge.opening and visit.told.isdisjoint([knowledge.opening, *knowledge.story]):
            news = [entry for entry in untold if entry not in volunteered][:2] if visit.last_visit else []
            return Reply(ask, "told", entries=[knowledge.opening, *volunteered, *news], fixed=True)
        most, entries = _STORY_WORDS.get(knowledge.person.manner, 26), volunteered
        for entry in untold if not volunteered else ():
            if sum(len(one.line.split()) for one in entries) < most:
                entries.append(entry)
        return Reply(ask, "told", entries=entries) if entries else Reply(ask, lead=visit.stock("nothing_more"))

    def _teach_back(self, ask: Ask) -> Reply:
        turns = self.visit.turns
        heard = [turn.advice for turn in turns if turn.advice] or [turn.heard for turn in turns if turn.heard]
        if not heard:
            return Reply(ask, lead=self.visit.stock("no_plan"), sure=False)
        said = self.visit.stock("heard", words=" ".join(clipped(words, 30) for words in heard[-2:]))
        return Reply(ask, lead=said, sure=False)

    def _own_question(self, ask: Ask, asks: Sequence[Ask]) -> Reply:
        """What the script has the patient ask: their agenda, and any reaction that has had no occasion."""
        visit = self.visit
        if line := visit.in_stance(self.feeling.stance, "invitation"):
            return Reply(ask, lead=line, fixed=True)
        raised = {question for turn in visit.turns for question in turn.raised}
        open_ = (one for one in self.agenda if one not in raised and not is_answered(one, asks, visit, self.judges))
        if question := next(open_, None):
            return Reply(ask, lead=question, raised=[question], fixed=True)
        lasting = {rule.id for rule in visit.knowledge.rules if rule.until}
        for entry in visit.knowledge.entries if any(turn.heard for turn in visit.turns) else ():
            unused = entry.kind == "reaction" and entry.id not in visit.fired | lasting
            if unused and entry.line.endswith("?") and not was_named(entry, (), visit):
                return Reply(ask, "rule", entry.line, rules=[entry.id], fixed=True)
        return Reply(ask, lead=visit.stock("no_questions"))

    def _by_rule(self, asks: Sequence[Ask], *, answering: bool) -> Reply | None:
        visit = self.visit
        if reaction := reaction_to(asks, visit, answering=answering):
            ask, entry = reaction
            again = entry.kind == "reaction" and entry.id in visit.fired
            line = f"{visit.stock('insisting')} {entry.line}" if again else entry.line or visit.stock("advice")
            return Reply(ask, "rule", line, rules=[entry.id], fixed=True)
        for ask in asks:
            when = {"empathy": "empathy", "farewell": "closing", "invitation": "closing"}.get(ask.kind)
            if when and self.feeling.stance != "angry" and (reply := self._rule_on(when, ask)):
                return None if is_answered(reply.lead, asks, visit, self.judges) else reply
        early = self._rule_on("start", asks[-1]) if len(visit.turns) < _OPENING_TURNS else None
        return early if early and asks[-1].kind not in ASKING else None

    def _rule_on(self, when: str, ask: Ask) -> Reply | None:
        unused = (rule for rule in self.visit.knowledge.rules if rule.when == when and rule.id not in self.visit.fired)
        rule = next(unused, None)
        return Reply(ask, "rule", rule.say, rules=[rule.id], fixed=True) if rule else None

    def _courtesy(self, asks: Sequence[Ask]) -> Reply:
        ask = next((ask for kind in _COURTESIES for ask in asks if ask.kind == kind), asks[-1])
        if asks[-1].kind == "consent" and not self.visit.turns:  # what comes before it only says why they are here
            ask = asks[-1]
        if line := self.visit.in_stance(self.feeling.stance, ask.kind):
            return Reply(ask, lead=line, sure=False, fixed=self.feeling.stance != "eased")
        terms = jargon_in(
            " ".join(one.words for one in asks if one.kind == "explanation"), self.visit.knowledge.language
        )
        asked_before = any(term in turn.answer for term in terms for turn in self.visit.turns)
        if terms and not asked_before:
            return Reply(ask, "unclear", self.visit.stock("jargon", term=terms[0]), sure=False)
        name: str = (
            "consent"
            if ask.kind in ("chaperone", "framing")
            else ask.kind
            if ask.kind in _COURTESIES
            else "acknowledgement"
        )
        if name == "greeting" and len(self.visit.turns) > _OPENING_TURNS:
            name = "acknowledgement"
        sure = name == ask.kind in _STOCK_WILL_DO or (name == "acknowledgement" and len(ask.words.split()) < 5)
        if name == "greeting" and (last := self.visit.last_visit):
            name = "greeting_again" if (last.trust or 0) >= CONFIDES_AT else "greeting_coolly"
        return Reply(ask, lead=self.visit.stock(name), sure=sure, fixed=ask.kind == "declining")
