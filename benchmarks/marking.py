"""How well and how quickly interviews are marked, beside keyword matching. docs/benchmarks.md gives the method."""

import argparse
import json
import statistics
import sys
import time
import tomllib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from bedside.cases.errors import CaseError
from bedside.cases.files import load_case, read_text
from bedside.cases.library import shipped
from bedside.cases.schema import Case
from bedside.engines.interview import LocalInterview
from bedside.engines.runtime import Engines
from bedside.engines.settings import Settings
from bedside.feedback.debrief import Debrief, debrief
from bedside.feedback.examiner import Examiner
from bedside.feedback.layout import lay_out
from bedside.feedback.plain_text import as_text
from bedside.feedback.task import Answer
from bedside.patient.models import Models
from bedside.patient.record import Turn
from bedside.patient.text_features import features

MARKED = Path(__file__).parent / "marked"
Verdict = tuple[
    str, str, bool | None, bool, str | None
]  # what kind, of what, as given, as labelled, and for which words


@dataclass(frozen=True)
class Marked:
    name: str
    case: Case
    labels: dict
    answer: Answer | None


def load(*paths: Path) -> list[Marked]:
    """Each path is a labelled interview or a folder of them."""
    files = [file for path in paths for file in (sorted(path.rglob("*.toml")) if path.is_dir() else [path])]
    if not files:
        raise SystemExit(f"No labelled interviews (*.toml) in {', '.join(map(str, paths))}.")
    return [_marked(file) for file in files]


def _marked(file: Path) -> Marked:
    try:
        labels = tomllib.loads(read_text(file))
        case = shipped().get(labels["case"]) or load_case(file.parent / labels["case"])
        unknown = set(labels["covered"]) - {item.id for item in case.checklist}
    except KeyError as error:
        raise SystemExit(f"{file} has no {error}.") from None
    except (CaseError, tomllib.TOMLDecodeError) as error:
        raise SystemExit(f"{file}: {error}") from None
    if unknown:
        raise SystemExit(f"{file} lists items that its case lacks: {', '.join(sorted(unknown))}.")
    return Marked(file.stem, case, labels, Answer(**labels["task"]) if "task" in labels else None)


def play(marked: Marked, models: Models, kept: Path | None) -> tuple[list[Turn], list[float]]:
    """The turns, and the seconds that each answer took. One that was kept is not timed again."""
    if kept and (file := kept / f"{marked.name}.json").exists():
        return [Turn.model_validate(one) for one in json.loads(file.read_text("utf-8"))], []
    with LocalInterview(marked.case, models, doctor="Dr. White") as interview:
        answered = [interview.ask(question) for question in marked.labels["turns"]]
    if kept:
        file.write_text(json.dumps([one.turn.model_dump(mode="json") for one in answered]), "utf-8")
    return [one.turn for one in answered], [one.total_s for one in answered]


def mark(marked: Marked, turns: Sequence[Turn], models: Models) -> tuple[Debrief, float, float]:
    """With the seconds of what can be done during the interview, and of what is left at the hand-in."""
    case, kept, began = marked.case, {}, time.perf_counter()
    debrief(case, turns, Examiner(replace(models, chat=None), case.language, kept))
    handed_in = time.perf_counter()
    result = debrief(case, turns, Examiner(models, case.language, kept), answer=marked.answer)
    return result, handed_in - began, time.perf_counter() - handed_in


def verdicts(marked: Marked, result: Debrief) -> Iterator[Verdict]:
    labels = marked.labels
    for item in result.history.items:
        if item.id not in labels.get("either", ()):
            yield "items", item.label, item.covered, item.id in labels["covered"], item.quote and item.quote.words
    for skill in result.communication.skills:
        if skill.id in (*labels.get("shown", ()), *labels.get("missed", ())):
            given = skill.verdict and skill.verdict == "shown"
            yield "skills", skill.label, given, skill.id in labels["shown"], skill.comment
    for part in result.task.parts if marked.answer else ():
        for number, point in enumerate(
            part.points[: len(part.model_answer)] if part.field in ("tests", "plan") else (), 1
        ):
            given = None if point.verdict == "unsure" else point.verdict != "missed"
            yield part.field, point.expected, given, number in labels[part.field], point.given
    if marked.answer:
        for step in (*labels["turns"], *marked.answer.tests, *marked.answer.plan):
            found = [harm for harm in result.task.harms if harm.stands and harm.quote in step]
            harmful = any(words in step for words in labels["harmful"])
            if found or harmful or step not in labels["turns"] or any(one.said in step for one in result.takeaways):
                yield "harms", step, bool(found), harmful, found[0].line if found else None


def by_keywords(marked: Marked) -> Iterator[Verdict]:
    """The baseline: a line is given when the student uses one of the stemmed words that no other line has."""
    case, labels = marked.case, marked.labels

    def given(lines: list[str], said: Sequence[str]) -> list[bool]:
        own, used = (
            [features(line, case.language).stems for line in lines],
            features(" ".join(said), case.language).stems,
        )
        shared = Counter(word for stems in own for word in stems)
        return [any(shared[word] == 1 for word in stems & used) for stems in own]

    lines = [" ".join((item.label, item.question or "", *item.words)) for item in case.checklist]
    for item, covered in zip(case.checklist, given(lines, labels["turns"]), strict=True):
        if item.id not in labels.get("either", ()):
            yield "items", item.label, covered, item.id in labels["covered"], None
    for field in ("tests", "plan") if marked.answer else ():
        for number, one in enumerate(given(list(getattr(case.key, field)), getattr(marked.answer, field)), 1):
            yield field, "", one, number in labels[field], None


def shares(found: Sequence[Verdict]) -> dict[str, dict[str, float]]:
    """What is not scored counts as not given."""
    figures = {}
    for kind in dict.fromkeys(one[0] for one in found):
        own = [(given, right) for of, _, given, right, _ in found if of == kind]
        hits, given, right = (sum(map(bool, column)) for column in ([a and b for a, b in own], *zip(*own, strict=True)))
        figures[kind] = {"of": len(own), "right": right, "recall": round(hits / max(right, 1), 3)}
        if kind == "harms":
            figures[kind]["sound_called_harmful"] = round((given - hits) / max(len(own) - right, 1), 3)
        else:
            figures[kind] |= {"precision": round(hits / max(given, 1), 3), "not_scored": sum(a is None for a, _ in own)}
    return figures


def outscores(results: dict[str, tuple[Marked, Debrief]]) -> str:
    """On each of the scores: history, communication and any task."""
    scores = defaultdict(dict)
    for marked, one in results.values():
        own = (one.history.coverage, one.communication.score or 0, *[one.task.score or 0] * bool(marked.answer))
        scores[marked.labels["case"]][marked.labels.get("student")] = own
    pairs = [zip(one["good"], one["clumsy"], strict=True) for one in scores.values() if {"good", "clumsy"} <= set(one)]
    return f"{sum(all(good > clumsy for good, clumsy in pair) for pair in pairs)} of {len(pairs)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, default=[MARKED / "held_out"], help="files or folders")
    parser.add_argument("--model")
    parser.add_argument("--keep", type=Path, help="a folder for the interviews as played, and their debriefs as text")
    parser.add_argument("--errors", action="store_true", help="print the wrong marks on standard error")
    parser.add_argument("--json", action="store_true")
    given = parser.parse_args()
    if given.keep:
        given.keep.mkdir(parents=True, exist_ok=True)
    groups, results, seconds = defaultdict(list), {}, defaultdict(list)
    with Engines(Settings.from_environment(given.model)) as engines:
        engines.prepare()
        for marked in load(*given.paths):
            turns, answers = play(marked, engines.models(), given.keep)
            result, during, after = mark(marked, turns, engines.models())
            results[marked.name], found = (marked, result), list(verdicts(marked, result))
            for name in ("all", marked.case.language, "shipped" if marked.labels["case"] in shipped() else "new cases"):
                groups[name] += found
            groups["keywords"] += by_keywords(marked)
            for name, taken in (("answer", answers), ("at_hand_in", [after]), ("all_marking", [during + after])):
                seconds[name] += taken
            for kind, line, marks, right, words in found if given.errors else ():
                if bool(marks) != right:
                    print(f"{marked.name}: {kind} {marks}: {line} <- {words}", file=sys.stderr)
            if given.keep:
                when, language = datetime.now().astimezone(), marked.case.language
                laid = lay_out(result, marked.case, turns, doctor="Dr. White", began_at=when, language=language)
                (given.keep / f"{marked.name}.txt").write_text(as_text(laid), "utf-8")
    speed = {f"{name}_s": round(statistics.median(taken), 2) for name, taken in seconds.items() if taken}
    if seconds["answer"]:
        speed |= {f"{name}_in_answers": round(speed[f"{name}_s"] / speed["answer_s"], 1) for name in list(seconds)[1:]}
    figures = {name: shares(found) for name, found in sorted(groups.items())}
    figures |= {"good_outscores_clumsy": outscores(results), "speed": speed}
    print(json.dumps(figures) if given.json else "\n".join(f"{name}: {row}" for name, row in figures.items()))


if __name__ == "__main__":
    main()
