"""How far set-up has got, as data. The page and the terminal each put it into words."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from bedside.engines.settings import DEFAULT_ENDPOINT_SLOTS

# Of the models' set-up. "none" is as final as "ready": no chat model was asked for (`--model none`).
State = Literal["ready", "none", "downloading", "converting", "starting", "failed"]
Step = Literal["waiting", "downloading", "converting", "starting", "restarting"]

_STEPS: dict[Step, tuple[State, str]] = {  # the state during each, and its label
    "waiting": ("downloading", "Waiting for another Bedside, which is setting up {}"),
    "downloading": ("downloading", "Downloading {}"),
    "converting": ("converting", "Converting {}"),
    "starting": ("starting", "Starting {}"),
    "restarting": ("starting", "The model stopped, and is starting again"),
}


@dataclass(frozen=True)
class Progress:
    """The step that one model is at."""

    step: Step
    model: str
    fraction: float | None = None
    gigabytes: float = 0  # of a download

    @property
    def state(self) -> State:
        return _STEPS[self.step][0]

    @property
    def subject(self) -> str:
        return f"{self.model} ({self.gigabytes:.1f} GB)" if self.step == "downloading" else self.model

    @property
    def label(self) -> str:
        """In English, for the terminal."""
        return _STEPS[self.step][1].format(self.subject)


OnProgress = Callable[[Progress], object]


def ignore_progress(_: Progress) -> None:
    pass


@dataclass(frozen=True)
class Status:
    state: State
    model: str
    remote: bool  # questions leave this machine
    languages: tuple[str, ...]
    progress: Progress | None = None
    error: str = ""  # why the state is "failed", in English
    slots: int = DEFAULT_ENDPOINT_SLOTS  # calls that the model takes at once
    most_wait: float | None = None  # BEDSIDE_MOST_WAIT, if it is set
    reads_ahead: bool = False  # sending a draft of the question makes its answer come sooner
    understands: bool = True  # questions can be read, and so answered: the embedder is ready, if not the chat model
