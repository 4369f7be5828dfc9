"""The reader of turns: it splits a doctor's turn into parts, and scores each against the case's lines."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple, get_args

import numpy as np

from bedside.engines.disk_cache import DiskCache
from bedside.engines.maths import sigmoid, softmax, unit_rows
from bedside.engines.reader.labels import KINDS, MOVES
from bedside.engines.reader.network import Network
from bedside.engines.reader.scripts import ScriptReader
from bedside.engines.reader.tokens import MOST_TOKENS, Tokens, context_of, tokens_of
from bedside.patient.caching import locked_cache
from bedside.patient.models import Vectors
from bedside.patient.reader import AskKind, Layout, Move, Part, ScriptLabels

_BEGINS, _BEGINS_AFTER_STOP = 0.12, 0.03  # low, since a needless split costs less than a missed one
_BEGINS_IN_A_SPEECH = 0.5  # where a scrap would be misread
_MOST_CASES = 48  # in memory, at some 6 MB each
_TELLING = ("explanation", "advice", *MOVES)


class _Lines(NamedTuple):
    """A case's lines, with all their tokens end to end."""

    states: Vectors
    words: Vectors
    starts: list[int]
    means: Vectors


def _likeliest(chances: Vectors) -> tuple[AskKind, float, Move | None]:
    """A move's chance counts for its kind too."""
    own = dict(zip(KINDS, chances.tolist(), strict=True))
    kinds: dict[AskKind, float] = {kind: own[kind] for kind in get_args(AskKind)}
    for move, kind in MOVES.items():
        kinds[kind] += own[move]
    best = max(kinds, key=kinds.__getitem__)
    return (
        best,
        kinds[best],
        next((move for move in MOVES if own[move] > kinds[best] / 2 and MOVES[move] == best), None),
    )


class TunedReader(Network):
    def __init__(self, folder: Path, cache_file: Path | None = None) -> None:
        super().__init__(folder, "turns")
        self._disk = cache_file and DiskCache(cache_file, self.name)
        self._lines = locked_cache(self._encode_lines, _MOST_CASES)
        self._speech = locked_cache(self._read_as_speech, 4096)
        self._scripts = cache(lambda: ScriptReader(folder, "scripts"))  # most runs read none

    def read_turn(
        self, utterance: str, before: tuple[str, str], lines: tuple[str, ...], told: Collection[int]
    ) -> list[Part]:
        context, parts, offset = context_of(before, self._encoder.tokenize), [], 0
        while utterance[offset:].strip():  # one longer than the encoder takes is read a piece at a time
            tokens = tokens_of(utterance[offset:], self._encoder.tokenize, context, MOST_TOKENS)
            (state,) = self._states([tokens])
            for first, last in self._split(utterance[offset:], state, tokens):
                own = state[tokens.starts[first] : tokens.starts[last]]
                kind, certainty, move = _likeliest(softmax(self._head("kind", own.mean(0))))
                start, end = offset + tokens.words[first][0], offset + tokens.words[last - 1][1]
                relevance = self._relevance(
                    own, tokens.own[tokens.starts[first] : tokens.starts[last]], lines, told
                ).tolist()
                parts.append(Part(start, end, kind, certainty, relevance, move))
            offset += tokens.words[-1][1]
        return parts

    def keep(self, lines: tuple[str, ...]) -> None:
        if self._disk:
            self._line_states(lines, keep=True)

    def speech(self, lines: tuple[str, ...]) -> list[float]:
        return self._speech(lines).copy()

    def read_script(self, sentences: Sequence[tuple[str, str, Layout]]) -> ScriptLabels:
        return self._scripts().read_script(sentences)

    def _split(self, text: str, state: Vectors, tokens: Tokens) -> Iterator[tuple[int, int]]:
        """The words at which each part begins and ends."""
        chances = sigmoid(self._head("begins", state[tokens.starts[1:-1]])[:, 0])
        telling = [KINDS[at] in _TELLING for at in self._head("kind", state[tokens.starts[:-1]]).argmax(1)]
        least = [
            _BEGINS_AFTER_STOP if text[end - 1] in ".?!" else _BEGINS_IN_A_SPEECH if all(beside) else _BEGINS
            for (_, end), beside in zip(tokens.words, pairwise(telling), strict=False)
        ]
        return pairwise([0, *(np.flatnonzero(chances > least) + 1).tolist(), len(tokens.words)])

    def _read_as_speech(self, lines: tuple[str, ...]) -> list[float]:
        means = np.stack([state.mean(0) for state in self._line_states(lines, keep=True)])
        return [float(chance) for chance in sigmoid(self._head("speech", means))[:, 0]]

    def _line_states(self, lines: tuple[str, ...], *, keep: bool) -> list[Vectors]:
        """At half precision, whether or not they come from the disk, so that every process gives the same answers."""
        texts = {line: tokens_of(line, self._encoder.tokenize) for line in lines}
        stored = self._disk.get(lines) if self._disk else {}
        known = {line: one for line, one in stored.items() if len(one) == 2 * self._encoder.size * len(texts[line].own)}
        missing = [line for line in texts if line not in known]
        states = self._states([texts[line] for line in missing])
        new = {line: state.astype("<f2").tobytes() for line, state in zip(missing, states, strict=True)}
        if self._disk and keep and new:
            self._disk.put(new)
        known |= new
        return [np.frombuffer(known[line], "<f2").reshape(-1, self._encoder.size).astype(np.float32) for line in lines]

    def _encode_lines(self, lines: tuple[str, ...]) -> _Lines:
        tokens = [token for line in lines for token in tokens_of(line, self._encoder.tokenize).own]
        states, words = self._line_states(lines, keep=False), self._encoder.word_vectors(tokens)
        starts, means = np.cumsum([0, *map(len, states[:-1])]).tolist(), np.stack([state.mean(0) for state in states])
        return _Lines(unit_rows(np.concatenate(states)), unit_rows(words), starts, means)

    def _relevance(self, part: Vectors, tokens: list[int], lines: tuple[str, ...], told: Collection[int]) -> Vectors:
        """Each of the part's tokens finds its closest in each line: by its sense here, and as a bare word."""
        known, mean, mix = self._lines(lines), part.mean(0), 10 * self._weights["mix"]
        in_sense, as_word = (
            np.maximum.reduceat(unit_rows(asked) @ given.T, known.starts, axis=1)
            for asked, given in ((part.copy(), known.states), (self._encoder.word_vectors(tokens), known.words))
        )
        whole = known.means @ mean / np.linalg.norm(known.means, axis=1) / np.linalg.norm(mean)
        prior, places = self._head("prior", mean), np.arange(len(lines))
        scores = mix[0] * (softmax(self._head("weight", part)[:, 0]) @ in_sense) + mix[1] * whole + mix[2] + prior[0]
        scores += 3 * sigmoid(self._head("telling", part)[:, 0]) @ (as_word**2 - (as_word**2).mean(1, keepdims=True))
        scores += prior[1] * np.isin(places, list(told)) + prior[2] * np.isin(places - 1, list(told))
        return sigmoid(scores + mix[3] * (scores - scores.max()))
