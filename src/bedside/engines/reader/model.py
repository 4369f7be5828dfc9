"""The fine-tuned encoder and its heads. `training/network.py` does the same sums in PyTorch."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import astuple
from importlib.resources import files
from itertools import groupby, pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from bedside.engines.embedding.minilm import Encoder
from bedside.engines.embedding.vectors import unit_rows
from bedside.engines.reader.labels import KINDS, MANNERS, MOODS, REVEALS, SECTIONS, SENTENCES, SPANS
from bedside.engines.reader.tokens import MOST_TOKENS, Tokens, context_of, sentence_tokens, tokens_of
from bedside.patient.models import Vectors
from bedside.patient.once import once
from bedside.patient.reader import Labels, Layout, Part, ScriptLabels, Span

_BEGINS, _BEGINS_AFTER_STOP = 0.12, 0.03  # a question cut in two loses less than two that are taken for one
_LIKELY = 0.6  # for a manner, a mood or a sex to be set, where the default would do


class _Lines(NamedTuple):
    """A case's lines, with all their tokens end to end."""

    states: Vectors
    words: Vectors
    starts: list[int]
    means: Vectors


class TunedReader:
    def __init__(self, folder: Path) -> None:
        with files(__package__).joinpath("weights.npz").open("rb") as file, np.load(file) as stored:
            self._weights: dict[str, Vectors] = {name: stored[name].astype(np.float32) for name in stored}
        self._encoder = Encoder(folder, self._adapt)
        self._lines = once(self._encode_lines, 24)

    def read_turn(
        self, utterance: str, before: tuple[str, str], lines: tuple[str, ...], told: Collection[int]
    ) -> list[Part]:
        context, parts, offset = context_of(before, self._encoder.pieces), [], 0
        while utterance[offset:].strip():  # one longer than the encoder takes is read a stretch at a time
            tokens = tokens_of(utterance[offset:], self._encoder.pieces, context, MOST_TOKENS)
            (state,) = self._states([tokens])
            for first, last in self._stretches(utterance[offset:], state, tokens):
                own = state[tokens.starts[first] : tokens.starts[last]]
                kinds = _softmax(self._head("kind", own.mean(0)))
                start, end = offset + tokens.words[first][0], offset + tokens.words[last - 1][1]
                relevance = self._relevance(
                    own, tokens.own[tokens.starts[first] : tokens.starts[last]], lines, told
                ).tolist()
                parts.append(Part(start, end, KINDS[kinds.argmax()], float(kinds.max()), relevance))
            offset += tokens.words[-1][1]
        return parts

    def speech(self, lines: tuple[str, ...]) -> list[float]:
        return [float(chance) for chance in _sigmoid(self._head("speech", self._lines(lines).means))[:, 0]]

    def read_script(self, sentences: Sequence[tuple[str, str, Layout]]) -> ScriptLabels:
        texts = [sentence_tokens(text, under, self._encoder.pieces) for text, under, _ in sentences]
        states = self._states(texts)
        means = np.stack([state.mean(0) for state in states])
        given = np.hstack([means, 2 * np.array([astuple(layout) for _, _, layout in sentences], np.float32)])
        around = np.hstack([self._recur(given, ""), self._recur(given[::-1], "_reverse")[::-1]])
        wide = np.hstack([means, around])
        kinds, reveals, sections = (_softmax(self._head(name, wide)) for name in ("sentence", "reveal", "section"))
        kinds = self._read_alone_too(sentences, kinds)
        labels, naming = [], []
        for at, (tokens, state) in enumerate(zip(texts, states, strict=True)):
            words = np.hstack([state[tokens.starts[:-1]], np.tile(around[at], (len(tokens.words), 1))])
            chances = _softmax(self._head("span", words))
            naming += list(words[np.isin(chances.argmax(1), (SPANS.index("name"), SPANS.index("age")))])
            labels.append(
                Labels(
                    kinds=dict(zip(SENTENCES, kinds[at].tolist(), strict=True)),
                    reveals=dict(zip(REVEALS, reveals[at].tolist(), strict=True)),
                    section=SECTIONS[sections[at].argmax()],
                    spans=list(_spans(sentences[at][0], tokens, chances)),
                )
            )
        female = float(_sigmoid(self._head("sex", np.mean(naming, axis=0)))[0]) if naming else 0.5
        directions = means[kinds.argmax(1) == SENTENCES.index("manner")]
        bearing = (
            self._head("bearing", directions.mean(0)) if len(directions) else np.zeros(len(MANNERS + MOODS), np.float32)
        )
        manner, mood = _softmax(bearing[: len(MANNERS)]), _softmax(bearing[len(MANNERS) :])
        return ScriptLabels(
            labels,
            sex="female" if female > _LIKELY else "male" if female < 1 - _LIKELY else None,
            manner=MANNERS[manner.argmax()] if manner.max() > _LIKELY else "plain",
            mood=MOODS[mood.argmax()] if mood.max() > _LIKELY else "calm",
        )

    def _read_alone_too(self, sentences: Sequence[tuple[str, str, Layout]], in_place: Vectors) -> Vectors:
        """A heading can outweigh a line's own label, and must never hide a diagnosis."""
        states = self._states([tokens_of(text, self._encoder.pieces) for text, _, _ in sentences])
        means = np.stack([state.mean(0) for state in states])
        missing = self._weights["sentence.weight"].shape[1] - means.shape[1]
        alone = _softmax(self._head("sentence", np.pad(means, ((0, 0), (0, missing)))))
        kinds, answer = (3 * in_place + alone) / 4, SENTENCES.index("diagnosis")
        kinds[:, answer] = np.maximum(kinds[:, answer], alone[:, answer])
        labelled = np.array([[bool(re.search(r":.*\w", text))] for text, _, _ in sentences])
        return np.where(labelled, kinds, in_place)

    def _adapt(self, weights: dict[str, Vectors]) -> None:
        for name in [name.removesuffix(".up") for name in self._weights if name.endswith(".up")]:
            change = self._weights.pop(f"{name}.up") @ self._weights.pop(f"{name}.down")
            weights[f"{name}.weight"] = weights[f"{name}.weight"] + change

    def _states(self, texts: Sequence[Tokens]) -> list[Vectors]:
        states = self._encoder.states([text.ids for text in texts])
        return [
            state[text.first : max(len(state) - 1, text.first + 1)] for text, state in zip(texts, states, strict=True)
        ]

    def _head(self, name: str, state: Vectors) -> Vectors:
        return state @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]

    def _stretches(self, text: str, state: Vectors, tokens: Tokens) -> Iterator[tuple[int, int]]:
        """The words at which each part begins and ends."""
        chances = _sigmoid(self._head("begins", state[tokens.starts[1:-1]])[:, 0])
        least = [_BEGINS_AFTER_STOP if text[end - 1] in ".?!" else _BEGINS for _, end in tokens.words[:-1]]
        return pairwise([0, *(np.flatnonzero(chances > least) + 1).tolist(), len(tokens.words)])

    def _encode_lines(self, lines: tuple[str, ...]) -> _Lines:
        texts = [tokens_of(line, self._encoder.pieces) for line in lines]
        states, words = self._states(texts), self._encoder.words([token for text in texts for token in text.own])
        starts, means = np.cumsum([0, *map(len, states[:-1])]).tolist(), np.stack([state.mean(0) for state in states])
        return _Lines(unit_rows(np.concatenate(states)), unit_rows(words), starts, means)

    def _relevance(self, part: Vectors, tokens: list[int], lines: tuple[str, ...], told: Collection[int]) -> Vectors:
        """Each of the part's tokens finds its closest in each line: by its sense here, and as a bare word."""
        known, mean, mix = self._lines(lines), part.mean(0), 10 * self._weights["mix"]
        in_sense, as_word = (
            np.maximum.reduceat(unit_rows(asked) @ given.T, known.starts, axis=1)
            for asked, given in ((part.copy(), known.states), (self._encoder.words(tokens), known.words))
        )
        whole = known.means @ mean / np.linalg.norm(known.means, axis=1) / np.linalg.norm(mean)
        prior, places = self._head("prior", mean), np.arange(len(lines))
        scores = mix[0] * (_softmax(self._head("weight", part)[:, 0]) @ in_sense) + mix[1] * whole + mix[2] + prior[0]
        scores += 3 * _sigmoid(self._head("telling", part)[:, 0]) @ (as_word**2 - (as_word**2).mean(1, keepdims=True))
        scores += prior[1] * np.isin(places, list(told)) + prior[2] * np.isin(places - 1, list(told))
        return _sigmoid(scores + mix[3] * (scores - scores.max()))

    def _recur(self, given: Vectors, way: str) -> Vectors:
        """One direction of the GRU by which a sentence is read in its place."""
        outer, inner, outer_bias, inner_bias = (
            self._weights[f"context.{name}_l0{way}"] for name in ("weight_ih", "weight_hh", "bias_ih", "bias_hh")
        )
        held = [np.zeros(inner.shape[1], np.float32)]
        for row in given @ outer.T + outer_bias:
            new, old = row.reshape(3, -1), (inner @ held[-1] + inner_bias).reshape(3, -1)
            reset, keep = _sigmoid(new[:2] + old[:2])
            held.append(keep * held[-1] + (1 - keep) * np.tanh(new[2] + reset * old[2]))
        return np.stack(held[1:])


def _spans(text: str, tokens: Tokens, chances: Vectors) -> Iterator[Span]:
    for kind, group in groupby(range(len(chances)), lambda word: int(chances[word].argmax())):
        run = list(group)
        if kind:
            marked = text[tokens.words[run[0]][0] : tokens.words[run[-1]][1]]
            yield Span(SPANS[kind], marked, float(chances[run, kind].mean()))


def _softmax(logits: Vectors) -> Vectors:
    raised = np.exp(logits - logits.max(-1, keepdims=True))
    shares: Vectors = raised / raised.sum(-1, keepdims=True)
    return shares


def _sigmoid(logits: Vectors) -> Vectors:
    chances: Vectors = (1 + np.tanh(logits / 2)) / 2
    return chances
