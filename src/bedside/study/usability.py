"""A study's CUQ results (4.4), overall and by group."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from bedside.study import cuq
from bedside.study.counts import Tally
from bedside.study.observations import Questionnaire

SMALLEST_GROUP = 3  # from the mean of two, either can work out the other's score


class Group(NamedTuple):
    keys: list[Any]  # more than one where small groups were folded together
    score: cuq.Summary


@dataclass(frozen=True)
class Usability:
    score: cuq.Summary
    answers: dict[int, Tally]  # by item, from 1: Fig. 10
    by_level: list[Group]
    by_model: list[Group]  # a key is a model and a profile
    in_spanish: int
    comments: list[str]


def usability(answered: Sequence[Questionnaire]) -> Usability:
    return Usability(
        score=_summary(answered),
        answers={item + 1: Tally(one.answers[item] for one in answered) for item in range(cuq.ITEMS)},
        by_level=_groups(answered, lambda one: one.participant.level),
        by_model=_groups(answered, lambda one: (one.model, one.profile)),
        in_spanish=sum(one.language.startswith("es") for one in answered),
        # Sorted, so that their order says nothing of who wrote them.
        comments=sorted(filter(None, map(_unsigned, answered)), key=str.casefold),
    )


def _unsigned(one: Questionnaire) -> str:
    """A name has become the pseudonym, which would lead to its writer's age, score and transcripts."""
    return one.comments.replace(one.participant.pseudonym, "[…]").strip()


def _groups(answered: Sequence[Questionnaire], key: Callable[[Questionnaire], Hashable]) -> list[Group]:
    """Small groups are folded into one, and the next smallest joins them until that is large enough.

    Merely hiding a small group wouldn't do: its mean follows from the overall mean and the other rows.
    """
    members = defaultdict(list)
    for one in answered:
        members[key(one)].append(one)
    apart = sorted(members, key=lambda name: (-len(members[name]), str(name)))
    folded: list[Hashable] = []
    pool: list[Questionnaire] = []
    while apart and (len(members[apart[-1]]) < SMALLEST_GROUP or 0 < len(pool) < SMALLEST_GROUP):
        folded.insert(0, apart.pop())
        pool += members[folded[0]]
    groups = [Group([name], _summary(members[name])) for name in apart]
    return [*groups, Group(folded, _summary(pool))] if folded else groups


def _summary(answered: Sequence[Questionnaire]) -> cuq.Summary:
    return cuq.summarise(cuq.score(one.answers) for one in answered)
