"""How far set-up has got, for the page and the terminal."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

from bedside.engines.settings import GENEROUS_SLOTS, MOST_WAIT_S

State = Literal["ready", "none", "downloading", "converting", "starting", "failed"]
Report = Callable[[State, str, float | None], None]  # the state, a detail, and the fraction done


@dataclass(frozen=True)
class Status:
    state: State
    model: str
    remote: bool
    languages: tuple[str, ...]
    detail: str = ""
    fraction: float | None = None
    slots: int = GENEROUS_SLOTS  # calls that the model takes at once
    most_wait: float = MOST_WAIT_S  # seconds that a question waits for one of them
    reads_ahead: bool = False  # whether a draft of the question makes its answer come sooner
    understands: bool = True  # the embedder is here, without which no question can be answered


class Bars:
    """One bar a step on standard error, or one line a tenth where that is a log."""

    def __init__(self) -> None:
        self._step = ""
        self._tenth = -1
        self._bar: Progress | None = None

    def report(self, state: State, step: str, fraction: float | None) -> None:
        if step != self._step:
            self.close()
            self._step = step
        if fraction is None:
            return
        if not sys.stderr.isatty():
            if int(fraction * 10) > self._tenth:
                self._tenth = int(fraction * 10)
                print(f"{step}: {fraction:.0%}", file=sys.stderr, flush=True)
            return
        if self._bar is None:
            label = TextColumn("{task.description}", markup=False)
            columns = (label, BarColumn(), TaskProgressColumn(), TimeRemainingColumn())
            self._bar = Progress(*columns, console=Console(stderr=True), redirect_stdout=False)
            self._bar.add_task(step, total=1)
            self._bar.start()
        self._bar.update(self._bar.task_ids[0], completed=fraction)

    def close(self) -> None:
        bar, self._bar, self._tenth = self._bar, None, -1
        if bar:
            bar.stop()
