"""The embedder's signs that an entry answers an ask.

An embedder is good at paraphrase and poor at question-to-answer. So an ask is also compared with each subject's
example questions, an entry with its example answers, and the two with each other word by word.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from bedside.cases.schema import Language
from bedside.patient.knowledge import Knowledge
from bedside.patient.language.bank import bank
from bedside.patient.language.grammar import grammar
from bedside.patient.language.text import WORD, data, fold
from bedside.patient.models import Embedder, Vectors
from bedside.patient.once import once
from bedside.patient.understanding import Ask

_LIKEST = 4
_MOST_WORDS = 8
_SHARPNESS = 20  # of the softmax over subjects


class Examples:
    """Example sentences for each of several subjects."""

    def __init__(self, listed: Mapping[str, Sequence[str]], embedder: Embedder) -> None:
        self.names = [name for name, texts in listed.items() if texts]
        self._starts = np.cumsum([0, *(len(listed[name]) for name in self.names[:-1])])
        self._vectors = embedder.embed([text for name in self.names for text in listed[name]], keep=True)

    def cosines(self, vectors: Vectors) -> Vectors:
        """Of each vector to each subject's nearest example."""
        return np.maximum.reduceat(vectors @ self._vectors.T, self._starts, axis=-1)


@dataclass(frozen=True)
class Subjects:
    """Topics or aspects, by how they are asked about and how they are answered."""

    asks: Examples
    answers: Examples


@partial(once, most=8)
def subjects(language: Language, embedder: Embedder) -> dict[str, Subjects]:
    examples = data(language, "examples")
    topics = [topic for topic in bank(language).topics.values() if topic.asks]
    aspects = examples["aspects"]
    answers = {
        topic.id: [*examples["topics"].get(topic.id, ()), *topic.options, topic.denial or topic.label]
        for topic in topics
    }
    return {
        "topic": Subjects(Examples({topic.id: topic.asks for topic in topics}, embedder), Examples(answers, embedder)),
        "aspect": Subjects(
            *(Examples({name: aspects[name][way] for name in aspects}, embedder) for way in ("asks", "answers"))
        ),
    }


class Index:
    """A case's entries, embedded once."""

    def __init__(self, knowledge: Knowledge, embedder: Embedder) -> None:
        self._knowledge, self._embedder = knowledge, embedder
        self._subjects = subjects(knowledge.language, embedder)
        self.vectors = embedder.embed([entry.sought for entry in knowledge.entries], keep=True)
        self._answers = {kind: one.answers.cosines(self.vectors) for kind, one in self._subjects.items()}
        listed = [_content(entry.sought, knowledge.language) or [entry.line] for entry in knowledge.entries]
        vocabulary = {word: at for at, word in enumerate(dict.fromkeys(word for words in listed for word in words))}
        self._vocabulary, self._words = vocabulary, embedder.embed(list(vocabulary), keep=True)
        self._uses = [vocabulary[word] for words in listed for word in words]
        self._starts = np.cumsum([0, *map(len, listed[:-1])])

    def compare(self, ask: Ask) -> "Likeness":
        words = _content(ask.text, self._knowledge.language)[:_MOST_WORDS]
        new = [word for word in words if word not in self._vocabulary]
        query, *each = self._embedder.embed([ask.text or ask.words, *new])
        each += [self._words[self._vocabulary[word]] for word in words if word in self._vocabulary]
        columns = _with_standing("whole", self.vectors @ query)
        aligned = np.zeros((1, len(self.vectors)), np.float32)
        if each:
            aligned = np.maximum.reduceat((np.array(each) @ self._words.T)[:, self._uses], self._starts, axis=1)
        columns |= _with_standing("each_word", aligned.mean(axis=0))
        # A word that is much liker one entry than the rest points to it.
        columns |= _with_standing("one_word", (aligned - aligned.mean(axis=1, keepdims=True)).max(axis=0))
        likest = {}
        for kind, named in (("topic", ask.reading.topics.keys()), ("aspect", ask.aspects)):
            names, asked, answers = (
                self._subjects[kind].asks.names,
                self._subjects[kind].asks.cosines(query),
                self._answers[kind],
            )
            likest[kind] = {names[at]: float(asked[at]) for at in np.argsort(-asked)[:_LIKEST]}
            weights = np.exp(_SHARPNESS * (asked - asked.max()))
            columns |= _with_standing(f"likely_{kind}", answers @ weights / weights.sum())
            places = [at for at, name in enumerate(names) if name in named]
            columns |= _with_standing(f"named_{kind}", answers[:, places].max(axis=1, initial=0))
        return Likeness(
            {f"cosine_{name}": column for name, column in columns.items()}, likest["topic"], likest["aspect"]
        )


@dataclass(frozen=True)
class Likeness:
    columns: dict[str, Vectors]  # a value for each entry
    topics: dict[str, float]  # those whose phrasings are likest the ask, best first
    aspects: dict[str, float]


index = once(Index)


def _with_standing(name: str, cosines: Vectors) -> dict[str, Vectors]:
    """Measured against the case's other entries, a cosine means much the same from any embedder."""
    spread = 3 * (cosines.std() + 0.03)
    return {
        name: cosines,
        f"{name}_below_best": (cosines.max() - cosines) / spread,
        f"{name}_above_mean": (cosines - cosines.mean()) / spread,
    }


def _content(text: str, language: Language) -> list[str]:
    rules = grammar(language)
    words = (word for word in WORD.findall(text.lower()) if word.isalpha())
    return list(
        dict.fromkeys(word for word in words if fold(word) not in rules.stop and fold(word) not in rules.negators)
    )
