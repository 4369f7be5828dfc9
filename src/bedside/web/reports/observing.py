"""A study's rows as the analysis wants them. No name, time or database id gets past here."""

from collections import Counter, defaultdict
from functools import cache
from pathlib import PureWindowsPath
from typing import Any

from bedside.study import observations
from bedside.study.labels import Labels
from bedside.web.rating.models import Rating
from bedside.web.studies.gathering import gather
from bedside.web.studies.models import Conversation, Pair, Questionnaire, Study

LABELS = ("category", "coverage", "basis")
TURN = ("model", "profile", "wording", "turn", "question", "answer", "question_words", "answer_words")


def observe(study: Study) -> observations.Observations:
    """Ordered by pseudonym, which says nothing of when a person took part.

    Somebody may join between two of the queries. Their rows wait for the next report.
    """
    gather(study)
    rows = study.participants.values_list("id", "pseudonym", "age", "sex", "level")
    people = {row[0]: observations.Participant(*row[1:]) for row in rows}
    answered = Questionnaire.objects.filter(participant__study=study)
    questionnaires = [
        observations.Questionnaire(person, _model(one.model), one.profile, one.language, one.answers, one.comments)
        for one in answered
        if (person := people.get(one.participant_id))
    ]
    return observations.Observations(
        participants=sorted(people.values()),
        pairs=_pairs(study, _conversations(study, people)),
        questionnaires=sorted(questionnaires),
        compares_profiles=study.compares_profiles(),
    )


def _conversations(study: Study, people: dict[int, observations.Participant]) -> dict[int, observations.Conversation]:
    found, held = {}, Counter[int]()
    rows = Conversation.objects.filter(participant__study=study).order_by("id")
    for id_, person, case, language in rows.values_list("id", "participant", "case", "language"):
        if person in people:
            held[person] += 1
            found[id_] = observations.Conversation(people[person].pseudonym, held[person], case, language)
    return found


def _pairs(study: Study, conversations: dict[int, observations.Conversation]) -> list[observations.Pair]:
    ratings = defaultdict(list)
    given = Rating.objects.filter(rater__study=study).values_list("pair", "rater__number", "plausibility", *LABELS)
    for pair, rater, plausibility, *labels in given:
        ratings[pair].append(observations.Rating(rater, plausibility, _labels(*labels)))
    rows = Pair.objects.filter(conversation__participant__study=study).order_by()
    pairs = []
    for id_, held, category, coverage, basis, model, *turn in rows.values_list("id", "conversation", *LABELS, *TURN):
        if held in conversations:
            automatic = _labels(category, coverage, basis)
            pairs.append(observations.Pair(conversations[held], automatic, sorted(ratings[id_]), _model(model), *turn))
    return sorted(pairs, key=lambda pair: (pair.conversation, pair.turn))


def _model(name: str) -> str:
    """A model's file goes by its own name: the folders above it often hold a person's."""
    return PureWindowsPath(name).name if name.lower().endswith(".gguf") else name


@cache
def _labels(category: Any, coverage: Any, basis: Any) -> Labels:
    return Labels(category, coverage or None, basis or None)
